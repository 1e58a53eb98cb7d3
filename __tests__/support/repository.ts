import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { runGit } from './run-git.js'

export const ORIGIN = 'https://github.com/octo/widgets'
export const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString()

export const minutesAgo = (minutes: number): string => new Date(Date.now() - minutes * 60_000).toISOString()

/** Path to content; null deletes. */
export type Files = Record<string, string | Buffer | null>

/** A commit for `git fast-import`, which takes one process where a clone, a commit and a push take ten. */
function importedCommit(branch: string, files: Files, date: string, author: string, parent = ''): Buffer {
  const when = `<test@example.com> ${Math.floor(Date.parse(date) / 1000)} +0000`
  const data = (content: string | Buffer) => [`data ${Buffer.byteLength(content)}\n`, content, '\n']
  const quoted = (path: string) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`
  const parts = [
    `commit refs/heads/${branch}\nauthor ${author} ${when}\ncommitter test ${when}\n`,
    ...data(`on ${branch}\n`),
    parent && `from ${parent}\n`,
    ...Object.entries(files).flatMap(([path, content]) =>
      content === null ? [`D ${quoted(path)}\n`] : [`M 100644 inline ${quoted(path)}\n`, ...data(content)]
    )
  ]
  return Buffer.concat(parts.map((part) => Buffer.from(part)))
}

const CONFIG = `[user]
name = test
email = test@example.com
[init]
defaultBranch = main
templateDir =
[gc]
auto = 0
[maintenance]
auto = false
[receive]
autoGc = false
[core]
fsync = none
`

/** The files of the first remote that was built, since writing them again costs less than building another. */
let finishedRemote: Files | undefined

/** A bare remote, a runner's workspace, and a clone from which everybody else pushes. */
export class Repository {
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), 'pod-test-')))
  readonly remote = join(this.root, 'remote.git')
  readonly workspace = join(this.root, 'workspace')
  /** Nothing of the developer's own environment, so no real token or API address. */
  readonly env: Record<string, string> = {
    PATH: process.env.PATH ?? '',
    SYSTEMROOT: process.env.SYSTEMROOT ?? '',
    PATHEXT: process.env.PATHEXT ?? '',
    HOME: this.root,
    GIT_CONFIG_NOSYSTEM: '1'
  }
  readonly first: string

  constructor() {
    mkdirSync(this.workspace)
    writeFileSync(join(this.root, '.gitconfig'), CONFIG)
    if (finishedRemote) this.write(finishedRemote, this.remote)
    else finishedRemote = this.#buildRemote()
    this.first = this.tipOf('main') ?? ''
  }

  #buildRemote(): Files {
    this.gitIn(this.root, ['init', '--bare', this.remote])
    this.publish('main', { 'app.js': 'one\ntwo\nthree\nfour\nfive\nsix\nseven\n', '.gitignore': 'build/\n' })
    this.publish('main', { 'README.md': 'widgets\n' })
    const paths = readdirSync(this.remote, { recursive: true, encoding: 'utf8' })
    const files = paths.filter((path) => statSync(join(this.remote, path)).isFile())
    return Object.fromEntries(files.map((path) => [path, readFileSync(join(this.remote, path))]))
  }

  /** Somebody else's clone, for what `publish` cannot do. */
  get elsewhere(): string {
    const folder = join(this.root, 'elsewhere')
    if (!existsSync(folder)) this.gitIn(this.root, ['clone', '--shared', this.remote, folder])
    return folder
  }

  /** Where a branch of the remote is. Nothing packs its refs, so each is a file. */
  tipOf(branch: string): string | undefined {
    const path = join(this.remote, branch.startsWith('refs/') ? '' : 'refs/heads', branch)
    return existsSync(path) && statSync(path).isFile() ? readFileSync(path, 'utf8').trim() : undefined
  }

  gitIn(cwd: string, args: string[], { date = '', input = '' as string | Buffer } = {}): string {
    const env = date ? { ...this.env, GIT_COMMITTER_DATE: date, GIT_AUTHOR_DATE: date } : this.env
    return runGit(args, { cwd, env, input, scratch: this.root }).trim()
  }

  git(...args: string[]): string {
    return this.gitIn(this.workspace, args)
  }

  /** Asks the remote. Undefined if git refuses. */
  ask(...args: string[]): string | undefined {
    try {
      return this.gitIn(this.remote, args)
    } catch {
      return undefined
    }
  }

  write(files: Files, folder = this.workspace): void {
    for (const [name, content] of Object.entries(files)) {
      const path = join(folder, name)
      mkdirSync(dirname(path), { recursive: true })
      if (content === null) rmSync(path)
      else writeFileSync(path, content)
    }
  }

  /** A file outside the workspace. */
  scratch(name: string, content: string | Buffer): string {
    this.write({ [name]: content }, this.root)
    return join(this.root, name)
  }

  /** Somebody else pushes a commit. A new branch starts from main. */
  publish(branch: string, files: Files, date = YESTERDAY, author = 'test'): string {
    const input = importedCommit(branch, files, date, author, this.tipOf(branch) ?? this.tipOf('main'))
    this.gitIn(this.remote, ['fast-import', '--quiet'], { input })
    return this.tipOf(branch) ?? ''
  }

  /** As actions/checkout leaves it: one ref at depth 1, unless `deep`. */
  clone(ref = 'main', { deep = false, origin = ORIGIN } = {}): void {
    const isPull = ref.startsWith('pull/')
    const tracking = `refs/remotes/${isPull ? '' : 'origin/'}${ref}`
    const scope = deep ? ['+refs/heads/*:refs/remotes/origin/*'] : ['--depth', '1']
    this.git('init')
    const fetch = '+refs/heads/*:refs/remotes/origin/*'
    appendFileSync(
      join(this.workspace, '.git/config'),
      `[remote "origin"]\nurl = ${JSON.stringify(origin)}\nfetch = ${fetch}\n`
    )
    this.git('fetch', pathToFileURL(this.remote).href, `+refs/${isPull ? '' : 'heads/'}${ref}:${tracking}`, ...scope)
    this.git('checkout', ...(isPull ? ['--detach'] : ['-B', ref]), tracking)
  }

  commit(files: Files = { 'feature.js': 'feature\n' }): string {
    this.write(files)
    this.git('add', '--all')
    const printed = this.git('-c', 'core.abbrev=no', 'commit', '--allow-empty', '--message', 'work')
    return /[0-9a-f]{40,}/.exec(printed)?.[0] ?? ''
  }

  /** Without `tracked`, as a push to a URL leaves it: the checkout has no record. */
  push(branch = this.git('branch', '--show-current'), { tracked = true } = {}): void {
    this.git('push', '--force', this.remote, `HEAD:refs/heads/${branch}`)
    if (tracked) this.git('update-ref', `refs/remotes/origin/${branch}`, 'HEAD')
  }

  pull(branch = 'main'): void {
    this.git('pull', '--rebase', pathToFileURL(this.remote).href, `+${branch}:refs/remotes/origin/${branch}`)
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 })
  }
}
