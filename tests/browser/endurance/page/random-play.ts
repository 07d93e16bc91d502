import type { Random } from "@wickwork/core"
import { Finger, key, Mouse, Pad, press } from "./hands.ts"
import { Staging } from "./staging.ts"
import type { Subject } from "./subject.ts"
import { breathe, frame, loaded, openMenu } from "./time.ts"

/** In seconds. Most are long, so that ten minutes are drawn quickly. */
const FRAMES = [1 / 144, 1 / 60, 0.1, 0.2, 0.25, 0.25, 0.25]
/** The chance of each in a frame of play. */
const CHANCES = {
  key: 0.9,
  mouse: 0.4,
  touch: 0.3,
  gamepad: 0.3,
  wheel: 0.02,
  pause: 0.012,
  blur: 0.004,
  stall: 0.007,
}
/** Start pauses, so it is pressed less often than the other buttons. */
const PAD_START = 9
/** The plugin plays no more of a stall than this many seconds. */
const LONGEST_STEP = 0.25
/** After this many frames in menus, the player starts somewhere afresh. */
const PATIENCE = 60
/** The bot may play up to this many seconds first, so that later rooms and bosses are met too. */
const HEAD_START = 240
/** These lead out of the game. */
const OUT_OF_BOUNDS = /^(More games|Online)/

/** How often each thing was done, and each menu item chosen. */
export type Tally = Record<string, number>

/** Plays a game at random, and throws as soon as an actor is in a wall. */
export class RandomPlay {
  readonly #subject: Subject
  readonly #random: Random
  readonly #mouse = new Mouse()
  readonly #fingers = [new Finger(2), new Finger(3)]
  readonly #pad = new Pad()
  readonly #held = new Set<string>()
  #tally: Tally = {}

  constructor(subject: Subject, random: Random) {
    this.#subject = subject
    this.#random = random
    window.addEventListener("click", (event) => this.#watchClick(event), true)
    const { setItem } = Storage.prototype
    const countSave = () => this.#count("save")
    Storage.prototype.setItem = function (name, value) {
      countSave()
      setItem.call(this, name, value)
    }
  }

  /** Shows any place, at any moment that is short of its end. */
  async openAnywhere(): Promise<void> {
    const place = this.#random.pick(this.#subject.places)
    let staging = new Staging(this.#subject, place).skipTo(this.#random.range(0, HEAD_START))
    if (staging.isOver)
      staging = new Staging(this.#subject, place).skipTo(this.#random.range(0, 0.9 * staging.seconds))
    await staging.dismissBot().show()
  }

  /** Plays for so many seconds, without counting those in menus. */
  async play(seconds: number): Promise<void> {
    await breathe()
    for (let played = 0, framesInMenus = 0; played < seconds; ) {
      if (openMenu()) this.#workMenu()
      else this.#act()
      await loaded()
      const isStall = this.#happens("stall")
      const length = isStall ? this.#random.range(1, 600) : this.#random.pick(FRAMES)
      frame(length)
      await loaded()
      const stuck = this.#subject.inWall()
      if (stuck) throw new Error(`In a wall: ${stuck}`)

      framesInMenus = openMenu() ? framesInMenus + 1 : 0
      if (framesInMenus === 0) played += Math.min(length, LONGEST_STEP)
      else if (framesInMenus % PATIENCE === 0) await this.openAnywhere()
    }
  }

  /** What has been done since the page was loaded, or since this was last called. */
  takeTally(): Tally {
    const tally = this.#tally
    this.#tally = {}
    return tally
  }

  #act(): void {
    const random = this.#random
    if (this.#happens("key")) this.#toggle(random.pick(this.#subject.keys))
    if (this.#happens("mouse")) {
      this.#mouse.moveTo(random.next(), random.next())
      this.#mouse.hold(random.pick([0, 0, 1, 1, 2, 3]))
    }
    if (this.#happens("touch")) this.#touch()
    if (this.#happens("gamepad")) this.#workPad()
    if (this.#happens("wheel")) this.#mouse.turnWheel(random.range(-100, 100))
    if (this.#happens("pause")) press("Escape")
    if (this.#happens("blur")) window.dispatchEvent(new FocusEvent("blur"))
  }

  #touch(): void {
    const random = this.#random
    const finger = random.pick(this.#fingers)
    if (random.chance(0.6)) finger.moveTo(random.next(), random.next())
    else finger.lift(random.chance(0.1))
  }

  #workPad(): void {
    const random = this.#random
    const { axes, buttons } = this.#pad
    this.#pad.plug(random.chance(0.95))
    axes[random.int(0, axes.length - 1)] = random.pick([0, 0, -1, 1, random.range(-1, 1)])
    for (const [index, button] of buttons.entries())
      button.pressed = random.chance(index === PAD_START ? 0.01 : 0.12)
  }

  /** It leans to the first item, which leads back to play. */
  #workMenu(): void {
    const random = this.#random
    const buttons = [...(openMenu()?.querySelectorAll<HTMLElement>("button:enabled") ?? [])]
    if (random.chance(0.4)) press("Enter")
    else if (random.chance(0.5) && buttons.length > 0) random.pick(buttons).click()
    else this.#act()
  }

  #toggle(code: string): void {
    if (this.#held.delete(code)) key("keyup", code)
    else if (this.#random.chance(0.5)) press(code)
    else {
      this.#held.add(code)
      key("keydown", code)
    }
  }

  #happens(what: keyof typeof CHANCES): boolean {
    const happens = this.#random.chance(CHANCES[what])
    if (happens) this.#count(what)
    return happens
  }

  #count(what: string): void {
    this.#tally[what] = (this.#tally[what] ?? 0) + 1
  }

  #watchClick(event: MouseEvent): void {
    const label = (event.target as Element).closest("a, button")?.firstChild?.textContent
    if (!label) return
    this.#count(label)
    if (!OUT_OF_BOUNDS.test(label)) return
    event.preventDefault()
    event.stopPropagation()
  }
}
