import { Mp3Encoder } from "@breezystack/lamejs"
import { lowPass } from "./filters.ts"
import { RATE, type Signal } from "./signal.ts"

/** Seconds of silence that encoding and decoding put before the sound. */
export const MP3_DELAY = 1105 / RATE

/** Kilobits a second. Below 48 the sample rate is halved, and nothing above 7 kHz is kept. */
export type Bitrate = 24 | 32 | 48 | 56 | 64 | 80 | 96 | 128

/** Every other sample, without the treble that would fold back as noise. */
function halved(sound: Signal): Signal {
  const dulled = [0.51, 0.6, 0.9, 2.56].reduce((signal, q) => lowPass(signal, 7000, q), sound)
  return dulled.filter((_, index) => index % 2 === 0)
}

export function encodeMp3(full: Signal, kbps: Bitrate): Uint8Array {
  const [sound, rate] = kbps < 48 ? [halved(full), RATE / 2] : [full, RATE]
  const samples = Int16Array.from(sound, (sample) => Math.round(Math.max(-1, Math.min(1, sample)) * 32_767))
  const encoder = new Mp3Encoder(1, rate, kbps)
  return Buffer.concat([encoder.encodeBuffer(samples), encoder.flush()].map((part) => Uint8Array.from(part)))
}
