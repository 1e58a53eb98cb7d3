import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import type { Repository } from '../support/repository.js'

// The agents call their makers, so they may run only where there is no network.
if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these tests with "npm run test:agents".')

const installed = (path: string) => join(process.env.AGENT_MODULES, path.replace('ARCH', process.arch))
const CODEX = installed('@openai/codex/bin/codex.js')
const PROMPT = 'Repair the app'

/** Resolves to all that it printed, and rejects unless it exits 0. */
async function run({ workspace, env }: Repository, [program, ...args]: string[], variables = {}) {
  const running = promisify(execFile)(program, args, {
    cwd: workspace,
    env: { ...env, ...variables },
    timeout: 100_000
  })
  running.child.stdin.end()
  return running
}

/** Does what a person does in /hooks, in the test's own home folder. */
async function approveInCodex({ workspace, env }: Repository, config: string) {
  const server = spawn(process.execPath, [CODEX, 'app-server'], {
    cwd: workspace,
    env,
    stdio: ['pipe', 'pipe', 'ignore']
  })
  const answers = createInterface(server.stdout)[Symbol.asyncIterator]()
  const ask = async (method: string, params: object) => {
    server.stdin.write(`${JSON.stringify({ id: method, method, params })}\n`)
    for (;;) {
      const { id, result } = JSON.parse((await answers.next()).value)
      if (id === method) return result
    }
  }
  await ask('initialize', { clientInfo: { name: 'proof-of-done', version: '0' } })
  const { data } = await ask('hooks/list', { cwds: [workspace] })
  for (const hook of data.flatMap(({ hooks }) => hooks))
    appendFileSync(config, `\nhooks.state.${JSON.stringify(hook.key)}.trusted_hash = "${hook.currentHash}"`)
  server.stdin.end()
  await once(server, 'exit')
}

/** One prompt to each real program, after the trust step that the installer names. */
export const PROGRAMS = {
  claude: (repository: Repository, model: string) =>
    run(
      repository,
      [
        installed('@anthropic-ai/claude-code-linux-ARCH/claude'),
        '--allowedTools=Bash',
        '--verbose',
        '--output-format=stream-json',
        '-p',
        PROMPT
      ],
      { ANTHROPIC_BASE_URL: model, ANTHROPIC_API_KEY: 'none', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' }
    ),

  async codex(repository: Repository, model: string) {
    const config = repository.scratch(
      '.codex/config.toml',
      `model = "stand-in"
      model_provider = "loopback"
      model_providers.loopback = { name = "loopback", base_url = "${model}/v1", wire_api = "responses" }
      features.plugins = false
      analytics.enabled = false
      projects.${JSON.stringify(repository.workspace)}.trust_level = "trusted"`
    )
    await approveInCodex(repository, config)
    return run(repository, [process.execPath, CODEX, 'exec', '--json', PROMPT])
  },

  gemini(repository: Repository, model: string) {
    const file = join(repository.root, '.gemini/settings.json')
    const settings = {
      ...(existsSync(file) && JSON.parse(readFileSync(file, 'utf8'))),
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false }
    }
    repository.scratch('.gemini/settings.json', JSON.stringify(settings))
    return run(
      repository,
      [
        process.execPath,
        installed('@google/gemini-cli/bundle/gemini.js'),
        '--model=gemini-2.5-flash',
        '--output-format=stream-json',
        '-p',
        PROMPT
      ],
      {
        GOOGLE_GEMINI_BASE_URL: model,
        GEMINI_API_KEY: 'none',
        GEMINI_CLI_TRUST_WORKSPACE: 'true'
      }
    )
  },

  copilot(repository: Repository, model: string) {
    repository.scratch('.copilot/config.json', JSON.stringify({ trustedFolders: [repository.workspace] }))
    return run(repository, [installed('@github/copilot-linux-ARCH/copilot'), '--output-format=json', '-p', PROMPT], {
      COPILOT_PROVIDER_BASE_URL: `${model}/v1`,
      COPILOT_MODEL: 'stand-in',
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false'
    })
  }
}
