import { expect, test } from "vitest"
import { clockAndMeterSize, SIZE_LIMIT } from "../support/bundle-size.ts"
import { REPOSITORY } from "../support/scratch.ts"

test("Clock and Meter fit the size limit when bundled from source", async () => {
  expect(await clockAndMeterSize(REPOSITORY)).toBeLessThanOrEqual(SIZE_LIMIT)
})
