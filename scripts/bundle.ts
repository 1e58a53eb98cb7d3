// Rebuilds dist/. With --check, fails if that changes anything that git knows or adds a file.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'

const NCC = 'node_modules/@vercel/ncc/dist/ncc/cli.js'

rmSync('dist', { recursive: true, force: true })
for (const host of ['action', 'cli']) {
  const flags = [
    '--out',
    `dist/${host}`,
    '--license',
    'licenses.txt',
    '--target',
    'es2022',
    '--transpile-only',
    '--no-cache',
    '--quiet'
  ]
  execFileSync(process.execPath, [NCC, 'build', `src/${host}.ts`, ...flags], { stdio: 'inherit' })
}

if (process.argv.includes('--check')) {
  const changes = execFileSync('git', ['status', '--porcelain', '--untracked-files=all', '--', 'dist'], {
    encoding: 'utf8'
  })
  if (changes) {
    console.error(`dist/ is stale. Commit what "npm run bundle" makes:\n${changes}`)
    process.exitCode = 1
  }
}
