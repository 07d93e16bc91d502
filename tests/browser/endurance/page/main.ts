// Opens the game that the address names, with time stopped, and gives the ways to play it as `window.driver`.
import { Random } from "@wickwork/core"
import { skipDrawing } from "../../../support/skip-drawing.ts"
import { BotPlay } from "./bot-play.ts"
import { hurry } from "./hurry.ts"
import { RandomPlay } from "./random-play.ts"
import type { Subject } from "./subject.ts"
import { settle, takeOverTime, timeFrames } from "./time.ts"

export interface Driver {
  subject: Subject
  bot: BotPlay
  random: RandomPlay
  hurry: typeof hurry
  timeFrames: typeof timeFrames
}

const address = new URLSearchParams(location.search)
const name = address.get("game")

async function start(): Promise<Partial<Driver>> {
  if (name === "sprites") {
    await (await import("./sprites.ts")).addSprites()
    return { timeFrames }
  }
  const { subject }: { subject: Subject } = await import(`./games/${name}.ts`)
  await settle()
  return { subject, bot: new BotPlay(subject), random: new RandomPlay(subject, random), hurry, timeFrames }
}

const random = new Random(`player ${address.get("seed")}`)
const gamesOwn = new Random(`game ${address.get("seed")}`)
Math.random = () => gamesOwn.next()
skipDrawing()
takeOverTime()
Object.assign(window, { ready: start().then((driver) => void Object.assign(window, { driver })) })
