import type { Clock } from "@wickwork/core"
import { type Batches, batches } from "./batch/batches.ts"
import { combatComponents } from "./combat/components.ts"
import type { CombatComponents } from "./combat/types.ts"
import { type Components, components } from "./components.ts"
import type { Engine, EngineInternals } from "./engine.ts"
import { type Widgets, widgets } from "./hud/widgets.ts"
import { Controls } from "./input/controls.ts"
import { Gamepads } from "./input/gamepads.ts"
import { Keyboard } from "./input/keyboard.ts"
import type { Bindings, ControlsOptions } from "./input/snapshot.ts"
import { Viewport } from "./input/viewport.ts"
import { type Lights, lights } from "./light/lights.ts"
import { safeText } from "./safe-text.ts"
import { type ListenerOptions, type Sound, type SoundOptions, Speakers, type Whereabouts } from "./sound.ts"
import { Stage } from "./stage.ts"
import { Ticker, type TickOptions } from "./ticker.ts"

/** What the plugin adds to the engine's context. */
export interface Wickwork extends Components, CombatComponents, Widgets, Lights, Batches {
  /**
   * The clock of this scene. It follows the engine's pause and time scale, and is disposed when the scene ends.
   *
   * @example
   * ```ts
   * k.sceneClock().every(0.1, spark)
   * k.sceneClock().setScale("menu", 0)
   * ```
   */
  sceneClock(): Clock

  /**
   * The parent of every scene's clock, for what must outlast a scene or run while the scene's clock is paused.
   *
   * @example
   * ```ts
   * k.sceneClock().setScale("impact", 0)
   * k.gameClock().after(0.1, () => k.sceneClock().clearScale("impact"))
   * ```
   */
  gameClock(): Clock

  /**
   * Sets the most time that one frame may bring, which caps the catch-up after a stall. Default 0.25 seconds.
   * KAPLAY's own frames never bring more than that.
   *
   * @example
   * ```ts
   * k.setMaxFrameTime(0.1) // under 10 frames a second, the game slows down
   * ```
   */
  setMaxFrameTime(seconds: number): void

  /**
   * Calls `action` at a fixed rate, whatever the frame rate, for as long as its clock runs.
   *
   * @example
   * ```ts
   * k.onTick((dt) => sparks.step(dt), { rate: 30 })
   * ```
   */
  onTick(action: (dt: number) => void, options?: TickOptions): Ticker

  /**
   * Listens for named actions, the pointer and gamepads, until the scene ends.
   *
   * @example
   * ```ts
   * const controls = k.controls({ jump: ["Space", "PadSouth"] })
   * k.onTick(() => controls.take().pressed.jump && jump())
   * ```
   */
  controls<Action extends string>(bindings: Bindings<Action>, options?: ControlsOptions): Controls<Action>

  /**
   * Plays a sound loaded with `k.loadSound`, from a direction if it has one. It stops when the scene ends.
   *
   * @example
   * ```ts
   * k.sound("steps", { at: monster, loop: true })
   * ```
   */
  sound(name: string, options?: SoundOptions): Sound

  /**
   * Sets where sounds are heard from in this scene. Default: the middle of the camera.
   *
   * @example
   * ```ts
   * k.listenFrom(hero, { near: 200 })
   * ```
   */
  listenFrom(at: Whereabouts, options?: ListenerOptions): void

  /**
   * Makes any text, such as a player's name, safe for `k.text` and `k.drawText`: brackets and backslashes
   * are drawn as they are, and characters with no width are dropped, as is a combining mark that does not
   * compose with its letter. Apply it once, just before drawing. Kaboom's tags do not nest, so there, keep
   * text that may hold a closing tag outside your own tags.
   *
   * @example
   * ```ts
   * k.add([k.text(k.safeText("Press [E]"))])
   * ```
   */
  safeText(text: unknown): string
}

/**
 * The plugin, for Kaboom 3000 and KAPLAY 3001.
 *
 * @example
 * ```ts
 * const k = kaboom({ plugins: [wickwork] })
 * const torch = k.add([k.battery({ lasts: 90 })])
 * k.add([k.pos(16, 16), k.fixed(), k.meterBar(torch.battery)])
 * ```
 */
export function wickwork(engine: Engine): Wickwork {
  const k = engine as EngineInternals
  const stage = new Stage(k)
  const speakers = new Speakers(k, stage)
  const viewport = new Viewport(k)
  const keyboard = new Keyboard(k)
  const gamepads = new Gamepads(stage)
  return {
    ...components(k, stage),
    ...combatComponents(k, stage),
    ...widgets(k),
    ...lights(k, stage),
    ...batches(k, stage),
    sceneClock: () => stage.sceneClock,
    gameClock: () => stage.gameClock,
    setMaxFrameTime(seconds) {
      stage.maxFrameTime = seconds
    },
    onTick: (action, { rate, clock = stage.sceneClock } = {}) => new Ticker(clock, action, rate),
    controls: (bindings, options) => new Controls(k, stage, viewport, keyboard, gamepads, bindings, options),
    sound: (name, options) => speakers.play(name, options),
    listenFrom: (at, options) => speakers.listenFrom(at, options),
    safeText: (text) => safeText(k, text),
  }
}
