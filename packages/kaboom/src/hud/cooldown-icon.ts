import type { EngineInternals } from "../engine.ts"
import { describeUsable, timeLeft } from "../wording.ts"
import { type Offset, type Pen, scaledBy, stepped } from "./pen.ts"
import { type HudStyle, PALETTE, type Paint } from "./style.ts"
import { type Icon, Tile } from "./tile.ts"
import { type Live, present, reader, type WidgetComp, widget } from "./widget.ts"

/** What `k.cooldownIcon` reads. Every ability, cooldown and weapon has it. */
export interface Usable {
  /** Why it cannot be used now. */
  readonly blockedBy: string | undefined
  /** Seconds until its next charge. */
  readonly remaining: number
  /** How far its next charge has come, from 0 to 1. */
  readonly progress?: number
  /** How many uses it holds. */
  readonly charges?: number
  /** How many it holds when full. */
  readonly maxCharges?: number
  /** Seconds until no cooldown, own or shared, is in the way. */
  readonly timeUntilReady?: number
  /** Whether it is being cast, channelled or held. */
  readonly casting?: boolean
  /** How far that has come, from 0 to 1. */
  readonly castProgress?: number
}

/** The look of `k.cooldownIcon`. It is square, with the lesser of `width` and `height` as its side. */
export interface CooldownIconStyle extends HudStyle {
  /** A letter or a sprite, or a function that returns one. Default: none. */
  icon: Live<Icon>
  /** The key that uses it, as text in a corner. Default: none. */
  key: Live<string>
  /** The bar of a cast or a charge. */
  castColor: Paint
  /** Seconds that the flash lasts when a charge comes back, or 0 for none. Default 0.35. */
  flash: number
  /** Writes the time left. For whole turns, pass `String`. */
  formatTime(seconds: number): string
}

/** The component that `k.cooldownIcon` makes. */
export type CooldownIconComp = WidgetComp<CooldownIconStyle>

const DEFAULTS: CooldownIconStyle = {
  ...PALETTE,
  width: 60,
  height: 60,
  textSize: 22,
  radius: 9,
  color: "#5aa9f5",
  castColor: "#f5c451",
  icon: "",
  key: "",
  flash: 0.35,
  formatTime: timeLeft,
}
/** Refusals that pass by themselves, or have a sign of their own. Any other is drawn as a cross. */
const UNCROSSED = new Set([undefined, "busy", "cooldown", "sharedCooldown", "cost"])
/** One stroke of the cross. */
const STROKE: Offset[] = [
  [-1, -0.7],
  [-0.7, -1],
  [1, 0.7],
  [0.7, 1],
]

/** What must be remembered between frames. It only reads, so nothing is left listening to the mechanic. */
class Watch {
  /** Seconds until it can be used, as far as cooldowns go. */
  wait = 0
  /** Seconds since a charge came back. */
  sinceReady = Infinity
  #charges = Infinity
  /** The wait as it was first seen, for a weapon or a shared cooldown, which do not give their progress. */
  #wholeWait = 0

  constructor(readonly usable: Usable) {}

  get progress(): number {
    const { progress, remaining } = this.usable
    if (progress !== undefined && (this.wait === 0 || this.wait === remaining)) return progress
    if (this.wait === Infinity) return 0
    return this.wait === 0 ? 1 : 1 - this.wait / this.#wholeWait
  }

  look(dt: number): void {
    const { remaining, charges = Number(remaining === 0), timeUntilReady } = this.usable
    const wait = timeUntilReady ?? (charges > 0 ? 0 : remaining)
    if (wait > this.wait || this.#wholeWait === Infinity) this.#wholeWait = wait
    this.wait = wait
    this.sinceReady = charges > this.#charges ? 0 : this.sinceReady + dt
    this.#charges = charges
  }
}

export function cooldownIcon(
  k: EngineInternals,
  source: Live<Usable>,
  chosen: Partial<CooldownIconStyle> = {},
): CooldownIconComp {
  const read = reader("cooldownIcon", source, "blockedBy", "hero.abilities.bolt")
  let watch: Watch | undefined
  return widget(k, chosen, {
    id: "cooldownIcon",
    defaults: DEFAULTS,
    read,
    sideOf,
    inspect: (usable) => (usable ? describeUsable(usable) : "empty"),
    picture(pen, style) {
      const tile = new Tile(pen, style, 0, 0, sideOf(style))
      const showUsable = usablePicture(pen, style, tile)
      const showKey = tile.newBadge("topleft")
      return (usable) => {
        if (usable !== watch?.usable) watch = usable && new Watch(usable)
        watch?.look(k.dt())
        if (watch) showUsable(watch)
        else tile.face(undefined, false)
        showKey(present(style.key) ?? "")
      }
    },
  })
}

function sideOf({ width, height }: CooldownIconStyle): number {
  return Math.min(width, height)
}

function usablePicture(pen: Pen, style: CooldownIconStyle, tile: Tile): (watch: Watch) => void {
  const showGlow = tile.newWash()
  const showFlash = tile.newWash()
  const showCharges = tile.newBadge("botright")
  const showCast = pen.kept((share: number) => drawGauge(pen, style, tile, 0.3, share, style.castColor))
  const showUnaffordable = pen.kept(() => drawGauge(pen, style, tile, 0, 0.2, style.warningColor))
  const showCross = pen.kept(() => drawCross(pen, style, tile))
  const showTime = pen.kept((time: string) => {
    const size = pen.sizeToFit(time, tile.side * 0.8, tile.side * 0.5)
    pen.text(time, tile.middle[0], tile.middle[1], "center", size)
  })

  return (watch) => {
    const { blockedBy, casting = false, charges, maxCharges = 1 } = watch.usable
    const lit = casting || blockedBy === undefined
    tile.face(present(style.icon) ?? "", lit)
    if (casting) {
      const { castProgress = 0 } = watch.usable
      showGlow(style.castColor, castProgress === 1 ? 0.5 : 0.25 * castProgress)
      showCast(stepped(castProgress, tile.side))
    } else {
      tile.sweep(watch.progress, 1, lit ? 0.5 : 0.65)
      if (!UNCROSSED.has(blockedBy)) showCross()
      else if (blockedBy === "cost") showUnaffordable()
      else if (watch.wait > 0 && watch.wait < Infinity) showTime(style.formatTime(watch.wait))
    }
    if (watch.sinceReady < style.flash) showFlash(style.textColor, 0.8 * (1 - watch.sinceReady / style.flash))
    if (maxCharges > 1 && !casting) showCharges(charges ?? "")
  }
}

/** A bar across the tile, `drop` of its side under the middle. Nearly empty, it is the sign for "cannot afford". */
function drawGauge(pen: Pen, style: HudStyle, tile: Tile, drop: number, share: number, paint: Paint): void {
  const line = tile.side / 28
  const [width, height] = [22 * line, 8 * line]
  const [x, y] = [tile.middle[0] - width / 2, tile.middle[1] + drop * tile.side - height / 2]
  pen.box([x, y, width, height], style.frameColor, 2 * line)
  pen.box([x + line, y + line, width - 2 * line, height - 2 * line], paint, line)
  const room = width - 4 * line
  pen.box(
    [x + 2 * line + room * share, y + 2 * line, room * (1 - share), height - 4 * line],
    style.frameColor,
  )
}

function drawCross(pen: Pen, style: HudStyle, { middle, side }: Tile): void {
  for (const stroke of [STROKE, STROKE.map(([right, down]): Offset => [down, -right])]) {
    pen.shape(...middle, stroke.map(scaledBy(side * 0.3)), style.warningColor)
  }
}
