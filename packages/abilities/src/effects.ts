import {
  type Clock,
  checkNumber,
  lookUp,
  Mechanic,
  rethrow,
  type Saveable,
  type SaveForm,
  type Timer,
} from "@wickwork/core"
import { attempt, withOneMore } from "./attempt.ts"
import { type Rule, type Rules, rulesFor, tagged } from "./effect-table.ts"
import type { ActiveEffect, ApplyOptions, EffectsEvents, EffectTable, RemoveOptions } from "./effect-types.ts"
import type { AnyTarget } from "./gifts.ts"
import { checkApplication, Instance, type SavedInstance } from "./instance.ts"
import { Lane } from "./lane.ts"
import { checkCount } from "./numbers.ts"
import { Presence } from "./presence.ts"
import { acceptsSpan, wakeAt } from "./span.ts"

/** Something that has happened, and that its hook and listeners have yet to hear of. */
type Notice = [event: keyof EffectsEvents, effect: Instance]

const NONE: readonly never[] = []
const NO_OPTIONS: ApplyOptions & RemoveOptions = {}
/** Notices in one delivery, past which hooks are taken to be causing each other for ever. */
const RUNAWAY = 1e5

/**
 * The status effects on one target: buffs, poisons, stuns and passives. An effect's name is also a tag.
 *
 * @example
 * ```ts
 * const effects = new Effects(clock, { stats, health }, {
 *   poison: { duration: 6, period: 2, tags: ["debuff"], onTick: (target) => target.health.add(-5) },
 *   rage: { duration: 3, modifiers: { strength: { percent: 50 } } },
 * })
 * effects.apply("poison")
 * effects.has("debuff") // true
 * effects.remove("debuff")
 * ```
 */
