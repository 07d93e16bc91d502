// Fly to the stars with the arrow keys. The jet refuels only on a ledge, and a ledge holds for two seconds.
import { Clock } from "@wickwork/core"
import { Meter } from "@wickwork/meters"
import { DecayingPlatform } from "@wickwork/platforms"
import Phaser from "phaser"

const LEDGE = { duration: 2, stages: ["sound", "worn", "failing"], respawn: 3 } as const
const TINTS = { sound: 0x5fd38d, worn: 0xf5c451, failing: 0xf2555a }

function create(this: Phaser.Scene): void {
  const clock = new Clock()
  const fuel = new Meter(clock, { max: 100 })

  this.add.circle(520, 470, 250, 0x252c4c)
  for (let dot = 0; dot < 60; dot++) this.add.circle((dot * 173) % 640, (dot * dot * 37) % 230, 1, 0x8f9ac4)
  const flame = this.add.triangle(0, 0, 0, 0, 14, 0, 7, 24, 0xffa040)
  const pilot = this.add.rectangle(70, 290, 24, 30, 0xf3ead7).setRounded(8)
  const visor = this.add.rectangle(0, 0, 15, 8, 0x3b78c4).setRounded(4)
  const body = this.physics.add.existing(pilot).body as Phaser.Physics.Arcade.Body
  const pad = this.add.rectangle(60, 370, 120, 60, 0x7a86ac)
  this.physics.add.collider(pilot, this.physics.add.existing(pad, true))

  for (const [index, y] of [300, 210, 320, 190].entries()) {
    const ledge = new DecayingPlatform(clock, LEDGE)
    const slab = this.add.rectangle(210 + index * 120, y, 76, 16, 0x7a86ac).setRounded(5)
    const land = () => body.touching.down && ledge.touch()
    this.physics.add.collider(pilot, this.physics.add.existing(slab, true), land, () => ledge.solid)
    ledge.on("stage", (stage) => slab.setFillStyle(TINTS[stage]))
    ledge.on("gone", () => slab.setFillStyle(0x7a86ac, 0.2))
    ledge.on("restored", () => slab.setFillStyle(0x7a86ac))
  }

  let stars = 0
  const score = this.add.text(624, 14, "Stars 0", { fontSize: 20 }).setOrigin(1, 0)
  const star = this.add.star(330, 120, 5, 7, 15, 0xf2b84b)
  const collect = () => {
    score.setText(`Stars ${++stars}`)
    star.setPosition(40 + ((star.x + Phaser.Math.Between(120, 360)) % 560), Phaser.Math.Between(70, 160))
  }

  this.add.rectangle(16, 16, 200, 14, 0x363d50).setOrigin(0)
  const gauge = this.add.rectangle(16, 16, 200, 14, 0xffa040).setOrigin(0)
  const keys = this.input.keyboard?.createCursorKeys()
  const fly = (_time: number, delta: number) => {
    // This line is the whole binding. A paused scene has no frames, so its mechanics pause with it.
    clock.advance(Math.min(delta / 1000, 0.25))

    const burning = Boolean(keys?.up.isDown) && fuel.value > 0
    // Setting a drain to what it already is changes nothing, so this is safe to do in every frame.
    fuel.setDrain("jet", burning ? 70 : 0)
    fuel.rate = body.touching.down && !burning ? 80 : 0
    body.setAccelerationY(burning ? -1150 : 0)
    body.setVelocityX((Number(keys?.right.isDown) - Number(keys?.left.isDown)) * 170)
    gauge.scaleX = fuel.fraction
    flame.setPosition(pilot.x, pilot.y + 25).setVisible(burning)
    visor.setPosition(pilot.x + body.velocity.x / 50, pilot.y - 5)
    if (Phaser.Math.Distance.BetweenPoints(pilot, star) < 30) collect()
    if (pilot.y > 460) this.scene.restart()
  }
  this.events.on("postupdate", fly)
  this.events.once("shutdown", () => this.events.off("postupdate", fly))
}

new Phaser.Game({
  parent: "game",
  width: 640,
  height: 400,
  backgroundColor: 0x1b2038,
  // By default Phaser reports an average of recent frames, which drifts from real time.
  fps: { smoothStep: false },
  physics: { default: "arcade", arcade: { gravity: { x: 0, y: 700 } } },
  // A plain canvas is plenty for a few shapes.
  type: Phaser.CANVAS,
  scene: { create },
})
