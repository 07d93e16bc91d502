import type { SKRSContext2D } from "@napi-rs/canvas"
import {
  type Cutout,
  drawCutout,
  hash,
  hoop,
  lathe,
  oval,
  place,
} from "../../../shared/bake/picture/index.ts"
import { type Animation, strand } from "../../../shared/bake/rig/index.ts"
import {
  animated,
  blaze,
  crescent,
  drawing,
  fillDown,
  glowing,
  halo,
  polar,
  type Sheet,
  type Sprites,
  trace,
} from "../../../shared/bake/sheet/index.ts"
import { pentagram } from "./faces.ts"
import { fireball } from "./fire.ts"
import { crucifix, witchfire } from "./gear.ts"
import { BONE, GOLD, IN_PLAY, PITCH } from "./palette.ts"
import { around, neon, shore } from "./strokes.ts"
import { zoneSprites } from "./zones.ts"

const ANIMATIONS = {
  slash: { frames: 4, fps: 22, loop: false },
  scythe: { frames: 4, fps: 16, loop: false },
  muzzle: { frames: 2, fps: 24, loop: false },
  explosion: { frames: 6, fps: 15, loop: false },
  "ground-flames": { frames: 5, fps: 10, loop: true },
  mine: { frames: 2, fps: 3, loop: true },
} as const satisfies Record<string, Animation>

/** A swing through `spread` turns, which thins away as `t` nears 1. Colours run from the rim to the core. */
function arc(radius: number, spread: number, t: number, colours: readonly string[]): Cutout {
  return drawing(radius * 2 + 4, radius * 2 + 4, (pen) => {
    const [from, to] = [spread * (t * t * 0.55 - 0.5), spread * (0.2 + Math.sqrt(t) * 0.3)]
    for (const [layer, colour] of colours.entries())
      trace(pen, colour, crescent(radius, radius * (0.46 - layer * 0.15) * (1 - t * t * 0.8), from, to))
  })
}

function flames(pen: SKRSContext2D, t: number): void {
  for (const [x, y, size] of [
    [-4, -4, 1],
    [9, -1, 0.7],
    [-11, 2, 0.6],
    [1, 4, 0.55],
  ] as const) {
    pen.save()
    pen.translate(x, y)
    blaze(pen, 9 * size, 34 * size, t + x * 0.13)
    pen.restore()
  }
}

/** A brass oil lamp. */
function mine(lit: boolean): Cutout {
  const lamp = [
    lathe(
      GOLD,
      [
        [0, 0],
        [8, 1],
        [10, 4],
        [6, 7],
        [2.5, 8.5],
        [0, 9],
      ],
      true,
    ),
    strand(GOLD, [2.4, 1.4], [7, 4, 0], [13, 6, 0], [15, 9, 0]),
    hoop(GOLD, [-11, 6, 0], 3.4, 1),
    place({ at: [15, 13, 0], size: lit ? 1.1 : 0.7 }, witchfire(0xffa028, 0)),
    place({ at: [0, 13, 0] }, crucifix(lit ? glowing(0xffffff) : BONE, 9)),
  ]
  return drawCutout(lamp, IN_PLAY, { pitch: PITCH })
}

function protection(pen: SKRSContext2D): void {
  for (const depth of [4, 9, 16, 26]) trace(pen, "#ffe08020", oval(0, 0, 93 - depth / 2), depth)
  trace(pen, "#ffe8a018", oval(0, 0, 93))
  trace(pen, "#fffbe8", oval(0, 0, 93), 2.5)
  around(pen, 8, () => trace(pen, "#fff4c8c0", "M66 0H84M78 -5V5", 2))
  trace(pen, "#ffffffc0", crescent(84, 8, 0.54, 0.72))
}

function ice(pen: SKRSContext2D): void {
  pen.translate(0, 28)
  for (const [x, lean, height] of [
    [0, 2, 62],
    [-11, -9, 48],
    [12, 9, 44],
    [-16, -11, 22],
    [17, 10, 20],
    [2, -2, 20],
  ] as const) {
    const [tip, shoulder] = [`${x + lean} ${-height}`, -height * 0.75]
    const shard = `M${x - 7} 2L${x + lean * 0.8 - 8} ${shoulder}L${tip}L${x + lean * 0.8 + 8} ${shoulder}L${x + 7} 2L${x} 6Z`
    trace(pen, "#80c8f860", shard)
    trace(pen, "#ffffff48", `M${x - 7} 2L${x + lean * 0.8 - 8} ${shoulder}L${tip}L${x} 6Z`)
    trace(pen, "#e8faffe0", shard, 1.1)
  }
}

