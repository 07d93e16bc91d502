import { checkNumber, type Subscription } from "@wickwork/core"
import type { EngineInternals, Point } from "../engine.ts"
import type { Stage } from "../stage.ts"
import { checkCodes, MOUSE_CODES } from "./codes.ts"
import { type GamepadState, type Gamepads, NO_GAMEPADS, padBitOf } from "./gamepads.ts"
import type { Keyboard } from "./keyboard.ts"
import type { Bindings, ControlsOptions, HeldPointer, InputSnapshot } from "./snapshot.ts"
import type { Viewport } from "./viewport.ts"

/** More than fingers can make between two ticks. It bounds the list when nobody takes snapshots. */
const MAX_TAPS = 32

const NO_POINTER: Point = { x: 0, y: 0 }

interface Binding<Action> {
  readonly action: Action
  readonly codes: readonly string[]
  isHeld: boolean
  /** Whether it began since the last snapshot. */
  hasBegun: boolean
  /** Whether the last snapshot had it down. */
  wasDown: boolean
}

interface Contact {
  at: Point
  from: Point
  buttons: number
}

/**
 * Keys, pointer and gamepads, made by `k.controls` and read once a tick. No tap is missed, and nothing sticks
 * when the window loses focus or a button is released outside it. While the scene's clock is paused a menu can
 * take presses as usual, and those that nobody took are dropped when play resumes.
 *
 * @example
 * ```ts
 * const controls = k.controls({ jump: ["Space", "PadSouth"], left: ["KeyA", "StickLeft"] })
 * k.onTick(() => {
 *   const input = controls.take()
 *   if (input.pressed.jump) jump()
 * })
 * ```
 */
export class Controls<Action extends string> {
  readonly #bindings: Binding<Action>[]
  readonly #stage: Stage
  readonly #viewport: Viewport
  readonly #readGamepads: () => GamepadState
  readonly #listening = new AbortController()
  readonly #subscriptions: Subscription[]
  readonly #contacts = new Map<number, Contact>()
  /** The next snapshot shares the parts of this one that are still true. No part is ever changed. */
  #last: InputSnapshot<Action>
  #keys: ReadonlySet<string>
  #padBits = NO_GAMEPADS.held
  #taps: Point[] = []
  #pointer: Point | undefined
  #pointerIsOnCanvas = false
  #wasPaused: boolean

