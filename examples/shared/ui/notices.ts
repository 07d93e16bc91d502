import { element } from "./element.ts"

export type Notify = (message: string) => void

/** Returns a function that shows a message over the game, unless it is showing already. A click dismisses it. */
export function notices(frame: HTMLElement): Notify {
  const list = element("div", { className: "notices", role: "alert" })
  frame.append(list)
  return (message) => {
    if ([...list.children].some((notice) => notice.textContent === message)) return
    const notice = element("p", {}, message)
    notice.onclick = () => notice.remove()
    notice.onanimationend = () => notice.remove()
    list.append(notice)
  }
}
