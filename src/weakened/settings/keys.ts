const LOOK_BACK = 20_000
const LONGEST_VALUE = 20_000

function insideBraces(text: string): string[] {
  const open: string[] = []
  for (const [token, key = ''] of text.matchAll(/(?:(?<![\w./*-])([\w./*-]{1,200})["']?[ \t]*[:=]?[ \t]*)?\{|\}/g)) {
    if (token === '}') open.pop()
    else open.push(key)
  }
  return open
}

function insideElements(text: string): string[] {
  const open: string[] = []
  for (const [, closes, name = '', empty] of text.matchAll(/<(\/?)([\w.-]+)[^<>]*?(\/?)>/g)) {
    if (closes) open.pop()
    else if (!empty) open.push(name)
  }
  const plugin = open.includes('plugin')
    ? /<artifactId>([^<]*)/.exec(text.slice(text.lastIndexOf('<plugin>')))?.[1]
    : undefined
  return plugin ? [...open, plugin] : open
}

function underIndentation(text: string): string[] {
  const lines = text.split('\n')
  let depth = (lines.pop() ?? '').search(/\S|$/)
  const open: string[] = []
  for (const line of lines.reverse()) {
    const indentation = line.search(/\S/)
    if (indentation < 0 || indentation >= depth) continue
    open.unshift(/[\w./-]+/.exec(line)?.[0] ?? '')
    depth = indentation
  }
  return open
}

/** The keys, elements or section that an offset lies in, joined by dots. Settings come in too many formats to parse each. */
export function keysAround(path: string, source: string, offset: number): string {
  const text = source.slice(Math.max(0, offset - LOOK_BACK), offset)
  if (path.endsWith('.xml')) return insideElements(text).join('.')
  if (/\.ya?ml$/.test(path)) return underIndentation(text).join('.')
  if (/\.(?:[cm]?[jt]s|jsonc?|gradle|kts)$|(?:nyc|c8|mocha)rc$/.test(path))
    return insideBraces(text).filter(Boolean).join('.')
  return [...text.matchAll(/^\[+([^\]\n]*)/gm)].at(-1)?.[1] ?? ''
}

/** The items of the value that starts at an offset: a bracketed list, a string, an element's text, or indented lines. */
export function itemsAt(source: string, offset: number): { item: string; offset: number }[] {
  const rest = source.slice(offset, offset + LONGEST_VALUE)
  const indentation = source.slice(source.lastIndexOf('\n', offset - 1) + 1, offset).search(/\S|$/)
  const enclosed = /^\s*(?:\[(?:"[^"\n]*"|'[^'\n]*'|[^\]"'])*\]|\([^)]*\)|"""[^]*?"""|"[^"\n]*"|'[^'\n]*')/.exec(
    rest
  )?.[0]
  const isElement = source[offset - 1] === '>'
  const value = isElement
    ? (/^[^<]*/.exec(rest)?.[0] ?? '')
    : (enclosed ?? new RegExp(`^.*(?:\\n[ \\t]{${indentation + 1},}.*)*`).exec(rest)?.[0] ?? '')
  return [...value.matchAll(enclosed && !isElement ? /"([^"\n]+)"|'([^'\n]+)'/g : /(?!- )[^\s,"'{}]+/g)].map(
    (match) => ({
      item: match[1] ?? match[2] ?? match[0],
      offset: offset + match.index
    })
  )
}
