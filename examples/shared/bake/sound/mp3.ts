import { Mp3Encoder } from "@breezystack/lamejs"
import { RATE, type Signal } from "./signal.ts"

/** Seconds of silence that encoding and decoding put before the sound. */
export const MP3_DELAY = 1105 / RATE

/** Kilobits a second. Below 48 the encoder would lower the sample rate. */
export type Bitrate = 48 | 56 | 64 | 80 | 96 | 128

export function encodeMp3(sound: Signal, kbps: Bitrate): Uint8Array {
  const samples = Int16Array.from(sound, (sample) => Math.round(Math.max(-1, Math.min(1, sample)) * 32_767))
  const encoder = new Mp3Encoder(1, RATE, kbps)
  return Buffer.concat([encoder.encodeBuffer(samples), encoder.flush()].map((part) => Uint8Array.from(part)))
}
