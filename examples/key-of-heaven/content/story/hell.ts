import { type Act, says, scene, told } from "./scene.ts"

export const HELL: Act = {
  "sloth-kingdom": [
    scene(
      told("The dunes are people who lay down for a minute. One furrow runs through them, dug by two heels."),
      says("belphegor", "Such a long way still to go. Come in. Sit. She will be just as lost tomorrow."),
      says("hero", "She fought the whole way. I can walk."),
    ),
  ],
  "sloth-castle": [
    scene(
      says("belphegor", "Six thousand years we had not stood up. I hope you are pleased."),
      says(
        "belphegor-roused",
        "A key needs seven cuts, one from each of us. We took her rest. It was nearest.",
      ),
      says("hero", "Then I'll have it back. Who cut second?"),
    ),
  ],
  "gluttony-kingdom": [
    scene(
      says("sister", "Elias? I can hear you, when the hammers stop. I told you not to follow."),
      says("hero", "You told me to quit smoking, too."),
      says("beelzebub", "Is that the brother? Send him up. No, don't wash him."),
    ),
  ],
  "gluttony-castle": [
    scene(
      says(
        "lord-of-flies",
        "I had her Sundays. Burnt toast, and you, pretending to like it. Hardly a mouthful.",
      ),
      says("hero", "And the rest of her?"),
      says("lord-of-flies", "Sold. Nothing down here is thrown away while Mammon can put a price on it."),
    ),
  ],
  "greed-kingdom": [
    scene(
      told("Every coin in the desert has a face on it, and every face is still trying to speak."),
      says("mammon", "A customer! I can do you another sister. Younger, quieter, never been prayed in."),
      says("hero", "I've come to close the account."),
    ),
  ],
  "greed-castle": [
    scene(
      says(
        "golden-calf",
        "I took all the years she had coming. Sixty-one, in mint condition. Name your price.",
      ),
      says("hero", "Who put up the money? It wasn't Dracula."),
      says("golden-calf", "Dracula was staff. The owner used to live upstairs, and he wants his house back."),
    ),
  ],
  "lust-kingdom": [
    scene(
      says("sister", "It's over, Elias. They let me go. Put the gun down, and come in out of the storm."),
      says("hero", "She'd have started with what took you so long."),
      says("baphomet", "Pity. Most are grateful for the lie. Come closer, then, and let me look at you."),
    ),
  ],
  "lust-castle": [
    scene(
      says("black-goat", "I cut out whatever she wanted most. I expected something worth keeping."),
      says("hero", "What was it?"),
      says("black-goat", "You, at home, asleep. Four cuts made. Hurry, and she may still know your name."),
    ),
  ],
  "envy-kingdom": [
    scene(
      told("Between two strokes of lightning, his shadow gets up and walks on ahead."),
      says(
        "leviathan-mirror",
        "Nobody ever came down here for me. I think I'll be you, and see how it feels.",
      ),
      says("hero", "You won't care for it."),
    ),
  ],
  "envy-castle": [
    scene(
      says(
        "leviathan",
        "I took her face, and it would not fit. I took yours, and found something behind it.",
      ),
      says("leviathan", "She was the spotless one. You were only the brother. Did that never sting?"),
      says("hero", "Every day. She's still coming home."),
    ),
  ],
  "wrath-kingdom": [
    scene(
      told("The forges are close enough to light a cigarette on. The hammers fall, and fall, and stop."),
      says("sister", "There's someone out there, shouting. I think I used to know him."),
      says("apollyon", "Hear that, boy? Good. Bring it inside, where I can use it."),
    ),
  ],
  "wrath-castle": [
    scene(
      says(
        "apollyon-destroyer",
        "I took her voice, and still the metal would not melt. No fire of mine was hot enough.",
      ),
      says(
        "apollyon-destroyer",
        "Then you came raging down through six kingdoms. Who do you think worked the bellows?",
      ),
      says("hero", "She told me not to follow."),
    ),
  ],
  "pride-kingdom": [
    scene(
      told("At the bottom of Hell it is snowing. The castle door is open, and a place is laid for him."),
      says("satan", "Any other man would have turned back. My father was counting on your thinking so."),
      says("possessed-sister", "Come in, Elias. We have kept me warm for you."),
    ),
  ],
  "pride-castle": [
    scene(
      says("satan", "The last cut had to be made by someone she trusted. You have a very steady hand."),
      told(
        "The black drains from her eyes. Six stolen things go home to her, and the seventh rings on the ice.",
      ),
      says("sister", "What took you so long?"),
    ),
    {
      picture: "key",
      lines: [
        says(
          "lucifer",
          "You had one hand free, and could catch the girl or the key. Thank you for being yourself.",
        ),
        told("He rises through seven kingdoms like the dawn. Far above, a lock turns."),
        says(
          "sister",
          "That's my heartbeat he's carrying. I can last a while without it. Go on. This time, follow.",
        ),
      ],
    },
    {
      picture: "heaven",
      lines: [
        told(
          "The gates hang open, and it is raining in Heaven. Lucifer has shut himself in the Holy of Holies.",
        ),
        told(
          "Its door has four locks. Each key lies in one of the four wings, and he has been to see their keepers.",
        ),
      ],
    },
  ],
}
