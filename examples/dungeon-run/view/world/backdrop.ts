import type { Point } from "@wickwork/kaboom"
import { HEIGHT, WIDTH } from "../../../shared/game.ts"
import type { Theme } from "../../content/rooms.ts"
import { effect } from "../assets.ts"
import type { Fx } from "../effects/fx.ts"

interface Sky {
  top: string
  horizon: string
  /** From the furthest to the nearest. */
  ridges: readonly string[]
  mist: string
  /** The top of each ridge. */
  crests: readonly Point[][]
}

/** It reaches this far past the screen, so that a shake shows no edge. */
const BLEED = 40
const STEP = 16
/** The height on screen of each ridge. */
const LEVELS = [330, 445, 560]
const BANKS_OF_MIST = 4

/** `crags` is how sharp the ridges are. */
function crestsOf(crags: number): Point[][] {
  return LEVELS.map((level, layer) =>
    Array.from({ length: (WIDTH + 2 * BLEED) / STEP + 1 }, (_, step) => {
      const x = step * STEP - BLEED
      const wave = (length: number): number => Math.sin((x * crags) / length + layer * 2.4)
      return { x, y: level + 34 * wave(150) + 14 * wave(61) + 5 * wave(23) }
    }),
  )
}

const SKIES: Readonly<Record<Theme, Sky>> = {
  shrine: {
    top: "#2f6cb0",
    horizon: "#ffe2b8",
    ridges: ["#8aa0c0", "#557a9c", "#2c4a68"],
    mist: "#ffe0c8",
    crests: crestsOf(1),
  },
  crypt: {
    top: "#0e0c1e",
    horizon: "#1c5058",
    ridges: ["#1a3844", "#14263a", "#0e1426"],
    mist: "#58e8c0",
    crests: crestsOf(2.6),
  },
}

/** The sky, and ridges with mist drifting between them. */
export function drawBackdrop({ sketch, sheets, shapes, clock }: Fx, theme: Theme): void {
  const { top, horizon, ridges, mist, crests } = SKIES[theme]
  const acrossAt = (y: number, color: string): void => {
    sketch.paint(color)
    sketch.corner(-BLEED, y)
    sketch.corner(WIDTH + BLEED, y)
  }
  sketch.band(2)
  acrossAt(-BLEED, top)
  acrossAt(HEIGHT * 0.62 - BLEED, horizon)

  ridges.forEach((color, layer) => {
    const level = LEVELS[layer] as number
    const crest = crests[layer] as Point[]
    sketch.paint(color)
    sketch.band(crest.length)
    for (const { x, y } of crest) {
      sketch.corner(x, y)
      sketch.corner(x, HEIGHT + BLEED)
    }
    shapes.stroke(crest, color, 0.7)
    for (let bank = 0; bank < BANKS_OF_MIST; bank++) {
      const span = WIDTH + 600
      const x = (((bank + layer / 3) * span) / BANKS_OF_MIST + clock.now * (5 + layer * 4)) % span
      const style = { scale: 5, squash: 0.2, color: mist, opacity: 0.3 - layer * 0.09 }
      sheets.draw(effect("glow"), { x: x - 300, y: level + 70 }, style)
    }
  })
}
