import { expect, test } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"

test.each(ENGINES)(
  "on %s, a lamp is where the engine puts it under a mirrored, turned parent",
  async (name) => {
    const { k } = await startEngine(name)
    const arm = k.add([k.pos(300, 300), k.scale(-2, 1), k.rotate(30)])
    const hand = arm.add([k.pos(100, 0), k.lamp({ range: 2 })])
    expect(hand.lamp.isLit(arm.transform.multVec2(hand.pos))).toBe(true)
  },
)
