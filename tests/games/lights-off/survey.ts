import type { TilePosition } from "@wickwork/space"
import { bodyAt, Chart, openedSpace } from "../../../examples/lights-off/bot/chart.ts"
import { attempt, type Manoeuvre, manoeuvresFrom } from "../../../examples/lights-off/bot/manoeuvres.ts"
import { BODY } from "../../../examples/lights-off/content/tuning.ts"
import { touches } from "../../../examples/lights-off/rules/building.ts"
import { pickupsOf } from "../../../examples/lights-off/rules/fixtures.ts"
import { moveBody } from "../../../examples/lights-off/rules/input.ts"
import type { LevelMap } from "../../../examples/lights-off/rules/map.ts"

/** What a player can get to from the start, with some golden doors open. */
export function survey(map: LevelMap, unlocked: readonly TilePosition[] = []) {
  const chart = new Chart(map, unlocked)
  const fromStart = chart.ticksFrom(map.start)
  const toExit = chart.ticksTo(map.exit)
  const ends = chart.links.filter(({ from }) => fromStart(from) < Infinity).map(({ to }) => to)
  const spots = [...new Map(ends.map((spot) => [`${spot.column},${spot.row}`, spot])).values()]
  return {
    spots,
    ticksToExit: toExit(map.start),
    traps: spots.filter((spot) => toExit(spot) === Infinity),
    outOfReach: outOfReach(map, unlocked, spots),
  }
}

/** The pickups that no move from any of the spots touches. */
function outOfReach(map: LevelMap, unlocked: readonly TilePosition[], spots: readonly TilePosition[]) {
  const space = openedSpace(map, unlocked)
  const boxes = pickupsOf(map).map(({ box }) => box)
  const pathOf = (spot: TilePosition, manoeuvre: Manoeuvre) =>
    attempt(bodyAt(space, spot), spot, manoeuvre)?.steps ?? []
  const topOfHop = (spot: TilePosition) => {
    const body = bodyAt(space, spot)
    moveBody(body, { jump: true, jumpHeld: true })
    while (body.velocityY < 0) moveBody(body, { jumpHeld: true })
    return body
  }
  return map.pickups.filter((pickup, id) => {
    const box = boxes[id]
    const near = spots
      .filter((spot) => Math.abs(spot.column - pickup.column) <= 4 && spot.row <= pickup.row + 3)
      .sort((one, other) => Math.abs(one.row - pickup.row) - Math.abs(other.row - pickup.row))
    const reaches = ({ x, y }: { x: number; y: number }) => box && touches({ ...BODY, x, y }, box)
    return !(
      near.some((spot) => reaches(bodyAt(space, spot)) || reaches(topOfHop(spot))) ||
      near.some((spot) => manoeuvresFrom(space, spot).some((move) => pathOf(spot, move).some(reaches)))
    )
  })
}
