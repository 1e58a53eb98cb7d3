import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

export const ORIGIN = 'https://github.com/octo/widgets'
export const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString()

export const minutesAgo = (minutes: number): string => new Date(Date.now() - minutes * 60_000).toISOString()

/** Path to content; null deletes. */
export type Files = Record<string, string | Buffer | null>

/** A commit of yesterday on main, for `git fast-import`: every test needs two, and a process for each step is slow. */
function importedCommit(files: Record<string, string>): string {
  const entries = Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\ndata ${text.length}\n${text}`)
  const seconds = Math.floor(Date.parse(YESTERDAY) / 1000)
  return `commit refs/heads/main\nmark :1\ncommitter test <test@example.com> ${seconds} +0000\ndata 8\non main\n${entries.join('')}\n`
}

/** A bare remote, a runner's workspace, and a clone from which everybody else pushes. */
export class Repository {
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), 'pod-test-')))
  readonly remote = join(this.root, 'remote.git')
  readonly workspace = join(this.root, 'workspace')
  readonly elsewhere = join(this.root, 'elsewhere')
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
    writeFileSync(
      join(this.root, '.gitconfig'),
      '[user]\nname = test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n'
    )
    this.gitIn(this.root, ['init', '--bare', this.remote])
    const input =
      importedCommit({ 'app.js': 'one\ntwo\nthree\nfour\nfive\nsix\nseven\n', '.gitignore': 'build/\n' }) +
      importedCommit({ 'README.md': 'widgets\n' })
    this.first = this.gitIn(this.remote, ['fast-import', '--quiet'], { input: `${input}get-mark :1\n` })
    this.gitIn(this.root, ['clone', '--shared', this.remote, this.elsewhere])
  }

  gitIn(cwd: string, args: string[], { date = '', input = '', isRaw = false } = {}): string {
    const env = date ? { ...this.env, GIT_COMMITTER_DATE: date, GIT_AUTHOR_DATE: date } : this.env
    const output = execFileSync('git', args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 })
    return isRaw ? output : output.trim()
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
    const git = (...args: string[]) => this.gitIn(this.elsewhere, args, { date })
    const parent = this.ask('rev-parse', '--verify', branch) ?? this.ask('rev-parse', '--verify', 'main')
    if (parent) git('reset', '--hard', parent)
    this.write(files, this.elsewhere)
    git('add', '--all')
    git('commit', '--allow-empty', `--author=${author} <test@example.com>`, '--message', `on ${branch}`)
    git('push', this.remote, `HEAD:refs/heads/${branch}`)
    return git('rev-parse', 'HEAD')
  }

  /** As actions/checkout leaves it: one ref at depth 1, unless `deep`. */
  clone(ref = 'main', { deep = false, origin = ORIGIN } = {}): void {
    const isPull = ref.startsWith('pull/')
    const tracking = `refs/remotes/${isPull ? '' : 'origin/'}${ref}`
    const scope = deep ? ['+refs/heads/*:refs/remotes/origin/*'] : ['--depth', '1']
    this.git('init')
    this.git('remote', 'add', 'origin', origin)
    this.git('fetch', pathToFileURL(this.remote).href, `+refs/${isPull ? '' : 'heads/'}${ref}:${tracking}`, ...scope)
    this.git('checkout', ...(isPull ? ['--detach'] : ['-B', ref]), tracking)
  }

  commit(files: Files = { 'feature.js': 'feature\n' }): string {
    this.write(files)
    this.git('add', '--all')
    this.git('commit', '--allow-empty', '--message', 'work')
    return this.git('rev-parse', 'HEAD')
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
