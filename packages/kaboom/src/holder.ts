import type { Clock } from "@wickwork/core"
import type { MeterComp } from "./components.ts"
import { type EngineInternals, type GameObject, inspectLine } from "./engine.ts"
import { lateAdd } from "./late-add.ts"
import { Links } from "./links.ts"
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
  build: ((clock: Clock, links: Links) => Held) | undefined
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
    let held = source as Held
    // Filled in by assignment, since a literal with a computed key takes V8's slow path.
    const component: Record<string, unknown> = { id, inspect: () => inspectLine(k, id, describe(held)) }
    component[name] = held
    if (!build) return component as MeterComp<Name, Held>

    const links = new Links()
    const owned = new ObjectClock(stage, {
      isOn: (object) => Reflect.get(object, name) === held,
      entered: () => links.listen(true),
    })
    held = build(owned.clock, links)
    component[name] = held
    component.destroy = function (this: GameObject) {
      owned.leave(this)
      links.listen(false)
      standDown?.(held)
    }
    component.add = lateAdd(function () {
      owned.follow(this)
    })
    return component as MeterComp<Name, Held>
  }
}

/** The part of a plan for a mechanic that is made as `new Kind(clock, options)`. */
export function byClass<Held extends object>(
  Kind: new (clock: Clock, options: never) => Held,
  source: unknown,
): Pick<HolderPlan<string, Held>, "source" | "build"> {
  if (source instanceof Kind) return { source, build: undefined }
  return { source, build: (clock, links) => new Kind(clock, links.withMax(source as object) as never) }
}
