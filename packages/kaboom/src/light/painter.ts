import { Light, type Space } from "@wickwork/space"
import { flush } from "../batch/webgl.ts"
import type { EngineInternals, Point } from "../engine.ts"
import type { Stage } from "../stage.ts"
import { type View, viewOf } from "../view.ts"
import type { Darkness } from "./darkness.ts"
import { Flicker } from "./flicker.ts"
import { type Lamp, rangeAt, spreadAt } from "./lamp.ts"
import { LightMap, Shine } from "./light-map.ts"
import { Mesh } from "./mesh.ts"
import { FULL_TURN } from "./options.ts"
import { Rgb } from "./rgb.ts"
import type { SceneLamps } from "./scene-lamps.ts"

const WALL_DEPTH_IN_TILES = 0.75
/** A cone is cast this much wider than it shines, so that it fades out inside a wall as it does in the air. */
const CAST_MARGIN = 0.8
const BEAM_HEAT = 0.7
const GLOW_BRIGHTNESS = 0.75
/** What is left of the brightness just before the battery dies. */
const LAST_BRIGHTNESS = 0.65

/** A class of its own, since an object literal shares its layout with others that may not hold fractions. */
class Cone {
  aim = 0
  spread = 0
  range = 0
}

/** Draws the scene's lights. It looks for them anew in each frame. */
export class Painter {
  readonly #k: EngineInternals
  readonly #stage: Stage
  readonly #lamps: SceneLamps
  readonly #ambient = new Rgb()
  readonly #mesh = new Mesh()
  readonly #shine = new Shine()
  readonly #flicker = new Flicker()
  readonly #cone = new Cone()
  readonly #casters = new WeakMap<Space<string>, Light>()
  #map: LightMap | undefined

  constructor(k: EngineInternals, stage: Stage, lamps: SceneLamps) {
    this.#k = k
    this.#stage = stage
    this.#lamps = lamps
  }

  draw({ ambient, flicker }: Darkness, opacity: number): void {
    this.#ambient.read("ambient", ambient)
    if (!(opacity > 0)) return
    flush(this.#k)
    const map = this.#map ?? this.#openMap()
    const view = viewOf(this.#k)
    this.#lamps.doubt()
    const lamps = this.#lamps.all()
    this.#flicker.time = this.#stage.sceneClock.now
    map.begin()
    try {
      for (let index = 0, count = lamps.length; index < count; index++) {
        const lamp = lamps[index] as Lamp
        if (lamp.isShown) this.#drawLamp(map, lamp, view, flicker)
      }
    } finally {
      map.end(this.#ambient, Math.min(1, opacity))
    }
  }

  #openMap(): LightMap {
    const map = new LightMap(this.#k.canvas)
    this.#map = map
    this.#stage.atSceneEnd(() => {
      map.dispose()
      this.#map = undefined
    })
    return map
  }

  #drawLamp(map: LightMap, lamp: Lamp, { origin, right, down }: View, mayFlicker: boolean): void {
    const { strength, settings } = lamp
    const { aim, glow, squash, brightness, waver, flicker } = settings
    if (strength === 0 || brightness === 0) return
    const range = rangeAt(settings, strength)
    const spread = spreadAt(settings, strength)
    const eye = lamp.position
    const { x: eyeX, y: eyeY } = eye
    const x = origin.x + eyeX * right.x + eyeY * down.x
    const y = origin.y + eyeX * right.y + eyeY * down.y
    const shine = this.#shine
    const { toClip } = shine
    toClip[0] = right.x
    toClip[1] = right.y
    toClip[3] = down.x
    toClip[4] = down.y
    toClip[6] = x
    toClip[7] = y
    shine.aim = aim
    shine.squash = squash
    shine.color.read("color", settings.color)
    // How far the light must reach to come on screen.
    const away = Math.max(
      (Math.abs(x) - 1) / Math.sqrt(right.x ** 2 + down.x ** 2),
      (Math.abs(y) - 1) / Math.sqrt(right.y ** 2 + down.y ** 2),
      0,
    )
    const level = brightness * (LAST_BRIGHTNESS + (1 - LAST_BRIGHTNESS) * strength)
    if (range > away && spread > 0) {
      shine.spread = spread
      shine.range = range
      shine.level = level
      shine.heat = BEAM_HEAT
      if (mayFlicker && flicker) {
        this.#flicker.weakness = 1 - strength
        this.#flicker.waver = waver
        this.#flicker.dim(shine, lamp.seed)
      }
      map.add(this.#shape(lamp, eye), shine)
    }
    if (glow > away) {
      shine.spread = FULL_TURN
      shine.range = glow
      shine.level = level * GLOW_BRIGHTNESS
      shine.heat = 0
      map.add(this.#shape(lamp, eye), shine)
    }
  }

  #shape({ settings }: Lamp, eye: Point): Mesh {
    const { space } = settings
    if (!space) {
      this.#mesh.open(this.#shine)
      return this.#mesh
    }
    const { aim, spread, range } = this.#shine
    const cone = this.#cone
    cone.aim = aim
    cone.spread = Math.min(FULL_TURN, spread + CAST_MARGIN)
    cone.range = range
    const { points } = this.#casterIn(space).cast(eye, cone)
    const { wallDepth = space.tileSize * WALL_DEPTH_IN_TILES } = settings
    this.#mesh.shadowed(eye, points, cone, wallDepth)
    return this.#mesh
  }

  #casterIn(space: Space<string>): Light {
    if (!this.#casters.has(space)) this.#casters.set(space, new Light(space))
    return this.#casters.get(space) as Light
  }
}
