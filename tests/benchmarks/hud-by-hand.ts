import type { Color, Vec2 } from "kaboom"
import type { Context } from "../support/engines.ts"

const OUTLINE = [-1, 0, 1].flatMap((down) => [-1.3, 0, 1.3].map((right) => [right, down] as const))
const BOLD = [[-0.25, 0] as const, [0.25, 0] as const]
const HEX = {
  green: "#5fd38d",
  red: "#f2555a",
  blue: "#5aa9f5",
  amber: "#f5c451",
  track: "#363d50",
  frame: "#0c0e14",
  text: "#f6f4ee",
  white: "#ffffff",
}

type Ink = keyof typeof HEX
type Anchor = "left" | "center" | "right"
type Box = [x: number, y: number, width: number, height: number]

/**
 * Each widget's usual picture in Kaboom's draw calls. Sizes are fixed, colours are parsed once, and text is
 * laid out once for each colour, however many copies outline it. Nothing is measured or made safe.
 */
export class ByHand {
  readonly #k: Context
  readonly #colors: Record<string, Color>

  constructor(k: Context) {
    this.#k = k
    this.#colors = Object.fromEntries(Object.entries(HEX).map(([name, hex]) => [name, k.rgb(hex)]))
  }

  bar(fraction: number, width: number, height: number): void {
    const edge = Math.min(3, height / 6)
    const [room, tall] = [width - 2 * edge, height - 2 * edge]
    this.#box([0, 0, width, height], "frame", 5)
    this.#box([edge, edge, room, tall], "track", 5 - edge)
    this.#glossy([edge, edge, room * fraction, tall], fraction > 0.25 ? "green" : "red", 5 - edge)
  }

  /** What most games put over an enemy's head. */
  twoBoxes(fraction: number, width: number, height: number): void {
    this.#box([0, 0, width, height], "track")
    this.#box([1, 1, (width - 2) * fraction, height - 2], "green")
  }

  meterBar(fraction: number): void {
    this.bar(fraction, 220, 26)
    this.#outlined("Mana", 9, 13, "left", 16)
    this.#outlined(percentOf(fraction), 211, 13, "right", 16)
  }

  /** The least that passes for a labelled bar: square corners, no sheen and no outline. */
  bareBar(fraction: number): void {
    this.#box([0, 0, 220, 26], "track")
    this.#box([3, 3, 214 * fraction, 20], "green")
    this.#text("Mana", 9, 13, "left", 16, "text", [[0, 0]])
    this.#text(percentOf(fraction), 211, 13, "right", 16, "text", [[0, 0]])
  }

  batteryIcon(fraction: number): void {
    this.#box([66, 8, 10, 16], "frame", 2.5)
    this.#box([0, 0, 70, 32], "frame", 7)
    this.#box([66, 10, 8, 12], "text", 1.7)
    this.#box([2, 2, 66, 28], "text", 5)
    this.#box([4, 4, 62, 24], "frame", 3)
    for (let cell = 0; cell < 5; cell++) {
      this.#box([6 + cell * 12, 6, 10, 20], "track")
      this.#glossy([6 + cell * 12, 6, 10 * Math.min(1, fraction * 5 - cell), 20], "green", 0)
    }
    this.#outlined(percentOf(fraction), 84, 16, "left", 18)
  }

  powerUsage(usage: number): void {
    this.#outlined("Usage", 1, 17, "left", 16)
    for (let bar = 0; bar < 4; bar++) {
      const [x, tall] = [67 + bar * 16, 15 + bar * 4]
      this.#box([x, 28 - tall, 14, tall], "frame", 3)
      const inside: Box = [x + 2, 30 - tall, 10, tall - 4]
      if (bar < usage) this.#glossy(inside, bar < 2 ? "green" : "amber", 1)
      else this.#box(inside, "track", 1)
    }
  }

