import { COURSE_NAMES, COURSES, type CourseName } from "../content/courses.ts"
import type { Best } from "./bridge.ts"

/** The best run of each course that has been won. */
export type Progress = { readonly [Name in CourseName]?: Best | undefined }

export function isUnlocked(progress: Progress, course: CourseName): boolean {
  const previous = COURSE_NAMES[COURSE_NAMES.indexOf(course) - 1]
  return previous === undefined || progress[previous] !== undefined
}

export function nextAfter(course: CourseName): CourseName | undefined {
  return COURSE_NAMES[COURSE_NAMES.indexOf(course) + 1]
}

/** The first course that is yet to be won, or else the first of all. */
export function currentCourse(progress: Progress): CourseName {
  return COURSE_NAMES.find((course) => !progress[course]) ?? "gap"
}

export function hasStar(progress: Progress, course: CourseName): boolean {
  return (progress[course]?.time ?? Infinity) <= COURSES[course].par
}

/** Keeps the faster run, since another tab may have set one. */
export function withRun(progress: Progress, course: CourseName, run: Best): Progress {
  return run.time < (progress[course]?.time ?? Infinity) ? { ...progress, [course]: run } : progress
}
