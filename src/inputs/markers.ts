import type * as z from 'zod'
import type { Completion, Evidence, Progress } from '../contract/evidence.js'
import type { HostProfile } from '../contract/hosts.js'
import { isFailing } from '../contract/states.js'
import { UNSET } from './kinds.js'
import { MARKER_FIELDS, MARKER_NAMES, type MarkerName, type MarkerValue } from './marker-fields.js'
import type { Claim } from './marker-forms.js'
import { quote, type Problems } from './problems.js'
import type { ItemLink } from './references.js'
import type { StepProgress } from './values.js'

export interface ClaimedItem extends ItemLink {
  readonly fromStep: boolean
}

/** What earlier steps declared, with its three forms merged. */
export interface Markers {
  readonly any: boolean
  readonly implementation: Completion
  /** `implementation_completed` reports on a step of this run, so only this run's changes count. */
  readonly reportsOnStep: boolean
  readonly verification: Completion
  readonly verificationSummary?: string
  readonly publishStateReached: boolean
  readonly publishedByStep: boolean
  readonly hollow: boolean
  readonly observedPhases: string[]
  readonly prior: Evidence['prior_terminal_state']
  readonly followup?: ClaimedItem
  readonly supersededBy?: ClaimedItem
  readonly reportingFailed?: boolean
  readonly prNumber?: number
  readonly prUrl?: URL
}

type Parsed<T> = Claim & { readonly value: T }

const WORST_FIRST: readonly Progress[] = ['failed', 'did_not_run', 'false', 'true']

function isSet({ name, text }: Claim): boolean {
  return name.endsWith('_completed') ? text.trim().toLowerCase() !== UNSET : text.trim() !== ''
}

const namesPull = (name: MarkerName): boolean => name.startsWith('pr_')

/** Many workflows use PR_NUMBER and PR_URL for their own ends, so there an odd value is no claim. */
function isUnrelatedVariable({ name, form, text }: Claim, host: HostProfile): boolean {
  return host.distrustsSteps && form === 'variable' && namesPull(name) && !MARKER_FIELDS[name].safeParse(text).success
}

export function mergeMarkers(all: readonly Claim[], host: HostProfile, problems: Problems): Markers {
  const claims = all.filter((claim) => isSet(claim) && !isUnrelatedVariable(claim, host))
  const read = <N extends MarkerName>(name: N): Parsed<MarkerValue<N>>[] =>
    claims
      .filter((claim) => claim.name === name)
      .flatMap((claim) => {
        const schema = MARKER_FIELDS[name] as z.ZodType as z.ZodType<MarkerValue<N>>
        const isContext = !host.distrustsSteps && claim.form === 'variable' && namesPull(name)
        const value = problems.parse(isContext ? 'input_invalid' : 'marker_malformed', claim.label, schema, claim.text)
        return value === undefined ? [] : [{ ...claim, value }]
      })
  const agreed = <T>(found: Parsed<T>[], meaning: (value: T) => unknown = (value) => value): Parsed<T>[] => {
    const [one] = found
    const other = one && found.find(({ value }) => meaning(value) !== meaning(one.value))
    if (one && other)
      problems.add(
        'markers_contradict',
        `${one.label} is ${quote(one.text)}, but ${other.label} is ${quote(other.text)}.`,
        `Set ${one.name} in one place, or give it the same value in both.`
      )
    return found
  }
  const anyTrue = (found: Parsed<boolean>[]): boolean | undefined =>
    found.length ? found.some(({ value }) => value) : undefined
  const fromStep = (found: Parsed<unknown>[]): boolean =>
    host.distrustsSteps && found.length > 0 && !found.some(({ form }) => form === 'input')
  const progressOf = (name: 'implementation_completed' | 'verification_completed'): Parsed<StepProgress>[] =>
    agreed(read(name), ({ progress }) => progress === 'true')
  const completionOf = (found: Parsed<StepProgress>[]): Completion => ({
    completed: WORST_FIRST.find((worst) => found.some(({ value }) => value.progress === worst)) ?? 'unset',
    from_step: fromStep(found),
    as_digit: found.some(({ value }) => value.isDigit)
  })
  const itemOf = (name: 'followup' | 'superseded_by'): ClaimedItem | undefined => {
    const found = agreed(read(name), ({ number }) => number)
    return found[0] && { ...found[0].value, fromStep: fromStep(found) }
  }

  // These decide nothing, but a result of another version must not be taken at its word.
  read('finalizer_schema_version')
  read('finalizer_output_valid')

  const implemented = progressOf('implementation_completed')
  const states = agreed(read('terminal_state'))
  const noOp = agreed(read('terminal_no_op'))
  const published = agreed(read('publish_state_reached'))
  const flags = [...noOp, ...published].filter(({ value }) => value)
  return {
    any: MARKER_NAMES.some((name) => !namesPull(name) && claims.some((claim) => claim.name === name)),
    implementation: completionOf(implemented),
    reportsOnStep: implemented.some(({ value }) => value.isOutcome),
    verification: completionOf(progressOf('verification_completed')),
    verificationSummary: read('verification_summary')[0]?.value,
    publishStateReached: anyTrue(published) ?? false,
    publishedByStep: fromStep(published),
    hollow: anyTrue(agreed(read('hollow_success_detected'))) ?? false,
    observedPhases: [...new Set(read('observed_phases').flatMap(({ value }) => value))],
    prior: {
      terminal_state: (states.find(({ value }) => isFailing(value)) ?? states[0])?.value ?? null,
      terminal_reason: read('terminal_reason')[0]?.value ?? null,
      required_next_action: read('required_next_action')[0]?.value ?? null,
      terminal_success: anyTrue(agreed(read('terminal_success'))) ?? null,
      terminal_failure: anyTrue(agreed(read('terminal_failure'))) ?? false,
      terminal_no_op: anyTrue(noOp) ?? false,
      from_step:
        flags.length > 0 && (fromStep(flags) || (host.distrustsSteps && !states.some(({ form }) => form === 'input')))
    },
    followup: itemOf('followup'),
    supersededBy: itemOf('superseded_by'),
    reportingFailed: anyTrue(agreed([...read('finalizer_step_status'), ...read('reporting_failure')])),
    prNumber: read('pr_number')[0]?.value,
    prUrl: read('pr_url')[0]?.value
  }
}
