/** The zones of Hell that ask something of the hero, by their look, and the words that tell him what. */
export const HELL_SIGNS = {
  web: "Cut yourself free",
  "hair-trigger": "Walk. Do not dash",
  gullet: "Hurt him until he chokes",
  infestation: "Turn about to shake them off",
  swarm: "Shoot a way through",
  "tithe-coin": "Pick up all three",
  debt: "Spend your faith",
  stake: "Run round the stake",
  reflection: "Lead your reflection to the mark",
  pane: "Face the glass",
  mound: "Lead it over the mark",
  "furnace-heart": "Shoot it down",
  egg: "Touch one, and step back",
  "locust-queen": "Catch her",
  "black-ice": "Brake early",
  rhyme: "Remember the order",
  contract: "Change your gun",
  boulder: "Roll it to the mark",
  ridge: "Keep your balance",
} as const

export type HellSign = keyof typeof HELL_SIGNS

/** A snare's sign, and the seconds past the wind-up that he has for its task. */
export const task = (sign: HellSign, after: number) => ({ sign, after })
