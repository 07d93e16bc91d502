const FINITE = Number.MAX_VALUE

/**
 * Returns `value` if it is a number from `min` to `max`, and otherwise throws a `RangeError` that names it.
 * Infinity passes only where a bound is infinite.
 *
 * @example
 * ```ts
 * checkNumber("cost", -1, 0) // RangeError: cost must be a finite number from 0, got -1
 * ```
 */
export function checkNumber(name: string, value: number, min = -FINITE, max = FINITE): number {
  if (typeof value === "number" && value >= min && value <= max) return value
  throw outOfRange(name, value, min, max)
}

// Apart from the check, which is then small enough for engines to inline.
function outOfRange(name: string, value: number, min: number, max: number): RangeError {
  const range = (min > -FINITE ? ` from ${min}` : "") + (max < FINITE ? ` to ${max}` : "")
  return new RangeError(
    `${name} must be a finite number${range}, got ${typeof value === "number" ? value : JSON.stringify(value)}`,
  )
}

/**
 * The same as {@link checkNumber}, and also refuses a fraction.
 *
 * @example
 * ```ts
 * checkWhole("spares", 1.5, 0) // RangeError: spares must be a whole number, got 1.5
 * ```
 */
export function checkWhole(name: string, value: number, min?: number, max?: number): number {
  if (Math.floor(checkNumber(name, value, min, max)) === value) return value
  throw new RangeError(`${name} must be a whole number, got ${value}`)
}

/**
 * Returns the entry of `table` called `name`, and otherwise throws a `RangeError` that lists the names it has.
 *
 * @example
 * ```ts
 * const doors: Record<string, number> = { left: 1, right: 2 }
 * lookUp("door", doors, "lfet") // RangeError: Unknown door "lfet". Known: left, right
 * ```
 */
export function lookUp<Table extends object, Name extends keyof Table>(
  what: string,
  table: Table,
  name: Name,
): Table[Name] {
  if (Object.hasOwn(table, name)) return table[name]
  throw new RangeError(`Unknown ${what} "${String(name)}". Known: ${Object.keys(table).join(", ")}`)
}

/** Reports a bad callback where it is given, not later when it is due. */
export function checkCallback<Callback>(name: string, callback: Callback): Callback {
  if (typeof callback === "function") return callback
  throw new TypeError(`${name} must be a function, got ${callback}`)
}

/** Throws what callbacks threw, once all have had their turn: one error as it is, several as an `AggregateError`. */
export function rethrow(errors?: unknown[]): void {
  if (errors?.length) throw errors.length > 1 ? new AggregateError(errors, `${errors[0]}`) : errors[0]
}
