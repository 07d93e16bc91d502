import type { MeterBarStyle, Point } from "@wickwork/kaboom"
import type { Meter } from "@wickwork/meters"
import { ahead, angleTo } from "../../../shared/combat/geometry.ts"
import type { Status } from "../../../shared/combat/statuses.ts"
import { Fade } from "../../../shared/fade.ts"
import { element, setText } from "../../../shared/ui/element.ts"
import { regionAt } from "../../content/level.ts"
import { KEYS } from "../../content/story/keys.ts"
import { WEAPONS } from "../../content/weapons/index.ts"
import type { MissionEvent } from "../../rules/events.ts"
import type { Goal } from "../../rules/mission.ts"
import { icon } from "../assets.ts"
import { toPixels } from "../level/camera.ts"
import type { Fx } from "../level/fx.ts"
import { COLORS, HUD_STYLE, LAYERS } from "../palette.ts"
import { bossBar } from "./boss-bar.ts"
import { addFrameRate } from "./frame-rate.ts"
import { Guide } from "./guide.ts"
import { Minimap } from "./minimap.ts"
import { prompt } from "./prompt.ts"
import { addWeaponBar } from "./weapon-bar.ts"

const LEFT = 62
/** A bar's length in pixels grows with its meter's most, and levels off so that it always fits. */
const barLength = (most: number): number => (480 * most) / (most + 130)
const REFRESH = 1 / 15

const AILMENTS: Readonly<Partial<Record<Status, readonly [icon: string, color: string]>>> = {
  poisoned: ["poison", COLORS.poison],
  blighted: ["poison", COLORS.blight],
  famished: ["faith", COLORS.blight],
  hobbled: ["dash", COLORS.slowed],
  burning: ["death-penalty", COLORS.fire],
  scorched: ["health", COLORS.fire],
}
const ORDERS: Readonly<Record<Exclude<Goal, "seals">, string>> = {
  gate: "Go through the gate",
  boss: "Slay its master",
  exit: "Step into the light",
  won: "",
}
const TRACK_NAMES = { strength: "Strength", health: "Health", faith: "Faith", time: "Seasoning" }

/** Everything over the level: bars, weapons, the minimap, the boss, and news. */
export class Hud {
  readonly #fx: Fx
  readonly #guide: Guide
  readonly #minimap: Minimap
  readonly #pain: Fade
  readonly #vignette = element("div", { className: "vignette" })
  readonly #place = element("strong")
  readonly #orders = element("span")
  readonly #herald = element("div", { className: "herald", role: "status" })
  readonly #news = element("div", { className: "news", role: "status" })
  #route: readonly Point[] = []

