import { type Cutout, lerp } from "../../../../shared/bake/picture/index.ts"
import { TURNS } from "../../../../shared/bake/rig/index.ts"
import { mapValues, numbered, type Sheet } from "../../../../shared/bake/sheet/index.ts"
import { acting, enemySheet, type SheetOptions, THREE_VIEWS } from "../clips.ts"
import type { Fiend } from "./fiend.ts"

/** Few poses are drawn, because the forms are large. Each is at the full reach of its movement. */
const POSES: SheetOptions["clips"] = {
  // As a loop it stops half way out of the ground, and other poses finish the climb.
  spawn: { frames: 2, loop: true },
  idle: { model: acting("idle", () => 0.5) },
  walk: { frames: 2, model: acting("walk", (t) => t + 0.25) },
  "wind-up": { frames: 1, model: acting("wind-up", () => 1) },
  attack: { views: { ...THREE_VIEWS, s: "se" } },
  hurt: { views: { ...THREE_VIEWS, s: "se" } },
  death: { frames: 2, model: acting("death", (t) => lerp(0.5, 1, t)) },
}

type Pose = readonly [clip: string, index: number]

const STANDING: Pose = ["idle", 0]
const STRIDING: readonly Pose[] = [["walk", 0], STANDING, ["walk", 1], STANDING]

/** Clips that are cut together from the poses of others. */
const CUTS: Readonly<Record<string, readonly Pose[]>> = {
  spawn: [["spawn", 0], ["spawn", 1], ["wind-up", 0], STANDING],
  walk: STRIDING,
  death: [
    ["hurt", 0],
    ["death", 0],
    ["death", 1],
  ],
}

/** A form's sheet. One that `flies` keeps beating its wings while it stays in place. */
export function fiendSheet(make: () => Fiend, flies = false): Sheet {
  const drawn = enemySheet(make, "boss", { quality: 42, clips: POSES })
  const cuts = flies ? { ...CUTS, idle: STRIDING } : CUTS
  const draw = () => {
    const poses = drawn.draw()
    const cut = Object.entries(cuts).flatMap(([name, list]) =>
      Object.keys(TURNS).map((facing) =>
        numbered(
          `${name}-${facing}`,
          list.map(([clip, index]) => poses[`${clip}-${facing}-${index}`] as Cutout),
        ),
      ),
    )
    return Object.assign({}, poses, ...cut)
  }
  const timings = mapValues(cuts, (list) => {
    const loop = list === STRIDING
    return { frames: list.length, fps: flies && loop ? 14 : 7, loop }
  })
  return { ...drawn, draw, animations: { ...drawn.animations, ...timings } }
}
