import { button } from "../../../shared/ui/controls.ts"
import { element } from "../../../shared/ui/element.ts"
import { LEVELS } from "../../content/levels.ts"
import { OPENING, SCENES, type Scene, SPEAKERS } from "../../content/story.ts"
import { urlOf } from "../assets.ts"
import type { Campaign } from "../campaign.ts"
import type { KeyOfHeaven } from "../key-of-heaven.ts"
import { portrait } from "./pieces.ts"

/** Tells what the player has yet to hear. It counts as told only at its end, so a reload does not lose it. */
export function tellUntold(app: KeyOfHeaven, campaign: Campaign, then: () => void): void {
  const { untold } = campaign.save
  if (untold === null) {
    then()
    return
  }
  tell(app, untold === 0 ? [OPENING] : (SCENES[LEVELS[untold - 1]?.id ?? ""] ?? []), () => {
    campaign.markTold()
    then()
  })
}

/** Shows scenes a line at a time, over whatever is on screen. A last picture stays until the scene ends. */
function tell({ game }: KeyOfHeaven, scenes: readonly Scene[], then: () => void): void {
  const stage = element("div", { className: "stage" })
  // All are built now, so that each picture has loaded by its turn.
  const pages = scenes.flatMap(({ picture, lines }) => {
    const src = picture && urlOf(picture === "title" ? picture : `story-${picture}`)
    const backdrop = src ? element("img", { src, alt: "", className: "backdrop" }) : undefined
    return lines.map(({ speaker, text }) => {
      const side = speaker === "hero" || picture ? "left" : "right"
      // A scene's own picture already shows who is there.
      const sitter = speaker && (!picture || picture === "title") && portrait(speaker, `portrait ${side}`)
      return { speaker, text, backdrop, sitter }
    })
  })
  const turnTo = (index: number): void => {
    const page = pages[index]
    stage.querySelector(".portrait")?.remove()
    const backdrop = (page ?? pages.at(-1))?.backdrop
    if (backdrop !== stage.firstChild) stage.replaceChildren(...(backdrop ? [backdrop] : []))
    if (!page) {
      then()
      return
    }

    const { speaker, text, sitter } = page
    const skip = (): void => turnTo(pages.length)
    if (sitter) stage.append(sitter)
    game.menus.show({
      title: speaker ? SPEAKERS[speaker] : "Story",
      look: "banner",
      intro: [element("p", { className: speaker ? "speech" : "speech narration" }, text)],
      items: [
        button("Next", () => turnTo(index + 1), { note: "Enter" }),
        button("Skip", skip, { note: "Esc" }),
      ],
      back: skip,
    })
  }
  game.addToScene(stage)
  turnTo(0)
}
