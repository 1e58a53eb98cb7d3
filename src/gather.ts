import { existsSync } from 'node:fs'
import { classify } from './classify/classify.js'
import { declaredEvidence, readStepFiles } from './collect/declared.js'
import { read, waitForChange, withFailure, type Reading } from './collect/reading.js'
import { openSession, type Session } from './collect/session.js'
import { dueVerification, type DueVerification } from './collect/verification.js'
import { checkoutRootOf, existingRepoPath, worktreeEvidence } from './collect/worktree.js'
import type { Evidence } from './contract/evidence.js'
import { HOSTS } from './contract/hosts.js'
import { stateOf } from './contract/reasons.js'
import { redact, redactAndBound } from './contract/redact.js'
import { isProtected } from './contract/states.js'
import type { Request } from './inputs/request.js'
import type { Environment } from './inputs/table.js'
import { progressLine } from './report/terminal.js'
import { logLine, logLines } from './report/text.js'
import type { Clock } from './sources/clock.js'
import type { Credentials } from './sources/credentials.js'
import type { GitSession } from './sources/git/git.js'
import { proofFolderOf } from './sources/git/proof-folder.js'
import { childEnvironment } from './sources/process.js'
import type { ShellSession } from './sources/shell.js'
import { attempt, Unavailable, Unresolved } from './sources/unavailable.js'
import type { VerifyResult } from './verify/job.js'

/** All that gathering needs. Nothing in it changes. */
export interface Run {
  readonly request: Request
  readonly env: Environment
  readonly credentials: Credentials
  readonly clock: Clock
  /** Aborted when the job is cancelled. */
  readonly signal: AbortSignal
  readonly log: (line: string) => void
  /** Where the output of `verify_command` goes, if not to the log. */
  readonly onOutput?: (lines: string) => void
  /** What must end before the process does, even after a cancellation. */
  readonly unfinished: Promise<unknown>[]
}

export function hasInvalidInput({ problems }: Pick<Request, 'problems'>): boolean {
  return problems.some(({ code }) => stateOf(code) === 'FAILED_INVALID_INPUT')
}

export function childSession({ env, credentials, signal }: Run, cwd: string, limitMs: number): ShellSession {
  return { cwd, env: childEnvironment(env, credentials.secrets()), limitMs, signal }
}

/** A proof that was killed has left files swapped, and one that is under way has the checkout. */
export async function clearUpAfterProof(run: Run, git: GitSession): Promise<void> {
  const root = checkoutRootOf(run.request)
  if (!root || !existsSync(proofFolderOf(root).path)) return
  const { restoreCheckout } = await import('./verify/swap/restore.js')
  for (const line of await restoreCheckout(root, git)) run.log(logLine(line))
}

interface Opened {
  readonly evidence: Evidence
  /** Absent where there is nothing to read, or the checkout cannot be opened. The evidence is then complete. */
  readonly session?: Session
}

async function open(run: Run, verified?: VerifyResult): Promise<Opened> {
  const { request, credentials, clock, signal } = run
  const files = await readStepFiles(request)
  const evidence = declaredEvidence(request, files)
  try {
    const isOnRunner = HOSTS[request.host].isThrownAway
    const git = { ...childSession(run, existingRepoPath(request), clock.limits.gitMs), isOnRunner }
    const { mode, workflow_classification } = request.settings
    if (mode !== 'prove' && !isProtected(workflow_classification)) return { evidence }
    await clearUpAfterProof(run, git)
    const connection = { url: request.runner.apiUrl, token: credentials.token, clock, signal }
    return { evidence, session: { ...(await openSession(request, files, git, connection)), verified } }
  } catch (error) {
    if (!(error instanceof Unavailable || error instanceof Unresolved)) throw error
    return { evidence: withFailure(evidence, error) }
  }
}

/** The stage that runs `verify_command` and the proof. */
export async function runVerification(
  run: Run,
  { checkout, proof, ignoredImports }: DueVerification
): Promise<VerifyResult> {
  const { request, clock, credentials } = run
  const { verify_command: command = '', verify_timeout: limitMs = clock.limits.verifyMs, repo_path } = request.settings
  const safely =
    (show: Run['log']) =>
    (lines: string): void =>
      show(logLines(redact(lines, credentials.secrets())))
  const session = childSession(run, repo_path.absolute, limitMs)
  const { verify } = await import('./verify/verify.js')
  const verifying = verify({
    command,
    session,
    clock,
    git: checkout.git,
    head: checkout.head,
    onOutput: safely(run.onOutput ?? run.log),
    log: safely(run.log),
    proof
  })
  run.unfinished.push(verifying)
  const result = await verifying
  return { ...result, command: { ...result.command, ignored_imports: ignoredImports } }
}

/** The best evidence so far. */
export interface Gathered {
  readonly evidence: Evidence
  readonly verified?: VerifyResult
}

/** Reads again and again, until waiting can no longer change the verdict or `verify_command` is due. */
async function* poll(run: Run, session: Session): AsyncGenerator<Gathered, DueVerification | undefined> {
  const { context, verified } = session
  let [reading, shown]: [Reading?, string?] = []
  for (;;) {
    reading = await read(session, reading)
    const due = verified ? undefined : await dueVerification(context, reading.evidence, reading.subject)
    if (due) return due
    yield { evidence: reading.evidence, verified }
    const bounded = redactAndBound(reading.evidence, run.credentials.secrets())
    const verdict = classify(bounded)
    if (verdict.recheckInMs === undefined) return undefined
    const line = progressLine(bounded, verdict)
    if (line !== shown) run.log((shown = line))
    await waitForChange(session, reading, verdict.recheckInMs)
  }
}

/** Yields the best evidence so far, again and again: find the work, verify it, and wait for CI. */
export async function* gather(run: Run): AsyncGenerator<Gathered, void> {
  if (hasInvalidInput(run.request)) return
  const before = await open(run)
  yield before
  const due = before.session && (yield* poll(run, before.session))
  if (!due) return

  const verified = await attempt(runVerification(run, due))
  // The command may have written reports, and may have edited, committed or pushed.
  const after: Opened =
    verified instanceof Unavailable ? { evidence: withFailure(before.evidence, verified) } : await open(run, verified)
  if (after.session) yield* poll(run, after.session)
  else yield after
}

/** A narrator may write files that the workflow accounts for. */
function fingerprint(git: Evidence['git'] | Unavailable): string {
  return JSON.stringify({ ...git, excused: undefined })
}

/** The evidence as it is now, if the checkout has changed since `before`. */
export async function rereadIfEdited(
  run: Run,
  { evidence: before, verified }: Gathered
): Promise<Evidence | undefined> {
  const opened = await open(run, verified)
  const { session } = opened
  const git = session?.worktree && (await attempt(worktreeEvidence(session.worktree, session.context)))
  if (session && fingerprint(git ?? { status: 'absent' }) === fingerprint(before.git)) return undefined
  const now = session ? (await read(session)).evidence : opened.evidence
  if (fingerprint(now.git) === fingerprint(before.git)) return undefined
  const { command, proof } = before.verification
  return {
    ...now,
    ci: { ...now.ci, waited_ms: before.ci.waited_ms + now.ci.waited_ms },
    verification: { ...now.verification, command, proof }
  }
}
