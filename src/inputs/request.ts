import type { Problem } from '../contract/evidence.js'
import { HOSTS, type HostName } from '../contract/hosts.js'
import { payloadSchema, toEvent, type Event } from './event.js'
import { claimsFromInputs, claimsFromJson, claimsFromVariables, type Claim } from './marker-forms.js'
import { mergeMarkers, type Markers } from './markers.js'
import { Problems, quote } from './problems.js'
import { readItemUrl } from './references.js'
import { readRunner, type Runner } from './runner.js'
import { readSettings, type Settings } from './settings.js'
import { nearest } from './suggest.js'
import { inputsOf, type Invocation } from './table.js'
import { parseJson } from './values.js'

export interface Request {
  readonly host: HostName
  readonly workspace: string
  readonly settings: Settings
  readonly markers: Markers
  readonly event: Event
  readonly runner: Runner
  /** What a recipe runner exports for the review checkpoint. */
  readonly recipe: { readonly branch?: string; readonly commit?: string }
  readonly problems: readonly Problem[]
}

export type TextFile =
  { readonly text: string } | { readonly failure: 'missing' | 'unreadable'; readonly detail: string }
export type ReadText = (path: string, limitBytes: number) => TextFile

const MARKERS_LIMIT_BYTES = 2 ** 20
const EVENT_LIMIT_BYTES = 2 ** 26

/** What other actions, such as re-actors/alls-green, call the same inputs. */
const OTHER_NAMES = new Map([
  ['branch', 'branch_name'],
  ['base', 'base_ref'],
  ['jobs', 'needs'],
  ['allowed-failures', 'ignore_checks']
])

/** The runner only warns about an unknown input, and a misspelt one would silently relax the gate. */
function findMisspeltInputs({ env, host }: Invocation, problems: Problems): void {
  const known = inputsOf(host)
  for (const variable of Object.keys(env).filter((name) => name.startsWith('INPUT_'))) {
    const typed = variable.slice('INPUT_'.length).toLowerCase()
    if (known.some((name) => name === typed)) continue
    const { name, isNearMiss } = nearest(typed, known)
    const meant = OTHER_NAMES.get(typed) ?? (isNearMiss ? name : undefined)
    if (meant) problems.add('input_misspelt', `There is no input named ${quote(typed)}.`, `Rename it to ${meant}.`)
  }
}

function claimsFromFile({ markers_file }: Settings, readText: ReadText, problems: Problems): Claim[] {
  if (!markers_file) return []
  const path = markers_file.typed
  const file = readText(markers_file.absolute, MARKERS_LIMIT_BYTES)
  if ('text' in file) return claimsFromJson(`markers_file ${quote(path)}`, file.text, problems)
  problems.add(
    file.failure === 'missing' ? 'input_invalid' : 'marker_malformed',
    `markers_file ${quote(path)} ${file.detail}.`,
    'Write it as UTF-8 JSON before this step. The path is relative to the workspace.'
  )
  return []
}

function readEvent({ env }: Invocation, { own_status }: Settings, readText: ReadText, problems: Problems): Event {
  const file = env.GITHUB_EVENT_PATH ? readText(env.GITHUB_EVENT_PATH, EVENT_LIMIT_BYTES) : { text: '{}' }
  const payload = payloadSchema.safeParse('text' in file ? parseJson(file.text) : undefined)
  if (payload.error) {
    const field = payload.error.issues[0]?.path.join('.')
    const fault = 'detail' in file ? file.detail : field ? `lacks a valid ${field}` : 'is not a JSON object'
    problems.add(
      'input_invalid',
      `The event file in GITHUB_EVENT_PATH ${fault}.`,
      'Pass the whole payload, as GitHub sends it.'
    )
  }
  return toEvent(env, payload.data ?? {}, own_status !== undefined)
}

export function buildRequest(invocation: Invocation, readText: ReadText): Request {
  const problems = new Problems()
  const host = HOSTS[invocation.host]
  if (host.acceptsUnknownInputs) findMisspeltInputs(invocation, problems)
  const settings = readSettings(invocation, problems)
  const event = readEvent(invocation, settings, readText, problems)
  const runner = readRunner(invocation.env)
  if (!runner)
    problems.add(
      'input_invalid',
      'GITHUB_API_URL or GITHUB_SERVER_URL is not a URL.',
      'Set it to an address such as https://github.example.com/api/v3, or unset it.'
    )

  const json = settings.markers
  const claims = [
    ...claimsFromInputs(invocation),
    ...(json === undefined ? [] : claimsFromJson('markers', json, problems)),
    ...claimsFromFile(settings, readText, problems),
    ...claimsFromVariables(invocation, problems)
  ]
  const markers = mergeMarkers(claims, host, problems)
  // On the command line the caller sets the variables too, so a pull request named in any form is named.
  const named = !host.distrustsSteps && !settings.pr_number && !settings.pr_url
  const [prNumber, prUrl] = named ? [markers.prNumber, markers.prUrl] : [settings.pr_number, settings.pr_url]
  const exported = host.distrustsSteps ? {} : invocation.env
  const linked = prUrl && readItemUrl(prUrl)?.number
  if (linked && prNumber && linked !== prNumber)
    problems.add(
      'input_invalid',
      `pr_number is ${prNumber}, but pr_url names #${linked}.`,
      'Pass only one of them, or make them agree.'
    )
  return {
    host: invocation.host,
    workspace: invocation.workspace,
    settings: { ...settings, pr_number: prNumber, pr_url: prUrl },
    markers,
    event,
    runner: runner ?? { apiUrl: '', serverHost: '', apiServesHost: false, attempt: 1 },
    recipe: { branch: exported.WORKTREE_SETUP_BRANCH, commit: exported.COMMIT_SHA || exported.HEAD_SHA },
    problems: problems.found
  }
}
