// Some races run in a page, so this imports nothing of Node's.

/** Seconds on the processor after which a row is given up. */
const ROW_LIMIT = 15

/** Time on the processor, the collector's threads included. It leaves out waiting for other programs. */
export function cpuMicros(): number {
  // A page has only the time on the wall.
  if (typeof process === "undefined") return performance.now() * 1000
  const { user, system } = process.cpuUsage()
  return user + system
}

/** Gives a row its time, and returns a function that times a round of steps, in microseconds a step. */
export function stopwatch(job: string): (name: string, runner: { step(): void }, steps: number) => number {
  const giveUpAt = cpuMicros() + ROW_LIMIT * 1e6
  const tried = new WeakSet<object>()
  return (name, runner, steps) => {
    const began = cpuMicros()
    let now = began
    // A first round is taken in growing batches, so that one far too long is stopped on the way.
    let batchEnd = tried.has(runner) ? steps : 1
    tried.add(runner)
    for (let done = 0; done < steps; batchEnd = Math.min(2 * batchEnd, steps)) {
      for (; done < batchEnd; done++) runner.step()
      now = cpuMicros()
      if (now > giveUpAt) {
        const pace = `${name} takes ${brief((now - began) / done)} µs a step`
        throw new Error(`${job}: stopped after ${ROW_LIMIT} s, as ${pace}. Ask for fewer than ${steps} steps`)
      }
    }
    return (now - began) / Math.ceil(steps)
  }
}

export function median(numbers: number[]): number {
  return numbers.sort((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN
}

export function brief(number: number): string {
  return number.toLocaleString("en", { maximumSignificantDigits: number < 100 ? 2 : 3 })
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`)
}

export function printColumns(...names: string[]): void {
  printRow(...names)
  printRow(...names.map(() => "---"))
}
