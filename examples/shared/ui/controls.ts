import { type Content, element } from "./element.ts"

export interface ButtonOptions {
  /** Smaller text beside the label. */
  note?: string | undefined
  disabled?: boolean
}

export function button(
  label: string,
  action: () => void,
  { note, disabled = false }: ButtonOptions = {},
): HTMLElement {
  return element(
    "button",
    { type: "button", disabled, onclick: action },
    label,
    note && element("small", {}, ` ${note}`),
  )
}

export function link(label: string, href: string): HTMLElement {
  return element("a", { href }, label)
}

export interface SliderOptions {
  value: number
  min?: number
  max: number
  step?: number
  unit?: string
  onChange(value: number): void
}

export function slider(
  label: Content,
  { value, min = 0, max, step = 1, unit = "", onChange }: SliderOptions,
): HTMLElement {
  const shown = element("span", { className: "value", ariaHidden: "true" }, `${value}${unit}`)
  const input = element("input", {
    type: "range",
    min: `${min}`,
    max: `${max}`,
    step: `${step}`,
    value: `${value}`,
  })
  input.oninput = () => {
    shown.textContent = `${input.value}${unit}`
    onChange(input.valueAsNumber)
  }
  return element("label", {}, element("span", {}, label), input, shown)
}

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => void): HTMLElement {
  const input = element("input", { type: "checkbox", checked })
  input.onchange = () => onChange(input.checked)
  return element("label", {}, element("span", {}, label), input)
}

/** A table of what each key or gesture does. */
export function controlsTable(
  rows: readonly (readonly [keys: readonly string[], does: string])[],
): HTMLElement {
  const cells = rows.flatMap(([keys, does]) => [
    element("dt", {}, ...keys.map((key) => element("kbd", {}, key))),
    element("dd", {}, does),
  ])
  return element("dl", { className: "controls" }, ...cells)
}
