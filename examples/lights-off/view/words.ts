export function points(score: number): string {
  return score.toLocaleString("en")
}
