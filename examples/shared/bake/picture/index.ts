// A small 3D renderer for baking art. Build a model from shapes and sculpted fields, put it on a Stage,
// draw it as a picture or a layer, and develop the result into a cropped canvas.
// drawSprite does all that with an orthographic camera and an outline, and packAtlas makes the sheet.
// drawCutout also finds the sprite's size, and says where its origin lies.
export * from "./atlas.ts"
export * from "./cutout.ts"
export * from "./decal.ts"
export * from "./develop.ts"
export * from "./fields.ts"
export type { Light } from "./lighting.ts"
export * from "./material.ts"
export * from "./model.ts"
export * from "./noise.ts"
export * from "./once.ts"
export * from "./orthographic.ts"
export type { Ink } from "./outline.ts"
export * from "./picture.ts"
export * from "./sculpt.ts"
export * from "./shapes.ts"
export * from "./sprite.ts"
export * from "./stage.ts"
export * from "./vector.ts"
export * from "./view.ts"
