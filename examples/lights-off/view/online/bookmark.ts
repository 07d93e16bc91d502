// What lets a reloaded page find its seat again: the code in its address, and the key in the tab's storage.
import * as v from "valibot"
import { Store } from "../../../shared/storage/store.ts"
import type { Ticket } from "../../online/party.ts"

const PARAMETER = "room"

export interface Bookmark extends Ticket {
  /** The last attempt whose end has been dealt with, so that no win is banked twice. */
  readonly settled: number
}

const NONE: Bookmark = { code: "", key: "", settled: 0 }

export const bookmark = new Store<Bookmark>(
  () => sessionStorage,
  {
    key: "lights-off.room",
    name: "seat",
    initial: NONE,
    schema: v.object({ code: v.string(), key: v.string(), settled: v.number() }),
  },
  // Without storage only a reload loses the seat, which is not worth a warning.
  () => {},
)

export function codeInAddress(): string | null {
  return new URLSearchParams(location.search).get(PARAMETER)
}

export function linkTo(code: string | undefined): string {
  const link = new URL(location.href)
  if (code) link.searchParams.set(PARAMETER, code)
  else link.searchParams.delete(PARAMETER)
  return link.href
}

export function remember(ticket: Ticket): void {
  if (bookmark.data.key !== ticket.key) bookmark.replace({ ...ticket, settled: 0 })
  history.replaceState(null, "", linkTo(ticket.code))
}

export function forget(): void {
  bookmark.replace(NONE)
}

/** The key stays, so that typing the code again gets a held seat back. */
export function clearAddress(): void {
  history.replaceState(null, "", linkTo(undefined))
}
