import type { FieldLimits } from "@wickwork/platforms"
import {
  type Box,
  brittle,
  island,
  type Ledge,
  type Piston,
  piston,
  sill,
  soft,
  tidal,
  type Wall,
  wall,
} from "./pieces.ts"

export interface Course {
  readonly name: string
  /** One line, shown before the run. */
  readonly hint: string
  readonly light: "morning" | "noon" | "sunset" | "dusk"
  /** The time that earns a star. */
  readonly par: number
  readonly limits?: FieldLimits
  readonly end: Box
  readonly islands?: readonly Box[]
  readonly walls?: readonly Wall[]
  readonly ledges?: readonly Ledge[]
  readonly pistons?: readonly Piston[]
}

/** Every course begins here. */
export const START = island([0, 0], 5)

const courses = {
  gap: {
    name: "The Gap",
    hint: "Click to make platforms, and cross before they crumble.",
    light: "morning",
    par: 9,
    end: island([0, 40], 6),
  },
  thrift: {
    name: "Thrift",
    hint: "Only five platforms. Put each in mid-gap, and jump.",
    light: "morning",
    par: 11,
    limits: { budget: 5 },
    islands: [island([0, 13], 4), island([-9, 23], 4), island([1, 32], 4)],
    end: island([1, 45], 5),
  },
  stairway: {
    name: "Stairway",
    hint: "A platform appears at the height where you last stood.",
    light: "noon",
    par: 12,
    limits: { budget: 6 },
    islands: [
      island([0, 12, 1.2], 4),
      island([11, 15, 2.4], 4),
      island([11, 26, 3.6], 4),
      island([0, 30, 4.8], 4),
    ],
    end: island([0, 42, 6], 5),
  },
  keyholes: {
    name: "Keyholes",
    hint: "Two platforms at a time. Shrink to fit the last opening.",
    light: "noon",
    par: 13,
    limits: { budget: 7, capacity: 2, cooldown: 0.3 },
    islands: [...sill([5, 13], 2.4), ...sill([-5, 26], 1.6), ...sill([2, 39], 0.9)],
    walls: [wall([5, 13], 2.4), wall([-5, 26], 1.6), wall([2, 39], 0.9)],
    end: island([2, 52], 5),
  },
  tides: {
    name: "Tides",
    hint: "Framed platforms come back. Some keep their own time.",
    light: "sunset",
    par: 16,
    limits: { budget: 2 },
    islands: [island([0, 20], 4), island([0, 41], 4)],
    ledges: [
      brittle([0, 6]),
      brittle([-3, 10.5]),
      brittle([0, 15]),
      tidal([2, 26], 3),
      tidal([-1, 30.5], 2.4),
      tidal([2, 35], 3.6),
      soft([0, 52]),
    ],
    end: island([0, 63], 5),
  },
  pistons: {
    name: "Pistons",
    hint: "Too tall to jump. Time your run, or build a way round.",
    light: "sunset",
    par: 14,
    limits: { budget: 4 },
    islands: [island([0, 17], 3, 15), island([6, 39], 3, 15)],
    pistons: [
      piston([0, 13.5], 3),
      piston([0, 17.5], 3, 0.3),
      piston([0, 21.5], 3, 0.6),
      piston([6, 35.5], 2.4),
      piston([6, 39.5], 2, 0.5),
      piston([6, 43.5], 1.6),
    ],
    end: island([6, 57], 5),
  },
  summit: {
    name: "Summit",
    hint: "All of it at once, and uphill.",
    light: "dusk",
    par: 19,
    limits: { budget: 5, cooldown: 0.3 },
    islands: [island([-6, 24, 2.4], 3, 11), ...sill([3, 42, 3.6], 1.4), island([3, 64, 6], 4)],
    walls: [wall([3, 42, 3.6], 1.4)],
    ledges: [brittle([0, 6, 1.2]), tidal([-3, 10, 1.2], 3), tidal([3, 49, 4.8], 3), soft([3, 53.5, 4.8])],
    pistons: [piston([-6, 22.5, 2.4], 2.4), piston([-6, 26.5, 2.4], 2.4, 0.4)],
    end: island([3, 76, 7.2], 5),
  },
} as const satisfies Record<string, Course>

export type CourseName = keyof typeof courses

export const COURSES: Readonly<Record<CourseName, Course>> = courses
export const COURSE_NAMES = Object.keys(courses) as CourseName[]