  nightClock(time: string, progress: number): void {
    this.#box([0, 0, 170, 60], "frame", 8, 0.92)
    this.#outlined(time, 85, 25, "center", 28)
    this.#box([14, 46, 142, 4], "track", 2)
    this.#box([14, 46, 142 * progress, 4], "amber", 2)
    this.#k.drawCircle({ pos: this.#k.vec2(14 + 142 * progress, 48), radius: 4.8, color: this.#colors.amber })
  }

  cooldownIcon(remaining: number, progress: number): void {
    this.#tile(0, 60, "B", progress, 1)
    this.#outlined(String(Math.ceil(remaining)), 30, 30, "center", 22)
    this.#box([0, 0, 18, 18], "frame", 6)
    this.#text("Q", 9, 9, "center", 16, "text", BOLD)
  }

  effect(place: number, letters: string, remaining: number, progress: number): void {
    this.#tile(place * 44, 40, letters, 0, progress)
    this.#outlined(String(Math.ceil(remaining)), place * 44 + 20, 48, "center", 14)
  }

  statTooltip(lines: [name: string, amount: string][]): void {
    const height = 22 * (1.1 + lines.length)
    this.#box([0, 0, 260, height], "track", 8)
    this.#box([1, 1, 258, height - 2], "frame", 7)
    this.#box([11, 35, 238, 1], "track")
    for (const [index, [name, amount]] of lines.entries()) {
      this.#text(name, 11, 19 + index * 24, "left", 15, "text", BOLD)
      this.#text(amount, 249, 19 + index * 24, "right", 15, "green", BOLD)
    }
  }

  /** A rimmed square with a letter, shaded between two shares of a turn. */
  #tile(x: number, size: number, letters: string, from: number, to: number): void {
    const k = this.#k
    for (const [depth, ink] of (["frame", "blue", "frame"] as const).entries())
      this.#box([x + 2 * depth, 2 * depth, size - 4 * depth, size - 4 * depth], ink, 9 - 2 * depth)
    this.#box([x + 4, 4, size - 8, size - 8], "blue", 5, 0.35)
    this.#text(letters, x + size / 2, size / 2, "center", size / 2, "text", BOLD)
    const pts: Vec2[] = [k.vec2(0, 0)]
    for (let turn = from; turn < to + 1 / 48; turn += 1 / 48) {
      const [right, down] = [Math.sin(turn * 2 * Math.PI), -Math.cos(turn * 2 * Math.PI)]
      const reach = (size / 2 - 4) / Math.max(Math.abs(right), Math.abs(down))
      pts.push(k.vec2(right * reach, down * reach))
    }
    k.drawPolygon({ pos: k.vec2(x + size / 2, size / 2), pts, color: this.#colors.frame, opacity: 0.6 })
  }

  #box([x, y, width, height]: Box, ink: Ink, radius = 0, opacity = 1): void {
    this.#k.drawRect({ pos: this.#k.vec2(x, y), width, height, radius, opacity, color: this.#colors[ink] })
  }

  #glossy([x, y, width, height]: Box, ink: Ink, radius: number): void {
    this.#box([x, y, width, height], ink, radius)
    this.#box([x + 1, y + 1, width - 2, height * 0.38], "white", Math.max(0, radius - 1), 0.2)
  }

  #outlined(text: string, x: number, y: number, anchor: Anchor, size: number): void {
    this.#text(text, x, y, anchor, size, "frame", OUTLINE)
    this.#text(text, x, y, anchor, size, "text", BOLD)
  }

  #text(
    text: string,
    x: number,
    y: number,
    anchor: Anchor,
    size: number,
    ink: Ink,
    copies: (readonly [number, number])[],
  ): void {
    const layout = this.#k.formatText({ text, size, anchor, color: this.#colors[ink] })
    for (const [right, down] of copies) {
      layout.opt.pos = this.#k.vec2(x + right, y + down)
      this.#k.drawFormattedText(layout)
    }
  }
}

function percentOf(fraction: number): string {
  return `${Math.ceil(fraction * 100)}%`
}
