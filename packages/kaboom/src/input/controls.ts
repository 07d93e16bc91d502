import { checkNumber, type Subscription } from "@wickwork/core"
import type { EngineInternals, Point } from "../engine.ts"
import type { Stage } from "../stage.ts"
import { GAMEPAD_CODES, type GamepadState, readGamepads } from "./gamepads.ts"
import type { Bindings, ControlsOptions, InputSnapshot } from "./snapshot.ts"
import type { Viewport } from "./viewport.ts"

/** In the order of the bits of `PointerEvent.buttons`. */
const MOUSE_CODES = ["MouseLeft", "MouseRight", "MouseMiddle"]
/** More than fingers can make between two ticks. It bounds the list when nobody takes snapshots. */
const MAX_TAPS = 32

interface Contact {
  at: Point
  from: Point
  buttons: number
}

/**
 * Keys, pointer and gamepads, made by `k.controls` and read once a tick. No tap is missed, and nothing sticks
 * when the window loses focus or a button is released outside it.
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
  readonly #bindings: [Action, readonly string[]][]
  readonly #viewport: Viewport
  readonly #readGamepads: () => GamepadState
  readonly #listening = new AbortController()
  readonly #subscriptions: Subscription[]
  readonly #keys = new Set<string>()
  readonly #contacts = new Map<number, Contact>()
  /** The actions that are held, that began since the last snapshot, and that the last snapshot had down. */
  readonly #held = new Set<Action>()
  readonly #begun = new Set<Action>()
  #reported = new Set<Action>()
  #padCodes = new Set<string>()
  #taps: Point[] = []
  #pointer: Point | undefined

  /** @internal */
  constructor(
    k: EngineInternals,
    stage: Stage,
    viewport: Viewport,
    bindings: Bindings<Action>,
    { gamepad, deadZone = 0.2 }: ControlsOptions = {},
  ) {
    checkNumber("deadZone", deadZone, 0, 0.99)
    if (gamepad !== undefined) checkNumber("gamepad", gamepad, 0)
    this.#bindings = Object.entries(bindings) as [Action, readonly string[]][]
    for (const [action, codes] of this.#bindings) checkCodes(action, codes)
    this.#viewport = viewport
    this.#readGamepads = () => readGamepads(gamepad, deadZone)
    // A button still held from the last scene is not a new press.
    this.#pollGamepads()
    this.#begun.clear()

    this.#listenToKeys()
    this.#listenToPointers(k.canvas)
    this.#subscriptions = [
      stage.atSceneEnd(() => this.cancel()),
      stage.afterFrame(() => {
        // What nobody took during a pause must not go off when play resumes.
        if (stage.paused) this.#forgetPresses()
        this.#pollGamepads()
      }),
    ]
  }

  /** The controls now. Each press and tap is in exactly one snapshot. */
  take(): InputSnapshot<Action> {
    const { leftStick, rightStick } = this.#pollGamepads()
    if (this.#pointer) this.#viewport.calibrate(this.#pointer)
    const toGame = (point: Point): Point => this.#viewport.toGame(point)
    const down = new Set([...this.#held, ...this.#begun])
    const holding = [...this.#contacts.values()].filter(({ buttons }) => buttons & 1)
    const snapshot = {
      down: this.#forEachAction((action) => down.has(action)),
      pressed: this.#forEachAction((action) => this.#begun.has(action)),
      released: this.#forEachAction(
        (action) => this.#reported.has(action) && (!this.#held.has(action) || this.#begun.has(action)),
      ),
      pointer: this.#pointer ? toGame(this.#pointer) : { x: 0, y: 0 },
      taps: this.#taps.map(toGame),
      holds: holding.map(({ at, from }) => ({ ...toGame(at), from: toGame(from) })),
      leftStick,
      rightStick,
    }
    this.#reported = down
    this.#forgetPresses()
    return snapshot
  }

  /** Stops listening. The end of the scene does this too. */
  cancel(): void {
    this.#listening.abort()
    for (const subscription of this.#subscriptions) subscription.cancel()
    this.#releaseAll()
  }

  #listenToKeys(): void {
    const bound = new Set(this.#bindings.flatMap(([, codes]) => codes))
    this.#listen("keydown", (event) => {
      if (!bound.has(event.code) || isMeantForThePage(event)) return
      if (!event.ctrlKey && !event.metaKey) event.preventDefault()
      this.#keys.add(event.code)
      // A repeat shows that a key is held, perhaps since the last scene, but it is not a press.
      this.#settle(!event.repeat)
    })
    this.#listen("keyup", (event) => {
      // macOS sends no keyup for other keys while Command is held.
      if (event.key === "Meta") this.#keys.clear()
      this.#keys.delete(event.code)
      this.#settle()
    })
    this.#listen("blur", (event) => {
      if (event.target === window) this.#releaseAll()
    })
  }

  #listenToPointers(canvas: HTMLCanvasElement): void {
    const track = (event: PointerEvent): void => {
      const at = { x: event.clientX, y: event.clientY }
      const known = this.#contacts.get(event.pointerId)
      this.#pointer = at
      if (!known && (event.type !== "pointerdown" || event.target !== canvas)) return
      // Capture brings us the release even if it happens outside the window.
      if (!known && event.isTrusted) canvas.setPointerCapture(event.pointerId)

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
  }

  /** On the window and in the capture phase, so that it works wherever the focus is. */
  #listen<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    window.addEventListener(type, listener, { capture: true, signal: this.#listening.signal })
  }

  #pollGamepads(): GamepadState {
    const state = this.#readGamepads()
    if (state.held.size > 0 || this.#padCodes.size > 0) {
      this.#padCodes = state.held
      this.#settle()
    }
    return state
  }

  #isHeld(code: string): boolean {
    const bit = MOUSE_CODES.indexOf(code)
    if (bit < 0) return this.#keys.has(code) || this.#padCodes.has(code)
    return [...this.#contacts.values()].some(({ buttons }) => buttons & (1 << bit))
  }

  /** Works out which actions are held, and latches those that have just begun. */
  #settle(latch = true): void {
    for (const [action, codes] of this.#bindings) {
      if (!codes.some((code) => this.#isHeld(code))) this.#held.delete(action)
      else if (!this.#held.has(action)) {
        this.#held.add(action)
        if (latch) this.#begun.add(action)
      }
    }
  }

  #releaseAll(): void {
    this.#keys.clear()
    this.#contacts.clear()
    this.#settle()
  }

  #forgetPresses(): void {
    this.#begun.clear()
    this.#taps = []
  }

  #forEachAction(read: (action: Action) => boolean): Record<Action, boolean> {
    return Object.fromEntries(this.#bindings.map(([action]) => [action, read(action)])) as Record<
      Action,
      boolean
    >
  }
}

/** Typing in a field, and working a focused control, are not play. */
function isMeantForThePage({ target, code }: KeyboardEvent): boolean {
  const element = target as Partial<HTMLElement> | null
  if (element?.isContentEditable || element?.matches?.(TYPED_IN)) return true
  if (element?.matches?.("input, select") && code.startsWith("Arrow")) return true
  return (
    Boolean(element?.matches?.("input, select, button, a, summary")) &&
    /^(Enter|NumpadEnter|Space|Tab)$/.test(code)
  )
}

const TYPED_IN =
  "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=button], [type=color])"

function checkCodes(action: string, codes: readonly string[]): void {
  if (!Array.isArray(codes))
    throw new TypeError(`${action} must be bound to a list, as in ["Space"], got ${codes}`)
  for (const code of codes) {
    const isKnown = /^(Pad|Stick|Mouse)/.test(code)
      ? GAMEPAD_CODES.includes(code) || MOUSE_CODES.includes(code)
      : /^[A-Z][A-Za-z\d]+$/.test(code)
    if (!isKnown) {
      throw new RangeError(
        `${action} is bound to "${code}". Use a physical code such as "KeyA", "ArrowLeft", "MouseLeft" or "PadSouth"`,
      )
    }
  }
}
