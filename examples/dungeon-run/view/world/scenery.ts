import { type Clock, Random } from "@wickwork/core"
import type { Point } from "@wickwork/kaboom"
import { Fade } from "../../../shared/fade.ts"
import type { Sheets } from "../../../shared/view/sheets.ts"
import { FLOOR } from "../../content/rooms.ts"
import type { Obstacle, Room } from "../../rules/room.ts"
import { effect } from "../assets.ts"
import { toScreen } from "../iso.ts"
import { COLORS } from "../palette.ts"
import type { Figure } from "./figures.ts"

interface Piece {
  frame: string
  at: Point
}

const FIRST = 1.5
const LAST = FLOOR + 0.5
const TILES = Array.from({ length: FLOOR }, (_, index) => FIRST + index)
const WALLS = ["wall", "wall-torch", "wall", "wall-banner", "wall-window"]
const TORCH = { aside: 12, height: 56 }
const BRAZIER_HEIGHT = 33
const DECALS = 16
/** The opacity of an obstacle with someone behind it. */
const SEE_THROUGH = 0.4

/** One room's floor, walls and obstacles. */
export class Scenery {
  /** Where each flame on a wall is drawn. */
  readonly torches: Point[] = []
  readonly #sheets: Sheets
  readonly #room: Room
  readonly #clock: Clock
  readonly #back: Piece[] = []
  readonly #front: Piece[] = []
  readonly #fades: Map<Obstacle, Fade>

  constructor(sheets: Sheets, room: Room, clock: Clock) {
    this.#sheets = sheets
    this.#room = room
    this.#clock = clock.child()
    this.#fades = new Map(room.obstacles.map((obstacle) => [obstacle, new Fade(this.#clock, 0.2)]))
    this.#layFloor(new Random(`${room.number} ${room.map.join("")}`))
    this.#raiseWalls()
  }

  dispose(): void {
    this.#clock.dispose()
  }

  /** All that is behind the actors. */
  drawBack(gateOpen: boolean): void {
    const { gate } = this.#room
    for (const piece of this.#back) this.#draw(piece)
    const tile = { x: Math.max(FIRST, gate.x), y: Math.max(FIRST, gate.y) }
    this.#draw({ frame: `gate-${gateOpen ? "open" : "shut"}-${gate.wall}`, at: toScreen(tile) })
    for (const torch of this.torches) this.#drawFlame(torch, 0.8)
  }

  drawFront(): void {
    for (const piece of this.#front) this.#draw(piece)
  }

  /** It fades while it hides any of the figures. */
  drawObstacle(obstacle: Obstacle, figures: readonly Figure[]): void {
    const at = toScreen(obstacle)
    const { width, anchorY } = this.#sheets.frameOf({ sheet: this.#room.theme, frame: obstacle.kind })
    const fade = this.#fades.get(obstacle) as Fade
    fade.set(
      figures.some(({ feet, height }) => {
        const behind = at.y - feet.y
        return Math.abs(feet.x - at.x) < width / 2 && behind > 0 && behind < anchorY - height / 4
      }),
    )
    this.#draw({ frame: obstacle.kind, at }, 1 - (1 - SEE_THROUGH) * fade.value)
    if (obstacle.kind === "brazier") this.#drawFlame(toScreen(obstacle, BRAZIER_HEIGHT), 1.25)
  }

  #draw({ frame, at }: Piece, opacity = 1): void {
    this.#sheets.draw({ sheet: this.#room.theme, frame }, at, { opacity })
  }

  #drawFlame(at: Point, scale: number): void {
    const sheets = this.#sheets
    sheets.draw(
      effect("glow"),
      { x: at.x, y: at.y - 10 },
      { scale: scale * 0.7, color: COLORS.fire, opacity: 0.5 },
    )
    sheets.draw(sheets.animate("effects", "flame", this.#clock.now + at.x), at, { scale })
  }

  #layFloor(random: Random): void {
    const middle = (FIRST + LAST) / 2
    for (const y of TILES) {
      for (const x of TILES) {
        const isCrest = Math.abs(x - middle) === Math.abs(y - middle) && Math.abs(x - middle) % 3 === 0
        const kind = isCrest ? 5 : random.chance(0.7) ? random.int(0, 1) : random.int(2, 4)
        this.#back.push({ frame: `floor-${kind}`, at: toScreen({ x, y }) })
      }
    }
    for (let count = 0; count < DECALS; count++) {
      const at = toScreen({ x: random.pick(TILES), y: random.pick(TILES) })
      this.#back.push({ frame: `decal-${random.int(0, 4)}`, at })
    }
  }

  #raiseWalls(): void {
    const { gate } = this.#room
    const piece = (frame: string, x: number, y: number): Piece => ({ frame, at: toScreen({ x, y }) })
    this.#back.push(piece("corner-top", FIRST, FIRST))
    for (const side of ["left", "right"] as const) {
      const isLeft = side === "left"
      TILES.forEach((along, index) => {
        const isUnderGate = gate.wall === side && Math.abs(along - (isLeft ? gate.y : gate.x)) <= 1
        const kind = isUnderGate ? "wall" : WALLS[index % WALLS.length]
        const wall = piece(`${kind}-${side}`, isLeft ? FIRST : along, isLeft ? along : FIRST)
        this.#back.push(wall)
        if (kind === "wall-torch") {
          this.torches.push({
            x: wall.at.x + (isLeft ? -TORCH.aside : TORCH.aside),
            y: wall.at.y - TORCH.height,
          })
        }
        this.#front.push(piece(`kerb-${side}`, isLeft ? along : LAST, isLeft ? LAST : along))
      })
    }
    this.#back.push(piece("corner-left", FIRST, LAST), piece("corner-right", LAST, FIRST))
    this.#front.push(piece("corner-bottom", LAST, LAST))
  }
}
