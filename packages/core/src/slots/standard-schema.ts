/**
 * A validator from any library that follows [Standard Schema](https://standardschema.dev), such as Zod,
 * Valibot or ArkType. It must be synchronous.
 */
export interface StandardSchema<Input = unknown, Output = Input> {
  /** The members that the standard defines. */
  readonly "~standard": {
    /** Checks a value. */
    readonly validate: (value: unknown) => SchemaResult<Output> | Promise<SchemaResult<Output>>
    /** Carries the types, and has no value at run time. */
    readonly types?:
      | {
          /** What it accepts. */
          readonly input: Input
          /** What it returns. */
          readonly output: Output
        }
      | undefined
  }
}

/** What a {@link StandardSchema} returns: a value, or issues. */
export interface SchemaResult<Output> {
  /** The checked value, when there are no issues. */
  readonly value?: Output
  /** What is wrong. */
  readonly issues?: readonly SchemaIssue[] | undefined
}

/** One thing that a {@link StandardSchema} found wrong. */
export interface SchemaIssue {
  /** What is wrong. */
  readonly message: string
  /** Where, as keys or as objects with a `key`. */
  readonly path?: readonly unknown[] | undefined
}

export function validate<Output>(
  schema: StandardSchema<unknown, Output>,
  value: unknown,
): SchemaResult<Output> {
  const result = schema["~standard"].validate(value)
  if (result instanceof Promise)
    throw new TypeError("The schema is asynchronous, and saving needs one that is not")
  return result
}

export function describeIssues(issues: readonly SchemaIssue[]): string {
  const described = issues.slice(0, 3).map(({ message, path = [] }) => {
    const keys = path.map((step) => String(typeof step === "object" ? (step as { key: unknown }).key : step))
    return keys.length > 0 ? `${keys.join(".")}: ${message}` : message
  })
  return described.join("; ")
}
