import type { Timer } from "./timer.ts"

/** A binary heap of timers, earliest first. Each timer knows its index, so it moves or leaves in O(log n). */
export interface TimerQueue {
  readonly timers: Timer[]
  /** Their deadlines. Beside the timers, not in them: sifting then reads one packed array of doubles. */
  readonly times: number[]
}

/** Adds a timer, or moves it if it is already there. */
export function enqueue({ timers, times }: TimerQueue, timer: Timer, deadline: number): void {
  const count = timers.length
  let hole = timer.index < 0 ? count : timer.index

  // A timer that has just fired belongs near the bottom. Sinking its hole all the way, and then rising,
  // takes half the comparisons, and none that the processor has to guess.
  for (let child = 2 * hole + 1; child < count; child = 2 * hole + 1) {
    if (child + 1 < count) {
      const gap = (times[child + 1] as number) - (times[child] as number)
      child += +((gap || (timers[child + 1] as Timer).order - (timers[child] as Timer).order) < 0)
    }
    place(timers, times, timers[child] as Timer, times[child] as number, hole)
    hole = child
  }
  while (hole > 0) {
    const parent = (hole - 1) >> 1
    if (((times[parent] as number) - deadline || (timers[parent] as Timer).order - timer.order) < 0) break
    place(timers, times, timers[parent] as Timer, times[parent] as number, hole)
    hole = parent
  }
  place(timers, times, timer, deadline, hole)
}

export function dequeue(queue: TimerQueue, timer: Timer): void {
  const last = queue.timers.pop() as Timer
  const deadline = queue.times.pop() as number
  last.index = timer.index
  timer.index = -1
  if (last !== timer) enqueue(queue, last, deadline)
}

function place(timers: Timer[], times: number[], timer: Timer, deadline: number, index: number): void {
  timers[index] = timer
  times[index] = deadline
  timer.index = index
}
