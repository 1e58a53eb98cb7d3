import { relative, sep } from 'node:path'
import { HOSTS } from '../contract/hosts.js'
import { cmdFaultOf } from './cmd.js'
import { UNSET, type Input, type Surroundings } from './kinds.js'
import type { Problems } from './problems.js'
import { INPUT_NAMES, INPUTS, type InputName, type Invocation } from './table.js'

type Table = typeof INPUTS
type ValueOf<I> = I extends Input<infer T> ? (I extends { default: string } ? T : T | undefined) : never
type Parsed = { readonly [N in InputName as Table[N] extends { isMarker: true } ? never : N]: ValueOf<Table[N]> }

/** Every input but the markers, parsed. Two more have a default, which the table cannot state. */
export interface Settings extends Parsed {
  readonly recipe_name: string
  readonly checks: NonNullable<Parsed['checks']>
}

/** An input's text, or undefined where it counts as unset. */
export function given({ inputs }: Invocation, name: InputName): string | undefined {
  const value = inputs[name]
  if (INPUTS[name].emptyIsEvidence) return value?.trim().toLowerCase() === UNSET ? undefined : value
  return value?.trim() ? value : undefined
}

function parseInputs(invocation: Invocation, problems: Problems): Parsed {
  const { host, workspace } = invocation
  const parse = (name: InputName, surroundings: Surroundings): unknown => {
    const input: Input = INPUTS[name]
    const [text, fallback] = [given(invocation, name), input.defaultIn?.[host] ?? input.default]
    if (text === undefined && fallback === undefined) return undefined
    const schema = input.kind.schema(surroundings)
    const value = text === undefined ? undefined : problems.parse('input_invalid', name, schema, text)
    return value ?? (fallback === undefined ? undefined : schema.parse(fallback))
  }
  const outside = { host: HOSTS[host], workspace, prefix: '' }
  const checkout = parse('repo_path', outside) as Parsed['repo_path']
  const below = relative(workspace, checkout.absolute).replaceAll(sep, '/')
  const surroundings = { ...outside, prefix: below && `${below}/` }
  const names = INPUT_NAMES.filter((name) => !INPUTS[name].isMarker)
  return Object.fromEntries(names.map((name) => [name, parse(name, surroundings)])) as Parsed
}

function findContradictions(settings: Settings, hasNeeds: boolean, problems: Problems): void {
  const refuseIf = (holds: unknown, reason: string, next: string): void => {
    if (holds) problems.add('input_invalid', reason, next)
  }
  const { checks, expect_checks, offline, require, baseline_test_reports, test_reports } = settings
  const isProving = settings.mode === 'prove'
  refuseIf(
    isProving && (hasNeeds || expect_checks.length),
    `mode is "prove", which reads no CI, so ${hasNeeds ? 'needs' : 'expect_checks'} would have no effect.`,
    'Move that input to the required check.'
  )
  refuseIf(
    !isProving && checks === 'needs' && !hasNeeds,
    'checks is "needs", but the needs input is empty.',
    'Set needs to ${{ toJSON(needs) }}, or checks to all or required.'
  )
  refuseIf(
    !isProving && checks === 'needs' && expect_checks.length,
    'expect_checks is set, but with checks: needs no check is read.',
    'Set checks to all or required, or remove expect_checks.'
  )
  refuseIf(
    offline && (require === 'pull_request' || require === 'merge'),
    `--require ${require} needs GitHub, which --offline does not ask.`,
    'Drop --offline, or require commit or push.'
  )
  refuseIf(
    settings.prove_change && !settings.verify_command,
    `${isProving ? 'mode is "prove"' : 'prove_change is set'}, but there is no verify_command to run.`,
    'Set verify_command to the command that builds and tests.'
  )
  const [loss, cure] = (process.platform === 'win32' && cmdFaultOf(settings.verify_command ?? '')) || []
  refuseIf(
    loss,
    `verify_command runs through cmd on Windows, which ${loss}.`,
    `${cure}. Or name a shell: bash -eo pipefail -c "…".`
  )
  refuseIf(
    settings.hook_require && !settings.install_hook,
    'hook_require is set, but this step installs no hook.',
    'Set install_hook to the agent, or use require for the gate.'
  )
  refuseIf(
    baseline_test_reports.length && !test_reports.length,
    'baseline_test_reports is set, but test_reports is not, so there is nothing to compare it with.',
    'Set test_reports to the reports from after the work.'
  )
}

export function readSettings(invocation: Invocation, problems: Problems): Settings {
  const parsed = parseInputs(invocation, problems)
  const hasNeeds = given(invocation, 'needs') !== undefined
  const isProving = parsed.mode === 'prove'
  const settings: Settings = {
    ...parsed,
    recipe_name: parsed.recipe_name ?? invocation.env.GITHUB_WORKFLOW ?? 'proof-of-done',
    checks: isProving ? 'needs' : (parsed.checks ?? (hasNeeds ? 'needs' : 'all')),
    // The first push of a branch has zeros for the commit before it.
    start_sha: isProving && /^0+$/.test(parsed.start_sha ?? '') ? undefined : parsed.start_sha,
    prove_change: parsed.prove_change ?? (isProving ? 'report' : undefined),
    checks_grace: parsed.own_status ? parsed.checks_grace : Math.min(parsed.checks_grace, parsed.checks_timeout)
  }
  findContradictions(settings, hasNeeds, problems)
  return settings
}
