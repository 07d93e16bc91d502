/** Makes an element of a class. Strings become text, so a name from a game is never read as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  if (className) made.className = className
  made.append(...children)
  return made
}

export function button(text: string, title: string, action: () => void): HTMLButtonElement {
  return Object.assign(make("button", "", text), { type: "button", title, onclick: action })
}

export function write(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text
}

/** Gives `parent` these children, and touches the page only if they differ. */
export function arrange(parent: Element, children: Element[]): void {
  const same =
    parent.children.length === children.length && children.every((child, at) => parent.children[at] === child)
  if (!same) parent.replaceChildren(...children)
}
