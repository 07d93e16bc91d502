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
import { attempt } from "./attempt.ts"
import { checkTag, type Rule, type Rules, rulesFor } from "./effect-table.ts"
import type { ActiveEffect, ApplyOptions, EffectsEvents, EffectTable, RemoveOptions } from "./effect-types.ts"
import { type AnyTarget, freeName } from "./gifts.ts"
import { checkApplication, Instance, type SavedInstance } from "./instance.ts"
import { withOneMore, withoutEnded } from "./lists.ts"
import { checkCount } from "./numbers.ts"
import { acceptsSpan, wakeAt } from "./span.ts"

/** Something that has happened, and that its hook and listeners have yet to hear of. */
type Notice = [event: keyof EffectsEvents, effect: Instance]

/** One timer serves all of a target's effects on one clock. Most targets have a single lane. */
interface Lane {
  clock: Clock
  timer: Timer
  /** The effects that chose this clock. The first lane takes the rest. */
  rules: readonly Rule[]
  next: Lane | undefined
}

const NONE: readonly never[] = []
const NO_OPTIONS: ApplyOptions = {}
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
  /** Oldest first. Replaced whole, never edited, so it is safe to change effects while walking it. */
  #active: readonly Instance[] = NONE
  /** The name that each gift is set under, by its index, while it is on the target. */
  #giftNames: (string | undefined)[] = []
  #endedCount = 0
  #notices: Notice[] | undefined
  /** Set while an end that may have no follow-ups is being told. */
  #refusing = false
  #disposed = false

  constructor(clock: Clock, target: Target, table: EffectTable<NoInfer<Target>, Name, Tag>) {
    super()
    this.#target = target as AnyTarget
    this.#rules = rulesFor(table as unknown as EffectTable<AnyTarget>, this.#target)
    this.#lane = this.#makeLane(clock)
    for (const rule of this.#rules.withClocks) {
      const own = rule.clock?.(this.#target) as Clock
      let lane = this.#lane
      while (lane.clock !== own) lane = lane.next ??= this.#makeLane(own)
      lane.rules = [...lane.rules, rule]
    }
  }

  /** What is active, oldest first, for a row of icons. It is a new list whenever one starts or ends. */
  get active(): readonly ActiveEffect<Name>[] {
    return this.#active as readonly ActiveEffect[] as readonly ActiveEffect<Name>[]
  }

  /** Whether an effect with this name or tag is active. */
  has(tag: Name | Tag): boolean {
    return this.get(tag) !== undefined
  }

  /** The oldest active effect with this name or tag. */
  get(tag: Name | Tag): ActiveEffect<Name> | undefined {
    for (const effect of this.#active) if (effect.rule.tags.includes(tag)) return effect as never
    checkTag(this.#rules.tags, tag)
    return undefined
  }

  /** The stacks of all the active effects with this name or tag, together. */
  stacks(tag: Name | Tag): number {
    return this.#matching(tag).reduce((sum, effect) => sum + effect.stacks, 0)
  }

  /** Whether an active effect keeps this one off. */
  isImmuneTo(name: Name): boolean {
    return this.#isImmuneTo(lookUp("effect", this.#rules.byName, name as string))
  }

  /**
   * Applies an effect, and returns whether it took. It is refused by immunity, or by `stacking: "ignore"`.
   * Applying it again never shortens it.
   */
  apply(name: Name, options?: ApplyOptions): boolean {
    const rule = lookUp("effect", this.#rules.byName, name as string)
    const { duration = rule.duration, stacks = 1, strength = 1, source } = options ?? NO_OPTIONS
    checkNumber("duration", duration, 0, Infinity)
    checkApplication(stacks, strength, source)
    const present = this.#active.find((effect) => effect.rule === rule)
    if (this.#disposed || this.#refusing) return false
    if (this.#isImmuneTo(rule) || (present && rule.stacking === "ignore")) return false

    const isNew = !present || rule.stacking === "separate"
    const ended = rule.removes.length > 0 || rule.stacking === "separate" ? this.#makeWayFor(rule) : NONE
    const effect = isNew ? new Instance(this.#clockOf(rule), rule) : present
    const power = effect.stacks * effect.strength
    effect.take(duration, stacks, strength, source)
    if (isNew) this.#active = withOneMore(this.#active, effect)
    const notice: Notice = [isNew ? "start" : "change", effect]
    const notices = ended.length > 0 ? [...ended, notice] : [notice]
    this.#settle(notices, !isNew && effect.stacks * effect.strength === power ? rule : undefined)
    return true
  }

  /** Removes every effect with this name or tag, which is how to cleanse. Returns whether there was any. */
  remove(tag: Name | Tag, { source, stacks = Infinity }: RemoveOptions = {}): boolean {
    let left = checkCount("stacks", stacks)
    const notices: Notice[] = []
    for (const effect of this.#matching(tag)) {
      if (left === 0 || (source !== undefined && effect.source !== source)) continue
      const taken = Math.min(left, effect.stacks)
      left -= taken
      if (taken === effect.stacks) notices.push(this.#end(effect))
      else {
        effect.stacks -= taken
        notices.push(["change", effect])
      }
    }
    const removed = notices.length > 0
    this.#settle(notices)
    return removed
  }

  /**
   * Removes every effect, permanent ones too. With `followUps: false`, whatever their `onEnd` hooks and `"end"`
   * listeners apply is refused, so that none is left: use that when the target dies.
   */
  clear({ followUps = true }: { followUps?: boolean } = {}): void {
    for (const effect of this.#active) effect.followUps = followUps
    this.#settle(this.#active.map((effect) => this.#end(effect)))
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
    const ruleOf = (saved: SavedInstance) => lookUp("effect", this.#rules.byName, saved.name)
    return {
      kind: "Effects",
      state: { active: this.#active.map((effect) => this.#save(effect)) },
      parts: { timers },
      accepts: ({ active }) =>
        active.every((saved) => {
          checkApplication(saved.stacks, saved.strength, saved.source)
          return (
            ruleOf(saved) &&
            acceptsSpan(saved) &&
            (saved.under ?? NONE).every((name) => typeof name === "string")
          )
        }),
      restore: ({ active }) => {
        // When a hook loads a checkpoint, what was still to be told belongs to the world that is gone.
        this.#notices?.splice(0)
        this.#active = active.map((saved) =>
          new Instance(this.#clockOf(ruleOf(saved)), ruleOf(saved)).load(saved),
        )
        this.#giftNames = []
        for (const saved of active.filter(({ strength }) => strength > 0)) {
          for (const [place, { index }] of ruleOf(saved).gifts.entries())
            this.#giftNames[index] = saved.under?.[place] ?? saved.name
        }
      },
    } satisfies SaveForm<{ active: SavedInstance[] }>
  }

  #save(effect: Instance): SavedInstance {
    const under = effect.rule.gifts.map(({ index }) => this.#giftNames[index] ?? effect.name)
    return { ...effect.save(), ...(under.some((name) => name !== effect.name) && { under }) }
  }

  #makeLane(clock: Clock): Lane {
    return { clock, timer: clock.timer(() => this.#wake(clock), "an Effects"), rules: NONE, next: undefined }
  }

  #clockOf(rule: Rule): Clock {
    let lane = this.#lane
    while (rule.clock && lane.next && !lane.rules.includes(rule)) lane = lane.next
    return lane.clock
  }

  #matching(tag: string): Instance[] {
    checkTag(this.#rules.tags, tag)
    return this.#active.filter((effect) => effect.rule.tags.includes(tag))
  }

  /** Ends what an effect removes, and its own oldest instance if one more would pass its limit. */
  #makeWayFor(rule: Rule): Notice[] {
    const notices: Notice[] = []
    for (const tag of rule.removes) {
      for (const other of this.#matching(tag)) if (other.rule !== rule) notices.push(this.#end(other))
      this.#dropEnded()
    }
    if (rule.stacking === "separate" && this.#active.length >= rule.limit) {
      const own = this.#active.filter((effect) => effect.rule === rule)
      if (own[0] && own.length >= rule.limit) notices.push(this.#end(own[0]))
    }
    return notices
  }

  #isImmuneTo({ tags }: Rule): boolean {
    for (const { rule } of this.#active) for (const tag of rule.immuneTo) if (tags.includes(tag)) return true
    return false
  }

  #end(effect: Instance, endedBy: Instance["endedBy"] = "removal"): Notice {
    effect.endedBy = endedBy
    this.#endedCount++
    return ["end", effect]
  }

  /** Takes out all that have just ended, in one pass however many they are. */
  #dropEnded(): void {
    if (this.#endedCount > 0) this.#active = withoutEnded(this.#active, this.#endedCount)
    this.#endedCount = 0
  }

  /** Does one thing that is due. Whatever else is due sets the timer for this same instant. */
  #wake(clock: Clock): void {
    const now = clock.micros
    let effect: Instance | undefined
    for (const each of this.#active) {
      if (each.clock !== clock || each.due > now) continue
      // Ticks come before expiries, so a last tick does not depend on which effect is older.
      if (each.takeTick()) {
        this.#settle([["tick", each]])
        return
      }
      effect ??= each
    }
    this.#settle(effect ? [this.#end(effect, "expiry")] : [])
  }

  /**
   * Brings timers, stats and meters into line with what is active, and then tells hooks and listeners.
   * The gifts of `inLine` are known to be right already.
   */
  #settle(notices: Notice[], inLine?: Rule): void {
    this.#dropEnded()
    for (let lane: Lane | undefined = this.#lane; lane; lane = lane.next) {
      let due = Infinity
      for (const effect of this.#active) if (effect.clock === lane.clock) due = Math.min(due, effect.due)
      wakeAt(lane.timer, lane.clock, due)
    }
    // Inside a hook, further hooks wait their turn. So an effect's end is never heard before its start.
    const waiting = this.#notices
    const ranAway = waiting && waiting.length > RUNAWAY
    if (!waiting) this.#notices = notices
    else if (!ranAway) waiting.push(...notices)

    let errors: unknown[] | undefined
    // Backwards, so that what arrives goes on first, and trading two health buffs loses no health.
    for (let index = notices.length; index-- > 0; ) {
      const notice = notices[index]
      if (!notice || notice[0] === "tick" || notice[1].rule === inLine) continue
      inLine = notice[1].rule
      errors = attempt(this.#contribute, this, notice, errors)
    }
    if (!waiting) {
      for (const notice of notices) {
        this.#refusing = notice[0] === "end" && !notice[1].followUps
        errors = attempt(this.#callHook, this, notice, errors)
        if (notices.length > 0) errors = attempt(this.emit, this, notice as never, errors)
      }
      this.#notices = undefined
      this.#refusing = false
    }
    if (errors) rethrow(errors)
    if (ranAway) throw new Error("Hooks keep applying and removing effects")
  }

  #callHook([event, effect]: Notice): void {
    if (!this.#disposed) effect.rule.hooks[event]?.(this.#target, effect, this as never)
  }

  #contribute([, { rule }]: Notice): void {
    for (const gift of rule.gifts) {
      // Asked each time, since a listener of the last change may have removed the effect.
      const power = this.#powerOf(rule)
      let name = this.#giftNames[gift.index]
      if (power > 0) name ??= freeName(gift, this.#target, rule.name)
      this.#giftNames[gift.index] = power > 0 ? name : undefined
      if (name !== undefined) gift.set(this.#target, name, power)
    }
  }

  #powerOf(rule: Rule): number {
    let power = 0
    for (const effect of this.#active) if (effect.rule === rule) power += effect.stacks * effect.strength
    return Math.min(power, rule.mostPower)
  }
}
