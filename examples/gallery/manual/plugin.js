// TypeDoc loads only JavaScript, so this teaches Node to read the plugin's TypeScript.
import { register } from "tsx/esm/api"

register()
export const { load } = await import("./typedoc-plugin.ts")