export class Effects<Target = unknown, Name extends string = string, Tag extends string = never>
  extends Mechanic<EffectsEvents<Name>>
  implements Saveable
{
  readonly #target: AnyTarget
  readonly #rules: Rules
  readonly #lane: Lane
  /** By each effect's place in the table. One is made when it is first needed. */
  readonly #presences: (Presence | undefined)[]
  /** Listed when it is asked for, and kept until one starts or ends. */
  #active: readonly Instance[] | undefined
  #started = 0
  /** An effect whose order is under this belongs to a world that a load has replaced. */
  #startedAtLoad = 0
  #telling = false
  #waiting: Notice[] | undefined
  /** Set while an end that may have no follow-ups is being told. */
  #refusing = false
  #disposed = false

  constructor(clock: Clock, target: Target, table: EffectTable<NoInfer<Target>, Name, Tag>) {
    super()
    this.#target = target as AnyTarget
    this.#rules = rulesFor(table as unknown as EffectTable<AnyTarget>, this.#target)
    this.#presences = new Array(this.#rules.all.length)
    this.#lane = this.#makeLane(clock)
    for (const rule of this.#rules.withClocks) {
      const own = rule.clock?.(this.#target) as Clock
      let lane = this.#lane
      while (lane.clock !== own) lane = lane.next ??= this.#makeLane(own)
      this.#presences[rule.index] = new Presence(rule, lane)
    }
  }

  /** What is active, oldest first, for a row of icons. It is a new list whenever one starts or ends. */
  get active(): readonly ActiveEffect<Name>[] {
    return this.#all as readonly ActiveEffect[] as readonly ActiveEffect<Name>[]
  }

  /** Whether an effect with this name or tag is active. */
  has(tag: Name | Tag): boolean {
    return this.get(tag) !== undefined
  }

  /** The oldest active effect with this name or tag. */
  get(tag: Name | Tag): ActiveEffect<Name> | undefined {
    return this.#oldestOf(this.#tagged(tag)) as ActiveEffect<Name> | undefined
  }

  /** The stacks of all the active effects with this name or tag, together. */
  stacks(tag: Name | Tag): number {
    return this.#tagged(tag).reduce((sum, { index }) => sum + (this.#presences[index]?.stacks ?? 0), 0)
  }

  /** Whether an active effect keeps this one off. */
  isImmuneTo(name: Name): boolean {
    return this.#oldestOf(this.#ruleOf(name).keptOffBy) !== undefined
  }

  /**
   * Applies an effect, and returns whether it took. It is refused by immunity, or by `stacking: "ignore"`.
   * Applying it again never shortens it.
   */
  apply(name: Name, options?: ApplyOptions): boolean {
    const rule = this.#ruleOf(name)
    const { duration = rule.duration, stacks = 1, strength = 1, source } = options ?? NO_OPTIONS
    checkNumber("duration", duration, 0, Infinity)
    checkApplication(stacks, strength, source)
    if (this.#disposed || this.#refusing || this.#oldestOf(rule.keptOffBy)) return false
    const presence = this.#presenceOf(rule)
    const present = rule.stacking === "separate" ? undefined : presence.oldest
    if (present && rule.stacking === "ignore") return false

    const ended = this.#makeWayFor(presence)
    const effect = present ?? new Instance(presence, this.#started++)
    const power = effect.stacks * effect.strength
    effect.take(duration, stacks, strength, source)
    if (present) {
      presence.recount()
      presence.lane.put(effect)
    } else this.#begin(effect)
    this.#settle(
      ended,
      present ? "change" : "start",
      effect,
      !present || effect.stacks * effect.strength !== power,
    )
    return true
  }

  /** Removes every effect with this name or tag, which is how to cleanse. Returns whether there was any. */
  remove(tag: Name | Tag, { source, stacks = Infinity }: RemoveOptions = NO_OPTIONS): boolean {
    let left = checkCount("stacks", stacks)
    const rules = this.#tagged(tag)
    const sourced =
      source === undefined
        ? undefined
        : this.#list(rules)
            .filter((effect) => effect.source === source)
            .reverse()
    let ended: Instance[] | undefined
    let last: Instance | undefined
    while (left > 0) {
      const effect = sourced ? sourced.pop() : this.#oldestOf(rules)
      if (!effect) break
      if (last) ended = withOneMore(ended, last)
      last = effect
      const taken = Math.min(left, effect.stacks)
      left -= taken
      if (taken === effect.stacks) this.#end(effect)
      else {
        effect.stacks -= taken
        effect.presence.recount()
      }
    }
    if (last) this.#settle(ended, last.endedBy ? "end" : "change", last, true)
    return last !== undefined
  }

  /**
   * Removes every effect, permanent ones too. With `followUps: false`, whatever their `onEnd` hooks and `"end"`
   * listeners apply is refused, so that none is left: use that when the target dies.
   */
  clear({ followUps = true }: { followUps?: boolean } = {}): void {
    const ended = this.#all.map((effect) => this.#end(effect))
    for (const effect of ended) effect.followUps = followUps
    const last = ended.pop()
    if (last) this.#settle(ended, "end", last, true)
  }

  /** Takes every modifier and drain off the target. No hook is called: for that, call {@link clear} first. */
  override dispose(): void {
    super.dispose()
    this.#disposed = true
    this.clear()
  }

  /** Describes these effects to `save` and `load`. The target's stats and meters save their own share. */
  saveForm(): SaveForm {
    const timers: Timer[] = []
    for (let lane: Lane | undefined = this.#lane; lane; lane = lane.next) timers.push(lane.timer)
    return {
      kind: "Effects",
      state: { active: this.#all.map((effect) => effect.save()) },
      parts: { timers },
      accepts: ({ active }) =>
        active.every((saved) => {
          checkApplication(saved.stacks, saved.strength, saved.source)
          return (
            this.#ruleOf(saved.name) &&
            acceptsSpan(saved) &&
            (saved.under ?? NONE).every((name) => typeof name === "string")
          )
        }),
      restore: ({ active }) => {
        // When a hook loads a checkpoint, what was still to be told belongs to the world that is gone.
        this.#startedAtLoad = this.#started
        for (const effect of this.#all) effect.presence.remove(effect)
        for (const presence of this.#presences) presence?.giftNames?.fill(undefined)
        this.#active = undefined
        for (const saved of active)
          this.#begin(new Instance(this.#presenceOf(this.#ruleOf(saved.name)), this.#started++).load(saved))
      },
    } satisfies SaveForm<{ active: SavedInstance[] }>
  }

  get #all(): readonly Instance[] {
    this.#active ??= this.#list(this.#rules.all)
    return this.#active
  }

  #makeLane(clock: Clock): Lane {
    const lane: Lane = new Lane(clock, () => this.#wake(lane))
    return lane
  }

  #ruleOf(name: string): Rule {
    return lookUp("effect", this.#rules.byName, name)
  }

  #tagged(tag: string): Rule[] {
    return tagged(this.#rules.byTag, tag)
  }

  #presenceOf(rule: Rule): Presence {
    const presence = this.#presences[rule.index] ?? new Presence(rule, this.#lane)
    this.#presences[rule.index] = presence
    return presence
  }

  #oldestOf(rules: readonly Rule[]): Instance | undefined {
    let oldest: Instance | undefined
    for (let place = 0; place < rules.length; place++) {
      const effect = this.#presences[(rules[place] as Rule).index]?.oldest
      if (effect && (!oldest || effect.order < oldest.order)) oldest = effect
    }
    return oldest
  }

  /** Every instance of these effects, oldest first. */
  #list(rules: readonly Rule[]): Instance[] {
    const effects = []
    for (const { index } of rules)
      for (let effect = this.#presences[index]?.oldest; effect; effect = effect.newer) effects.push(effect)
    return effects.sort((one, other) => one.order - other.order)
  }

  /** Ends what an effect removes, and its own oldest instance if one more would pass its limit. */
  #makeWayFor({ rule, oldest, count }: Presence): Instance[] | undefined {
    let ended: Instance[] | undefined
    for (const others of rule.removes) {
      for (let other = this.#oldestOf(others); other; other = this.#oldestOf(others))
        ended = withOneMore(ended, this.#end(other))
    }
    const isOneTooMany = oldest && rule.stacking === "separate" && count >= rule.limit
    return isOneTooMany ? withOneMore(ended, this.#end(oldest)) : ended
  }

  #begin(effect: Instance): void {
    effect.presence.add(effect)
    effect.presence.lane.put(effect)
    this.#active = undefined
  }

  #end(effect: Instance, endedBy: Instance["endedBy"] = "removal"): Instance {
    effect.endedBy = endedBy
    effect.presence.remove(effect)
    this.#active = undefined
    return effect
  }

  /** Does one thing that is due. Whatever else is due sets the timer for this same instant. */
  #wake(lane: Lane): void {
    const effect = lane.first
    if (!effect || effect.wakesAt > lane.clock.micros) this.#setTimers()
    else if (effect.ticksNext) {
      effect.ticks++
      lane.put(effect)
      this.#settle(undefined, "tick", effect, false)
    } else this.#settle(undefined, "end", this.#end(effect, "expiry"), true)
  }

  #setTimers(): void {
    for (let lane: Lane | undefined = this.#lane; lane; lane = lane.next)
      wakeAt(lane.timer, lane.clock, lane.first?.wakesAt ?? Infinity)
  }

  /**
   * Brings timers, stats and meters into line with what is active. Then it tells hooks and listeners of those
   * that `ended`, and of the `event` that came after them. `gives` is whether that event changes any gifts.
   */
  #settle(ended: Instance[] | undefined, event: Notice[0], effect: Instance, gives: boolean): void {
    this.#setTimers()
    // Inside a hook, further hooks wait their turn. So an effect's end is never heard before its start.
    const nested = this.#telling
    const waits = nested || ended !== undefined
    const ranAway = waits && !this.#queue(ended ?? NONE, [event, effect])
    this.#telling = true

    // Backwards, so that what arrives goes on first, and trading two health buffs loses no health.
    let { presence } = effect
    let errors = gives ? attempt(presence.give, presence, this.#target, undefined) : undefined
    for (let other = ended?.pop(); other; other = ended?.pop()) {
      if (other.presence === presence || other.order < this.#startedAtLoad) continue
      presence = other.presence
      errors = attempt(presence.give, presence, this.#target, errors)
    }
    if (!nested) {
      if (!waits) errors = this.#tell(event, effect, errors)
      if (this.#waiting) for (const notice of this.#waiting) errors = this.#tell(...notice, errors)
      this.#waiting = undefined
      this.#telling = this.#refusing = false
    }
    rethrow(errors)
    if (ranAway) throw new Error("Hooks keep applying and removing effects")
  }

  /** Returns whether there was room. */
  #queue(ended: readonly Instance[], last: Notice): boolean {
    this.#waiting ??= []
    if (this.#waiting.length > RUNAWAY) return false
    for (const effect of ended) this.#waiting.push(["end", effect])
    this.#waiting.push(last)
    return true
  }

  /** Calls the hook and then the listeners, and returns `errors` with anything that they threw. */
  #tell(event: Notice[0], effect: Instance, errors: unknown[] | undefined): unknown[] | undefined {
    this.#refusing = event === "end" && !effect.followUps
    const hook = effect.presence.rule.hooks[event]
    try {
      if (!this.#disposed && effect.order >= this.#startedAtLoad) hook?.(this.#target, effect, this as never)
    } catch (error) {
      errors = withOneMore(errors, error)
    }
    try {
      if (effect.order >= this.#startedAtLoad) this.send(event as "start", effect as never)
    } catch (error) {
      errors = withOneMore(errors, error)
    }
    return errors
  }
}
