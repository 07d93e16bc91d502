import { load, save } from "@wickwork/core"
import { FlowField, Space } from "@wickwork/space"
import { expect, it, onTestFinished, vi } from "vitest"
import { FlowGrid } from "../../../packages/space/src/crowd/flow-grid.ts"
import { at, demand, distance, forSeeds } from "./brute-force.ts"

/** The plainest Dijkstra: no queue, and true diagonals that cut no corner. */
function dijkstra(open: boolean[], columns: number, goal: number, directions: number): number[] {
  const costs = open.map((_, cell) => (cell === goal ? 0 : Infinity))
  const waiting = new Set(open.keys())
  const isOpen = (x: number, y: number) => x >= 0 && x < columns && open[y * columns + x] === true
  const costOf = (cell: number) => costs[cell] as number
  while (waiting.size > 0) {
    const cell = [...waiting].reduce((best, each) => (costOf(each) < costOf(best) ? each : best))
    waiting.delete(cell)
    const [x, y] = [cell % columns, Math.floor(cell / columns)]
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        if (directions === 4 && dx * dy !== 0) continue
        if (!isOpen(x + dx, y + dy) || !isOpen(x + dx, y) || !isOpen(x, y + dy)) continue
        const next = cell + dy * columns + dx
        costs[next] = Math.min(costOf(next), costOf(cell) + Math.hypot(dx, dy))
      }
    }
  }
  return costs
}

it.each([4, 8] as const)(
  "in %d directions, agrees with Dijkstra as the target and the doors change",
  (directions) => {
    forSeeds(40, (random) => {
      const [columns, rows, tileSize] = [random.int(1, 14), random.int(1, 14), random.pick([1, 32, 0.3])]
      const share = random.pick([1, 0.8, 0.6])
      const open = Array.from({ length: columns * rows }, () => random.chance(share))
      const isOpen = (column: number, row: number) => open[row * columns + column] === true
      const field = new FlowField({ columns, rows, tileSize, directions, isOpen })
      const centre = (cell: number) =>
        at(((cell % columns) + 0.5) * tileSize, (Math.floor(cell / columns) + 0.5) * tileSize)
      for (let round = 0; round < 3; round++) {
        const [door, goal] = [random.int(0, open.length - 1), random.int(0, open.length - 1)]
        open[door] = !open[door]
        open[goal] = true
        for (const cell of [door, goal])
          field.setTileOpen(cell % columns, Math.floor(cell / columns), open[cell] === true)
        field.setTarget(centre(goal))
        const costs = dijkstra(open, columns, goal, directions)
        for (const [cell, cost] of costs.entries()) {
          if (!open[cell]) continue
          const [found, way] = [field.distance(centre(cell)) / tileSize, field.direction(centre(cell))]
          const evidence = { cell, cost, found, way }
          demand(found === cost || Math.abs(found / cost - 1) < 1e-4, "the lengths agree", evidence)
          const [dx, dy] = [Math.round(way.x), Math.round(way.y)]
          if (cost === 0 || cost === Infinity) demand(way.x === 0 && way.y === 0, "it stands still", evidence)
          else {
            const after = (costs[cell + dy * columns + dx] as number) + Math.hypot(dx, dy)
            demand(
              Math.abs(after - cost) < 1e-9 && open[cell + dx] === true && open[cell + dy * columns] === true,
              "it takes a best step",
              evidence,
            )
          }
        }
      }
    })
  },
)

it("brings round chasers through a maze of the same tiles, without sticking on corners", () => {
  forSeeds(30, (random) => {
    const line = () => Array.from({ length: 10 }, () => (random.chance(0.25) ? "#" : ".")).join("")
    const map = Array.from({ length: 10 }, line)
    const [space, field] = [new Space({ tiles: map }), new FlowField({ tiles: map, tileSize: 1 })]
    const place = () => {
      const body = { x: 0, y: 0, radius: 0.45 }
      do Object.assign(body, at(random.range(0, 10), random.range(0, 10)))
      while (space.overlaps(body))
      return body
    }
    const [hero, chaser] = [place(), place()]
    field.setTarget(hero)
    if (field.distance(chaser) === Infinity) return
    for (let ticks = field.distance(chaser) * 15 + 30; distance(hero, chaser) > 0.1; ticks--) {
      demand(ticks > 0, "it arrives", { tiles: map, hero, chaser })
      const { x, y } = field.direction(chaser)
      space.move(chaser, at(x * 0.1, y * 0.1))
    }
  })
})

