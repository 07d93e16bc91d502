import type { Contact } from "../shapes.ts"
import type { Mark } from "./targets.ts"

/** The next thing that happens to an item in this step: it meets a target, meets a wall, or expires. */
export class Meeting {
  /** Seconds into the step. NaN marks the field as holding fractions. */
  time = Number.NaN
  /** The item's place from the oldest, which settles ties. */
  place = 0
  mark: Mark | undefined
  /** Without a mark, whether it meets a wall or expires. */
  isWall = false
  normalX = Number.NaN
  normalY = Number.NaN
  /** Made only for a game that listens, and so may keep it. */
  wall: Contact | undefined
  /** The same item's contact before this one, in this step. */
  earlier: Meeting | undefined
}

/** The contacts of one step, as a heap with the earliest on top. They are used again in the next step. */
export class Contacts {
  readonly #made: Meeting[] = []
  readonly #heap: Meeting[] = []
  #used = 0
  #waiting = 0

  reset(): void {
    this.#used = 0
    this.#waiting = 0
  }

  /** A contact to fill in and `push`. */
  blank(): Meeting {
    if (this.#used === this.#made.length) this.#made.push(new Meeting())
    return this.#made[this.#used++] as Meeting
  }

  push(contact: Meeting): void {
    const heap = this.#heap
    let at = this.#waiting++
    while (at > 0 && isBefore(contact, heap[(at - 1) >> 1] as Meeting)) {
      heap[at] = heap[(at - 1) >> 1] as Meeting
      at = (at - 1) >> 1
    }
    heap[at] = contact
  }

  pop(): Meeting | undefined {
    if (this.#waiting === 0) return undefined
    const heap = this.#heap
    const first = heap[0]
    const waiting = --this.#waiting
    const last = heap[waiting] as Meeting
    let at = 0
    for (let child = 1; child < waiting; child = 2 * at + 1) {
      if (child + 1 < waiting && isBefore(heap[child + 1] as Meeting, heap[child] as Meeting)) child++
      if (!isBefore(heap[child] as Meeting, last)) break
      heap[at] = heap[child] as Meeting
      at = child
    }
    heap[at] = last
    return first
  }
}

function isBefore(one: Meeting, other: Meeting): boolean {
  return one.time < other.time || (one.time === other.time && one.place < other.place)
}
