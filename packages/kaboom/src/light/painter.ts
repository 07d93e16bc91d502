import { Light, type Space } from "@wickwork/space"
import { flush, type View, viewOf } from "../batch/webgl.ts"
import type { EngineInternals, GameObject, Point } from "../engine.ts"
import type { Stage } from "../stage.ts"
import { steadiness } from "./flicker.ts"
import { Lamp } from "./lamp.ts"
import { LightMap, type Shine } from "./light-map.ts"
import { Mesh } from "./mesh.ts"
import { FULL_TURN, type Rgb, toRgb } from "./options.ts"

const WALL_DEPTH_IN_TILES = 0.75
/** A cone is cast this much wider than it shines, so that it fades out inside a wall as it does in the air. */
const CAST_MARGIN = 0.8
const BEAM_HEAT = 0.7
const GLOW_BRIGHTNESS = 0.75
/** What is left of the brightness just before the battery dies. */
const LAST_BRIGHTNESS = 0.65

/** Draws the scene's lights. It finds them anew each frame, so there is no list to go stale. */
export class Painter {
  readonly #k: EngineInternals
  readonly #stage: Stage
  readonly #mesh = new Mesh()
  readonly #casters = new WeakMap<Space<string>, Light>()
  #map: LightMap | undefined

  constructor(k: EngineInternals, stage: Stage) {
    this.#k = k
    this.#stage = stage
  }

  /** The lights in the scene that are not hidden. */
  lamps(under: GameObject = this.#stage.root, found: Lamp[] = []): Lamp[] {
    if (under.hidden) return found
    const { flashlight, lamp } = under as { flashlight?: unknown; lamp?: unknown }
    if (flashlight instanceof Lamp && flashlight.holder === under) found.push(flashlight)
    if (lamp instanceof Lamp && lamp.holder === under) found.push(lamp)
    for (const child of under.children) this.lamps(child, found)
    return found
  }

  draw(ambient: Rgb, opacity: number, flicker: boolean): void {
    if (!(opacity > 0)) return
    flush(this.#k)
    const map = this.#map ?? this.#openMap()
    const view = viewOf(this.#k)
    map.draw(ambient, Math.min(1, opacity), () => {
      for (const lamp of this.lamps()) this.#drawLamp(map, lamp, view, flicker)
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
    const toClip = [right.x, right.y, 0, down.x, down.y, 0, x, y, 1]
    const [red, green, blue] = toRgb("color", settings.color)

    const shine = (spread: number, range: number, level: number, heat: number): void => {
      const offScreen =
        Math.abs(x) > 1 + range * Math.hypot(right.x, down.x) ||
        Math.abs(y) > 1 + range * Math.hypot(right.y, down.y)
      if (offScreen || range === 0 || spread === 0) return
      const color: Rgb = [red * level, green * level, blue * level]
      const look: Shine = { toClip, aim, spread, range, squash, color, heat }
      this.#shape(lamp, eye, look)
      map.add(this.#mesh, look)
    }
    const level = brightness * (LAST_BRIGHTNESS + (1 - LAST_BRIGHTNESS) * strength)
    const time = this.#stage.sceneClock.now
    const steady = mayFlicker && flicker ? steadiness(time, lamp.seed, 1 - strength, waver) : 1
    shine(spread, range, level * steady, BEAM_HEAT)
    shine(FULL_TURN, glow, level * GLOW_BRIGHTNESS, 0)
  }

  #shape({ settings }: Lamp, eye: Point, { aim, spread, range }: Shine): void {
    const { space } = settings
    if (!space) {
      this.#mesh.open(aim, spread, range)
      return
    }
    const caster = this.#casters.get(space) ?? new Light(space)
    this.#casters.set(space, caster)
    const wider = Math.min(FULL_TURN, spread + CAST_MARGIN)
    const { points } = caster.cast(eye, { aim, spread: wider, range })
    const { wallDepth = space.tileSize * WALL_DEPTH_IN_TILES } = settings
    this.#mesh.shadowed(eye, points, range, wallDepth, wider === FULL_TURN)
  }
}
