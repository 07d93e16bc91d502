import { type Amount, type Clock, rethrow, type Subscription } from "@wickwork/core"
import type { Meter } from "@wickwork/meters"
import { attempt } from "./attempt.ts"
import type { Caster } from "./caster.ts"
import { type AbilityRefusal, Cooldown, type CooldownOptions } from "./cooldown.ts"
import { readAmount } from "./numbers.ts"

/** What a use takes from a meter: `amount` times `scale`. Either may be a stat, and counts as 0 when under it. */
export type Cost = readonly [meter: Meter, amount: Amount, scale?: Amount]

/** Where an ability looks for tags. An `Effects` is one. */
export interface TagSource<Tag extends string> {
  /** Whether the tag is present. */
  has(tag: Tag): boolean
  /** Calls `listener` when tags may have come or gone. */
  on(name: "start" | "end", listener: () => void): Subscription
}

/** Options of an {@link Ability}. */
export interface AbilityOptions<Tag extends string = string> extends CooldownOptions {
  /** What it takes from meters: all of it, or none. A meter may be listed more than once. */
  cost?: readonly Cost[]
  /** Cooldowns that must be ready too, and that a use starts: a global one, or one for all potions. */
  shares?: readonly Cooldown[]
  /** The user's effects, in which `requires` and `blockedWhile` are looked for. */
  effects?: TagSource<Tag>
  /** Tags or effects that must all be present. */
  requires?: readonly NoInfer<Tag>[]
  /** Tags or effects of which none may be present. */
  blockedWhile?: readonly NoInfer<Tag>[]
  /** It is `"busy"` while any cast with the same caster is under way. */
  caster?: Caster
}

/** The price on each meter. Most abilities have one meter, and need no list. */
export type Prices = number | readonly number[]

const NONE: readonly never[] = []

/**
 * Something that a character does at once, limited by a cooldown, charges, costs and tags.
 *
 * @example
 * ```ts
 * const bolt = new Ability(clock, { cooldown: 5, charges: 2, cost: [[mana, 15]] })
 * if (bolt.use()) fire()
 * else explain(bolt.blockedBy)
 * ```
 */
export class Ability<Tag extends string = string, More = unknown> extends Cooldown<More> {
  readonly #costs: readonly Cost[]
  /** The first cost on each meter. */
  readonly #firstCosts: readonly Cost[]
  readonly #shares: readonly Cooldown[]
  readonly #effects: TagSource<Tag> | undefined
  readonly #requires: readonly Tag[]
  readonly #blockedWhile: readonly Tag[]
  readonly #caster: Caster | undefined
  #paying = false

  constructor(clock: Clock, options: AbilityOptions<Tag> = {}) {
    super(clock, options)
    const { cost = NONE, shares = NONE, effects, requires = NONE, blockedWhile = NONE } = options
    this.#costs = cost
    const isFirst = ([meter]: Cost, index: number) => cost.findIndex((other) => other[0] === meter) === index
    this.#firstCosts = cost.every(isFirst) ? cost : cost.filter(isFirst)
    this.#shares = shares
    this.#effects = effects
    this.#requires = requires
    this.#blockedWhile = blockedWhile
    this.#caster = options.caster
    // Reading each once makes a bad amount or an unknown tag throw here, and not in the middle of a fight.
    for (const [meter] of cost) meter.canSpend(this.costOn(meter))
    for (const tag of [...requires, ...blockedWhile]) {
      if (!effects) throw new TypeError(`The tag "${tag}" needs the effects option`)
      effects.has(tag)
    }
  }

