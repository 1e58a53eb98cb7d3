import { lineFinder } from '../../weakened/edit.js'
import { LIMITS } from '../../weakened/limits.js'
import { grammarOf, type Grammar } from '../../weakened/paths.js'
import type { Unit } from '../../weakened/tests/outline.js'
import { lineage, readOutline } from '../../weakened/tests/read.js'

/** A test, as one side of its file declares it. */
export interface DeclaredTest {
  /** With the names of its suites. */
  readonly title: string
  readonly suites: readonly string[]
  /** What a runner may call it. `ANY_TEXT` stands for what only a run knows, such as a parameter. */
  readonly names: readonly string[]
  /** Its decorators count. */
  readonly line: number
  readonly text: string
}

export const ANY_TEXT = '\0'
const PLACEHOLDER = /\$\{[^}]*\}|\$[\w.#]+|%[psdifjoO#$]|\{\w*\}/g

function namesOf({ name, header, signature }: Unit, grammar: Grammar): string[] {
  if (grammar === 'java') return [name, ...(/@DisplayName\(\s*"([^"]+)"/.exec(header)?.slice(1) ?? [])]
  if (grammar !== 'tsx' && grammar !== 'typescript') return [name]
  const isLiteral = signature.endsWith('"') && !/['"`] *\+|\+ *['"`]/.test(name)
  return [name, isLiteral ? name.replace(PLACEHOLDER, ANY_TEXT) : ANY_TEXT]
}

/** None for a language that is not known, or a file that is past a limit. */
export async function testsDeclaredIn(path: string, text: string): Promise<DeclaredTest[]> {
  const grammar = grammarOf(path)
  if (!grammar || !text || text.length > LIMITS.fileBytes) return []
  const { code = '', units = [] } = (await readOutline(grammar, text).catch(() => undefined)) ?? {}
  const [lineAt, lines] = [lineFinder(code), text.split('\n')]
  return units
    .filter(({ kind }) => kind === 'test')
    .map((unit) => ({
      title: unit.title,
      suites: lineage(unit)
        .slice(1, -1)
        .map(({ name }) => name),
      names: namesOf(unit, grammar),
      line: lineAt(unit.start),
      text: lines.slice(lineAt(unit.start) - 1, unit.endLine).join('\n')
    }))
}

export const lastLineOfTest = ({ line, text }: DeclaredTest): number => line + text.split('\n').length - 1
