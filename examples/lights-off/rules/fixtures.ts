import type { Clock } from "@wickwork/core"
import { DecayingPlatform } from "@wickwork/platforms"
import type { Box, Point, Space, TilePosition } from "@wickwork/space"
import { CRUMBLE, DOOR_REACH, PICKUP_SIZE, TILE } from "../content/tuning.ts"
import { centreOf, standingIn } from "./building.ts"
import type { LevelMap, PickupKind } from "./map.ts"

/** A door, two tiles tall. Once open it stays open, so it can never shut on anyone. */
export class Door {
  readonly golden: boolean
  /** Its lower tile. */
  readonly tile: TilePosition
  readonly box: Box
  readonly #space: Space

  constructor(space: Space, { golden, ...tile }: LevelMap["doors"][number]) {
    this.golden = golden
    this.tile = tile
    this.box = standingIn(tile, { width: TILE, height: 2 * TILE })
    this.#space = space
  }

  get isOpen(): boolean {
    return this.#space.isTileOpen(this.tile.column, this.tile.row)
  }

  isInReachOf({ x, y }: Point): boolean {
    return Math.abs(x - this.box.x) <= DOOR_REACH.x && Math.abs(y - this.box.y) <= DOOR_REACH.y
  }

  open(): void {
    const { column, row } = this.tile
    this.#space.setTileOpen(column, row, true)
    this.#space.setTileOpen(column, row - 1, true)
  }
}

export type CrumbleStage = (typeof CRUMBLE.stages)[number]

/** One tile of floor that gives way soon after it is trodden on, and returns once nobody is in its place. */
export class CrumblingFloor extends DecayingPlatform<CrumbleStage> {
  readonly tile: TilePosition
  readonly #space: Space

  constructor(clock: Clock, space: Space, tile: TilePosition) {
    super(clock, CRUMBLE)
    this.tile = tile
    this.#space = space
    this.on("gone", () => space.setTileOpen(tile.column, tile.row, true))
    this.on("restored", () => space.setTileOpen(tile.column, tile.row, false))
  }

  /** Holds it back for as long as any of these bodies is in its place. */
  keepClearOf(bodies: readonly Box[]): void {
    if (this.solid) return
    const { column, row } = this.tile
    if (bodies.some((body) => this.#space.overlapsTile(body, column, row))) this.block()
    else this.unblock()
  }
}

export interface Pickup {
  /** Its place in the map's list, which is the same on every machine. */
  readonly id: number
  readonly kind: PickupKind
  readonly box: Box
}

export function pickupsOf(map: LevelMap): Pickup[] {
  return map.pickups.map(({ kind, ...tile }, id) => ({
    id,
    kind,
    box: { ...centreOf(tile), width: PICKUP_SIZE, height: PICKUP_SIZE },
  }))
}
