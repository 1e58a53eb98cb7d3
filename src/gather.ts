import { classify } from './classify/classify.js'
import { declaredEvidence, readStepFiles } from './collect/declared.js'
import { read, waitForChange, withFailure, type Reading } from './collect/reading.js'
import { openSession, type Session } from './collect/session.js'
import { holdsContent } from './collect/verify-command/content.js'
import type { Bench, Trial } from './collect/verify-command/trial.js'
import { withFinding } from './collect/weakened.js'
import { existingRepoPath, worktreeEvidence } from './collect/worktree.js'
import type { Evidence, VerifyCommand } from './contract/evidence.js'
import { HOSTS } from './contract/hosts.js'
import { stateOf } from './contract/reasons.js'
import { redact, redactAndBound } from './contract/redact.js'
import { isProtected } from './contract/states.js'
import type { Request } from './inputs/request.js'
import type { Environment } from './inputs/table.js'
import { progressLine } from './report/terminal.js'
import { logLines } from './report/text.js'
import type { Clock } from './sources/clock.js'
import type { Credentials } from './sources/credentials.js'
import { childEnvironment } from './sources/process.js'
import type { ShellSession } from './sources/shell.js'
import { attempt, Unavailable, Unresolved } from './sources/unavailable.js'

/** All that gathering needs. Nothing in it changes. */
export interface Run {
  readonly request: Request
  readonly env: Environment
  readonly credentials: Credentials
  readonly clock: Clock
  readonly signal: AbortSignal
  readonly log: (line: string) => void
  /** What must end before the process does, even after a cancellation. */
  readonly unfinished: Promise<unknown>[]
}

export function hasInvalidInput({ problems }: Pick<Request, 'problems'>): boolean {
  return problems.some(({ code }) => stateOf(code) === 'FAILED_INVALID_INPUT')
}

export function childSession({ env, credentials, signal }: Run, cwd: string, limitMs: number): ShellSession {
  return { cwd, env: childEnvironment(env, credentials.secrets()), limitMs, signal }
}

/** Where there is nothing to read, or the checkout cannot be opened, the evidence is already complete. */
async function open(run: Run): Promise<{ evidence: Evidence; session?: Session }> {
  const { request, credentials, clock, signal } = run
  const files = await readStepFiles(request)
  const evidence = declaredEvidence(request, files)
  try {
    const isOnRunner = HOSTS[request.host].isThrownAway
    const git = { ...childSession(run, existingRepoPath(request), clock.limits.gitMs), isOnRunner }
    if (!isProtected(request.settings.workflow_classification)) return { evidence }
    const connection = { url: request.runner.apiUrl, token: credentials.token, clock, signal }
    return { evidence, session: await openSession(request, files, git, connection) }
  } catch (error) {
    if (!(error instanceof Unavailable || error instanceof Unresolved)) throw error
    return { evidence: withFailure(evidence, error) }
  }
}

/** Set where `verify_command` would test the subject. */
async function benchFor(run: Run, { context }: Session, { evidence, subject }: Reading): Promise<Bench | undefined> {
  const {
    verify_command: command,
    verify_timeout: limitMs = run.clock.limits.verifyMs,
    repo_path
  } = run.request.settings
  const { git } = evidence
  const isDue =
    git.status === 'read' && !git.dirty_worktree && evidence.subject.present && evidence.subject.changed === 'yes'
  if (!command || !isDue || !subject || !context.local || !(await holdsContent(context, git.head_sha, subject)))
    return undefined
  const log = (lines: string): void => run.log(logLines(redact(lines, run.credentials.secrets())))
  return {
    command,
    session: childSession(run, repo_path.absolute, limitMs),
    log,
    clock: run.clock,
    context,
    local: context.local,
    measured: subject
  }
}

/** The first run, and then the proof. */
async function nextTrial(run: Run, bench: Bench, first: Trial | undefined): Promise<Trial> {
  if (!first) return (await import('./collect/verify-command/trial.js')).runTrial(bench)
  const proving = (await import('./collect/proof/prove.js')).prove(bench, first.tookMs)
  run.unfinished.push(proving)
  return { ...first, proved: await proving }
}

/** A pass counts only for as long as the subject is what was tested. */
async function withTrial(
  { context }: Session,
  { evidence, subject }: Reading,
  trial: Trial | undefined
): Promise<Evidence> {
  const { verification, git } = evidence
  const isChanged = evidence.subject.present && evidence.subject.changed === 'yes'
  if (!verification.command.present || (!trial && (!isChanged || (git.status === 'read' && git.dirty_worktree))))
    return evidence
  const counts =
    trial && (trial.command.result === 'failed' || !subject || (await holdsContent(context, trial.head, subject)))
  const command: VerifyCommand = counts ? trial.command : { ...verification.command, result: 'other_content' }
  const committed = trial !== undefined && git.status === 'read' && git.head_sha !== trial.head
  const { proof = null, finding } = (counts && trial.proved) || {}
  return {
    ...evidence,
    verification: { ...verification, command: { ...command, committed }, proof },
    weakened: finding ? withFinding(evidence.weakened, finding) : evidence.weakened
  }
}

/** Yields the best evidence so far, again and again, until waiting can no longer change the verdict. */
export async function* gather(run: Run): AsyncGenerator<Evidence> {
  if (hasInvalidInput(run.request)) return
  let { evidence, session } = await open(run)
  yield evidence
  let [reading, trial, shown]: [Reading?, Trial?, string?] = []
  while (session) {
    reading = await read(session, reading)
    const isProofDue = run.request.settings.prove_change && trial?.command.result === 'passed' && !trial.proved
    const bench = !trial || isProofDue ? await benchFor(run, session, reading) : undefined
    if (bench) {
      trial = await nextTrial(run, bench, trial)
      // The command may have written reports, and may have edited, committed or pushed. The proof undoes all that,
      // and the reports stay those of the first run.
      if (!trial.proved || trial.proved.isDisturbed) ({ evidence, session } = await open(run))
      else session = { ...session, openedAt: run.clock.now() }
      reading = undefined
      if (!session) yield evidence
      continue
    }
    evidence = await withTrial(session, reading, trial)
    yield evidence
    const bounded = redactAndBound(evidence, run.credentials.secrets())
    const verdict = classify(bounded)
    if (verdict.recheckInMs === undefined) return
    const line = progressLine(bounded, verdict)
    if (line !== shown) run.log((shown = line))
    await waitForChange(session, reading, verdict.recheckInMs)
  }
}

/** A narrator may write files that the workflow accounts for. */
function fingerprint(git: Evidence['git'] | Unavailable): string {
  return JSON.stringify({ ...git, excused: undefined })
}

/** The evidence as it is now, if the checkout has changed since `before`. */
export async function rereadIfEdited(run: Run, before: Evidence): Promise<Evidence | undefined> {
  const opened = await open(run)
  const { session } = opened
  const git = session?.worktree && (await attempt(worktreeEvidence(session.worktree, session.context)))
  if (session && fingerprint(git ?? { status: 'absent' }) === fingerprint(before.git)) return undefined
  const now = session ? (await read(session)).evidence : opened.evidence
  if (fingerprint(now.git) === fingerprint(before.git)) return undefined
  return {
    ...now,
    ci: { ...now.ci, waited_ms: before.ci.waited_ms + now.ci.waited_ms },
    verification: { ...now.verification, command: before.verification.command }
  }
}
