import type { Subscription } from "@wickwork/core"
import type { DecayingPlatform } from "@wickwork/platforms"
import { type Body, isInside, standsOn } from "./bodies.ts"
import type { Look } from "./look.ts"

/** The tag that every object has. */
const EVERYTHING = "*"

/** One object that crumbles: who stands on it, whether it collides, and how it is drawn. */
export class Slab {
  readonly object: Body
  readonly #riders = new Set<Body>()
  readonly #subscriptions: Subscription[]
  readonly #look: Look
  #wrapping: { plain: () => void; wrapped: () => void } | undefined
  #dropped = false
  #marked = false

  constructor(object: Body, look: Look, onStep: () => void) {
    this.object = object
    this.#look = look
    // Read beforehand, since a body that bounces as it lands is already rising when the platform is told.
    let wasRising = false
    this.#subscriptions = [
      object.on("beforePhysicsResolve", ({ target }) => {
        wasRising = !target.isStatic && target.isJumping()
      }),
      object.on("physicsResolve", (collision) => {
        const rider = collision.target
        if (wasRising || rider.isStatic) return
        if (!collision.isTop() && !standsOn(rider, object)) return
        this.#riders.add(rider)
        onStep()
      }),
    ]
  }

  /** Forgets those that have left, and says whether any remain. */
  stillCarries(): boolean {
    if (this.#riders.size === 0) return false
    for (const rider of this.#riders) {
      if (this.#dropped || !standsOn(rider, this.object)) this.#riders.delete(rider)
    }
    return this.#riders.size > 0
  }

  /** Whether any of the bodies would be stuck in it, were it solid. */
  encloses(bodies: readonly Body[]): boolean {
    const { object } = this
    if (bodies.length === 0 || !("worldArea" in object)) return false
    const outline = object.worldArea().pts
    return bodies.some((body) => body !== object && isInside(body, outline) && !this.#ignores(body))
  }

  /** An intact platform leaves the object just as the engine made it, so that it costs nothing in a frame. */
  show({ solid, stage }: Pick<DecayingPlatform<string>, "solid" | "stage">): void {
    this.#setDropped(!solid)
    this.#marked = !solid || stage !== undefined
    if (this.#marked) this.#wrapDraw()
    else this.#unwrapDraw()
  }

  release(): void {
    for (const subscription of this.#subscriptions) subscription.cancel()
    this.show({ solid: true, stage: undefined })
  }

  #ignores(body: Body): boolean {
    return (
      body.collisionIgnore.some((tag) => this.object.is(tag)) ||
      this.object.collisionIgnore.some((tag) => tag !== EVERYTHING && body.is(tag))
    )
  }

  #setDropped(dropped: boolean): void {
    if (dropped === this.#dropped || !this.object.collisionIgnore) return
    this.#dropped = dropped
    // A copy, since objects made from the same options share one list.
    const tags = [...this.object.collisionIgnore]
    if (dropped) tags.push(EVERYTHING)
    else if (tags.includes(EVERYTHING)) tags.splice(tags.lastIndexOf(EVERYTHING), 1)
    this.object.collisionIgnore = tags
  }

  #wrapDraw(): void {
    if (this.#wrapping) return
    const { object } = this
    const plain = object.draw
    object.draw = () => (this.#marked ? this.#look.draw(object, plain) : plain.call(object))
    this.#wrapping = { plain, wrapped: object.draw }
  }

  #unwrapDraw(): void {
    // If something else has wrapped it since, ours stays in the chain and passes the call on.
    if (this.object.draw !== this.#wrapping?.wrapped) return
    this.object.draw = this.#wrapping.plain
    this.#wrapping = undefined
  }
}
