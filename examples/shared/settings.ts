import * as v from "valibot"
import type { Game } from "./game.ts"
import type { StoreOptions } from "./storage/store.ts"
import { button, checkbox, slider } from "./ui/controls.ts"

const schema = v.object({
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  // Left out until the player chooses, so that they go on following the system.
  shake: v.optional(v.boolean()),
  flashes: v.optional(v.boolean()),
})

export type Settings = v.InferOutput<typeof schema>

/** One set of settings serves every game on the site. */
export const SETTINGS: StoreOptions<Settings> = {
  key: "settings",
  name: "settings",
  schema,
  initial: { volume: 0.8 },
}

export function settingsMenu(game: Game, back: () => void): void {
  const change = (changes: Partial<Settings>): void => {
    game.settings.update((settings) => ({ ...settings, ...changes }))
    game.k.volume(game.settings.data.volume)
  }
  game.menus.show({
    title: "Settings",
    back,
    items: [
      slider("Volume", {
        value: Math.round(game.settings.data.volume * 100),
        max: 100,
        step: 5,
        unit: "%",
        onChange(percent) {
          change({ volume: percent / 100 })
          game.menus.sounds?.select()
        },
      }),
      checkbox("Screen shake", game.allows("shake"), (shake) => change({ shake })),
      checkbox("Flashes", game.allows("flashes"), (flashes) => change({ flashes })),
      button("Back", back),
    ],
  })
}
