import type { IncomingMessage } from "node:http"
import type { Duplex } from "node:stream"
import { WebSocketTransport } from "@colyseus/ws-transport"

const PING_MILLISECONDS = 2000
const MOST_MISSED_PINGS = 3

/** Colyseus's transport, with no port of its own: it takes only the sockets that it is handed. */
export class SharedPortTransport extends WebSocketTransport {
  constructor(mostBytes: number) {
    super({ noServer: true, maxPayload: mostBytes, pingInterval: 0 })
    this.autoTerminateUnresponsiveClients(PING_MILLISECONDS, MOST_MISSED_PINGS)
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.wss.handleUpgrade(request, socket, head, (client) => {
      this.wss.emit("connection", client, request)
      // These errors are the sender's, and close the socket. Colyseus would log a stack for each.
      client.removeAllListeners("error").on("error", () => {})
    })
  }

  override shutdown(): void {
    clearInterval(this.pingInterval)
    for (const client of this.wss.clients) client.terminate()
    this.wss.close()
  }
}
