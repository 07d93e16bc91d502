// What an example in a doc comment may use without making it, each with its real type. This file is never run.
import { Ability, Effects, Loadout } from "@wickwork/abilities"
import { Clock, Random, SaveSlot } from "@wickwork/core"
import { type Icon, wickwork } from "@wickwork/kaboom"
import { Battery, Meter, PowerGrid } from "@wickwork/meters"
import { Night } from "@wickwork/night"
import { PlatformField } from "@wickwork/platforms"
import { type Circle, type Point, Pool, Space } from "@wickwork/space"
import { Stats } from "@wickwork/stats"
import { Fighter, Weapon } from "@wickwork/weapons"
import kaboom from "kaboom"

// Mechanics
export const clock = new Clock()
export const random = new Random()
export const slot = new SaveSlot(() => localStorage, "game", { version: 1 })
export const health = new Meter(clock, { max: 100 })
export const mana = new Meter(clock, { max: 100 })
export const energy = new Meter(clock, { max: 100 })
export const battery = new Battery(clock, { lasts: 90 })
export const power = new PowerGrid(clock, { consumers: { door: 1 } })
export const night = new Night(clock, { from: 22, to: 6, duration: 480 })
export const field = new PlatformField<Point>(clock, { duration: 6 })
export const stats = new Stats({ strength: 10 })
export const effects = new Effects(clock, {}, { poison: {}, stunned: {} })
export const bolt = new Ability(clock)
export const gust = new Ability(clock)
export const fist = new Ability(clock)
export const spells = new Loadout({ abilities: { bolt, gust }, slots: [1, 2] })
export const sword = new Weapon(clock, { parts: { blade: {}, gem: {} } })
export const bow = new Weapon(clock, { parts: { limb: {} } })
export const pistol = new Weapon(clock, { parts: { barrel: {} } })
export const hunter = new Fighter(clock, { health })
export const goblin = new Fighter(clock, { health })
export const goblins = [goblin]
export const space = new Space({ tileSize: 16, tiles: ["#"] })
export const sparks = new Pool()

// Kaboom's objects
export const k = kaboom({ plugins: [wickwork] })
export const hero = k.add([
  k.pos(),
  k.meter("mana", { max: 100 }),
  k.stats({ speed: 200 }),
  k.abilities({ bolt: {} }),
])
export const monster = k.add([k.pos()])
export const ghost = k.add([k.pos()])
export const torch = k.add([k.battery(battery)])
export const office = k.add([k.power(power)])
export const shift = k.add([k.night(night)])

// The game's own data
export interface Enemy extends Circle {
  health: Meter
}
export declare const enemies: Enemy[]
export declare const player: Circle
export declare const zombie: { x: number; y: number }
export declare const coin: Point
export declare const blast: Circle
export declare const aim: number
export declare const speed: number
export declare const dt: number
export declare const text: string
export declare const icons: Record<"bolt" | "gust" | "none", Icon>
export declare const loot: { damage: number } | undefined

// The game's own functions
export declare function crumble(column: number, row: number): void
export declare function drawFan(centre: Point, rim: readonly Point[]): void
export declare function drawLedge(x: number, y: number, stage: string | undefined): void
export declare function drop(): void
export declare function dropLoot(): void
export declare function explain(reason: string | undefined): void
export declare function explode(): void
export declare function fire(): void
export declare function flash(): void
export declare function flee(who: typeof ghost): void
export declare function goDark(): void
export declare function ignite(): void
export declare function jump(): void
export declare function launch(): void
export declare function lose(): void
export declare function pant(): void
export declare function play(sound: string): void
export declare function pushApart(first: Circle, second: Circle): void
export declare function shoot(damage: number): void
export declare function show(): void
export declare function spark(): void
export declare function sparkle(at: Point): void
export declare function standsOn(place: Point): boolean
export declare function swing(damage: number): void
export declare function win(): void
