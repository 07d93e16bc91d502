import { describe, expect, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import { usePluginPage } from "./plugin-page.ts"

const start = usePluginPage()

describe.each(ENGINES)("a widget on %s", (engine) => {
  test("covers what a rectangle would, through ancestors, the camera, a mask and the order of drawing", async () => {
    const { inPage } = await start(engine, { width: 260, height: 200, background: [0, 0, 255] })
    const pairs = await inPage.evaluate(({ k, frame, find }) => {
      k.camPos(120, 90)
      k.camRot(10)
      const covered = (shape: object[], extra: object[]) => {
        const parent = k.add([k.pos(130, 100), k.rotate(20), k.scale(-1.4, 0.9), ...extra])
        parent.add([k.pos(10, -5), k.rotate(-50), k.scale(1, 2), k.anchor("center"), ...shape])
        parent.add([k.z(1), k.rect(20, 20), k.color(0, 0, 255)])
        frame()
        parent.destroy()
        return find((_red, _green, blue) => blue < 200)
      }
      const meter = { value: 0, max: 1, fraction: 0 }
      const extras = [() => [], () => [k.fixed()], () => [k.circle(30), k.mask()]]
      return extras.map((extra) => ({
        widget: covered([k.meterBar(meter, { width: 100, height: 12, radius: 0 })], extra()),
        rectangle: covered([k.rect(100, 12), k.color(0, 0, 0)], extra()),
      }))
    })
    for (const { widget, rectangle } of pairs) {
      expect(rectangle.count).toBeGreaterThan(500)
      for (const side of ["count", "left", "top", "right", "bottom"] as const)
        expect(Math.abs(widget[side] - rectangle[side]), side).toBeLessThanOrEqual(2)
    }
  })
})
