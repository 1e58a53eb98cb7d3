import { classify } from './classify/classify.js'
import { resultOf } from './classify/result.js'
import { declaredEvidence, NO_STEP_FILES } from './collect/declared.js'
import type { Evidence, Problem } from './contract/evidence.js'
import type { Judgement, Outcome } from './contract/finding.js'
import { HOSTS } from './contract/hosts.js'
import { redactAndBound } from './contract/redact.js'
import { childSession, gather, hasInvalidInput, rereadIfEdited, type Gathered, type Run } from './gather.js'
import { buildRequest } from './inputs/request.js'
import { INPUTS, type Invocation } from './inputs/table.js'
import { readReview, reviewCheckpoint } from './narrate/checkpoint.js'
import { gatherNarrative, runNarrator } from './narrate/narrative.js'
import { credentialsOf, type FindToken } from './sources/credentials.js'
import { readText } from './sources/files.js'
import { messageOf } from './sources/unavailable.js'

export interface Host extends Invocation, Pick<Run, 'clock' | 'signal' | 'log' | 'onOutput'> {
  /** How the evidence is gathered, if not as for a run of a workflow. */
  readonly gather?: typeof gather
  /** Where else a token for this server may be found. */
  readonly findToken?: FindToken
}

export function judge(evidence: Evidence): Judgement {
  const verdict = classify(evidence)
  return { mode: 'gate', evidence, verdict, result: resultOf(evidence, verdict) }
}

function secretsOf({ host, inputs, env }: Invocation): string[] {
  const variables = HOSTS[host].takesTokenFromVariables ? (INPUTS.token.variables ?? []) : []
  const tokens = [inputs.token, ...variables.map((name) => env[name])]
  return tokens.flatMap((token) => token?.trim() || [])
}

/** The verdict when there is no evidence to go by. */
export function failedWith(problem: Problem, invocation: Invocation): Judgement {
  const blank = buildRequest({ ...invocation, inputs: {}, env: {} }, readText)
  return judge(
    redactAndBound({ ...declaredEvidence(blank, NO_STEP_FILES), problems: [problem] }, secretsOf(invocation))
  )
}

export function crashed(error: unknown, invocation: Invocation): Judgement {
  const reason = `The gate could not finish: ${messageOf(error)}`
  return failedWith(
    { code: 'gate_crashed', reason, next: 'Run it again. If this repeats, report it to Proof of Done.' },
    invocation
  )
}

async function narrate(run: Run, gathered: Gathered): Promise<{ evidence: Evidence; narrative?: string }> {
  const before = gathered.evidence
  const { request, clock, credentials } = run
  const command = hasInvalidInput(before) ? undefined : request.settings.finalizer_command
  const session = childSession(run, request.workspace, clock.limits.narratorMs)
  const spoken = command
    ? await runNarrator(command, session, JSON.stringify(redactAndBound(before, credentials.secrets())))
    : undefined
  const edited = spoken && (await rereadIfEdited(run, gathered))
  const narrative = await gatherNarrative(request.settings, spoken, credentials.secrets())
  const declared = before.finalizer_step_status
  const status = narrative?.failure || declared.status === 'failed' ? 'failed' : narrative ? 'ok' : declared.status
  const reporting: Evidence['finalizer_step_status'] = {
    ...declared,
    status,
    detail: narrative?.failure ?? null,
    edited_checkout: edited !== undefined
  }
  return { evidence: { ...(edited ?? before), finalizer_step_status: reporting }, narrative: narrative?.text }
}

async function unlessCancelled<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T | undefined> {
  if (signal.aborted) return undefined
  const cancelled = new Promise<undefined>((resolve) =>
    signal.addEventListener('abort', () => resolve(undefined), { once: true })
  )
  return Promise.race([cancelled, work()])
}

/** A cancelled run reports the best evidence that it had. */
async function lastEvidence(run: Run, gatherFor: typeof gather): Promise<Gathered> {
  let latest: Gathered = { evidence: declaredEvidence(run.request, NO_STEP_FILES) }
  await unlessCancelled(run.signal, async () => {
    for await (const gathered of gatherFor(run)) latest = gathered
  })
  await Promise.allSettled(run.unfinished)
  return latest
}

/** One run: gather the evidence, narrate, classify. */
export async function runPipeline(host: Host): Promise<Outcome> {
  const { env, clock, signal, log, onOutput } = host
  const request = buildRequest(host, readText)
  const { mode } = request.settings
  const credentials = credentialsOf(request, secretsOf(host), host.findToken)
  const run: Run = { request, env, credentials, clock, signal, log, onOutput, unfinished: [] }
  if (mode === 'doc_review')
    return { mode, checkpoint: reviewCheckpoint(readReview(request.settings) ?? {}, request, credentials.secrets()) }

  const gathered = await lastEvidence(run, host.gather ?? gather)
  const narrated = mode === 'collect' ? undefined : await unlessCancelled(signal, () => narrate(run, gathered))
  const latest = narrated?.evidence ?? gathered.evidence
  const evidence = redactAndBound(
    signal.aborted ? { ...latest, job_status: 'cancelled' } : latest,
    credentials.secrets()
  )
  if (mode === 'collect') return { mode, evidence }
  const review = readReview(request.settings)
  return {
    ...judge(evidence),
    narrative: narrated?.narrative,
    checkpoint: review && reviewCheckpoint(review, request, credentials.secrets(), evidence)
  }
}
