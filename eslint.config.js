import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

/** Data flows down this list, and each layer may import only the layers that it names. */
const LAYERS = {
  contract: [],
  inputs: ['contract'],
  subject: ['contract', 'inputs'],
  collect: ['contract', 'inputs', 'subject'],
  classify: ['contract'],
  report: ['contract', 'classify']
}
const FOLDERS = [...Object.keys(LAYERS), 'cli']
const onlyTheActionHost = { group: ['@actions/core'], message: 'Only src/action.ts talks to the runner.' }
const noWorld = { regex: '^(node:(?!path$)|@actions/)', message: 'Only src/collect/ reads the world.' }

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const forbidden = FOLDERS.filter((folder) => folder !== layer && !allowed.includes(folder))
  const upstream = {
    regex: `^(\\.\\./)+((${forbidden.join('|')})/|(pipeline|lifecycle|action|cli|review-checkpoint)\\.js)`,
    message: `src/${layer}/ may import only: ${allowed.join(', ') || 'itself'}.`
  }
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [upstream, layer === 'collect' ? onlyTheActionHost : noWorld] }]
    }
  }
})

export default defineConfig(
  { ignores: ['dist', 'coverage', 'reports', '.stryker-tmp'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['src/**', 'scripts/**'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    // The type checker knows Node's globals, in JavaScript files too.
    rules: { 'no-undef': 'off', '@typescript-eslint/switch-exhaustiveness-check': 'error' }
  },
  { files: ['{src,scripts}/**/*.ts'], rules: { '@typescript-eslint/explicit-function-return-type': 'error' } },
  {
    files: ['src/**'],
    ignores: ['src/action.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [onlyTheActionHost] }] }
  },
  layerRules,
  {
    files: ['src/{classify,subject,report}/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Date', 'performance', 'setTimeout'] }
  }
)
