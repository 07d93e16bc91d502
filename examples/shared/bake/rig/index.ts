// Rigs for baked characters. A body type (biped, beast, flyer or hopper) turns an outfit into a Creature,
// which gives a model for any moment of any action. drawCreature renders every frame in every direction.
// Models are measured in pixels, stand on the origin and face +z.
export * from "./actions.ts"
export * from "./attachments.ts"
export * from "./beast.ts"
export * from "./biped.ts"
export * from "./biped-poses.ts"
export * from "./flyer.ts"
export * from "./frames.ts"
export * from "./hopper.ts"
export * from "./skeleton.ts"
