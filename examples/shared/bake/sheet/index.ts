// From drawings to files: flat shapes, paints, fire, icons, and the writer of sheets and their index.
export * from "./drawing.ts"
export * from "./flares.ts"
export * from "./icons.ts"
export * from "./paints.ts"
export * from "./write-pictures.ts"
