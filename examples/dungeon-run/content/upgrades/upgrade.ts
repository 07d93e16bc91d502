import type { EffectDefinition } from "@wickwork/abilities"
import type { Parts } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import type { Hit } from "@wickwork/weapons"
import type { Actor } from "../../../shared/combat/actor.ts"
import type { Arena } from "../../../shared/combat/arena.ts"
import type { Blow } from "../../../shared/combat/blow.ts"
import type { Shape } from "../../../shared/combat/geometry.ts"
import type { ZonePlan } from "../../../shared/combat/zone.ts"
import type { Hero } from "../../rules/hero.ts"

export type Category = "melee" | "ranged" | "magic" | "defensive" | "movement"

/** A buff tagged `teleporting` turns the dash into a teleport. */
export type BuffTag = "teleporting"

export interface Upgrade {
  name: string
  description: string
  /** All that its description and its hooks are made from. */
  numbers: Readonly<Record<string, number>>
  /** An active upgrade has a cooldown, a cost in mana, or else an action that sets it off. */
  kind: "active" | "passive"
  /** How many times it can be taken. Default 1. */
  limit?: number
  /** With a cooldown or a cost in mana, it goes on a number key. */
  cooldown?: number
  spell?: { mana: number; castTime: number }
  /** What it does for as long as it is held, for each stack. */
  lasting?: Pick<EffectDefinition<Hero>, "modifiers" | "drains">
  /** What it does for a while, once its key is pressed or a hook calls `kit.startBuff`. */
  buff?: Pick<EffectDefinition<Hero, string, BuffTag>, "duration" | "modifiers" | "drains" | "tags" | "clock">
  /** Where it shows on the hero: while its buff runs if it has one, and else for as long as it is held. */
  glow?: { on: "weapon" | "body" | "feet" | "dash" | "spell"; colour: string }
  /** Called once, as the world is built, whether or not it is ever taken. */
  hooks?(kit: Kit): Hooks
}

/** What an upgrade's hooks work with. Its blows are tagged with its id, and its zones take that as their look. */
export interface Kit {
  readonly id: string
  readonly hero: Hero
  readonly arena: Arena
  readonly buffed: boolean
  startBuff(): void
  endBuff(): void
  strike(target: Actor, blow: Blow): void
  zone(shape: Shape, blow: Blow, timing?: Pick<ZonePlan, "warning" | "duration" | "period">): void
  /** Tells the view that it went off: at the hero, or along a path. */
  show(path?: readonly Point[]): void
}

/** The shots of one attack, before they fly. */
export interface Volley {
  count: number
  tags: string[]
}

/** Something for the view to draw for as long as it is there. */
export interface Sign {
  /** From 0 to 1: a charge that builds. */
  progress?: number
  shape?: Shape
  /** The id of the actor that it is about. */
  actor?: number
}

/** Each is called only while the upgrade is held. */
export interface Hooks {
  /** The mechanics and data that it owns, to be saved. */
  parts?: Parts
  gain?(): void
  lose?(): void
  /** Its key was pressed, and any cast has finished. */
  use?(): void
  /** Once a tick. `pressed` says whether the attack button has just gone down. */
  tick?(pressed: boolean): void
  shoot?(volley: Volley): void
  /** A hit is about to land on the hero. */
  guard?(hit: Hit<Actor>): void
  /** A hit of the hero's landed. */
  dealt?(hit: Hit<Actor>): void
  /** A room was cleared. */
  cleared?(): void
  sign?(): Sign | undefined
}

/** Makes an entry from its numbers, so that what it says and what it does cannot part. */
export function upgrade<Numbers extends Record<string, number>>(
  numbers: Numbers,
  entry: (numbers: Numbers) => Omit<Upgrade, "numbers">,
): Upgrade {
  return { numbers, ...entry(numbers) }
}

export type Upgrades<Id extends string> = Readonly<Record<Id, Upgrade>>
