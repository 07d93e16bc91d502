import { DISCIPLES } from "./bosses/disciples.ts"
import { DRACULA } from "./bosses/dracula.ts"
import { borrowed } from "./bosses/echoes.ts"
import { HEAVEN_BOSSES } from "./bosses/heaven/index.ts"
import { HELL_BOSSES } from "./bosses/hell/index.ts"
import { EARTH_ENEMIES, type Monster } from "./enemies.ts"
import { HEAVEN_ENEMIES } from "./enemies-heaven.ts"
import { HELL_ENEMIES } from "./enemies-hell.ts"
import type { EnemyId, Level } from "./level.ts"

type Bestiary = Readonly<Record<string, Monster>>

/** All that a map or an ambush can place. */
export const ENEMIES: Readonly<Record<EnemyId, Monster>> = {
  ...EARTH_ENEMIES,
  ...HELL_ENEMIES,
  ...HEAVEN_ENEMIES,
}

/** Every enemy and boss form, by the `kind` that events and actors carry. */
export const BESTIARY: Bestiary = { ...ENEMIES, ...DISCIPLES, ...DRACULA, ...HELL_BOSSES, ...HEAVEN_BOSSES }

/** A boss's forms, in the order in which they are fought. */
export function formsOf(kind: string | undefined): string[] {
  return kind === undefined ? [] : [kind, ...formsOf(BESTIARY[kind]?.becomes)]
}

/** The bestiary as it is in one level. */
export function bestiaryOf({ boss }: Level): Bestiary {
  if (!boss || !BESTIARY[boss]?.spreadsEnvy) return BESTIARY
  const envious = Object.entries(ENEMIES).map(([kind, row]) => [
    kind,
    { ...row, moves: { ...row.moves, ...borrowed() } },
  ])
  return { ...BESTIARY, ...Object.fromEntries(envious) }
}

/** Whether a level is black by the time that its boss has come to a form. With "", all have fallen. */
export function isBlackBy({ boss }: Level, form: string): boolean {
  const forms = formsOf(boss)
  const risen = form ? forms.slice(0, forms.indexOf(form) + 1) : forms
  return risen.some((kind) => BESTIARY[kind]?.blackens)
}
