import type { SKRSContext2D } from "@napi-rs/canvas"
import { hash, oval, type Point2, series, TAU } from "../../../shared/bake/picture/index.ts"
import type { Animation } from "../../../shared/bake/rig/index.ts"
import {
  animated,
  blaze,
  cloud,
  crescent,
  drawing,
  explosion,
  halo,
  polar,
  polygon,
  type Sprites,
  star,
  tongue,
  trace,
} from "../../../shared/bake/sheet/index.ts"
import { onGrid } from "./kit.ts"
import { BOLD } from "./palette.ts"
import { CHEST, HEART, rockFist } from "./props.ts"

export const EFFECT_ANIMATIONS = {
  flame: { frames: 6, fps: 10, loop: true },
  fireball: { frames: 4, fps: 14, loop: true },
  explosion: { frames: 7, fps: 16, loop: false },
  slash: { frames: 4, fps: 22, loop: false },
  puff: { frames: 5, fps: 14, loop: false },
} as const satisfies Record<string, Animation>

function sweep(pen: SKRSContext2D, radius: number, thickness: number, from: number, to: number): void {
  trace(pen, "#78c0ff50", crescent(radius + 1, thickness * 1.5, from, to))
  trace(pen, "#b8e4ffc0", crescent(radius, thickness, from, to))
  trace(pen, "#ffffff", crescent(radius, thickness * 0.55, from, to))
}

function icePatch(pen: SKRSContext2D): void {
  const rim = series(26, (_, index) => polar(index / 26, 94 - (index % 2) * 9 - hash(index) * 7))
  trace(pen, "#78c8f090", polygon(rim))
  rim.forEach((corner, index) => {
    const shard = polygon([
      corner,
      rim[(index + 2) % 26] as Point2,
      polar(index / 26, 20 + hash(index, 2) * 45),
    ])
    trace(pen, index % 3 ? "#ffffff28" : "#3c8ce040", shard)
  })
  trace(pen, "#e8faff", polygon(rim), 2.5)
  for (let arm = 0; arm < 6; arm++) {
    pen.rotate(TAU / 6)
    trace(pen, "#f4fdffc8", "M0 0H62 M38 -13L24 0L38 13 M53 -9L43 0L53 9", 3)
  }
}

function shield(pen: SKRSContext2D): void {
  halo(pen, [0, 0], 50, "#80d0ff10", "#80d0ff14", "#80d0ff20", "#80d0ff38", "#b0e8ffa0")
  trace(pen, "#e8faffd8", oval(0, 0, 50), 1.6)
  trace(pen, "#ffffffd0", crescent(44, 6, 0.54, 0.72))
  trace(pen, "#ffffff60", crescent(45, 3, 0.04, 0.22))
}

function targetMark(pen: SKRSContext2D): void {
  const path = `${oval(0, 0, 15)} M0 -22V-10 M0 22V10 M-22 0H-10 M22 0H10 M0 0h0.1`
  trace(pen, "#1c1226", path, 6)
  trace(pen, "#ff5040", path, 3)
}

function arrow(pen: SKRSContext2D): void {
  const [head, feathers] = ["M22 0L11 -4.5L13 0L11 4.5Z", "M-10 0L-15 -4.5H-22L-18 0L-22 4.5H-15Z"]
  trace(pen, "#1c1226", `M-18 0H14 ${head} ${feathers}`, 2.4)
  trace(pen, "#1c1226", "M-18 0H14", 4)
  trace(pen, "#f04838", feathers)
  trace(pen, "#e8c888", "M-18 0H14", 2)
  trace(pen, "#f0f8ff", head)
}

function bolt(pen: SKRSContext2D): void {
  halo(pen, [0, 0], 16, "#3cc8ffff", "#3cc8ff70", "#3cc8ff00")
  pen.rotate(-TAU / 4)
  trace(pen, "#30a0ffc0", tongue(7, 30, 0))
  trace(pen, "#98ecff", tongue(5.4, 21, 0))
  trace(pen, "#ffffff", tongue(3.6, 11, 0))
}

