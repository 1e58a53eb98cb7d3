import { classify } from './classify/classify.js'
import { resultOf } from './classify/result.js'
import { childEnvironment } from './sources/child-environment.js'
import type { Clock } from './sources/clock.js'
import { readReview } from './doc-review/read.js'
import { declaredEvidence } from './collect/declared.js'
import { readText } from './sources/files.js'
import type { Connection } from './sources/github/api.js'
import { gatherNarrative } from './narrate/narrative.js'
import { runNarrator } from './narrate/narrator.js'
import { Observer, withFailure } from './collect/observer.js'
import { NO_STEP_FILES, readStepFiles, type StepFiles } from './collect/step-files.js'
import { messageOf, Unavailable, Unresolved } from './sources/unavailable.js'
import { existingRepoPath, openWorktree } from './collect/worktree.js'
import type { Evidence, Problem } from './contract/evidence.js'
import type { Judgement, Outcome } from './contract/outcome.js'
import { REASONS } from './contract/reasons.js'
import { seal } from './contract/seal.js'
import { isProtected } from './contract/states.js'
import { buildRequest, type Request } from './inputs/request.js'
import { given } from './inputs/settings.js'
import type { Invocation } from './inputs/table.js'
import { progressLine } from './report/progress.js'
import { reviewCheckpoint } from './doc-review/references.js'

export interface Host extends Invocation {
  readonly clock: Clock
  /** Aborted when the job is cancelled. */
  readonly signal: AbortSignal
  /** Where else a token for this server may be found. */
  readonly findToken?: (serverHost: string) => Promise<string | undefined>
  readonly log: (line: string) => void
}

export function judge(evidence: Evidence): Judgement {
  const verdict = classify(evidence)
  return { mode: 'gate', evidence, verdict, result: resultOf(evidence, verdict) }
}

function secretsOf({ host, inputs, env }: Invocation): string[] {
  const tokens = [inputs.token, ...(host === 'cli' ? [env.GH_TOKEN, env.GITHUB_TOKEN] : [])]
  return tokens.flatMap((token) => token?.trim() || [])
}

/** The verdict when there is no evidence to go by. */
export function failedWith(problem: Problem, invocation: Invocation): Judgement {
  const blank = buildRequest({ ...invocation, inputs: {}, env: {} }, readText)
  return judge(seal({ ...declaredEvidence(blank, NO_STEP_FILES), problems: [problem] }, secretsOf(invocation)))
}

export function crashed(error: unknown, invocation: Invocation): Judgement {
  const reason = `The gate could not finish: ${messageOf(error)}`
  return failedWith(
    { code: 'gate_crashed', reason, next: 'Run it again. If this repeats, report it to Proof of Done.' },
    invocation
  )
}

/** One run: collect, wait, narrate, classify. */
class Run {
  readonly secrets: string[]
  /** The best evidence so far, which a cancelled run reports. */
  latest: Evidence
  readonly #host: Host
  readonly #request: Request
  #files: StepFiles = NO_STEP_FILES

