import type { StalkerOptions } from "./stalker-types.ts"

/** From each place, the places one move away. */
export type Routes<Place extends string> = ReadonlyMap<Place, readonly Place[]>

/** Makes every link two-way, and refuses one that leads off the map. */
export function readMap<Place extends string>(map: Readonly<Record<Place, readonly Place[]>>): Routes<Place> {
  const links = new Map((Object.keys(map) as Place[]).map((place) => [place, new Set<Place>()]))
  for (const [place, neighbours] of links) {
    for (const neighbour of map[place]) {
      const back = links.get(neighbour)
      if (!back) throw new RangeError(`"${place}" adjoins "${neighbour}", which is not a place on the map`)
      if (neighbour === place) continue
      neighbours.add(neighbour)
      back.add(place)
    }
  }
  return new Map([...links].map(([place, neighbours]) => [place, [...neighbours]]))
}

/** Refuses a map with a place that no path joins to any of the starts. */
export function checkReachable<Place extends string>(map: Routes<Place>, starts: readonly Place[]): void {
  const reached = reach(map, starts)
  for (const place of map.keys()) {
    if (!reached.has(place)) throw new RangeError(`"${place}" cannot be reached from any stalker's start`)
  }
}

/** The part of the map that one stalker may use. Refuses a place that it is given but could never get to. */
export function routesOf<Place extends string>(
  name: string,
  { start, places, attacksFrom = [] }: StalkerOptions<Place>,
  map: Routes<Place>,
): Routes<Place> {
  const named = [start, ...(places ?? []), ...attacksFrom]
  for (const place of named) {
    if (!map.has(place)) throw new RangeError(`${name} is given "${place}", which is not a place on the map`)
  }
  const allowed = new Set(places ?? reach(map, [start]))
  for (const place of places ? named : []) {
    if (!allowed.has(place))
      throw new RangeError(`${name} starts in or attacks from "${place}", which is not among its places`)
  }

  // All that may go anywhere share the one map.
  const routes =
    allowed.size === map.size
      ? map
      : new Map(
          [...allowed].map((place) => [place, (map.get(place) ?? []).filter((next) => allowed.has(next))]),
        )
  const reached = reach(routes, [start])
  for (const place of named) {
    if (!reached.has(place))
      throw new RangeError(`${name} cannot reach "${place}" from "${start}" through its places`)
  }
  return routes
}

function reach<Place extends string>(routes: Routes<Place>, starts: readonly Place[]): Set<Place> {
  const reached = new Set(starts)
  for (const place of reached) for (const next of routes.get(place) ?? []) reached.add(next)
  return reached
}
