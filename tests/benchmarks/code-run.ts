// For each row of growth, in the group named on the command line or in all, prints as JSON how many times as much of
// the packages' code runs at the larger size. It counts calls and branches, so no cache or other program can move it.
// Run it with `--no-opt`, since V8 does not count a call that it has inlined.
import { Session } from "node:inspector/promises"
import type { Growth } from "./growth.ts"

const session = new Session()
session.connect()
await session.post("Profiler.enable")
await session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true })
// Only code that is compiled from now on counts its branches.
const { GROWTH } = await import("./groups.ts")

export interface CodeRun extends Pick<Growth, "job" | "needs"> {
  grows: number
}

const [, , group] = process.argv
const rows: CodeRun[] = []
for (const growth of group ? (GROWTH[group] ?? []) : Object.values(GROWTH).flat()) {
  const { job, needs, size } = growth
  rows.push({ job, needs, grows: (await codeRunAt(growth, 10 * size)) / (await codeRunAt(growth, size)) })
}
console.log(JSON.stringify(rows))

/** Both sizes take the same steps, so that they are at the same moment of play. */
async function codeRunAt({ start, steps }: Growth, size: number): Promise<number> {
  const runner = await start(size)
  const round = (): Promise<number> => {
    for (let step = 0; step < steps / 10; step++) runner.step()
    return takeCount()
  }
  await round()
  return round()
}

/** The calls and branches since the last count. */
async function takeCount(): Promise<number> {
  const { result } = await session.post("Profiler.takePreciseCoverage")
  return result
    .filter(({ url }) => /\/packages\/\w+\/src\//.test(url))
    .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
    .reduce((sum, { count }) => sum + count, 0)
}