  constructor(fx: Fx, isPractice: boolean) {
    const { k, game, mission, clock } = fx
    const { hero, level, setup } = mission
    this.#fx = fx
    this.#guide = new Guide(mission)
    this.#minimap = new Minimap(mission)
    this.#pain = new Fade(clock, 0.6)

    this.#addBar(
      hero.health,
      13,
      {
        label: "Health",
        color: COLORS.health,
        warningColor: COLORS.danger,
        height: 28,
      },
      ["blighted", "Blighted"],
    )
    this.#addBar(
      hero.faith,
      43,
      { label: "Faith", color: COLORS.faith, warningColor: "#8870c8", height: 24 },
      ["famished", "Faith, half rate"],
    )
    this.#addAilments()
    addWeaponBar(fx)
    addFrameRate(k)
    fx.sketch.addLayer(LAYERS.air, () => this.#drawPointer())

    const corner = element("div", { className: "corner" }, this.#minimap.element, this.#place, this.#orders)
    game.addToScene(
      element(
        "div",
        { className: "hud" },
        this.#vignette,
        corner,
        this.#news,
        this.#herald,
        bossBar(fx),
        prompt(fx),
      ),
    )
    if (mission.seconds === 0)
      this.#announce(level.name, `${isPractice ? "Practice: level" : "Level"} ${setup.level}`)
    clock.every(REFRESH, () => this.#refresh())
    this.#refresh()
  }

  react(event: MissionEvent): void {
    const { boss } = this.#fx.mission
    if (event.type === "hurt" && !event.lingering) this.#pain.pulse()
    else if (event.type === "ambush") this.#announce("Ambush", "Slay them all to break the seal")
    else if (event.type === "seal-broken")
      this.#announce("The seal is broken", event.left > 0 ? `${event.left} to go` : "The gate is open")
    else if (event.type === "boss") {
      const [name = "", title = ""] = event.name.split(", ")
      this.#announce(name, title)
    } else if (event.type === "enrage") this.#report(`${boss?.row.name.split(", ")[0]} is enraged`)
    else if (event.type === "reward") this.#announce(WEAPONS[event.weapon].name, event.text)
    else if (event.type === "death") this.#reportKey(event.kind)
    else if (event.type === "level-up")
      this.#report(`${TRACK_NAMES[event.track]} rises to level ${event.level}`)
    else if (event.type === "weapon-level")
      this.#report(`${WEAPONS[event.weapon].name}, level ${event.level}: ${event.text}`)
  }

  #reportKey(kind: string): void {
    const key = KEYS.find(({ keeper }) => keeper === kind)
    if (key) this.#report(`${key.name} is yours`)
  }

  #refresh(): void {
    const { level, hero, goal, seals, phase } = this.#fx.mission
    const isAmbushed = seals.all.some(({ state }) => state === "ambush")
    const sealOrders = isAmbushed
      ? "Slay the seal's guards"
      : `Seals to break: ${seals.left} of ${seals.all.length}`
    setText(this.#place, regionAt(level, hero.x, hero.y)?.name ?? level.name)
    setText(this.#orders, goal === "seals" ? sealOrders : ORDERS[goal])
    this.#route = phase === "play" ? this.#guide.route : []
    this.#minimap.draw(this.#route)
    const flash = this.#fx.game.allows("flashes") ? this.#pain.value * 0.8 : 0
    this.#vignette.style.opacity = `${Math.max(flash, 1 - hero.health.fraction * 3.5)}`
  }

  #announce(words: string, more: string): void {
    this.#herald.replaceChildren(element("p", {}, element("strong", {}, words), more))
  }

  #report(words: string): void {
    const line = element("p", { onanimationend: () => line.remove() }, words)
    this.#news.append(line)
  }

  /** While he has the status of its `curse`, a bar turns green and takes another label. */
  #addBar(
    meter: Meter<never, string>,
    top: number,
    style: Partial<MeterBarStyle>,
    curse: readonly [Status, label: string],
  ): void {
    const { k, mission } = this.#fx
    const [status, label] = curse
    const cursed = { ...style, label, color: "#68801c" }
    const bar = k.add([
      k.pos(LEFT, top),
      k.fixed(),
      k.z(LAYERS.hud),
      k.meterBar(meter, { ...HUD_STYLE, shows: "value", ...style }),
    ])
    bar.onUpdate(() => {
      Object.assign(bar.style, mission.hero.statuses.has(status) ? cursed : style, {
        width: barLength(meter.max),
      })
    })
  }

  #addAilments(): void {
    const { k, sheets, mission } = this.#fx
    const icons = Object.fromEntries(
      Object.entries(AILMENTS).map(([status, [name, color]]) => [
        status,
        { ...sheets.icon(icon(name)), color, tint: color },
      ]),
    )
    const row = k.effectsRow(mission.hero.statuses, {
      ...HUD_STYLE,
      icons,
      filter: ({ name }) => name in AILMENTS,
    })
    k.add([k.pos(LEFT, 72), k.fixed(), k.z(LAYERS.hud), row])
  }

  /** A chevron near the hero's feet, which points along the way. */
  #drawPointer(): void {
    const { figures, mission, shapes, clock } = this.#fx
    const onward = this.#route[3]
    if (!onward) return
    const from = figures.placeOf(mission.hero)
    const angle = angleTo(from, onward)
    const tip = ahead(from, angle, 1.6 + Math.sin(clock.now * 4) * 0.08)
    const points = [ahead(tip, angle - 0.7, -0.28), tip, ahead(tip, angle + 0.7, -0.28)].map((at) =>
      toPixels(at),
    )
    shapes.stroke(points, COLORS.gold, 0.75, 3)
  }
}
