import {
  amplify,
  bubble,
  burst,
  distort,
  effectsIn,
  glide,
  growl,
  line,
  normalise,
  type Part,
  PLATE,
  phrase,
  type Recipes,
  reverse,
  sparks,
  strike,
  thump,
  whoosh,
  zap,
} from "../../../shared/bake/sound/index.ts"
import { AH, bones, CRYPT, OH } from "./band.ts"
import { hiss, voices } from "./effects.ts"
import { glass } from "./orchestra.ts"

const effect = effectsIn(CRYPT)

const EE = [300, 2300, 3000]

/** The same kind of sound several times over, `gap` seconds apart and dying away. */
const repeated = (count: number, gap: number, sound: (index: number) => Part[0]): Part[] =>
  Array.from({ length: count }, (_, index) => [sound(index), 1 - index / (count * 2), index * gap])

/** The cries of the common enemies of Hell and Heaven, by their ids. */
export const VOICES: Recipes = {
  bloodhound: effect(0.8, -21, (random) => [
    ...repeated(2, 0.24, () => growl(0.17, line([0, 170], [0.04, 310], [0.17, 130]), AH, random)),
    [growl(0.35, glide(85, 60, 0.35), OH, random), 0.5, 0.4],
  ]),
  skeleton: effect(0.7, -23, (random) => [
    ...repeated(9, 0.05, () => bones(random.between(500, 1100))),
    [strike(0.3, 1240, PLATE), 0.3, 0.4],
  ]),
  "demon-bat": effect(0.55, -24, (random) => [
    ...repeated(3, 0.11, (index) => zap(0.09, 3600 + index * 300, 1900)),
    ...repeated(3, 0.14, () => whoosh(0.1, 420, random)),
  ]),
  ghoul: effect(1, -22, (random) => [
    [reverse(growl(0.35, glide(260, 150, 0.35), EE, random)), 0.6],
    [
      amplify(growl(0.55, glide(120, 66, 0.55), AH, random), (time) => 0.6 + 0.4 * Math.sin(time * 120)),
      1,
      0.33,
    ],
  ]),
  ifrit: effect(1, -21, (random) => [
    [whoosh(0.8, glide(180, 1300, 0.5), random)],
    [sparks(0.8, 2200, random), 0.6, 0.1],
    ...repeated(3, 0.19, (index) => growl(0.16, glide(112 - index * 10, 76, 0.16), AH, random)),
  ]),
  serpent: effect(0.9, -24, (random) => [
    [hiss(0.8, 4600, random)],
    ...repeated(16, 0.035, () => burst(0.03, 2400, random)),
  ]),
  slug: effect(0.9, -23, (random) => [
    ...repeated(7, 0.09, () => bubble(0.14, random.between(90, 260))),
    [whoosh(0.6, glide(900, 240, 0.6), random), 0.35],
  ]),
  "greater-demon": effect(1.2, -19, (random) => [
    [growl(1, line([0, 44], [0.2, 72], [1, 40]), [380, 680, 1900], random)],
    [distort(thump(0.4, 48), 3), 0.8],
  ]),
  "corrupted-angel": effect(1.2, -22, (random) => [
    [voices(0.6, "E5+F5+Bb5")],
    [growl(0.7, glide(660, 310, 0.7), AH, random), 0.4, 0.3],
  ]),
  cherub: effect(0.7, -23, (random) =>
    repeated(5, 0.1, (index) => growl(0.08, glide(820 - index * 50, 600, 0.08), EE, random)),
  ),
  "eyed-angel": effect(1.2, -23, () => [
    [
      amplify(
        normalise(phrase(glass, 0.6, "F#5+G5+C6+C#6")),
        (time) => 0.6 + 0.4 * Math.sin(time * time * 70),
      ),
    ],
    [voices(0.6, "C3+F#3"), 0.6],
  ]),
  "four-headed-beast": effect(1.4, -19, (random) => [
    [growl(0.8, line([0, 80], [0.2, 150], [0.8, 70]), AH, random)],
    [growl(0.8, line([0, 96], [0.5, 124], [0.8, 100]), [300, 620], random), 0.7, 0.25],
    [growl(0.4, glide(1900, 1200, 0.4), [2000, 3300], random), 0.5, 0.5],
    [growl(0.5, glide(230, 170, 0.5), OH, random), 0.6, 0.75],
  ]),
}
