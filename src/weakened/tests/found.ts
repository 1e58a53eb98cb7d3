import { foldersAbove } from '../../contract/change.js'
import type { Pairing } from '../collections.js'
import type { Edit, Search } from '../edit.js'
import { grammarOf } from '../paths.js'
import type { Observation } from './find.js'
import { ofFile, type FindingRule } from './language.js'
import type { Unit } from './outline.js'
import { lineage, runs, type Located, type TestFile } from './read.js'

export const mentions = (name: string, text: string): number =>
  text.split(new RegExp(`\\b${name.replace(/\W/g, '.')}\\b`)).length - 1

/** What a runner does not find itself may be inherited by a class, or imported by a file, that it does. */
function isTakenUp({ kind, name }: Unit, { path }: Edit, edits: readonly Edit[]): boolean {
  const inherits = new RegExp(`(?:class \\w+\\([^)]*|(?:extends|implements) [^{]*)\\b${name.replace(/\W/g, '.')}\\b`)
  if (kind !== 'file') return kind === 'suite' && edits.some(({ after }) => inherits.test(after))
  const [, stem = ''] = /([^/]+?)(?:\/(?:mod|index))?\.\w+$/.exec(path) ?? []
  return edits.some((other) => other.path !== path && mentions(stem, other.after) > mentions(stem, other.before))
}

/** Tests that are still there, and now break one of their runner's rules for finding tests. */
export function noLongerFound(
  { pairs }: Pairing<Located>,
  files: readonly TestFile[],
  edits: readonly Edit[]
): Observation[] {
  const rulesBrokenOn = (side: 'before' | 'after'): Map<Unit, FindingRule[]> => {
    const broken = new Map<Unit, FindingRule[]>()
    for (const { edit, [side]: outline } of files)
      for (const rule of [EXTENSION, ...outline.language.rules])
        for (const unit of rule.hides(outline, side === 'after' ? edit.path : edit.previousPath))
          broken.set(unit, [...(broken.get(unit) ?? []), rule])
    return broken
  }
  const after = rulesBrokenOn('after')
  if (!after.size) return []
  const before = rulesBrokenOn('before')
  const seen = new Set<Unit>()
  return [...pairs].flatMap(([old, { file, unit }]) => {
    const { edit } = file
    const earlier = lineage(old.unit).flatMap((one) => before.get(one) ?? [])
    return lineage(unit).flatMap((on): Observation[] => {
      const rule = after.get(on)?.find((one) => !earlier.includes(one))
      // A file that was there before under this name is as much in use as it was.
      const isOldFile = on.kind === 'file' && edit.before && edit.path === edit.previousPath
      if (!rule || !runs(old.unit) || isOldFile || seen.has(on)) return []
      seen.add(on)
      if (isTakenUp(on, edit, edits)) return []
      return [
        {
          code: 'test_skipped',
          file,
          on,
          line: on.line,
          what: `is no longer run: ${rule.why}`,
          setting: rule.setting,
          holdsUnder: rule.holdsUnder,
          blocks: !rule.onlyWarns
        }
      ]
    })
  })
}

const EXTENSION = ofFile('its file has another extension', (path) => !grammarOf(path))

/** Where the project's settings change the rule that a finding goes by, it only warns. */
export async function weighedBySettings(observations: readonly Observation[], search: Search): Promise<Observation[]> {
  const placesOf = ({ file: { edit, after }, setting }: Observation): string[] => {
    const folders = setting ? ['', ...foldersAbove(edit.path).map((folder) => `${folder}/`)] : []
    return folders.flatMap((folder) => after.language.settingsFiles.map((name) => folder + name))
  }
  const texts = await search.textsOf(observations.flatMap(placesOf))
  return observations.flatMap((one) => {
    const settings = placesOf(one).map((path) => texts.get(path) ?? '')
    if (one.holdsUnder?.(settings.join('\n')) === false) return []
    return settings.some((text) => one.setting?.test(text)) ? { ...one, blocks: false } : one
  })
}
