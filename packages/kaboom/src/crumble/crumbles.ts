import type { Subscription } from "@wickwork/core"
import type { DecayingPlatform } from "@wickwork/platforms"
import type { EngineInternals, GameObject } from "../engine.ts"
import { topOf } from "../object-clock.ts"
import type { Stage } from "../stage.ts"
import { type Body, movingBodies } from "./bodies.ts"
import { Ledge, type Surroundings } from "./ledge.ts"
import { type CrumbleStyle, Look } from "./look.ts"
import type { Slab } from "./slab.ts"

/** A component that holds a platform. It has the two hooks only if it owns it. */
interface Holder {
  readonly platform: DecayingPlatform<string>
  add?(this: GameObject): void
  destroy?(this: GameObject): void
}

/** The crumbling platforms of one game. Only those with a body on them or in their way are looked at in a frame. */
export class Crumbles implements Surroundings {
  readonly #k: EngineInternals
  readonly #stage: Stage
  readonly #ledges = new WeakMap<DecayingPlatform<string>, Ledge>()
  readonly #awake = new Set<Ledge>()
  #checking: Subscription | undefined
  /** Found at most once a frame, however many platforms are due. */
  #bodies: Body[] | undefined

  constructor(k: EngineInternals, stage: Stage) {
    this.#k = k
    this.#stage = stage
  }

  /** Adds the physics and the look to a component that holds a platform. */
  extend(holder: Holder, style: CrumbleStyle | undefined): object {
    const { platform } = holder
    const look = new Look(this.#k, platform, style)
    const ledge = this.#ledges.get(platform) ?? new Ledge(platform, this)
    this.#ledges.set(platform, ledge)
    let slab: Slab | undefined
    let awaited: Subscription | undefined
    const attach = (object: Body): void => {
      awaited?.cancel()
      slab ??= ledge.add(object, look)
    }
    return {
      ...holder,
      require: ["area", "body"],
      add(this: Body) {
        holder.add?.call(this)
        attach(this)
      },
      destroy(this: Body) {
        holder.destroy?.call(this)
        awaited?.cancel()
        const leaving = slab
        slab = undefined
        if (leaving) ledge.remove(leaving, !holder.add)
        // The engines tell an object when an ancestor is destroyed, but not when it is added again.
        const top = topOf(this)
        if (top !== this && Reflect.get(this, "platform") === platform) {
          awaited = top.on("add", () => attach(this))
        }
      },
    }
  }

  wake(ledge: Ledge): void {
    this.#awake.add(ledge)
    this.#checking ??= this.#stage.afterFrame(() => this.#check())
  }

  movingBodies(): readonly Body[] {
    this.#bodies ??= movingBodies(this.#stage.root as Body)
    return this.#bodies
  }

  #check(): void {
    this.#bodies = undefined
    if (this.#awake.size === 0 || this.#stage.paused) return
    for (const ledge of this.#awake) if (!ledge.check()) this.#awake.delete(ledge)
    this.#bodies = undefined
  }
}
