import { inspect, isDeepStrictEqual } from "node:util"
import { load, MICROS, Random, save } from "@wickwork/core"
import fc from "fast-check"

/** Notes an event. The game time is added for you. */
export type Recorder = (...event: unknown[]) => void

/** One built world, as the properties drive it. */
export interface World<Action> {
  /** A `Clock`, or anything else that moves the game on and tells its time. */
  clock: { readonly now: number; advance(seconds: number): void }
  /** What `save` and `load` are given. */
  parts: object
  /** Does one action. What it returns, such as a refusal, is compared too. */
  apply(action: Action): unknown
  /** What a player could see now, as plain data. */
  observe(): unknown
}

/** A mechanic or a game to hold to the promises. */
export interface Subject<Action, Setup = undefined> {
  /** Builds the world the ordinary way, and passes each of its events to `record`. */
  build(record: Recorder, setup: Setup): World<Action>
  actions: fc.Arbitrary<Action>
  /** Varies how the world is built: a seed, a level, options. */
  setups?: fc.Arbitrary<Setup>
  /** The most seconds between two actions. Default 3. */
  longestWait?: number
  /** The most actions in one play. Default 12. */
  mostActions?: number
  /** How many plays to try. Default 40. */
  runs?: number
}

/** Settings for `fc.assert`. For a deeper search, set `FUZZ_SEED`, and `FUZZ_TIMES` to multiply the runs. */
export function seeded(runs: number): { seed: number; numRuns: number } {
  return { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: runs * Number(process.env.FUZZ_TIMES ?? 1) }
}

/** The same actions at the same game times give the same state and events, however time is cut into steps. */
export function assertExact<Action, Setup = undefined>(subject: Subject<Action, Setup>): void {
  const property = fc.property(setupsOf(subject), scriptsOf(subject), fc.nat(), (setup, script, seed) => {
    const play = (nextFrame: (time: number) => number, watched = false) => {
      const game = new Game(subject, setup)
      let time = 0
      let due = 0
      for (const { wait, action } of script) {
        due += wait
        while (time < due / MICROS) {
          const next = Math.min(nextFrame(time), due / MICROS)
          game.world.clock.advance(next - time)
          time = next
          if (watched) game.world.observe()
        }
        game.act(action)
      }
      // The fraction of a microsecond left over is the one thing that may depend on the steps.
      const snapshot = JSON.stringify(game.save(), function (this: { $kind?: string }, key, value) {
        return key === "carry" && this.$kind === "Clock" ? undefined : value
      })
      return { history: game.history, snapshot: JSON.parse(snapshot) }
    }

    const inLongSteps = play(() => Infinity)
    for (const fps of [30, 60, 144]) {
      const inFrames = play((time) => (Math.floor(time * fps + 1e-6) + 1) / fps)
      same(`At ${fps} fps`, inFrames, inLongSteps)
    }
    const jitter = new Random(seed)
    const jittered = play((time) => time + jitter.pick([0, 1e-6, 0.02, 0.3]) * jitter.next(), true)
    same("With jittered steps, read after each", jittered, inLongSteps)
  })
  fc.assert(property, seeded(subject.runs ?? 40))
}

