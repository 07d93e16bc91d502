import {
  type Attack,
  barrage,
  burst,
  charge,
  leap,
  swipe,
  volley,
} from "../../../../shared/combat/attacks.ts"
import { outline, shockwave } from "../../../../shared/combat/patterns.ts"
import { confront, links, sequence } from "../../../../shared/combat/sequences.ts"
import { EVERYWHERE, gale } from "../../../../shared/combat/stages.ts"
import { chase, orbit } from "../../../../shared/combat/steering.ts"
import { havens, isStill, trial } from "../../../../shared/combat/trials.ts"
import { type Monster, pace } from "../../enemies.ts"
import { anywhere, BOSS, enraged, within } from "../boss.ts"
import { parries, type Sign, show } from "./signs.ts"

type Form = "lucifer" | "lucifer-fallen" | "lucifer-merged" | "lucifer-ruin"

const STAR = anywhere([0.7, 0, 9], barrage({ look: "sun", radius: 0.9, lasts: 2.6, damage: 12 }))
const GREEN_LIGHT = anywhere([0.8, 0, 11], barrage({ look: "pentagram", radius: 1.5, damage: 15 }))
const RED_LIGHT = anywhere(
  [1, 0.6, 0],
  show("third-eye"),
  trial({ look: "watching-eye", passes: isStill, damage: 17 }),
)
const CRUMBLE = anywhere([0.8, 0.6, 13], barrage({ look: "chasm", radius: 1.6, lasts: 5, damage: 13 }))
const THROES = { beats: 4, seconds: 1.1, wind: 3 }
const RAW = { lasts: THROES.beats * THROES.seconds, damage: 11 }

const reel: Attack = { release: ({ statuses }) => void statuses.apply("dazed") }

