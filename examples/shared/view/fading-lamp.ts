import type { LampOptions } from "@wickwork/kaboom"
import type { Engine } from "../game.ts"

/** Adds a lamp that dims to nothing over `seconds`, and is then gone. */
export function addFadingLamp(k: Engine, seconds: number, options: LampOptions): void {
  const { brightness = 1 } = options
  const light = k.add([k.lamp(options), k.meter("glow", { max: 1, rate: -1 / seconds })])
  light.onUpdate(() => light.lamp.set({ brightness: brightness * light.glow.value }))
  light.glow.on("empty", () => light.destroy())
}
