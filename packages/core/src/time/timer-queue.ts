import type { Timer } from "./timer.ts"

/** A binary heap of timers, earliest first. Each timer knows its index, so it moves or leaves in O(log n). */
export class TimerQueue {
  readonly timers: Timer[] = []
  // Their deadlines. Beside the timers, not in them: sifting then reads one packed array of doubles.
  readonly times: number[] = []

  /** Adds a timer, or moves it if it is already here. */
  put(timer: Timer, deadline: number): void {
    const { timers, times } = this
    const count = timers.length
    let hole = timer.index < 0 ? count : timer.index

    // A timer that has just fired belongs near the bottom. Sinking its hole all the way, and then rising,
    // takes half the comparisons, and none that the processor has to guess.
    for (let child = 2 * hole + 1; child < count; child = 2 * hole + 1) {
      if (child + 1 < count)
        child += +this.#precedes(child + 1, times[child] as number, timers[child] as Timer)
      this.#place(timers[child] as Timer, times[child] as number, hole)
      hole = child
    }
    while (hole > 0) {
      const parent = (hole - 1) >> 1
      if (this.#precedes(parent, deadline, timer)) break
      this.#place(timers[parent] as Timer, times[parent] as number, hole)
      hole = parent
    }
    this.#place(timer, deadline, hole)
  }

  remove(timer: Timer): void {
    const last = this.timers.pop() as Timer
    const deadline = this.times.pop() as number
    last.index = timer.index
    timer.index = -1
    if (last !== timer) this.put(last, deadline)
  }

  #precedes(index: number, deadline: number, timer: Timer): boolean {
    const own = this.times[index] as number
    return own === deadline ? (this.timers[index] as Timer).order < timer.order : own < deadline
  }

  #place(timer: Timer, deadline: number, index: number): void {
    this.timers[index] = timer
    this.times[index] = deadline
    timer.index = index
  }
}
