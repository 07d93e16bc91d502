/** The name that each speaker goes by. Its key also names its portrait. */
export const SPEAKERS = {
  hero: "Elias",
  sister: "Miriam",
  "sloth-disciple": "The Dealer",
  "gluttony-disciple": "The Butcher",
  "greed-disciple": "The House",
  "lust-disciple": "The Siren",
  "envy-disciple": "The Bone Reader",
  "wrath-disciple": "The Weeping Nun",
  "high-priest": "The High Priest",
  antichrist: "The Antichrist",
  belphegor: "Belphegor",
  "belphegor-roused": "Belial",
  beelzebub: "Beelzebub",
  "lord-of-flies": "Beelzebub",
  mammon: "Mammon",
  "golden-calf": "Mammon",
  baphomet: "Baphomet",
  "black-goat": "Baphomet",
  "leviathan-mirror": "The Reflection",
  leviathan: "Leviathan",
  apollyon: "Apollyon",
  "apollyon-destroyer": "Apollyon",
  "possessed-sister": "Miriam",
  satan: "Satan",
  gabriel: "Gabriel",
  uriel: "Uriel",
  raphael: "Raphael",
  azrael: "Azrael",
  death: "Death",
  michael: "Michael",
  lucifer: "Lucifer",
  "lucifer-ruin": "Lucifer",
} as const

export type Speaker = keyof typeof SPEAKERS

/** With no speaker, it is narration. */
export interface Line {
  speaker?: Speaker
  text: string
}

export interface Scene {
  /** A full-screen picture to show behind it. */
  picture?: "title" | "moloch" | "hell" | "key" | "heaven" | "dawn"
  lines: readonly Line[]
}

/** What is shown after each level, by the level's id. */
export type Act = Readonly<Record<string, readonly Scene[]>>

export const says = (speaker: Speaker, text: string): Line => ({ speaker, text })

export const told = (text: string): Line => ({ text })

export const scene = (...lines: Line[]): Scene => ({ lines })
