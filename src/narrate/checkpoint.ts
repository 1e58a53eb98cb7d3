import type { Evidence } from '../contract/evidence.js'
import { warning, type Checkpoint, type Finding } from '../contract/finding.js'
import { say } from '../contract/message.js'
import { redact } from '../contract/redact.js'
import type { StepOutcome } from '../contract/states.js'
import { readItemUrl } from '../inputs/references.js'
import type { Request } from '../inputs/request.js'
import type { Settings } from '../inputs/settings.js'
import { logLine } from '../report/text.js'
import { readText } from '../sources/files.js'

/** What the documentation review left behind. */
export interface Review {
  readonly outcome?: StepOutcome | 'unknown'
  readonly feedback?: string
  readonly fileFailure?: string
}

const FEEDBACK_LIMIT_BYTES = 16 * 2 ** 20

/** Undefined when no `doc_review_*` input is set. */
export function readReview(settings: Settings): Review | undefined {
  const { doc_review_outcome: outcome, doc_review_feedback: typed, doc_review_feedback_file: path } = settings
  if (outcome === undefined && typed === undefined && !path) return undefined
  // The keywords are ASCII, so a stray byte is no reason to refuse the file.
  const file = path ? readText(path.absolute, FEEDBACK_LIMIT_BYTES, { fatal: false }) : undefined
  const texts = [typed, file && 'text' in file ? file.text : undefined].filter((text) => text !== undefined)
  return {
    outcome,
    feedback: texts.length ? texts.join('\n') : undefined,
    fileFailure:
      file && 'detail' in file
        ? file.detail
        : texts.some((text) => text.includes('\0'))
          ? 'is not UTF-8 text'
          : undefined
  }
}

const OBJECTION = /fail|error|reject|block|must\s+fix/i

function troubleWith({ outcome, feedback, fileFailure }: Review): string | undefined {
  if (outcome === 'unknown') return 'doc_review_outcome is not success, failure, cancelled or skipped'
  if (outcome === 'failure' || outcome === 'cancelled') return `review reported failure (its step ended as ${outcome})`
  if (fileFailure) return `feedback unavailable (doc_review_feedback_file ${fileFailure})`
  if (feedback === undefined && outcome === 'success') return undefined
  if (!feedback?.trim()) return `feedback unavailable${outcome === 'skipped' ? ' (its step was skipped)' : ''}`
  return OBJECTION.test(feedback) ? 'review reported failure' : undefined
}

/** A warning in fixed words, or undefined for a review that is fine. It is no part of the evidence, so it cannot change a state. */
export function judgeReview(review: Review): Finding | undefined {
  const trouble = troubleWith(review)
  return trouble === undefined
    ? undefined
    : warning(
        'doc_review_needs_attention',
        say`WARNING: doc-review: ${trouble}.`,
        say`Run the documentation review again before closing this work.`
      )
}

/** The only things that a checkpoint may name. */
export interface ReviewReferences {
  readonly repository?: string
  readonly branch?: string
  readonly prNumber?: number
  readonly prUrl?: string
  readonly commit?: string
  readonly reviewThread?: string
}

function checkpointOf(warning: Finding | undefined, references: ReviewReferences): Checkpoint {
  if (!warning) return { text: 'OK: doc-review' }
  const { repository = '', branch, prNumber, prUrl, commit, reviewThread } = references
  const fields = {
    branch,
    pr: prNumber ? `${repository}#${prNumber}${prUrl ? ` (${prUrl})` : ''}` : prUrl,
    commit,
    review_thread: reviewThread,
    follow_up: 'Re-run documentation review for the listed PR before close.'
  }
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? [logLine(`  ${`${name}:`.padEnd(15)}${value.slice(0, 400)}`)] : []
  )
  return { text: ['NEEDS_ATTENTION: doc-review', ...lines].join('\n'), warning }
}

function referencesOf({ settings, event, runner, recipe }: Request, evidence?: Evidence): ReviewReferences {
  const pull = evidence?.change_request.present ? evidence.change_request : undefined
  const subject = evidence?.subject.present ? evidence.subject : undefined
  const isNamed = settings.pr_number !== undefined || settings.pr_url !== undefined
  const prUrl =
    pull?.url ?? (isNamed ? settings.pr_url && settings.pr_url.origin + settings.pr_url.pathname : event.pull?.url)
  const linked = prUrl && URL.canParse(prUrl) ? readItemUrl(new URL(prUrl)) : undefined
  const eventsPull = isNamed ? undefined : event.pull
  return {
    repository: linked?.at?.repository ?? runner.repository,
    branch: settings.branch_name ?? (recipe.branch || subject?.branch || eventsPull?.headBranch),
    prNumber: linked?.number ?? settings.pr_number ?? (isNamed ? undefined : event.pullNumber),
    prUrl,
    commit: settings.head_sha ?? (recipe.commit || subject?.sha || eventsPull?.headSha),
    reviewThread: settings.review_thread_id
  }
}

export function reviewCheckpoint(
  review: Review,
  request: Request,
  secrets: readonly string[],
  evidence?: Evidence
): Checkpoint {
  const { text, warning } = checkpointOf(judgeReview(review), referencesOf(request, evidence))
  return { text: redact(text, secrets), warning }
}
