import { spot } from "../../../shared/combat/geometry.ts"
import type { Projectile } from "../../../shared/combat/projectile.ts"
import { UPGRADES, type UpgradeId } from "../../content/upgrades/index.ts"
import type { RunEvent } from "../../rules/events.ts"
import type { Run } from "../../rules/run.ts"
import { COLORS } from "../palette.ts"
import { afterimage, beacon, emblem, slash, sparks } from "./bursts.ts"
import type { Cue } from "./cue.ts"
import type { Fx } from "./fx.ts"
import { colorOfUpgrade, type Moment, UPGRADE_LOOKS } from "./upgrade-looks.ts"

const VOLUMES: { readonly [When in Moment]?: number } = {
  use: 1,
  flourish: 0.8,
  zone: 1,
  buff: 0.6,
  attack: 0.18,
  dash: 0.4,
  cast: 0.3,
}
/** Seconds between the particles of a lasting effect. */
const BEATS = { motes: 0.22, trail: 0.09, streak: 0.03 }

const isUpgrade = (look: string): look is UpgradeId => look in UPGRADE_LOOKS

/** Shows and sounds each upgrade at the moments that its row of `UPGRADE_LOOKS` names. */
export class UpgradeEffects {
  readonly #fx: Fx
  readonly #run: Run

  constructor(fx: Fx, run: Run) {
    this.#fx = fx
    this.#run = run
    const { hero } = run
    const whilePlaying = (period: number, action: () => void): void =>
      void fx.clock.every(period, () => !run.over && !fx.game.menus.isOpen && action())
    whilePlaying(BEATS.motes, () => {
      for (const { id, stacks } of hero.powers.glows) {
        for (let stack = 0; stack < stacks; stack++) this.#show(id, "motes")
      }
    })
    whilePlaying(BEATS.trail, () => {
      if (hero.walking) this.#showGlows("trail")
      this.#showZones("weather")
    })
    whilePlaying(BEATS.streak, () => {
      if (!hero.dashing) return
      afterimage(0.22, 0.35)(fx, this.#cue("dash", COLORS.white))
      this.#showGlows("streak")
    })
  }

  react(event: RunEvent): void {
    const fx = this.#fx
    switch (event.type) {
      case "ability":
        this.#show(event.id, "use", { at: event.at, angle: event.angle })
        break
      case "buff":
        if (event.on) this.#show(event.id, "buff")
        break
      case "flourish":
        this.#show(event.id, "flourish", { path: event.path, at: event.path.at(-1) ?? this.#run.hero })
        break
      case "zone": {
        const { look, shape } = event
        if (isUpgrade(look)) this.#show(look, "zone", { shape, at: spot(shape) })
        else if (look === "swing" && shape.kind === "cone") {
          slash(fx, shape, shape.angle, shape.radius, this.#tintOn("weapon") ?? COLORS.white)
        }
        break
      }
      case "cast":
        fx.ripple(spot(this.#run.hero), colorOfUpgrade(event.id), 0.9, event.seconds + 0.2)
        this.#showGlows("cast")
        break
      case "attack":
      case "dash":
        this.#showGlows(event.type)
        break
      case "upgrade": {
        const color = colorOfUpgrade(event.id)
        for (const show of [emblem, beacon, sparks({ count: 18, rise: 40 })])
          show(fx, this.#cue(event.id, color))
        fx.say(UPGRADES[event.id].name, this.#run.hero, { color, seconds: 1.6 }, 120)
        fx.sounds.play("upgrade")
        fx.sounds.play(UPGRADE_LOOKS[event.id].sound, 0.7)
      }
    }
  }

  /** Queues this frame's auras, signs and areas. */
  draw(): void {
    const { hero, arena } = this.#run
    if (hero.dead) return
    this.#showZones("area")
    this.#showGlows("aura")
    for (const { id, shape, actor, progress = 0 } of hero.powers.signs) {
      this.#show(id, "sign", { shape, progress, actor: arena.actor(actor) })
    }
  }

  /** The colour that the hero's upgrades give to one of his shots. */
  tintOf({ look }: Projectile): string | undefined {
    return this.#tintOn(isUpgrade(look) ? "spell" : "weapon")
  }

  #tintOn(place: "weapon" | "spell"): string | undefined {
    const glow = this.#run.hero.powers.glows.findLast(({ on }) => on === place)
    return glow && colorOfUpgrade(glow.id)
  }

  #showGlows(moment: Moment): void {
    for (const { id, stacks } of this.#run.hero.powers.glows) this.#show(id, moment, { stacks })
  }

  #showZones(moment: Moment): void {
    for (const { plan, shape, progress } of this.#run.arena.zones) {
      if (isUpgrade(plan.look)) this.#show(plan.look, moment, { shape, progress, at: spot(shape) })
    }
  }

  #show(id: UpgradeId, moment: Moment, particulars: Partial<Cue> = {}): void {
    const { sound, [moment]: effects } = UPGRADE_LOOKS[id]
    if (!effects) return
    const cue = { ...this.#cue(id, colorOfUpgrade(id)), ...particulars }
    for (const show of effects) show(this.#fx, cue)
    const volume = VOLUMES[moment]
    if (volume) this.#fx.sounds.play(sound, volume)
  }

  #cue(id: string, color: string): Cue {
    const { hero } = this.#run
    const at = this.#fx.figures.placeOf(hero)
    return {
      id,
      color,
      hero,
      at,
      angle: hero.facing,
      stacks: 1,
      path: [],
      progress: 0,
      actor: hero,
      shape: undefined,
    }
  }
}
