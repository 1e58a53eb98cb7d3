import { join } from 'node:path'
import { statsOf } from '../sources/files.js'
import type { LocalHistory } from '../sources/git/local-history.js'
import { attemptRemote, Unavailable } from '../sources/unavailable.js'
import { testMergesOf } from '../subject/checkout-state.js'
import type { Context } from '../subject/context.js'
import type { MeasuredSubject } from '../work/run/measure.js'

/** A sparse checkout may leave a changed file out. */
async function lacksFiles({ checkout: { isSparse, git } }: LocalHistory, measured: MeasuredSubject): Promise<boolean> {
  const change = isSparse ? await attemptRemote(measured.changed()) : { changes: [] }
  return (
    change instanceof Unavailable ||
    change.changes.some(({ path, status }) => status !== 'deleted' && !statsOf(join(git.root, path)))
  )
}

/** Whether a command that runs on `head`, with nothing else uncommitted, tests the subject. */
export async function holdsContent(context: Context, head: string, measured: MeasuredSubject): Promise<boolean> {
  const { local, history } = context
  const { sha, delivery, search } = measured
  if (!local || (await lacksFiles(local, measured))) return false
  if (delivery) return delivery.isWhole && head === local.checkout.head
  if (head === sha) return true
  if (testMergesOf(context, search.pull).includes(head)) return (await local.recordedParents(head)).includes(sha)
  return (await attemptRemote(history.haveSameTree(head, sha))) === true
}