it("searches only when it is read after a change", () => {
  const field = new FlowField({ tiles: ["...", "..."], tileSize: 10 })
  // A search that is not needed changes no answer, so only a look inside can show it.
  const search = vi.spyOn(FlowGrid.prototype, "search")
  onTestFinished(() => search.mockRestore())
  const searchesAfter = (change: () => void) => {
    change()
    field.distance(at(25, 15))
    return search.mock.calls.length
  }
  expect(searchesAfter(() => {})).toBe(0)
  expect(searchesAfter(() => field.setTarget(at(1, 1)))).toBe(1)
  expect(searchesAfter(() => field.setTarget(at(9, 9)))).toBe(1)
  expect(searchesAfter(() => field.setTileOpen(1, 1, true))).toBe(1)
  expect(searchesAfter(() => field.setTileOpen(1, 1, false))).toBe(2)
  field.clearTarget()
  expect([field.distance(at(25, 15)), field.direction(at(25, 15))]).toEqual([Infinity, at(0, 0)])
})

it("leads from a wall or from off the grid, and as near as it can to a target in one", () => {
  const field = new FlowField({ tiles: ["#...#"], tileSize: 1 })
  field.setTarget(at(4.5, 0.5))
  expect([0.5, -3.5, 1.5].map((x) => field.distance(at(x, 0.5)))).toEqual([3, 7, 2])
  expect([field.direction(at(0.5, 0.5)), field.direction(at(2.5, 9))]).toEqual([at(1, 0), at(0, -1)])
  const solid = new FlowField({ tiles: ["##"], tileSize: 1 })
  solid.setTarget(at(0, 0))
  expect(solid.distance(at(1, 0))).toBe(Infinity)
})

it("reads Windows line ends, trailing spaces and ragged rows alike", () => {
  const field = new FlowField({ tiles: ["x.~  \r", "x\r"], solid: "x~", tileSize: 1 })
  expect(field.saveForm().state).toMatchObject({ map: ["#.#", "#.."] })
  expect(field.isTileOpen(-1, 0)).toBe(false)
})

it("saves and loads the doors as they stand, however often", () => {
  const field = new FlowField({ tiles: ["#.", "#."], tileSize: 1 })
  const doors = () => [field.isTileOpen(0, 0), field.isTileOpen(0, 1)]
  const shut = save({ field })
  field.setTileOpen(0, 1, true)
  const open = save({ field })
  field.setTileOpen(0, 0, true)
  load({ field }, shut)
  expect([doors(), save({ field })]).toEqual([[false, false], shut])
  load({ field }, open)
  expect([doors(), save({ field })]).toEqual([[false, true], open])
})

it("refuses bad input", () => {
  const size = { columns: 2, rows: 2, tileSize: 1 }
  expect(() => new FlowField({ ...size, tileSize: 0 })).toThrow(/tileSize.*got 0/)
  expect(() => new FlowField({ ...size, columns: 1.5 })).toThrow(/columns.*1.5/)
  expect(() => new FlowField({ ...size, columns: 1e5, rows: 1e5 })).toThrow(/rows.*100000/)
  expect(() => new FlowField({ ...size, directions: 6 as never })).toThrow(/directions.*6/)
  expect(() => new FlowField({ tiles: "..." as never, tileSize: 1 })).toThrow("list of strings")
  const field = new FlowField(size)
  expect(() => field.setTileOpen(2, 0, false)).toThrow(/column.*got 2/)
  expect(() => field.setTileOpen(0, 0, 0 as never)).toThrow(/open.*got 0/)
  expect(() => field.setTarget(at(0, Number.NaN))).toThrow(/y.*NaN/)
  expect(() => field.direction(at(Infinity, 0))).toThrow(/x.*Infinity/)
})
