import { element } from "./element.ts"

export type Notify = (message: string) => void

/** Returns a function that shows a message over the game, once however often it is sent. A click dismisses it. */
export function notices(frame: HTMLElement): Notify {
  const list = element("div", { className: "notices", role: "alert" })
  const shown = new Set<string>()
  frame.append(list)
  return (message) => {
    if (shown.has(message)) return
    shown.add(message)
    const notice = element("p", {}, message)
    notice.onclick = () => notice.remove()
    notice.onanimationend = () => notice.remove()
    list.append(notice)
  }
}
