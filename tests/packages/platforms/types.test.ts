import { Clock } from "@wickwork/core"
import { DecayingPlatform, PlatformField } from "@wickwork/platforms"
import { expect, expectTypeOf, it } from "vitest"

const clock = new Clock()

it("infers the names of stages from a list, from lengths or from neither", () => {
  const listed = new DecayingPlatform(clock, { duration: 2, stages: ["green", "red"] })
  expectTypeOf(listed.stage).toEqualTypeOf<"green" | "red" | undefined>()
  listed.on("stage", (stage) => expectTypeOf(stage).toEqualTypeOf<"green" | "red">())
  const timed = new DecayingPlatform(clock, { stages: { cracked: 1, loose: 2 } })
  expectTypeOf(timed.stage).toEqualTypeOf<"cracked" | "loose" | undefined>()
  expectTypeOf(new DecayingPlatform(clock, { duration: 1 }).stage).toEqualTypeOf<"decaying" | undefined>()
  const general: DecayingPlatform<string> = listed
  expect(general.solid).toBe(true)

  // @ts-expect-error a misspelt event
  listed.on("gnoe", () => {})
  // @ts-expect-error a list needs a duration
  expect(() => new DecayingPlatform(clock, { stages: ["green"] })).toThrow("duration")
  // @ts-expect-error lengths leave no room for a duration
  expect(() => new DecayingPlatform(clock, { duration: 1, stages: { green: 1 } })).toThrow("not both")
})

it("types a field's data and stages", () => {
  const field = new PlatformField<{ x: number }, "new" | "old">(clock, {
    duration: 2,
    stages: ["new", "old"],
  })
  field.on("stage", (platform, stage) => {
    expectTypeOf(platform.data).toEqualTypeOf<{ x: number }>()
    expectTypeOf(stage).toEqualTypeOf<"new" | "old">()
  })
  // @ts-expect-error data of another type
  field.place({ y: 1 })
  // @ts-expect-error a misspelt stage
  new PlatformField<number, "new">(clock, { duration: 2, stages: ["nwe"] })

  const onlyData = new PlatformField<number>(clock, { stages: { new: 1 } })
  expectTypeOf([...onlyData][0]?.stage).toEqualTypeOf<string | undefined>()
  const onlyStages = new PlatformField(clock, { stages: { new: 1 } })
  expectTypeOf([...onlyStages][0]?.stage).toEqualTypeOf<"new" | undefined>()
})
