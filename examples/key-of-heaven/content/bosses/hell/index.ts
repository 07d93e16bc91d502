import type { Monster } from "../../enemies.ts"
import { DRACULA } from "../dracula.ts"

export const HELL_BOSSES: Readonly<Record<string, Monster>> = {
  belphegor: { ...DRACULA.antichrist, name: "belphegor", radius: 0.85, becomes: "belphegor-roused" },
  "belphegor-roused": { ...DRACULA.antichrist, name: "belphegor-roused", radius: 0.55 },
  beelzebub: { ...DRACULA.antichrist, name: "beelzebub", radius: 1.1, becomes: "lord-of-flies" },
  "lord-of-flies": { ...DRACULA.antichrist, name: "lord-of-flies", radius: 0.75 },
  mammon: { ...DRACULA.antichrist, name: "mammon", radius: 0.85, becomes: "golden-calf" },
  "golden-calf": { ...DRACULA.antichrist, name: "golden-calf", radius: 0.85 },
  baphomet: { ...DRACULA.antichrist, name: "baphomet", radius: 0.6, becomes: "black-goat" },
  "black-goat": { ...DRACULA.antichrist, name: "black-goat", radius: 0.8 },
  "leviathan-mirror": { ...DRACULA.antichrist, name: "leviathan-mirror", radius: 0.36, becomes: "leviathan" },
  leviathan: { ...DRACULA.antichrist, name: "leviathan", radius: 0.95 },
  apollyon: { ...DRACULA.antichrist, name: "apollyon", radius: 0.7, becomes: "apollyon-destroyer" },
  "apollyon-destroyer": { ...DRACULA.antichrist, name: "apollyon-destroyer", radius: 0.95 },
  "possessed-sister": { ...DRACULA.antichrist, name: "possessed-sister", radius: 0.34, becomes: "satan" },
  satan: { ...DRACULA.antichrist, name: "satan", radius: 0.48, becomes: "satan-unbound" },
  "satan-unbound": { ...DRACULA.antichrist, name: "satan-unbound", radius: 1.15 },
}
