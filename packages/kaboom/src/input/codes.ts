import { GAMEPAD_CODES } from "./gamepads.ts"

/** In the order of the bits of `PointerEvent.buttons`. */
export const MOUSE_CODES = ["MouseLeft", "MouseRight", "MouseMiddle"]

/** The values of `KeyboardEvent.code`. The rare families are known by their first word alone. */
const KEY_CODES = [
  /^(Key[A-Z]|Digit\d|F\d\d?|Arrow(Up|Down|Left|Right)|(Shift|Control|Alt|Meta|Bracket)(Left|Right))$/,
  /^(Space|Enter|Escape|Tab|Backspace|Delete|Insert|Home|End|Page(Up|Down)|(Caps|Num|Scroll)Lock)$/,
  /^(Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash)$/,
  /^(ContextMenu|Pause|PrintScreen|Help|Convert|NonConvert|KanaMode)$/,
  /^(Numpad|Intl|Lang|Media|Audio|Browser|Launch)[A-Z\d]\w*$/,
]

/** Refuses a code that nothing sends, such as "w" or "Shift", since its action would silently never happen. */
export function checkCodes(action: string, codes: readonly string[]): void {
  if (!Array.isArray(codes))
    throw new TypeError(`${action} must be bound to a list, as in ["Space"], got ${codes}`)
  for (const code of codes) {
    if (GAMEPAD_CODES.includes(code) || MOUSE_CODES.includes(code)) continue
    if (KEY_CODES.some((family) => family.test(code))) continue
    throw new RangeError(
      `${action} is bound to "${code}". Use a physical code such as "KeyA", "ArrowLeft", "MouseLeft" or "PadSouth"`,
    )
  }
}
