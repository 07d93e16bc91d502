import type { Subscription } from "@wickwork/core"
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
  #paint: (() => void) | undefined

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
  show(solid: boolean): void {
    this.#setDropped(!solid)
    this.#setPainter(this.#look.painter(this.object, this.#wrapping?.plain ?? this.object.draw))
  }

  release(): void {
    for (const subscription of this.#subscriptions) subscription.cancel()
    this.#setDropped(false)
    this.#setPainter(undefined)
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

  #setPainter(paint: (() => void) | undefined): void {
    const { object } = this
    this.#paint = paint
    if (paint && !this.#wrapping) {
      const plain = object.draw
      object.draw = () => (this.#paint ?? plain).call(object)
      this.#wrapping = { plain, wrapped: object.draw }
    } else if (!paint && object.draw === this.#wrapping?.wrapped) {
      // Had something else wrapped it since, ours would stay in the chain and pass the call on.
      object.draw = this.#wrapping.plain
      this.#wrapping = undefined
    }
  }
}
