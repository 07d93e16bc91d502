// A recipe draws in #game, and its opening comment is its caption. Only the one in view is downloaded.
import highlighter from "highlight.js/lib/core"
import typescript from "highlight.js/lib/languages/typescript"
import xml from "highlight.js/lib/languages/xml"
import { GROUPS, nameOf, RECIPES, type Recipe } from "./catalogue.ts"
import { find, make } from "./dom.ts"
import { touchKey } from "./touch-keys.ts"

const sources = import.meta.glob<string>("../*.{ts,tsx}", { query: "?raw", import: "default" })
const programs: Record<string, () => unknown> = {
  ...import.meta.glob(["../*.{ts,tsx}", "!../simulate.ts"]),
  "../simulate.ts": simulateInWorker,
}

highlighter.registerLanguage("typescript", typescript)
// JSX is coloured as XML.
highlighter.registerLanguage("xml", xml)

function simulateInWorker(): void {
  const terminal = make("pre", { className: "terminal" }, "$ npm run simulate\n")
  find("game").append(terminal)
  const worker = new Worker(new URL("./simulate-worker.ts", import.meta.url), { type: "module" })
  worker.onmessage = ({ data }) => terminal.append(`${data}\n`)
  worker.onerror = ({ message }) => terminal.append(message ?? "The script could not be loaded.")
}

function listRecipes(chosen: Recipe | undefined): void {
  const link = (recipe: Recipe) =>
    make("a", { href: `?${nameOf(recipe)}`, ariaCurrent: recipe === chosen ? "page" : null }, recipe.title)
  for (const [group, recipes] of Object.entries(GROUPS)) {
    find("recipes").append(make("div", {}, make("h2", {}, group), ...recipes.map(link)))
  }
}

function announce(title: string, about: string): void {
  document.title = `${title} · Wickwork recipes`
  find("title").textContent = title
  find("about").textContent = about
}

async function show(recipe: Recipe): Promise<void> {
  const path = `../${recipe.file}`
  const source = (await sources[path]?.()) ?? ""
  const caption = /^(\/\/.*\n)+/.exec(source)?.[0] ?? ""
  announce(recipe.title, caption.replace(/^\/\/ ?|`/gm, ""))
  find("keys").append(...(recipe.keys ?? []).map(touchKey))
  find("manual").append(make("a", { href: `../docs/${recipe.manual}.html` }, "Read about it in the manual →"))
  find("file").textContent = `examples/recipes/${recipe.file}`
  find("source").innerHTML = highlighter.highlight(source, { language: "typescript" }).value
  find("listing").hidden = false
  await programs[path]?.()
}

const [asked] = new URLSearchParams(location.search).keys()
const chosen = asked ? RECIPES.find((recipe) => nameOf(recipe) === asked) : RECIPES[0]
listRecipes(chosen)
if (chosen) {
  show(chosen).catch((error) => {
    announce(chosen.title, `This recipe could not start: ${error}`)
    reportError(error)
  })
} else announce("No such recipe", `There is no recipe called “${asked}”. Pick one from the list.`)
