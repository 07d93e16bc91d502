import { fromJson, isRecord, readsAsItIs, toJson } from "../saving/json.ts"
import { messageOf } from "../saving/read-state.ts"
import { SaveSlotError, type SaveSlotProblem } from "./save-slot-error.ts"
import { describeIssues, type StandardSchema, validate } from "./standard-schema.ts"

/** The part of the web's `Storage` that a slot uses. A failed `setItem` must leave the old value. */
export interface SlotStorage {
  /** The text under a key, or null. */
  getItem(key: string): string | null
  /** Stores text under a key. */
  setItem(key: string, value: string): void
  /** Removes a key. */
  removeItem(key: string): void
}

/** Options of a {@link SaveSlot}. */
export interface SaveSlotOptions<Input, Data> {
  /** A whole number that you raise when the shape of the data changes. Default 1. */
  version?: number
  /** Checks what is written and what is read, and gives the data its type. */
  schema?: StandardSchema<Input, Data>
  /** Under each old version, a function from its data to the next version's. */
  migrations?: Readonly<Record<number, (old: never) => unknown>>
}

/**
 * One versioned save under one key. It never overwrites a save that it cannot read, or one that another
 * tab has written since it last looked. Each refusal is a {@link SaveSlotError}.
 *
 * @example
 * ```ts
 * import { z } from "zod"
 *
 * const slot = new SaveSlot(() => localStorage, "my-game", {
 *   version: 2,
 *   schema: z.object({ coins: z.number() }),
 *   migrations: { 1: (old: { gold: number }) => ({ coins: old.gold }) },
 * })
 * const coins = slot.read()?.coins ?? 0
 * slot.write({ coins: coins + 1 })
 * ```
 */
export class SaveSlot<Input = unknown, Data = Input> {
  readonly #storage: () => SlotStorage
  readonly #key: string
  readonly #version: number
  readonly #options: SaveSlotOptions<Input, Data>
  /** The stored text when this slot last looked. */
  #known: string | null = null
  #knownIsReadable = false

  /** Pass `() => localStorage` in a browser: where storage is blocked, merely naming it throws. */
  constructor(
    storage: SlotStorage | (() => SlotStorage),
    key: string,
    options: SaveSlotOptions<Input, Data> = {},
  ) {
    const { version = 1 } = options
    if (!Number.isSafeInteger(version) || version < 0) {
      throw new RangeError(`version must be a whole number, 0 or more, got ${version}`)
    }
    this.#storage = typeof storage === "function" ? storage : () => storage
    this.#key = key
    this.#version = version
    this.#options = options
    try {
      this.#known = this.#stored()
    } catch {
      // The first read or write reports it.
    }
  }

  /** The saved data, migrated and checked, or `undefined` if nothing is saved. It writes nothing. */
  read(): Data | undefined {
    const text = this.#stored()
    const data = text === null ? undefined : this.#parse(text)
    this.#remember(text)
    return data
  }

  /** Saves plain data. After a `"conflict"`, {@link read} what is there, and then write again. */
  write(data: Input): void {
    const text = this.#attempt("invalid", "was not written", () => {
      const json = toJson(data, ["data"])
      const text = JSON.stringify({ version: this.#version, data: json })
      // Checked as it will be read, so that what is written always opens.
      if (this.#options.schema) this.#check(decode(json))
      return text
    })
    this.#checkReplaceable()
    this.#useStorage((storage) => storage.setItem(this.#key, text))
    this.#remember(text)
  }

  /** Reads, changes and writes in one go, so that progress made in another tab is built on. */
  update(change: (saved: Data | undefined) => Input): Input {
    const data = change(this.read())
    this.write(data)
    return data
  }

  /** Deletes the save. It refuses wherever {@link write} would. */
  clear(): void {
    this.#checkReplaceable()
    this.#useStorage((storage) => storage.removeItem(this.#key))
    this.#remember(null)
  }

  /**
   * Moves whatever is stored to a spare key, and leaves the slot empty. It is the way on from a damaged save.
   * Returns the spare key, or `undefined` if nothing was stored.
   */
  setAside(): string | undefined {
    const text = this.#stored()
    if (text === null) return undefined
    const spareKey = this.#useStorage((storage) => {
      let number = 1
      while (storage.getItem(`${this.#key}.kept-${number}`) !== null) number++
      storage.setItem(`${this.#key}.kept-${number}`, text)
      storage.removeItem(this.#key)
      return `${this.#key}.kept-${number}`
    })
    this.#remember(null)
    return spareKey
  }

  #checkReplaceable(): void {
    const text = this.#stored()
    if (text === null) return
    if (text !== this.#known || !this.#knownIsReadable) this.#parse(text)
    if (text !== this.#known) this.#refuse("conflict", "was changed elsewhere, perhaps in another tab")
  }

  #parse(text: string): Data {
    const { version, data } = this.#attempt("damaged", "is damaged", () => {
      const stored: unknown = JSON.parse(text)
      if (!isRecord(stored) || !Number.isSafeInteger(stored.version)) throw new Error("it has no version")
      return { version: stored.version as number, data: stored.data }
    })
    if (version > this.#version) {
      this.#refuse("newer", `has version ${version}, and this game reads up to ${this.#version}`)
    }
    return this.#attempt("damaged", "is damaged", () => {
      if (data === undefined) throw new Error("it has no data")
      let migrated = decode(data)
      for (let from = version; from < this.#version; from++) {
        const migrate = this.#options.migrations?.[from]
        if (!migrate) throw new Error(`there is no migration from version ${from}`)
        migrated = migrate(migrated as never)
      }
      return this.#check(migrated)
    })
  }

  #check(data: unknown): Data {
    if (!this.#options.schema) return data as Data
    const { value, issues } = validate(this.#options.schema, data)
    if (issues) throw new Error(describeIssues(issues))
    return value as Data
  }

  #remember(text: string | null): void {
    this.#known = text
    this.#knownIsReadable = true
  }

  #stored(): string | null {
    return this.#useStorage((storage) => storage.getItem(this.#key))
  }

  #useStorage<Result>(action: (storage: SlotStorage) => Result): Result {
    return this.#attempt("unavailable", "is in storage that is full or blocked", () =>
      action(this.#storage()),
    )
  }

  #attempt<Result>(problem: SaveSlotProblem, what: string, action: () => Result): Result {
    try {
      return action()
    } catch (error) {
      this.#refuse(problem, `${what}: ${messageOf(error)}`, error)
    }
  }

  #refuse(problem: SaveSlotProblem, what: string, cause?: unknown): never {
    throw new SaveSlotError(problem, `The save "${this.#key}" ${what}`, { cause })
  }
}

/** For JSON that nothing else holds, and so needs no copy. */
function decode(json: unknown): unknown {
  return readsAsItIs(json) ? json : fromJson(json, ["data"])
}
