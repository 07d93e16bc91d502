import type { WickworkComp } from "../components.ts"
import { type EngineInternals, type GameObject, inspectLine } from "../engine.ts"
import { withLateAdd } from "../late-add.ts"
import type { Stage } from "../stage.ts"
import { Darkness } from "./darkness.ts"
import { Lamp, type LampSettings } from "./lamp.ts"
import { type DarknessOptions, FULL_TURN, type LampOptions } from "./options.ts"
import { Painter } from "./painter.ts"
import { SceneLamps } from "./scene-lamps.ts"

/** The component that `k.darkness(...)` makes. */
export interface DarknessComp extends WickworkComp {
  /** Its settings. */
  readonly darkness: Darkness
}

/** The component that `k.flashlight(...)` makes. */
export interface FlashlightComp extends WickworkComp {
  /** The light. */
  readonly flashlight: Lamp
}

/** The component that `k.lamp(...)` makes. */
export interface LampComp extends WickworkComp {
  /** The light. */
  readonly lamp: Lamp
}

/** Darkness, and the lights that show through it. */
export interface Lights {
  /**
   * Darkens all that is drawn before it, except where the scene's lights fall. What has a higher `z` stays lit.
   * It follows the object's `opacity`.
   *
   * @example
   * ```ts
   * k.add([k.darkness({ ambient: 0.05 }), k.z(10)])
   * ```
   */
  darkness(options?: DarknessOptions): DarknessComp

  /**
   * A cone of light, as `obj.flashlight`. It shrinks and flickers as its battery runs low, and goes out at zero.
   *
   * @example
   * ```ts
   * const boy = k.add([k.pos(80, 80), k.battery({ lasts: 90 }), k.flashlight({ space })])
   * boy.onUpdate(() => boy.flashlight.aimAt(k.toWorld(k.mousePos())))
   * ```
   */
  flashlight(options?: LampOptions): FlashlightComp

  /**
   * A light that shines all round, as `obj.lamp`.
   *
   * @example
   * ```ts
   * k.add([k.pos(300, 200), k.lamp({ range: 220, color: "#ff9a40", squash: 0.5, waver: 0.2 })])
   * ```
   */
  lamp(options?: LampOptions): LampComp
}

const SHARED = { aim: 0, brightness: 1, squash: 1, lowAt: 0.3, waver: 0, flicker: true }
const DEFAULTS = {
  flashlight: { ...SHARED, range: 420, spread: 1.1, color: "#ffe6b8", glow: 72 },
  lamp: { ...SHARED, range: 160, spread: FULL_TURN, color: "#ffb866", glow: 0 },
} satisfies Record<string, LampSettings>

export function lights(k: EngineInternals, stage: Stage): Lights {
  const lamps = new SceneLamps(k, stage)
  const painter = new Painter(k, stage, lamps)
  let made = 0

  function light<Id extends keyof typeof DEFAULTS>(id: Id, options: LampOptions) {
    const lamp = new Lamp(DEFAULTS[id], ++made, id === "flashlight", stage.root)
    lamp.set(options)
    return withLateAdd({
      id,
      ...({ [id]: lamp } as Record<Id, Lamp>),
      inspect: () => inspectLine(k, id, describeLamp(lamp)),
      add(this: GameObject) {
        lamp.holder = this
        lamps.doubt()
      },
      destroy(this: GameObject) {
        if (Reflect.get(this, id) !== lamp) lamp.holder = undefined
      },
    })
  }

  return {
    darkness(options = {}) {
      if (typeof options !== "object" || options === null) {
        throw new TypeError(`darkness takes options, as in k.darkness({ ambient: 0.1 }), got ${options}`)
      }
      const darkness = new Darkness(options, () => lamps.all())
      return {
        id: "darkness",
        darkness,
        inspect: () =>
          inspectLine(
            k,
            "darkness",
            `${lamps.all().filter((lamp) => lamp.isShown && isOn(lamp)).length} lit`,
          ),
        draw(this: GameObject) {
          painter.draw(darkness, this.opacity ?? 1)
        },
      }
    },
    flashlight: (options = {}) => light("flashlight", options),
    lamp: (options = {}) => light("lamp", options),
  }
}

function isOn(lamp: Lamp): boolean {
  return lamp.strength > 0
}

function describeLamp(lamp: Lamp): string {
  if (!isOn(lamp)) return "out"
  const degrees = (radians: number): number => Math.round((radians * 180) / Math.PI)
  const shape = lamp.spread === FULL_TURN ? "all round" : `${degrees(lamp.spread)}° at ${degrees(lamp.aim)}°`
  return `${Math.round(lamp.range)} px, ${shape}${lamp.strength < 1 ? ", low" : ""}`
}
