import {
  amplify,
  BELL,
  boom,
  burst,
  chime,
  decay,
  distort,
  effectsIn,
  fade,
  glide,
  growl,
  highPass,
  line,
  marimba,
  type Part,
  PLATE,
  pad,
  phrase,
  pitch,
  pluck,
  type Random,
  type Recipes,
  rubble,
  saw,
  slide,
  sparks,
  strike,
  TINE,
  thump,
  wander,
  whoosh,
  zap,
} from "../../../shared/bake/sound/index.ts"
import { CHAMBER, clapper, flute, koto, shamisen, taiko, templeBell } from "./band.ts"

const effect = effectsIn(CHAMBER)

const slice = (random: Random) => whoosh(0.17, glide(3200, 700, 0.17), random)

const HERO: Recipes = {
  swing: effect(0.3, -24, (random) => [[slice(random)], [strike(0.2, 2400, PLATE), 0.06, 0.03]]),
  bow: effect(0.35, -24, (random) => [
    [shamisen(165)],
    [whoosh(0.2, glide(4200, 1800, 0.2), random), 0.5, 0.02],
  ]),
  bolt: effect(0.35, -26, (random) => [
    [zap(0.2, 1500, 420)],
    [zap(0.2, 2260, 640), 0.4],
    [burst(0.1, 4000, random), 0.3],
  ]),
  hit: effect(0.25, -22, (random) => [[distort(thump(0.14, 135), 2)], [burst(0.1, 1900, random), 0.9]]),
  "hero-hurt": effect(0.45, -18, (random) => [
    [thump(0.25, 85)],
    [burst(0.1, 1100, random), 0.7],
    [growl(0.22, glide(240, 150, 0.22), [620, 1150, 2500], random), 0.7, 0.02],
  ]),
  dash: effect(0.35, -25, (random) => [
    [whoosh(0.26, glide(500, 2600, 0.26), random)],
    [thump(0.08, 120), 0.4],
  ]),
  teleport: effect(0.7, -23, () => [
    [slide(0.16, 300, 2400), 0.6],
    [phrase(chime, 0.04, "D7 A6 D6"), 0.6, 0.14],
  ]),
  dodge: effect(0.3, -26, (random) => [
    [whoosh(0.13, glide(1800, 5000, 0.13), random)],
    [zap(0.1, 900, 1700), 0.3, 0.04],
  ]),
  parry: effect(0.9, -19, (random) => [
    [strike(0.9, 1180, PLATE)],
    [burst(0.05, 4500, random)],
    [thump(0.1, 170), 0.5],
  ]),
  shield: effect(0.9, -23, () => [[strike(1, 587, BELL)], [slide(0.2, 220, 440), 0.4]]),
  heal: effect(1.1, -23, () => [[phrase(chime, 0.08, "F5 A5 C6 F6")], [pad(349, 0.6), 0.4]]),
  buff: effect(0.8, -23, () => [[phrase(koto, 0.05, "D4 A4 D5 A5")], [slide(0.3, 290, 880), 0.3]]),
  mark: effect(0.5, -25, () => [[phrase(marimba, 0.09, "A6 A6+D7")], [clapper(900), 0.5]]),
  spin: effect(0.7, -20, (random) =>
    [0, 1, 2].map((turn) => [whoosh(0.25, glide(600 + turn * 300, 2400, 0.2), random), 1, turn * 0.13]),
  ),
  flurry: effect(0.65, -20, (random) =>
    [0, 1, 2, 3, 4].flatMap((cut): Part[] => [
      [slice(random), 1, cut * 0.075],
      [strike(0.08, 1500 + cut * 160, PLATE), 0.4, cut * 0.075 + 0.05],
    ]),
  ),
  rain: effect(1.2, -23, (random) =>
    Array.from({ length: 11 }, (_, index) => index * 0.07 + random.between(0, 0.04)).flatMap((at): Part[] => [
      [whoosh(0.2, glide(5000, 2000, 0.2), random), 0.5, at],
      [clapper(random.between(240, 420)), 0.7, at + 0.18],
    ]),
  ),
  step: effect(0.14, -37, (random) => [[thump(0.06, 130)], [burst(0.05, 1300, random), 0.6]]),
}

