import { join } from "node:path"
import { build } from "esbuild"
import { launchChromium } from "../support/chromium.ts"

/** Runs the races of swarms-page.ts in Chromium, and prints a table row for each. */
export async function runSwarms(): Promise<void> {
  const entryPoints = [join(import.meta.dirname, "swarms-page.ts")]
  const { outputFiles } = await build({ entryPoints, bundle: true, globalName: "swarms", write: false })
  const browser = await launchChromium()
  try {
    const page = await browser.newPage()
    const errors: string[] = []
    // Kaboom catches what a frame throws, and logs it.
    page.on("console", (message) => {
      if (message.type() === "log") console.log(message.text())
      if (message.type() === "error") errors.push(message.text())
    })
    await page.addScriptTag({ content: outputFiles[0]?.text ?? "" })
    await page.evaluate("swarms.runAll()")
    if (errors.length > 0) throw new Error(errors.join("\n"))
  } finally {
    await browser.close()
  }
}
