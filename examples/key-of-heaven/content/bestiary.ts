import { DISCIPLES } from "./bosses/disciples.ts"
import { DRACULA } from "./bosses/dracula.ts"
import { ENEMIES, type Monster } from "./enemies.ts"

/** Every enemy and boss form, by the `kind` that events and actors carry. */
export const BESTIARY: Readonly<Record<string, Monster>> = { ...ENEMIES, ...DISCIPLES, ...DRACULA }

/** A boss's forms, in the order in which they are fought. */
export function formsOf(kind: string | undefined): string[] {
  return kind === undefined ? [] : [kind, ...formsOf(BESTIARY[kind]?.becomes)]
}
