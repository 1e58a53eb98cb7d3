import { join } from 'node:path'
import { evidenceOfBranch } from './collect/branch.js'
import { declaredEvidence, NO_STEP_FILES } from './collect/declared.js'
import { withFailure } from './collect/reading.js'
import { proofJobOf } from './collect/verification.js'
import { checkoutRootOf } from './collect/worktree.js'
import type { Evidence } from './contract/evidence.js'
import { sample } from './contract/lists.js'
import type { Work } from './contract/work.js'
import { childSession, clearUpAfterProof, hasInvalidInput, runVerification, type Gathered, type Run } from './gather.js'
import { quote } from './inputs/problems.js'
import type { Settings } from './inputs/settings.js'
import { modifiedAt } from './sources/files.js'
import { Unavailable, Unresolved } from './sources/unavailable.js'
import { isSource } from './weakened/source/hint.js'
import { workOfBranch, type BranchWork } from './work/branch.js'
import { readPresent, type Present } from './work/turn/snapshot.js'

const OR_A_START = 'or a commit with --start-sha. "--start-sha HEAD" judges only what is uncommitted.'

async function findBranch(present: Present, { start_sha: start, base_ref: base }: Settings): Promise<BranchWork> {
  const named = start ?? base
  const found = await workOfBranch(present, named)
  if (!found)
    throw new Unresolved(
      start ? 'start_not_found' : 'base_not_found',
      named ? `${quote(named)} does not exist, or shares no commit with this branch.` : 'No base branch was found.',
      `${present.checkout.isShallow ? 'The clone is shallow: run "git fetch --unshallow". Or name' : 'Name'} a branch with --base-ref, ${OR_A_START}`
    )
  if (found.work.files.length) return found
  throw new Unresolved(
    'nothing_to_judge',
    `Nothing is uncommitted, and nothing differs from ${found.baseName}.`,
    'Switch to the branch that holds the work. To judge the last commit, add --start-sha HEAD~1.'
  )
}

async function proveBranch(run: Run): Promise<Evidence> {
  const { request, clock } = run
  const root = checkoutRootOf(request) ?? request.workspace
  const git = childSession(run, root, clock.limits.gitMs)
  await clearUpAfterProof(run, git)
  const present = await readPresent(root, git)
  const { checkout, uncommitted } = present
  const branch = await findBranch(present, request.settings)

  // An untracked file that the command writes, such as a coverage report, is left from an earlier run of it.
  const began = Date.now()
  let asVerified: Work | undefined
  const isOutput = ({ path, status }: Work['files'][number]): boolean =>
    status === 'added' && !isSource(path) && uncommitted.has(path) && (modifiedAt(join(root, path)) ?? 0) > began
  const work = (): Work =>
    (asVerified ??= { ...branch.work, files: branch.work.files.filter((file) => !isOutput(file)) })
  const proof = proofJobOf(
    request,
    () => Promise.resolve(work()),
    () => false
  )
  const verified = await runVerification(run, { checkout, proof, ignoredImports: sample([]) })
  return evidenceOfBranch(request, checkout, { ...branch, work: work() }, verified)
}

/** The evidence for the `prove` command: the present branch as it lies on the disk, with no request. */
export async function* gatherBranch(run: Run): AsyncGenerator<Gathered, void> {
  if (hasInvalidInput(run.request)) return
  try {
    yield { evidence: await proveBranch(run) }
  } catch (error) {
    if (!(error instanceof Unavailable || error instanceof Unresolved)) throw error
    yield { evidence: withFailure(declaredEvidence(run.request, NO_STEP_FILES), error) }
  }
}
