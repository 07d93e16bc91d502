import { randomCode } from "../online/room-code.ts"

/** What every process shares, through Colyseus's presence and driver. */
export interface Registry {
  /** Adds one to a counter in a single step, and returns the sum. */
  incr(key: string): Promise<number>
  del(key: string): unknown
  hasRoom(code: string): Promise<boolean>
}

/** Makes a room under a code that no room has. The code is claimed meanwhile, so no other process can pick it. */
export async function withFreeCode<Made>(
  registry: Registry,
  makeRoom: (code: string) => Promise<Made>,
  draw = randomCode,
): Promise<Made> {
  for (;;) {
    const code = draw()
    const claim = `lights-off:claim:${code}`
    if ((await registry.incr(claim)) > 1) continue
    try {
      if (!(await registry.hasRoom(code))) return await makeRoom(code)
    } finally {
      await registry.del(claim)
    }
  }
}
