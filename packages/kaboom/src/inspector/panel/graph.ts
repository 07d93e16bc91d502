import type { Meter } from "@wickwork/meters"

const SVG = "http://www.w3.org/2000/svg"
const WIDTH = 100
const HEIGHT = 28
const MARGIN = 4
/** Seconds of the meter's own time from the left edge to the right. */
const SPAN = 10
/** The height stands for at least this share of the max, so that a tiny change does not look like a cliff. */
const LEAST_RANGE = 0.1

/** A meter's last few seconds. It follows the meter's clock, so it halts in a pause and rewinds with a restore. */
export class Graph {
  readonly element = document.createElementNS(SVG, "svg")
  readonly #line = document.createElementNS(SVG, "polyline")
  readonly #area = document.createElementNS(SVG, "polygon")
  readonly #head = document.createElementNS(SVG, "circle")
  readonly #meter: Meter
  #samples: { time: number; value: number }[] = []

  constructor(meter: Meter) {
    this.#meter = meter
    this.element.setAttribute("viewBox", `0 ${-MARGIN} ${WIDTH + MARGIN} ${HEIGHT + 2 * MARGIN}`)
    this.#head.setAttribute("r", "2.5")
    this.#head.setAttribute("cx", String(WIDTH))
    this.element.ariaHidden = "true"
    this.element.append(this.#area, this.#line, this.#head)
  }

  update(): void {
    const { value, max } = this.#meter
    const { now } = this.#meter.clock
    this.#samples = this.#samples.filter(({ time }) => time < now && time >= now - SPAN)
    this.#samples.push({ time: now, value })

    const values = this.#samples.map((sample) => sample.value)
    const [lowest, highest] = [Math.min(...values), Math.max(...values)]
    const range = Math.max(highest - lowest, max < Infinity ? max * LEAST_RANGE : 0) || 1
    const bottom = Math.max(0, Math.min((lowest + highest - range) / 2, max - range))
    const xOf = (time: number) => (WIDTH * (1 - (now - time) / SPAN)).toFixed(1)
    const yOf = (amount: number) => (HEIGHT * (1 - (amount - bottom) / range)).toFixed(1)
    const points = this.#samples.map((sample) => `${xOf(sample.time)},${yOf(sample.value)}`).join(" ")
    const floor = HEIGHT + MARGIN
    this.#head.setAttribute("cy", yOf(value))
    this.#line.setAttribute("points", points)
    this.#area.setAttribute(
      "points",
      `${xOf(this.#samples[0]?.time ?? now)},${floor} ${points} ${WIDTH},${floor}`,
    )
  }
}
