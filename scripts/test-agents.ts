// Installs the four agents, and runs __tests__/agents/ where they can reach nothing but loopback.
import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'

const PACKAGES = [
  '@anthropic-ai/claude-code@2.1.358',
  '@openai/codex@0.177.3',
  '@google/gemini-cli@0.72.0',
  '@github/copilot@1.0.102'
]
const folder = resolve('node_modules/.cache/agents')

function run(program: string, args: readonly string[]): void {
  const env = { ...process.env, AGENT_MODULES: `${folder}/node_modules` }
  const { status, error } = spawnSync(program, args, { env, stdio: 'inherit' })
  if (error) throw error
  if (status !== 0) process.exit(status ?? 1)
}

run('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--save-exact', ...PACKAGES])
const isolated = 'ip link set lo up && npm test -- "$@" --testMatch "**/*.agents.ts"'
run('unshare', ['--net', '--map-root-user', 'sh', '-c', isolated, 'sh', ...process.argv.slice(2)])
