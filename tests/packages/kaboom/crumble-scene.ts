import type { CrumbleStyle } from "@wickwork/kaboom"
import { DecayingPlatform, type PlatformOptions } from "@wickwork/platforms"
import { type EngineName, startEngine } from "../../support/engines.ts"

/** The height of every platform's top, and the size of every hero. */
export const TOP = 300
export const SIZE = 40

/** A real engine with gravity. Platforms are 100 wide, and thick enough for the engines' physics at 20 fps. */
export async function crumbleScene(name: EngineName, fps = 60) {
  const engine = await startEngine(name)
  const { k } = engine
  k.setGravity(800)
  const solid = (x: number, y = TOP) => [k.rect(100, 60), k.pos(x, y), k.area(), k.body({ isStatic: true })]
  const crumble = (source: PlatformOptions<string> | DecayingPlatform<string>, style?: CrumbleStyle) =>
    source instanceof DecayingPlatform ? k.crumble(source, style) : k.crumble(source, style)
  return {
    k,
    solid,
    run: (seconds: number) => engine.run(seconds, fps),
    /** Runs frames until `done`, and fails if that takes five seconds. */
    until(done: () => unknown): void {
      for (let frames = 0; !done(); frames++) {
        if (frames > 5 * fps) throw new Error(`It never came true that ${done}`)
        engine.frame(1 / fps)
      }
    },
    ledge: (source: Parameters<typeof crumble>[0], x = 100, style?: CrumbleStyle) =>
      k.add([...solid(x), k.color(10, 20, 30), crumble(source, style)]),
    hero: (x = 130, feet = TOP - 10, gravityScale = 1) =>
      k.add([k.rect(SIZE, SIZE), k.pos(x, feet - SIZE), k.area(), k.body({ gravityScale }), "hero"]),
  }
}
