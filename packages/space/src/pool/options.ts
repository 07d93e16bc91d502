import type { Circle, Contact } from "../shapes.ts"
import type { Space } from "../world/space.ts"

/** The numbers that every item of a {@link Pool} has. */
export interface ItemNumbers {
  /** Its centre. Default 0. */
  x: number
  /** Its centre. Default 0. */
  y: number
  /** Its speed to the right. Default 0. */
  velocityX: number
  /** Its speed downwards. Default 0. */
  velocityY: number
  /** How near it must come to hit. Default 0. */
  radius: number
  /** The seconds that it has left, or `Infinity`. Default 10. */
  lifetime: number
  /** It passes targets of the same team. Default 0, which is no team, and hits all. */
  team: number
  /** How many more targets it goes through, or `Infinity`. Default 0. */
  pierce: number
  /** How many more times it bounces off walls, or `Infinity`. Default 0. */
  bounces: number
  /** The frame of its sprite. A fraction is rounded down when drawn. Default 0. */
  frame: number
  /** Radians, clockwise on screen. Default 0. */
  rotation: number
  /** Radians a second. Default 0. */
  spin: number
  /** The size at which it is drawn, which leaves `radius` alone. Default 1. */
  scale: number
  /** A colour, as `0xrrggbb`, that multiplies its sprite. Default white. */
  tint: number
  /** From 0 to 1. Default 1. */
  opacity: number
}

/** One item, to read and to write. Once it is removed, the pool uses the same object for a later one. */
export type PoolItem<Field extends string = never> = ItemNumbers &
  Record<Field, number> & {
    /** False once it has been removed. */
    readonly alive: boolean
  }

/** What `spawn` takes: any of an item's numbers, and a way to give its velocity by angle. */
export type SpawnOptions<Field extends string = never> = Partial<ItemNumbers & Record<Field, number>> & {
  /** Radians, clockwise on screen from the right. Default 0. */
  aim?: number
  /** Adds this much velocity along `aim`. Default 0. */
  speed?: number
}

/** Anything round that items can hit. */
export interface PoolTarget extends Circle {
  /** Items of the same team pass it. Default 0, which is no team. */
  team?: number
  /** Tells it from the others, also after a load. Only piercing needs it. */
  id?: number | string
  /** Where it was a tick ago, so that it is hit all along its way. Default `x`. */
  previousX?: number
  /** Where it was a tick ago. Default `y`. */
  previousY?: number
}

/** How a {@link Pool} behaves. All are optional. */
export interface PoolOptions<Target extends PoolTarget = PoolTarget, Field extends string = never> {
  /** The game's own numbers for each item, with their defaults. */
  fields?: Record<Field, number>
  /** Its solid tiles and closed walls stop items. */
  space?: Space<string>
  /** What items can hit. It is read anew in each step. */
  targets?: Iterable<Target> | (() => Iterable<Target>)
  /** The most items at once, up to 1,000,000. Default 10,000. */
  capacity?: number
  /** What `spawn` does at capacity. Default `"replaceOldest"`. */
  whenFull?: "replaceOldest" | "refuse"
  /** Downward speed that items gain each second. Default 0. */
  gravity?: number
  /** How fast items slow down. At 1, they keep 37% of their speed after a second. Default 0. */
  drag?: number
  /** Asked at the moment of a hit. If it says no, the item passes that target for this tick. */
  canHit?(item: PoolItem<Field>, target: Target): boolean
  /** An item touches a target. Afterwards it spends one `pierce`, or is removed. */
  onHit?(item: PoolItem<Field>, target: Target): void
  /** An item touches a wall. Afterwards it spends one of its `bounces`, or is removed. */
  onWall?(item: PoolItem<Field>, hit: Contact): void
  /** An item's lifetime is over. Afterwards it is removed, unless it has been given more. */
  onExpire?(item: PoolItem<Field>): void
}
