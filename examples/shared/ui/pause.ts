import type { Game } from "../game.ts"
import { settingsMenu } from "../settings.ts"
import { button } from "./controls.ts"
import { type Content, element } from "./element.ts"

export interface PauseOptions {
  /** Whether there is play to pause. */
  canPause(): boolean
  onChange?(paused: boolean): void
  restart?(): void
  /** More buttons, made each time that the menu opens. */
  items?(): Content[]
  /** For play that others share: the menu opens, but the clock runs on, and the loss of focus does nothing. */
  runsOn?: boolean
  quit(): void
  /** For a game that saves as it pauses: offers a way on when another tab has saved since. */
  saving?: { readonly store: { readonly overtaken: boolean; refresh(): unknown }; save(): void }
  /** Shown under the pause menu. */
  footer?: Content[]
}

/** Pauses this scene's clock on Escape, on the pause button and when the page loses focus. Returns `pause`. */
export function pauseScene(
  game: Game,
  { canPause, onChange, restart, items, runsOn = false, quit, saving, footer = [] }: PauseOptions,
): () => void {
  const { k, menus } = game
  const clock = k.sceneClock()

  const resume = (): void => {
    menus.close()
    clock.clearScale("pause")
    onChange?.(false)
  }
  const saveInstead = (): void => {
    saving?.store.refresh()
    saving?.save()
    showMenu()
  }
  const showMenu = (): void =>
    menus.show({
      title: runsOn ? "The game goes on" : "Paused",
      back: resume,
      items: [
        button("Resume", resume),
        saving?.store.overtaken && button("Save over the other tab's game", saveInstead),
        restart && button("Restart", restart),
        ...(items?.() ?? []),
        button("Settings", () => settingsMenu(game, showMenu)),
        button("Quit to title", quit),
      ],
      footer,
    })
  const pause = (): void => {
    if (menus.isOpen || !canPause()) return
    if (!runsOn) clock.setScale("pause", 0)
    onChange?.(true)
    showMenu()
  }

  // Out of the tab order and never focused, so that Space and Enter stay with the game.
  const pauseButton = element("button", {
    className: "pause-button",
    ariaLabel: runsOn ? "Menu" : "Pause",
    tabIndex: -1,
    onclick: pause,
  })
  pauseButton.onmousedown = (event) => event.preventDefault()
  game.addToScene(pauseButton)

  const listening = new AbortController()
  const { signal } = listening
  if (!runsOn) {
    window.addEventListener("blur", pause, { signal })
    window.addEventListener("pagehide", pause, { signal })
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal })
  }
  menus.onEscape = pause
  k.onSceneLeave(() => {
    listening.abort()
    menus.onEscape = undefined
  })
  return pause
}
