import type { RunInput } from "./run.ts"

/** The inputs of a run. Each is stored once, with the number of the tick from which it holds. */
export type Replay = [fromTick: number, input: RunInput][]

/** Rounds to a whole number of parts of 1, and never to -0, which JSON cannot hold. */
export function roundTo(parts: number, value: number): number {
  return Math.round(value * parts) / parts + 0
}

export function record(replay: Replay, tick: number, input: RunInput): void {
  const last = replay.at(-1)?.[1]
  const isHeld = last && !last.jump && !last.build && !input.jump && !input.build
  const isSame =
    isHeld && last.x === input.x && last.z === input.z && last.size === input.size && last.step === input.step
  if (!isSame) replay.push([tick, input])
}

export function inputAt(replay: Replay, tick: number): RunInput | undefined {
  return replay.findLast(([fromTick]) => fromTick <= tick)?.[1]
}
