import { type Act, says, scene, told } from "./scene.ts"

export const HEAVEN: Act = {
  "west-wing": [
    scene(
      says("gabriel", "He knocked, and I announced him. It was such a joy to say that name again."),
      says(
        "uriel",
        "I looked straight at him, and I have seen nothing since. Take the western key. Is it still light?",
      ),
      says("hero", "No. I'm working on it."),
    ),
  ],
  "south-wing": [
    scene(
      says("raphael", "He showed me where the fall had broken him. I tried to heal it, and it was catching."),
      says("hero", "Can you do anything for my sister?"),
      says(
        "raphael",
        "I can count. She has until sunrise. The southern key is under the beast's fourth tongue.",
      ),
    ),
  ],
  "east-wing": [
    scene(
      says("azrael", "Her name is in my book, in his handwriting. I cannot strike it out while he lives."),
      says(
        "death",
        "I serve whoever holds the house. It was nothing personal; it never is. Here is the eastern key.",
      ),
      says("death", "Take the scythe as well. There is one I was never allowed to call on."),
    ),
  ],
  "north-wing": [
    scene(
      says(
        "michael",
        "I threw him out once. He asked if I had ever been sorry, and I took too long to answer.",
      ),
      says("hero", "Where is the one who owns this place?"),
      says(
        "michael",
        "Quiet, as ever. But somebody sent us a man with a pistol. That is the fourth key. Go in.",
      ),
    ),
    {
      picture: "heaven",
      lines: [
        told(
          "West, south, east, north. Four keys turn, and behind the last door something is beating like a heart.",
        ),
        says("lucifer", "Wipe your feet, Elias. You are in my father's house."),
      ],
    },
  ],
  "holy-of-holies": [
    scene(
      says(
        "lucifer-ruin",
        "It was empty. All that way, and the chair was empty. I only wanted him to look at me.",
      ),
      says("hero", "You should have tried knocking. Hand it over: it belongs to a girl who burns toast."),
      says("lucifer-ruin", "That key opens everything there is. You would spend it on one heartbeat?"),
      says("hero", "On the next one, too."),
    ),
    {
      picture: "dawn",
      lines: [
        told("The rain stops. The seal closes. All over the city, the dead lie down again."),
        told(
          "On the church steps he lays the key in her hand, and it is gone. A moment later, so is the cold.",
        ),
        says("sister", "I dreamt of a door again. It was only ours, and you'd lost your keys."),
        told(
          "There is one cigarette left in the pack. He looks at it a while, and watches the sun come up instead.",
        ),
      ],
    },
  ],
}
