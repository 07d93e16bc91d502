/** A picture in a building's sheet, and how many tiles it needs. */
export interface Furniture {
  readonly sprite: string
  readonly columns: number
  readonly rows: number
}

export const PROPS = {
  hospital: {
    bed: { sprite: "prop-0", columns: 3, rows: 2 },
    wheelchair: { sprite: "prop-1", columns: 2, rows: 2 },
    drip: { sprite: "prop-2", columns: 1, rows: 3 },
    cabinet: { sprite: "prop-3", columns: 2, rows: 3 },
    screen: { sprite: "prop-4", columns: 3, rows: 2 },
    trolley: { sprite: "prop-5", columns: 2, rows: 2 },
    chairs: { sprite: "prop-6", columns: 2, rows: 2 },
    monitor: { sprite: "prop-7", columns: 2, rows: 2 },
    skeleton: { sprite: "prop-8", columns: 1, rows: 3 },
    washstand: { sprite: "prop-9", columns: 2, rows: 2 },
  },
  hotel: {
    sofa: { sprite: "prop-0", columns: 3, rows: 2 },
    clock: { sprite: "prop-1", columns: 1, rows: 3 },
    cart: { sprite: "prop-2", columns: 2, rows: 3 },
    piano: { sprite: "prop-3", columns: 3, rows: 3 },
    palm: { sprite: "prop-4", columns: 2, rows: 3 },
    desk: { sprite: "prop-5", columns: 3, rows: 2 },
    armchair: { sprite: "prop-6", columns: 2, rows: 2 },
    lamp: { sprite: "prop-7", columns: 2, rows: 2 },
    trunks: { sprite: "prop-8", columns: 2, rows: 2 },
    fireplace: { sprite: "prop-9", columns: 3, rows: 2 },
  },
} as const satisfies Record<string, Record<string, Furniture>>

export type Theme = keyof typeof PROPS

export const HANGINGS = {
  hospital: {
    window: { sprite: "hanging-0", columns: 2, rows: 2 },
    notices: { sprite: "hanging-1", columns: 2, rows: 2 },
    xRay: { sprite: "hanging-2", columns: 2, rows: 2 },
    eyeChart: { sprite: "hanging-3", columns: 1, rows: 2 },
    dial: { sprite: "hanging-4", columns: 1, rows: 1 },
    lamp: { sprite: "hanging-5", columns: 2, rows: 1 },
  },
  hotel: {
    window: { sprite: "hanging-0", columns: 2, rows: 2 },
    portrait: { sprite: "hanging-1", columns: 2, rows: 2 },
    seascape: { sprite: "hanging-2", columns: 2, rows: 2 },
    mirror: { sprite: "hanging-3", columns: 1, rows: 2 },
    sconce: { sprite: "hanging-4", columns: 1, rows: 1 },
    keyRack: { sprite: "hanging-5", columns: 2, rows: 2 },
  },
} as const satisfies Record<Theme, Record<string, Furniture>>

export type PropName<In extends Theme> = keyof (typeof PROPS)[In] & string
export type HangingName<In extends Theme> = keyof (typeof HANGINGS)[In] & string
