import { type Act, type Scene, says } from "./scene.ts"

export const OPENING: Scene = {
  picture: "title",
  lines: [
    { text: "Nine nights ago, something broke the seal of Hell. The dead have walked ever since." },
    says("sister", "I dreamt of it again, Elias. Seven hoods round a door, and the lock was shaped like me."),
    says("hero", "Then I'll find seven hoods. Stay in the church, Miriam. Nothing can reach you there."),
  ],
}

export const EARTH: Act = {
  "drug-house": [
    {
      lines: [
        says("sloth-disciple", "I only put them to sleep, man. An empty house... something moves in."),
        says("hero", "And the ones that never wake?"),
        says("sloth-disciple", "A truck comes. Ask the Butcher what he puts in the cans."),
      ],
    },
  ],
  "meat-plant": [
    {
      lines: [
        says("gluttony-disciple", "A whole city ate at my table, and not one asked what it was eating."),
        says("hero", "Somebody paid for all these hooks."),
        says("gluttony-disciple", "Look up. Top floor. He owns the debt on every soul in town."),
      ],
    },
  ],
  "office-tower": [
    {
      lines: [
        says("greed-disciple", "Seven shares in one broken seal. It was the best bet I ever made."),
        says("hero", "Who sold it to you?"),
        says("greed-disciple", "I never saw his face. She did. Follow the neon, and don't dance."),
      ],
    },
  ],
  "neon-streets": [
    {
      lines: [
        says(
          "lust-disciple",
          "He was so cold, and so old. Opening Hell was only his way of getting a key cut.",
        ),
        says("hero", "A key to what?"),
        says(
          "lust-disciple",
          "The old man under the hill has read it in the bones. He hates that it isn't his.",
        ),
      ],
    },
  ],
  "bone-cave": [
    {
      lines: [
        says("envy-disciple", "Heaven has one door, and its key is cut from a soul with no stain on it."),
        says("envy-disciple", "Ninety years I searched for one. And you had one at your breakfast table."),
        says("hero", "Miriam."),
      ],
    },
  ],
  "new-york": [
    {
      lines: [
        says("wrath-disciple", "Forty years I prayed, and only one voice ever answered."),
        says("hero", "Out of my way, Sister. She's waiting at the church."),
        says("wrath-disciple", "I know. Who do you think unlocked it for her?"),
      ],
    },
  ],
  "church-grounds": [
    {
      lines: [
        says("high-priest", "I baptised you both. I knew what she was before she had a name."),
        says("hero", "Where is she?"),
        says("high-priest", "Beneath your feet, with the one who broke the seal. Kneel when you meet him."),
      ],
    },
  ],
  undercroft: [
    {
      lines: [
        says("antichrist", "Well fought. I had only to keep you busy until the hour struck."),
        says("sister", "Elias! The floor... it's breathing."),
      ],
    },
    {
      picture: "moloch",
      lines: [
        {
          text: "The stones split. The hand of Moloch closes on her soul, and leaves her body where it stood.",
        },
        says("sister", "Don't follow me. That's what they want."),
        { text: "Below, the forges are lit for the key of Heaven. He finishes his cigarette, and jumps." },
      ],
    },
    {
      picture: "hell",
      lines: [
        {
          text: "He falls for longer than he has slept all week. Seven kingdoms turn beneath him, one inside another.",
        },
        says("hero", "Seven more, then."),
      ],
    },
  ],
}
