import type { Zone } from "../../../../shared/combat/zone.ts"
import type { MissionEvent } from "../../../rules/events.ts"
import { COLORS } from "../../palette.ts"
import type { Fx } from "../fx.ts"
import { EARTH_LOOKS } from "./earth.ts"
import { HEAVEN_LOOKS } from "./heaven.ts"
import { HELL_LOOKS } from "./hell.ts"
import { drawEnergy, type Looks, strike } from "./look.ts"
import { drawSign, isHarmless } from "./signs.ts"
import { drawRefuge, drawWarning } from "./warnings.ts"

const LOOKS: Looks = { ...EARTH_LOOKS, ...HELL_LOOKS, ...HEAVEN_LOOKS }
const HOSTILE = "#ff6040"

export function showZoneBurst(fx: Fx, { look, team, shape }: MissionEvent & { type: "zone" }): void {
  if (isHarmless(look)) return
  const { color = HOSTILE, sound, burst, lasting } = LOOKS[look] ?? {}
  if (burst) burst(fx, shape, color)
  else if (!lasting) strike(fx, shape, color)
  if (sound) fx.sounds.play(sound)
  // The hero's weapons have sounds of their own.
  else if (team === "enemy" && sound === undefined)
    fx.sounds.play(shape.kind === "cone" ? "living-word" : "slam", 0.7, 0.85)
}

/** Draws all that hurts, over it the warnings of all that is about to, and last the ground that is safe. */
export function drawZones(fx: Fx): void {
  // The hero's own go under every danger, and rays under whatever sends them.
  const rank = ({ shape, plan }: Zone): number => (plan.team === "hero" ? 0 : shape.kind === "lane" ? 1 : 2)
  const zones = [...fx.mission.arena.zones]
    .filter((zone) => isShown(zone) && (zone.plan.blow || !isHarmless(zone.plan.look)))
    .sort((a, b) => rank(a) - rank(b))
  for (const zone of zones.filter(({ warning }) => !warning)) drawLasting(fx, zone)
  for (const zone of zones.filter(({ warning }) => warning)) {
    drawWarning(fx, zone)
    LOOKS[zone.plan.look]?.looming?.(fx, zone)
  }
  for (const zone of zones) (LOOKS[zone.plan.look]?.refuge ?? drawRefuge)(fx, zone)
}

/** What must show over the figures: signs, and the edges of a boss's dangers, which its own body would hide. */
export function drawSigns(fx: Fx): void {
  const { arena, boss } = fx.mission
  for (const zone of [...arena.zones].filter(isShown)) {
    const { shape, plan } = zone
    if (plan.blow && plan.owner === boss?.id) fx.shapes.outline(shape, COLORS.danger, 0.55, 1.5)
    drawSign(fx, zone)
  }
}

function isShown({ plan, warning, progress, shown }: Zone): boolean {
  const secondsLeft = warning ? (plan.warning ?? 0) * (1 - progress) : 0
  return shown && secondsLeft <= (LOOKS[plan.look]?.notice ?? Infinity)
}

function drawLasting(fx: Fx, zone: Zone): void {
  const { plan, shape, progress } = zone
  const { color = HOSTILE, lasting } = LOOKS[plan.look] ?? {}
  const opacity = Math.min(1, 0.3 + (1 - progress) * (plan.duration ?? 0) * 3)
  if (!lasting) drawEnergy(fx, shape, color, opacity)
  else lasting(fx, zone, opacity)
  // Envy casts the hero's own circles, so a hostile one has a red edge.
  if (lasting && plan.team === "enemy") fx.shapes.outline(shape, COLORS.danger, 0.7 * opacity, 1.5)
}
