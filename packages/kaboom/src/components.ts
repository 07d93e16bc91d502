import {
  Battery,
  type BatteryOptions,
  Meter,
  type MeterOptions,
  PowerGrid,
  type PowerGridOptions,
} from "@wickwork/meters"
import { Night, type NightOptions } from "@wickwork/night"
import { DecayingPlatform, type PlatformOptions } from "@wickwork/platforms"
import { Crumbles } from "./crumble/crumbles.ts"
import type { CrumbleStyle } from "./crumble/look.ts"
import type { EngineInternals } from "./engine.ts"
import { byClass, holders } from "./holder.ts"
import { withLateAdd } from "./late-add.ts"
import type { Stage } from "./stage.ts"
import { brief, describeNight, describePlatform } from "./wording.ts"

/** What every Wickwork component has. */
export interface WickworkComp {
  /** The component's name, as `obj.c(id)` and `obj.unuse(id)` take it. */
  id: string
  /** A line for the engine's debug view. */
  inspect(): string
}

/** The component that `k.meter(name, ...)` makes: the meter, under that name. */
export type MeterComp<Name extends string, Held = Meter> = WickworkComp & { readonly [Key in Name]: Held }

/** The component that `k.battery(...)` makes. */
export interface BatteryComp<Held = Battery> extends WickworkComp {
  /** The battery. */
  readonly battery: Held
}

/** The component that `k.power(...)` makes. */
export interface PowerComp<Held = PowerGrid<string>> extends WickworkComp {
  /** The power grid. */
  readonly power: Held
}

/** The component that `k.night(...)` makes. */
export interface NightComp<Held = Night> extends WickworkComp {
  /** The night. */
  readonly night: Held
}

/** The component that `k.crumble(...)` makes. */
export interface CrumbleComp<Held = DecayingPlatform<string>> extends WickworkComp {
  /** The platform. */
  readonly platform: Held
}

/**
 * Components that put a mechanic on a game object. Given options, a component owns its mechanic, which runs
 * while the object is in the scene and is not paused. Given a mechanic, it only holds it.
 */
export interface Components {
  /**
   * A meter under a name of your choice, so that one object can have several. Its id is `"meter:<name>"`.
   *
   * @example
   * ```ts
   * const hero = k.add([k.meter("life", { max: 10 }), k.meter("mana", { max: 50, rate: 2 })])
   * hero.mana.spend(15)
   * ```
   */
  meter<Name extends string, Threshold extends string = string, Band extends string = string>(
    name: Name,
    source: MeterOptions<Threshold, Band> | Meter<Threshold, Band>,
  ): MeterComp<Name, Meter<Threshold, Band>>

  /**
   * A battery, as `obj.battery`.
   *
   * @example
   * ```ts
   * const torch = k.add([k.battery({ lasts: 90 })])
   * ```
   */
  battery<Threshold extends string = string, Band extends string = string>(
    source: BatteryOptions<Threshold, Band> | Battery<Threshold, Band>,
  ): BatteryComp<Battery<Threshold, Band>>

  /**
   * A power grid, as `obj.power`.
   *
   * @example
   * ```ts
   * const office = k.add([k.power({ consumers: { door: 0.4, light: 0.2 } })])
   * office.power.toggle("door")
   * ```
   */
  power<Consumer extends string, Threshold extends string = string, Band extends string = string>(
    grid: PowerGrid<Consumer, Threshold, Band>,
  ): PowerComp<PowerGrid<Consumer, Threshold, Band>>
  /** A power grid built from options, as `obj.power`. */
  power<Consumer extends string, Threshold extends string = string, Band extends string = string>(
    options: PowerGridOptions<Consumer, Threshold, Band>,
  ): PowerComp<PowerGrid<Consumer, Threshold, Band>>

  /**
   * A night, as `obj.night`.
   *
   * @example
   * ```ts
   * const shift = k.add([k.night({ from: 22, to: 6, duration: 480 })])
   * shift.night.on("dawn", () => k.go("won"))
   * ```
   */
  night<Moment extends string = never>(source: NightOptions<Moment> | Night<Moment>): NightComp<Night<Moment>>

  /**
   * A decaying platform, as `obj.platform`, for an object with `area()` and `body()`. It starts when a body
   * lands or walks on it. It tints and shakes, drops its collider, and returns once no moving body is in its
   * space. Objects that are given the same platform crumble as one.
   *
   * @example
   * ```ts
   * k.add([k.rect(96, 16), k.pos(200, 300), k.area(), k.body({ isStatic: true }), k.crumble({ duration: 1 })])
   * ```
   */
  crumble<Name extends string = "decaying">(
    source: PlatformOptions<Name>,
    style?: CrumbleStyle<NoInfer<Name>>,
  ): CrumbleComp<DecayingPlatform<Name>>
  /** Makes the object crumble with an existing platform, which keeps its own clock. */
  crumble<Name extends string>(
    platform: DecayingPlatform<Name>,
    style?: CrumbleStyle<NoInfer<Name>>,
  ): CrumbleComp<DecayingPlatform<Name>>
}

export function components(k: EngineInternals, stage: Stage): Components {
  const component = holders(k, stage)
  const crumbles = new Crumbles(k, stage)

  return {
    meter(name, source) {
      if (typeof name !== "string" || TAKEN.has(name)) {
        throw new TypeError(
          `A meter needs a free name, as in k.meter("mana", { max: 100 }), got ${JSON.stringify(name)}`,
        )
      }
      return component({
        id: `meter:${name}`,
        name,
        ...byClass(Meter, source),
        describe: describeMeter,
      }) as never
    },
    battery: (source) =>
      component({ id: "battery", ...byClass(Battery, source), describe: describeBattery }) as never,
    power: (source: PowerGrid<string> | PowerGridOptions<string>) =>
      component({ id: "power", ...byClass(PowerGrid<string>, source), describe: describePower }) as never,
    night: (source) =>
      component({ id: "night", ...byClass(Night, source), describe: describeNight }) as never,
    crumble(source: object, style?: CrumbleStyle) {
      const holder = component({
        id: "crumble",
        name: "platform",
        ...byClass(DecayingPlatform<string>, source),
        describe: describePlatform,
      })
      return withLateAdd(crumbles.extend(holder, style)) as never
    },
  }
}

/** Keys that the engines read as parts of a component, so that a meter under one would vanish. */
const TAKEN = new Set([
  "id",
  "require",
  "add",
  "update",
  "fixedUpdate",
  "draw",
  "drawInspect",
  "destroy",
  "inspect",
])

function describeMeter({ value, max, netRate }: Pick<Meter, "value" | "max" | "netRate">): string {
  return `${brief(value)} / ${brief(max)}, ${brief(netRate)} a second`
}

function describeBattery(battery: Pick<Battery, "value" | "switchedOn" | "spares">): string {
  return `${brief(battery.value)}%, ${battery.switchedOn ? "on" : "off"}, ${battery.spares} spare`
}

function describePower(power: PowerGrid<string>): string {
  return `${describeMeter(power)}, ${power.usage} of ${power.consumers.length} on`
}