/** A world saved at any moment, and loaded through JSON, continues exactly as if it had never stopped. */
export function assertSaveable<Action, Setup = undefined>(subject: Subject<Action, Setup>): void {
  const scripts = scriptsOf(subject)
  const moments = fc.double({ min: 0, max: 1, noNaN: true })
  const property = fc.property(
    setupsOf(subject),
    fc.record({ before: scripts, moment: moments, after: scripts, elsewhere: scripts }),
    (setup, { before, moment, after, elsewhere }) => {
      const played = (script: Script<Action>) => new Game(subject, setup).play(script)
      const atSave = () => {
        const game = played(before)
        game.world.clock.advance(moment)
        return game
      }
      const continued = (game: Game<Action, Setup>) => {
        game.history = [game.look()]
        return { history: game.play(after).history, snapshot: game.save() }
      }

      const original = atSave()
      const snapshot = original.save()
      const text = JSON.stringify(snapshot)
      same("After JSON", JSON.parse(text), snapshot)
      const expected = continued(atSave())
      same("After saving", continued(original), expected)

      const loadInto = (name: string, game: Game<Action, Setup>, times = 1) => {
        const data: unknown = JSON.parse(text)
        game.history = []
        for (let time = 0; time < times; time++) load(game.world.parts, data)
        same(`Events on loading ${name}`, game.history, [])
        same(`Saving again after loading ${name}`, game.save(), JSON.parse(text))
        same(`After loading ${name}`, continued(game), expected)
        same(`The data after loading ${name}`, data, JSON.parse(text))
      }
      loadInto("into a fresh world", played([]))
      loadInto("twice", played([]), 2)
      loadInto("into a world played otherwise", played(elsewhere))
      loadInto("back into the same world", original)
    },
  )
  fc.assert(property, seeded(subject.runs ?? 40))
}

/** Each action comes `wait` whole microseconds after the one before. */
type Script<Action> = { wait: number; action: Action }[]

function scriptsOf<Action, Setup>(subject: Subject<Action, Setup>): fc.Arbitrary<Script<Action>> {
  const longest = subject.longestWait ?? 3
  const wait = fc.oneof(
    // Round times land on deadlines and on each other, which is where faults hide.
    fc.nat(Math.floor(longest * 4)).map((quarters) => (quarters * MICROS) / 4),
    fc.nat(Math.floor(longest * MICROS)),
    fc.nat(2),
  )
  const maxLength = subject.mostActions ?? 12
  return fc.array(fc.record({ wait, action: subject.actions }), { minLength: 1, maxLength, size: "max" })
}

function setupsOf<Action, Setup>(subject: Subject<Action, Setup>): fc.Arbitrary<Setup> {
  return subject.setups ?? fc.constant(undefined as Setup)
}

/** A world, with all that has been seen of it. */
class Game<Action, Setup> {
  history: unknown[] = []
  readonly world: World<Action>

  constructor(subject: Subject<Action, Setup>, setup: Setup) {
    const record: Recorder = (...event) => {
      // There is no world yet for events sent while it is built.
      this.history.push({ at: this.world?.clock.now ?? 0, event: structuredClone(event) })
    }
    this.world = subject.build(record, setup)
  }

  look(): unknown {
    return { at: this.world.clock.now, state: structuredClone(this.world.observe()) }
  }

  act(action: Action): void {
    this.history.push(this.look())
    const result = structuredClone(this.world.apply(action))
    this.history.push({ result }, this.look())
  }

  play(script: Script<Action>): this {
    for (const { wait, action } of script) {
      this.world.clock.advance(wait / MICROS)
      this.act(action)
    }
    return this
  }

  save(): unknown {
    return save(this.world.parts)
  }
}

/** Bit for bit, except that -0 is 0, as it is in JSON. */
function same(when: string, actual: unknown, expected: unknown): void {
  const difference = firstDifference(actual, expected, "")
  if (difference) throw new Error(`${when}: ${difference}`)
}

function firstDifference(actual: unknown, expected: unknown, path: string): string | undefined {
  if (actual === expected || Object.is(actual, expected)) return undefined
  const show = (value: unknown) => inspect(value, { depth: 4, breakLength: Infinity }).slice(0, 400)
  if (!isData(actual) || !isData(expected)) {
    if (isDeepStrictEqual(actual, expected)) return undefined
    return `${path} is ${show(actual)}, and should be ${show(expected)}`
  }
  for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    const difference = firstDifference(actual[key], expected[key], `${path}.${key}`)
    if (difference === undefined) continue
    return Object.hasOwn(expected, "at")
      ? `${difference}\n  got ${show(actual)}\n  not ${show(expected)}`
      : difference
  }
  return undefined
}

function isData(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || Object.prototype.toString.call(value) === "[object Object]"
}
