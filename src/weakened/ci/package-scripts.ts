import * as z from 'zod'
import type { Weakening } from '../../contract/weakening.js'
import { isCheckingName } from '../../workflows/checks.js'
import type { Edit } from '../edit.js'
import type { Weakenings } from '../find.js'
import { lineFinder, quoted } from '../text.js'
import { checksIn, howDisarmed } from './script.js'
import { commandsOf } from './shell.js'

const Manifest = z.object({ scripts: z.record(z.string(), z.string().catch('')).catch({}) }).catch({ scripts: {} })
const NPM_SHELL = { stopsOnError: false, failsPipes: false }
// What npm init writes. It fails, but checks nothing.
const PLACEHOLDER = /^echo .*&& exit 1$/

function scriptsOf(source: string): Map<string, string> | undefined {
  try {
    return new Map(Object.entries(Manifest.parse(JSON.parse(source || '{}')).scripts))
  } catch {
    return undefined
  }
}

export function findInPackageScripts({ path, before, after }: Edit): Weakenings {
  const [old, now] = [scriptsOf(before), scriptsOf(after)]
  if (!now) return { findings: [], unread: [{ path, why: 'it is not valid JSON' }] }
  const findings = [...(old ?? [])].flatMap(([name, script]): Weakening[] => {
    const changed = now.get(name)
    if (changed === undefined || changed === script || PLACEHOLDER.test(script)) return []
    // A compiler in a build or start script is there to produce something.
    if (
      /^(?:pre|post)?(?:build|start|dev|watch|prepare|install|pack|publish|release|clean|docs)/.test(name) &&
      !isCheckingName(name)
    )
      return []
    const how = howDisarmed(
      checksIn(commandsOf(script, NPM_SHELL), isCheckingName(name)),
      commandsOf(changed, NPM_SHELL)
    )
    if (!how) return []
    const line = lineFinder(after)(after.indexOf(JSON.stringify(name), after.indexOf('"scripts"')))
    const reason = `The script ${quoted(name)} can no longer fail: ${how}.`
    return [{ code: 'ci_neutralised', blocks: true, path, line, test: name, reason }]
  })
  return { findings, unread: [] }
}
