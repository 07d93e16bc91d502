import { save } from "@wickwork/core"
import { describe, expect, test } from "vitest"
import { BODY, TILE, TORCH } from "../../../examples/lights-off/content/tuning.ts"
import { centreOf } from "../../../examples/lights-off/rules/building.ts"
import { Escape } from "../../../examples/lights-off/rules/escape.ts"
import { furnish } from "../../../examples/lights-off/rules/scenery.ts"
import { corridor, hold, LEFT, RIGHT, scene, typesOf, USE, until, W_HELD, W_PRESSED } from "./helpers.ts"

const tile = (column: number, row = 2) => centreOf({ column, row })

describe("rule 1: only the torch gives light", () => {
  test("it points the way he faces, unless it is aimed", () => {
    const { game } = scene(corridor("....S...................X"))
    const lit = () => [tile(2), tile(8), tile(22)].map((point) => game.isLit(point))
    expect(lit()).toEqual([false, true, false])
    game.tick([LEFT])
    expect(lit()).toEqual([true, false, false])
    game.tick([{ ...LEFT, aim: 0 }])
    expect(lit()).toEqual([false, true, false])
    game.tick([{ aim: -Math.PI / 2 }])
    expect(lit()).toEqual([false, false, false])
  })

  test("walls and shut doors cast shadows", () => {
    expect(scene(corridor("S#..X")).game.isLit(tile(4))).toBe(false)
    const { game } = scene(corridor("SD..X"))
    expect(game.isLit(tile(4))).toBe(false)
    game.tick([USE])
    expect(game.isLit(tile(4))).toBe(true)
  })
})

describe("rule 2: walking, jumping and climbing", () => {
  const ledge = [".", "..........X", "", "", "", ".S", "###", "", "", "", "###########"]

  test("he walks both ways, with footfalls", () => {
    const { game, boy } = scene(corridor("S.........X"))
    expect(hold(game, 1, RIGHT).filter(({ type }) => type === "step")).toHaveLength(3)
    expect(boy.body.velocityX).toBe(BODY.speed)
    hold(game, 2, LEFT)
    expect(boy.body.x).toBeCloseTo(TILE + BODY.width / 2)
  })

  test("W jumps on the floor, and W and S climb a ladder", () => {
    const { game, boy } = scene([".....", "....X", "##H##", "..H", "..H", "S.H", "#####"])
    expect(typesOf(game.tick([W_PRESSED]))).toEqual(["jump"])
    until(game, () => boy.body.grounded)
    until(game, () => boy.body.x > 2.2 * TILE, RIGHT)
    game.tick([W_PRESSED])
    expect(hold(game, 2, W_HELD).map(({ type }) => type)).toContain("rung")
    expect(boy.feet.y).toBeCloseTo(2 * TILE)
    hold(game, 2, { climb: 1 })
    expect(boy.feet.y).toBeCloseTo(6 * TILE)
  })

  test.each([
    [0.05, true],
    [0.2, false],
  ])("a jump %s s after leaving an edge counts: %s", (late, counts) => {
    const { game, boy } = scene(ledge)
    until(game, () => !boy.body.grounded, RIGHT)
    hold(game, late, RIGHT)
    expect(typesOf(game.tick([W_PRESSED])).includes("jump")).toBe(counts)
  })

  test.each([
    [30, true],
    [170, false],
  ])("a jump pressed %s px above the floor is kept for the landing: %s", (height, kept) => {
    const { game, boy } = scene(ledge)
    until(game, () => boy.feet.y > 10 * TILE - height, RIGHT)
    game.tick([W_PRESSED])
    expect(typesOf(hold(game, 0.6, W_HELD)).includes("jump")).toBe(kept)
  })

  test("bad input or options are refused, and change nothing", () => {
    const { game } = scene(corridor("S...X"), { players: 2 })
    const before = save(game)
    expect(() => game.tick([RIGHT, { move: 2 }])).toThrow(/move.*2/)
    expect(() => game.tick([RIGHT, { aim: Number.NaN }])).toThrow(/aim.*NaN/)
    expect(save(game)).toEqual(before)
    expect(() => new Escape(game.level, { keys: 0.5 })).toThrow(/keys.*0.5/)
    expect(() => new Escape(game.level, { spares: -1 })).toThrow(/spares.*-1/)
    expect(() => new Escape(game.level, { players: 3 as 2 })).toThrow(/players.*3/)
  })
})

