export { FlowField } from "./flow-field.ts"
export type { FlowFieldOptions, FlowFunction, FlowMap } from "./flow-options.ts"
export { Neighbours } from "./neighbours.ts"
export type { Disc, Spot } from "./spot.ts"
