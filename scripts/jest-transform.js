// Jest takes seconds to load a test's several hundred modules one by one, so each test file is bundled first.
import { build } from 'esbuild'

export default {
  /** @param {string} _source @param {string} path */
  async processAsync(_source, path) {
    const { outputFiles } = await build({
      entryPoints: [path],
      bundle: true,
      write: false,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      sourcemap: 'inline',
      sourcesContent: false,
      outfile: path.replace(/\.ts$/, '.js'),
      external: ['@jest/globals', 'esbuild', 'typescript', 'web-tree-sitter', 'undici'],
      banner: {
        js: "import { createRequire as newRequire } from 'node:module'; const require = newRequire(import.meta.url);"
      }
    })
    return { code: outputFiles[0]?.text ?? '' }
  }
}
