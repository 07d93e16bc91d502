import { Emitter, Variable } from "@wickwork/core"
import { EventEmitter } from "eventemitter3"
import mittExport from "mitt"
import { createNanoEvents } from "nanoevents"
import { type Garbage, garbageOf } from "./garbage.ts"
import type { Growth } from "./growth.ts"
import { count, type Race, type Runner } from "./race.ts"

// Its types describe its CommonJS build, whatever is imported.
const mitt = mittExport as unknown as typeof import("mitt").default

/** What the races ask of each library's emitter. */
interface AnyEmitter<Handle = unknown> {
  on(name: string, listener: (amount: number) => void): Handle
  off(name: string, handle: Handle): void
  send(name: string, amount: number): void
}

function wickwork(): AnyEmitter<{ cancel(): void }> {
  const events = new Emitter<Record<string, [amount: number]>>()
  return {
    on: (name, listener) => events.on(name, listener),
    off: (_, subscription) => subscription.cancel(),
    send: (name, amount) => events.send(name, amount),
  }
}

const PEERS = {
  eventemitter3(): AnyEmitter<(amount: number) => void> {
    const events = new EventEmitter()
    return {
      on: (name, listener) => events.on(name, listener) && listener,
      off: (name, listener) => events.off(name, listener),
      send: (name, amount) => events.emit(name, amount),
    }
  },
  mitt(): AnyEmitter<(amount: number) => void> {
    const events = mitt<Record<string, number>>()
    return {
      on(name, listener) {
        events.on(name, listener)
        return listener
      },
      off: (name, listener) => events.off(name, listener),
      send: (name, amount) => events.emit(name, amount),
    }
  },
  nanoevents(): AnyEmitter<() => void> {
    const events = createNanoEvents<Record<string, (amount: number) => void>>()
    return {
      on: (name, listener) => events.on(name, listener),
      off: (_, unbind) => unbind(),
      send: (name, amount) => events.emit(name, amount),
    }
  },
}

function race(job: string, steps: number, play: (events: AnyEmitter) => Runner): Race {
  const peers = Object.entries(PEERS).map(([name, make]) => [name, () => play(make())])
  return { job, steps, goal: 2, ours: () => play(wickwork()), peers: Object.fromEntries(peers) }
}

function sending(kinds: number, listeners: number): Race {
  const job = `100 events of ${kinds} ${kinds > 1 ? "names" : "name"}, each heard by ${listeners}`
  return race(job, 2000 / listeners, (events) => {
    // As keys, they are the same sort of string as a name written in code.
    const names = Object.keys(Object.fromEntries(Array.from({ length: kinds }, (_, n) => [`event${n}`, n])))
    let heard = 0
    for (const name of names) {
      for (let each = 0; each < listeners; each++) events.on(name, (amount) => (heard += amount))
    }
    return {
      step() {
        for (let sent = 0; sent < 100; sent++) events.send(names[sent % kinds] as string, 1)
      },
      work: () => heard,
    }
  })
}

/** Listeners leave in the order they came, as those of spawned things do. */
function comingAndGoing(size: number): Race {
  return race(
    `${count(size)} listeners come, hear an event and go`,
    Math.min(2e5 / size, 1e7 / size ** 2),
    (events) => {
      let heard = 0
      return {
        step() {
          const handles = []
          for (let each = 0; each < size; each++)
            handles.push(events.on("hit", (amount) => (heard += amount)))
          events.send("hit", 1)
          for (const handle of handles) events.off("hit", handle)
        },
        work: () => heard,
      }
    },
  )
}

function changing(set: (listener: () => void) => (value: number) => void): Runner {
  let [heard, value] = [0, 0]
  const setValue = set(() => heard++)
  return {
    step() {
      for (let each = 0; each < 100; each++) setValue(value++ >> 1)
    },
    work: () => heard,
  }
}

const variable: Race = {
  job: "100 writes to a `Variable`, half of them changes",
  steps: 2000,
  goal: 2,
  ours: () =>
    changing((listener) => {
      const number = new Variable(0)
      number.on("change", listener)
      return (value) => (number.value = value)
    }),
  peers: {
    "a field and eventemitter3": () =>
      changing((listener) => {
        const events = new EventEmitter().on("change", listener)
        let present = 0
        return (value) => {
          if (value === present) return
          present = value
          events.emit("change", value)
        }
      }),
  },
}

export const events: Race[] = [
  sending(1, 1),
  sending(1, 10),
  sending(20, 5),
  comingAndGoing(4),
  comingAndGoing(1000),
  variable,
]

export const eventGrowth: Growth[] = [
  {
    job: "Listeners come, hear an event and go",
    size: 1000,
    steps: 50,
    start: (size) => comingAndGoing(size).ours(),
    needs: 10,
  },
  {
    job: "100 events, among this many names",
    size: 10,
    steps: 500,
    start: (size) => sending(size, 5).ours(),
    needs: 1,
  },
]

export const eventGarbage: Garbage[] = [garbageOf(sending(1, 10), 100)]
