/** What stops an attack from a place. */
export type Defence = "leftDoor" | "rightDoor" | "light"

export interface Place {
  readonly name: string
  /** Metres from the guard's chair: x to the right, y ahead. */
  readonly at: { readonly x: number; readonly y: number }
  /** Set on attack places. */
  readonly defence?: Defence
}

const places = {
  workshop: { name: "Workshop", at: { x: -9, y: 16 } },
  gallery: { name: "Gallery", at: { x: 0, y: 17 } },
  theatre: { name: "Theatre", at: { x: 9, y: 16 } },
  parlour: { name: "Parlour", at: { x: -8, y: 6 } },
  foyer: { name: "Foyer", at: { x: 0, y: 9 } },
  chapel: { name: "Chapel", at: { x: 8, y: 6 } },
  westDoor: { name: "Left door", at: { x: -3, y: 0.3 }, defence: "leftDoor" },
  entrance: { name: "Entrance", at: { x: 0, y: 3 }, defence: "light" },
  eastDoor: { name: "Right door", at: { x: 3, y: 0.3 }, defence: "rightDoor" },
} as const

export type PlaceName = keyof typeof places

/** The waxworks, in camera order. */
export const PLACES: Readonly<Record<PlaceName, Place>> = places
export const PLACE_NAMES = Object.keys(places) as PlaceName[]

/** Which places adjoin. Links run both ways. */
export const MAP: Readonly<Record<PlaceName, readonly PlaceName[]>> = {
  workshop: ["gallery", "parlour"],
  gallery: ["theatre", "foyer"],
  theatre: ["chapel"],
  parlour: ["foyer", "westDoor"],
  foyer: ["chapel", "entrance"],
  chapel: ["eastDoor"],
  westDoor: [],
  entrance: [],
  eastDoor: [],
}
