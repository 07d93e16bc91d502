import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { setImmediate } from "node:timers/promises"
import { compileFunction } from "node:vm"
import { type Wickwork, wickwork } from "@wickwork/kaboom"
import type { KaboomCtx, KaboomOpt } from "kaboom"
import { type Audio, standInBrowser, type Target } from "./stand-ins.ts"

export const ENGINES = ["kaboom", "kaplay"] as const
const PAGE_GLOBALS = ["window", "document", "navigator"] as const
export type EngineName = (typeof ENGINES)[number]

/** Either engine with the plugin. It has Kaboom's types, which KAPLAY honours. */
export type Context = KaboomCtx & Wickwork

/** A real engine, in which time passes only when you step it. An error in a frame is thrown, and ends it. */
export interface RunningEngine {
  k: Context
  window: Target
  audio: Audio
  /** Runs one frame. Default: 1/60 s. */
  frame(seconds?: number): void
  /** Runs frames for `seconds`. The last is shorter if need be. Default: 60 fps. */
  run(seconds: number, fps?: number): void
  /** Waits for assets, such as those of `k.loadSound`. It runs a frame of no measurable length. */
  loaded(): Promise<void>
}

/** Starts an engine, 640 by 480, with its clocks at 0. Any number can run side by side. */
export async function startEngine(name: EngineName, options: KaboomOpt = {}): Promise<RunningEngine> {
  const engine = startEngineAtOnce(name, options)
  await engine.loaded()
  return engine
}

/** For code that cannot wait. Until `loaded()`, `k.onLoad` does not fire and KAPLAY runs no physics. */
export function startEngineAtOnce(name: EngineName, options: KaboomOpt = {}): RunningEngine {
  const { globals, frames } = standInBrowser()
  // The plugin reads these from the real global scope.
  const enter = (): void => {
    if ((globalThis.window as unknown) === globals.window) return
    for (const key of PAGE_GLOBALS) {
      Object.defineProperty(globalThis, key, { value: globals[key], configurable: true, writable: true })
    }
  }
  enter()
  const defaults = { width: 640, height: 480, global: false, loadingScreen: false, plugins: [wickwork] }
  const k = freshCopyOf(name, globals)({ ...defaults, ...options })

  let time = 0
  const frame = (seconds = 1 / 60): void => {
    enter()
    time += seconds
    for (const action of frames.splice(0)) action(time * 1000)
  }
  // The engines skip a frame of no length, and update nothing in their first.
  const instant = (): void => frame(1e-12)
  instant()
  return {
    k,
    window: globals.window,
    audio: k.audioCtx as unknown as Audio,
    frame,
    run(seconds, fps = 60) {
      for (let left = seconds; left > 1e-9; left -= 1 / fps) frame(Math.min(left, 1 / fps))
    },
    async loaded() {
      await setImmediate()
      instant()
    },
  }
}

/** Lets the last engine that ran be collected. Its next frame, if it has one, undoes this. */
export function leaveEngine(): void {
  for (const key of PAGE_GLOBALS) Reflect.deleteProperty(globalThis, key)
}

type Start = (options: object) => Context
const compiled = new Map<EngineName, ReturnType<typeof compileFunction>>()

/** KAPLAY keeps its state in its module, so each game evaluates the module again, with its own globals. */
function freshCopyOf(name: EngineName, globals: object): Start {
  let evaluate = compiled.get(name)
  if (!evaluate) {
    const filename = createRequire(import.meta.url).resolve(name)
    const parameters = ["module", "exports", ...Object.keys(globals)]
    evaluate = compileFunction(readFileSync(filename, "utf8"), parameters, { filename })
    compiled.set(name, evaluate)
  }
  const module = { exports: {} as Start & { default?: Start } }
  evaluate(module, module.exports, ...Object.values(globals))
  return module.exports.default ?? module.exports
}
