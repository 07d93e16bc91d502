import type { Clock } from "@wickwork/core"
import { isSaveable } from "@wickwork/core"
import type { EngineInternals, GameObject } from "../engine.ts"
import { isGroup } from "./find.ts"

/** What the inspector asks of an engine with the plugin. */
export interface InspectedEngine extends EngineInternals {
  debug: EngineInternals["debug"] & { stepFrame(): void }
  get(tag: string, options: { recursive: boolean }): SceneObject[]
  sceneClock(): Clock
  gameClock(): Clock
}

export interface SceneObject extends GameObject {
  id: number
  /** Only on KAPLAY. */
  tags?: string[]
  /** Only on KAPLAY. */
  fixedUpdate?(): void
  c(id: string): object | null | undefined
  inspect(): object
}

const names = new WeakMap<SceneObject, string>()

export function isEngine(thing: object): thing is InspectedEngine {
  if (!("debug" in thing && "canvas" in thing && "dt" in thing)) return false
  if ("sceneClock" in thing) return true
  throw new TypeError("The engine needs the plugin, as in kaboom({ plugins: [wickwork] })")
}

/** The scene's clock, and the mechanics of each game object, under its first tag and its id. */
export function partsOfScene(k: InspectedEngine): Record<string, object> {
  const parts: Record<string, object> = { scene: k.sceneClock() }
  for (const object of k.get("*", { recursive: true })) {
    const mechanics = mechanicsOf(object)
    if (mechanics) parts[nameOf(object)] = mechanics
  }
  return parts
}

function mechanicsOf(object: SceneObject): object | undefined {
  let mechanics: Record<string, unknown> | undefined
  for (const key of Object.keys(object)) {
    const value: unknown = Reflect.get(object, key)
    if (typeof value !== "object") continue
    if (
      isSaveable(value) ||
      (key === "abilities" && isGroup(value) && Object.values(value).every(isSaveable))
    ) {
      mechanics ??= {}
      mechanics[key] = value
    }
  }
  return mechanics
}

function nameOf(object: SceneObject): string {
  let name = names.get(object)
  if (!name) {
    // To the engines, a tag is a component that has nothing but an id.
    const isTag = (id: string) => id !== "*" && Object.keys(object.c(id) ?? {}).length <= 1
    const tag = (object.tags ?? Object.keys(object.inspect())).find(isTag)
    // Effects and abilities often sit on a child with no tag, which is then known by its parent. The root is nobody's.
    const { parent } = object
    const untagged = parent?.parent ? `${nameOf(parent as SceneObject)}.child` : "object"
    // A snapshot keeps names that start with `$` for itself.
    name = `${tag?.replace(/^\$+/, "") ?? untagged}#${object.id}`
    names.set(object, name)
  }
  return name
}
