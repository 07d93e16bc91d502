import type { Engine } from "../game.ts"
import type { MenuCommand, Menus } from "./menus.ts"

const BUTTONS: Readonly<Record<MenuCommand, readonly string[]>> = {
  up: ["PadUp", "StickUp"],
  down: ["PadDown", "StickDown"],
  left: ["PadLeft", "StickLeft"],
  right: ["PadRight", "StickRight"],
  select: ["PadSouth"],
  back: ["PadEast"],
  escape: ["PadStart"],
}

/** Lets any gamepad work the menus, and pause, until the scene ends. */
export function steerMenusByGamepad(k: Engine, menus: Menus): void {
  const controls = k.controls(BUTTONS)
  k.onUpdate(() => {
    const { pressed } = controls.take()
    for (const command of Object.keys(BUTTONS) as MenuCommand[]) if (pressed[command]) menus.obey(command)
  })
}
