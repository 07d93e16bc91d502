import { wickwork } from "@wickwork/kaboom"
import { inspect } from "@wickwork/kaboom/inspector"
import kaboom from "kaboom"

const k = kaboom({ plugins: [wickwork] })
const torch = k.add([k.battery({ lasts: 90 })])
k.add([k.pos(16, 16), k.fixed(), k.meterBar(torch.battery)])
inspect(k)
inspect({ battery: torch.battery }, { time: k })

// @ts-expect-error: the charge is a number.
torch.battery.value = "full"
