import type { Timer } from "./timer.ts"

/** A four-way heap of timers, earliest first. Each timer knows its index, so it moves or leaves in O(log n). */
export class TimerQueue {
  readonly timers: Timer[] = []
  // Beside the timers, not in them: sifting then reads one packed array of doubles.
  readonly deadlines: number[] = []

  /** Adds a timer, or moves it if it is already here. */
  put(timer: Timer, deadline: number): void {
    this.#sift(timer, deadline, timer.index < 0 ? this.timers.length : timer.index)
  }

  remove(timer: Timer): void {
    const hole = timer.index
    const last = this.timers.pop() as Timer
    const deadline = this.deadlines.pop() as number
    timer.index = -1
    if (last !== timer) this.#sift(last, deadline, hole)
  }

  #sift(timer: Timer, deadline: number, start: number): void {
    const { timers, deadlines } = this
    let hole = start

    while (hole > 0) {
      const parent = (hole - 1) >> 2
      if (this.#precedes(parent, deadline, timer)) break
      this.#place(timers[parent] as Timer, deadlines[parent] as number, hole)
      hole = parent
    }

    if (hole === start) {
      const count = timers.length
      for (let first = 4 * hole + 1; first < count; first = 4 * hole + 1) {
        let best = first
        for (let child = first + 1; child < first + 4 && child < count; child++) {
          if (this.#precedes(child, deadlines[best] as number, timers[best] as Timer)) best = child
        }
        if (!this.#precedes(best, deadline, timer)) break
        this.#place(timers[best] as Timer, deadlines[best] as number, hole)
        hole = best
      }
    }
    this.#place(timer, deadline, hole)
  }

  #precedes(index: number, deadline: number, timer: Timer): boolean {
    const own = this.deadlines[index] as number
    return own < deadline || (own === deadline && (this.timers[index] as Timer).order < timer.order)
  }

  #place(timer: Timer, deadline: number, index: number): void {
    this.timers[index] = timer
    this.deadlines[index] = deadline
    timer.index = index
  }
}
