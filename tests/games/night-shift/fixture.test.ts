import { expect, test } from "vitest"
import { PROGRESS, resume, SUSPENDED } from "../../../examples/night-shift/view/saves.ts"
import { SETTINGS } from "../../../examples/shared/settings.ts"
import { Store, type StoreOptions } from "../../../examples/shared/storage/store.ts"
import stored from "./fixtures/storage-1.json" with { type: "json" }

function open<Data>(options: StoreOptions<Data>): Data {
  const storage = {
    getItem: (key: string) => JSON.stringify(stored[key as keyof typeof stored]),
    setItem: () => expect.unreachable("Opening a save wrote to it"),
    removeItem: () => expect.unreachable("Opening a save removed it"),
  }
  return new Store(() => storage, options, expect.unreachable).data
}

test("the first version's settings, progress and unfinished night open", () => {
  expect(open(SETTINGS)).toEqual({ volume: 0.55, shake: false })
  expect(open(PROGRESS)).toEqual({ nightsWon: 1, classicWon: true, bestCustom: 24 })
  const suspended = open(SUSPENDED)
  const shift = suspended && resume(suspended)
  expect([shift?.night.label, shift?.power.value]).toEqual(["02:00", 86.29333279999999])
})
