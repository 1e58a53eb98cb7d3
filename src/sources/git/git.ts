import { existsSync } from 'node:fs'
import { delimiter, isAbsolute, join, sep } from 'node:path'
import { StringDecoder } from 'node:string_decoder'
import { duration } from '../../contract/message.js'
import { isProgram } from '../files.js'
import { messageOf, Unavailable } from '../unavailable.js'
import { execute } from './exec.js'

export const GIT_MISSING = 'git was not found on PATH'
const OUTPUT_LIMIT_BYTES = 128 * 2 ** 20
const COMPLAINT_LIMIT_BYTES = 2 ** 20

const SETTINGS = [
  'core.fsmonitor=',
  // git-lfs installs its hooks here, and to it /dev/null is a folder of the worktree on Windows. Nothing can be made below a file.
  `core.hooksPath=${join(process.execPath, 'no-hooks')}`,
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
const LEFT_OUT_OF_CLONE = /promisor remote|lazy fetching disabled|transport '\w+' not allowed/

export interface GitSession {
  readonly env: Record<string, string>
  /** For each command. */
  readonly limitMs: number
  readonly signal: AbortSignal
}

export interface GitOptions {
  /** Exit code 1 is an answer, such as "no merge base". */
  readonly mayDecline?: boolean
  readonly input?: string
  /** Variables that replace GIT_DIR and GIT_WORK_TREE, to work on another repository than this one. */
  readonly location?: Record<string, string>
  /** Receives the warnings of a command that succeeded. */
  readonly onWarnings?: (text: string) => void
}

/** Searched here, since exec's own search prints to standard output when PATH holds an entry that it cannot read. */
function findGit(env: Record<string, string>): string | undefined {
  const path = Object.entries(env).find(([name]) => name.toUpperCase() === 'PATH')?.[1] ?? ''
  return path
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, process.platform === 'win32' ? 'git.exe' : 'git'))
    .find(isProgram)
}

function failureOf(command: string | undefined, complaint: string, exitCode: number): Unavailable {
  if (LEFT_OUT_OF_CLONE.test(complaint))
    return new Unavailable('history', `git ${command} needs an object that this partial clone lacks`)
  const fatal = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1]
  if (fatal === "bad revision 'HEAD'") return new Unavailable('git', 'its branch has no commit yet')
  const said = fatal ?? (complaint.trim().slice(-2000) || `exit code ${exitCode}`)
  return new Unavailable('git', `git ${command} failed: ${said}`)
}

const unexpected = ([command]: readonly string[]): Unavailable =>
  new Unavailable('git', `git ${command} printed something unexpected`)

/** The one door to git. It runs no hook, takes no lock and reaches no network. */
export class Git {
  /** The top of a worktree, or a bare repository. */
  readonly root: string
  readonly #session: GitSession
  readonly #program?: string
  readonly #location: Record<string, string>

  constructor(root: string, session: GitSession) {
    const kept = Object.entries(session.env).filter(([name]) => !REDIRECTIONS.test(name))
    const dotGit = join(root, '.git')
    this.root = root
    this.#session = { ...session, env: { ...Object.fromEntries(kept), ...VARIABLES } }
    this.#program = findGit(session.env)
    // Before 2.38, git reads a repository with another owner only when it is named outright.
    this.#location = existsSync(dotGit) ? { GIT_DIR: dotGit, GIT_WORK_TREE: root } : { GIT_DIR: root }
  }

  /** The same door to a submodule or another worktree. */
  at(root: string): Git {
    return new Git(root, this.#session)
  }

  /** Runs a command and parses what it prints. A parser returns undefined for output of another shape. */
  async read<T>(args: readonly string[], parse: (output: string) => T | undefined, options?: GitOptions): Promise<T> {
    const parsed = parse((await this.bytes(args, options)).toString())
    if (parsed === undefined) throw unexpected(args)
    return parsed
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const chunks: Buffer[] = []
    await this.stream(args, (chunk) => chunks.push(chunk), options)
    return Buffer.concat(chunks)
  }

  /** For `-z` output of any length, which is never held whole. `take` returns false for a record of another shape. */
  async eachRecord(args: readonly string[], take: (record: string) => boolean, options?: GitOptions): Promise<void> {
    const decoder = new StringDecoder()
    let unfinished = ''
    const split = (chunk: Buffer): void => {
      const records = decoder.write(chunk).split('\0')
      records[0] = unfinished + records[0]
      unfinished = records.pop() ?? ''
      if (!records.every(take)) throw unexpected(args)
    }
    await this.stream(args, split, options)
    if (unfinished) throw unexpected(args)
  }

  /** Whatever `take` throws ends git, and is thrown on. */
  async stream(args: readonly string[], take: (chunk: Buffer) => void, options: GitOptions = {}): Promise<void> {
    if (!this.#program) throw new Unavailable('git', GIT_MISSING)
    const { env, limitMs, signal } = this.#session
    const [command] = args
    const stop = new AbortController()
    const refuse = (detail: string): void => stop.abort(new Unavailable('git', `git ${command} ${detail}`))
    const timer = setTimeout(refuse, limitMs, `did not end within ${duration(limitMs)}`)
    const safe = `safe.directory=${this.root.replaceAll(sep, '/')}`
    let [bytes, complaint] = [0, '']

    const running = execute(this.#program, [...[...SETTINGS, safe].flatMap((setting) => ['-c', setting]), ...args], {
      cwd: this.root,
      env: { ...env, ...(options.location ?? this.#location) },
      input: options.input,
      signal: AbortSignal.any([signal, stop.signal]),
      onOutput: (chunk) => {
        try {
          if ((bytes += chunk.length) > OUTPUT_LIMIT_BYTES) refuse('printed more than 128 MiB')
          if (!stop.signal.aborted) take(chunk)
        } catch (error) {
          stop.abort(error)
        }
      },
      onComplaint: (chunk) => void (complaint.length < COMPLAINT_LIMIT_BYTES && (complaint += chunk.toString()))
    })
    const exitCode = await running
      .catch((error) => {
        stop.signal.throwIfAborted()
        throw new Unavailable('git', `git could not be started: ${messageOf(error)}`)
      })
      .finally(() => clearTimeout(timer))

    stop.signal.throwIfAborted()
    const hasDeclined = exitCode === 1 && options.mayDecline && !/^(?:fatal|error): /m.test(complaint)
    if (exitCode !== 0 && !hasDeclined) throw failureOf(command, complaint, exitCode)
    options.onWarnings?.(complaint)
  }
}
