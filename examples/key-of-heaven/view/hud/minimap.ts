import type { Point } from "@wickwork/kaboom"
import { element } from "../../../shared/ui/element.ts"
import type { Cell } from "../../rules/map.ts"
import type { Mission } from "../../rules/mission.ts"
import { COLORS } from "../palette.ts"

/** In the canvas's pixels, which are half the size of the game's. */
const SIZE = { width: 400, height: 280, tile: 8, margin: 14 }
const WALL = "#a898a0"
const PAINTS: Readonly<Record<Cell, string>> = {
  void: "#0000",
  wall: WALL,
  secret: WALL,
  tall: "#6c5c70",
  low: "#584860",
  floor: "#382c44",
  gate: "#382c44",
  lava: "#c84810",
  flame: "#ff9030",
  pit: "#000",
}
/** Each kind of mark has a shape of its own, as well as a colour. */
const MARKS = {
  hero: ["M13 0L-8 9L-4 0L-8 -9Z", COLORS.white],
  enemy: ["M-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0", COLORS.danger],
  boss: ["M-10 -11L-4 -5H4L10 -11V3L0 11L-10 3Z", COLORS.danger],
  seal: ["M0 13L-8 -10L12 4H-12L8 -10Z", "#ff5c9c"],
  gate: ["M-9 9V-3a9 9 0 0 1 18 0V9H4V-2H-4V9Z", COLORS.gold],
  exit: ["M0 -12L10 0L0 12L-10 0Z", COLORS.holy],
  checkpoint: ["M-2 -9h4v5h5v4h-5v9h-4v-9h-5v-4h5Z", COLORS.holy],
  stairs: ["M-8 8V3h5V-2h5V-8h6V8Z", COLORS.paper],
} as const

/** The ground that he has explored, the enemies in view, and a dotted line to his next goal. */
export class Minimap {
  readonly element = element("canvas", { width: SIZE.width, height: SIZE.height, className: "minimap" })
  readonly #pen = this.element.getContext("2d") as CanvasRenderingContext2D
  readonly #mission: Mission
  /** One pixel for each tile. */
  readonly #tiles: HTMLCanvasElement
  #revision = -1

  constructor(mission: Mission) {
    this.#mission = mission
    this.#tiles = element("canvas", { width: mission.map.columns, height: mission.map.rows })
  }

  draw(route: readonly Point[]): void {
    const pen = this.#pen
    const { map, hero, seals, explored, goal, enemiesInView } = this.#mission
    if (explored.revision !== this.#revision) this.#paintTiles()
    pen.clearRect(0, 0, SIZE.width, SIZE.height)
    pen.imageSmoothingEnabled = false
    const corner = this.#place({ x: 0, y: 0 })
    pen.drawImage(this.#tiles, corner.x, corner.y, map.columns * SIZE.tile, map.rows * SIZE.tile)
    pen.fillStyle = COLORS.gold
    for (const { x, y } of route.map((tile) => this.#place(tile))) pen.fillRect(x - 2, y - 2, 4, 4)

    for (const at of map.checkpoints)
      if (explored.has(at.column, at.row)) this.#mark("checkpoint", this.#place(at))
    for (const at of map.stairs) if (explored.has(at.column, at.row)) this.#mark("stairs", this.#place(at))
    for (const seal of seals.all) if (seal.state !== "broken") this.#mark("seal", this.#pinned(seal))
    const gate = map.gates[Math.floor(map.gates.length / 2)]
    if (gate && (goal === "gate" || explored.has(gate.column, gate.row)))
      this.#mark("gate", goal === "gate" ? this.#pinned(gate) : this.#place(gate))
    if (goal === "exit") this.#mark("exit", this.#pinned(map.exit))
    for (const enemy of enemiesInView) this.#mark(enemy.row.boss ? "boss" : "enemy", this.#place(enemy))
    this.#mark("hero", this.#place(hero), hero.facing)
  }

  #place({ x, y }: Point): Point {
    const { hero } = this.#mission
    return { x: SIZE.width / 2 + (x - hero.x) * SIZE.tile, y: SIZE.height / 2 + (y - hero.y) * SIZE.tile }
  }

  /** A goal that is off the minimap waits at its edge. */
  #pinned(at: Point): Point {
    const { x, y } = this.#place(at)
    const within = (value: number, size: number): number =>
      Math.max(SIZE.margin, Math.min(size - SIZE.margin, value))
    return { x: within(x, SIZE.width), y: within(y, SIZE.height) }
  }

  #mark(name: keyof typeof MARKS, { x, y }: Point, angle = 0): void {
    const pen = this.#pen
    const [outline, color] = MARKS[name]
    const path = new Path2D(outline)
    Object.assign(pen, { fillStyle: color, strokeStyle: COLORS.ink, lineWidth: 4, lineJoin: "round" })
    pen.translate(x, y)
    pen.rotate(angle)
    pen.stroke(path)
    pen.fill(path)
    pen.resetTransform()
  }

  #paintTiles(): void {
    const { map, explored } = this.#mission
    const pen = this.#tiles.getContext("2d") as CanvasRenderingContext2D
    this.#revision = explored.revision
    map.cells.forEach((line, row) => {
      line.forEach((cell, column) => {
        if (!explored.has(column, row)) return
        pen.fillStyle = PAINTS[cell]
        pen.fillRect(column, row, 1, 1)
      })
    })
  }
}
