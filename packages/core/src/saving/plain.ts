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
  const value = schema ? checkedBy(schema) : plainForm
  return Object.defineProperty(data, "saveForm", { value, configurable: true }) as Data & Saveable
}

/** One `saveForm` for all plain data, so that marking an object builds nothing. */
export function plainForm(this: object): SaveForm<{ data: object }> {
  return {
    kind: "plain",
    state: { data: Array.isArray(this) ? [...this] : { ...this } },
    restore: (saved) => replaceContents(this, saved.data),
  }
}

function checkedBy(schema: StandardSchema): typeof plainForm {
  return function () {
    const form = plainForm.call(this)
    form.accepts = (saved) => {
      const { issues } = validate(schema, saved.data)
      if (issues) throw new Error(describeIssues(issues))
      return true
    }
    return form
  }
}

function replaceContents(data: object, saved: object): void {
  if (Array.isArray(data)) data.length = 0
  const [present, keys] = [Object.keys(data), Object.keys(saved)]
  // Only to change the keys or their order, since V8 is slower ever after with an object that has lost one.
  if (present.some((key, index) => key !== keys[index])) {
    for (const key of present) Reflect.deleteProperty(data, key)
  }
  for (const key of keys) {
    const value = (saved as Record<string, unknown>)[key]
    try {
      setField(data, key, value)
    } catch {
      // A getter cannot be assigned to, and must not stop a load halfway.
      Object.defineProperty(data, key, { value, writable: true })
    }
  }
}
