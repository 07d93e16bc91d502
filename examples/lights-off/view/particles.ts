import { Random } from "@wickwork/core"
import type { Point } from "@wickwork/space"
import type { Engine } from "../../shared/game.ts"
import { Sketch } from "../../shared/view/sketch.ts"
import type { EscapeEvent } from "../rules/events.ts"
import type { Bounds } from "./camera.ts"
import { scatter } from "./scatter.ts"
import type { Sheet } from "./sheet.ts"

interface Burst {
  /** Stars shine by themselves. Puffs and splinters show only where light falls. */
  readonly shape: "star" | "puff" | "splinter"
  readonly count: number
  readonly color: string
  readonly size: number
  /** How far apart they start, how fast they fly apart, and how fast they start upwards. */
  readonly spread: number
  readonly speed: number
  readonly lift: number
  readonly gravity: number
  readonly seconds: number
}

const DUST: Burst = {
  shape: "puff",
  count: 7,
  color: "#e8e0d0",
  size: 7,
  spread: 8,
  speed: 55,
  lift: 22,
  gravity: 0,
  seconds: 0.45,
}
const STARS: Burst = {
  shape: "star",
  count: 8,
  color: "#ffe070",
  size: 8,
  spread: 6,
  speed: 120,
  lift: 50,
  gravity: 220,
  seconds: 0.55,
}
const SPLINTERS: Burst = { ...DUST, shape: "splinter", count: 10, spread: 20, gravity: 900, seconds: 0.9 }
const CHARGE: Burst = { ...STARS, count: 16, color: "#b4ff70", gravity: -120, seconds: 0.8 }
const TREASURE: Burst = { ...STARS, count: 22, spread: 18, speed: 180, seconds: 0.9 }

const BURSTS: Partial<Record<EscapeEvent["type"], readonly Burst[]>> = {
  step: [{ ...DUST, count: 2, size: 4, speed: 20 }],
  jump: [{ ...DUST, count: 4 }],
  land: [DUST],
  coin: [STARS],
  battery: [CHARGE],
  spare: [{ ...CHARGE, lift: 90 }],
  key: [TREASURE],
  door: [{ ...DUST, count: 12, spread: 30, seconds: 0.8 }],
  goldenDoor: [TREASURE],
  dark: [{ ...STARS, color: "#9cb8ff", size: 5, lift: 170, gravity: 500 }],
  out: [{ ...TREASURE, color: "#b0ffd8", lift: 200 }],
  creak: [{ ...SPLINTERS, count: 2 }],
  crumble: [SPLINTERS, { ...DUST, size: 12, spread: 20, seconds: 0.7 }],
  restored: [{ ...DUST, spread: 22 }],
}

/** The world has one mote of dust in each square of this size. */
const MOTE_SPACING = 62

interface Particle {
  readonly burst: Burst
  readonly born: number
  readonly from: Point
  readonly velocity: Point
}

/** Dust, splinters and sparkles. Each is worked out from its age, so they need no updating. */
export class Particles {
  readonly #k: Engine
  readonly #sheet: Sheet
  readonly #random = new Random()
  #live: Particle[] = []

  constructor(k: Engine, sheet: Sheet) {
    this.#k = k
    this.#sheet = sheet
  }

  react(event: EscapeEvent): void {
    if (!("at" in event)) return
    const born = this.#k.sceneClock().now
    const upTo = (most: number) => this.#random.range(-most, most)
    this.#live = this.#live.filter((particle) => born - particle.born < particle.burst.seconds)
    for (const burst of BURSTS[event.type] ?? []) {
      for (let made = 0; made < burst.count; made++) {
        const from = { x: event.at.x + upTo(burst.spread), y: event.at.y + upTo(burst.spread) }
        const velocity = { x: upTo(burst.speed), y: upTo(burst.speed / 2) - burst.lift }
        this.#live.push({ burst, born, from, velocity })
      }
    }
  }

  /** Draws either those that shine by themselves, or the rest. */
  draw({ shining }: { shining: boolean }): void {
    const k = this.#k
    const { now } = k.sceneClock()
    for (const { burst, born, from, velocity } of this.#live) {
      const { shape, size, color, gravity, seconds } = burst
      const age = now - born
      const left = 1 - age / seconds
      if (left <= 0 || (shape === "star") !== shining) continue
      const pos = k.vec2(from.x + velocity.x * age, from.y + velocity.y * age + (gravity * age * age) / 2)
      if (shape === "star") drawStar(k, pos, size * Math.sqrt(left), color)
      else if (shape === "puff") {
        k.drawCircle({ pos, radius: size * (1.4 - left), color: k.rgb(color), opacity: 0.5 * left })
      } else {
        const look = { angle: velocity.x * age * 14, opacity: Math.min(1, 3 * left), scale: 1.5 }
        this.#sheet.draw(`debris-${Math.floor(Math.abs(from.x)) % 3}`, pos.x, pos.y, {
          ...look,
          anchor: "center",
        })
      }
    }
  }

  /** Dust hangs everywhere. It goes under the darkness, so it is seen only in a beam. */
  drawMotes({ left, right, top, bottom }: Bounds): void {
    const sketch = Sketch.of(this.#k)
    const { now } = this.#k.sceneClock()
    for (let row = Math.floor(top / MOTE_SPACING); row * MOTE_SPACING < bottom; row++) {
      for (let column = Math.floor(left / MOTE_SPACING); column * MOTE_SPACING < right; column++) {
        const [own, other] = [scatter(column, row), scatter(row, -column)]
        const x = (column + own + 0.4 * Math.sin(now * 0.3 + other * 40)) * MOTE_SPACING
        const y = (row + other + 0.4 * Math.sin(now * 0.22 + own * 40)) * MOTE_SPACING
        const reach = (1.3 + 1.3 * own) * Math.SQRT1_2
        sketch.paint("#ffffff", 0.5 + 0.35 * Math.sin(now * 1.3 + own * 90))
        sketch.polygon(4)
        sketch.corner(x, y)
        sketch.corner(x + reach, y + reach)
        sketch.corner(x, y + 2 * reach)
        sketch.corner(x - reach, y + reach)
      }
    }
  }
}

/** A glint with four points. */
export function drawStar(k: Engine, { x, y }: Point, size: number, color: string): void {
  const waist = size / 5
  const diamond = (across: number, down: number) => [
    k.vec2(0, -down),
    k.vec2(across, 0),
    k.vec2(0, down),
    k.vec2(-across, 0),
  ]
  for (const pts of [diamond(size, waist), diamond(waist, size)]) {
    k.drawPolygon({ pos: k.vec2(x, y), pts, color: k.rgb(color) })
  }
}
