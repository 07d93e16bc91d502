import type { Game } from "../../shared/game.ts"
import { element } from "../../shared/ui/element.ts"
import { SIZES, STEPS, type Step } from "../content/tuning.ts"
import type { Bridge, BridgeInput } from "../rules/bridge.ts"
import { BINDINGS } from "./controls.ts"

const GAME_KEYS = new Set(Object.values(BINDINGS).flat())
const STEP_NAMES: Readonly<Record<Step, string>> = { short: "Short", medium: "Medium", long: "Long" }

/** The form controls at the top left. What is done to them waits here for the next tick. */
export class Form {
  #pending: BridgeInput = {}
  #shownStep: Step | undefined
  readonly #bridge: Bridge
  readonly #running = element("input", { type: "checkbox" })
  readonly #runningLabel = element("span")
  readonly #size = element("input", {
    type: "range",
    min: `${SIZES.min}`,
    max: `${SIZES.max}`,
    step: `${SIZES.notch}`,
  })
  readonly #step = element(
    "select",
    {},
    ...(Object.keys(STEPS) as Step[]).map((value) => element("option", { value }, STEP_NAMES[value])),
  )

  constructor(game: Game, bridge: Bridge) {
    this.#bridge = bridge
    this.#running.onchange = () => this.send({ running: this.#running.checked })
    this.#size.oninput = () => this.send({ size: this.#size.valueAsNumber })
    this.#step.onchange = () => this.send({ step: this.#step.value as Step })
    const button = (label: string, input: BridgeInput) =>
      element("button", { type: "button", onclick: () => this.send(input) }, label)

    const form = element(
      "form",
      { className: "form", ariaLabel: "The cube" },
      element("div", {}, button("Spin cube", { spin: true }), button("Random colour", { recolour: true })),
      element("label", { className: "running" }, this.#running, this.#runningLabel),
      element("label", {}, "Size", this.#size),
      element("label", {}, "Step", this.#step),
    )
    game.addToScene(form)
    this.#leaveKeysToTheGame(game, form)
    this.show()
  }

  /** Does what a control would. Keys and gamepads come this way too. */
  send(input: BridgeInput): void {
    this.#pending = { ...this.#pending, ...input }
  }

  take(): BridgeInput {
    const pending = this.#pending
    this.#pending = {}
    return pending
  }

  /** Makes the controls agree with the game. */
  show(): void {
    const { running, settings } = this.#bridge
    const label = running ? "Running: uncheck to reset" : "Stopped: check to start"
    this.#running.checked = running
    if (this.#runningLabel.textContent !== label) this.#runningLabel.textContent = label
    if (this.#size.valueAsNumber !== settings.size) this.#size.valueAsNumber = settings.size
    // Setting a dropdown, even to what it is, would undo a choice that is being made in its open list.
    if (this.#shownStep !== settings.step) this.#step.value = settings.step
    this.#shownStep = settings.step
  }

  /** A focused control would take the arrow keys. It keeps them only for someone who tabs to it between runs. */
  #leaveKeysToTheGame(game: Game, form: HTMLElement): void {
    let tabbedIn = false
    form.addEventListener("pointerdown", () => {
      tabbedIn = false
    })
    const passOn = (event: KeyboardEvent): void => {
      const control = event.target
      if (event.code === "Tab") tabbedIn = true
      if (!GAME_KEYS.has(event.code) || event.ctrlKey || event.metaKey || event.altKey) return
      if (!(control instanceof HTMLElement) || !form.contains(control)) return
      if (tabbedIn && !(this.#bridge.running && event.code.startsWith("Arrow"))) return
      event.preventDefault()
      event.stopImmediatePropagation()
      control.blur()
      window.dispatchEvent(new KeyboardEvent("keydown", event))
    }
    window.addEventListener("keydown", passOn, true)
    game.k.onSceneLeave(() => window.removeEventListener("keydown", passOn, true))
  }
}
