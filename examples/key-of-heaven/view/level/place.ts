import type { Point } from "@wickwork/kaboom"
import { distance } from "../../../shared/combat/geometry.ts"
import type { Picture } from "../../../shared/view/sheets.ts"
import { COMMON, frameAt, LOOPS, type Piece, type Scenery, TILE } from "../../scenery.ts"
import { effect, icon } from "../assets.ts"
import { COLORS, WEAPON_COLORS } from "../palette.ts"
import { HALF, toPixels } from "./camera.ts"
import type { Fx } from "./fx.ts"

/** Something to draw among the creatures, in the order of `y`. */
export interface Standing {
  y: number
  draw(): void
}

/** A piece, with the tiles that its picture covers. */
interface Bounded extends Standing {
  left: number
  right: number
  top: number
  bottom: number
}

/** Draws the part of the scenery that is on screen, and the seals, gates and the like that play changes. */
export class Place {
  readonly #fx: Fx
  readonly #all: Record<"ground" | "standing", Bounded[]>
  #shown: Record<"ground" | "standing", Bounded[]> & { round: Point }

  constructor(fx: Fx, { ground, standing }: Scenery) {
    this.#fx = fx
    this.#all = { ground: ground.map(this.#bound), standing: standing.map(this.#bound) }
    this.#shown = this.#cull()
  }

  drawGround(): void {
    const { camera, mission } = this.#fx
    if (distance(camera.centre, this.#shown.round) > 0.6) this.#shown = this.#cull()
    for (const { draw } of this.#shown.ground) draw()
    this.#draw(this.#isExitOpen ? this.#looping("exit-open") : common("exit-shut"), mission.map.exit)
  }

  get standing(): Standing[] {
    const { mission, camera, sheets, clock } = this.#fx
    const { map, seals, shards, checkpoint, gateOpen, hero } = mission
    const mine = (seconds: number): Picture => sheets.animate("effects", "mine", seconds)
    const fixtures: (readonly [Point, Picture])[] = [
      ...seals.all.map((at) => [at, common(at.state === "broken" ? "seal-broken" : "seal-whole")] as const),
      ...map.gates.map((at) => [at, common(gateOpen ? "gate-open" : "gate-shut")] as const),
      ...map.checkpoints.map(
        (at) => [at, common(distance(at, checkpoint) === 0 ? "checkpoint-lit" : "checkpoint-dark")] as const,
      ),
      ...shards.map((at) => [at, this.#looping("shard")] as const),
      ...[...hero.mines.laid].map(
        ({ plan, arming }) => [plan(), mine(arming.active ? 0 : clock.now)] as const,
      ),
    ]
    const inView = fixtures.filter(([at]) => camera.shows(at, 2))
    return [
      ...this.#shown.standing,
      ...inView.map(([at, picture]) => ({ y: at.y, draw: () => this.#draw(picture, at) })),
    ]
  }

  /** What shines through the dark. */
  drawGlows(): void {
    const fx = this.#fx
    const { map, seals, shards, checkpoint, hero } = fx.mission
    const pulse = 0.5 + Math.sin(fx.clock.now * 3) / 2
    for (const seal of seals.all) {
      if (seal.state === "broken" || !fx.camera.shows(seal, 3)) continue
      const isSprung = seal.state === "ambush"
      // Red on the ground means danger, so a seal's light is violet.
      fx.glow(seal, COLORS.hex, isSprung ? 1.3 : 0.9, 0.15 + pulse * 0.12, 38)
      const style = {
        scale: isSprung ? 1 : 0.55,
        angle: fx.clock.now * (isSprung ? 1.2 : 0.2),
        opacity: 0.55,
      }
      fx.sheets.draw(effect("prayer-circle"), toPixels(seal), { ...style, color: COLORS.hex })
    }
    for (const shard of shards) fx.glow(shard, COLORS.shard, 0.6, 0.25 + pulse * 0.2)
    if (distance(checkpoint, map.start) > 0) fx.glow(checkpoint, COLORS.holy, 0.8, 0.3 + pulse * 0.1, 46)
    if (this.#isExitOpen) fx.glow(map.exit, COLORS.holy, 1.6, 0.35 + pulse * 0.2, 6)
    for (const { plan, arming } of hero.mines.laid) {
      if (!arming.active)
        fx.shapes.outline({ kind: "circle", ...plan(), radius: plan().blast }, COLORS.gold, 0.25, 1)
    }
    for (const drop of hero.mines.drops) {
      fx.glow(drop, WEAPON_COLORS.lamp, 0.6, 0.5, 16)
      fx.sheets.draw(icon("lamp"), toPixels(drop, 16 + pulse * 6), { scale: 0.5, color: COLORS.paper })
    }
  }

  get #isExitOpen(): boolean {
    const { goal } = this.#fx.mission
    return goal === "exit" || goal === "won"
  }

  #looping(frame: keyof typeof LOOPS): Picture {
    return common(frameAt({ frame, loop: LOOPS[frame] }, this.#fx.clock.now))
  }

  #draw(picture: Picture, at: Point): void {
    this.#fx.sheets.draw(picture, toPixels(at))
  }

  readonly #bound = (piece: Piece): Bounded => {
    const { sheets, clock } = this.#fx
    const pictureNow = (): Picture =>
      piece.loop ? { sheet: piece.sheet, frame: frameAt(piece, clock.now) } : piece
    const { width, height, anchorX, anchorY } = sheets.frameOf(pictureNow())
    const [left, top] = [piece.x - anchorX / TILE, piece.y - anchorY / TILE]
    const at = toPixels(piece)
    const draw = (): void => sheets.draw(pictureNow(), at)
    return { y: piece.y, left, top, right: left + width / TILE, bottom: top + height / TILE, draw }
  }

  /** With a tile to spare, so that the list lasts while the camera creeps or shakes. */
  #cull() {
    const round = this.#fx.camera.centre
    const [across, down] = [HALF.x + 1, HALF.y + 1]
    const isNear = ({ left, right, top, bottom }: Bounded): boolean =>
      right > round.x - across && left < round.x + across && bottom > round.y - down && top < round.y + down
    return { round, ground: this.#all.ground.filter(isNear), standing: this.#all.standing.filter(isNear) }
  }
}

const common = (frame: string): Picture => ({ sheet: COMMON, frame })