const SPELLS: Recipes = {
  fireball: effect(0.8, -20, (random) => [
    [distort(whoosh(0.65, glide(250, 1100, 0.3), random), 2)],
    [sparks(0.7, 2800, random), 0.5],
    [thump(0.2, 90), 0.6],
  ]),
  explosion: effect(1.3, -16, (random) => [...boom(1.3, random), [sparks(1, 1800, random), 0.3, 0.1]]),
  lightning: effect(0.8, -19, (random) => {
    const jitter = wander(70, random)
    const arc = amplify(
      highPass(
        saw(0.4, (time) => 150 + jitter(time) * 90),
        700,
      ),
      decay(0.7),
    )
    return [
      [fade(arc, 0.001, 0.1)],
      [distort(sparks(0.45, 3800, random), 4), 0.7],
      [burst(0.8, 170, random), 0.7, 0.04],
    ]
  }),
  gust: effect(0.9, -21, (random) => [
    [whoosh(0.8, line([0, 300], [0.25, 1300], [0.8, 450]), random)],
    [whoosh(0.6, glide(1500, 3000, 0.6), random), 0.3],
  ]),
  ice: effect(1, -22, (random) => [
    [sparks(0.6, 5200, random), 0.8],
    ...Array.from(
      { length: 8 },
      (_, shard): Part => [strike(0.45, random.between(1900, 4200), TINE), 0.4, shard * 0.055],
    ),
  ]),
  fist: effect(0.9, -18, (random) => [
    [rubble(0.6, 330, random), 0.8],
    [distort(thump(0.35, 70), 3), 1, 0.04],
  ]),
}

const ENEMIES: Recipes = {
  "enemy-die": effect(0.55, -22, (random) => [
    [zap(0.3, 520, 90), 0.7],
    [rubble(0.3, 700, random), 0.7],
    [thump(0.15, 100), 0.6],
  ]),
  "wind-up": effect(0.45, -28, (random) => [
    [slide(0.32, 260, 620)],
    [whoosh(0.32, glide(700, 2400, 0.3), random), 0.4],
  ]),
  "enemy-shot": effect(0.35, -26, (random) => [[zap(0.2, 640, 190)], [whoosh(0.16, 1500, random), 0.5]]),
  charge: effect(0.8, -21, (random) => [
    [growl(0.4, line([0, 110], [0.12, 230], [0.4, 130]), [480, 1500], random), 0.7],
    ...[0.1, 0.19, 0.36, 0.45, 0.6].map((at): Part => [thump(0.12, 105), 0.8, at]),
  ]),
  slam: effect(1.1, -16, (random) => [
    ...boom(0.7, random),
    [rubble(0.8, 240, random), 0.6, 0.05],
    [strike(0.4, 150, PLATE), 0.4],
  ]),
  "boss-roar": effect(1.8, -16, (random) => [
    [growl(1.5, line([0, 60], [0.3, 112], [1.5, 52]), [420, 820, 2100], random)],
    [growl(1.4, line([0, 42], [0.3, 75], [1.4, 38]), [240, 600], random), 0.7],
  ]),
}

const SIGNALS: Recipes = {
  gate: effect(1.3, -22, (random) => [
    [clapper(260)],
    [growl(0.8, glide(24, 46, 0.8), [190, 470, 900], random), 0.45, 0.05],
    [taiko(70), 1, 0.75],
  ]),
  clear: effect(1.6, -21, () => [
    [phrase(koto, 0.09, "D4 G4 A4 D5 G5 A5+D6")],
    [taiko(73), 0.7],
    [chime(pitch("D6")), 0.5, 0.45],
  ]),
  pickup: effect(0.6, -25, () => [[phrase(chime, 0.07, "A5 D6")], [koto(pitch("D5")), 0.4]]),
  upgrade: effect(1.4, -21, () => [
    [phrase(koto, 0.06, "D5 F5 G5 A5 C6 D6")],
    [phrase(chime, 0.12, "-:3 D6+A6"), 0.7],
    [pad(294, 0.8), 0.4],
  ]),
  denied: effect(0.35, -28, () => [[phrase(pluck, 0.1, "D3+Eb3 D3+Eb3")]]),
  win: effect(3.6, -19, () => [
    [phrase(flute, 0.2, "D5 G5 A5 D6:2 A5 D6:7"), 0.7],
    [phrase(koto, 0.2, "D4 G4 A4 G3+B4:2 A3+E5 D3+A4+F#5:2 A5:0.5 D6:0.5 F#6"), 0.6],
    [phrase(taiko, 0.2, "D2:3 D2:2 A2 D2"), 0.7],
  ]),
  lose: effect(3.6, -21, () => [
    [phrase(koto, 0.36, "A4 G4 Eb4 D4+D3")],
    [templeBell(pitch("D3")), 0.9, 1.08],
  ]),
  "ui-move": effect(0.12, -36, () => [[clapper(pitch("A5"))]]),
  "ui-select": effect(0.5, -29, () => [[phrase(koto, 0.07, "D5 A5")]]),
}

export const EFFECTS: Recipes = { ...HERO, ...SPELLS, ...ENEMIES, ...SIGNALS }
