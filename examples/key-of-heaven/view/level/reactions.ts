import type { Point } from "@wickwork/kaboom"
import { ahead } from "../../../shared/combat/geometry.ts"
import type { Status } from "../../../shared/combat/statuses.ts"
import { easeOut, fadeLate } from "../../../shared/view/transients.ts"
import { BESTIARY } from "../../content/bestiary.ts"
import { KEYS } from "../../content/story/keys.ts"
import type { MissionEvent } from "../../rules/events.ts"
import { hasSound, icon, sheetOf, speck } from "../assets.ts"
import { COLORS, WEAPON_COLORS } from "../palette.ts"
import { toPixels } from "./camera.ts"
import { sizeOf } from "./figures.ts"
import type { Fx } from "./fx.ts"
import { showZoneBurst } from "./zones/index.ts"

type Reactions = { [Type in MissionEvent["type"]]: (fx: Fx, event: MissionEvent & { type: Type }) => void }

const REFUSALS = { faith: "Not enough faith", stock: "No mines", missing: "Not yet won", cooldown: "" }
const AILING: Readonly<Partial<Record<Status, readonly [words: string, color: string]>>> = {
  poisoned: ["Poisoned", COLORS.poison],
  hobbled: ["Slowed", COLORS.slowed],
  blighted: ["Blighted", COLORS.blight],
  famished: ["Famished", COLORS.blight],
}
const CORPSE_SECONDS = 6

/** A sound and a rising light, at the hero unless the event has a place of its own. */
const goodNews =
  (sound: string, color: string, words = "") =>
  (fx: Fx, { at = fx.mission.hero }: { type: string; at?: Point }): void => {
    fx.sounds.play(sound)
    fx.blessing({ x: at.x, y: at.y }, color)
    if (words) fx.say(words, at, { color, size: 20, seconds: 1.6 }, 84)
  }

const growl = (fx: Fx, kind: string): void => fx.sounds.play(hasSound(kind) ? kind : "boss-roar", 0.8)

/** Covers a cut from one place to another. */
function cut({ sketch, air, camera }: Fx): void {
  camera.snap()
  air.add(0.5, (progress) => sketch.cover(COLORS.ink, 1 - progress))
}

function roar(fx: Fx, at: Point): void {
  fx.sounds.play("boss-roar")
  fx.ripple(at, COLORS.danger, 7, 0.9)
  fx.flare(at, COLORS.danger, 3, 0.9)
  fx.game.shake(8)
}

/** A key rises from its keeper's corpse. */
function showKey(fx: Fx, at: Point): void {
  fx.sounds.play("key")
  fx.air.add(3, (progress) => {
    const [height, opacity] = [40 + easeOut(progress) * 90, fadeLate(progress)]
    fx.glow(at, COLORS.gold, 1.6, opacity * 0.6, height)
    fx.sheets.draw(icon("key"), toPixels(at, height), { color: COLORS.gold, scale: 1.2, opacity })
  })
}

