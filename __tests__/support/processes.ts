import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parse } from 'yaml'
import { TOKEN } from './stand-in.js'
import type { World } from './world.js'

export interface Manifest {
  inputs: Record<string, { default?: string }>
  outputs: Record<string, unknown>
  runs: { main: string }
}

export const manifest = parse(readFileSync('action.yml', 'utf8')) as Manifest
export const CLI = resolve('dist/cli/index.js')

export interface Ended {
  code: number | null
  stdout: string
  stderr: string
}

export interface Options {
  env?: Record<string, string | undefined>
  cwd?: string
  stdin?: string | Buffer
  nodeFlags?: string[]
  onOutput?: (text: string, child: ChildProcess) => void
}

export async function node(
  args: string[],
  { env, cwd, stdin = '', nodeFlags = [], onOutput }: Options
): Promise<Ended> {
  const child = spawn(process.execPath, [...nodeFlags, ...args], { env, cwd })
  const output = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text
      onOutput?.(text, child)
    })
  child.stdin.on('error', () => undefined).end(stdin)
  const [code] = (await once(child, 'close')) as [number | null]
  return { code, ...output }
}

/** Runs the committed bundle as a runner does: every input as a variable, with the defaults of action.yml. */
export async function runAction(
  world: World,
  inputs: Record<string, string> = {},
  options: Options = {}
): Promise<Ended & { outputs: Record<string, string>; summary: string }> {
  const contexts: Record<string, string> = {
    'github.token': TOKEN,
    'job.status': 'success',
    'job.check_run_id': String(world.ownJob.id)
  }
  const defaults = Object.entries(manifest.inputs).map(([name, input]) => [
    name,
    (input.default ?? '').replace(/^\$\{\{ (.*) \}\}$/, (_, key: string) => contexts[key] ?? '')
  ])
  const variables = [...defaults, ...Object.entries(inputs)].map(
    ([name = '', value]) => [`INPUT_${name.toUpperCase()}`, value] as const
  )
  const files = { GITHUB_OUTPUT: world.scratch('outputs', ''), GITHUB_STEP_SUMMARY: world.scratch('summary.md', '') }
  const env = { ...(await world.runnerEnv()), ...files, ...Object.fromEntries(variables), ...options.env }
  const ended = await node([resolve(manifest.runs.main)], { ...options, env, cwd: world.workspace })
  const blocks = readFileSync(files.GITHUB_OUTPUT, 'utf8').matchAll(/^(\w+)<<(\S+)\r?\n(.*?)\r?\n\2\r?$/gms)
  const outputs = Object.fromEntries([...blocks].map(([, name = '', , value = '']) => [name, value]))
  return { ...ended, outputs, summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8') }
}

/** Runs the committed CLI as on a laptop. */
export async function runCli(
  world: World,
  args: string[] = [],
  options: Options = {}
): Promise<Ended & { fields: Record<string, string> }> {
  const env = { ...world.env, GITHUB_API_URL: await world.github.url(), GH_TOKEN: TOKEN, ...options.env }
  const ended = await node([CLI, ...args], { cwd: world.workspace, ...options, env })
  const pairs = [...ended.stdout.matchAll(/^(\w+)=(.*)$/gm)].map(([, key = '', value = '']) => [key, value] as const)
  return { ...ended, fields: Object.fromEntries(pairs) }
}

const NO_WAITS = `const timers = require('node:timers/promises')
const { setTimeout } = timers
timers.setTimeout = (ms, ...rest) => setTimeout(ms <= 1020 ? 0 : ms, ...rest)`

/** Node's flags for a bundle that skips its waits for a later second. */
export const withoutWaits = (world: World): string[] => ['--require', world.scratch('no-waits.cjs', NO_WAITS)]
