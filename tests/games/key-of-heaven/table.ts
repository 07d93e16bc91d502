// Prints the bot's mean figures for each level, over campaigns with the seeds from 1 to the argument:
// npx tsx --tsconfig tsconfig.json tests/games/key-of-heaven/table.ts 8
import { playCampaign, tableOf } from "./campaigns.ts"

const count = Number(process.argv[2] ?? 8)
if (!Number.isInteger(count) || count < 1)
  throw new RangeError(`Give a number of seeds, got "${process.argv[2]}"`)
console.log(tableOf(Array.from({ length: count }, (_, index) => playCampaign(index + 1))))
