import { HARDER, times, type WeaponRow } from "./weapon.ts"

export const HOLY: WeaponRow = {
  name: "Holy",
  hand: "gun",
  worksEmpty: true,
  base: { damage: 9, cost: 0.5, rate: 4, reach: 11 },
  practice: 120,
  stages: [
    { from: "start", text: "A pistol that needs no faith to fire", levels: times(2, HARDER) },
    {
      from: "greed-disciple",
      text: "Two pistols, at twice the rate",
      gives: { rate: { multiply: 2 } },
      levels: [HARDER, { text: "Pushes back weak enemies", gives: { knockback: 0.35 } }],
    },
    {
      from: "golden-calf",
      text: "Twice the rate again",
      gives: { rate: { multiply: 2 } },
      levels: [HARDER, { text: "Sets enemies alight", gives: { aftermath: 3 } }],
    },
  ],
  fire(use, stats) {
    const afflicts = [{ status: "burning", seconds: stats.get("aftermath") }] as const
    use.shoot("holy-bullet", { speed: 22, blow: use.blow({ afflicts, againstStrong: { knockback: 0 } }) })
  },
}

export const LIVING_WORD: WeaponRow = {
  name: "The Living Word",
  hand: "blade",
  worksEmpty: true,
  base: { damage: 24, cost: 1.5, rate: 2.8, reach: 2.1, knockback: 0.7 },
  practice: 50,
  stages: [
    { from: "start", text: "A sword that needs no faith to swing", levels: times(2, HARDER) },
    {
      from: "gluttony-disciple",
      text: "Hits return more faith than they cost",
      gives: { refund: 5 },
      levels: [HARDER, { text: "Kills refill your faith", gives: { refill: 1 } }],
    },
    {
      from: "lord-of-flies",
      text: "Half as strong again",
      gives: { damage: { multiply: 1.5 } },
      levels: [HARDER, { text: "Dashing costs nothing", givesHero: { dashCost: { override: 0 } } }],
    },
  ],
  fire(use) {
    const afflicts = [{ status: "staggered", seconds: 0.2 }] as const
    use.swing("slash", 150, use.blow({ afflicts, againstStrong: { afflicts: [], knockback: 0.2 } }))
  },
  onHit({ faith }, stats, killed) {
    faith.add(stats.get("refund") + (killed ? stats.get("refill") * faith.max : 0))
  },
}

export const LAMP: WeaponRow = {
  name: "Lamp unto Thine Feet",
  hand: "mine",
  base: { damage: 160, cost: 5, rate: 5, reach: 3, knockback: 2.5, seconds: 0.8 },
  practice: 1,
  stages: [{ from: "start", text: "A mine. Press again to set it off", levels: [] }],
  fire: (use, stats) => use.layMine(stats.get("seconds"), stats.get("reach"), use.blow()),
}

export const DEATH_PENALTY: WeaponRow = {
  name: "Death Penalty",
  hand: "gun",
  base: { damage: 85, cost: 22, rate: 0.9, reach: 2, knockback: 1.2, aftermath: 5 },
  practice: 20,
  stages: [
    {
      from: "wrath-disciple",
      text: "A rocket that leaves flames for 5 seconds",
      levels: times(3, { text: "A wider blast, for more faith", gives: { reach: 0.4, cost: 3 } }),
    },
    {
      from: "apollyon-destroyer",
      text: "Twice the rate",
      gives: { rate: { multiply: 2 } },
      levels: times(2, { text: "Its flames last longer", gives: { aftermath: 2.5 } }),
    },
  ],
  fire(use, stats) {
    const embers = use.blow({ damage: stats.get("damage") / 16, knockback: 0, unavoidable: true })
    use.shoot("rocket", {
      speed: 13,
      range: 10,
      blow: use.blow(),
      blast: stats.get("reach"),
      blastLook: "explosion",
      leaves: { look: "ground-flames", blow: embers, duration: stats.get("aftermath"), period: 0.5 },
    })
  },
}

export const SOUL_REAPER: WeaponRow = {
  name: "Soul Reaper",
  hand: "blade",
  base: { damage: 110, cost: 20, rate: 1.2, reach: 2.8 },
  practice: 12,
  stages: [
    {
      from: "death",
      text: "A scythe that kills all but bosses in one hit",
      levels: [
        ...times(2, { text: "Swings faster", gives: { rate: { percent: 25 } } }),
        { text: "Leaves a void that pulls and hurts", gives: { aftermath: 5 } },
      ],
    },
  ],
  fire(use, stats) {
    use.swing("scythe", 220, use.blow({ lethal: true }))
    const duration = stats.get("aftermath")
    const blow = use.blow({ damage: stats.get("damage") / 12, unavoidable: true })
    if (duration > 0) use.circle("void", { blow, duration, period: 0.5, pulls: 3 }, stats.get("reach"))
  },
}
