import { times, type WeaponRow } from "./weapon.ts"

export const PROTECTION: WeaponRow = {
  name: "The Lord's Protection",
  hand: "gun",
  base: { damage: 30, cost: 24, rate: 1, reach: 3, knockback: 3 },
  practice: 15,
  stages: [
    {
      from: "sloth-disciple",
      text: "Pushes back and hurts all round you",
      levels: times(3, { text: "A bigger sphere", gives: { reach: 0.5 } }),
    },
    {
      from: "belphegor-roused",
      text: "Twice as strong",
      gives: { damage: { multiply: 2 } },
      levels: times(2, { text: "Pushes further", gives: { knockback: 1.5 } }),
    },
  ],
  fire(use, stats) {
    const afflicts = [{ status: "staggered", seconds: 0.5 }] as const
    use.circle("sphere", { blow: use.blow({ afflicts, wallDamage: stats.get("damage") / 2 }) })
  },
}

export const FREEZE: WeaponRow = {
  name: "Freeze",
  hand: "gun",
  base: { damage: 12, cost: 40, rate: 0.5, reach: 6, seconds: 5 },
  practice: 12,
  stages: [
    {
      from: "lust-disciple",
      text: "Freezes the weak, and halves the speed of the strong",
      levels: times(4, { text: "Lasts longer", gives: { seconds: 2.5 } }),
    },
    {
      from: "black-goat",
      text: "Colder and wider",
      gives: { damage: { multiply: 4 }, reach: 2 },
      levels: [{ text: "Enemies turn on each other", gives: { aftermath: 8 } }],
    },
  ],
  fire(use, stats) {
    const seconds = stats.get("seconds")
    const madness = stats.get("aftermath")
    // The weak go mad as they thaw, and the strong at once.
    const weak = [
      { status: "frozen", seconds },
      { status: "maddened", seconds: madness && seconds + madness },
    ] as const
    const strong = [
      { status: "hobbled", seconds },
      { status: "maddened", seconds: madness },
    ] as const
    use.circle("ice", { blow: use.blow({ afflicts: weak, againstStrong: { afflicts: strong } }) })
  },
}

export const SCAPEGOAT: WeaponRow = {
  name: "Scapegoat",
  hand: "dash",
  base: { cost: 10, rate: 1 / 60, seconds: 5 },
  practice: 20,
  stages: [
    {
      from: "envy-disciple",
      text: "Once a minute, a dash leaves an image that lures and fights",
      levels: times(4, { text: "The image lasts longer", gives: { seconds: 2.5 } }),
    },
    { from: "leviathan", text: "Two images", gives: { projectiles: 1 }, levels: [] },
  ],
  fire: (use, stats) => use.leaveImages(stats.get("projectiles"), stats.get("seconds")),
}

export const PRAYER: WeaponRow = {
  name: "Prayer",
  hand: "gun",
  base: { damage: 9, cost: 40, rate: 0.25, reach: 3, seconds: 10 },
  practice: 60,
  stages: [
    {
      from: "dracula",
      text: "A circle that slowly hurts for 10 seconds",
      levels: times(3, { text: "A wider circle", gives: { reach: 0.5 } }),
    },
    {
      from: "satan-unbound",
      text: "Twice as strong",
      gives: { damage: { multiply: 2 } },
      levels: [
        { text: "Its poison outlasts it", gives: { aftermath: 6 } },
        { text: "Kills the weak at once, and ravages the strong", gives: { smite: 3 } },
      ],
    },
  ],
  fire(use, stats) {
    const smite = stats.get("smite")
    const blow = use.blow({
      unavoidable: true,
      lethal: smite > 0,
      afflicts: [{ status: "poisoned", seconds: stats.get("aftermath"), strength: 8 }],
      againstStrong: { lethal: false, damage: stats.get("damage") * (smite || 1) },
    })
    use.circle("prayer-circle", { blow, duration: stats.get("seconds"), period: 0.5 })
  },
}
