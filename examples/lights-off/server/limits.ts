/** What a server puts up with. docs/hosting.md explains each. */
export interface Limits {
  readonly rooms: number
  /** A room in which no tick is played for this long is closed. */
  readonly idleSeconds: number
  /** How long a dropped player's seat is held. */
  readonly holdSeconds: number
  /** How long a tick waits for a late input before it is played without. */
  readonly patienceSeconds: number
  /** The size of a message, and of a request's body. */
  readonly bytes: number
  /** A player who lets more than this pile up unread is cut off. */
  readonly unreadBytes: number
  /** How long a player has to answer the greeting. Until then, Colyseus keeps all that is sent to them. */
  readonly greetingSeconds: number
  /** From one connection. */
  readonly messages: Rate
  /** Requests and new sockets, from one address. */
  readonly requests: Rate
}

export interface Rate {
  readonly perSecond: number
  readonly burst: number
}

export const LIMITS: Limits = {
  rooms: 100,
  idleSeconds: 15 * 60,
  holdSeconds: 60,
  patienceSeconds: 0.25,
  bytes: 512,
  unreadBytes: 256 * 1024,
  greetingSeconds: 10,
  messages: { perSecond: 60, burst: 180 },
  requests: { perSecond: 4, burst: 60 },
}
