import { dirname, extname, join, posix } from 'node:path'
import { pathsOf } from '../contract/change.js'
import { modifiedAt } from '../sources/files.js'
import type { Git } from '../sources/git/git.js'
import { ignoredFiles } from '../sources/git/ignored.js'
import { whenRunBegan } from '../subject/activity.js'
import type { Context } from '../subject/context.js'
import type { MeasuredSubject } from '../work/run/measure.js'

const LIMIT_BYTES = 2 ** 20
/** Build output and caches. */
const NOT_SOURCE =
  /^(?:\..*|__pycache__|.*\.egg-info|dist|dist-.*|_?build|out|target|obj|coverage|(?:__)?generated(?:__)?)$/

interface ImportSyntax {
  readonly extensions: readonly string[]
  /** It captures the `path`, and perhaps the `names` that are taken from it, which may be files too. */
  readonly imports: RegExp
  /** A path without a leading dot may lie beside the file. */
  readonly looksBeside?: true
  /** Its paths are written with dots or colons. */
  readonly isDotted?: true
}

const SYNTAXES: readonly ImportSyntax[] = [
  {
    extensions: ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx', '.vue', '.svelte', '.json', '.css'],
    imports: /\b(?:from|import|require)\s*\(?\s*['"`](?<path>[^'"`\n]+)/g
  },
  {
    extensions: ['.py'],
    imports: /^\s*(?:from|import)\s+(?<path>[\w.]+)(?:\s+import\s+\(?(?<names>[\w, ]+))?/gm,
    looksBeside: true,
    isDotted: true
  },
  { extensions: ['.rs'], imports: /\bmod\s+(?<path>\w+);/g, looksBeside: true },
  { extensions: ['.java', '.kt'], imports: /^import\s+(?:static\s+)?(?<path>[\w.]+)/gm, isDotted: true },
  { extensions: ['.go'], imports: /^(?:import)?\s+(?:[\w.]+ )?"(?<path>[^"\n]+)"$/gm },
  {
    extensions: ['.c', '.cc', '.cpp', '.h', '.hpp', '.rb', '.php'],
    imports: /(?:#\s*include|\brequire\w*)[ (]+['"](?<path>[^'"\n]+)/g,
    looksBeside: true
  }
]

const syntaxOf = (path: string): ImportSyntax | undefined =>
  SYNTAXES.find(({ extensions }) => extensions.includes(extname(path)))

/** What is left of a file's path, or of an import's, without the parts that an import may leave out. */
const stemOf = (path: string): string =>
  (syntaxOf(path) ? path.slice(0, -extname(path).length) : path).replace(/\/(?:index|__init__|mod)$/, '')

function pathsImportedBy(code: string, { imports, isDotted }: ImportSyntax): string[] {
  return [...code.matchAll(imports)].flatMap(({ groups: { path = '', names = '' } = {} }) => {
    if (!isDotted) return stemOf(path)
    const [, dots = '', rest = ''] = /^(\.*)(.*)/.exec(path) ?? []
    const slashed = (dots && `./${'../'.repeat(dots.length - 1)}`) + rest.replaceAll('.', '/')
    return [slashed, ...(names.match(/\w+/g) ?? []).map((name) => `${slashed}/${name}`)]
  })
}

function leadsTo(file: string, imported: string, importer: string): boolean {
  const stem = stemOf(file)
  const isRelative = imported.startsWith('.')
  const mayBeBeside = isRelative || syntaxOf(importer)?.looksBeside
  if (mayBeBeside && posix.join(dirname(importer), imported).replace(/\/$/, '') === stem) return true
  if (file.endsWith('.go')) return imported.endsWith(`/${dirname(file)}`)
  // A single name is a package's, unless an alias for the project's root leads it.
  return !isRelative && imported.includes('/') && `/${stem}`.endsWith(`/${imported.replace(/^[@~#]\/|^[$#]/, '')}`)
}

/** Ignored files that this run wrote, and that an added line imports. A fresh clone would lack them. */
export async function ignoredImports(context: Context, git: Git, measured: MeasuredSubject): Promise<string[]> {
  const ignored = (await ignoredFiles(git, NOT_SOURCE)).filter((path) => syntaxOf(path) && !/(?:^|\/)\./.test(path))
  if (!ignored.length) return []

  const { from } = await measured.changed()
  const began = (await whenRunBegan(context)) ?? (await context.local?.commits(from, [], ['-1']))?.[0]?.committedAt
  const written = ignored.filter((path) => (modifiedAt(join(git.root, path)) ?? 0) >= (began ?? 0))
  const { files, before, after } = await measured.work()
  const importers = written.length ? pathsOf(files).filter(syntaxOf) : []
  const sides = await Promise.all([before, after].map((tree) => tree.read(importers, LIMIT_BYTES)))
  return importers.flatMap((importer) => {
    const syntax = syntaxOf(importer)
    const [old = [], now = []] = sides
      .map((side) => side.get(importer))
      .map((blob) => (syntax && Buffer.isBuffer(blob) ? pathsImportedBy(blob.toString(), syntax) : []))
    const added = now.filter((path) => !old.includes(path))
    return written.filter((file) => syntaxOf(file) === syntax && added.some((path) => leadsTo(file, path, importer)))
  })
}
