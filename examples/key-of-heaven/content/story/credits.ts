export interface Credit {
  heading: string
  lines: readonly string[]
}

/** What rolls after the last scene, in order. */
export const CREDITS: readonly Credit[] = [
  { heading: "Key of Heaven", lines: ["A game made with Wickwork"] },
  { heading: "The living", lines: ["Elias", "Miriam"] },
  {
    heading: "On Earth",
    lines: [
      "The Dealer, the Butcher and the House",
      "The Siren, the Bone Reader and the Weeping Nun",
      "The High Priest, and Dracula",
    ],
  },
  {
    heading: "In Hell",
    lines: ["Belphegor and Belial", "Beelzebub, Mammon and Baphomet", "Leviathan, Apollyon and Satan"],
  },
  {
    heading: "In Heaven",
    lines: [
      "Gabriel and Uriel",
      "Raphael and the Beast",
      "Azrael and Death",
      "Michael and Abaddon",
      "Lucifer",
    ],
  },
  { heading: "Pictures and music", lines: ["Drawn and composed by the game's own code"] },
  { heading: "Icons", lines: ["game-icons.net, under CC BY 3.0"] },
  { heading: "Type", lines: ["Cinzel, under the SIL Open Font License"] },
  { heading: "Engine", lines: ["Kaboom"] },
  {
    heading: "Thank you for playing",
    lines: ["Every level stays open on the world map, with all that you carry."],
  },
]
