/** The page of the plugin's tests. It starts the engine that its address names, and steps only when told to. */
import { type Controls, wickwork } from "@wickwork/kaboom"
import { inspect } from "@wickwork/kaboom/inspector"
import kaboom from "kaboom"
import kaplay from "kaplay"
import type { Context } from "../../support/engines.ts"

const query = new URLSearchParams(location.search)
const frames: FrameRequestCallback[] = []
window.requestAnimationFrame = (frame) => frames.push(frame)
let time = 0

/** Whatever is connected to the speakers is also connected to this. */
let microphone: AudioNode | undefined
const { connect } = AudioNode.prototype
AudioNode.prototype.connect = function (this: AudioNode, ...args: [AudioNode]) {
  if (microphone && args[0] instanceof AudioDestinationNode) Reflect.apply(connect, this, [microphone])
  return Reflect.apply(connect, this, args)
} as typeof connect

const start = (query.get("engine") === "kaplay" ? kaplay : kaboom) as unknown as (options: object) => Context
const k = start({ ...JSON.parse(query.get("options") ?? "{}"), global: false, plugins: [wickwork] })

microphone = new GainNode(k.audioCtx, { channelCount: 2, channelCountMode: "explicit" })
const splitter = k.audioCtx.createChannelSplitter(2)
microphone.connect(splitter)
const ears = [0, 1].map((channel) => {
  const ear = new AnalyserNode(k.audioCtx, { fftSize: 4096 })
  splitter.connect(ear, channel)
  return ear
})

const fixture = {
  k,
  inspect,
  controls: undefined as unknown as Controls<string>,
  /** Read before a test touches the page, which counts as a gesture. */
  audioAtStart: "",

  frame(seconds = 1 / 60): void {
    time += seconds
    for (const frame of frames.splice(0)) frame(time * 1000)
  },

  /** How loud the left and right speakers are now. */
  loudness(): [left: number, right: number] {
    return ears.map((ear) => {
      const samples = new Float32Array(ear.fftSize)
      ear.getFloatTimeDomainData(samples)
      return Math.hypot(...samples) / Math.sqrt(samples.length)
    }) as [number, number]
  },

  /** The box around the drawn pixels that `matches` accepts, and how many there are. */
  find(matches: (red: number, green: number, blue: number) => boolean) {
    const { width, height } = k.canvas
    const copy = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D
    copy.drawImage(k.canvas, 0, 0)
    const { data } = copy.getImageData(0, 0, width, height)
    const box = { count: 0, left: width, top: height, right: 0, bottom: 0 }
    for (let pixel = 0; pixel < width * height; pixel++) {
      const [red = 0, green = 0, blue = 0] = data.subarray(pixel * 4, pixel * 4 + 3)
      if (!matches(red, green, blue)) continue
      const [x, y] = [pixel % width, Math.floor(pixel / width)]
      box.count++
      box.left = Math.min(box.left, x)
      box.top = Math.min(box.top, y)
      box.right = Math.max(box.right, x + 1)
      box.bottom = Math.max(box.bottom, y + 1)
    }
    return box
  },
}

export type Fixture = typeof fixture

let loaded = false
k.onLoad(() => {
  loaded = true
})
while (!loaded) {
  await new Promise((resolve) => setTimeout(resolve, 5))
  fixture.frame()
}
fixture.audioAtStart = k.audioCtx.state
Object.assign(window, { fixture })
console.info("ready")
