import { join } from 'node:path'
import { NO_PROOF } from '../contract/evidence.js'
import { sample } from '../contract/lists.js'
import { inScratchFolder, modifiedAt, pathInRepository } from '../sources/files.js'
import { proofFolderOf } from '../sources/git/proof-folder.js'
import { readStatus } from '../sources/git/uncommitted.js'
import { isDiskFault, messageOf, Unavailable } from '../sources/unavailable.js'
import { Unreadable } from '../weakened/limits.js'
import type { ProofJob, VerifyJob, VerifyResult } from './job.js'
import { needsRuns, planProof } from './plan/plan.js'
import { runAndRead, type Verification } from './read-run.js'
import { ScenarioRunner } from './scenario-runner.js'
import { claimCheckout } from './swap/claim.js'
import { headOf } from './swap/restore.js'
import { Unprovable } from './unprovable.js'
import { unknownProof } from './verdict/new-tests.js'

type Proved = Omit<VerifyResult, 'command' | 'head'>

const NO_RESULT: Proved = { proof: null, findings: [], changedCode: [], writtenMeanwhile: [] }

function unknownFor(error: unknown): Proved {
  if (!(
    error instanceof Unprovable ||
    error instanceof Unavailable ||
    error instanceof Unreadable ||
    isDiskFault(error)
  ))
    throw error
  const obstacle = error instanceof Unprovable ? error.obstacle : isDiskFault(error) ? 'not_swapped' : 'out_of_reach'
  return { ...NO_RESULT, proof: { ...NO_PROOF, ...unknownProof(obstacle, messageOf(error)) } }
}

async function prove(job: VerifyJob, wanted: ProofJob, verification: Verification, refusal: unknown): Promise<Proved> {
  return inScratchFolder(async (markerFolder) => {
    const isGenerated = (path: string): boolean => (modifiedAt(join(job.git.root, path)) ?? 0) > verification.began + 1
    const options = { isLeftOut: wanted.isLeftOut, isGenerated, markerFolder }
    const plan = await planProof(job.git, await wanted.work(), options)
    const known = { ...NO_PROOF, changed_code: sample(plan.code), first_line: plan.firstLine }
    if (!needsRuns(plan)) return { ...NO_RESULT, proof: { ...known, only_comments: plan.hasSameSyntax } }
    if (refusal) throw new Unprovable('not_swapped', `the git folder cannot be written: ${messageOf(refusal)}`)

    const runner = new ScenarioRunner(job, wanted, plan, verification)
    const { proof, findings } = await runner.runAll()
    const { runs, writtenMeanwhile } = runner
    return {
      proof: { ...known, ...proof, runs, written_meanwhile: sample(writtenMeanwhile) },
      findings: wanted.isStrict
        ? findings.map((one) => ({ ...one, blocks: true }))
        : findings.filter(({ code }) => code !== 'test_rewritten'),
      changedCode: plan.code,
      writtenMeanwhile
    }
  })
}

/** Undefined if the command committed or left files behind, so that the checkout is no longer the work. */
async function uncommittedAfter({ git, head }: VerifyJob, wanted: ProofJob): Promise<readonly string[] | undefined> {
  const [{ paths }, now, reports] = await Promise.all([readStatus(git), headOf(git), wanted.reports.find()])
  const known = new Set([...wanted.delivered, ...reports.map((path) => pathInRepository(git.root, path))])
  // A worktree inside the checkout is listed as a folder.
  const isKnown = (path: string): boolean => known.has(path) || wanted.isExcused(path) || path.endsWith('/')
  return now === head && (wanted.allowsUncommitted || paths.every(isKnown)) ? paths : undefined
}

/** The claim comes first, so that no other proof swaps files under this one's verification. */
export async function verifyAndProve(job: VerifyJob, wanted: ProofJob): Promise<VerifyResult> {
  const { git, head, log } = job
  let [release, refusal]: [(() => void)?, unknown?] = []
  try {
    release = claimCheckout(proofFolderOf(git.root))
  } catch (error) {
    if (!isDiskFault(error)) throw error
    refusal = error
  }
  try {
    log('── Run 1: the new code with the new tests, whole.')
    const began = Date.now()
    const run = await runAndRead(job, wanted, { code: 'new', tests: 'new', isNarrow: false })
    const tookMs = Date.now() - began
    const proveNow = async (): Promise<Proved> => {
      const uncommitted = run.command.result === 'passed' ? await uncommittedAfter(job, wanted) : undefined
      if (!uncommitted) return NO_RESULT
      return prove(job, wanted, { run, began, tookMs, uncommitted }, refusal)
    }
    return { command: run.command, head, ...(await proveNow().catch(unknownFor)) }
  } finally {
    release?.()
  }
}
