import { existsSync } from "node:fs"
import { join } from "node:path"
import {
  DefaultTheme,
  type DefaultThemeRenderContext,
  JSX,
  type NavigationElement,
  type PageEvent,
  type ProjectReflection,
  type Reflection,
  ReflectionKind,
  type Renderer,
} from "typedoc"
import { CONTENTS, nameOf, pagesNamed } from "./contents.ts"

type Context = DefaultThemeRenderContext
const element = JSX.createElement

/** TypeDoc's own theme, under the site's bar, with one navigation for the manual and another for the reference. */
export class ManualTheme extends DefaultTheme {
  constructor(renderer: Renderer) {
    super(renderer)
    renderer.hooks.on("body.begin", siteBar)
    renderer.hooks.on("content.begin", playLink)
    renderer.hooks.on("content.end", neighbours)
  }

  override getRenderContext(page: PageEvent<Reflection>): Context {
    const context = super.getRenderContext(page)
    if (!isManual(context)) return context
    const nothing = () => element(JSX.Fragment, null)
    return Object.assign(context, { navigation: () => contents(context), header: nothing, settings: nothing })
  }

  override buildNavigation(project: ProjectReflection): NavigationElement[] {
    return super.buildNavigation(project).filter(({ kind }) => kind !== ReflectionKind.Document)
  }
}

function isManual({ page }: Context): boolean {
  return page.model.isDocument() || page.url === "index.html"
}

function link(href: string | undefined, text: string, current = false): JSX.Element {
  return element("a", { href, "aria-current": current ? "page" : undefined }, text)
}

/** Everything is linked from the manual's own folder, so that the site works under any path. */
function siteBar(context: Context): JSX.Element {
  const to = (path: string) => context.relativeURL("./") + path
  const candle = element("img", { src: to("assets/favicon.svg"), alt: "" })
  return element(
    "nav",
    { class: "site-bar", "aria-label": "Site" },
    element("a", { class: "brand", href: to("../") }, candle, "Wickwork"),
    link(to("../"), "Games"),
    link(to("../recipes/"), "Recipes"),
    link(to("index.html"), "Manual", isManual(context)),
    link(to("modules.html"), "Reference", !isManual(context)),
  )
}

function contents({ page, urlTo }: Context): JSX.Element {
  const groups = Object.entries(CONTENTS).map(([title, names]) => [
    element("h2", null, title),
    pagesNamed(page.project, names).map((item) => link(urlTo(item), item.name, item === page.model)),
  ])
  const overview = link("index.html", "Overview", page.url === "index.html")
  return element("nav", { class: "contents", "aria-label": "Manual" }, overview, groups)
}

function playLink({ page: { model } }: Context): JSX.Element {
  const name = model.isDocument() ? nameOf(model) : undefined
  const isGame = name && existsSync(join(import.meta.dirname, "../..", name, "index.html"))
  return element(JSX.Fragment, null, isGame && element("a", { class: "button", href: `../${name}/` }, "Play"))
}

function neighbours(context: Context): JSX.Element {
  if (!isManual(context)) return element(JSX.Fragment, null)
  const pages: Reflection[] = pagesNamed(context.page.project, Object.values(CONTENTS).flat())
  const place = pages.indexOf(context.page.model)
  const to = (rel: string, page?: Reflection) =>
    page && element("a", { rel, href: context.urlTo(page) }, page.name)
  return element(
    "nav",
    { class: "neighbours", "aria-label": "Previous and next" },
    to("prev", pages[place - 1]),
    to("next", pages[place + 1]),
  )
}
