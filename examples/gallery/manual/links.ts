import { type CommentDisplayPart, type ProjectReflection, ReflectionKind } from "typedoc"

const RECIPE = /\/examples\/recipes\/([\w-]+)\.tsx?$/

/**
 * Adds the links that GitHub cannot show. One to a recipe's source leads to the running recipe, and a page's first
 * mention of a class, an interface or a function leads to the reference.
 */
export function withLinks(project: ProjectReflection, parts: CommentDisplayPart[]): CommentDisplayPart[] {
  const items = project.getReflectionsByKind(ReflectionKind.ClassOrInterface | ReflectionKind.Function)
  const unmentioned = new Map(items.map((item) => [`\`${item.name}\``, item]))

  return parts.map((part, index) => {
    if (part.kind === "relative-link" && part.target !== undefined) {
      const recipe = RECIPE.exec(project.files.resolvePath(part.target) ?? "")?.[1]
      if (recipe) return { kind: "text", text: `../recipes/?${recipe}` }
    }
    const target = part.kind === "code" && unmentioned.get(part.text)
    const isInLink = /\[[^\]]*$/.test(parts[index - 1]?.text ?? "")
    if (!target || isInLink) return part
    unmentioned.delete(part.text)
    return { kind: "inline-tag", tag: "@linkcode", text: target.name, target }
  })
}
