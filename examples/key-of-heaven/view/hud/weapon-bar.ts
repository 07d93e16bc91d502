import type { Usable } from "@wickwork/kaboom"
import { HEIGHT } from "../../../shared/game.ts"
import { colorOf } from "../../../shared/view/colors.ts"
import { NUMBER_KEYS } from "../../content/weapons/index.ts"
import type { Arm } from "../../rules/arm.ts"
import { icon, OUTLINED_FONT } from "../assets.ts"
import type { Fx } from "../level/fx.ts"
import { COLORS, HUD_STYLE, LAYERS, WEAPON_COLORS } from "../palette.ts"

const SIZE = 50
const PITCH = SIZE + 7
const LEFT = 16
const TOP = HEIGHT - 14 - SIZE
/** A weapon that fires more often than this each second would only flicker, so it is always shown as ready. */
const BRISK = 2
const READY: Usable = { remaining: 0, blockedBy: undefined }

/** The weapons that he has, in the order of their keys, and then the dash. Those in his hands are raised. */
export function addWeaponBar({ k, game, sheets, mission }: Fx): void {
  const { arsenal, mines, dash } = mission.hero
  const arms = [...NUMBER_KEYS.map((id) => arsenal.arms[id]), arsenal.inHand("mine"), arsenal.inHand("dash")]
  const owned = (): Arm[] => arms.filter(({ owned }) => owned)
  const isHeld = (arm: Arm): boolean => NUMBER_KEYS.includes(arm.id) && arsenal.inHand(arm.row.hand) === arm
  const cornerOf = (arm: Arm) => k.vec2(LEFT + owned().indexOf(arm) * PITCH, TOP - (isHeld(arm) ? 8 : 0))
  const addTile = (usable: Usable, name: string, color: string, key: string) =>
    k.add([
      k.pos(),
      k.fixed(),
      k.opacity(1),
      k.z(LAYERS.hud),
      k.cooldownIcon(usable, {
        ...HUD_STYLE,
        width: SIZE,
        height: SIZE,
        textSize: 15,
        key,
        icon: { ...sheets.icon(icon(name)), color, tint: color },
        ...(!game.allows("flashes") && { flash: 0 }),
      }),
    ])

  for (const arm of arms) {
    const { id, row, weapon } = arm
    const key = row.hand === "mine" ? "P" : row.hand === "dash" ? "" : `${NUMBER_KEYS.indexOf(id) + 1}`
    const tile = addTile(weapon.stats.get("rate") > BRISK ? READY : weapon, id, WEAPON_COLORS[id], key)
    tile.onUpdate(() => {
      tile.hidden = !arm.owned
      tile.pos = cornerOf(arm)
      tile.opacity = row.hand === "mine" && mines.stock.value === 0 ? 0.5 : 1
    })
  }
  const dashTile = addTile(dash, "dash", COLORS.holy, "Space")
  dashTile.onUpdate(() => {
    dashTile.pos = k.vec2(LEFT + owned().length * PITCH, TOP)
  })

  const draw = (): void => {
    const lettering = {
      font: OUTLINED_FONT,
      letterSpacing: -3,
      color: colorOf(k, COLORS.paper),
      size: 17,
      fixed: true,
    }
    for (const arm of owned().filter(isHeld)) {
      const pos = cornerOf(arm).add(0, SIZE + 4)
      k.drawRect({ pos, width: SIZE, height: 4, color: colorOf(k, COLORS.gold), fixed: true })
    }
    const stockAt = cornerOf(arsenal.inHand("mine")).add(SIZE + 2, SIZE + 3)
    k.drawText({ ...lettering, text: `${mines.stock.value}`, pos: stockAt, anchor: "botright", size: 20 })
    k.drawText({
      ...lettering,
      text: arsenal.inHand("gun").row.name,
      pos: k.vec2(LEFT, TOP - 12),
      anchor: "botleft",
    })
  }
  k.add([k.z(LAYERS.hud + 0.5), { draw }])
}
