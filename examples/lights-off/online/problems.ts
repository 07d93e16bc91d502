import type { Ending, Refusal } from "./protocol.ts"

export type Problem = Refusal | Ending | "noServer" | "lost"

/** What the player is told. Nothing that a server sends is ever shown. */
export const PROBLEMS: Readonly<Record<Problem, string>> = {
  noRoom: "No room has that code. Check it with your friend, or ask them to make a new room.",
  full: "That room is full. It already has two players.",
  busy: "The server has no space for another room. Try again in a few minutes.",
  tooOften: "That was too many tries. Wait a moment, then try again.",
  version: "This page and the server have different versions of the game. Reload the page.",
  badRequest: "The server did not understand this page. Reload it and try again.",
  noServer: "The game server cannot be reached. You can still play alone, or with two on one keyboard.",
  lost: "The connection was lost, and the room could not be reached again.",
  hostLeft: "The host has left, so the room is closed.",
  idle: "Nobody had played for a while, so the room was closed.",
  replaced: "You joined this room from another tab, and the game goes on there.",
  shutDown: "The server was shut down, so the room is closed.",
  fault: "Something went wrong on the server, so the room is closed.",
}

export class OnlineError extends Error {
  override readonly name = "OnlineError"
  readonly problem: Problem

  constructor(problem: Problem) {
    super(PROBLEMS[problem])
    this.problem = problem
  }
}
