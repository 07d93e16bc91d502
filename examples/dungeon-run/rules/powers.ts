import { Ability, Cast, Caster, Effects, type EffectTable, Loadout } from "@wickwork/abilities"
import type { Clock, Saveable, SaveForm } from "@wickwork/core"
import type { Blow } from "../../shared/combat/blow.ts"
import { spot } from "../../shared/combat/geometry.ts"
import { ABILITY_SLOTS, type AbilitySlot, SPELL_LIMIT } from "../content/tuning.ts"
import { UPGRADE_IDS, UPGRADES, type UpgradeId, type UpgradeRow } from "../content/upgrades/index.ts"
import type { BuffTag, Hooks, Kit, Sign } from "../content/upgrades/upgrade.ts"
import type { Hero } from "./hero.ts"

function tableOf<Row>(rowOf: (upgrade: UpgradeRow) => Row | undefined): Record<UpgradeId, Row> {
  const rows = UPGRADE_IDS.map((id) => [id, rowOf(UPGRADES[id])])
  return Object.fromEntries(rows.filter(([, row]) => row))
}

const HELD: EffectTable<Hero, UpgradeId, never> = tableOf(({ lasting, limit }) => ({
  ...lasting,
  stacking: "count" as const,
  limit,
}))
const BUFFS: EffectTable<Hero, UpgradeId, BuffTag> = tableOf(({ buff }) => buff ?? {})

/** The hero's upgrades: which he holds, which are on which key, and what they are doing now. */
export class Powers implements Saveable {
  /** One permanent effect for each upgrade that he holds, with its stacks. */
  readonly held: Effects<Hero, UpgradeId>
  /** What upgrades are doing for a while, each under its upgrade's id. */
  readonly buffs: Effects<Hero, UpgradeId, BuffTag>
  /** The abilities on the number keys. A spell is a `Cast`. */
  readonly loadout: Loadout<Record<UpgradeId, Ability>, AbilitySlot>
  readonly caster = new Caster()
  readonly #hero: Hero
  readonly #allHooks: Record<UpgradeId, Hooks>
  #listed: { for: unknown; hooks: readonly Hooks[] } = { for: undefined, hooks: [] }