describe("rule 3: the way to the exit", () => {
  test("reaching the exit wins, and the game then stands still", () => {
    const { game } = scene(corridor("S...X"))
    expect(typesOf(hold(game, 2, RIGHT))).toEqual(["out", "won"])
    const won = save(game)
    expect(hold(game, 1, LEFT)).toEqual([])
    expect(save(game)).toEqual(won)
  })

  test("a crumbling floor holds a runner, drops a dawdler, and comes back", () => {
    const rows = [".........", ".S......X", "##~~~~###", "", "", "#########"]
    const runner = scene(rows).game
    hold(runner, 2, RIGHT)
    expect(runner.outcome).toBe("won")

    const { game, boy } = scene([".....", ".S..X", "#~###", "", "", "#####"])
    expect(typesOf(hold(game, 5))).toEqual(["creak", "crumble", "restored"])
    expect(boy.feet.y).toBeCloseTo(5 * TILE)
    expect(game.space.tile(1, 2)).toBe("solid")
  })

  test("a floor does not come back round a player", () => {
    const { game, boy } = scene([".", ".", ".S.....X", "#~######", "########"])
    expect(typesOf(hold(game, 8))).toEqual(["creak", "crumble"])
    const events = [...game.tick([W_PRESSED]), ...hold(game, 0.5, { ...W_HELD, ...RIGHT })]
    expect(typesOf(events)).toEqual(["jump", "restored"])
    expect(game.space.overlaps(boy.body)).toBe(false)
  })

  test("nobody falls off a map that has no walls", () => {
    const { game, boy } = scene([".", "....X", ".S"])
    hold(game, 2, LEFT)
    expect(boy.feet.x).toBeCloseTo(BODY.width / 2)
    expect(boy.feet.y).toBeCloseTo(3 * TILE)
  })
})

test("rule 4: the battery drains, the beam shrinks and flickers, and at zero the level is lost", () => {
  const { game, boy } = scene(corridor("S...X"), { lasts: 10 })
  const full = boy.beam
  expect(hold(game, 5)).toEqual([])
  const half = boy.beam
  expect([boy.battery.value, boy.flicker]).toEqual([50, 0])
  expect(typesOf(hold(game, 4))).toEqual(["lowBattery"])
  expect(boy.flicker).toBeCloseTo(0.6)
  for (const size of ["range", "spread"] as const) {
    expect(half[size]).toBeLessThan(full[size])
    expect(boy.beam[size]).toBeLessThan(half[size])
  }
  expect(typesOf(hold(game, 2))).toEqual(["dark", "lost"])
  expect([game.seconds, game.isLit(tile(2)), game.result]).toEqual([10, false, undefined])
})

test("rule 5: batteries, coins and keys are picked up by touch, once", () => {
  const { game, boy } = scene(corridor("S.o.b.k.......o.X"))
  hold(game, 50)
  expect(typesOf([...hold(game, 1.5, RIGHT), ...hold(game, 1.5, LEFT)])).toEqual(["coin", "battery", "key"])
  expect([game.coins, game.keys]).toEqual([1, 1])
  expect(boy.battery.value).toBeCloseTo(47 + TORCH.refill)
  expect(game.pickups.map(({ kind }) => kind)).toEqual(["coin"])
})

