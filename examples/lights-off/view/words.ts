/** As in "1:07". */
export function minutes(seconds: number): string {
  const whole = Math.floor(seconds)
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`
}

export function points(score: number): string {
  return score.toLocaleString("en")
}

/** Leaves the page alone unless the text has changed, since this is called every frame. */
export function setText(shown: HTMLElement, text: string): void {
  if (shown.textContent !== text) shown.textContent = text
}
