import { wickwork } from "@wickwork/kaboom"
import kaboom from "kaboom"

const k = kaboom({
  root: document.getElementById("demo") ?? document.body,
  width: 252,
  height: 58,
  background: [30, 25, 22],
  focus: false,
  global: false,
  plugins: [wickwork],
})
k.canvas.tabIndex = -1

const torch = k.add([k.battery({ lasts: 90, spares: Infinity })])
k.add([k.pos(16, 16), k.fixed(), k.meterBar(torch.battery)])
torch.battery.on("empty", () => torch.battery.swap())
