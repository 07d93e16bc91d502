let waiting: FrameRequestCallback[] = []
/** In seconds. */
let now = 0
let isTiming = false
/** When each sound will end. */
const sounding = new Map<AudioBufferSourceNode, number>()

/** From now on, time passes only in `frame`. Sounds keep that time too, or hurried play would pile them up. */
export function takeOverTime(): void {
  window.requestAnimationFrame = (callback) => waiting.push(callback)
  AudioBufferSourceNode.prototype.start = function () {
    if (!this.loop) sounding.set(this, now + (this.buffer?.duration ?? 0) / this.playbackRate.value)
  }
  AudioBufferSourceNode.prototype.stop = function () {
    sounding.delete(this)
  }
}

export function frame(seconds: number): void {
  now += seconds
  for (const [source, end] of sounding) {
    if (end > now) continue
    sounding.delete(source)
    source.dispatchEvent(new Event("ended"))
  }
  const due = waiting
  waiting = []
  for (const callback of due) callback(now * 1000)
}

export function openMenu(): HTMLElement | null {
  return document.querySelector(".menu")
}

/** Lets the browser do what it has queued, such as telling of a new size. */
export function breathe(): Promise<void> {
  return new Promise((done) => setTimeout(done))
}

/** Lets promises settle, and waits out any loading screen. No time passes, however slow the download. */
export async function loaded(): Promise<void> {
  await Promise.resolve()
  while (openMenu()?.ariaLabel === "Loading") await breathe()
}

/** Brings in the scene that the game has been sent to. */
export async function settle(): Promise<void> {
  await breathe()
  await loaded()
  frame(1 / 60)
  frame(1 / 60)
}

/** In a timed frame, marks in Chromium's trace that the time from here on belongs to `owner`. */
export function charge(owner: string): void {
  if (isTiming) console.timeStamp(owner)
}

/** Plays frames at 60 a second, and marks each in the trace. */
export function timeFrames(count: number, label: string): void {
  isTiming = true
  for (let index = 0; index < count; index++) {
    charge(`frame ${label}`)
    frame(1 / 60)
    charge("rest")
  }
  isTiming = false
}
