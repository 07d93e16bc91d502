// Answers the two requests that Colyseus's client makes. Colyseus's own route reads a body of any size, and
// hands it to the room as options.
import type { IncomingMessage } from "node:http"
import { matchMaker } from "@colyseus/core"
import { type Admission, ROOM_NAME, VERSION } from "../online/protocol.ts"
import { isCode } from "../online/room-code.ts"
import { type Registry, withFreeCode } from "./free-code.ts"
import { readAdmission } from "./messages.ts"
import { refusal } from "./room.ts"

const registry: Registry = {
  incr: (key) => matchMaker.presence.incr(key),
  del: (key) => matchMaker.presence.del(key),
  hasRoom: async (code) => Boolean(await matchMaker.getRoomById(code)),
}

/** Reserves a seat as `.../matchmake/<method>/<name>` asks, or throws a refusal. */
export async function reserveSeat(request: IncomingMessage, mostBytes: number): Promise<object> {
  const [, method, name = ""] = /\/matchmake\/(\w+)\/([\w-]+)$/.exec(request.url ?? "") ?? []
  // A page on another site cannot send this type without the browser asking first.
  if (!request.headers["content-type"]?.startsWith("application/json")) throw refusal("badRequest")
  const admission = readAdmission(await readBody(request, mostBytes))
  if (!admission) throw refusal("badRequest")
  if (admission.version !== VERSION) throw refusal("version")
  if (method === "create" && name === ROOM_NAME) return create(admission)
  if (method === "joinById") return join(name, admission)
  throw refusal("badRequest")
}

async function create(admission: Admission): Promise<object> {
  const make = (code: string) => matchMaker.createRoom(ROOM_NAME, { code, hostKey: admission.key })
  return matchMaker.reserveSeatFor(await withFreeCode(registry, make), admission)
}

async function join(code: string, admission: Admission): Promise<object> {
  const room = isCode(code) && (await matchMaker.getRoomById(code))
  if (!room) throw refusal("noRoom")
  const admitted = await matchMaker.remoteRoomCall(code, "admits", [admission.key]).catch(async (error) => {
    // The check clears away the rooms of a process that has died.
    throw (await matchMaker.healthCheckProcessId(room.processId)) ? error : refusal("noRoom")
  })
  if (!admitted) throw refusal("full")
  return matchMaker.reserveSeatFor(room, admission)
}

function readBody(request: IncomingMessage, mostBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    let body = Buffer.alloc(0)
    const refuse = () => reject(refusal("badRequest"))
    request.on("data", (chunk: Buffer) => {
      if (body.length + chunk.length > mostBytes) refuse()
      else body = Buffer.concat([body, chunk])
    })
    request.on("end", () => resolve(body))
    request.on("error", refuse)
  })
}
