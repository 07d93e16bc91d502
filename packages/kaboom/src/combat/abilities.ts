import {
  Ability,
  type AbilityOptions,
  Cast,
  Caster,
  type CastOptions,
  Channel,
  Cooldown,
  Hold,
  type HoldOptions,
} from "@wickwork/abilities"
import { type Clock, lookUp } from "@wickwork/core"

/** How an ability takes time. One with no kind happens at once. */
export type AbilityKind = "cast" | "channel" | "hold"

/** One row of `k.abilities`: an ability's options, or with a `kind`, those of a cast, a channel or a hold. */
export type AbilityEntry<Kind, Tag extends string = string> = {
  /** Makes it a `Cast`, a `Channel` or a `Hold`, which needs a `duration`. */
  kind?: Kind & AbilityKind
} & (Kind extends "hold"
  ? HoldOptions<Tag>
  : Kind extends AbilityKind
    ? CastOptions<Tag>
    : AbilityOptions<Tag>)

/** The class that a row of `k.abilities` becomes. */
export type AbilityOf<Kind, Tag extends string = string> = Kind extends "hold"
  ? Hold<Tag>
  : Kind extends "channel"
    ? Channel<Tag>
    : Kind extends "cast"
      ? Cast<Tag>
      : Ability<Tag>

export type AbilityGroup = Readonly<Record<string, Cooldown>>

type Entry = Partial<HoldOptions> & { kind?: AbilityKind }

const CLASSES = { cast: Cast, channel: Channel, hold: Hold }

/** Whether a table holds abilities that exist already. It may not hold both those and options. */
export function holdsAbilities(table: object): boolean {
  const entries = Object.entries(table ?? {})
  const existing = entries.filter(([, entry]) => entry instanceof Cooldown)
  if (existing.length > 0 && existing.length < entries.length) {
    throw new TypeError(
      `k.abilities takes all options or all abilities, but only some are abilities: ${existing.map(([name]) => name)}`,
    )
  }
  return existing.length > 0
}

export function buildAbilities(clock: Clock, table: object, common: AbilityOptions = {}): AbilityGroup {
  const caster = new Caster()
  const built = new Map<string, Cooldown>()
  try {
    for (const [name, entry] of Object.entries(table as Record<string, Entry>)) {
      if (typeof entry !== "object" || entry === null) {
        throw new TypeError(`The ability "${name}" needs options, got ${entry}`)
      }
      const { kind, ...own } = entry
      if (kind === undefined && own.duration !== undefined) {
        throw new TypeError(
          `The ability "${name}" has a duration, so it needs a kind: ${Object.keys(CLASSES).join(", ")}`,
        )
      }
      const Class = kind === undefined ? Ability : lookUp("kind", CLASSES, kind)
      built.set(name, new Class(clock, { caster, ...common, ...own } as HoldOptions))
    }
  } catch (error) {
    // Casts that were made before the bad row are listening to the effects.
    for (const ability of built.values()) ability.dispose()
    throw error
  }
  return Object.freeze(Object.fromEntries(built))
}

export function castsOf(abilities: AbilityGroup): Cast[] {
  return Object.values(abilities).filter((ability) => ability instanceof Cast)
}
