// A battery that lasts 30 seconds, and a bar that shows it. Click or press Space to switch it off and let it
// recharge.
import { wickwork } from "@wickwork/kaboom"
import kaboom from "kaboom"

const root = document.getElementById("game") ?? document.body
const k = kaboom({ root, width: 640, height: 400, background: [196, 176, 150], plugins: [wickwork] })
const torch = k.add([k.pos(130, 220), k.battery({ lasts: 30, rechargesIn: 10 }), k.z(2)])
k.add([k.pos(16, 16), k.z(2), k.meterBar(torch.battery)])

// The battery and its bar are done. The rest gives it something to light.
torch.use(k.flashlight({ range: 620, spread: 0.8, glow: 0 }))
torch.add([k.rect(84, 22, { radius: 6 }), k.anchor("right"), k.color(84, 98, 140)])
torch.add([k.rect(22, 36, { radius: 5 }), k.anchor("center"), k.color(242, 184, 75)])
k.add([k.text("WICKWORK", { size: 44 }), k.pos(410, 222), k.anchor("center"), k.color(84, 48, 36)])
k.add([k.darkness({ ambient: "#1a2040" }), k.z(1)])

const controls = k.controls({ flip: ["Space", "MouseLeft"] })
torch.onUpdate(() => {
  if (controls.take().pressed.flip) torch.battery.switchedOn = !torch.battery.switchedOn
})
