// Rebuilds dist/. With --check, fails if that changes anything that git knows or adds a file.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { bundleGrammars, GRAMMAR_EXTERNALS } from './bundle-grammars.js'

type Ncc = (
  entry: string,
  options: object
) => Promise<{ code: string; assets: Record<string, { source: string | Buffer }> }>
const require = createRequire(import.meta.url)
const ncc = require('@vercel/ncc') as Ncc

// Both for a fast start. CommonJS spares the module loader, and with es5 webpack wraps each module in a
// function that V8 compiles once instead of twice. The code inside the wrappers is left as it is.
const OPTIONS = { esm: false, target: 'es5', license: 'licenses.txt', transpileOnly: true, cache: false, quiet: true }

/** One character beyond ASCII makes V8 hold and scan the whole source at two bytes each. */
function asAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

async function bundle(name: string, entry: string, externals: Record<string, string>): Promise<void> {
  const { code, assets } = await ncc(entry, { ...OPTIONS, externals })
  mkdirSync(`dist/${name}`, { recursive: true })
  writeFileSync(`dist/${name}/index.js`, asAscii(code), { mode: name === 'cli' ? 0o755 : 0o644 })
  writeFileSync(`dist/${name}/package.json`, '{ "type": "commonjs" }\n')
  for (const [file, { source }] of Object.entries(assets))
    writeFileSync(`dist/${name}/${file}`, file.endsWith('.js') ? asAscii(source.toString()) : source)
}

rmSync('dist', { recursive: true, force: true })
bundleGrammars()
// @actions/core imports undici, which is half of the Action's code. Apart, it is loaded only for a request.
await bundle('undici', require.resolve('undici'), {})
writeFileSync(
  'dist/undici/lazy.js',
  "module.exports = new Proxy({}, { get: (_, name) => require('./index.js')[name] })\n"
)
for (const host of ['action', 'cli'])
  await bundle(host, resolve(`src/hosts/${host}/main.ts`), { ...GRAMMAR_EXTERNALS, undici: '../undici/lazy.js' })
cpSync('templates', 'dist/cli/templates', { recursive: true })

if (process.argv.includes('--check')) {
  const changes = execFileSync('git', ['status', '--porcelain', '--untracked-files=all', '--', 'dist'], {
    encoding: 'utf8'
  })
  if (changes) {
    console.error(`dist/ is stale. Commit what "npm run bundle" makes:\n${changes}`)
    process.exitCode = 1
  }
}
