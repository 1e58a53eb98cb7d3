import { changeOf, contentOf, type Change } from '../../contract/change.js'
import { OBJECT_ID } from '../../inputs/references.js'
import { Unavailable } from '../unavailable.js'
import type { Git, GitOptions } from './git.js'

const DIFF_TREE = ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none']

/** Two commits. Without `from`, the commit is compared with its only parent, or with nothing if it has none. */
export interface Span {
  readonly from?: string
  readonly to: string
}

/** Reads records of the form `:mode mode id id letter`, each followed by one with its path. */
async function readRaw(git: Git, args: readonly string[], options?: GitOptions): Promise<Change[][]> {
  const groups: Change[][] = [[]]
  let entry: string | undefined
  const take = (record: string): boolean => {
    if (entry !== undefined) {
      const size = (entry.length - 18) / 2
      const former = contentOf(entry.slice(1, 7), entry.slice(15, 15 + size))
      groups.at(-1)?.push(changeOf(record, former, contentOf(entry.slice(8, 14), entry.slice(16 + size, -2))))
      entry = undefined
    } else if (record.startsWith(':') && (record.length === 98 || record.length === 146)) entry = record
    else if (OBJECT_ID.test(record)) groups.push([])
    else return false
    return true
  }
  await git.eachRecord(args, take, options)
  if (entry !== undefined) throw new Unavailable('git', 'git diff-tree was cut short')
  return groups
}

export async function diffTrees(git: Git, from: string, to: string, options?: GitOptions): Promise<Change[]> {
  const [changes = []] = await readRaw(git, [...DIFF_TREE, from, to], options)
  return changes
}

/** The changes of each span, in order, from one process. */
export async function diffSpans(git: Git, spans: readonly Span[]): Promise<Change[][]> {
  if (!spans.length) return []
  const input = spans.map(({ from, to }) => `${to}${from ? ` ${from}` : ''}\n`).join('')
  const [, ...groups] = await readRaw(git, [...DIFF_TREE, '--stdin', '--always', '--root'], { input })
  if (groups.length !== spans.length) throw new Unavailable('git', 'git diff-tree was cut short')
  return groups
}
