import { Fade } from "../../shared/fade.ts"
import type { Engine } from "../../shared/game.ts"
import { Sketch } from "../../shared/view/sketch.ts"
import { START } from "../content/courses.ts"
import { type Box, slab, under, type Vector } from "../content/pieces.ts"
import { SEA_LEVEL } from "../content/tuning.ts"
import { middleOf, overlapOn, TOUCH } from "../rules/boxes.ts"
import type { Bridge, BridgeEvent } from "../rules/bridge.ts"
import { Brush, footprint } from "./brush.ts"
import { between, Camera } from "./camera.ts"
import { cubeThing } from "./cube-thing.ts"
import { drawOrder, hides } from "./draw-order.ts"
import { ghostThings } from "./ghost.ts"
import { fromHue, GOLD, INK, LIGHTS, STAGE_COLOURS, WHITE } from "./palette.ts"
import { Particles } from "./particles.ts"
import { sceneryThings } from "./scenery.ts"
import { drawSea } from "./sea.ts"
import { signThing } from "./sign.ts"
import { flagThing, islandThing, pistonThing, platformThing, type Thing } from "./things.ts"
import { wallThings } from "./walls.ts"

/** How much of the way to the cube the camera has left after a second. */
const CAMERA_LAG = 0.001
/** The opacity of whatever stands between the camera and the cube. */
const SEE_THROUGH = 0.16

/** Draws a course in 3D, and turns its events into movement. */
export class WorldView {
  readonly camera: Camera
  /** Where a click would make a platform, if the player can. */
  aim: { x: number; z: number } | undefined

  readonly #k: Engine
  readonly #bridge: Bridge
  readonly #brush: Brush
  readonly #particles: Particles
  readonly #fixed: Thing[]
  readonly #sign: Fade
  readonly #squash: Fade
  readonly #stretch: Fade
  readonly #lookLeftBy: number
  #before: Vector

