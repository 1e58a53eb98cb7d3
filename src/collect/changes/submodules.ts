import { idOf, isSubmodule } from '../../contract/change.js'
import { declaredSubmodules, submoduleDelivery } from '../../sources/git/submodules.js'
import { attemptRemote, Unavailable } from '../../sources/unavailable.js'
import type { Context } from '../../subject/context.js'
import type { Account } from '../../work/run/account.js'

export interface Pointers {
  readonly unpushed: string[]
  readonly unchecked: string[]
}

/** The submodule pointers that this checkout set, and whose commits others may be unable to fetch. */
export async function findSubmodulePointers({ local }: Context, account: Account): Promise<Pointers | undefined> {
  const { kind, sha, ownTip, own } = account
  const isFromHere =
    kind === 'checkout' || ownTip !== sha || (!(own instanceof Unavailable) && own.credit?.reason === 'made_here')
  if (!local || !isFromHere || !(await local.resolve(ownTip))) return undefined
  const { git } = local.checkout
  const find = async (): Promise<Pointers> => {
    const pointers: Pointers = { unpushed: [], unchecked: [] }
    const changes = (await account.changed()).changes.filter(({ content }) => isSubmodule(content))
    const declared = changes.length ? await declaredSubmodules(git, ownTip) : []
    for (const { path, content } of changes) {
      const delivery = declared.includes(path) ? await submoduleDelivery(git, path, idOf(content ?? '')) : 'unpushed'
      if (delivery !== 'pushed') pointers[delivery === 'unknown' ? 'unchecked' : 'unpushed'].push(path)
    }
    return pointers
  }
  const pointers = await attemptRemote(find())
  return pointers instanceof Unavailable ? undefined : pointers
}
