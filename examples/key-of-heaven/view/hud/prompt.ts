import type { Zone } from "../../../shared/combat/zone.ts"
import { HEIGHT, WIDTH } from "../../../shared/game.ts"
import { element, setText } from "../../../shared/ui/element.ts"
import { SIGNS } from "../../content/bosses/heaven/signs.ts"
import { HELL_SIGNS } from "../../content/bosses/hell/signs.ts"
import { toPixels } from "../level/camera.ts"
import type { Fx } from "../level/fx.ts"

type Words = Readonly<Record<string, string>>

const SIGN_WORDS: Words = { ...HELL_SIGNS, ...SIGNS }

/** By a sign's look: how its task is done. */
const HOW: Words = {
  web: "Strike twice",
  infestation: "Left, right, left, right",
  debt: "Miracles cost most, and then dashes",
  reflection: "It moves the other way",
  pane: "Shoot at it",
  "black-ice": "You will slide",
  rhyme: "Then stand in each, in turn",
  contract: "A number key, or the wheel",
  noon: "Walk or shoot away from him",
  duel: "Strike at him as the ring closes",
}

/** By a boss's move: what red ground alone does not tell. */
const ADVICE: Words = {
  mark: "Get to his blind side",
  millstone: "Run in close",
  slipstream: "Step aside, then into his track",
  bloat: "Back to the wall",
  gore: "It follows you: dodge late",
  gaze: "Close in, and circle him",
  sabbath: "Leave by the gap",
  hedges: "Keep pace with the hedges",
  coils: "Cross between the coils",
  "fire-bombs": "Wait by the first fire, for its ashes",
  "wing-beat": "Stand where the wind will throw you in",
  "last-trump": "Lean into the wind",
  jericho: "Make for the middle",
  "turning-sword": "Dash through the blade",
  quarantine: "Walk beside him",
  "six-wings": "Keep giving ground",
  lists: "Dash through his charge",
  "lists-2": "Dash through his charge",
  wormwood: "Hide behind the star",
  coil: "Follow the spiral out",
  halo: "Dash out through it",
  "the-fall": "Run far, and at once",
  "death-throes": "Walk against his breath",
}

/** In pixels: how far under his feet the words go, and how near to the screen's edges. */
const PLACE = { below: 70, side: 240, foot: 140 }

function signOf({ plan: { look, blow, trigger }, shown }: Zone): string | undefined {
  // A swarm that cannot be shot is only a danger.
  return shown && look in SIGN_WORDS && (!blow || trigger) ? look : undefined
}

/** Words that go about with the hero while a boss asks something of him. */
export function prompt({ k, mission, figures }: Fx): HTMLElement {
  const [what, how] = [element("strong"), element("small")]
  const label = element("p", { className: "prompt", role: "status" }, what, how)
  k.onUpdate(() => {
    const { boss, arena, hero, phase } = mission
    const zones = boss && phase === "play" ? [...arena.zones] : []
    const sign = zones.map(signOf).find(Boolean) ?? ""
    const advice = zones
      .filter(({ plan, shown }) => shown && plan.owner === boss?.id)
      .map(({ plan }) => ADVICE[plan.blow?.tags?.[1] ?? plan.look])
    const words = SIGN_WORDS[sign] ?? advice.find(Boolean) ?? ""
    setText(what, words)
    setText(how, HOW[sign] ?? "")
    if (!words) return
    const feet = toPixels(figures.placeOf(hero))
    const { x, y } = k.vec2(feet.x, feet.y).sub(k.camPos()).add(k.center())
    const isLow = y + PLACE.below > HEIGHT - PLACE.foot
    label.style.left = `${(k.clamp(x, PLACE.side, WIDTH - PLACE.side) / WIDTH) * 100}%`
    label.style.top = `${((isLow ? y - PLACE.below * 2.4 : y + PLACE.below) / HEIGHT) * 100}%`
  })
  return label
}