/** The sight and sound of every event. A new kind of event does not compile until it is here. */
const REACTIONS: Reactions = {
  attack(fx, { weapon, at, angle }) {
    fx.sounds.play(weapon === "lamp" ? "mine-place" : weapon)
    if (weapon === "prayer") fx.blessing(at, WEAPON_COLORS.prayer)
    if (weapon === "lamp") fx.dust(at, 4)
    if (weapon !== "holy" && weapon !== "death-penalty") return
    // Two pistols fire by turns.
    const { upgrades } = fx.mission.hero.arsenal.arms[weapon]
    const aside = weapon === "holy" && upgrades > 0 ? fx.k.choose([-0.3, 0.3]) : 0
    const muzzle = ahead(at, angle + aside, 0.45)
    fx.animate("muzzle", muzzle, 0.08, { angle, scale: weapon === "holy" ? 0.8 : 1.5 }, 28)
    if (weapon === "death-penalty") fx.game.shake(2)
  },
  hit(fx, { who, damage, angle, tags }) {
    if (damage <= 0) return
    const isHero = who.team === "hero"
    const isWeakSpot = tags.includes("weak-spot")
    const color = isHero ? "#ff5858" : isWeakSpot ? COLORS.gold : COLORS.paper
    const size = isHero || isWeakSpot ? 24 : 18
    fx.say(
      `${Math.max(1, Math.round(damage))}${isWeakSpot ? "!" : ""}`,
      who,
      { color, size, seconds: 0.6 },
      who.id === fx.mission.boss?.id ? 136 : 70,
    )
    if (tags.includes("lingering")) return
    if (tags.includes("guarded")) {
      fx.sparks(who, "#b8c0d0", 6, { angle: angle + Math.PI, fan: 2 })
      fx.sounds.play("mine-place", 0.8, 1.8)
      return
    }
    fx.sparks(who, COLORS.blood, 5, { picture: speck("soft-dot"), angle, fan: 1.3, rise: -22, scale: 0.4 })
    fx.sparks(who, color, isWeakSpot ? 6 : 1, { angle, fan: 2 })
    if (!isHero) fx.sounds.play(isWeakSpot ? "weak-spot" : "hit")
  },
  hurt(fx, { heavy, lingering }) {
    if (fx.mission.hero.statuses.has("scorched")) fx.sounds.play("sizzle")
    else fx.sounds.play("hero-hurt", lingering ? 0.35 : 1)
    if (heavy) fx.game.shake(9)
  },
  death(fx, { who, kind, facing }) {
    const { sheets } = fx
    const isBoss = Boolean(BESTIARY[kind]?.boss)
    fx.sounds.play(isBoss ? "boss-die" : "enemy-die")
    fx.smoke(who, "#50202c", 5)
    if (isBoss) {
      fx.flare(who, COLORS.paper, 5, 1.4)
      fx.sparks(who, COLORS.gold, 60, { reach: 260, seconds: 1.6, scale: 1.1 })
      fx.game.shake(12)
    }
    if (KEYS.some(({ keeper }) => keeper === kind)) showKey(fx, who)
    if (!fx.figures.isReady(kind)) return
    const feet = toPixels(who)
    fx.ground.add(CORPSE_SECONDS, (progress, age) => {
      const opacity = fadeLate(progress)
      sheets.draw(speck("smoke"), feet, {
        color: "#70060e",
        scale: Math.min(2.4, age * 4),
        squash: 0.6,
        opacity,
      })
      sheets.draw({ ...sheets.pose(sheetOf(kind), "death", 0, age), flip: Math.cos(facing) < 0 }, feet, {
        scale: sizeOf(kind),
        opacity,
      })
    })
  },
  spawn(fx, { who }) {
    // Those on guard are built out of sight, and make no entrance.
    if (!fx.mission.arena.actor(who.id)?.statuses.has("arriving")) return
    fx.sounds.play("spawn")
    fx.sparks(who, COLORS.fire, 8, { scatter: 18, reach: 6, rise: 70, seconds: 0.9 }, 0)
  },
  alert(fx, { who, kind }) {
    growl(fx, kind)
    fx.say("!", who, { color: COLORS.danger, size: 28 })
  },
  calm: (fx, { who }) => fx.say("?", who, { size: 24 }),
  "wind-up"(fx, { who }) {
    if (fx.camera.shows(who)) fx.sounds.play("telegraph", who.id === fx.mission.boss?.id ? 1 : 0.45)
  },
  move: (fx, { who }) => fx.dust(who, 3),
  interrupt: (fx, { who }) => fx.sparks(who, COLORS.white, 4, {}, 56),
  enrage: (fx, { who }) => roar(fx, who),
  avoid(fx, { who }) {
    if (fx.mission.hero.dashing) fx.sparks(who, COLORS.holy, 4)
  },
  status(fx, { who, status }) {
    const [words, color] = AILING[status] ?? []
    if (words && color && who.id === fx.mission.hero.id) fx.say(words, who, { color, size: 18 }, 90)
  },
  crash(fx, { who, hard }) {
    fx.dust(who, hard ? 8 : 2)
    if (!hard) return
    fx.sounds.play("slam")
    fx.game.shake(3)
  },
  teleport(fx, { who, from }) {
    fx.sounds.play("dash", 1, 0.6)
    for (const at of [from, who]) fx.smoke(at, "#8040b0", 10, { scale: 2.2, reach: 44 })
  },
  shot(fx, { team }) {
    if (team === "enemy") fx.sounds.play("enemy-shot")
  },
  "shot-end"(fx, { at, on }) {
    if (on === "wall") fx.sparks(at, COLORS.gold, 3, { reach: 20, scale: 0.45, seconds: 0.25 })
  },
  zone: showZoneBurst,
  undone(fx, { at, sprung }) {
    fx.sounds.play(sprung ? "denied" : "pickup")
    fx.sparks(at, sprung ? COLORS.danger : COLORS.gold, 12, { reach: 70 })
  },
  blacken(fx) {
    fx.sounds.play("thunder", 1, 0.6)
    fx.game.shake(10)
  },
  dash(fx, { at }) {
    fx.sounds.play("dash")
    fx.dust(at, 5)
  },
  switch: (fx) => fx.sounds.play("switch"),
  denied(fx, { why }) {
    if (!REFUSALS[why]) return
    fx.sounds.play("denied")
    fx.say(REFUSALS[why], fx.mission.hero, { color: COLORS.holy, size: 16 })
  },
  faith(fx, { band }) {
    if (band === "perfect") fx.sparks(fx.mission.hero, COLORS.holy, 3, { scatter: 14, reach: 4, rise: 36 })
  },
  smoke: (fx) => fx.sounds.play("lighter"),
  "level-up": goodNews("level-up", COLORS.gold),
  "weapon-level": goodNews("level-up", COLORS.gold),
  reward: goodNews("shard", COLORS.paper),
  "mine-drop": (fx, { at }) => fx.ripple(at, WEAPON_COLORS.lamp, 1),
  "mine-pickup": goodNews("pickup", WEAPON_COLORS.lamp, "A mine: press P"),
  "mine-armed"(fx, { at }) {
    fx.sounds.play("lamp")
    fx.ripple(at, WEAPON_COLORS.lamp, 1.2)
  },
  image: (fx, { at }) => fx.blessing(at, WEAPON_COLORS.scapegoat),
  "image-gone": (fx, { at }) => fx.smoke(at, WEAPON_COLORS.scapegoat, 8),
  shard: goodNews("shard", COLORS.shard, "More health"),
  checkpoint: goodNews("checkpoint", COLORS.holy, "Checkpoint"),
  secret: goodNews("pickup", COLORS.paper, "A secret"),
  stairs(fx) {
    fx.sounds.play("stairs")
    cut(fx)
  },
  ambush: (fx, { at }) => roar(fx, at),
  "seal-broken"(fx, { at }) {
    fx.sounds.play("seal")
    fx.blessing(at, COLORS.paper)
    fx.sparks(at, COLORS.danger, 30, { reach: 150, seconds: 0.9 })
    fx.game.shake(5)
  },
  gate(fx) {
    fx.sounds.play("gate")
    for (const at of fx.mission.map.gates) fx.dust(at, 6)
  },
  boss: (fx, { at }) => roar(fx, at),
  "exit-open": goodNews("checkpoint", COLORS.holy),
  died(fx, { by, at }) {
    fx.sounds.play(by === "pit" ? "fall" : "hero-die")
    fx.sparks(at, COLORS.holy, 24, { scatter: 16, reach: 14, rise: 170, seconds: 2.6 })
    fx.game.shake(10)
  },
  respawn(fx, event) {
    cut(fx)
    goodNews("checkpoint", COLORS.holy)(fx, event)
  },
  won: goodNews("win", COLORS.paper),
}

export function react(fx: Fx, event: MissionEvent): void {
  const reaction = REACTIONS[event.type] as (fx: Fx, event: MissionEvent) => void
  reaction(fx, event)
}
