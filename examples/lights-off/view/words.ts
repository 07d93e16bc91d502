export function points(score: number): string {
  return score.toLocaleString("en")
}

/** Leaves the page alone unless the text has changed, since this is called every frame. */
export function setText(shown: HTMLElement, text: string): void {
  if (shown.textContent !== text) shown.textContent = text
}
