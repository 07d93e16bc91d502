import * as v from "valibot"
import { expect, test } from "vitest"
import { Store } from "../../../examples/shared/storage/store.ts"

const KEY = "wickwork.coins"

function browser(stored: Record<string, string> = {}) {
  const state = { stored, full: false, notices: [] as string[] }
  const storage = {
    getItem: (key: string) => stored[key] ?? null,
    setItem(key: string, text: string) {
      if (state.full) throw new Error("Quota exceeded")
      stored[key] = text
    },
    removeItem: (key: string) => void delete stored[key],
  }
  const options = { key: "coins", name: "coins", initial: 0, schema: v.number() }
  const openTab = (open = () => storage) => new Store(open, options, (notice) => state.notices.push(notice))
  return Object.assign(state, { openTab })
}

test("progress survives a reload, and two tabs build on each other's", () => {
  const { openTab, notices } = browser()
  const [first, second] = [openTab(), openTab()]
  first.update((coins) => coins + 1)
  second.update((coins) => coins + 10)
  expect([openTab().data, notices]).toEqual([11, []])
})

test("replacing what another tab saved is refused and reported", () => {
  const { openTab, notices } = browser()
  const [first, second] = [openTab(), openTab()]
  first.replace(1)
  second.replace(2)
  expect([openTab().data, notices]).toEqual([1, [expect.stringContaining("Another tab")]])
})

test("an overtaken tab is told once, and saves again after it has looked", () => {
  const { openTab, notices } = browser()
  const [first, second] = [openTab(), openTab()]
  first.replace(1)
  second.replace(2)
  second.replace(3)
  expect([second.overtaken, notices.length]).toEqual([true, 1])
  second.refresh()
  second.replace(4)
  expect([second.overtaken, openTab().data]).toEqual([false, 4])
})

test("a damaged save is kept aside and reported, and the game saves afresh", () => {
  const { openTab, notices, stored } = browser({ [KEY]: '{"version":1,"da' })
  openTab().update((coins) => coins + 1)
  expect(stored[`${KEY}.kept-1`]).toBe('{"version":1,"da')
  expect([openTab().data, notices]).toEqual([1, [expect.stringContaining(`${KEY}.kept-1`)]])
})

test("a save from a newer version is left as it is", () => {
  const newer = '{"version":2,"data":{"gold":5}}'
  const { openTab, notices, stored } = browser({ [KEY]: newer })
  const store = openTab()
  store.update((coins) => coins + 1)
  expect([store.data, stored]).toEqual([1, { [KEY]: newer }])
  expect(notices[0]).toContain("newer version")
})

test("with storage full, the game plays on, says so, and saves once there is room", () => {
  const state = browser()
  const store = state.openTab()
  state.full = true
  store.update((coins) => coins + 1)
  store.update((coins) => coins + 1)
  expect([store.data, state.notices[0]]).toEqual([2, expect.stringContaining("cannot save")])
  state.full = false
  store.update((coins) => coins + 1)
  expect(state.openTab().data).toBe(3)
})

test("with storage blocked, the game plays on and says so", () => {
  const { openTab, notices } = browser()
  const store = openTab(() => {
    throw new Error("Access is denied")
  })
  store.update((coins) => coins + 1)
  expect([store.refresh(), notices[0]]).toEqual([1, expect.stringContaining("cannot save")])
})
