import { groupBy } from '../../contract/lists.js'
import type { Weakening } from '../../contract/weakening.js'
import type { ParseShell } from '../../syntax/script.js'
import { isCheckingName } from '../../workflows/checks.js'
import { quoted, type Search, type Sides } from '../edit.js'
import { lineOf, type Setting } from '../settings/setting.js'
import { checksIn, howDisarmed, type Command } from './commands.js'
import { commandsOf } from './shell.js'

/** Where a file keeps scripts by name. Each of a script's values runs in a shell of its own. */
const HOLDS_SCRIPTS =
  /(?:package|deno)\.jsonc? (?:scripts|tasks)$|(?:file|\.sh) targets$|tox\.ini testenv\S*$|toml tool\.(?:pdm|hatch|poe)\S*\.(?:scripts|tasks)$/
const CHOOSES_SHELL = /^(?:#!|(?:export )?\.?SHELL|set shell).*/gm
// What npm init writes. It fails, but checks nothing.
const PLACEHOLDER = /^echo .*&& exit 1$/
// A compiler in such a script is there to produce something.
const PRODUCES = /^(?:pre|post)?(?:build|start|dev|watch|prepare|install|pack|publish|release|clean|docs)/

function scriptsIn(settings: readonly Setting[]): Map<string, Setting[]> {
  const isScript = ({ edit, keys, name, command }: Setting): boolean =>
    command === undefined &&
    HOLDS_SCRIPTS.test(`${edit.path} ${keys}`) &&
    (!keys.startsWith('testenv') || name === 'commands')
  return groupBy(settings.filter(isScript), ({ keys, name }) => (keys.startsWith('testenv') ? keys : name))
}

const textOf = (script: readonly Setting[] = []): string => script.map(({ value }) => value).join('\n')

function commandsIn(parse: ParseShell, script: readonly Setting[], file: string): Command[] {
  const flags = (file.match(CHOOSES_SHELL) ?? []).join(' ')
  const shell = { stopsOnError: /[ "]-\w*e/.test(flags), failsPipes: flags.includes('pipefail') }
  return script.flatMap(({ value }) => {
    const mask = /^[@+]?-/.test(value) ? 'a "-" before it drops its exit code' : undefined
    return commandsOf(parse, value.replace(/^[-@+ ]+/, ''), shell, mask)
  })
}

export function changesScripts({ before, after }: Sides<readonly Setting[]>): boolean {
  const now = scriptsIn(after)
  return [...scriptsIn(before)].some(([name, script]) => textOf(script) !== textOf(now.get(name)) || !now.has(name))
}

/** The scripts of manifests, Makefiles and tox that can no longer fail, or are gone. */
export function findInScripts(
  parse: ParseShell,
  { edit, before, after }: Sides<readonly Setting[]>,
  search: Search
): Weakening[] {
  const [old, now] = [scriptsIn(before), scriptsIn(after)]
  const gainsCheck = [...now.keys()].some((name) => !old.has(name) && isCheckingName(name))
  return [...old].flatMap(([name, script]): Weakening[] => {
    const [text, changed] = [textOf(script), now.get(name)]
    const isSpared = PLACEHOLDER.test(text) || (PRODUCES.test(name) && !isCheckingName(name))
    if (isSpared || edit.isDeleted || (changed && textOf(changed) === text)) return []
    const checks = checksIn(commandsIn(parse, script, edit.before), isCheckingName(name))
    const place = { path: edit.path, line: lineOf(changed?.[0] ?? script[0], edit), test: name }
    const how = changed && howDisarmed(checks, commandsIn(parse, changed, edit.after))
    if (how)
      return [
        {
          ...place,
          code: 'ci_neutralised',
          blocks: true,
          reason: `The script ${quoted(name)} can no longer fail: ${how}.`
        }
      ]

    const hasMoved = search.edits.some(
      (other) => other.after.split(text).length > other.before.split(text).length - Number(other === edit)
    )
    if (changed || !checks.length || !isCheckingName(name) || gainsCheck || hasMoved) return []
    return [{ ...place, code: 'check_narrowed', blocks: false, reason: `The script ${quoted(name)} was removed.` }]
  })
}
