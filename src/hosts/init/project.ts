import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { VERSION } from '../../contract/version.js'
import { parseJson } from '../../inputs/values.js'
import { readText, statsOf } from '../../sources/files.js'
import { WORKFLOW_FOLDER } from '../../sources/github/workflow-files.js'
import { parseWorkflow, type Workflow } from '../../workflows/parse.js'

const table = z.record(z.string(), z.string().catch('')).catch({})
const manifest = z.object({ scripts: table, dependencies: table, devDependencies: table })

export interface Toolchain {
  readonly test: string
  /** What must have run before the tests can. */
  readonly install?: string
}

/** The first whose files all exist is the project's. A package.json counts only if it has a test script. */
const TOOLCHAINS: readonly (readonly [files: string, test: string, install?: string])[] = [
  ['package.json pnpm-lock.yaml', 'pnpm test', 'corepack enable && pnpm install --frozen-lockfile'],
  ['package.json yarn.lock', 'yarn test', 'corepack enable && yarn install --frozen-lockfile'],
  ['package.json bun.lock', 'bun run test', 'bun install --frozen-lockfile'],
  ['package.json package-lock.json', 'npm test', 'npm ci'],
  ['package.json', 'npm test', 'npm install --no-package-lock'],
  ['uv.lock', 'uv run pytest', 'pipx install uv'],
  ['poetry.lock', 'poetry run pytest', 'pipx install poetry && poetry install'],
  ['Cargo.toml', 'cargo test'],
  ['go.mod', 'go test ./...'],
  ['pom.xml', 'mvn --batch-mode test'],
  ['gradlew', './gradlew test'],
  ['build.gradle', 'gradle test'],
  ['build.gradle.kts', 'gradle test'],
  ['requirements.txt', 'python -m pytest', 'pip install pytest -r requirements.txt'],
  ['pyproject.toml', 'python -m pytest', 'pip install pytest -e .'],
  ['setup.py', 'python -m pytest', 'pip install pytest -e .'],
  ['pytest.ini', 'python -m pytest', 'pip install pytest'],
  ['tests/pytest.ini', 'python -m pytest', 'pip install pytest'],
  ['Makefile', 'make test']
]

export const textAt = (path: string): string | undefined => {
  const file = readText(path, 2 ** 20, { fatal: false })
  return 'text' in file ? file.text.replaceAll('\r\n', '\n') : undefined
}

const manifestIn = (root: string): z.output<typeof manifest> | undefined =>
  manifest.safeParse(parseJson(textAt(join(root, 'package.json')) ?? '')).data

/** What a project's own files say of how it is tested, and of where it takes this program from. */
export function readProject(root: string): { toolchain?: Toolchain; uses?: string } {
  const { scripts, dependencies, devDependencies } = manifestIn(root) ?? {}
  const has = (name: string): boolean =>
    name === 'package.json'
      ? /^(?!echo [^&]*(?:&& exit \d)?$)./.test(scripts?.test ?? '')
      : name === 'Makefile'
        ? /^test:/m.test(textAt(join(root, name)) ?? '')
        : existsSync(join(root, name))
  const [, test, install] = TOOLCHAINS.find(([files]) => files.split(' ').every(has)) ?? []
  const source = { ...dependencies, ...devDependencies }['proof-of-done'] ?? ''
  const [, repository, ref = `v${parseInt(VERSION)}`] =
    /^(?:github:|git\+\w+:\/\/(?:git@)?github\.com\/)?([\w-]+\/[\w.-]+?)(?:\.git)?(?:#semver:.*|#(.+))?$/.exec(
      source
    ) ?? []
  return { toolchain: test ? { test, install } : undefined, uses: repository && `${repository}@${ref}` }
}

export interface ProjectWorkflow {
  readonly path: string
  readonly source: string
  readonly workflow: Workflow
}

export function readWorkflows(root: string): ProjectWorkflow[] {
  const folder = join(root, WORKFLOW_FOLDER)
  const names = statsOf(folder)?.isDirectory() ? readdirSync(folder).sort() : []
  return names
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => {
      const source = textAt(join(folder, name)) ?? ''
      return { path: `${WORKFLOW_FOLDER}/${name}`, source, workflow: parseWorkflow(source) }
    })
}

/** A sentence for each file that might have named the test command, had it been valid. */
export function invalidFilesIn(root: string, workflows: readonly ProjectWorkflow[]): string[] {
  const isManifestInvalid = existsSync(join(root, 'package.json')) && !manifestIn(root)
  return [
    ...(isManifestInvalid ? ['package.json is not valid JSON, and was left out.'] : []),
    ...workflows.flatMap(({ path, workflow }) =>
      workflow.fault ? `${path} is not a valid workflow, and was left out.` : []
    )
  ]
}
