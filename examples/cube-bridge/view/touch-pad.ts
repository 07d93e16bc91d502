import type { HeldPointer, Point } from "@wickwork/kaboom"
import type { Engine } from "../../shared/game.ts"

const STICK = { x: 150, y: 490, radius: 105 }
const JUMP = { x: 1170, y: 520, radius: 72 }
const AHEAD = { x: 1170, y: 370, radius: 58 }

const isOn = (pad: typeof STICK, { x, y }: Point): boolean => Math.hypot(x - pad.x, y - pad.y) <= pad.radius

/** A stick and two buttons on the screen, for a device with no keys. */
export class TouchPad {
  readonly #shown = matchMedia("(pointer: coarse)").matches
  #lean: Point = { x: 0, y: 0 }

  /** What the pad was asked, and the taps that fell elsewhere. */
  read(holds: readonly HeldPointer[], taps: readonly Point[]) {
    if (!this.#shown) return { lean: this.#lean, jump: false, ahead: false, taps }
    const thumb = holds.find(({ from }) => isOn(STICK, from)) ?? STICK
    const reach = Math.max(STICK.radius / 2, Math.hypot(thumb.x - STICK.x, thumb.y - STICK.y))
    this.#lean = { x: (thumb.x - STICK.x) / reach, y: (thumb.y - STICK.y) / reach }
    return {
      lean: this.#lean,
      jump: taps.some((tap) => isOn(JUMP, tap)),
      ahead: taps.some((tap) => isOn(AHEAD, tap)),
      taps: taps.filter((tap) => ![STICK, JUMP, AHEAD].some((pad) => isOn(pad, tap))),
    }
  }

  draw(k: Engine): void {
    if (!this.#shown) return
    const thumb = { x: STICK.x + this.#lean.x * 55, y: STICK.y + this.#lean.y * 55, radius: 48 }
    for (const [{ x, y, radius }, text] of [
      [STICK, ""],
      [thumb, ""],
      [JUMP, "Jump"],
      [AHEAD, "Build"],
    ] as const) {
      k.drawCircle({ pos: k.vec2(x, y), radius, color: k.rgb("#221e3e"), opacity: 0.4, fixed: true })
      if (text)
        k.drawText({ text, font: "sans-serif", size: 30, pos: k.vec2(x, y), anchor: "center", fixed: true })
    }
  }
}
