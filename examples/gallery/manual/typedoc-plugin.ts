import { copyFileSync } from "node:fs"
import { join } from "node:path"
import { Application, Converter, KindRouter, type Reflection, RendererEvent } from "typedoc"
import { CONTENTS, nameOf } from "./contents.ts"
import { withLinks } from "./links.ts"
import { requireExamples } from "./require-examples.ts"
import { ManualTheme } from "./theme.ts"

/** Makes TypeDoc's output a part of the site, and holds the manual to its rules. */
export function load(app: Application): void {
  app.renderer.defineTheme("manual", ManualTheme)
  app.renderer.defineRouter("manual", ManualRouter)
  requireExamples(app)

  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    project.readme &&= withLinks(project, project.readme)
    for (const page of project.documents ?? []) {
      page.name = /^# (.+)/m.exec(page.content[0]?.text ?? "")?.[1] ?? page.name
      page.content = withLinks(project, page.content)
    }
  })
  // The reference's front page lists the packages alone, since the manual has its own contents.
  app.renderer.on(RendererEvent.BEGIN, ({ project }) => {
    project.groups &&= project.groups.filter(({ children }) => !children.some((child) => child.isDocument()))
  })
  app.on(Application.EVENT_VALIDATE_PROJECT, ({ documents = [] }) => {
    const listed = Object.values(CONTENTS).flat()
    for (const name of documents.map(nameOf)) {
      if (!listed.includes(name))
        app.logger.warn(`Add the page "${name}" to examples/gallery/manual/contents.ts.`)
    }
  })
  app.renderer.on(RendererEvent.END, ({ outputDirectory }) => {
    copyFileSync(join(import.meta.dirname, "../site.css"), join(outputDirectory, "assets/site.css"))
  })
}

/** Puts `docs/time.md` at `time.html`, so that an address outlives a change of title. */
class ManualRouter extends KindRouter {
  protected override getIdealBaseName(reflection: Reflection): string {
    return reflection.isDocument() ? nameOf(reflection) : super.getIdealBaseName(reflection)
  }
}
