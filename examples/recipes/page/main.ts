// Each .ts file in the folder above is a recipe. It draws in #game, and its opening comment is its caption.
const programs = import.meta.glob("../*.ts")
const sources = import.meta.glob<string>("../*.ts", { query: "?raw", import: "default" })

const names = Object.keys(programs).map((path) => path.slice("../".length, -".ts".length))
const [asked] = new URLSearchParams(location.search).keys()
const chosen = names.find((name) => name === asked) ?? names[0]

for (const name of names) {
  const link = Object.assign(document.createElement("a"), { href: `?${name}`, textContent: name })
  if (name === chosen) link.ariaCurrent = "page"
  document.querySelector("nav")?.append(link)
}

const path = `../${chosen}.ts`
const source = (await sources[path]?.()) ?? ""
const caption = /^(\/\/.*\n)+/.exec(source)?.[0].replace(/^\/\/ ?/gm, "") ?? ""
document.title = `${chosen}: a Wickwork recipe`
document.getElementById("source")?.append(source)
document.getElementById("about")?.append(caption)
await programs[path]?.()
