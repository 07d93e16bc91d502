import {
  add,
  curve,
  hash,
  lerp,
  type Material,
  type Model,
  mix,
  place,
  ramp,
  rgb,
  scale,
  series,
  sheet,
  type Vec,
} from "../../../../shared/bake/picture/index.ts"
import { strand, ZERO } from "../../../../shared/bake/rig/index.ts"

export interface Plumage {
  /** The colour at the shoulder, and at the ends of the long feathers. */
  readonly root: number
  readonly tip: number
  /** Makes the ends shine by themselves. */
  readonly burning?: boolean
}

export interface WingShape {
  /** From 0, hanging closed like a cloak, to 1, fully spread. */
  readonly open?: number
  /** Multiplies the length of the inner feathers: about 0.6 for a swift, and 1.2 for an owl. */
  readonly depth?: number
  /** From 0 to 1: how uneven the long feathers are, and how many are lost. */
  readonly ragged?: number
  /** How many long feathers there are. A small wing reads better with fewer. */
  readonly feathers?: number
}

/** A feather one unit long and wide, which points along +x. `reach` is how much of the tip's colour it takes. */
export function feather({ root, tip, burning }: Plumage, reach = 1): Model {
  const [from, to] = [rgb(root), scale(rgb(tip), burning ? 3 : 1)]
  const vane: Material = {
    colour: ([x, y]) => {
      // A dark edge parts each feather from the next, even on a small sprite.
      const edge = ramp(0.55, 0.95, Math.abs(y) / (breadth(x) + 0.001))
      return scale(mix(from, to, ramp(0.5, 0.95, x) * reach), lerp(1, 0.5, edge) * lerp(0.7, 1, x))
    },
    sheen: add(scale(from, 0.15), [0.03, 0.03, 0.05]),
  }
  return sheet(vane, [8, 2], (u, v) => {
    const x = Math.sin((u * Math.PI) / 2)
    return [x, (v * 2 - 1) * breadth(x), 0]
  })
}

const breadth = (x: number): number => 0.5 * Math.min(1, 0.55 + x) * Math.max(0, 1 - x ** 5) ** 0.8

/** A bird's or an angel's wing, which spreads along +x from its shoulder and looks the same from behind. */
export function featherWing(plumage: Plumage, span: number, shape: WingShape = {}): Model {
  const { open = 1, depth = 1, ragged = 0, feathers = 12 } = shape
  const bones: Vec[] = [
    ZERO,
    mix([0.07, 0.16, 0], [0.15, 0.1, 0], open),
    mix([0.17, 0.38, 0], [0.29, 0.32, 0], open),
    mix([0.33, 0.36, 0], [0.5, 0.45, 0], open),
  ]
  const row = (layer: number, share: number, reach: number): Model => {
    const plume = feather(plumage, reach)
    return series(feathers, (t, index) => {
      if (layer === 0 && hash(index, 7) < ragged * 0.3) return []
      const length =
        lerp(0.36 * depth, lerp(0.85, 0.58, open), t) * share * (1 - ragged * hash(index, layer) * 0.3)
      const roll = lerp(-92, lerp(-66, 24, open), t ** 1.35)
      const size: Vec = [length, (1.5 - layer * 0.18) / feathers, 1]
      return (layer === 0 ? [0] : [-1, 1]).map((side) => {
        const lift = side * layer * 0.016 + t * 0.012
        return place({ at: add(curve(bones, t ** 0.75), [0, 0, lift]), roll, size }, plume)
      })
    })
  }
  const arm = strand({ colour: rgb(plumage.root) }, [0.04, 0.04, 0.034, 0.012], ...bones)
  return place({ size: span }, row(0, 1, 1), row(1, 0.6, 0.25), row(2, 0.3, 0), arm)
}

/** What is left of a wing: an arm and long fingers. A `web` hangs between them in tatters. */
export function boneWing(bone: Material, span: number, open = 1, web?: Material): Model {
  const at = (x: number, y: number): Vec => [x * span, y * span, 0]
  const wrist = at(0.38, 0.42)
  const fingers = series(4, (t): Vec[] => {
    const angle = lerp(lerp(-0.9, 0.12, open), -1.5, t)
    const out = (length: number, bend: number) =>
      add(wrist, at(Math.cos(angle + bend) * length, Math.sin(angle + bend) * length))
    return [wrist, out(0.36, 0.2), out(0.68, -0.06)]
  })
  const ribs = [...fingers, [wrist, at(0.14, 0.1), at(0, -0.2)]]
  const panel = (skin: Material, index: number) =>
    sheet(skin, [12, 6], (u, v) => {
      const reach = v * (1 - Math.sin(u * Math.PI) * (0.2 + hash(Math.round(u * 12), index) * 0.07))
      const point = mix(curve(ribs[index] as Vec[], reach), curve(ribs[index + 1] as Vec[], reach), u)
      return add(point, [0, 0, -Math.sin(u * Math.PI) * v * span * 0.05])
    })
  return [
    strand(bone, [span * 0.045, span * 0.028, span * 0.036], ZERO, at(0.2, 0.12), wrist),
    strand(bone, [span * 0.03, 0.1], wrist, at(0.37, 0.52), at(0.31, 0.58)),
    fingers.map((path) => strand(bone, [span * 0.022, span * 0.018, span * 0.005], ...path)),
    web ? series(4, (_, index) => panel(web, index)) : [],
  ]
}

/** Skin for a wing of the given span, which is darkest at the wrist and lets light through at its edge. */
export const membrane = (dark: number, light: number, span: number): Material => ({
  colour: ([x, y]) =>
    mix(rgb(dark), rgb(light), ramp(0.12, 0.62, Math.hypot(x / span - 0.38, y / span - 0.42))),
  sheen: scale(rgb(light), 0.15),
})
