import type { Canvas } from "@napi-rs/canvas"
import {
  type Cutout,
  drawCutout,
  drawSprite,
  once,
  place,
  scale,
} from "../../../../shared/bake/picture/index.ts"
import { type Action, type Moment, TURNS } from "../../../../shared/bake/rig/index.ts"
import {
  fillDown,
  mapValues,
  numbered,
  type Sheet,
  type Sprites,
  withPlainEdges,
} from "../../../../shared/bake/sheet/index.ts"
import { dramatic, IN_PLAY, PITCH } from "../palette.ts"
import { STILL } from "../story.ts"
import type { Form } from "./form.ts"

/** One drawing, which several clips may share. `glare` washes it with the form's aura. */
interface Still extends Moment {
  readonly glare?: number
}

interface Reel {
  readonly fps: number
  readonly loop: boolean
  readonly front: readonly Still[]
  /** Seen from behind, where fewer drawings will do. */
  readonly back?: readonly Still[]
  /** What a colossal form shows in place of `front`, to keep its sheet small. */
  readonly brief?: readonly Still[]
}

const still = (action: Action, t: number): Still => ({ action, t })
const [LEFT, RIGHT] = [still("walk", 0.25), still("walk", 0.75)]
const BREATH = still("idle", 0.5)
const GLARING: Still = { ...still("dash", 0), glare: 1 }
const FORMING: Still = { ...still("dash", 1), glare: 0.6 }
const [WOUND, STRUCK, HURT] = [still("wind-up", 1), still("attack", 0), still("hurt", 0)]

// Wings fill a frame, so these sheets draw few frames and use each more than once.
const REELS: Readonly<Record<string, Reel>> = {
  spawn: {
    fps: 7,
    loop: false,
    front: [GLARING, FORMING, WOUND, STILL],
    brief: [FORMING, FORMING, WOUND, STILL],
  },
  idle: { fps: 2, loop: true, front: [STILL, BREATH], back: [LEFT, LEFT] },
  walk: {
    fps: 6,
    loop: true,
    front: [STILL, LEFT, BREATH, RIGHT],
    back: [LEFT, LEFT, RIGHT, RIGHT],
  },
  "wind-up": {
    fps: 7,
    loop: false,
    front: [still("wind-up", 0), WOUND],
    back: [WOUND, WOUND],
    brief: [WOUND, WOUND],
  },
  attack: { fps: 10, loop: false, front: [STRUCK, still("attack", 0.5)], back: [STRUCK, STRUCK] },
  hurt: { fps: 6, loop: false, front: [HURT], back: [RIGHT] },
  death: { fps: 6, loop: false, front: [HURT, still("death", 0.5), still("death", 1)] },
}

const FROM_BEHIND: readonly string[] = ["ne", "n"]
const QUALITY = 50

function drawStill(form: Form, { glare, ...moment }: Still, turn: number): Cutout {
  const model = place({ turn, size: form.size, at: [0, (glare ?? 0) ** 3 * 36, 0] }, form.creature(moment))
  const sprite = withPlainEdges(drawCutout(model, IN_PLAY, { pitch: PITCH }))
  if (glare) {
    const pen = sprite.canvas.getContext("2d")
    pen.globalCompositeOperation = "source-atop"
    pen.globalAlpha = glare
    const { width, height } = sprite.canvas
    fillDown(pen, `M0 0H${width}V${height}H0Z`, [0, height], "#ffffff", `#${form.aura.toString(16)}`)
  }
  return sprite
}

export function formSheet(make: () => Form): Sheet {
  const draw = () => {
    const form = make()
    const { turn = 18 } = form
    const ahead = once((each: Still) => drawStill(form, each, turn))
    const behind = once((each: Still) => drawStill(form, each, 180 - turn))
    const sprites: Sprites = {}
    for (const [name, { front, back, brief = front }] of Object.entries(REELS)) {
      const facingUs = form.colossal ? brief : front
      for (const facing of Object.keys(TURNS)) {
        const turned = back && !form.colossal && FROM_BEHIND.includes(facing)
        Object.assign(sprites, numbered(`${name}-${facing}`, turned ? back.map(behind) : facingUs.map(ahead)))
      }
    }
    return sprites
  }
  const animations = mapValues(REELS, ({ front, fps, loop }) => ({ frames: front.length, fps, loop }))
  return { draw, animations, quality: QUALITY }
}

/** From the waist up, so that the wings and the weapon show too. */
export function formPortrait({ creature, face, zoom, aura }: Form): Canvas {
  const model = place({ size: zoom, turn: 12 }, place({ at: scale(face, -1) }, creature(STILL)))
  return drawSprite(
    model,
    { width: 360, height: 440, origin: [176, 205], pitch: 14, samples: 4 },
    dramatic(aura, 1.3),
  )
}
