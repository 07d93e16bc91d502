import { type Defence, PLACE_NAMES, PLACES, type PlaceName } from "../content/building.ts"
import { MONSTERS } from "../content/monsters.ts"
import { bearingOf } from "../rules/senses.ts"
import type { ShiftEvent } from "../rules/shift.ts"

export interface Caption {
  readonly text: string
  readonly urgent: boolean
}

function whence(place: PlaceName): string {
  const { distance, direction } = bearingOf(place)
  return `${distance} ${direction}`
}

/** What one tick sounded like. A monster's leaving and arriving share a line. */
export function captionsOf(events: readonly ShiftEvent[]): Caption[] {
  return events.flatMap((event, index): Caption[] => {
    switch (event.type) {
      case "arrive": {
        const left = events[index - 1]
        const from = left?.type === "leave" ? `${whence(left.place)} to ` : ""
        const urgent = PLACES[event.place].defence !== undefined
        const to = urgent ? whence(event.place).toUpperCase() : whence(event.place)
        return [{ text: `${MONSTERS[event.monster].noise}: ${from}${to}`, urgent }]
      }
      case "blocked": {
        const sound = PLACES[event.place].defence === "light" ? "A shriek at the light" : "A blow on the door"
        return [{ text: `${sound}: ${whence(event.place)}`, urgent: false }]
      }
      case "hour":
        return [{ text: "The office clock chimes", urgent: false }]
      case "lowPower":
        return [{ text: "The office alarm: LOW POWER", urgent: true }]
      case "blackout":
        return [{ text: "All around, the POWER DIES", urgent: true }]
      default:
        return []
    }
  })
}

const REMEDIES: Readonly<Record<Defence, string>> = {
  leftDoor: "shut the left door (A)",
  rightDoor: "shut the right door (D)",
  light: "hold the light on (W)",
}

/** How to survive a monster at an attack place. */
export function adviceFor(place: PlaceName): string | undefined {
  const { defence } = PLACES[place]
  return (
    defence &&
    `Watch camera ${PLACE_NAMES.indexOf(place) + 1}, and ${REMEDIES[defence]} before the bar fills.`
  )
}
