import { describeIssues, type StandardSchema, validate } from "../slots/standard-schema.ts"
import { describe, isRecord, setField } from "./json.ts"
import type { Saveable, SaveForm } from "./save-form.ts"

/**
 * Marks an object or a list of your own as a part, and returns it. `load` replaces its contents in place,
 * so keep references to it, and not to what is inside. A `schema` checks what is loaded.
 *
 * @example
 * ```ts
 * const hero = plain({ score: 0, bag: ["key"] })
 * hero.score += 10
 * const data = save({ clock, hero })
 * ```
 */
export function plain<Data extends object>(data: Data, schema?: StandardSchema): Data & Saveable {
  if (!Array.isArray(data) && !isRecord(data)) {
    throw new TypeError(`plain() takes an object literal or a list, got ${describe(data)}`)
  }
  const saveForm = (): SaveForm<{ data: object }> => ({
    kind: "plain",
    state: { data: Array.isArray(data) ? [...data] : { ...data } },
    accepts: (saved) => {
      const issues = schema && validate(schema, saved.data).issues
      if (issues) throw new Error(describeIssues(issues))
      return true
    },
    restore: (saved) => {
      if (Array.isArray(data)) data.length = 0
      for (const key of Object.keys(data)) Reflect.deleteProperty(data, key)
      for (const [key, value] of Object.entries(saved.data)) setField(data, key, value)
    },
  })
  return Object.defineProperty(data, "saveForm", { value: saveForm, configurable: true }) as Data & Saveable
}