function prayerCircle(pen: SKRSContext2D): void {
  trace(pen, "#ffe08020", oval(0, 0, 92))
  neon(pen, "#ffc840", "#fff4c8", oval(0, 0, 92) + oval(0, 0, 72), 1.8)
  around(pen, 12, () => trace(pen, "#fff4c8", "M76 0H88M84 -4V4", 2))
  around(pen, 4, () => trace(pen, "#ffe9a8b0", `${oval(36, 0, 36)}M0 0L26 -7V7Z`, 1.4))
}

function voidPool(pen: SKRSContext2D): void {
  halo(pen, [0, 0], 64, "#000000", "#08020e", "#30104cd0", "#7030c000")
  around(pen, 5, () => {
    trace(pen, "#9050e890", "M12 0C24 -22 0 -52 -34 -50C-4 -44 16 -22 12 0Z")
    trace(pen, "#e0c8ff", "M12 0C19 -14 13 -28 2 -38", 1)
  })
  trace(pen, "#000000", oval(0, 0, 13))
}

function floorPentagram(pen: SKRSContext2D): void {
  trace(pen, "#50000c48", oval(0, 0, 90))
  pen.scale(1, -1)
  neon(pen, "#ff1020", "#ff5040", oval(0, 0, 90) + oval(0, 0, 76) + pentagram(76), 2.6)
  const runes = ["M80 -3L86 0L80 3", "M80 0H86M83 -3V3", oval(83, 0, 2.4), "M80 2H86L83 -3"]
  around(pen, 25, (index) => trace(pen, "#ff9070", runes[Math.floor(hash(index) * 4)] as string, 1.2))
}

function pyramid(pen: SKRSContext2D): void {
  halo(pen, [0, 0], 48, "#ff4020c0", "#ff402060", "#ff402000")
  trace(pen, "#120a14", "M0 -40L40 18L28 30H-38Z", 4)
  trace(pen, "#7c5018", "M0 -40L40 18L28 30Z")
  fillDown(pen, "M0 -40L28 30H-38Z", [-40, 30], "#ffe890", "#c88828")
  trace(
    pen,
    "#6c4410",
    "M-32 20H24L34 10M-27 11H20L28 1M-11 -20H8M-20 20V30M-2 20V30M16 20V30M-11 11V20M7 11V20",
    1.2,
  )
  const eye = "M-17 -1Q-3 -16 12 -1Q-3 12 -17 -1Z"
  trace(pen, "#120a14", eye, 3)
  trace(pen, "#fff8e8", eye)
  trace(pen, "#e01018", oval(-3, -2, 6))
  trace(pen, "#120a14", oval(-3, -2, 1.6, 5))
}

function puddle(pen: SKRSContext2D): void {
  trace(pen, "#244c14d0", shore(46))
  trace(pen, "#64b428d0", shore(42))
  trace(pen, "#a0e04060", shore(27))
  for (let index = 1; index < 9; index++)
    trace(pen, "#d8ff90", oval(...polar(index * 0.382, index * 3.6), 1.5 + hash(index) * 3), 1.1)
}

function effectSprites(): Sprites {
  const frames = (name: keyof typeof ANIMATIONS, draw: (t: number) => Cutout) =>
    animated(name, ANIMATIONS[name], draw)
  return {
    ...frames("slash", (t) => arc(64, 0.44, t, ["#ffc84050", "#ffe8a0c0", "#ffffff"])),
    ...frames("scythe", (t) => arc(96, 0.66, t, ["#38106090", "#9858f0d0", "#e8fff4"])),
    ...frames("muzzle", (t) =>
      drawing(64, 32, (pen) => {
        pen.scale(1 - t * 0.4, 1 - t * 0.3)
        trace(pen, "#ffa030", "M-2 0L9 -13L9 -5L30 0L9 5L9 13Z")
        trace(pen, "#fffbe0", "M0 0L6 -7L7 -2.5L20 0L7 2.5L6 7Z")
      }),
    ),
    ...frames("explosion", fireball),
    ...frames("ground-flames", (t) => drawing(44, 88, (pen) => flames(pen, t))),
    ...frames("mine", (t) => mine(t > 0)),
    sphere: drawing(192, 192, protection),
    ice: { ...drawing(72, 72, ice), anchor: [36, 64] },
    "prayer-circle": drawing(192, 192, prayerCircle),
    void: drawing(128, 128, voidPool),
    pentagram: drawing(192, 192, floorPentagram),
    pyramid: drawing(96, 96, pyramid),
    "poison-puddle": drawing(96, 96, puddle),
    ...zoneSprites(),
    shadow: drawing(64, 32, (pen) => {
      pen.scale(1, 0.5)
      halo(pen, [0, 0], 32, "#000000a0", "#00000090", "#00000060", "#00000000")
    }),
    glow: drawing(128, 128, (pen) =>
      halo(pen, [0, 0], 64, "#ffffff", "#ffffffb0", "#ffffff58", "#ffffff1c", "#ffffff00"),
    ),
  }
}

export const EFFECT_SHEET: Sheet = { draw: effectSprites, quality: 66, animations: ANIMATIONS }
