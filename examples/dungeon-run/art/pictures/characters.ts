import type { Action, Creature } from "../../../shared/bake/rig/index.ts"
import { bat, boar, slime } from "./animals.ts"
import { HEROES } from "./heroes.ts"
import { bowman, lich, skeleton } from "./undead.ts"
import { hexer, oni, wisp } from "./yokai.ts"

const FIGHTING: readonly Action[] = ["idle", "walk", "wind-up", "attack", "hurt", "death"]

export interface Character {
  readonly creature: Creature
  readonly actions: readonly Action[]
  readonly size: number
}

const enemy = (creature: Creature, size = 1): Character => ({ creature, actions: FIGHTING, size })

export const CHARACTERS: Readonly<Record<string, Character>> = {
  ...Object.fromEntries(
    Object.entries(HEROES).map(([name, creature]) => [
      name,
      { creature, actions: [...FIGHTING, "dash"], size: 1.04 },
    ]),
  ),
  slime: enemy(slime, 1.1),
  skeleton: enemy(skeleton),
  bowman: enemy(bowman),
  bat: enemy(bat, 1.2),
  boar: enemy(boar, 1.1),
  hexer: enemy(hexer),
  wisp: enemy(wisp, 1.12),
  oni: enemy(oni, 1.9),
  lich: enemy(lich, 1.75),
}
