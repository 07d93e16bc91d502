import { load, save } from "@wickwork/core"
import { DecayingPlatform } from "@wickwork/platforms"
import { describe, expect, test } from "vitest"
import { ENGINES } from "../../support/engines.ts"
import { crumbleScene, SIZE, TOP } from "./crumble-scene.ts"

const CASES = ENGINES.flatMap((name) => [20, 60, 144].map((fps) => [name, fps] as const))

describe.each(CASES)("crumble on %s at %i fps", (name, fps) => {
  const start = () => crumbleScene(name, fps)

  test("starts on a landing, holds its rider to the end, drops it, and returns solid", async () => {
    const { k, ledge, hero, run, until } = await start()
    const { platform } = ledge({ duration: 1, stages: ["a", "b"], respawn: 1 })
    const times: number[] = []
    for (const event of ["stage", "gone", "restored"] as const) {
      platform.on(event, () => times.push(k.sceneClock().now))
    }
    run(0.5)
    expect(times).toEqual([])
    const rider = hero()
    until(() => platform.stage)
    run(0.9)
    expect(rider.pos.y + SIZE).toBeCloseTo(TOP, 0)
    run(1.2)
    expect(rider.pos.y).toBeGreaterThan(TOP + 60)
    expect(times.map((time) => Math.round((time - (times[0] ?? 0)) * 1e6))).toEqual([0, 5e5, 1e6, 2e6])
    const second = hero()
    run(0.6)
    expect([second.isGrounded(), platform.solid, platform.decaying]).toEqual([true, true, true])
  })

  test("starts as a body walks onto it, before that body has left the ground beside it", async () => {
    const { k, solid, ledge, hero, run, until } = await start()
    k.add(solid(0))
    const { platform } = ledge({ duration: 5 })
    const walker = hero(20)
    run(0.5)
    expect(platform.stage).toBeUndefined()
    walker.onUpdate(() => walker.move(100, 0))
    until(() => platform.stage)
    expect(walker.pos.x + SIZE).toBeGreaterThan(100)
    expect(walker.pos.x + SIZE).toBeLessThan(115)
  })

  test("ignores bumps from below and from the side", async () => {
    const { k, solid, ledge, hero, run } = await start()
    const object = ledge({ duration: 5 })
    k.add(solid(0, TOP + 30))
    k.add(solid(120, TOP + 130))
    const pusher = hero(40, TOP + 30)
    pusher.onUpdate(() => pusher.move(100, 0))
    const jumper = hero(140, TOP + 130)
    const bumped = new Set<unknown>()
    object.onCollide((other: unknown) => bumped.add(other))
    run(0.3)
    jumper.jump(300)
    run(1)
    expect([bumped.has(pusher), bumped.has(jumper), object.platform.stage]).toEqual([true, true, undefined])
  })

  test.each(["before", "after"])("starts under a body, added %s it, that bounces at once", async (order) => {
    const { ledge, hero, until } = await start()
    const early = order === "before" ? hero() : undefined
    const { platform } = ledge({ duration: 5 })
    const ball = early ?? hero()
    ball.onGround(() => ball.jump(400))
    until(() => ball.isJumping())
    expect(platform.stage).toBe("decaying")
  })

  test("under a load, runs until the last of several bodies has left", async () => {
    const { ledge, hero, run, until } = await start()
    const { platform } = ledge({ duration: 10, decay: "standing" })
    const [first, second] = [hero(103.3, TOP - 7.7), hero(155, TOP - 7.7)]
    until(() => platform.stage)
    const atLanding = platform.remaining
    run(1)
    first.destroy()
    run(1)
    expect(platform.remaining).toBeCloseTo(atLanding - 2, 5)
    second.jump(400)
    run(0.1)
    const left = platform.remaining
    run(0.6)
    expect([platform.remaining, platform.decaying]).toEqual([left, false])
    until(() => platform.decaying)
    second.onUpdate(() => second.move(200, 0))
    run(1)
    expect([platform.decaying, platform.remaining > 7]).toEqual([false, true])
  })

  test("collides with nothing while gone, and waits until every moving body has left its space", async () => {
    const { k, solid, ledge, hero, run } = await start()
    const object = ledge({ duration: 0.5, respawn: 1, decay: "creation" })
    run(0.6)
    let collisions = 0
    object.onCollide(() => collisions++)
    const [first, second] = [hero(105, TOP + 50, 0), hero(155, TOP + 50, 0)]
    k.add(solid(100, TOP + 55))
    run(2)
    first.destroy()
    run(0.2)
    expect([object.platform.waiting, collisions, second.pos.y]).toEqual([true, 0, TOP + 10])
    second.pos.x = 200
    run(1 / fps)
    expect(object.platform.stage).toBe("decaying")
  })

  test("stands still through each kind of pause", async () => {
    const { k, ledge, hero, run } = await start()
    const object = ledge({ duration: 1, respawn: 1, decay: "creation" })
    for (const target of [k.debug, object]) {
      object.platform.reset()
      target.paused = true
      run(2)
      expect(object.platform.progress).toBe(0)
      target.paused = false
      run(1.1)
      const blocker = hero(130, TOP + 50, 0)
      run(1)
      target.paused = true
      blocker.destroy()
      run(0.2)
      expect(object.platform.waiting).toBe(true)
      target.paused = false
      run(0.1)
      expect(object.platform.solid).toBe(true)
    }
  })

  test("follows a load: its collider, a rider that has left, and a space that has cleared", async () => {
    const build = async () => {
      const scene = await start()
      const { platform } = scene.ledge({ duration: 1, respawn: 2, decay: "standing" })
      return { ...scene, platform, parts: { clock: scene.k.sceneClock(), platform } }
    }
    const played = await build()
    const saveWhen = (done: () => unknown) => {
      played.until(done)
      return JSON.parse(JSON.stringify(save(played.parts)))
    }
    played.hero()
    const ridden = saveWhen(() => played.platform.progress > 0.3)
    const gone = saveWhen(() => !played.platform.solid)
    played.run(1)
    played.hero(130, TOP + 50, 0)
    const waiting = saveWhen(() => played.platform.waiting)

    const { platform, parts, hero, run } = await build()
    run(0.1)
    load(parts, gone)
    const faller = hero()
    run(0.8)
    expect(faller.pos.y).toBeGreaterThan(TOP + 60)
    load(parts, waiting)
    run(0.1)
    expect(platform.solid).toBe(true)
    load(parts, gone)
    load(parts, ridden)
    run(2)
    expect([platform.solid, platform.decaying]).toEqual([true, false])
    const rider = hero()
    run(0.4)
    expect([rider.isGrounded(), platform.decaying]).toEqual([true, true])
  })

  test("objects that share a platform crumble as one, and any of them holds it back", async () => {
    const { k, ledge, hero, run, until } = await start()
    const platform = new DecayingPlatform<string>(k.sceneClock(), { duration: 0.5, respawn: 1.5 })
    ledge(platform)
    const far = ledge(platform, 400)
    hero()
    until(() => !platform.solid)
    hero(430, TOP + 50, 0)
    run(2)
    expect(platform.waiting).toBe(true)
    far.destroy()
    run(0.1)
    expect(platform.solid).toBe(true)
  })
})