// The comment on each move says how it is dodged.
export const LUCIFER: Readonly<Record<Form, Monster>> = {
  lucifer: {
    ...BOSS,
    name: "Lucifer, the Morning Star",
    becomes: "lucifer-fallen",
    health: 2100,
    speed: pace(0.65),
    radius: 0.6,
    steering: orbit(3, 6.5, 0.8),
    moves: {
      // Two of the three lights are lies. Stay between them until those go out, and then run to the last.
      "false-dawn": anywhere(
        [2.7, 0.6, 9],
        havens({
          sign: "haven" satisfies Sign,
          look: "light-pillar",
          count: 3,
          radius: 1.5,
          away: 4,
          grace: 1.1,
          damage: 22,
        }),
      ),
      // Three stars fall where you stand, and lines join them. Run from the stars, and then turn off your own track.
      ...sequence(
        "constellation",
        STAR,
        STAR,
        STAR,
        anywhere([0.85, 0.8, 0], links({ look: "constellation", joins: "sun", width: 1.5, damage: 19 })),
      ),
      // Stand between the rays.
      radiance: within(
        0,
        16,
        [0.55, 0.6, 2],
        volley({ look: "star", count: 7, spread: 96, speed: 9, radius: 0.2, shown: 3, damage: 13 }),
      ),
      // Dash out through it as it closes.
      halo: enraged(
        anywhere([0.7, 0.9, 7], shockwave({ at: "aim", from: 7, to: 0.6, speed: -4.5, damage: 15 })),
      ),
    },
  },
  "lucifer-fallen": {
    ...BOSS,
    name: "Lucifer, the Fallen",
    becomes: "lucifer-merged",
    health: 1600,
    speed: pace(0.78),
    radius: 0.65,
    steering: chase(2.4),
    moves: {
      // Only distance helps. Pick the long way across the room, and run at once.
      "the-fall": anywhere(
        [1.7, 1.8, 11],
        leap({ look: "meteor", length: 20, radius: 7.5, airTime: 0.7, damage: 26, knockback: 3 }),
      ),
      // His thrust finds you anywhere. Swing your blade at him as it comes, and he reels.
      ...sequence(
        "duel",
        within(0, 12, [0.5, 0, 7], confront({ gap: 1.9 })),
        anywhere(
          [1, 0.6, 0],
          show("duel"),
          trial({ look: "slash", passes: parries, otherwise: reel, damage: 20, knockback: 2 }),
        ),
      ),
      // Get behind him.
      spite: within(0, 3, [0.55, 0.6, 2], swipe({ reach: 3.4, arc: 150, damage: 17, knockback: 1.5 })),
      // Stand between the feathers.
      "black-feathers": within(
        2.5,
        16,
        [0.55, 0.6, 2],
        volley({ look: "feather", count: 9, spread: 130, speed: 9.5, shown: 3, damage: 13 }),
      ),
      // Step aside.
      swoop: enraged(
        within(3, 14, [0.55, 0.6, 3], charge({ length: 14, speed: 20, damage: 18, knockback: 2 })),
      ),
    },
  },
  "lucifer-merged": {
    ...BOSS,
    name: "Lucifer, Three in One",
    becomes: "lucifer-ruin",
    health: 2200,
    speed: pace(0.52),
    radius: 0.9,
    steering: orbit(3, 6.5, 0.6),
    moves: {
      // The eye sees only what moves. Run while it is shut, and be still when it opens.
      ...sequence("third-eye", GREEN_LIGHT, RED_LIGHT, GREEN_LIGHT, RED_LIGHT),
      // It hangs over you wherever you run. Keep your dash until it stops.
      ...sequence(
        "capstone",
        anywhere([1.5, 0, 7], show("capstone", "target")),
        anywhere([0.55, 0.9, 0], barrage({ look: "pyramid", radius: 2.9, damage: 21, knockback: 2 })),
      ),
      // Back off to where the spiral opens out.
      legion: within(
        0,
        16,
        [0.6, 1.3, 3],
        volley({
          look: "eye",
          count: 30,
          spread: 700,
          stagger: 0.04,
          speed: 6.5,
          radius: 0.2,
          shown: 1.5,
          damage: 12,
        }),
      ),
      // Keep to the middle of the star, or get clear of it.
      inheritance: enraged(
        anywhere(
          [0.9, 1.6, 10],
          outline({
            look: "ground-flames",
            corners: 5,
            skip: 2,
            radius: 6,
            width: 0.7,
            lasts: 1.6,
            damage: 15,
          }),
        ),
      ),
    },
  },
  "lucifer-ruin": {
    ...BOSS,
    name: "Lucifer, What Is Left",
    worth: 160,
    health: 1750,
    speed: pace(0.46),
    radius: 1.3,
    steering: chase(3.6),
    moves: {
      // The floor rots wherever you stand, and stays rotten. Keep on to fresh ground, and never double back.
      ...sequence("crumbling", ...Array.from({ length: 6 }, () => CRUMBLE)),
      // Only a band round him is safe, and he breathes in and out. Walk against each breath in turn.
      "death-throes": within(
        0,
        9,
        [1.4, RAW.lasts + 0.4, 13],
        burst({ ...RAW, radius: 3 }),
        burst({ ...RAW, inner: 7.2, radius: EVERYWHERE }),
        ...Array.from({ length: THROES.beats }, (_, beat) =>
          gale({
            look: "gust",
            pulls: beat % 2 === 0 ? THROES.wind : -THROES.wind,
            after: beat * THROES.seconds,
            lasts: THROES.seconds,
          }),
        ),
      ),
      // Get behind him, or back off.
      claw: within(0, 4, [0.7, 0.7, 2], swipe({ reach: 4.5, arc: 140, damage: 21, knockback: 2.5 })),
      // Watch for the rebound.
      splinters: within(
        0,
        18,
        [0.6, 0.7, 2.5],
        volley({
          look: "bone",
          count: 5,
          spread: 80,
          speed: 8.5,
          radius: 0.24,
          bounces: 1,
          shown: 4,
          damage: 13,
        }),
      ),
      // Keep running.
      "heaven-falls": enraged(
        anywhere(
          [0.85, 0.5, 6],
          barrage({ look: "lightning", count: 12, scatter: 7, stagger: 0.13, radius: 1.4, damage: 16 }),
        ),
      ),
    },
  },
}
