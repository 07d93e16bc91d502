import { make } from "./dom.ts"

/** Phaser knows a key only by its old number. */
const ARROWS: Record<string, { label: string; keyCode: number }> = {
  ArrowLeft: { label: "←", keyCode: 37 },
  ArrowUp: { label: "↑", keyCode: 38 },
  ArrowRight: { label: "→", keyCode: 39 },
  ArrowDown: { label: "↓", keyCode: 40 },
}

/** A button that holds a key down for as long as it is touched. */
export function touchKey(code: string): HTMLButtonElement {
  const { label = code.replace(/^(Key|Digit)/, ""), keyCode = 0 } = ARROWS[code] ?? {}
  const send = (type: string) => () => dispatchEvent(new KeyboardEvent(type, { code, keyCode }))
  return make("button", { onpointerdown: send("keydown"), onpointerleave: send("keyup") }, label)
}
