import { attemptRemote } from '../../sources/unavailable.js'
import { testMergesOf } from '../../subject/checkout-state.js'
import type { Context } from '../../subject/context.js'
import type { Subject } from '../../subject/subject.js'

/** Whether a command that runs on `head`, with nothing else uncommitted, tests the subject. */
export async function holdsContent(
  context: Context,
  head: string,
  { sha, delivery, search }: Subject
): Promise<boolean> {
  const { local, history } = context
  if (!local) return false
  if (delivery) return delivery.isWhole && head === local.checkout.head
  if (head === sha) return true
  if (testMergesOf(context, search.pull).includes(head)) return (await local.recordedParents(head)).includes(sha)
  return (await attemptRemote(history.haveSameTree(head, sha))) === true
}
