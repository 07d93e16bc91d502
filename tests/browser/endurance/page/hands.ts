// Input as the browser would send it: events at the focused element, or at whatever is under the pointer.

export function key(type: "keydown" | "keyup", code: string): void {
  const event = new KeyboardEvent(type, { code, key: code, bubbles: true, cancelable: true })
  ;(document.activeElement ?? document.body).dispatchEvent(event)
}

export function press(code: string): void {
  key("keydown", code)
  key("keyup", code)
}

function elementAt({ clientX, clientY }: { clientX: number; clientY: number }): Element {
  return document.elementFromPoint(clientX, clientY) ?? document.body
}

export class Mouse {
  #at = { clientX: 0, clientY: 0 }
  #buttons = 0

  /** Each from 0 to 1, across the window. */
  moveTo(x: number, y: number): void {
    this.#at = { clientX: x * innerWidth, clientY: y * innerHeight }
    this.#send("pointermove")
  }

  /** Holds the buttons of a bit mask, and lets go of the rest. */
  hold(buttons: number): void {
    const before = this.#buttons
    if (buttons === before) return
    this.#buttons = buttons
    if (before === 0) this.#send("pointerdown")
    else this.#send(buttons === 0 ? "pointerup" : "pointermove")
    if (before === 1 && buttons === 0) this.#send("click")
  }

  turnWheel(deltaY: number): void {
    elementAt(this.#at).dispatchEvent(new WheelEvent("wheel", { ...this.#at, deltaY, bubbles: true }))
  }

  #send(type: string): void {
    const pointer = { pointerId: 1, pointerType: "mouse", isPrimary: true, buttons: this.#buttons }
    elementAt(this.#at).dispatchEvent(
      new PointerEvent(type, { ...this.#at, ...pointer, bubbles: true, cancelable: true }),
    )
  }
}

/** As on a real screen, all of a touch goes to the element on which it began. */
export class Finger {
  readonly #id: number
  #at = { clientX: 0, clientY: 0 }
  #touched: Element | undefined

  constructor(id: number) {
    this.#id = id
  }

  /** Touches a point, or slides there. Each is from 0 to 1, across the window. */
  moveTo(x: number, y: number): void {
    this.#at = { clientX: x * innerWidth, clientY: y * innerHeight }
    const type = this.#touched ? "pointermove" : "pointerdown"
    this.#touched ??= elementAt(this.#at)
    this.#send(type, 1)
  }

  /** A touch is cancelled when the system takes it for a gesture of its own. */
  lift(isCancelled: boolean): void {
    this.#send(isCancelled ? "pointercancel" : "pointerup", 0)
    if (!isCancelled && this.#touched === elementAt(this.#at)) this.#send("click", 0)
    this.#touched = undefined
  }

  #send(type: string, buttons: number): void {
    const pointer = { pointerId: this.#id, pointerType: "touch", buttons }
    const target = this.#touched?.isConnected === false ? elementAt(this.#at) : this.#touched
    target?.dispatchEvent(
      new PointerEvent(type, { ...this.#at, ...pointer, bubbles: true, cancelable: true }),
    )
  }
}

/** A standard gamepad, which the page finds while it is plugged in. */
export class Pad {
  readonly index = 0
  readonly id = "A gamepad under test"
  readonly axes = [0, 0, 0, 0]
  readonly buttons = Array.from({ length: 17 }, () => ({ pressed: false }))
  connected = false

  plug(isIn: boolean): void {
    if (isIn === this.connected) return
    this.connected = isIn
    Object.assign(navigator, { getGamepads: () => [isIn ? this : null, null, null, null] })
    const event = new Event(isIn ? "gamepadconnected" : "gamepaddisconnected")
    window.dispatchEvent(Object.assign(event, { gamepad: this }))
  }
}
