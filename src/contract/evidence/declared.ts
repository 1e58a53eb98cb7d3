import * as z from 'zod'
import { HOST_NAMES } from '../hosts.js'
import { CHECK_SCOPES, PROOF_POLICIES, REQUIREMENTS, STATES } from '../states.js'
import { WEAKENING_POLICIES } from '../weakening.js'
import { amount, cause, flagOrFalse, names, optionalText, present, textOrNull } from './common.js'

export const problem = z.strictObject({
  code: z.enum([
    'input_invalid',
    'input_misspelt',
    'base_not_found',
    'start_not_found',
    'nothing_to_judge',
    'marker_malformed',
    'report_malformed',
    'evidence_malformed',
    'markers_contradict',
    'gate_crashed'
  ]),
  reason: z.string(),
  next: z.string()
})

export const policy = z.strictObject({
  host: z.enum(HOST_NAMES),
  mode: z.enum(['gate', 'prove']).default('gate'),
  require: z.enum(REQUIREMENTS),
  allow_no_op: z.boolean(),
  no_diff_reason: optionalText,
  checks: z.enum(CHECK_SCOPES),
  allow_no_checks: z.boolean(),
  checks_timeout_ms: amount,
  checks_grace_ms: amount,
  ignore_uncommitted: names,
  planning_paths: names,
  expect_checks: names,
  ignore_checks: names,
  allowed_skips: names,
  weakened_checks: z.enum(WEAKENING_POLICIES).default('ignore'),
  weakened_checks_set: flagOrFalse.describe('The workflow set weakened_checks itself.'),
  accept_label: textOrNull,
  prove_change: z.enum(PROOF_POLICIES).nullable().default(null),
  own_status: textOrNull,
  offline: flagOrFalse
})

export const progress = z.enum(['unset', 'true', 'false', 'did_not_run', 'failed'])

export const completion = z.strictObject({
  completed: progress,
  from_step: flagOrFalse.describe('Set through JSON or a variable in the Action, and by no input.'),
  as_digit: flagOrFalse.describe('Written as 0 or 1, which may have been meant as an exit code.')
})

export const reference = z
  .strictObject({
    number: z.int().positive(),
    from_step: z.boolean().describe('Claimed through JSON or a variable in the Action.'),
    is_trigger: z.boolean(),
    state: z.enum(['open', 'closed', 'merged', 'not_found', 'not_read', 'unavailable']),
    is_pull_request: z.boolean(),
    url: optionalText,
    cause: cause.nullable()
  })
  .meta({ id: 'reference' })

export const publish = z.strictObject({
  state_reached: z.boolean(),
  state_reached_from_step: flagOrFalse,
  followup: reference.nullable(),
  superseded_by: reference.nullable(),
  ignored_claim: optionalText.describe('A pull request that was named and does not count.')
})

export const priorState = z.strictObject({
  terminal_state: z.enum(STATES).nullable(),
  terminal_reason: optionalText,
  required_next_action: optionalText,
  terminal_success: z.boolean().nullable(),
  terminal_failure: z.boolean(),
  terminal_no_op: z.boolean(),
  from_step: z.boolean().describe('In the Action, the state or its flag came through JSON or a variable.')
})

export const reporting = z.strictObject({
  status: z.enum(['not_run', 'ok', 'failed']),
  in_earlier_step: z.boolean().describe('An earlier step reported the failure, which then explains a failed job.'),
  detail: optionalText,
  edited_checkout: z.boolean()
})

export const agentLog = z.strictObject({
  present,
  agent: textOrNull.describe('The program that wrote the log.'),
  ending: z.enum(['success', 'error', 'no_result', 'no_file', 'unknown_format']),
  subtype: optionalText,
  turns: amount.nullable(),
  denied_tools: names
})
