import {
  amplify,
  duration,
  glide,
  line,
  lowPass,
  reverb,
  type Signal,
} from "../../../shared/bake/sound/index.ts"
import { CORRIDOR } from "./rooms.ts"

// Every monster swells and brightens to arrive, and fades and dulls to leave, so the ear learns one rule.

export const MOVE_SECONDS = 1.9
export const MOVE_LOUDNESS = -18

export function approaching(sound: Signal): Signal {
  const near = duration(sound) * 0.6
  const swelling = amplify(sound, line([0, 0.35], [near, 1]))
  return reverb(lowPass(swelling, glide(4000, 14_000, near)), CORRIDOR)
}

export function receding(sound: Signal): Signal {
  const far = duration(sound)
  const fading = amplify(sound, glide(1, 0.12, far))
  return reverb(lowPass(fading, glide(14_000, 2500, far)), { ...CORRIDOR, wet: 0.35 })
}
