import ts from "typescript"
import type { Block } from "./find.ts"

/** A name that a module declares at its top level. */
export interface Declared {
  readonly from: string
  readonly kind: "type" | "constant" | "variable"
}

export type Scope = ReadonlyMap<string, Declared>

/** A block made into a module. Its own code comes first, so that its lines keep their numbers. */
export interface SampleModule {
  readonly block: Block
  readonly path: string
  readonly text: string
  /** The file that it says it is, in a first line such as `// src/rules.ts`. */
  readonly name: string | undefined
  /** All the modules of its page or comment, in order. */
  readonly siblings: readonly SampleModule[]
}

/** Each block sees the names of those before it, unless it is a whole file. */
export function toModules(
  blocks: readonly Block[],
  folder: string,
  given: Scope = new Map(),
): SampleModule[] {
  const modules: SampleModule[] = []
  const scope = new Map(given)
  for (const block of blocks) {
    const path = `${folder}/${block.file.replaceAll("/", "-")}-${block.line}.${block.language}`
    const name = /^\/\/ ([\w./-]+\.tsx?)\n/.exec(block.code)?.[1]
    const own = namesIn(path, block.code)
    const inherited = name ? [] : [...scope].filter(([word]) => !own.has(word) && block.code.includes(word))
    const lines = [
      block.code,
      "export {}",
      ...inherited.map(([word, declared]) => importOf(word, declared)),
      ...[...own].map(([word, { kind }]) => `export { ${typeOnly(kind)}${word} as ${shared(word)} }`),
    ]
    modules.push({ block, path, name, text: lines.join("\n"), siblings: modules })
    for (const [word, declared] of own) scope.set(word, declared)
  }
  return modules
}

/** A second name to export under, so that a file's own exports stay as its author wrote them. */
const shared = (word: string) => `shared$${word}`
const typeOnly = (kind: Declared["kind"]) => (kind === "type" ? "type " : "")

function importOf(word: string, { from, kind }: Declared): string {
  const module = JSON.stringify(from)
  // An import cannot be assigned to.
  if (kind === "variable") return `declare let ${word}: typeof import(${module}).${shared(word)}`
  return `import { ${typeOnly(kind)}${shared(word)} as ${word} } from ${module}`
}

/** What a module declares or imports at its top level. */
export function namesIn(from: string, code: string): Scope {
  const names = new Map<string, Declared>()
  const add = (name: ts.BindingName | undefined, kind: Declared["kind"]): void => {
    if (!name) return
    if (ts.isIdentifier(name)) names.set(name.text, { from, kind })
    else for (const element of name.elements) if (ts.isBindingElement(element)) add(element.name, kind)
  }
  const addImports = (node: ts.Node): void => {
    if (ts.isImportClause(node) || ts.isImportSpecifier(node) || ts.isNamespaceImport(node)) {
      add(node.name, ts.isTypeOnlyImportDeclaration(node) ? "type" : "constant")
    }
    node.forEachChild(addImports)
  }

  for (const node of ts.createSourceFile(from, code, ts.ScriptTarget.Latest, true).statements) {
    if (ts.isImportDeclaration(node)) addImports(node)
    else if (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node)) add(node.name, "constant")
    else if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) add(node.name, "type")
    else if (ts.isVariableStatement(node)) {
      const { flags, declarations } = node.declarationList
      for (const { name } of declarations) add(name, flags & ts.NodeFlags.Const ? "constant" : "variable")
    }
  }
  return names
}
