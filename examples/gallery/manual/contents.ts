import { basename, dirname } from "node:path"
import type { DocumentReflection, ProjectReflection } from "typedoc"

/** The manual's navigation, in reading order. A page is `docs/<name>.md`, or the README of `examples/<name>`. */
export const CONTENTS = {
  Start: ["getting-started", "tutorial"],
  Core: ["time", "saving"],
  Mechanics: ["meters", "night", "platforms", "stats", "abilities", "effects", "weapons"],
  Space: ["space", "crowds", "swarms"],
  Engines: ["kaboom", "kaboom-combat", "flashlight", "inspector", "other-engines"],
  Games: ["night-shift", "cube-bridge", "lights-off", "hosting", "dungeon-run", "key-of-heaven"],
  Project: ["performance", "contributing"],
}

/** The name of a page in `CONTENTS` and in its address. */
export function nameOf(page: DocumentReflection): string {
  const path = page.project.files.getReflectionPath(page) ?? page.name
  return basename(path.endsWith("/README.md") ? dirname(path) : path, ".md").toLowerCase()
}

/** The project's pages of these names, in that order. */
export function pagesNamed(project: ProjectReflection, names: readonly string[]): DocumentReflection[] {
  return names.flatMap((name) => project.documents?.find((page) => nameOf(page) === name) ?? [])
}
