import { Pool } from "@wickwork/space"
import { describe, expect, it } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"

describe.each(ENGINES)("a batch on %s", (name) => {
  it("refuses bad options at the call", async () => {
    const { k } = await startEngine(name)
    const pool = new Pool()
    // @ts-expect-error: not a pool
    expect(() => k.batch([], { sprite: "bullet" })).toThrow("draws a Pool")
    // @ts-expect-error: not options
    expect(() => k.batch(pool, "bullet")).toThrow("sprite must be")
    expect(() => k.batch(pool, { sprite: "bullet", fadeOut: -1 })).toThrow("fadeOut")
    expect(() => k.drawBatch(pool, { sprite: "bullet", opacity: Number.NaN })).toThrow("opacity")
  })

  it("names a missing sprite, and a missing frame", async () => {
    const { k, loaded } = await startEngine(name)
    k.loadSprite("bullet", "data:image/png;base64,", { sliceX: 2 })
    await loaded()
    const pool = new Pool({ fields: { damage: 1 } })
    pool.spawn({ frame: 2 })
    expect(() => k.drawBatch(pool, { sprite: "bulet" })).toThrow("bulet")
    expect(() => k.drawBatch(pool, { sprite: "bullet" })).toThrow('"bullet" has 2 frames, and no frame 2')
  })
})
