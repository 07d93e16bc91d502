import MarkdownIt from "markdown-it"
import ts from "typescript"

/** A block of code, and where it was written. */
export interface Block {
  readonly file: string
  /** The line of that file on which the code begins, from 1. */
  readonly line: number
  readonly language: string
  readonly code: string
}

const markdown = new MarkdownIt({ html: true })
const GIVEN = /^\s*<!-- given\n([\s\S]*?)-->/

/** The blocks of a Markdown page, in order, with the hidden ones that begin `<!-- given`. */
export function blocksOfPage(file: string, text: string, firstLine = 1): Block[] {
  return markdown.parse(text, {}).flatMap(({ type, info, content, map }) => {
    const place = { file, line: firstLine + (map?.[0] ?? 0) + 1 }
    if (type === "fence" || type === "code_block") return { ...place, language: info.trim(), code: content }
    const hidden = type === "html_block" ? GIVEN.exec(content)?.[1] : undefined
    return hidden ? { ...place, language: "ts", code: hidden } : []
  })
}

/** The blocks of each doc comment in a source file. An `@example` with no fence is a block with no language. */
export function blocksOfComments(file: string, text: string): Block[][] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true)
  const comments = new Map<number, string>()
  const collect = (node: ts.Node): void => {
    if (ts.isJSDoc(node)) comments.set(node.pos, text.slice(node.pos, node.end))
    else node.getChildren().forEach(collect)
  }
  collect(source)

  return [...comments].map(([position, comment]) => {
    const line = source.getLineAndCharacterOfPosition(position).line + 1
    const prose = comment.slice("/**".length, -"*/".length).replace(/^[ \t]*(\* ?)?/gm, "")
    const blocks = blocksOfPage(file, prose, line)
    if (/@example(?![^\n]*\n\s*```)/.test(prose)) blocks.push({ file, line, language: "", code: "" })
    return blocks
  })
}