  constructor(hero: Hero, combat: Clock) {
    this.#hero = hero
    this.held = new Effects(combat, hero, HELD)
    this.buffs = new Effects(combat, hero, BUFFS)
    this.#allHooks = tableOf(({ id, hooks }) => hooks?.(this.#kitFor(id)) ?? {})
    this.loadout = new Loadout({
      abilities: tableOf((row) => this.#abilityOf(row, combat)),
      slots: ABILITY_SLOTS,
    })

    this.buffs.on("start", ({ name: id }) => hero.emit({ type: "buff", id, on: true }))
    this.buffs.on("end", ({ name: id }) => hero.emit({ type: "buff", id, on: false }))
    hero.fighter.addHook("guard", (hit) => {
      for (const hooks of this.hooks) hooks.guard?.(hit)
    })
    hero.fighter.on("dealt", (hit) => {
      for (const hooks of this.hooks) hooks.dealt?.(hit)
    })
  }

  /** The hooks of the upgrades that he holds. They are read in each tick, so the list is kept until those change. */
  get hooks(): readonly Hooks[] {
    const { active } = this.held
    if (this.#listed.for !== active) {
      this.#listed = { for: active, hooks: active.map(({ name }) => this.#allHooks[name]) }
    }
    return this.#listed.hooks
  }

  /** The slots that hold spells. */
  get spellSlots(): AbilitySlot[] {
    return ABILITY_SLOTS.filter((slot) => {
      const id = this.loadout.nameIn(slot)
      return id && UPGRADES[id].spell
    })
  }

  /** The charges, areas and marks to draw now. */
  get signs(): (Sign & { id: UpgradeId })[] {
    return this.held.active.flatMap(({ name: id }) => {
      const sign = this.#allHooks[id].sign?.()
      return sign ? [{ id, ...sign }] : []
    })
  }

  /** What shines on the hero now. */
  get glows(): (NonNullable<UpgradeRow["glow"]> & { id: UpgradeId; stacks: number })[] {
    return this.held.active.flatMap(({ name: id, stacks }) => {
      const { glow, buff } = UPGRADES[id]
      return glow && (!buff || this.buffs.has(id)) ? [{ id, stacks, ...glow }] : []
    })
  }

  canGain(id: UpgradeId): boolean {
    return this.held.stacks(id) < UPGRADES[id].limit
  }

  /** Whether he could take this only in place of one of his spells. */
  mustReplace(id: UpgradeId): boolean {
    return UPGRADES[id].spell !== undefined && this.spellSlots.length >= SPELL_LIMIT
  }

  /** Takes an upgrade, or one more stack of it, and returns whether he did. */
  gain(id: UpgradeId, replace?: AbilitySlot): boolean {
    if (!this.canGain(id)) return false
    const slot = this.mustReplace(id) ? this.spellSlots.find((each) => each === replace) : undefined
    const replaced = slot && this.loadout.nameIn(slot)
    if (replaced) this.lose(replaced)
    if (this.mustReplace(id)) return false

    if (id in this.loadout.abilities && !this.loadout.equip(id, slot)) return false
    this.held.apply(id)
    this.#hero.emit({ type: "upgrade", id, stacks: this.held.stacks(id), ...(replaced && { replaced }) })
    this.#allHooks[id].gain?.()
    return true
  }

  /** Gives up every stack of an upgrade, and all that it was doing to him. */
  lose(id: UpgradeId): void {
    if (!this.held.remove(id)) return
    this.buffs.remove(id)
    this.#allHooks[id].lose?.()
    const slot = id in this.loadout.abilities && this.loadout.slotOf(id)
    if (slot) this.loadout.unequip(slot)
  }

  use(slot: AbilitySlot): void {
    const what = this.loadout.nameIn(slot)
    const why = this.loadout.get(slot)?.blockedBy
    if (what && why) this.#hero.emit({ type: "denied", what, why })
    else this.loadout.use(slot)
  }

  saveForm(): SaveForm {
    const { held, buffs, loadout } = this
    return {
      kind: "Powers",
      parts: { held, buffs, loadout, upgrades: tableOf(({ id }) => this.#allHooks[id].parts) },
    }
  }

  #abilityOf({ id, cooldown, spell, buff }: UpgradeRow, combat: Clock): Ability | undefined {
    const hero = this.#hero
    const goOff = () => {
      hero.emit({ type: "ability", id, at: spot(hero), angle: hero.facing })
      if (buff) this.buffs.apply(id)
      this.#allHooks[id].use?.()
    }
    if (spell) {
      const cost = [[hero.mana, spell.mana, hero.stats.live("manaCost")]] as const
      const cast = new Cast(hero.arena.clock, { duration: spell.castTime, cost, caster: this.caster })
      cast.on("use", () => hero.emit({ type: "cast", id, seconds: spell.castTime }))
      cast.on("finish", goOff)
      return cast
    }
    if (cooldown === undefined) return undefined
    const ability = new Ability(combat, { cooldown })
    ability.on("use", goOff)
    ability.on("ready", () => hero.emit({ type: "ready", id }))
    return ability
  }

  #kitFor(id: UpgradeId): Kit {
    const hero = this.#hero
    const { arena, team, id: owner } = hero
    const { buffs } = this
    const signed = (blow: Blow): Blow => ({ ...blow, tags: [id, ...(blow.tags ?? [])] })
    return {
      id,
      hero,
      arena,
      get buffed() {
        return buffs.has(id)
      },
      startBuff: () => buffs.apply(id),
      endBuff: () => buffs.has(id) && buffs.remove(id),
      strike: (target, blow) => arena.strike(target, signed(blow), hero, hero),
      zone: (shape, blow, timing) =>
        arena.addZone({ look: id, team, owner, shape, blow: signed(blow), ...timing }),
      show: (path = [hero]) => hero.emit({ type: "flourish", id, path: path.map(spot) }),
    }
  }
}
