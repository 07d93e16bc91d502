import { HEIGHT, WIDTH } from "../../../shared/game.ts"
import { colorOf } from "../../../shared/view/colors.ts"
import type { Theme } from "../../content/rooms.ts"
import { effect } from "../assets.ts"
import type { Fx } from "../effects/fx.ts"

interface Sky {
  top: string
  horizon: string
  /** From the furthest to the nearest. */
  ridges: readonly string[]
  mist: string
  /** How sharp the ridges are. */
  crags: number
}

const SKIES: Readonly<Record<Theme, Sky>> = {
  shrine: {
    top: "#2f6cb0",
    horizon: "#ffe2b8",
    ridges: ["#8aa0c0", "#557a9c", "#2c4a68"],
    mist: "#ffe0c8",
    crags: 1,
  },
  crypt: {
    top: "#0e0c1e",
    horizon: "#1c5058",
    ridges: ["#1a3844", "#14263a", "#0e1426"],
    mist: "#58e8c0",
    crags: 2.6,
  },
}
/** It reaches this far past the screen, so that a shake shows no edge. */
const BLEED = 40
const STEP = 16
const BANKS_OF_MIST = 4

/** The sky, and ridges with mist drifting between them. */
export function drawBackdrop({ k, sheets, shapes, clock }: Fx, theme: Theme): void {
  const { top, horizon, ridges, mist, crags } = SKIES[theme]
  const gradient = [colorOf(k, top), colorOf(k, horizon)] as const
  k.drawRect({
    pos: k.vec2(-BLEED),
    width: WIDTH + 2 * BLEED,
    height: HEIGHT * 0.62,
    gradient: [...gradient],
  })

  ridges.forEach((color, layer) => {
    const level = 330 + layer * 115
    const pts = []
    const indices: number[] = []
    for (let x = -BLEED; x <= WIDTH + BLEED; x += STEP) {
      const wave = (length: number): number => Math.sin((x * crags) / length + layer * 2.4)
      if (pts.length > 0) indices.push(...[-2, -1, 0, -1, 1, 0].map((offset) => pts.length + offset))
      pts.push(k.vec2(x, level + 34 * wave(150) + 14 * wave(61) + 5 * wave(23)), k.vec2(x, HEIGHT + BLEED))
    }
    k.drawPolygon({ pts, indices, color: colorOf(k, color) })
    shapes.stroke(
      pts.filter(({ y }) => y < HEIGHT),
      color,
      0.7,
    )
    for (let bank = 0; bank < BANKS_OF_MIST; bank++) {
      const span = WIDTH + 600
      const x = (((bank + layer / 3) * span) / BANKS_OF_MIST + clock.now * (5 + layer * 4)) % span
      const style = { scale: 5, squash: 0.2, color: mist, opacity: 0.3 - layer * 0.09 }
      sheets.draw(effect("glow"), { x: x - 300, y: level + 70 }, style)
    }
  })
}
