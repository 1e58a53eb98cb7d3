import { isMarkerName, MARKER_NAMES, type MarkerName } from './marker-fields.js'
import { markerFileSchema } from './marker-file.js'
import { quote, type Problems } from './problems.js'
import { given } from './settings.js'
import { nearest } from './suggest.js'
import { INPUT_NAMES, INPUTS, type Invocation } from './table.js'
import { jsonFault, parseJson } from './values.js'

/** One place where a marker was set. */
export interface Claim {
  readonly name: MarkerName
  readonly text: string
  readonly form: 'input' | 'json' | 'variable'
  /** How to name that place to the user. */
  readonly label: string
}

export function claimsFromInputs(invocation: Invocation): Claim[] {
  return INPUT_NAMES.flatMap((name) => {
    const text = given(invocation, name)
    const isMarker = INPUTS[name].isMarker && isMarkerName(name)
    return isMarker && text !== undefined ? [{ name, text, form: 'input', label: name }] : []
  })
}

const NESTED = ['prior_terminal_state', 'finalizer_step_status']

/** Flattens the two nested markers into the plain ones that they hold. */
function claimsOf(key: string, value: unknown, form: Claim['form'], label: (key: string) => string): Claim[] {
  if (value === null || value === undefined) return []
  if (typeof value === 'object' && NESTED.includes(key))
    return Object.entries(value).flatMap(([inner, item]) =>
      claimsOf(inner === 'status' ? key : inner, item, form, label)
    )
  const name = key === 'prior_terminal_state' ? 'terminal_state' : key
  const text = typeof value === 'string' ? value : JSON.stringify(value)
  return isMarkerName(name) ? [{ name, text, form, label: label(key) }] : []
}

export function claimsFromJson(source: string, json: string, problems: Problems): Claim[] {
  const document = parseJson(json.trim())
  if (typeof document !== 'object' || document === null || Array.isArray(document)) {
    const found = jsonFault(json.trim()) ?? `it holds ${quote(document)}`
    problems.add(
      'marker_malformed',
      `${source} is not a JSON object: ${found}.`,
      'Write one JSON object with no comment, code fence or trailing comma, such as {"verification_completed": true}.'
    )
    return []
  }
  const schema = markerFileSchema()
  const refused = new Set<PropertyKey | undefined>()
  for (const issue of schema.safeParse(document).error?.issues ?? []) {
    const [key] = issue.path
    refused.add(key)
    if (issue.code === 'unrecognized_keys')
      for (const unknown of issue.keys.slice(0, 10)) {
        const { name } = nearest(unknown, Object.keys(schema.shape))
        problems.add(
          'marker_malformed',
          `${source} has the unknown key ${quote(unknown)}.`,
          `Did you mean ${name}? Context and policy cannot be set as markers.`
        )
      }
    else
      problems.add(
        'marker_malformed',
        `${String(key)} in ${source} cannot be ${quote(Reflect.get(document, String(key)))}.`,
        'Give it the type that schemas/markers.schema.json describes.'
      )
  }
  return Object.entries(document)
    .filter(([key]) => !refused.has(key))
    .flatMap(([key, value]) => claimsOf(key, value, 'json', (inner) => `${inner} in ${source}`))
}

const VARIABLE_KEYS = new Set<string>([...MARKER_NAMES, 'prior_terminal_state'])

function markerKeyOf(variable: string): string | undefined {
  const lower = variable.toLowerCase()
  if (!lower.startsWith('recipe_var_')) return variable === variable.toUpperCase() ? lower : undefined
  const path = lower.slice('recipe_var_'.length)
  return path === 'finalizer_step_status__status' ? 'finalizer_step_status' : path.split('__').at(-1)
}

export function claimsFromVariables({ env }: Invocation, problems: Problems): Claim[] {
  return Object.keys(env)
    .sort()
    .flatMap((variable) => {
      const key = markerKeyOf(variable)
      const text = env[variable]
      if (!key || !VARIABLE_KEYS.has(key) || text === undefined) return []
      // A recipe runner also exports a whole output as JSON.
      const source = `the variable ${variable}`
      if (NESTED.includes(key) && text.trimStart().startsWith('{'))
        return claimsFromJson(source, `{"${key}": ${text}}`, problems)
      return claimsOf(key, text, 'variable', () => source)
    })
}
