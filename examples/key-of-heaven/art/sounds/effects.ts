import {
  amplify,
  BELL,
  bandPass,
  boom,
  bubble,
  burst,
  chime,
  distort,
  effectsIn,
  fade,
  glide,
  growl,
  highPass,
  line,
  lowPass,
  mix,
  noise,
  normalise,
  type Part,
  PLATE,
  phrase,
  type Random,
  type Recipes,
  reverse,
  rubble,
  saw,
  slide,
  sparks,
  strike,
  TINE,
  thump,
  WOOD,
  wander,
  whoosh,
  zap,
} from "../../../shared/bake/sound/index.ts"
import { AH, anvil, bell, bones, CRYPT, choir, OH, organ } from "./band.ts"

const effect = effectsIn(CRYPT)

const gunshot = (hertz: number, random: Random): Part[] => [
  [distort(burst(0.2, glide(hertz * 3, hertz / 2, 0.1), random), 3)],
  [thump(0.16, hertz / 9), 0.9],
]
export const voices = (seconds: number, chord: string) => normalise(phrase(choir(AH), seconds, chord))
export const chimes = (secondsPerNote: number, notes: string) =>
  normalise(phrase(chime, secondsPerNote, notes))
const splat = (seconds: number, random: Random): Part[] => [
  [burst(seconds, glide(1600, 300, seconds), random)],
  [thump(seconds, 90)],
  [bubble(0.08, 190), 0.4, 0.03],
]
export const hiss = (seconds: number, hertz: number, random: Random) =>
  normalise(fade(highPass(noise(seconds, random), hertz), 0.03, seconds * 0.7))

const WEAPONS: Recipes = {
  holy: effect(0.35, -21, (random) => [...gunshot(1100, random), [strike(0.3, 1760, TINE), 0.15]]),
  "living-word": effect(0.35, -22, (random) => [
    [whoosh(0.18, glide(3400, 700, 0.18), random)],
    [strike(0.35, 1480, PLATE), 0.14, 0.05],
  ]),
  lamp: effect(0.9, -17, (random) => [
    [strike(0.7, 880, BELL), 0.6],
    [whoosh(0.5, glide(300, 2200, 0.4), random)],
    [thump(0.4, 70)],
  ]),
  protection: effect(1, -17, (random) => [
    [distort(thump(0.5, 62), 2)],
    [whoosh(0.5, glide(2400, 240, 0.5), random), 0.6],
    [voices(0.4, "D4+A4+D5"), 0.7],
  ]),
  freeze: effect(1, -19, (random) => [
    [sparks(0.8, 5200, random)],
    [chimes(0.05, "B6 F#6 D6 B5 F#5"), 0.6],
    [hiss(0.6, 5000, random), 0.25],
  ]),
  scapegoat: effect(0.9, -20, (random) => [
    [reverse(strike(0.3, 660, BELL)), 0.6],
    [
      amplify(
        growl(0.55, glide(340, 280, 0.5), [600, 1900], random),
        (time) => 0.6 + 0.4 * Math.sin(time * 62),
      ),
      0.7,
      0.2,
    ],
  ]),
  "death-penalty": effect(0.8, -17, (random) => [
    ...gunshot(520, random),
    [whoosh(0.7, glide(500, 2600, 0.7), random), 0.8],
  ]),
  prayer: effect(1.5, -19, () => [[voices(1, "D4+F#4+A4+D5")], [bell(587), 0.4]]),
  "soul-reaper": effect(0.8, -18, (random) => [
    [whoosh(0.35, glide(1800, 180, 0.35), random)],
    [growl(0.6, glide(420, 110, 0.6), OH, random), 0.4, 0.1],
    [strike(0.6, 370, PLATE), 0.25, 0.1],
  ]),
  "mine-place": effect(0.35, -24, () => [[strike(0.12, 420, PLATE)], [strike(0.2, 1320, TINE), 0.5, 0.12]]),
  explosion: effect(1.2, -14, (random) => [...boom(1.1, random), [rubble(0.8, 400, random), 0.35, 0.1]]),
}

