import { createRequire } from "node:module"
import { drawing, type Sprites, trace } from "./drawing.ts"

const SIZE = 64

/** White icons, from a game's name for each and its name at game-icons.net (CC BY 3.0). */
export function iconSprites(sources: Readonly<Record<string, string>>): Sprites {
  const set: { width: number; icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
    "@iconify-json/game-icons/icons.json",
  )
  const sprites: Sprites = {}
  for (const [name, source] of Object.entries(sources)) {
    const path = set.icons[source]?.body.match(/ d="([^"]+)"/)?.[1]
    if (!path) throw new Error(`There is no icon called "${source}"`)
    sprites[name] = drawing(SIZE, SIZE, (pen) => {
      pen.translate(-SIZE / 2, -SIZE / 2)
      pen.scale(SIZE / set.width, SIZE / set.width)
      trace(pen, "#ffffff", path)
    })
  }
  return sprites
}