  constructor(host: Host, request: Request) {
    this.#host = host
    this.#request = request
    this.secrets = secretsOf(host)
    this.latest = declaredEvidence(request, this.#files)
  }

  async collect(): Promise<void> {
    if (this.#hasInvalidInput()) return
    this.#files = await readStepFiles(this.#request)
    this.latest = declaredEvidence(this.#request, this.#files)
    const observer = await this.#openObserver()
    for (let shown = ''; observer;) {
      this.latest = await observer.look()
      const evidence = seal(this.latest, this.secrets)
      const verdict = classify(evidence)
      if (verdict.recheckInMs === undefined) return
      const line = progressLine(evidence, verdict)
      if (line !== shown) this.#host.log((shown = line))
      await observer.waitForChange(verdict.recheckInMs)
    }
  }

  async narrate(): Promise<string | undefined> {
    const { workspace, clock, signal } = this.#host
    const command = this.#hasInvalidInput() ? undefined : this.#request.settings.finalizer_command
    const before = this.latest
    const session = {
      cwd: workspace,
      env: this.#childEnv(),
      limitMs: clock.limits.narratorMs,
      signal
    }
    const spoken = command ? await runNarrator(command, session, JSON.stringify(seal(before, this.secrets))) : undefined
    const wasEdited = spoken !== undefined && (await this.#rereadIfEdited())
    const narrative = await gatherNarrative(this.#request.settings, spoken, this.secrets)
    const declared = before.finalizer_step_status
    const status = narrative?.failure || declared.status === 'failed' ? 'failed' : narrative ? 'ok' : declared.status
    this.latest = {
      ...this.latest,
      finalizer_step_status: { ...declared, status, detail: narrative?.failure ?? null, edited_checkout: wasEdited }
    }
    return narrative?.text
  }

  #hasInvalidInput(): boolean {
    return this.latest.problems.some(({ code }) => REASONS[code].state === 'FAILED_INVALID_INPUT')
  }

  #childEnv(): Record<string, string> {
    return childEnvironment(this.#host.env, this.secrets)
  }

  async #token(): Promise<string | undefined> {
    const { serverHost, apiServesHost } = this.#request.runner
    const token =
      given(this.#host, 'token')?.trim() ?? (apiServesHost ? await this.#host.findToken?.(serverHost) : undefined)
    if (token) this.secrets.push(token)
    return token
  }

  /** Undefined when there is nothing to observe, or the checkout cannot be opened, which `latest` then records. */
  async #openObserver(): Promise<Observer | undefined> {
    const { clock, signal } = this.#host
    const request = this.#request
    const declared = declaredEvidence(request, this.#files)
    const connection: Connection = { url: request.runner.apiUrl, token: () => this.#token(), clock, signal }
    try {
      const path = existingRepoPath(request)
      if (!isProtected(request.settings.workflow_classification)) return undefined
      const worktree = await openWorktree(request, path, { env: this.#childEnv(), limitMs: clock.limits.gitMs, signal })
      return new Observer(request, declared, worktree, this.#files.paths, connection)
    } catch (error) {
      if (!(error instanceof Unavailable || error instanceof Unresolved)) throw error
      this.latest = withFailure(declared, error)
      return undefined
    }
  }

  async #rereadIfEdited(): Promise<boolean> {
    const { git, ci } = this.latest
    const observer = await this.#openObserver()
    if (observer && fingerprint(await observer.git) !== fingerprint(git)) {
      const edited = await observer.look()
      this.latest = { ...edited, ci: { ...edited.ci, waited_ms: ci.waited_ms + edited.ci.waited_ms } }
    }
    return fingerprint(this.latest.git) !== fingerprint(git)
  }
}

/** A narrator may write files that the workflow accounts for. */
function fingerprint(git: Evidence['git'] | Unavailable): string {
  return JSON.stringify({ ...git, excused: undefined })
}

async function unlessCancelled<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T | undefined> {
  if (signal.aborted) return undefined
  const cancelled = new Promise<undefined>((resolve) =>
    signal.addEventListener('abort', () => resolve(undefined), { once: true })
  )
  return Promise.race([cancelled, work()])
}

export async function runPipeline(host: Host): Promise<Outcome> {
  const request = buildRequest(host, readText)
  const { mode } = request.settings
  const run = new Run(host, request)
  if (mode === 'doc_review')
    return { mode, checkpoint: reviewCheckpoint(readReview(request.settings) ?? {}, request, run.secrets) }

  await unlessCancelled(host.signal, () => run.collect())
  const narrative = mode === 'gate' ? await unlessCancelled(host.signal, () => run.narrate()) : undefined
  const evidence = seal(host.signal.aborted ? { ...run.latest, job_status: 'cancelled' } : run.latest, run.secrets)
  if (mode === 'collect') return { mode, evidence }
  const review = readReview(request.settings)
  return {
    ...judge(evidence),
    narrative,
    checkpoint: review && reviewCheckpoint(review, request, run.secrets, evidence)
  }
}
