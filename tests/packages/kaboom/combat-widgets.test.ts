import { Ability, Effects, Loadout } from "@wickwork/abilities"
import { Clock } from "@wickwork/core"
import { Stats } from "@wickwork/stats"
import { Weapon } from "@wickwork/weapons"
import { describe, expect, test, vi } from "vitest"
import { ENGINES, startEngine } from "../../support/engines.ts"
import { watchText } from "../../support/written.ts"

describe.each(ENGINES)("combat widgets on %s", (name) => {
  async function start() {
    const { k, frame } = await startEngine(name)
    return { k, written: watchText(k, frame), clock: new Clock() }
  }

  test("an icon follows a slot as it is filled, used, swapped and emptied", async () => {
    const { k, written, clock } = await start()
    const abilities = { bolt: new Ability(clock, { cooldown: 5, charges: 2 }), gust: new Ability(clock) }
    const spells = new Loadout({ abilities, slots: [1] })
    k.add([k.cooldownIcon(() => spells.get(1), { icon: () => spells.nameIn(1), key: "[E]" })])
    expect(written()).toEqual(["[E]"])
    spells.equip("bolt")
    spells.use(1)
    expect(written()).toEqual(["bolt", "1", "[E]"])
    spells.use(1)
    expect(written()).toEqual(["bolt", "5", "0", "[E]"])
    spells.equip("gust", 1)
    expect(written()).toEqual(["gust", "[E]"])
    spells.unequip(1)
    expect(written()).toEqual(["[E]"])
  })

  test("an icon whose sprite does not exist is an error that names it", async () => {
    const { k, written, clock } = await start()
    k.add([k.cooldownIcon(new Ability(clock), { icon: { sprite: "blot" } })])
    expect(written).toThrow("blot")
  })

  test("time is rounded up, and what never ends has no reading", async () => {
    const { k, written, clock } = await start()
    const readings = new Map([
      [0.001, "0.1"],
      [0.7, "0.7"],
      [2.95, "3"],
      [3.01, "4"],
      [99, "99"],
      [121, "3m"],
      [Infinity, undefined],
    ])
    let ability: Ability | undefined
    k.add([k.cooldownIcon(() => ability)])
    for (const [cooldown, reading] of readings) {
      ability = new Ability(clock, { cooldown })
      ability.use()
      expect(written()[0]).toBe(reading)
    }
  })

  test("a row shows times and stacks, filters, and counts what does not fit", async () => {
    const { k, written, clock } = await start()
    const effects = new Effects(
      clock,
      {},
      { poison: { duration: 9, stacking: "count" }, toString: {}, rage: { duration: 4 } },
    )
    const row = k.add([k.effectsRow(() => effects, { icons: { rage: "[/b]" } as object })])
    expect(written()).toEqual([])
    effects.apply("poison", { stacks: 3 })
    effects.apply("toString")
    effects.apply("rage")
    expect(written()).toEqual(["Po", "3", "9", "To", "[/b]", "4"])
    row.style.width = 127
    expect(written()).toEqual(["Po", "3", "9", "+2"])
    row.style.filter = ({ remaining }) => remaining === Infinity
    expect(written()).toEqual(["To"])
  })

  test("a tooltip lists the base, each source by its name, and the bound", async () => {
    const { k, written } = await start()
    const stats = new Stats({ maxSpeed: { base: 500, max: 900 } })
    stats.setModifiers("boots", { maxSpeed: { add: 100, percent: 10 } })
    stats.setModifiers("tailWind", { maxSpeed: { multiply: 2 } })
    const tooltip = k.add([k.statTooltip(stats, "maxSpeed", { names: { boots: "[b]Boots[/b]\\" } })])
    expect(written().join("|")).toBe(
      "Max speed|900|Base|500|[b]Boots[/b]\\ (+10%)|+160|Tail wind (x2)|+660|Limit|-420",
    )
    tooltip.style.maxSources = 1
    expect(written().join("|")).toBe("Max speed|900|Base|500|… (2)|+820|Limit|-420")
  })

  test("a tooltip follows a rule that changes under the same share, and functions that change their answers", async () => {
    const { k, written } = await start()
    const stats = new Stats({ speed: 100 })
    const words = { boots: "Boots", unit: "" }
    stats.setModifiers("boots", { speed: { percent: 100 } })
    k.add([
      k.statTooltip(stats, "speed", { names: () => words.boots, format: (value) => value + words.unit }),
    ])
    expect(written().join("|")).toBe("Speed|200|Base|100|Boots (+100%)|+100")
    stats.setModifiers("boots", { speed: { multiply: 2 } })
    expect(written().join("|")).toBe("Speed|200|Base|100|Boots (x2)|+100")
    stats.setModifiers("boots", { speed: 100 })
    expect(written().join("|")).toBe("Speed|200|Base|100|Boots|+100")
    stats.setModifiers("boots", { speed: { override: 200 } })
    expect(written().join("|")).toBe("Speed|200|Base|100|Boots (=200)|+100")
    stats.setModifiers("boots", { speed: -100 })
    Object.assign(words, { boots: "Bottes", unit: "m" })
    expect(written().join("|")).toBe("Speed|0m|Base|100m|Bottes|-100m")
    stats.clearModifiers("boots")
    expect(written().join("|")).toBe("Speed|100m|Base|100m")
  })

  test("a tooltip previews a swap, grows with its lines, and draws nothing for nothing", async () => {
    const { k, written, clock } = await start()
    const wielder = new Stats({ dexterity: 2 })
    const bow = new Weapon(clock, {
      parts: { limb: { damage: 10 }, gem: {} },
      wielder,
      scaling: { dexterity: { damage: 1 } },
    })
    let drop: { damage: number } | undefined = { damage: 3 }
    const tooltip = k.add([
      k.pos(),
      k.area(),
      k.statTooltip(() => drop && bow.preview("gem", drop).damage, { label: "Damage", height: 20 }),
    ])
    expect(written().join("|")).toBe("Damage|12 → 15|Gem|+3|Limb|+10|Dexterity|+2")
    expect(tooltip.worldArea().bbox().height).toBe(102)
    expect(tooltip.inspect().statTooltip).toContain("Damage 12 → 15, Gem +3")
    drop = undefined
    expect(written()).toEqual([])
  })

  test.each(["cooldownIcon", "effectsRow"] as const)(
    "a clickable %s does not call its function while it is hidden",
    async (widget) => {
      const { k, written } = await start()
      const source = vi.fn(() => undefined)
      const object = k.add([k.pos(0, 0), k.area(), k[widget](source, { width: 80, height: 40 })])
      object.hidden = true
      written()
      expect(object.worldArea().bbox()).toMatchObject({
        width: widget === "effectsRow" ? 80 : 40,
        height: 40,
      })
      expect(source).not.toHaveBeenCalled()
    },
  )

  test("a clickable statTooltip does not ask for its label while it is hidden", async () => {
    const { k, written } = await start()
    const label = vi.fn(() => "Speed")
    const { stats } = k.add([k.stats({ speed: 5 })])
    const object = k.add([k.pos(0, 0), k.area(), k.statTooltip(stats, "speed", { label })])
    object.hidden = true
    written()
    expect(label).not.toHaveBeenCalled()
    object.hidden = false
    expect(written()).toContain("Speed")
  })

  test("a label is laid out once for many frames, but is not kept for ever", async () => {
    const { k, frame } = await startEngine(name)
    const formatText = vi.spyOn(k, "formatText")
    const play = (seconds: number): void => {
      for (let index = 0; index < 5 * seconds; index++) frame(0.2)
    }
    k.add([k.cooldownIcon(() => undefined, { key: "E" })])
    play(5)
    expect(formatText).toHaveBeenCalledTimes(1)
    play(10)
    expect(formatText).toHaveBeenCalledTimes(2)
  })

  test("the wrong thing throws at the call", async () => {
    const { k } = await start()
    expect(() => k.cooldownIcon({} as never)).toThrow(/k.cooldownIcon\(hero.abilities.bolt\)/)
    expect(() => k.effectsRow(undefined as never)).toThrow(/k.effectsRow\(hero.effects\)/)
    expect(() => k.statTooltip(new Stats({ speed: 1 }) as never)).toThrow(/hero.stats, "speed"/)
    expect(() => k.statTooltip(new Stats({ speed: 1 }), "sped" as never)).toThrow(/"sped"/)
  })
})
