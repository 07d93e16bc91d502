import { Random } from "@wickwork/core"
import { beforeAll, beforeEach, describe, expect, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import { type Game, usePluginPage } from "./plugin-page.ts"

const start = usePluginPage()

/** A short stretch of noise as a WAV file. Looped, it is as loud at one moment as at any other. */
function noise(): string {
  const random = new Random(1)
  const samples = Buffer.from(Array.from({ length: 441 }, () => 64 + random.next() * 128))
  const header = Buffer.from("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data....", "latin1")
  header.writeUInt32LE(36 + samples.length, 4)
  header.writeUInt32LE(44_100, 24)
  header.writeUInt32LE(44_100, 28)
  header.writeUInt32LE(samples.length, 40)
  return `data:audio/wav;base64,${Buffer.concat([header, samples]).toString("base64")}`
}

describe.each(ENGINES)("sound on %s", (engine) => {
  let game: Game

  /** Runs a frame, and then listens until what is heard has settled. */
  const hear = () =>
    game.inPage.evaluate(async ({ k, frame, loudness }) => {
      frame()
      const until = k.audioCtx.currentTime + 0.25
      while (k.audioCtx.currentTime < until) await new Promise((resolve) => setTimeout(resolve, 10))
      const [left, right] = loudness()
      return { left, right, total: Math.hypot(left, right) }
    })

  beforeAll(async () => {
    game = await start(engine)
    await game.inPage.evaluate(({ k }, url) => void k.loadSound("hiss", url), noise())
  })
  beforeEach(() =>
    game.inPage.evaluate(({ k, frame }) => {
      k.scene("quiet", () => {})
      k.go("quiet")
      frame()
    }),
  )

  test("a click unlocks audio", async () => {
    const state = () => game.inPage.evaluate(({ k }) => k.audioCtx.state)
    expect(await game.inPage.evaluate(({ audioAtStart }) => audioAtStart)).toBe("suspended")
    expect(await state()).toBe("suspended")
    await game.page.mouse.click(50, 50)
    await expect.poll(state, { timeout: 10_000 }).toBe("running")
  })

  describe("once unlocked", () => {
    beforeAll(() => game.page.mouse.click(50, 50))

    test("it comes from the side that its object is on, as seen from the camera", async () => {
      const parent = await game.inPage.evaluateHandle(({ k }) => {
        const parent = k.add([k.pos(k.center().add(-300, 0))])
        k.sound("hiss", { at: parent.add([k.pos(0, 0)]), loop: true })
        return parent
      })
      // The browser loads its model of the ears in the background, and then slides the sound over from ahead.
      const leftOverRight = () => hear().then(({ left, right }) => left / right)
      await expect.poll(leftOverRight, { timeout: 10_000 }).toBeGreaterThan(2)
      await parent.evaluate((object) => object.moveBy(600, 0))
      const fromRight = await hear()
      expect(fromRight.right).toBeGreaterThan(2 * fromRight.left)
      await game.inPage.evaluate(({ k }) => void k.camPos(k.center().add(600, 0)))
      const passed = await hear()
      expect(passed.left).toBeGreaterThan(2 * passed.right)
    })

    test("it is half as loud at twice `near`, and follows its own volume and the engine's", async () => {
      const playing = await game.inPage.evaluateHandle(({ k }) => {
        const at = { x: 0, y: -100 }
        k.listenFrom({ x: 0, y: 0 }, { near: 100 })
        return { k, at, sound: k.sound("hiss", { at, loop: true }) }
      })
      const { total } = await hear()
      await playing.evaluate(({ at }) => void Object.assign(at, { y: -200 }))
      expect((await hear()).total / total).toBeCloseTo(0.5, 1)
      await playing.evaluate(({ k, at, sound }) => {
        at.y = -100
        sound.volume = 0.5
        k.volume(0.5)
      })
      expect((await hear()).total / total).toBeCloseTo(0.25, 1)
    })

    test("it stops on go()", async () => {
      await game.inPage.evaluate(({ k }) => void k.sound("hiss", { loop: true }))
      expect((await hear()).total).toBeGreaterThan(0.05)
      await game.inPage.evaluate(({ k }) => k.go("quiet"))
      expect((await hear()).total).toBe(0)
    })

    test("one that does not loop ends by itself", async () => {
      const sound = await game.inPage.evaluateHandle(({ k }) => k.sound("hiss", { delay: 0.05 }))
      await expect.poll(() => sound.evaluate(({ playing }) => playing), { timeout: 10_000 }).toBe(false)
    })
  })
})
