import { blink, burst, swipe, thrust, volley } from "../../../../shared/combat/attacks.ts"
import { fling, ice, recital, ridge, sigils } from "../../../../shared/combat/courses.ts"
import { march, noose, refuge } from "../../../../shared/combat/patterns.ts"
import { burden, curse } from "../../../../shared/combat/snares.ts"
import { chase, orbit } from "../../../../shared/combat/steering.ts"
import { type Monster, pace } from "../../enemies.ts"
import { ARCHFIEND, anywhere, enraged, setPiece, within } from "../boss.ts"
import { task } from "./signs.ts"

// The comment on each move says how it is dodged.
export const PRIDE = {
  "possessed-sister": {
    ...ARCHFIEND,
    name: "Miriam, Possessed",
    becomes: "satan",
    health: 1300,
    speed: pace(0.55),
    radius: 0.34,
    flies: true,
    steering: orbit(3, 6, 0.7),
    moves: {
      // Run all the way, and you slide out of the far side. Let go early, and glide into the clear spot.
      "black-ice": setPiece(
        [2.8, 0.5, 10],
        ice({ look: "black-ice", grip: 1.5, lasts: 2.8 }),
        refuge({ look: "frost", radius: 1.7, away: 4.5, damage: 21 }),
      ),
      // Three lights come and go. The frost comes too fast to read, so visit them in the same order.
      "nursery-rhyme": setPiece(
        [2.1, 4.2, 14],
        recital({
          look: "frost",
          sign: "rhyme",
          count: 3,
          away: 2.6,
          radius: 1.7,
          stagger: 1.4,
          notice: 0.4,
          damage: 15,
        }),
      ),
      // Stand between the lines.
      icicles: within(
        0,
        16,
        [0.55, 0.6, 1.6],
        volley({ look: "icicle", count: 7, spread: 90, speed: 10, shown: 3, damage: 14 }),
      ),
      // Back off.
      chains: within(0, 2.8, [0.65, 0.5, 4], burst({ radius: 3, damage: 17, knockback: 2.5 })),
      // Step off the rows.
      tantrum: enraged(
        anywhere(
          [0.65, 0.7, 5],
          march({
            look: "ice-spikes",
            count: 3,
            spread: 70,
            steps: 7,
            radius: 0.9,
            stagger: 0.08,
            damage: 17,
          }),
        ),
      ),
    },
  },
  satan: {
    ...ARCHFIEND,
    name: "Satan",
    becomes: "satan-unbound",
    blackens: true,
    health: 1400,
    speed: pace(0.6),
    radius: 0.48,
    steering: orbit(3, 5.5, 0.7),
    moves: {
      // They burn while you are in them, and then blow up wider. Go out between two, and keep well clear.
      pentagrams: setPiece(
        [0.9, 0.6, 7],
        sigils({
          look: "pentagram",
          count: 5,
          away: 4.6,
          radius: 1.6,
          lasts: 2.5,
          damage: 8,
          blast: { look: "explosion", radius: 2.5, notice: 1, damage: 20, knockback: 3.5 },
        }),
      ),
      // His wing would throw you out of the clear spot. Stand halfway between him and it, and be thrown in.
      "wing-beat": {
        ...setPiece([1.8, 0.9, 8], fling({ throws: 4, away: 8, radius: 2, damage: 20 })),
        range: [0, 7],
        blind: false,
      },
      // He claims the gun in your hand. Change to another.
      forfeit: setPiece(
        [0.7, 1, 12],
        curse({ ...task("contract", 1.8), look: "pentagram", trigger: { by: "rearming" }, damage: 22 }),
      ),
      // Step aside.
      cane: within(0, 3.6, [0.5, 0.5, 2], thrust({ reach: 4.2, width: 1, damage: 17, knockback: 1.5 })),
      // Stand between the lines.
      "small-print": within(
        2,
        16,
        [0.5, 0.6, 1.8],
        volley({ look: "soul", count: 5, spread: 64, speed: 10.5, shown: 3, damage: 15 }),
      ),
      sleight: enraged(anywhere([0.4, 0.1, 6], blink(4))),
    },
  },
  "satan-unbound": {
    ...ARCHFIEND,
    name: "Satan Unbound",
    worth: 100,
    health: 1800,
    speed: pace(0.5),
    radius: 1.15,
    steering: chase(3.4),
    moves: {
      // Pride's own penance. Walk into the stone, and roll it to the mark.
      burden: setPiece(
        [0.8, 2.4, 11],
        burden({ ...task("boulder", 3.2), look: "meteor", away: 7, damage: 27, knockback: 2 }),
      ),
      // The floor tips you towards whichever chasm is nearer. Keep stepping back over the ridge.
      scales: setPiece([1, 3.4, 11], ridge({ look: "abyss", gap: 4.4, slope: 1.6, lasts: 3.5, damage: 14 })),
      // Get behind him, or back off.
      talons: within(0, 3.8, [0.7, 0.7, 2], swipe({ reach: 4.3, arc: 150, damage: 23, knockback: 3 })),
      // Step off the rows.
      hoof: within(
        2,
        16,
        [0.8, 0.7, 2.5],
        march({
          look: "chasm",
          count: 3,
          spread: 70,
          steps: 7,
          radius: 1,
          stagger: 0.07,
          damage: 17,
          knockback: 1.5,
        }),
      ),
      // Slip out between them before they meet.
      "the-damned": enraged(
        anywhere([0.8, 0.6, 6], noose({ look: "soul", count: 9, radius: 4.5, speed: 5, damage: 17 })),
      ),
    },
  },
} satisfies Record<string, Monster>
