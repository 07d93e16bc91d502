export { FlowField } from "./flow-field.ts"
export type { FlowFieldOptions, FlowFunction, FlowTiles } from "./flow-options.ts"
export { Neighbours } from "./neighbours.ts"