const FIGHTING: Recipes = {
  dash: effect(0.3, -24, (random) => [[whoosh(0.24, glide(450, 2000, 0.24), random)]]),
  step: effect(0.12, -36, (random) => [[thump(0.07, 110)], [burst(0.06, 1300, random), 0.5]]),
  hit: effect(0.2, -23, (random) => splat(0.14, random)),
  "weak-spot": effect(0.45, -19, (random) => [...splat(0.2, random), [strike(0.4, 1568, PLATE), 0.8]]),
  "hero-hurt": effect(0.4, -17, (random) => [
    [growl(0.24, glide(175, 115, 0.24), AH, random)],
    [thump(0.2, 75)],
  ]),
  "hero-die": effect(2.2, -16, (random) => [
    [growl(0.8, glide(170, 70, 0.8), AH, random)],
    [thump(0.4, 60), 1, 0.7],
    [bell(147), 0.9, 0.7],
  ]),
  "enemy-die": effect(0.5, -21, (random) => [
    ...splat(0.3, random),
    [growl(0.35, glide(150, 50, 0.35), OH, random), 0.6],
  ]),
  spawn: effect(0.7, -24, (random) => [[rubble(0.55, 220, random)], [slide(0.55, 60, 190), 0.6]]),
  zombie: effect(1, -22, (random) => [[growl(0.9, line([0, 78], [0.3, 98], [0.9, 62]), OH, random)]]),
  lycan: effect(1.2, -21, (random) => [
    [growl(0.35, glide(70, 120, 0.3), AH, random)],
    [fade(lowPass(saw(0.9, line([0, 260], [0.25, 470], [0.6, 450], [0.9, 340])), 800), 0.15, 0.4), 0.7, 0.22],
  ]),
  vampire: effect(0.7, -22, (random) => [
    [hiss(0.6, 3200, random), 0.8],
    [growl(0.45, glide(900, 620, 0.4), [1900, 3000], random), 0.5],
  ]),
  goon: effect(0.6, -22, (random) => [
    [growl(0.25, line([0, 130], [0.08, 185], [0.25, 140]), [530, 1840, 2480], random)],
    [strike(0.05, 900, PLATE), 0.7, 0.3],
    [strike(0.07, 700, PLATE), 0.8, 0.4],
  ]),
  "enemy-shot": effect(0.3, -24, (random) => [...gunshot(700, random), [zap(0.14, 900, 220), 0.4]]),
  telegraph: effect(0.55, -23, () => [[slide(0.45, 311, 622)], [slide(0.45, 440, 880), 0.7]]),
  slam: effect(0.8, -15, (random) => [...boom(0.5, random), [rubble(0.6, 260, random), 0.6]]),
  beam: effect(0.9, -19, (random) => [
    [
      fade(
        distort(
          mix(
            [110, 113, 221].map((hertz) => ({ sound: bandPass(saw(0.8, hertz), glide(2600, 700, 0.8), 2) })),
          ),
          4,
        ),
        0.02,
        0.3,
      ),
    ],
    [sparks(0.8, 4000, random), 0.5],
  ]),
  "boss-roar": effect(1.6, -14, (random) => [
    [growl(1.4, line([0, 60], [0.3, 112], [1.4, 52]), AH, random)],
    [growl(1.3, line([0, 130], [0.3, 240], [1.3, 100]), OH, random), 0.6],
  ]),
  "boss-die": effect(2.5, -14, (random) => [
    [growl(1.6, glide(230, 38, 1.6), AH, random)],
    ...boom(1.5, random),
    [voices(1, "D4+A4+D5"), 0.6, 1.2],
  ]),
}

