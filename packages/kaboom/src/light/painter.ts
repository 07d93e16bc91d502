import type { Subscription } from "@wickwork/core"
import { Light, type Space } from "@wickwork/space"
import { flush } from "../batch/webgl.ts"
import type { EngineInternals, GameObject, Point } from "../engine.ts"
import type { Stage } from "../stage.ts"
import { type View, viewOf } from "../view.ts"
import { steadiness } from "./flicker.ts"
import { Lamp } from "./lamp.ts"
import { LightMap, Shine } from "./light-map.ts"
import { Mesh } from "./mesh.ts"
import { FULL_TURN, type Rgb, toRgb } from "./options.ts"

const WALL_DEPTH_IN_TILES = 0.75
/** A cone is cast this much wider than it shines, so that it fades out inside a wall as it does in the air. */
const CAST_MARGIN = 0.8
const BEAM_HEAT = 0.7
const GLOW_BRIGHTNESS = 0.75
/** What is left of the brightness just before the battery dies. */
const LAST_BRIGHTNESS = 0.65

/** Draws the scene's lights. It finds them anew for each frame, and after anything is added to the scene. */
export class Painter {
  readonly #k: EngineInternals
  readonly #stage: Stage
  readonly #mesh = new Mesh()
  readonly #shine = new Shine()
  readonly #cone = { aim: 0, spread: 0, range: 0 }
  readonly #casters = new WeakMap<Space<string>, Light>()
  #map: LightMap | undefined
  #lamps: Lamp[] | undefined
  #watchesScene = false

  constructor(k: EngineInternals, stage: Stage) {
    this.#k = k
    this.#stage = stage
  }

  /** The lights in the scene. Some may be hidden, or have left since they were found. */
  lamps(): Lamp[] {
    if (!this.#watchesScene) this.#watchScene()
    this.#lamps ??= lampsUnder(this.#stage.root, [])
    return this.#lamps
  }

  forgetLamps(): void {
    this.#lamps = undefined
  }

  draw(ambient: Rgb, opacity: number, flicker: boolean): void {
    if (!(opacity > 0)) return
    flush(this.#k)
    const map = this.#map ?? this.#openMap()
    const view = viewOf(this.#k)
    this.forgetLamps()
    map.draw(ambient, Math.min(1, opacity), () => {
      for (const lamp of this.lamps()) if (lamp.isShown) this.#drawLamp(map, lamp, view, flicker)
    })
  }

  #watchScene(): void {
    const k = this.#k as EngineInternals & { onAdd(action: () => void): Subscription }
    const watch = k.onAdd(() => this.forgetLamps())
    this.#watchesScene = true
    this.#stage.atSceneEnd(() => {
      watch.cancel()
      this.forgetLamps()
      this.#watchesScene = false
    })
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
    const { strength, range, spread, settings } = lamp
    const { aim, glow, squash, brightness, waver, flicker } = settings
    if (strength === 0 || brightness === 0) return
    const eye = lamp.position
    const x = origin.x + eye.x * right.x + eye.y * down.x
    const y = origin.y + eye.x * right.y + eye.y * down.y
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
    shine.color = toRgb("color", settings.color)
    // How far the light must reach to come on screen.
    const away = Math.max(
      (Math.abs(x) - 1) / Math.sqrt(right.x ** 2 + down.x ** 2),
      (Math.abs(y) - 1) / Math.sqrt(right.y ** 2 + down.y ** 2),
      0,
    )
    const level = brightness * (LAST_BRIGHTNESS + (1 - LAST_BRIGHTNESS) * strength)
    if (range > away && spread > 0) {
      const time = this.#stage.sceneClock.now
      const steady = mayFlicker && flicker ? steadiness(time, lamp.seed, 1 - strength, waver) : 1
      shine.spread = spread
      shine.range = range
      shine.level = level * steady
      shine.heat = BEAM_HEAT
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
    const { aim, spread, range } = this.#shine
    const { space } = settings
    if (!space) {
      this.#mesh.open(aim, spread, range)
      return this.#mesh
    }
    const cone = this.#cone
    cone.aim = aim
    cone.spread = Math.min(FULL_TURN, spread + CAST_MARGIN)
    cone.range = range
    const { points } = this.#casterIn(space).cast(eye, cone)
    const { wallDepth = space.tileSize * WALL_DEPTH_IN_TILES } = settings
    this.#mesh.shadowed(eye, points, range, wallDepth, cone.spread === FULL_TURN)
    return this.#mesh
  }

  #casterIn(space: Space<string>): Light {
    if (!this.#casters.has(space)) this.#casters.set(space, new Light(space))
    return this.#casters.get(space) as Light
  }
}

function lampsUnder(object: GameObject, found: Lamp[]): Lamp[] {
  const { flashlight, lamp } = object as { flashlight?: unknown; lamp?: unknown }
  if (flashlight instanceof Lamp && flashlight.holder === object) found.push(flashlight)
  if (lamp instanceof Lamp && lamp.holder === object) found.push(lamp)
  for (const child of object.children) lampsUnder(child, found)
  return found
}
