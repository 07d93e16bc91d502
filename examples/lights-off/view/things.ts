import type { Point } from "@wickwork/space"
import { Fade } from "../../shared/fade.ts"
import type { Engine } from "../../shared/game.ts"
import { CRUMBLE, TILE } from "../content/tuning.ts"
import type { Escape } from "../rules/escape.ts"
import type { EscapeEvent } from "../rules/events.ts"
import type { CrumblingFloor, Door, Pickup } from "../rules/fixtures.ts"
import { type Bounds, isInside } from "./camera.ts"
import { drawStar } from "./particles.ts"
import type { Sheet } from "./sheet.ts"

/** What the players can open, break, pick up or leave by. */
export class Things {
  readonly #k: Engine
  readonly #escape: Escape
  readonly #sheet: Sheet
  readonly #doors: readonly { door: Door; swing: Fade; rattle: Fade }[]

  constructor(k: Engine, attempt: Escape, sheet: Sheet) {
    this.#k = k
    this.#escape = attempt
    this.#sheet = sheet
    const clock = k.sceneClock()
    this.#doors = attempt.doors.map((door) => ({
      door,
      swing: new Fade(clock, 0.22, door.isOpen),
      rattle: new Fade(clock, 0.35),
    }))
  }

  react(event: EscapeEvent): void {
    if (event.type !== "locked") return
    this.#doors.find(({ door }) => door.box.x === event.at.x && door.box.y === event.at.y)?.rattle.pulse()
  }

  draw(view: Bounds): void {
    const { exit, floors, pickups } = this.#escape
    const { now } = this.#k.sceneClock()
    const shows = (point: Point) => isInside(point, view, 2 * TILE)
    if (shows(exit)) this.#sheet.draw("exit", exit.x, exit.y + exit.height / 2, { anchor: "bot" })
    for (const { door, swing, rattle } of this.#doors) {
      swing.set(door.isOpen)
      if (shows(door.box)) this.#drawDoor(door, swing.value, Math.sin(now * 70) * 3 * rattle.value)
    }
    for (const floor of floors) {
      const corner = { x: floor.tile.column * TILE, y: floor.tile.row * TILE }
      if (shows(corner)) this.#drawFloor(floor, corner, now)
    }
    for (const pickup of pickups) if (shows(pickup.box)) this.#drawPickup(pickup, now)
  }

  /** Pickups glint in a beam. This goes over the darkness, so that a far one catches the eye. */
  drawGlints(view: Bounds): void {
    const { now } = this.#k.sceneClock()
    for (const { id, box } of this.#escape.pickups) {
      const phase = (now * 0.7 + id * 0.37) % 1
      if (phase > 0.3 || !isInside(box, view, 0) || !this.#escape.isLit(box)) continue
      const size = 11 * Math.sin((phase / 0.3) * Math.PI)
      drawStar(this.#k, { x: box.x + 7, y: box.y - 8 }, size, "#fffbe0")
    }
  }

  #drawDoor({ golden, box }: Door, swing: number, rattle: number): void {
    const name = golden ? "golden-door" : "door"
    const [left, top] = [box.x - box.width / 2, box.y - box.height / 2]
    if (swing > 0) this.#sheet.draw(`${name}-open`, left, top)
    if (swing < 1) this.#sheet.draw(`${name}-shut`, left + rattle, top, { width: TILE * (1 - 0.7 * swing) })
  }

  #drawFloor({ stage, solid, tile }: CrumblingFloor, { x, y }: Point, now: number): void {
    if (!solid) {
      this.#sheet.draw("crumble-3", x, y, { opacity: 0.16 })
      return
    }
    const stages: readonly unknown[] = CRUMBLE.stages
    const damage = stages.indexOf(stage) + 1
    this.#sheet.draw(`crumble-${damage}`, x + Math.sin(now * 60 + tile.column) * damage * 0.7, y)
  }

  #drawPickup({ id, kind, box }: Pickup, now: number): void {
    const y = box.y + Math.sin(now * 3 + box.x / 70) * 3
    if (kind === "coin")
      this.#sheet.draw(`coin-${Math.floor(now * 9 + id) % 6}`, box.x, y, { anchor: "center" })
    else this.#sheet.draw(kind, box.x, y, { anchor: "center", angle: Math.sin(now * 2) * 10, scale: 1.15 })
  }
}
