import { Application, Converter, type DeclarationReflection, TypeScript } from "typedoc"

/** The interface that lists all that the Kaboom plugin adds: its components, its widgets and the rest. */
const PLUGIN = "Wickwork"

/** Warns of each public class, and each member of the Kaboom plugin, that has no `@example`. */
export function requireExamples(app: Application): void {
  const wanting: DeclarationReflection[] = []

  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, item) => {
    // TypeDoc takes a class that is exported as a type for an interface, so ask the compiler.
    const isClass = (context.getSymbolFromReflection(item)?.flags ?? 0) & TypeScript.SymbolFlags.Class
    if (isClass || (item.parent?.name === PLUGIN && !item.parent.isProject())) wanting.push(item)
  })
  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => {
    for (const item of wanting.filter(({ id }) => project.getReflectionById(id))) {
      const hasExample = [item, ...(item.signatures ?? [])].some(({ comment }) => comment?.getTag("@example"))
      if (!hasExample) app.logger.warn(`${item.getFriendlyFullName()} needs an @example.`)
    }
  })
}
