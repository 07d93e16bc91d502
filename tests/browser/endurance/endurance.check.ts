import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest"
import { garbageOfPlay } from "./garbage.ts"
import { GROWTH_BOUNDS, heapInOneScene, heapOverLaps, largestGains } from "./heap.ts"
import { playAtRandom } from "./random-input.ts"
import { GAMES, type GameName, type Rig, startRig, type Table } from "./rig.ts"

/** `FUZZ_SEED=7` plays other input. */
const SEED = Number(process.env.FUZZ_SEED ?? 1)
/** In seconds. `npm run bench -- heaps` plays three laps of ten minutes. */
const LAP = 30
/** In bytes a frame. It leaves room for a busy machine, on which V8 optimises later. */
const MOST_GARBAGE = 6000

let rig: Rig
beforeAll(async () => {
  rig = await startRig({ sourcemap: true })
})
afterAll(() => rig?.close())

async function open(game: GameName): Promise<Table> {
  const table = await rig.open(game, SEED)
  onTestFinished(() => table.close())
  return table
}

describe.each(GAMES)("%s", (game) => {
  test("ten minutes of random input raise no error, and leave no actor in a wall", async () => {
    const tally = await playAtRandom(await open(game), game, 10, SEED)
    expect(Object.keys(tally)).toEqual(
      expect.arrayContaining([
        ...["key", "mouse", "touch", "gamepad", "pause", "blur", "stall", "save"],
        ...["Resume", "Restart", "Quit to title"],
      ]),
    )
  })

  test("the heap does not grow as the bot plays", async () => {
    const { warm, last } = await heapOverLaps(await open(game), LAP)
    expect(last.own - warm.own, largestGains(warm, last)).toBeLessThan(GROWTH_BOUNDS.laps)
  })
})

// Between them, these two use widgets, lights, batches, pools, crowds and platformers.
test.each(["lights-off", "key-of-heaven"] as const)(
  "the packages make little garbage in %s",
  async (game) => {
    const { packages, functions } = await garbageOfPlay(await open(game), 20)
    expect(packages).toBeGreaterThan(0)
    expect(packages, functions.slice(0, 10).join("\n")).toBeLessThan(MOST_GARBAGE)
  },
)

describe("a fault that is planted in a game is found:", () => {
  async function withFault(game: GameName, eachFrame: string): Promise<Table> {
    const table = await open(game)
    await table.page.evaluate(`{
      const { k } = app.game
      const root = k.add([]).parent
      const { update } = root
      root.update = () => { update.call(root); ${eachFrame} }
    }`)
    return table
  }

  test.each([
    ["an array of 200 bytes", "(window.kept ??= []).push(new Array(50).fill(0))"],
    ["a buffer", "(window.kept ??= []).push(new ArrayBuffer(200))"],
    ["an element", "document.body.append(document.createElement('i'), 'text')"],
  ])("%s kept each frame", async (_, fault) => {
    const { warm, last } = await heapOverLaps(await withFault("night-shift", fault), LAP)
    expect(last.own - warm.own).toBeGreaterThan(GROWTH_BOUNDS.laps)
  })

  test("a kilobyte kept each frame, until the scene ends", async () => {
    const fault = "(k.sceneClock().kept ??= []).push(new Array(250).fill(0))"
    const { warm, last } = await heapInOneScene(await withFault("night-shift", fault), LAP)
    expect(last.own - warm.own).toBeGreaterThan(GROWTH_BOUNDS.oneScene)
  })

  test("an error in a frame", async () => {
    const table = await withFault("night-shift", "if (window.shift) throw new Error('planted')")
    await expect(playAtRandom(table, "night-shift", 0.5, SEED)).rejects.toThrow("planted")
  })

  test.each([
    ["cube-bridge", "window.bridge?.run.cube.move({ x: 0, z: 0 }, false, [])"],
    ["lights-off", "window.session?.escape.players[0].body.teleport({ x: 24, y: 24 })"],
    ["dungeon-run", "if (window.run) run.hero.x = 0.5"],
    ["key-of-heaven", "if (window.mission) mission.hero.x = 0.5"],
  ] as const)("an actor put in a wall of %s", async (game, fault) => {
    await expect(playAtRandom(await withFault(game, fault), game, 0.5, SEED)).rejects.toThrow("In a wall")
  })
})
