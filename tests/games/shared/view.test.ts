import { expect, test, vi } from "vitest"
import { addFadingLamp } from "../../../examples/shared/view/fading-lamp.ts"
import { Sounds } from "../../../examples/shared/view/sounds.ts"
import { startEngine } from "../../support/engines.ts"

test("a fading lamp dims evenly, and is then gone", async () => {
  const { k, run } = await startEngine("kaboom")
  addFadingLamp(k, 0.5, { brightness: 2 })
  const [light] = k.get("lamp")
  run(0.25)
  expect(light?.lamp.settings.brightness).toBeCloseTo(1, 3)
  run(0.26)
  expect(light?.exists()).toBe(false)
})

test("a sound is not repeated at once, though another may play", async () => {
  const { k, run } = await startEngine("kaboom")
  const sound = vi.fn()
  const sounds = new Sounds({ ...k, sound }, {})
  for (const name of ["hit", "hit", "coin"]) sounds.play(name)
  run(0.1)
  sounds.play("hit")
  expect(sound.mock.calls.map(([name]) => name)).toEqual(["hit", "coin", "hit"])
})
