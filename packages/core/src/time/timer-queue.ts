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
    if (child + 1 < count)
      child += +precedes(timers, times, child + 1, timers[child] as Timer, times[child] as number)
    place(timers, times, hole, timers[child] as Timer, times[child] as number)
    hole = child
  }
  while (hole > 0) {
    const parent = (hole - 1) >> 1
    if (precedes(timers, times, parent, timer, deadline)) break
    place(timers, times, hole, timers[parent] as Timer, times[parent] as number)
    hole = parent
  }
  place(timers, times, hole, timer, deadline)
}

export function dequeue(queue: TimerQueue, timer: Timer): void {
  const last = queue.timers.pop() as Timer
  const deadline = queue.times.pop() as number
  last.index = timer.index
  timer.index = -1
  if (last !== timer) enqueue(queue, last, deadline)
}

function precedes(timers: Timer[], times: number[], index: number, timer: Timer, deadline: number): boolean {
  const own = times[index] as number
  return own === deadline ? (timers[index] as Timer).order < timer.order : own < deadline
}

function place(timers: Timer[], times: number[], index: number, timer: Timer, deadline: number): void {
  timers[index] = timer
  times[index] = deadline
  timer.index = index
}
