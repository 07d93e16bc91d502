// Shared with the other packages, and left out of the declarations and the reference. They have a file of their
// own because the formatter joins the exports from one file, which would hide the public ones too.
export { checkCallback, rethrow } from "./check.ts"
export { findNamed, type NamedNumbers, setNamed } from "./named-numbers.ts"
export { isSaveable } from "./saving/parts.ts"
export { messageOf } from "./saving/read-state.ts"
export { MICROS } from "./time/timer.ts"
