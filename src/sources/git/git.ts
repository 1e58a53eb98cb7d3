import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, sep } from 'node:path'
import { duration } from '../../contract/message.js'
import { messageOf, Unavailable } from '../unavailable.js'

export const GIT_MISSING = 'git was not found on PATH'
const OUTPUT_LIMIT_BYTES = 128 * 2 ** 20

const SETTINGS = [
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'core.ignoreStat=false',
  'core.splitIndex=false',
  'core.untrackedCache=false',
  'log.showSignature=false',
  // Unlike the flag, this also reaches submodules.
  'status.showUntrackedFiles=all'
]

const VARIABLES = {
  LC_ALL: 'C',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_REPLACE_OBJECTS: '1',
  // A partial clone would fetch a missing object. Older versions of git know only the second of these.
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: 'none'
}

// Set inside a git hook, and they would point git at another repository or index.
const REDIRECTIONS = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/

interface Options {
  /** Exit code 1 is an answer, such as "no merge base". */
  readonly mayDecline?: boolean
  readonly env?: Record<string, string>
  readonly settings?: readonly string[]
}

/** The one door to git. It runs no hook, takes no lock and reaches no network. */
export class Git {
  readonly root: string
  readonly #env: Record<string, string>
  readonly #limitMs: number

  constructor(root: string, env: Record<string, string>, limitMs: number) {
    this.root = root
    this.#env = {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !REDIRECTIONS.test(name))),
      ...VARIABLES
    }
    this.#limitMs = limitMs
  }

  /** Runs a command and parses what it prints. A parser returns undefined for output of another shape. */
  async read<T>(args: readonly string[], parse: (output: string) => T | undefined, options: Options = {}): Promise<T> {
    const parsed = parse(await this.#run(args, options))
    if (parsed === undefined) throw new Unavailable('git', `git ${args[0]} printed something unexpected`)
    return parsed
  }

  async #run(args: readonly string[], { mayDecline, env, settings = [] }: Options): Promise<string> {
    const { exec } = await import('@actions/exec')
    const safe = `safe.directory=${this.root.replaceAll(sep, '/')}`
    const flags = [...SETTINGS, ...settings, safe].flatMap((setting) => ['-c', setting])
    const output: Buffer[] = []
    let bytes = 0
    let complaint = ''
    let timer: NodeJS.Timeout | undefined
    const exitCode = await new Promise<number>((resolve, reject) => {
      const fail = (detail: string): void => reject(new Unavailable('git', detail))
      timer = setTimeout(fail, this.#limitMs, `git ${args[0]} did not end within ${duration(this.#limitMs)}`)
      const stdout = (chunk: Buffer): void => {
        if ((bytes += chunk.length) <= OUTPUT_LIMIT_BYTES) output.push(chunk)
        else fail(`git ${args[0]} printed more than 128 MiB`)
      }
      const stderr = (chunk: Buffer): void => void (complaint = (complaint + chunk.toString()).slice(-2000))
      const options = { cwd: this.root, env: { ...this.#env, ...env }, silent: true, ignoreReturnCode: true }
      exec('git', [...flags, ...args], { ...options, listeners: { stdout, stderr } }).then(resolve, (error) =>
        fail(/Unable to locate/.test(messageOf(error)) ? GIT_MISSING : `git could not be started: ${messageOf(error)}`)
      )
    }).finally(() => clearTimeout(timer))

    const fatal = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1]
    if (exitCode === 0 || (exitCode === 1 && mayDecline && !fatal)) return Buffer.concat(output).toString()
    if (fatal === "bad revision 'HEAD'") throw new Unavailable('git', 'its branch has no commit yet')
    throw new Unavailable('git', `git ${args[0]} failed: ${fatal ?? (complaint.trim() || `exit code ${exitCode}`)}`)
  }
}

/** A place for what git insists on writing, outside the repository. */
export async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'proof-of-done-')).catch((error) => {
    throw new Unavailable('git', `no temporary folder could be made for git: ${messageOf(error)}`)
  })
  try {
    return await use(folder)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
