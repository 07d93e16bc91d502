import {
  checkNumber,
  Emitter,
  findNamed,
  lookUp,
  Mechanic,
  type NamedNumbers,
  setNamed,
  Variable,
} from "@wickwork/core"
import { describe, expect, it } from "vitest"

function setUp() {
  return { events: new Emitter<{ hit: [damage: number]; died: [] }>(), log: [] as string[] }
}

describe("events", () => {
  it("reach their own listeners, in the order added, until cancelled", () => {
    const { events, log } = setUp()
    const listener = (damage: number) => log.push(`twin ${damage}`)
    const first = events.on("hit", listener)
    events.on("hit", (damage) => log.push(`other ${damage}`))
    events.on("hit", listener)
    events.on("died", () => log.push("died"))
    events.send("hit", 1)
    first.cancel()
    first.cancel()
    events.send("hit", 2)
    expect(log).toEqual(["twin 1", "other 1", "twin 1", "other 2", "twin 2"])
  })

  it("skip a listener cancelled during delivery, and one added during it", () => {
    const { events, log } = setUp()
    events.on("hit", (damage) => {
      doomed.cancel()
      if (damage === 1) events.on("hit", (later) => log.push(`added ${later}`))
    })
    const doomed = events.on("hit", () => log.push("doomed"))
    events.send("hit", 1)
    events.send("hit", 2)
    expect(log).toEqual(["added 2"])
  })

  it("reach those that are left when most are cancelled during delivery", () => {
    const { events, log } = setUp()
    events.on("died", () => {
      for (const subscription of doomed) subscription.cancel()
    })
    const doomed = [1, 2, 3, 4].map((number) => events.on("died", () => log.push(`doomed ${number}`)))
    const last = events.on("died", () => log.push("last"))
    events.send("died")
    events.send("died")
    last.cancel()
    events.send("died")
    expect(log).toEqual(["last", "last"])
  })

  it("wait their turn when a listener causes them", () => {
    const { events, log } = setUp()
    events.on("hit", () => events.send("died"))
    events.on("hit", () => log.push("hit"))
    events.on("died", () => log.push("died"))
    events.send("hit", 1)
    expect(log).toEqual(["hit", "died"])
  })

  it("reach the listeners that stay, and new ones, while many names come and go", () => {
    const events = new Emitter<Record<string, []>>()
    const log: string[] = []
    events.on("stays", () => log.push("stays"))
    for (let id = 0; id < 200; id++) events.on(`died ${id}`, () => log.push("gone")).cancel()
    events.on("died 0", () => log.push("again"))
    for (const name of ["stays", "died 0", "died 1", "never heard"]) events.send(name)
    expect(log).toEqual(["stays", "again"])
  })

  it("give listeners just the arguments that were sent, also when they wait their turn", () => {
    const events = new Emitter<{ any: unknown[]; first: [] }>()
    const sent = [[], [undefined], [1, 2], [1, 2, 3, 4, 5]]
    const heard: unknown[] = []
    const sendAll = () => {
      for (const args of sent) events.send("any", ...args)
    }
    events.on("any", (...args) => heard.push(args))
    events.on("first", sendAll)
    sendAll()
    events.send("first")
    expect(heard).toStrictEqual([...sent, ...sent])
  })

  it("of a mechanic of your own come in order, from send, emit and atOnce", () => {
    class Bell extends Mechanic<{ ring: [times: number] }> {
      settled = false
      peal() {
        this.emit(["ring", 1], ["ring", 2])
        this.atOnce(() => {
          this.send("ring", 3)
          this.settled = true
        })
      }
      echo() {
        this.send("ring", 0)
      }
    }
    const bell = new Bell()
    const heard: string[] = []
    bell.on("ring", (times) => {
      heard.push(`${times} ${bell.settled}`)
      if (times === 1) bell.echo()
    })
    bell.peal()
    expect(heard).toEqual(["1 false", "2 false", "0 false", "3 true"])
  })

  it("can be emitted by a mechanic's own method called send", () => {
    class Radio extends Mechanic<{ sent: [] }> {
      override send() {
        this.emit(["sent"])
      }
    }
    const radio = new Radio()
    let heard = 0
    radio.on("sent", () => heard++)
    radio.send()
    expect(heard).toBe(1)
  })

  it("reach the other listeners when one throws", () => {
    const { events, log } = setUp()
    events.on("hit", () => {
      throw new Error("oops")
    })
    events.on("hit", (damage) => log.push(`hit ${damage}`))
    for (const damage of [1, 2]) expect(() => events.send("hit", damage)).toThrow("oops")
    expect(log).toEqual(["hit 1", "hit 2"])
  })

  it("stop listeners that cause each other for ever", { timeout: 60_000 }, () => {
    const { events } = setUp()
    const loop = events.on("died", () => events.send("died"))
    expect(() => events.send("died")).toThrow("keep restarting")
    loop.cancel()
    expect(() => events.send("died")).not.toThrow()
  })

  it("stop at dispose, even during delivery", () => {
    const { events, log } = setUp()
    events.on("died", () => events.dispose())
    events.on("died", () => log.push("late"))
    events.send("died")
    events.send("died")
    expect(log).toEqual([])
  })

  it("refuse a listener that is not a function", () => {
    expect(() => setUp().events.on("died", undefined as never)).toThrow("got undefined")
  })
})

it("a Variable reports real changes, and refuses NaN", () => {
  const variable = new Variable(1)
  const changes: number[] = []
  variable.on("change", (value) => changes.push(value))
  variable.value = 1
  variable.value = 2
  expect(() => Object.assign(variable, { value: Number.NaN })).toThrow("got NaN")
  expect([changes, variable.value]).toEqual([[2], 2])
})

it("named numbers keep name order, and their list until a name comes or goes", () => {
  let numbers: NamedNumbers = []
  for (const [name, value] of Object.entries({ c: 1, a: 0, b: 2 })) numbers = setNamed(numbers, name, value)
  numbers = setNamed(numbers, "b")
  expect(setNamed(numbers, "c", 3)).toBe(numbers)
  expect(setNamed(numbers, "b")).toBe(numbers)
  expect(numbers.flat()).toEqual(["a", 0, "c", 3])
  expect([findNamed(numbers, "a"), findNamed(numbers, "b")]).toEqual([["a", 0], undefined])
})

it("checkNumber and lookUp name what they refuse", () => {
  expect(checkNumber("max", Infinity, 0, Infinity)).toBe(Infinity)
  expect(() => checkNumber("cost", -1, 0)).toThrow("cost must be a finite number from 0, got -1")
  expect(() => checkNumber("share", 2, 0, 1)).toThrow("from 0 to 1, got 2")
  const doors = { left: 1, right: 2 }
  expect(lookUp("door", doors, "right")).toBe(2)
  expect(() => lookUp("door", doors, "toString" as never)).toThrow(
    'Unknown door "toString". Known: left, right',
  )
})
