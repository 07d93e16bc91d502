import type { Attack } from "../../../../shared/combat/attacks.ts"
import { looksAway, sign, type Verdict } from "../../../../shared/combat/trials.ts"
import { Hero } from "../../../rules/hero.ts"

/** The harmless zones that ask something of the hero, by their look, and the words that tell him what. */
export const SIGNS = {
  noon: "Turn your back",
  fever: "Give it back: touch him",
  sentence: "Kill the scribe",
  toll: "Dash as the sand runs out",
  aegis: "Hold your fire",
  haven: "Wait for the last light, and stand in it",
  duel: "Meet his blade with yours",
  "third-eye": "Be still",
  capstone: "Dash when it stops",
} as const

export type Sign = keyof typeof SIGNS

export const show: (look: Sign, on?: "enemy" | "target") => Attack = sign

export const holdsFire: Verdict = (target) =>
  target instanceof Hero && !target.arsenal.inHand("gun").weapon.held && !swings(target)

export const parries: Verdict = (target, enemy) =>
  target instanceof Hero && swings(target) && !looksAway(target, enemy)

/** The whole of a dash's cooldown counts, which is kinder than its moment of safety. */
export const hasJustDashed: Verdict = (target) => target instanceof Hero && target.dash.remaining > 0

function swings({ arsenal, pose }: Hero): boolean {
  return arsenal.inHand("blade").weapon.held || pose === "strike"
}
