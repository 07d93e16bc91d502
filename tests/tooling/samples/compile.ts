import { readFileSync } from "node:fs"
import { join, posix } from "node:path"
import ts from "typescript"
import { REPOSITORY } from "../../support/scratch.ts"
import type { Block } from "./find.ts"
import { namesIn, type SampleModule, toModules } from "./modules.ts"

const COMPILED = ["ts", "tsx"]
const NOT_CODE = ["sh", "json", "html", "css", "text"]
const STAND_INS = "tests/tooling/samples/stand-ins.ts"
/** Samples are never written to disk. They seem to be here, so that they find the examples' dependencies. */
const FOLDER = join(REPOSITORY, "examples/samples")

const { config } = ts.readConfigFile(join(REPOSITORY, "tsconfig.json"), ts.sys.readFile)
const options: ts.CompilerOptions = {
  ...ts.parseJsonConfigFileContent({ ...config, include: [] }, ts.sys, REPOSITORY).options,
  jsx: ts.JsxEmit.ReactJSX,
}

/** Compiles the blocks of some pages and doc comments, and returns each problem as `file:line: message`. */
export function problemsIn(pages: readonly Block[][], comments: readonly Block[][]): string[] {
  const [standIns] = toModules([standInsBlock()], FOLDER) as [SampleModule]
  const given = namesIn(standIns.path, standIns.block.code)
  const isCompiled = ({ language }: Block) => COMPILED.includes(language)
  const modules = [
    standIns,
    ...pages.flatMap((blocks) => toModules(blocks.filter(isCompiled), FOLDER)),
    ...comments.flatMap((blocks) => toModules(blocks.filter(isCompiled), FOLDER, given)),
  ]
  const program = programOf(modules)
  const unknown = [...pages, ...comments]
    .flat()
    .filter((block) => !isCompiled(block) && !NOT_CODE.includes(block.language))
    .map(
      ({ file, line }) => `${file}:${line}: Fence this as one of ${[...COMPILED, ...NOT_CODE].join(", ")}.`,
    )
  return [...unknown, ...modules.flatMap((module) => problemsOf(module, program))]
}

/** The stand-ins, and after them an import of each public name that they have not imported. */
function standInsBlock(): Block {
  const code = readFileSync(join(REPOSITORY, STAND_INS), "utf8")
  const imports = new Map<string, string>()
  for (const [from, [entry = ""]] of Object.entries(options.paths ?? {})) {
    for (const item of exportsOf(join(REPOSITORY, entry))) {
      const type = ts.isTypeOnlyExportDeclaration(item) ? "type " : ""
      imports.set(item.name.text, `import ${type}{ ${item.name.text} } from "${from}"`)
    }
  }
  for (const name of namesIn(STAND_INS, code).keys()) imports.delete(name)
  return { file: STAND_INS, line: 1, language: "ts", code: [code, ...imports.values()].join("\n") }
}

function exportsOf(index: string): readonly ts.ExportSpecifier[] {
  const { statements } = ts.createSourceFile(index, readFileSync(index, "utf8"), ts.ScriptTarget.Latest, true)
  return statements.filter(ts.isExportDeclaration).flatMap(({ exportClause, moduleSpecifier }) => {
    if (exportClause) return ts.isNamedExports(exportClause) ? exportClause.elements : []
    return exportsOf(join(index, "..", (moduleSpecifier as ts.StringLiteral).text))
  })
}

/** The files on disk, parsed once for all programs. */
const parsed = new Map<string, ts.SourceFile | undefined>()

function programOf(modules: readonly SampleModule[]): ts.Program {
  const byPath = new Map(modules.map((module) => [module.path, module]))
  const disk = ts.createCompilerHost(options)
  const cache = ts.createModuleResolutionCache(REPOSITORY, (name) => name, options)
  const resolve = (name: string, from: string) => ts.resolveModuleName(name, from, options, disk, cache)

  return ts.createProgram([...byPath.keys()], options, {
    ...disk,
    getCurrentDirectory: () => REPOSITORY,
    getSourceFile(path, version) {
      const sample = byPath.get(path)
      if (sample) return ts.createSourceFile(path, sample.text, version, true)
      if (!parsed.has(path)) parsed.set(path, disk.getSourceFile(path, version))
      return parsed.get(path)
    },
    resolveModuleNameLiterals: (literals, from) =>
      literals.map(({ text: name }) => {
        const importer = byPath.get(from)
        if (!importer) return resolve(name, from)
        const sample = byPath.get(name) ?? siblingOf(importer, name)
        if (sample) {
          return { resolvedModule: { resolvedFileName: sample.path, extension: posix.extname(sample.path) } }
        }
        const found = resolve(name, from)
        return found.resolvedModule ? found : resolve(name, join(REPOSITORY, "tests/sample.ts"))
      }),
  })
}

/** The block that a relative import means: the latest earlier version of that file, or else the first. */
function siblingOf(importer: SampleModule, specifier: string): SampleModule | undefined {
  if (!specifier.startsWith(".")) return undefined
  const earlier = importer.siblings.slice(0, importer.siblings.indexOf(importer) + 1)
  const wanted = posix.join(posix.dirname(earlier.findLast(({ name }) => name)?.name ?? ""), specifier)
  const matches = ({ name }: SampleModule) => name === wanted || name?.replace(/\.tsx?$/, "") === wanted
  return earlier.findLast(matches) ?? importer.siblings.find(matches)
}

function problemsOf({ path, block }: SampleModule, program: ts.Program): string[] {
  const source = program.getSourceFile(path) as ts.SourceFile
  const at = (position: number, message: string) =>
    `${block.file}:${block.line + source.getLineAndCharacterOfPosition(position).line}: ${message}`

  const problems = [
    ...program.getSyntacticDiagnostics(source),
    ...program.getSemanticDiagnostics(source),
  ].map(({ start = 0, messageText }) => at(start, ts.flattenDiagnosticMessageText(messageText, "\n")))
  for (const { index } of block.code.matchAll(/@ts-/g))
    problems.push(at(index, "A sample may not silence the compiler."))
  const findAny = (node: ts.Node): void => {
    if (node.kind === ts.SyntaxKind.AnyKeyword)
      problems.push(at(node.getStart(), "A sample may not use `any`."))
    node.forEachChild(findAny)
  }
  findAny(source)
  return problems
}