  /** Why {@link use} would be refused now, or `undefined` if it would not. */
  override get blockedBy(): AbilityRefusal | undefined {
    const own = super.blockedBy
    if (own === "disposed") return own
    const refusal = this.tagRefusal ?? (this.busy ? "busy" : own)
    if (refusal) return refusal
    if (this.#shares.some(isBlocked)) return "sharedCooldown"
    return this.affordable ? undefined : "cost"
  }

  /** The first tag of `blockedWhile` that is present, to tell the player. */
  get blockingTag(): Tag | undefined {
    return this.#blockedWhile.find(this.#has, this)
  }

  /** The first tag of `requires` that is absent, to tell the player. */
  get missingTag(): Tag | undefined {
    return this.#requires.find(this.#lacks, this)
  }

  /** Whether the meters can pay for it now. */
  get affordable(): boolean {
    return this.#firstCosts.every(this.#canPay, this)
  }

  /** Seconds until neither its own cooldown nor a shared one is in the way. */
  get timeUntilReady(): number {
    return this.#shares.reduce(longerWait, longerWait(0, this))
  }

  /** All that a use now would take from `meter`. */
  costOn(meter: Meter): number {
    let total = 0
    for (let index = 0; index < this.#costs.length; index++) {
      const cost = this.#costs[index] as Cost
      if (cost[0] === meter) total += readAmount("cost", cost[1]) * readAmount("scale", cost[2] ?? 1)
    }
    return total
  }

  /** @internal */
  protected get tagRefusal(): "blockingTag" | "missingTag" | undefined {
    if (!this.#effects) return undefined
    if (this.blockingTag !== undefined) return "blockingTag"
    return this.missingTag === undefined ? undefined : "missingTag"
  }

  /** @internal Busy while paying too, or a meter's listener could use it again before all is paid. */
  protected get busy(): boolean {
    return this.#paying || this.#caster?.current !== undefined
  }

  /** @internal */
  protected override begin(): void {
    if (this.#costs.length + this.#shares.length === 0) super.begin()
    else this.sendAfter(this.payWithShares, this.takeOwn(), "use")
  }

  /** @internal Takes its own charge, and returns the price on each meter, for {@link pay}. */
  protected takeOwn(): Prices {
    // Priced first, since paying one meter may change the stat that scales another.
    const costs = this.#firstCosts
    const prices = costs.length === 1 ? this.#priceOf(costs[0] as Cost) : costs.map(this.#priceOf, this)
    this.takeCharge()
    return prices
  }

  /** @internal Takes the prices. Give it to `sendAfter`, so that events wait until all is taken. */
  protected pay(prices: Prices = NONE): void {
    this.#take(NONE, prices)
  }

  /** @internal The same, and starts the shared cooldowns. */
  protected payWithShares(prices: Prices = NONE): void {
    this.#take(this.#shares, prices)
  }

  // A HUD asks in every frame, so lists are searched with methods: a closure or `for...of` would allocate.
  #has(tag: Tag): boolean | undefined {
    return this.#effects?.has(tag)
  }

  #lacks(tag: Tag): boolean {
    return !this.#has(tag)
  }

  #canPay(cost: Cost): boolean {
    return cost[0].canSpend(this.#priceOf(cost))
  }

  #priceOf(cost: Cost): number {
    return this.costOn(cost[0])
  }

  /** Takes everything, and only then passes on what listeners threw. */
  #take(shares: readonly Cooldown[], prices: Prices): void {
    let errors: unknown[] | undefined
    this.#paying = true
    for (const shared of shares) errors = attempt(shared.use, shared, undefined, errors)
    const isOne = typeof prices === "number"
    for (let index = 0; index < (isOne ? 1 : prices.length); index++) {
      const meter = (this.#firstCosts[index] as Cost)[0]
      errors = attempt(meter.add, meter, -(isOne ? prices : (prices[index] as number)), errors)
    }
    this.#paying = false
    rethrow(errors)
  }
}

function isBlocked(cooldown: Cooldown): boolean {
  return cooldown.blockedBy !== undefined
}

function longerWait(seconds: number, cooldown: Cooldown): number {
  return cooldown.charges > 0 ? seconds : Math.max(seconds, cooldown.remaining)
}
