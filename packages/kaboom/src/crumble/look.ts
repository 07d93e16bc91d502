import { checkNumber, lookUp } from "@wickwork/core"
import type { DecayingPlatform } from "@wickwork/platforms"
import type { EngineInternals } from "../engine.ts"
import type { Paint } from "../hud/style.ts"
import type { Body, Painted } from "./bodies.ts"

/** How `k.crumble` draws the decay. None of it changes the object's own colour, opacity or position. */
export interface CrumbleStyle<Stage extends string = string> {
  /** The colour of each stage, or `false` for no tint. Default: from green through yellow to red. */
  colors?: { readonly [Name in Stage]?: Paint } | false
  /** How many pixels it shakes by at the very end. Default 3. */
  shake?: number
  /** Its opacity while it is gone but will return. Default 0.2. */
  ghost?: number
}

const RAMP = ["#5fd38d", "#a9d36b", "#f2cf4b", "#f29250", "#f2555a"]
/** Radians a second: about nine shakes, which 20 fps can still show. */
const SHAKE_RATE = 55

/** Draws an object as its platform now is, by lending it a colour, an opacity and a place for one call. */
export class Look {
  readonly #platform: DecayingPlatform<string>
  readonly #k: EngineInternals
  /** The colours that the game chose, if it tints at all. The rest are made as their stages come. */
  readonly #tints: Map<string, unknown> | undefined
  readonly #shake: number
  readonly #ghost: number

  constructor(k: EngineInternals, platform: DecayingPlatform<string>, style: CrumbleStyle = {}) {
    const { colors = {}, shake = 3, ghost = 0.2 } = style
    this.#k = k
    this.#platform = platform
    this.#shake = checkNumber("shake", shake, 0)
    this.#ghost = checkNumber("ghost", ghost, 0, 1)
    if (colors === false) return
    this.#tints = new Map()
    for (const [stage, paint] of Object.entries(colors)) {
      lookUp("stage", Object.fromEntries(platform.stages.map((name) => [name, name])), stage)
      if (paint !== undefined) this.#tints.set(stage, toColor(k, stage, paint))
    }
  }

  /**
   * Makes the function that draws an object until its platform next changes, or nothing if it looks as usual.
   * What is fixed for a stage is read here, once, since each read through an engine's object is slow.
   */
  painter(object: Body, drawPlain: () => void): (() => void) | undefined {
    const { solid, stage } = this.#platform
    if (!solid) return this.#ghostPainter(object, drawPlain)
    return stage === undefined ? undefined : this.#decayPainter(object, drawPlain, this.#tintOf(stage))
  }

  #tintOf(stage: string): unknown {
    if (!this.#tints) return undefined
    const { stages } = this.#platform
    const along = stages.length > 1 ? stages.indexOf(stage) / (stages.length - 1) : 0.75
    return this.#tints.get(stage) ?? this.#k.rgb(rampAt(along))
  }

  #decayPainter(object: Body, drawPlain: () => void, tint: unknown): () => void {
    const platform = this.#platform
    const shake = this.#shake
    const rate = platform.duration * SHAKE_RATE
    const { id } = object
    return () => {
      const { pos } = object
      const { x, y } = pos
      if (platform.decaying) {
        // A function of the decay alone, so it stops in a pause and draws on no random generator.
        const { progress } = platform
        const phase = progress * rate + id
        pos.x += shake * progress * Math.sin(phase)
        pos.y += shake * progress * Math.sin(phase * 1.7) * 0.4
      }
      const holder = object.c("color") ?? object
      const { color } = holder
      holder.color = tint ?? color
      try {
        drawPlain.call(object)
      } finally {
        holder.color = color
        pos.x = x
        pos.y = y
      }
    }
  }

  #ghostPainter(object: Body, drawPlain: () => void): () => void {
    return () => {
      if (this.#ghost === 0 || this.#platform.timeUntilRespawn === Infinity) return
      const faded = fade(object, this.#ghost, [])
      try {
        drawPlain.call(object)
      } finally {
        for (const { holder, opacity } of faded) holder.opacity = opacity as number
      }
    }
  }
}

interface Faded {
  holder: Painted
  opacity: number | undefined
}

/** The engines do not pass opacity down, so each descendant is faded too. */
function fade(object: Body, by: number, faded: Faded[]): Faded[] {
  const holder = object.c("opacity") ?? object
  const { opacity } = holder
  faded.push({ holder, opacity })
  holder.opacity = (opacity ?? 1) * by
  for (const child of object.children) fade(child, by, faded)
  return faded
}

function rampAt(fraction: number): string {
  return RAMP[Math.round(fraction * (RAMP.length - 1))] as string
}

function toColor(k: EngineInternals, stage: string, paint: Paint): unknown {
  if (typeof paint === "string" && /^#[\da-f]{6}$/i.test(paint)) return k.rgb(paint)
  if (typeof paint === "object" && paint !== null && "r" in paint) return paint
  throw new TypeError(`The colour of ${stage} must be "#rrggbb" or a Color, got ${JSON.stringify(paint)}`)
}