describe("rule 6: doors", () => {
  test("a door blocks until E is pressed beside it, costs no key, and never shuts again", () => {
    const { game, boy } = scene(corridor("S...D...X"), { keys: 1 })
    expect(game.tick([USE])).toEqual([])
    hold(game, 2, RIGHT)
    expect(boy.body.x).toBeCloseTo(5 * TILE - BODY.width / 2)
    expect(typesOf(hold(game, 0.1, USE))).toEqual(["door"])
    hold(game, 2, RIGHT)
    expect([game.outcome, game.keys]).toEqual(["won", 1])
  })

  test("a golden door needs a key, and uses it up", () => {
    const { game } = scene(corridor("SG..G.X"), { keys: 1 })
    expect(typesOf(game.tick([USE]))).toEqual(["goldenDoor"])
    hold(game, 2, RIGHT)
    expect(typesOf(game.tick([USE]))).toEqual(["locked"])
    expect([game.keys, ...game.doors.map(({ isOpen }) => isOpen)]).toEqual([0, true, false])
  })

  test("two players at one golden door spend one key", () => {
    const { game } = scene(corridor("SG.X"), { keys: 2, players: 2 })
    game.tick([USE, USE])
    expect(game.keys).toBe(1)
  })

  test("a door on the floor below is out of reach", () => {
    expect(scene(["...", "S.X", "###", ".D.", ".D.", "###"]).game.tick([USE])).toEqual([])
  })
})

test("rule 10: furniture stops neither him nor his light", () => {
  const { game } = scene(corridor("S........X"))
  expect(furnish(game.level, game.map).length).toBeGreaterThan(0)
  expect(game.isLit(tile(9))).toBe(true)
  hold(game, 2, RIGHT)
  expect(game.outcome).toBe("won")
})

describe("rule 11: two players", () => {
  test("one whose battery dies walks on by the other's light, and they lose when both are dark", () => {
    const { game, boy, girl } = scene(corridor("b.S.......X"), { players: 2, lasts: 10 })
    hold(game, 5)
    hold(game, 1, {}, LEFT)
    expect(hold(game, 4.5, {}, { aim: 0 })).toContainEqual(
      expect.objectContaining({ type: "dark", player: 0 }),
    )
    expect([boy.dark, girl.dark, game.outcome]).toEqual([true, false, "playing"])
    hold(game, 0.5, RIGHT, { aim: 0 })
    expect(boy.body.x).toBeGreaterThan(5 * TILE)
    expect(game.isLit(boy.body)).toBe(true)
    expect(typesOf(hold(game, 3))).toContain("lost")
  })

  test("a battery lights a dead torch again", () => {
    const { game, boy } = scene(corridor("b.S.b.....X"), { players: 2, lasts: 10 })
    hold(game, 5)
    until(game, () => boy.dark, {}, LEFT)
    hold(game, 0.5, RIGHT)
    expect(boy.dark).toBe(false)
  })

  test("they win when both are out, even if one is dark, and the first may go back", () => {
    const { game, boy, girl } = scene(corridor("S.b.X"), { players: 2, lasts: 10 })
    hold(game, 5)
    expect(typesOf(hold(game, 1, RIGHT))).toEqual(["battery", "out"])
    expect(typesOf(hold(game, 0.5, LEFT))).toEqual(["backIn"])
    until(game, () => girl.dark, RIGHT)
    expect([game.isOut(boy), game.outcome]).toEqual([true, "playing"])
    hold(game, 1, {}, RIGHT)
    expect(game.outcome).toBe("won")
  })

  test("one who is out goes on draining, so a partner who never comes ends in a loss", () => {
    const { game } = scene(corridor("S.X"), { players: 2, lasts: 5 })
    hold(game, 6, RIGHT)
    expect(game.outcome).toBe("lost")
  })

  test("spares go to whoever runs out", () => {
    const { game } = scene(corridor("S.X"), { players: 2, lasts: 5, spares: 3 })
    const changes = hold(game, 16).filter(({ type }) => type !== "lowBattery")
    expect(typesOf(changes)).toEqual(["spare", "spare", "spare", "dark", "dark", "lost"])
    expect([game.seconds, game.spares]).toEqual([15, 0])
  })
})
