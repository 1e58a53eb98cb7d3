import { existsSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { OBJECT_ID } from '../../inputs/references.js'
import type { Git } from './git.js'
import { configEntries, labelledIds, records } from './output.js'

export interface Remote {
  readonly name: string
  /** As configured, and as `insteadOf` rewrites it. They may hold a token, so they are never printed. */
  readonly urls: readonly string[]
}

export interface Checkout {
  readonly git: Git
  readonly head: string
  readonly branch?: string
  readonly commonDir: string
  /** It is a worktree that `git worktree add` made. */
  readonly isLinked: boolean
  readonly isShallow: boolean
  readonly isSparse: boolean
  readonly operation?: string
  readonly remotes: readonly Remote[]
  /** Where the configuration sends pushes of this branch. */
  readonly pushRemote?: string
  /** Branches and remote-tracking refs, by full name. */
  readonly refs: ReadonlyMap<string, string>
  /** What each remote's HEAD ref points to. */
  readonly remoteHeads: ReadonlyMap<string, string>
}

const OPERATIONS = {
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  MERGE_HEAD: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert'
}

type Position = Pick<Checkout, 'head' | 'branch' | 'commonDir' | 'isLinked' | 'isShallow' | 'operation'>

function readPosition(git: Git): Promise<Position> {
  const questions = [
    '--git-dir',
    '--git-common-dir',
    '--is-shallow-repository',
    'HEAD',
    '--symbolic-full-name',
    'HEAD',
    '--'
  ]
  return git.read(['rev-parse', ...questions], (output) => {
    const [gitDir, commonDir, shallow, head = '', ref] = records(output, '\n') ?? []
    if (!gitDir || !commonDir || !ref || !OBJECT_ID.test(head)) return undefined
    return {
      head,
      branch: ref.startsWith('refs/heads/') ? ref.slice('refs/heads/'.length) : undefined,
      commonDir: resolve(git.root, commonDir),
      isLinked: resolve(git.root, gitDir) !== resolve(git.root, commonDir),
      isShallow: shallow === 'true',
      operation: Object.entries(OPERATIONS).find(([file]) => existsSync(resolve(git.root, gitDir, file)))?.[1]
    }
  })
}

function remotesIn(config: readonly [string, string][]): Remote[] {
  const named = (pattern: RegExp): [string, string][] =>
    config.flatMap(([key, value]): [string, string][] => {
      const name = pattern.exec(key)?.[1]
      return name ? [[name, value]] : []
    })
  const aliases = named(/^url\.(.+)\.insteadof$/)
  return named(/^remote\.(.+)\.url$/).map(([name, url]) => ({
    name,
    urls: [url, ...aliases.flatMap(([real, alias]) => (url.startsWith(alias) ? [real + url.slice(alias.length)] : []))]
  }))
}

export async function readCheckout(git: Git): Promise<Checkout> {
  const keys = '^(remote\\..*(url|pushdefault)|branch\\..*\\.pushremote|url\\..*\\.insteadof|core\\.sparsecheckout)$'
  const [position, config, labelled] = await Promise.all([
    readPosition(git),
    git.read(['config', '-z', '--get-regexp', keys], configEntries, { mayDecline: true }),
    git.read(['for-each-ref', '--format=%(objectname) %(refname) %(symref)', 'refs/heads', 'refs/remotes'], labelledIds)
  ])
  const settings = new Map(config)
  const refs = new Map<string, string>()
  const remoteHeads = new Map<string, string>()
  for (const [sha, label] of labelled) {
    const [name = '', target] = label.split(' ')
    if (target) remoteHeads.set(name, target)
    else refs.set(name, sha)
  }
  return {
    git,
    ...position,
    isSparse: /^(?:true|yes|on|1)$/i.test(settings.get('core.sparsecheckout') ?? ''),
    remotes: remotesIn(config),
    pushRemote: settings.get(`branch.${position.branch}.pushremote`) ?? settings.get('remote.pushdefault'),
    refs,
    remoteHeads
  }
}

/** The default branch as the checkout last saw it, where nobody can be asked. */
export function defaultBranchIn({ refs, remoteHeads }: Checkout): { name: string; tip: string } | undefined {
  const usual = ['refs/remotes/origin/', 'refs/heads/'].flatMap((place) => [`${place}main`, `${place}master`])
  const ref = [...remoteHeads.values(), ...usual].find((one) => refs.has(one)) ?? ''
  const tip = refs.get(ref)
  return tip ? { name: ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, ''), tip } : undefined
}

export interface OtherWorktree {
  readonly path: string
  readonly head: string
  readonly branch?: string
}

/** The repository's other worktrees, of those that still exist and have a commit. */
export async function readOtherWorktrees({ git, commonDir }: Checkout): Promise<OtherWorktree[]> {
  if (!existsSync(join(commonDir, 'worktrees'))) return []
  const all = await git.read(['worktree', 'list', '--porcelain'], (output) => records(output, '\n\n'))
  return all.flatMap((entry) => {
    const [, path, head = '', branch] = /^worktree (.+)\nHEAD (\w+)(?:\nbranch refs\/heads\/(.+))?/.exec(entry) ?? []
    const root = path && !/^0+$/.test(head) && existsSync(join(path, '.git')) && realpathSync.native(path)
    return root && root !== git.root ? { path: root, head, branch } : []
  })
}
