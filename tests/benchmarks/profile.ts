// Profiles Wickwork's side of the races named on the command line, after their group, and prints them as JSON.
import type { Profiler, Runtime } from "node:inspector"
import { Session } from "node:inspector/promises"
import { basename } from "node:path"
import { RACES } from "./groups.ts"
import { cpuMicros } from "./measure.ts"
import type { Runner } from "./race.ts"

const SAMPLE_MICROS = 200
const WARM_UP_MICROS = 200_000
const PROFILED_MICROS = 250_000
const MODULES_SHOWN = 3
const FUNCTIONS_SHOWN = 20

const [group = "", ...jobs] = process.argv.slice(2)
const profiles: Record<string, string> = {}
for (const { job, ours, steps } of RACES[group] ?? []) {
  if (jobs.includes(job)) profiles[job] = await profileOf(job, await ours(), steps)
}
console.log(JSON.stringify(profiles))

/** The modules with the largest shares of the time. With `PROFILE=1`, it also lists functions. */
async function profileOf(job: string, runner: Runner, steps: number): Promise<string> {
  runFor(WARM_UP_MICROS, runner, steps)
  const session = new Session()
  session.connect()
  await session.post("Profiler.enable")
  await session.post("Profiler.setSamplingInterval", { interval: SAMPLE_MICROS })
  await session.post("Profiler.start")
  runFor(PROFILED_MICROS, runner, steps)
  const { profile } = await session.post("Profiler.stop")
  session.disconnect()

  if (process.env.PROFILE) {
    const functions = shares(profile, (frame) => `${frame.functionName} (${moduleOf(frame)})`)
    console.error([job, ...functions.slice(0, FUNCTIONS_SHOWN)].join("\n  "))
  }
  return shares(profile, moduleOf).slice(0, MODULES_SHOWN).join(", ")
}

function runFor(micros: number, runner: Runner, steps: number): void {
  const end = cpuMicros() + micros
  while (cpuMicros() < end) {
    for (let step = 0; step < steps; step++) runner.step()
  }
}

/** Each group of frames with its share of the samples, the largest first. */
function shares({ nodes }: Profiler.Profile, groupOf: (frame: Runtime.CallFrame) => string): string[] {
  const hits = new Map<string, number>()
  let total = 0
  for (const { callFrame, hitCount = 0 } of nodes) {
    // Starting and stopping the profiler.
    if (callFrame.url === "node:inspector" || callFrame.functionName === "(program)") continue
    const group = groupOf(callFrame)
    hits.set(group, (hits.get(group) ?? 0) + hitCount)
    total += hitCount
  }
  return [...hits]
    .sort((a, b) => b[1] - a[1])
    .map(([group, count]) => `${group} ${Math.round((100 * count) / total)}%`)
}

function moduleOf({ url, functionName }: Runtime.CallFrame): string {
  if (functionName === "(garbage collector)") return "collector"
  if (url.includes("/node_modules/")) return url.split("/node_modules/").at(-1)?.split("/")[0] ?? url
  if (url.includes("/tests/")) return "the benchmark"
  return url.endsWith(".ts") ? basename(url, ".ts") : "built-ins"
}
