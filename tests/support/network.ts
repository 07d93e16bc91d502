import { once } from "node:events"
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net"

const LOOPBACK = "127.0.0.1"

/** Listens on a free port of loopback, and returns the port. */
export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, LOOPBACK), "listening")
  return (server.address() as AddressInfo).port
}

/** A port of loopback that was opened and closed again just now. */
export async function closedPort(): Promise<number> {
  const server = createServer()
  const port = await listen(server)
  await once(server.close(), "close")
  return port
}

/** A bad line to a port of loopback: it delays what passes, counts it, and can be cut. */
export class BadLine {
  url = ""
  /** Bytes passed, to the server and from it. */
  readonly bytes = { up: 0, down: 0 }
  /** While it is down, new connections are turned away. */
  down = false
  readonly #server = createServer({ noDelay: true })
  readonly #pairs = new Set<{ near: Socket; far: Socket; silent: boolean }>()

  static async to(url: string, roundTripMilliseconds = 0): Promise<BadLine> {
    const line = new BadLine()
    line.#server.on("connection", (near) =>
      line.#pass(near, Number(new URL(url).port), roundTripMilliseconds / 2),
    )
    line.url = `http://${LOOPBACK}:${await listen(line.#server)}`
    return line
  }

  /** Breaks every connection, so that both ends know. */
  cut(): void {
    for (const { near, far } of this.#pairs) for (const socket of [near, far]) socket.destroy()
    this.#pairs.clear()
  }

  /** Lets nothing more through the present connections, and tells neither end. */
  silence(): void {
    for (const pair of this.#pairs) pair.silent = true
  }

  close(): void {
    this.cut()
    this.#server.close()
  }

  #pass(near: Socket, port: number, delay: number): void {
    if (this.down) return void near.destroy()
    const pair = { near, far: connect({ host: LOOPBACK, port, noDelay: true }), silent: false }
    this.#pairs.add(pair)
    const later = (action: () => void) => setTimeout(() => pair.silent || action(), delay)
    const forward = (from: Socket, to: Socket, way: "up" | "down") => {
      from.on("error", () => {})
      from.on("close", () => later(() => to.end()))
      from.on("data", (chunk) => {
        this.bytes[way] += chunk.length
        later(() => to.write(chunk))
      })
    }
    forward(near, pair.far, "up")
    forward(pair.far, near, "down")
  }
}