function enemyOrb(pen: SKRSContext2D): void {
  halo(pen, [0, 0], 20, "#ff40d0ff", "#ff40d0a0", "#ff40d000")
  trace(pen, "#380c40", oval(0, 0, 11))
  halo(pen, [0, 0], 9.4, "#ffffff", "#ffd8f8", "#ff58d8", "#c820b0")
}

function gust(pen: SKRSContext2D): void {
  for (const radius of [28, 44, 60]) {
    trace(pen, "#90f0c880", crescent(radius, radius / 4, -0.17, 0.17))
    trace(pen, "#f0fff8", crescent(radius, radius / 9, -0.17, 0.17))
  }
  trace(
    pen,
    "#e0fff0c0",
    "M-50 -12H6c16 0 16 -20 4 -20c-8 0 -9 10 -2 11 M-60 2H18 M-42 15H2c16 0 16 19 4 19c-8 0 -8 -9 -2 -10",
    2.6,
  )
}

export function effectSprites(): Sprites {
  return {
    ...animated("flame", EFFECT_ANIMATIONS.flame, (t) =>
      drawing(24, 72, (pen) => {
        pen.translate(0, -6)
        blaze(pen, 7.5, 27, t)
      }),
    ),
    ...animated("fireball", EFFECT_ANIMATIONS.fireball, (t) =>
      drawing(136, 60, (pen) => {
        halo(pen, [0, 0], 30, "#ff8a20ff", "#ff8a20a0", "#ff8a2000")
        pen.rotate(-TAU / 4)
        blaze(pen, 18, 62, t)
      }),
    ),
    ...animated("explosion", EFFECT_ANIMATIONS.explosion, explosion),
    ...animated("slash", EFFECT_ANIMATIONS.slash, (t) =>
      drawing(160, 160, (pen) =>
        sweep(pen, 76, 24 - t * t * 19, -0.26 + t * t * 0.24, 0.12 + Math.sqrt(t) * 0.12),
      ),
    ),
    ...animated("puff", EFFECT_ANIMATIONS.puff, (t) =>
      drawing(56, 56, (pen) => cloud(pen, 27, t, ["#b8b4c4", "#e4e0e8", "#ffffff"])),
    ),
    "spin-ring": drawing(196, 196, (pen) => {
      for (const start of [0, 1 / 3, 2 / 3]) {
        sweep(pen, 95, 17, start, start + 0.4)
        sweep(pen, 64, 5, start + 0.15, start + 0.38)
      }
    }),
    arrow: drawing(50, 14, arrow),
    bolt: drawing(68, 34, bolt),
    "enemy-orb": drawing(40, 40, enemyOrb),
    gust: drawing(128, 128, gust),
    "ice-patch": drawing(196, 196, icePatch),
    "target-mark": drawing(52, 52, targetMark),
    "shield-bubble": drawing(104, 104, shield),
    spark: drawing(32, 32, (pen) => {
      halo(pen, [0, 0], 11, "#ffffffc0", "#ffffff00")
      trace(pen, "#ffffff", star(4, 15.5, 3.4))
    }),
    glow: drawing(128, 128, (pen) =>
      halo(pen, [0, 0], 64, "#ffffffff", "#ffffffb0", "#ffffff58", "#ffffff1c", "#ffffff00"),
    ),
    shadow: drawing(64, 32, (pen) => {
      pen.scale(1, 0.5)
      halo(pen, [0, 0], 32, "#140c2088", "#140c2080", "#140c2060", "#140c2000")
    }),
    "rock-fist": onGrid(rockFist(), BOLD, 18),
    part: onGrid(CHEST, BOLD, 30),
    heart: onGrid(HEART, BOLD, 0),
  }
}
