import type { Usable } from "@wickwork/kaboom"
import { HEIGHT } from "../../../shared/game.ts"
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
export function addWeaponBar({ k, game, sketch, sheets, mission }: Fx): void {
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

  const layOut = (text: string, size: number) =>
    k.formatText({ text, size, font: OUTLINED_FONT, letterSpacing: -3 })
  const names = new Map(arms.map((arm) => [arm, layOut(arm.row.name, 17)]))
  sketch.addLayer(LAYERS.hud + 0.5, () => {
    sketch.paint(COLORS.gold)
    for (const { x, y } of owned().filter(isHeld).map(cornerOf))
      sketch.rectangle(x, y + SIZE + 4, SIZE, 4, true)

    sketch.paint(COLORS.paper)
    const stock = layOut(`${mines.stock.value}`, 20)
    const { x, y } = cornerOf(arsenal.inHand("mine"))
    sketch.text(stock, x + SIZE + 2 - stock.width, y + SIZE + 3 - stock.height, true)
    const name = names.get(arsenal.inHand("gun"))
    if (name) sketch.text(name, LEFT, TOP - 12 - name.height, true)
  })
}
