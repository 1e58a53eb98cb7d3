/** A simple command, or a compound one such as `if`, which has no words. */
export interface Stage {
  readonly start: number
  readonly end: number
  /** The program and its arguments as they are written, without variable settings and redirections. */
  readonly words: readonly string[]
  readonly source: string
  readonly blocks: readonly Block[]
}

export interface Pipeline {
  /** The operator before it. */
  readonly follows?: '&&' | '||'
  readonly isNegated: boolean
  readonly start: number
  readonly end: number
  readonly stages: readonly Stage[]
}

/** Pipelines that `&&` and `||` join, up to a line end, a `;` or a `&`. */
export interface Statement {
  readonly pipelines: readonly Pipeline[]
  readonly isBackground: boolean
  readonly source: string
}

export interface Block {
  readonly role: 'group' | 'subshell' | 'condition' | 'branch' | 'loop' | 'function' | 'substitution'
  readonly statements: readonly Statement[]
}

/** Undefined for a script with a syntax error. */
export type ParseShell = (script: string) => readonly Statement[] | undefined

export const unquoted = (word: string): string => word.replace(/^(['"])([^]*)\1$/, '$2')

export function programIn({ words }: Stage): string {
  return unquoted(words[0] ?? '').replace(/^.*[/\\]/, '')
}

export const READS_EXIT_CODE = /\$\{?\?|PIPESTATUS|LASTEXITCODE/

/** What a `set` does to `-e` and to `pipefail`. Undefined where it leaves one alone. */
export function optionsSetBy({ words }: Stage): { stopsOnError?: boolean; failsPipes?: boolean } {
  const flags = words[0] === 'set' ? words.join(' ') : ''
  const isOn = (option: RegExp): boolean | undefined => {
    const sign = option.exec(flags)?.[1]
    return sign === undefined ? undefined : sign === '-'
  }
  return { stopsOnError: isOn(/ ([-+])(?:\w*e|\w*o errexit)/), failsPipes: isOn(/ ([-+])\w*o pipefail/) }
}
