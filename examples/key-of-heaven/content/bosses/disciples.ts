import {
  barrage,
  beams,
  blink,
  burst,
  charge,
  leap,
  summon,
  swipe,
  volley,
} from "../../../shared/combat/attacks.ts"
import {
  cage,
  crosshair,
  curtain,
  hunter,
  march,
  noose,
  outline,
  refuge,
  shockwave,
  stripes,
} from "../../../shared/combat/patterns.ts"
import { chase, orbit } from "../../../shared/combat/steering.ts"
import { type Monster, pace } from "../enemies.ts"
import { anywhere, BOSS, enraged, within } from "./boss.ts"
import { ECHOED_DASH, echoes } from "./echoes.ts"

const DROWSY = [{ status: "hobbled", seconds: 1.2 }] as const

// The comment on each move says how it is dodged.
export const DISCIPLES: Readonly<Record<string, Monster>> = {
  "sloth-disciple": {
    ...BOSS,
    name: "The Dealer, Disciple of Sloth",
    health: 2000,
    speed: pace(0.35),
    steering: orbit(2, 6, 0.5),
    moves: {
      // Stand between the lines.
      needles: within(
        0,
        14,
        [0.7, 0.7, 2],
        volley({ look: "needle", count: 5, spread: 70, speed: 8, damage: 12 }),
      ),
      // Leave, and stay off the puddles.
      overdose: anywhere(
        [0.9, 0.8, 6],
        barrage({
          look: "poison-puddle",
          count: 4,
          scatter: 4.5,
          stagger: 0.2,
          radius: 1.4,
          damage: 6,
          lasts: 6,
          afflicts: DROWSY,
        }),
      ),
      // Get behind him.
      shiv: within(0, 2.4, [0.55, 0.8, 1.8], swipe({ reach: 2.8, arc: 130, damage: 16, knockback: 1.2 })),
      customers: enraged(anywhere([0.9, 0.8, 13], summon(["zombie", "zombie", "zombie"], 3))),
    },
  },
  "gluttony-disciple": {
    ...BOSS,
    name: "The Butcher, Disciple of Gluttony",
    health: 1950,
    speed: pace(0.42),
    radius: 0.75,
    steering: chase(2),
    moves: {
      // Leave the circle, and then dash through the wave.
      "belly-flop": within(
        2.5,
        12,
        [0.55, 1.5, 5],
        leap({ length: 10, radius: 2.1, airTime: 0.5, damage: 20, knockback: 2 }),
        shockwave({ at: "aim", from: 2.1, to: 13, speed: 6.5, after: 0.5, damage: 11 }),
      ),
      // Run against the wind until his jaws close.
      devour: within(
        0,
        6,
        [0.6, 2.1, 7],
        burst({ look: "void", radius: 8, damage: 0, lasts: 1.3, pulls: 3.2 }),
        burst({ radius: 2.8, after: 1.3, damage: 26, knockback: 2.5 }),
      ),
      // Watch for the rebound.
      cleavers: anywhere(
        [0.7, 0.7, 3.5],
        volley({ look: "cleaver", count: 3, spread: 44, speed: 8, radius: 0.3, bounces: 2, damage: 13 }),
      ),
      chop: within(0, 2.8, [0.6, 0.7, 2], swipe({ reach: 3.2, arc: 150, damage: 18, knockback: 1.5 })),
      // Step aside, and strike while he is dazed.
      stampede: enraged(
        within(
          3,
          16,
          [0.7, 1, 5],
          charge({ length: 22, speed: 15, damage: 22, knockback: 2.5, reckless: true }),
        ),
      ),
    },
  },
  "greed-disciple": {
    ...BOSS,
    name: "The House, Disciple of Greed",
    health: 1750,
    speed: pace(0.5),
    steering: orbit(2.5, 6, 0.6),
    moves: {
      // Find the gap in the row.
      deal: anywhere([0.8, 0.9, 3.5], curtain({ look: "card", width: 13, gap: 2.4, speed: 5.5, damage: 10 })),
      // Back off to where the spiral opens out.
      roulette: anywhere(
        [0.7, 2, 6],
        volley({ look: "coin", count: 40, spread: 900, stagger: 0.045, speed: 5.5, shown: 1.5, damage: 8 }),
      ),
      // Keep running.
      lightning: anywhere(
        [0.8, 0.7, 5],
        barrage({ count: 8, scatter: 5, stagger: 0.16, radius: 1.4, damage: 13 }),
      ),
      // Wait on black, and then step onto red.
      "red-or-black": enraged(
        anywhere(
          [1, 1.6, 8],
          stripes({ count: 5, width: 2, spacing: 4, damage: 12 }),
          stripes({ count: 4, width: 2, spacing: 4, after: 0.95, damage: 12 }),
        ),
      ),
    },
  },
  "lust-disciple": {
    ...BOSS,
    name: "The Siren, Disciple of Lust",
    health: 3600,
    speed: pace(0.62),
    steering: orbit(2.5, 6, 0.8),
    moves: {
      // Walk round her with the lights.
      spotlights: within(
        0,
        9,
        [0.9, 3.1, 8],
        beams({ count: 4, spread: 270, width: 0.8, lasts: 3, turns: 0.6, damage: 16 }),
      ),
      // Stand still, and then get out.
      embrace: anywhere(
        [0.75, 1.2, 6],
        cage({ inner: 1.7, radius: 5, damage: 19 }),
        barrage({ radius: 1.9, after: 0.8, damage: 21, knockback: 1.2 }),
      ),
      kisses: within(
        0,
        14,
        [0.55, 0.5, 1.8],
        volley({ look: "heart", count: 7, spread: 100, speed: 6.5, radius: 0.22, shown: 3, damage: 14 }),
      ),
      spurn: within(0, 2.6, [0.65, 0.4, 6], burst({ radius: 2.6, damage: 18, knockback: 2 }), blink(6)),
      // Outrun it.
      obsession: enraged(
        anywhere([0.7, 0.5, 10], hunter({ look: "void", radius: 1.1, speed: 3.3, lasts: 6, damage: 15 })),
      ),
    },
  },
  "envy-disciple": {
    ...BOSS,
    name: "The Bone Reader, Disciple of Envy",
    health: 3200,
    speed: pace(0.55),
    steering: orbit(2, 5, 0.7),
    moves: {
      ...echoes(),
      dash: ECHOED_DASH,
      // Slip out between the skulls before they meet.
      "evil-eye": anywhere(
        [0.8, 0.8, 6],
        noose({ look: "skull", count: 9, radius: 4.5, speed: 4.5, damage: 12 }),
      ),
      // Step off the rows.
      "bone-rows": anywhere(
        [0.6, 1, 5],
        march({ count: 3, spread: 64, steps: 8, radius: 0.95, stagger: 0.09, damage: 14, knockback: 1 }),
      ),
    },
  },
  "envy-image": {
    name: "Envy's image",
    copyOf: "envy-disciple",
    worth: 0,
    health: 40,
    speed: pace(0.55),
    radius: 0.4,
    steering: orbit(2, 5, 0.7),
    moves: echoes(["holy", "living-word"]),
  },
  "wrath-disciple": {
    ...BOSS,
    name: "The Weeping Nun, Disciple of Wrath",
    health: 2900,
    speed: pace(0.7),
    steering: chase(2),
    moves: {
      // Step aside, and do not cross her trail.
      crusade: within(
        2.5,
        13,
        [0.55, 0.8, 3.5],
        charge({ length: 12, speed: 19, damage: 17, knockback: 1.8 }),
        march({
          look: "ground-flames",
          steps: 7,
          radius: 0.85,
          stagger: 0.09,
          after: 0.1,
          lasts: 4,
          damage: 7,
        }),
      ),
      // Go off at a slant, and then back in line.
      crucifix: anywhere(
        [0.75, 1.2, 5],
        crosshair({ width: 1.7, damage: 16 }),
        crosshair({ width: 1.7, turn: 45, after: 0.8, damage: 16 }),
      ),
      scourge: within(
        0,
        2.8,
        [0.5, 1, 2.5],
        swipe({ reach: 3, arc: 140, damage: 13 }),
        burst({ radius: 2.6, after: 0.6, damage: 13, knockback: 1.5 }),
      ),
      // Weave through the rings.
      tears: enraged(
        anywhere(
          [0.7, 1.5, 6],
          ...[0, 1, 2].map((ring) =>
            volley({
              look: "blood-drop",
              count: 15,
              spread: 336,
              turn: ring * 12,
              after: ring * 0.5,
              speed: 5.5,
              shown: 1.5,
              damage: 11,
            }),
          ),
        ),
      ),
    },
  },
  "high-priest": {
    ...BOSS,
    name: "The High Priest, Disciple of Pride",
    health: 3000,
    speed: pace(0.45),
    steering: orbit(2.5, 6, 0.5),
    moves: {
      // Run to the one clear spot.
      judgement: anywhere([1.6, 1, 9], refuge({ radius: 1.8, away: 4.5, damage: 28, knockback: 1 })),
      // Keep to the middle of the star, or get clear of it.
      pentagram: anywhere(
        [0.85, 2.4, 8],
        outline({ look: "ground-flames", corners: 5, skip: 2, radius: 6, width: 0.7, lasts: 3, damage: 14 }),
      ),
      // Step into a row that has just struck.
      procession: anywhere(
        [0.85, 1.5, 7],
        stripes({ count: 7, width: 2, spacing: 2, across: true, stagger: 0.3, damage: 17 }),
      ),
      crosses: within(
        0,
        14,
        [0.6, 0.8, 3],
        volley({ look: "cross", count: 8, spread: 105, stagger: 0.06, speed: 8, shown: 3, damage: 13 }),
      ),
      congregation: enraged(anywhere([0.9, 0.7, 15], summon(["goon", "goon", "vampire"], 3))),
    },
  },
}
