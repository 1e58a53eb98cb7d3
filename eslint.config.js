import js from '@eslint/js'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import imports from 'eslint-plugin-import-x'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

/** Data flows down this list, and each layer may import only the layers that it names. */
const LAYERS = {
  contract: [],
  inputs: ['contract'],
  sources: ['contract', 'inputs'],
  subject: ['contract', 'inputs', 'sources'],
  work: ['contract', 'inputs', 'sources', 'subject', 'weakened'],
  syntax: [],
  workflows: ['contract'],
  weakened: ['contract', 'syntax', 'workflows'],
  verify: ['contract', 'inputs', 'sources', 'syntax', 'weakened'],
  collect: ['contract', 'inputs', 'sources', 'subject', 'work', 'syntax', 'weakened', 'workflows', 'verify'],
  classify: ['contract'],
  report: ['contract', 'classify'],
  narrate: ['contract', 'inputs', 'sources', 'report']
}
const PURE = ['contract', 'inputs', 'subject', 'workflows', 'classify', 'report']
const FOLDERS = [...Object.keys(LAYERS), 'hosts']
const onlyTheActionHost = { group: ['@actions/core'], message: 'Only src/hosts/action/ talks to the runner.' }
const noWorld = { regex: '^(node:(?!path$)|@actions/)', message: 'Read the world through src/sources/.' }

const noPolicy = [
  { regex: '/sources/(git/|trees|history)', message: 'A host runs no git. Ask src/work/.' },
  { regex: '/classify/(rules/|decision|successes)', message: 'A host holds no rule. Ask src/classify/classify.ts.' },
  { regex: '^@actions/exec', message: 'Programs run through src/sources/process.ts.' }
]

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const forbidden = FOLDERS.filter((folder) => folder !== layer && !allowed.includes(folder))
  const upstream = {
    regex: `^(\\.\\./)+((${forbidden.join('|')})/|pipeline\\.js)`,
    message: `src/${layer}/ may import only: ${allowed.join(', ') || 'itself'}.`
  }
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [upstream, PURE.includes(layer) ? noWorld : onlyTheActionHost] }]
    }
  }
})

export default defineConfig(
  { ignores: ['dist', 'coverage', 'reports', '.stryker-tmp'] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { 'no-duplicate-imports': 'error' } },
  {
    files: ['src/**'],
    plugins: { imports },
    settings: { 'import-x/resolver-next': [createTypeScriptImportResolver()], 'import-x/extensions': ['.ts'] },
    rules: { 'imports/no-cycle': ['error', { ignoreExternal: true }] }
  },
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
    ignores: ['src/hosts/action/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [onlyTheActionHost] }] }
  },
  layerRules,
  {
    files: ['src/hosts/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [onlyTheActionHost, ...noPolicy] }] }
  },
  { files: ['src/hosts/action/**'], rules: { 'no-restricted-imports': ['error', { patterns: noPolicy }] } },
  {
    files: ['src/{classify,subject,report}/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Date', 'performance', 'setTimeout'] }
  }
)
