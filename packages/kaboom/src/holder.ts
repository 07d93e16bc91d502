import type { Clock } from "@wickwork/core"
import type { MeterComp } from "./components.ts"
import { type EngineInternals, type GameObject, inspectLine } from "./engine.ts"
import { withLateAdd } from "./late-add.ts"
import { ObjectClock } from "./object-clock.ts"
import type { Stage } from "./stage.ts"

/** How to make a component that puts a mechanic on an object. */
interface HolderPlan<Name extends string, Held> {
  id: string
  /** The object's property for the mechanic. Default: the id. */
  name?: Name
  /** What the user passed: options, or the mechanic itself. */
  source: unknown
  /** Makes the mechanic. Without this, `source` is the mechanic, and is only held. */
  build: ((clock: Clock) => Held) | undefined
  describe(held: Held): string
  /** Undoes what an owned mechanic is doing to others, when its object leaves the scene. */
  standDown?(held: Held): void
}

/** Returns the function that makes such components. */
export function holders(k: EngineInternals, stage: Stage) {
  return <Name extends string, Held>(plan: HolderPlan<Name, Held>): MeterComp<Name, Held> => {
    const { id, name = id, source, build, describe, standDown } = plan
    if (typeof source !== "object" || source === null) {
      throw new TypeError(`The ${id} component takes options or a mechanic, got ${source}`)
    }
    const isOn = (object: GameObject): boolean => Reflect.get(object, name) === held
    const owned = build && new ObjectClock(stage, isOn)
    const held: Held = owned ? build(owned.clock) : (source as Held)
    const lifecycle = owned && {
      add(this: GameObject) {
        owned.follow(this)
      },
      destroy(this: GameObject) {
        owned.leave(this)
        standDown?.(held)
      },
    }
    const inspect = (): string => inspectLine(k, id, describe(held))
    return withLateAdd({ id, [name]: held, inspect, ...lifecycle }) as MeterComp<Name, Held>
  }
}

/** The part of a plan for a mechanic that is made as `new Kind(clock, options)`. */
export function byClass<Held extends object>(
  Kind: new (clock: Clock, options: never) => Held,
  source: unknown,
): Pick<HolderPlan<string, Held>, "source" | "build"> {
  return { source, build: source instanceof Kind ? undefined : (clock) => new Kind(clock, source as never) }
}
