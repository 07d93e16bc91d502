// Reads what strangers send. Each reader returns `undefined` for anything that the page would not have sent.
import { Protocol } from "@colyseus/core"
import * as v from "valibot"
import { LEVELS } from "../content/levels.ts"
import { SHOP } from "../content/tuning.ts"
import { type Admission, INPUTS, ORDER, type Order } from "../online/protocol.ts"

const count = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most))

const ADMISSION = v.strictObject({ version: v.number(), key: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)) })

const ORDERS = v.variant("type", [
  v.strictObject({
    type: v.literal("start"),
    level: v.picklist(LEVELS.map(({ id }) => id)),
    supplies: v.strictObject({
      spares: count(SHOP.battery.most),
      // Found keys come on top of those that the shop will sell.
      keys: count(SHOP.key.most + LEVELS.length),
      keyTaken: v.boolean(),
    }),
  }),
  v.strictObject({ type: v.literal("lobby") }),
  v.strictObject({ type: v.literal("ready"), attempt: count(2 ** 31) }),
  v.strictObject({ type: v.literal("resync") }),
])

export function readAdmission(bytes: Uint8Array): Admission | undefined {
  return readJson(ADMISSION, bytes)
}

export function readOrder(bytes: Uint8Array): Order | undefined {
  return readJson(ORDERS, bytes)
}

/** Whether Colyseus may open a frame. It trusts a message's type, and throws on one such as "constructor". */
export function isKnownFrame(frame: Uint8Array): boolean {
  const [code, type] = frame
  if (code === Protocol.ROOM_DATA_BYTES) return type === INPUTS || type === ORDER
  return frame.length === 1 && (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM)
}

function readJson<Data>(schema: v.GenericSchema<unknown, Data>, bytes: Uint8Array): Data | undefined {
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    return undefined
  }
}