  /** @internal */
  constructor(
    k: EngineInternals,
    stage: Stage,
    viewport: Viewport,
    keyboard: Keyboard,
    gamepads: Gamepads,
    bindings: Bindings<Action>,
    { gamepad, deadZone = 0.2 }: ControlsOptions = {},
  ) {
    checkNumber("deadZone", deadZone, 0, 0.99)
    if (gamepad !== undefined) checkNumber("gamepad", gamepad, 0)
    this.#bindings = (Object.keys(bindings) as Action[]).map((action) => {
      checkCodes(action, bindings[action])
      return { action, codes: bindings[action], isHeld: false, hasBegun: false, wasDown: false }
    })
    this.#last = atRest(Object.keys(bindings) as Action[])
    this.#stage = stage
    this.#wasPaused = stage.paused
    this.#viewport = viewport
    this.#readGamepads = () =>
      this.#listening.signal.aborted ? NO_GAMEPADS : gamepads.read(gamepad, deadZone)
    // A key or button still held from the last scene is not a new press.
    this.#keys = keyboard.held
    this.#settle()
    this.#pollGamepads()
    this.#forgetPresses()

    this.#listenToPointers(k.canvas)
    this.#subscriptions = [
      this.#listenToKeys(keyboard),
      stage.atSceneEnd(() => this.cancel()),
      stage.afterFrame(() => {
        this.#followPause()
        this.#pollGamepads()
      }),
    ]
  }

  /** The controls now. Each press and tap is in exactly one snapshot. */
  take(): InputSnapshot<Action> {
    this.#followPause()
    const { leftStick, rightStick } = this.#pollGamepads()
    let { down, pressed, released } = this.#last
    for (let index = 0; index < this.#bindings.length; index++) {
      const binding = this.#bindings[index] as Binding<Action>
      const { action, isHeld, hasBegun, wasDown } = binding
      binding.wasDown = isHeld || hasBegun
      down = withFlag(down, action, binding.wasDown)
      pressed = withFlag(pressed, action, hasBegun)
      released = withFlag(released, action, wasDown && (!isHeld || hasBegun))
    }
    const pointer = this.#pointerInGame()
    const taps = this.#tapsInGame()
    this.#last = { down, pressed, released, pointer, taps, holds: this.#holds(), leftStick, rightStick }
    this.#forgetPresses()
    return this.#last
  }

  /** Stops listening. The end of the scene does this too. */
  cancel(): void {
    this.#listening.abort()
    for (const subscription of this.#subscriptions) subscription.cancel()
    this.#keys = new Set()
    this.#releasePointers()
    this.#forgetPresses()
  }

  #listenToKeys(keyboard: Keyboard): Subscription {
    const bound = new Set(this.#bindings.flatMap(({ codes }) => codes))
    const usesControl = bound.has("ControlLeft") || bound.has("ControlRight")
    const usesMeta = bound.has("MetaLeft") || bound.has("MetaRight")
    /** Keys that went down as part of a browser's shortcut, such as Ctrl+D. They count once let go and pressed again. */
    const shortcuts = new Set<string>()
    return keyboard.watch((held, down) => {
      this.#followPause()
      const isShortcut = (down?.ctrlKey && !usesControl) || (down?.metaKey && !usesMeta)
      if (down && isShortcut && !down.repeat) shortcuts.add(down.code)
      if (down && !isShortcut && bound.has(down.code)) down.preventDefault()
      for (const code of shortcuts) if (!held.has(code)) shortcuts.delete(code)
      this.#keys = new Set([...held].filter((code) => !shortcuts.has(code)))
      // A repeat shows that a key is held, perhaps since the window got the focus, but it is not a press.
      this.#settle(!down?.repeat)
    })
  }

  #listenToPointers(canvas: HTMLCanvasElement): void {
    const track = (event: PointerEvent): void => {
      const at = { x: event.clientX, y: event.clientY }
      const known = this.#contacts.get(event.pointerId)
      // A cancellation has no position.
      if (event.type !== "pointercancel") this.#pointer = at
      this.#pointerIsOnCanvas = event.target === canvas && event.isPrimary
      if (!known && (event.type !== "pointerdown" || event.target !== canvas)) return
      // Capture brings us the release even if it happens outside the window. A locked pointer refuses it.
      if (!known && event.isTrusted && !document.pointerLockElement) canvas.setPointerCapture(event.pointerId)

      // A second mouse button comes as a move, so the buttons are read from every event.
      const buttons = event.type === "pointercancel" ? 0 : event.buttons
      const isTap = buttons & ~(known?.buttons ?? 0) & 1
      if (isTap && this.#taps.length < MAX_TAPS) this.#taps.push(at)
      if (buttons)
        this.#contacts.set(event.pointerId, { at, from: isTap || !known ? at : known.from, buttons })
      else this.#contacts.delete(event.pointerId)
      this.#settle()
    }
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
      this.#listen(type, track)
    this.#listen("blur", (event) => {
      if (event.target === window) this.#releasePointers()
    })
  }

  /** On the window and in the capture phase, so that it works wherever the focus is. */
  #listen<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    const hear = (event: WindowEventMap[Type]): void => {
      this.#followPause()
      listener(event)
    }
    window.addEventListener(type, hear, { capture: true, signal: this.#listening.signal })
  }

  /** What nobody took during a pause, such as the press that ended it, must not go off when play resumes. */
  #followPause(): void {
    const { paused } = this.#stage
    if (this.#wasPaused && !paused) {
      this.#pollGamepads()
      this.#forgetPresses()
    }
    this.#wasPaused = paused
  }

  #pollGamepads(): GamepadState {
    const state = this.#readGamepads()
    if (state.held !== this.#padBits) {
      this.#padBits = state.held
      this.#settle()
    }
    return state
  }

  #isHeld(code: string): boolean {
    const bit = MOUSE_CODES.indexOf(code)
    if (bit < 0) return this.#keys.has(code) || (this.#padBits & padBitOf(code)) !== 0
    return [...this.#contacts.values()].some(({ buttons }) => buttons & (1 << bit))
  }

  /** Works out which actions are held, and latches those that have just begun. */
  #settle(latch = true): void {
    for (const binding of this.#bindings) {
      const isHeld = binding.codes.some((code) => this.#isHeld(code))
      if (latch && isHeld && !binding.isHeld) binding.hasBegun = true
      binding.isHeld = isHeld
    }
  }

  #releasePointers(): void {
    this.#contacts.clear()
    this.#settle()
  }

  #forgetPresses(): void {
    this.#bindings.forEach(forgetPress)
    if (this.#taps.length > 0) this.#taps = []
  }

  #pointerInGame(): Point {
    if (this.#pointer && this.#pointerIsOnCanvas) this.#viewport.calibrate(this.#pointer)
    const { x, y } = this.#pointer ? this.#viewport.toGame(this.#pointer) : NO_POINTER
    const { pointer } = this.#last
    return pointer.x === x && pointer.y === y ? pointer : { x, y }
  }

  #tapsInGame(): readonly Point[] {
    if (this.#taps.length === 0) return emptied(this.#last.taps)
    return this.#taps.map(this.#viewport.toGame, this.#viewport)
  }

  #holds(): readonly HeldPointer[] {
    if (this.#contacts.size === 0) return emptied(this.#last.holds)
    const holds: HeldPointer[] = []
    for (const { at, from, buttons } of this.#contacts.values()) {
      if (buttons & 1) holds.push({ ...this.#viewport.toGame(at), from: this.#viewport.toGame(from) })
    }
    return holds
  }
}

function forgetPress(binding: Binding<string>): void {
  binding.hasBegun = false
}

function atRest<Action extends string>(actions: Action[]): InputSnapshot<Action> {
  const none = () => Object.fromEntries(actions.map((action) => [action, false])) as Record<Action, boolean>
  const { leftStick, rightStick } = NO_GAMEPADS
  const pointer = { ...NO_POINTER }
  return {
    down: none(),
    pressed: none(),
    released: none(),
    pointer,
    taps: [],
    holds: [],
    leftStick,
    rightStick,
  }
}

function withFlag<Flags extends Readonly<Record<string, boolean>>>(
  flags: Flags,
  action: string,
  flag: boolean,
): Flags {
  return flags[action] === flag ? flags : { ...flags, [action]: flag }
}

function emptied<Item>(list: readonly Item[]): readonly Item[] {
  return list.length === 0 ? list : []
}
