import type { Engine } from "../../shared/game.ts"
import { TILE } from "../content/tuning.ts"
import type { Escape } from "../rules/escape.ts"
import { cellAt, type LevelMap } from "../rules/map.ts"
import { furnish, type Scenery } from "../rules/scenery.ts"
import { type Bounds, isInside } from "./camera.ts"
import type { Lighting } from "./lighting.ts"
import { scatter } from "./scatter.ts"
import { Sheet } from "./sheet.ts"

/** How many tiles of masonry are drawn round the map. */
const SURROUND = 2

/** All of a level that never changes: wallpaper, furniture, masonry, shelves and ladders. */
export class Backdrop {
  readonly #map: LevelMap
  readonly #lighting: Lighting
  readonly #common: Sheet
  readonly #sheet: Sheet
  readonly #scenery: readonly Scenery[]

  constructor(k: Engine, { level, map }: Escape, common: Sheet, lighting: Lighting) {
    this.#lighting = lighting
    this.#map = map
    this.#common = common
    this.#sheet = new Sheet(k, level.theme)
    this.#scenery = furnish(level, map)
  }

  /** Call it inside `Sketch.draw`. */
  draw(view: Bounds): void {
    this.#eachTile(view, (column, row) => this.#drawWallpaper(column, row))
    for (const piece of this.#scenery) {
      const { sprite, x, y, anchor } = piece
      if (isInside(piece, view, 3 * TILE) && this.#lighting.mayShow(x, y))
        this.#sheet.add(sprite, x, y, anchor)
    }
    this.#eachTile(view, (column, row) => this.#drawStructure(column, row))
  }

  #drawWallpaper(column: number, row: number): void {
    if (this.#isWall(column, row)) return
    const [x, y] = [column * TILE, row * TILE]
    const wear = scatter(column, row)
    this.#sheet.add(wear < 0.86 ? "wall-0" : wear < 0.94 ? "wall-1" : "wall-2", x, y)
    if (this.#isWall(column, row + 1)) this.#sheet.add("dado", x, y)
    if (this.#isWall(column, row - 1)) this.#sheet.add("ceiling", x, y)
  }

  #drawStructure(column: number, row: number): void {
    const [x, y] = [column * TILE, row * TILE]
    const cell = cellAt(this.#map, column, row)
    if (cell === "shelf") this.#sheet.add("shelf", x, y)
    if (cell === "ladder") this.#common.add("ladder", x, y)
    if (cell !== "wall") return
    this.#sheet.add(`solid-${Math.floor(scatter(column, row) * 3)}`, x, y)
    if (!this.#isWall(column, row - 1)) this.#sheet.add("floor", x, y)
  }

  #isWall(column: number, row: number): boolean {
    return cellAt(this.#map, column, row) === "wall"
  }

  #eachTile({ left, right, top, bottom }: Bounds, draw: (column: number, row: number) => void): void {
    // One tile more than is in view, for when the screen shakes.
    const first = (edge: number) => Math.max(-SURROUND, Math.floor(edge / TILE) - 1)
    const end = (edge: number, count: number) => Math.min(count + SURROUND, edge / TILE + 1)
    for (let row = first(top); row < end(bottom, this.#map.rows); row++) {
      for (let column = first(left); column < end(right, this.#map.columns); column++) {
        if (this.#lighting.mayShow(column * TILE, row * TILE)) draw(column, row)
      }
    }
  }
}