function thunder(random: Random): Part[] {
  const swell = wander(9, random)
  const roll = amplify(
    lowPass(noise(3, random), glide(900, 130, 2)),
    (time) => (1 + swell(time) * 0.7) * (1 - time / 3) ** 1.5,
  )
  return [
    [distort(burst(0.5, glide(3600, 500, 0.4), random), 3), 0.6],
    [distort(roll, 2), 1, 0.06],
  ]
}

const WORLD: Recipes = {
  thunder: { ...effect(3, -17, thunder), kbps: 32 },
  sizzle: effect(0.55, -23, (random) => [[hiss(0.5, 3600, random), 0.5], [sparks(0.5, 2600, random)]]),
  fall: effect(1.2, -20, (random) => [
    [fade(growl(1.1, glide(300, 120, 1.1), AH, random), 0.01, 1)],
    [whoosh(1.1, glide(1600, 200, 1.1), random), 0.6],
  ]),
  lighter: effect(0.9, -28, (random) => [
    [strike(0.18, 2300, PLATE), 0.7],
    [sparks(0.07, 3600, random), 1, 0.2],
    [whoosh(0.35, 600, random), 0.35, 0.25],
    [strike(0.05, 1300, PLATE), 0.7, 0.72],
  ]),
  shard: effect(1.2, -20, () => [[chimes(0.07, "A5 D6 E6 A6")], [voices(0.6, "A4+E5"), 0.4]]),
  pickup: effect(0.45, -24, () => [[chimes(0.07, "D5 A5")]]),
  key: effect(2.4, -17, () => [
    [strike(0.08, 620, PLATE), 0.6],
    [anvil(392), 0.5, 0.14],
    [chimes(0.09, "G5 B5 C#6 D6 G6"), 0.7, 0.25],
    [voices(1.2, "G4+B4+D5+A5"), 0.7, 0.4],
  ]),
  "level-up": effect(1.4, -18, () => [
    [normalise(phrase(organ, 0.1, "D4 F#4 A4 D5+A4+F#4:6"))],
    [chimes(0.1, "- - - D6"), 0.6],
  ]),
  seal: effect(1.5, -17, (random) => [
    [rubble(0.5, 1700, random)],
    [bell(220), 0.9],
    [zap(0.6, 700, 70), 0.5],
  ]),
  gate: effect(1.2, -20, (random) => [
    ...[0, 1, 2, 3, 4, 5, 6].map(
      (link): Part => [strike(0.14, random.between(280, 380), PLATE), 0.4, link * 0.09],
    ),
    [anvil(98), 1, 0.68],
    [thump(0.3, 60), 1, 0.68],
  ]),
  checkpoint: effect(1.3, -22, (random) => [
    [whoosh(0.3, glide(300, 1100, 0.3), random), 0.5],
    [bell(440), 1, 0.1],
  ]),
  stairs: effect(0.8, -25, () =>
    [0, 1, 2, 3].map((stair): Part => [strike(0.12, 130 + stair * 18, WOOD), 1 - stair * 0.2, stair * 0.16]),
  ),
  switch: effect(0.22, -27, () => [[strike(0.04, 1100, PLATE)], [strike(0.07, 760, PLATE), 1, 0.07]]),
  denied: effect(0.35, -25, () => [[phrase(organ, 0.1, "Eb3+A3 D3+Ab3")]]),
  win: effect(3, -18, () => [
    [normalise(phrase(organ, 0.4, "Bb3+D4+F4 C4+E4+G4 D3+D4+F#4+A4:4"))],
    [voices(1.7, "A4+D5+F#5"), 0.7, 0.8],
    [bell(294), 0.5, 0.8],
  ]),
  "ui-move": effect(0.12, -32, () => [[bones(880)]]),
  "ui-select": effect(0.45, -26, () => [[strike(0.5, 587, BELL)], [bones(440), 0.5]]),
}

export const EFFECTS: Recipes = { ...WEAPONS, ...FIGHTING, ...WORLD }
