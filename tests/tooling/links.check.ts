import { readdirSync } from "node:fs"
import { join } from "node:path"
import { LinkChecker } from "linkinator"
import { afterAll, describe, expect, test } from "vitest"
import { RECIPES } from "../../examples/recipes/page/catalogue.ts"
import { REPOSITORY, Scratch, tool } from "../support/scratch.ts"
import { filesOfCheckout } from "./checkout.ts"
import { builtSite, serveUnderPath } from "./serve.ts"

const scratch = new Scratch()
afterAll(() => scratch.dispose())

describe("the Markdown, as GitHub reads it", () => {
  const plugin = join(REPOSITORY, "tests/node_modules/remark-validate-links/index.js")
  const validate = (...files: string[]) =>
    scratch.attempt(
      tool("remark"),
      "--use",
      `${plugin}=repository:false`,
      "--frail",
      "--quiet",
      "--no-stdout",
      ...files,
    )

  test("has no broken link or anchor", () => {
    const pages = filesOfCheckout("*.md", ":!.changeset").map((file) => join(REPOSITORY, file))
    expect(validate(...pages)).toMatchObject({ ok: true, output: "" })
  })

  test("fails for a missing file, picture or heading", () => {
    scratch.write(
      "one.md",
      "# One\n\n[a](two.md#a-heading) [b](two.md#lost) [c](#gone) [d](three.md) ![e](e.webp)\n",
    )
    scratch.write("two.md", "# A heading\n")
    const { ok, output } = validate("one.md", "two.md")
    expect(ok).toBe(false)
    for (const target of ["#lost", "#gone", "three.md", "e.webp"]) expect(output).toContain(target)
    expect(output).not.toContain("`#a-heading`")
  })
})

describe("the built site, under a sub-path", () => {
  test("has no broken link or anchor", async () => {
    const { broken, reached } = await crawl(builtSite())
    expect(broken).toEqual([])
    expect(reached).toEqual(
      expect.arrayContaining([
        "recipes/?flashlight",
        "docs/time.html",
        "docs/classes/_wickwork_core.Clock.html",
      ]),
    )
  })

  // The recipes page makes these links in a script, where no crawler sees them.
  test.each(RECIPES)("has the manual's page for $file", ({ manual }) => {
    expect(readdirSync(join(builtSite(), "docs"))).toContain(`${manual}.html`)
  })

  test("fails for a missing page, a missing anchor or a link from the root", async () => {
    const links = (...targets: string[]) => targets.map((href) => `<a href="${href}">link</a>`).join("")
    scratch.write("site/index.html", `<h1 id="top">Top</h1>${links("next.html", "lost.html", "/next.html")}`)
    scratch.write("site/next.html", links("./#top", "./#gone", "#nowhere"))
    const { broken } = await crawl(join(scratch.path, "site"))
    expect(broken.map((line) => line.split(" ")[0]).sort()).toEqual([
      "#gone",
      "/next.html",
      "lost.html",
      "next.html#nowhere",
    ])
  })
})

/** Follows every link that stays on the server. No other address is fetched. */
async function crawl(folder: string): Promise<{ broken: string[]; reached: string[] }> {
  const path = await serveUnderPath(folder)
  const { origin } = new URL(path)
  const short = (url = "") => url.replace(path, "").replace(origin, "")
  const checker = new LinkChecker()
  const check = () =>
    checker.check({
      path,
      recurse: true,
      checkCss: true,
      checkFragments: true,
      linksToSkip: async (link) => !link.startsWith(`${origin}/`),
    })

  // Linkinator looks only for the anchors that it knew of when it fetched a page, so it has to go round twice.
  const links = [...(await check()).links, ...(await check()).links]
  const broken = links.filter(({ state }) => state === "BROKEN")
  return {
    broken: [...new Set(broken.map(({ url, parent }) => `${short(url)} from ${short(parent)}`))],
    reached: links.map(({ url }) => short(url)),
  }
}