  /** `lookLeftBy` moves the cube to the right of the screen, to leave room for a menu. */
  constructor(k: Engine, bridge: Bridge, lookLeftBy = 0) {
    const clock = k.sceneClock()
    const { course } = bridge
    const light = LIGHTS[course.light]
    this.#k = k
    this.#bridge = bridge
    this.#lookLeftBy = lookLeftBy
    this.#before = bridge.run.cube.at
    this.camera = new Camera({ ...this.#before, x: -lookLeftBy })
    this.#brush = new Brush(Sketch.of(k), this.camera, light)
    this.#particles = new Particles(clock)
    this.#sign = new Fade(clock, 0.9)
    this.#squash = new Fade(clock, 0.18)
    this.#stretch = new Fade(clock, 0.3)
    this.#fixed = [
      ...[START, ...(course.islands ?? [])].map((box) => islandThing(box, light)),
      islandThing(course.end, { ...light, turf: GOLD }, [INK, 0.75]),
      ...(course.walls ?? []).flatMap(wallThings),
      ...sceneryThings(course.name, light),
    ]
  }

  /** Call it just before each tick, so that frames can be drawn between two. */
  beforeTick(): void {
    this.#before = this.#bridge.run.cube.at
  }

  react(event: BridgeEvent): void {
    const { cube } = this.#bridge.run
    const puff = {
      count: 8,
      colours: [WHITE],
      size: 0.1,
      spread: cube.size / 2,
      outward: 2.5,
      upward: 2.5,
      seconds: 0.35,
    }
    if (event.type === "jump") this.#stretch.pulse()
    if (event.type === "land") this.#squash.pulse()
    if (event.type === "jump" || event.type === "land")
      this.#particles.burst(event.at, { ...puff, upward: 1.5 })
    if (event.type === "built" || event.type === "restored") {
      this.#particles.burst(
        { ...middleOf(event.box), y: event.box.max.y },
        { ...puff, count: 12, spread: 1.2, upward: 4, seconds: 0.5 },
      )
    }
    if (event.type === "crumbled") {
      const rubble = {
        count: 14,
        colours: [STAGE_COLOURS.red, WHITE],
        size: 0.3,
        spread: 1.1,
        outward: 0.8,
        upward: 1,
        seconds: 1,
      }
      this.#particles.burst(middleOf(event.box), rubble)
    }
    if (event.type === "fell")
      this.#particles.burst(event.at, { ...puff, count: 30, size: 0.25, upward: 10, seconds: 1.1 })
    if (event.type === "recoloured") {
      this.#particles.burst(middleOf(cube.box), {
        ...puff,
        count: 18,
        colours: [fromHue(this.#bridge.settings.hue)],
        upward: 6,
        seconds: 0.6,
      })
    }
    if (event.type === "won") {
      const colours = [GOLD, WHITE, ...Object.values(STAGE_COLOURS)]
      this.#particles.burst(
        { x: 0, y: 0, z: 3 },
        { count: 90, colours, size: 0.17, spread: 3, outward: 3, upward: 15, seconds: 2.4 },
      )
    }
    if (event.type === "won" || event.type === "started") this.#sign.set(event.type === "won")
    if (event.type === "won" || event.type === "fell" || event.type === "stopped") this.#before = cube.at
  }

  /** `alpha` is how far this frame is between the last two ticks. */
  draw(alpha: number): void {
    const k = this.#k
    const { run, ghost } = this.#bridge
    const time = k.sceneClock().now
    const at = between(this.#before, run.cube.at, alpha)
    const target = { x: at.x - this.#lookLeftBy, y: run.cube.level, z: at.z }
    this.camera.approach(target, 1 - CAMERA_LAG ** (k.dt() * k.sceneClock().scale))

    const cube = this.#cube(at, time)
    // Listed last, so that the ghost's platforms never lie over real ground.
    const haunting = ghost ? ghostThings(ghost, run.cube.at) : []
    const things = [cube, ...this.#moving(time), ...this.#fixed, ...haunting].filter(
      ({ box }) => box.max.z > this.camera.eye.z - 4,
    )
    drawSea(k, this.#brush, time)
    Sketch.of(k).draw(() => this.#drawOverSea(things, cube, time))
  }

  #drawOverSea(things: readonly Thing[], cube: Thing, time: number): void {
    const brush = this.#brush
    const { run } = this.#bridge
    for (const thing of things) this.#drawOnWater(thing, time)
    this.#drawPlumbLine(cube.box)

    const opaque = [cube.box]
    for (const { thing, part } of drawOrder(things, this.camera.eye)) {
      const opacity = this.#opacityOf(thing, cube.box)
      thing[part](brush, opacity)
      if (part === "sides" && thing.isGround && opacity === 1) opaque.push(thing.box)
      if (part === "top" && thing.isGround) this.#drawShadow(cube.box, thing.box)
    }
    if (this.aim) brush.outline(footprint(slab([this.aim.x, this.aim.z]), run.cube.level), 0.06, WHITE, 0.75)
    this.#particles.draw(brush, opaque)
  }

  #cube(at: Vector, time: number): Thing {
    const { run, spin, settings } = this.#bridge
    const { cube } = run
    return cubeThing({
      at,
      spin,
      size: cube.size,
      colour: fromHue(settings.hue),
      stretch: 0.25 * this.#stretch.value - 0.3 * this.#squash.value,
      gaze: { x: Math.sign(cube.at.x - this.#before.x), z: Math.sign(cube.at.z - this.#before.z) },
      blinking: run.timeIsUp || time % 3.7 > 3.55,
      falling: at.y < cube.level - 0.8,
    })
  }

  #moving(time: number): Thing[] {
    const { run, course } = this.#bridge
    const things = [
      ...Array.from(run.made, (platform) => platformThing(platform.data, platform, time, false)),
      ...run.ledges.map(({ box, platform }) => platformThing(box, platform, time, true)),
      ...run.pistons.map(pistonThing),
      flagThing(course.end, time),
    ]
    if (this.#sign.value > 0) things.push(signThing(this.#sign.value))
    return things
  }

  /** Foam round what stands in the sea, and a shadow under what floats over it. */
  #drawOnWater({ box, isGround }: Thing, time: number): void {
    const brush = this.#brush
    if (box.min.y <= SEA_LEVEL) {
      brush.polygon(footprint(box, SEA_LEVEL, -0.35 - 0.12 * Math.sin(time * 2 + box.min.z)), WHITE, 0.4)
    } else if (isGround) brush.polygon(footprint(box, SEA_LEVEL), brush.light.shade, 0.3)
  }

  /** In the air, a frame in the plane of play shows exactly what the cube is over. */
  #drawPlumbLine(cube: Box): void {
    const { grounded, level } = this.#bridge.run.cube
    this.#brush.polygon(footprint(cube, SEA_LEVEL), this.#brush.light.shade, 0.3)
    if (!grounded && cube.min.y > level) this.#brush.outline(footprint(cube, level), 0.05, WHITE, 0.6)
  }

  /** The cube's shadow falls straight down, so it marks where the cube will land. */
  #drawShadow(cube: Box, ground: Box): void {
    const height = cube.min.y - ground.max.y
    const soft = 0.1
    if (height < -TOUCH || overlapOn("x", cube, ground) <= 0 || overlapOn("z", cube, ground) <= 0) return
    const patch = {
      min: {
        x: Math.max(cube.min.x - soft, ground.min.x),
        y: 0,
        z: Math.max(cube.min.z - soft, ground.min.z),
      },
      max: {
        x: Math.min(cube.max.x + soft, ground.max.x),
        y: 0,
        z: Math.min(cube.max.z + soft, ground.max.z),
      },
    }
    this.#brush.polygon(footprint(patch, ground.max.y), this.#brush.light.shade, 0.5 / (1 + height * 0.2))
  }

  /** A wall fades as one, as the cube goes into it. Anything else gives way only while it hides the cube's middle. */
  #opacityOf({ box, wall }: Thing, cube: Box): number {
    if (wall) return Math.max(SEE_THROUGH, Math.min(1, 1 - (cube.max.z - wall.opening.min.z)))
    const { x, y, z } = middleOf(cube)
    const risesAbove = box.max.y > this.#bridge.run.cube.level + TOUCH
    return risesAbove && hides(box, under([x, z, y], 0.1, 0.1, 0.1), this.camera.eye) ? 2 * SEE_THROUGH : 1
  }
}
