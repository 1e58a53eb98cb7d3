import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import type { JobRecipe } from './test-job.js'

const yamlOf = (value: unknown): string =>
  stringify(value, {
    lineWidth: 0,
    singleQuote: true,
    nullStr: '',
    compat: 'yaml-1.1',
    aliasDuplicateObjects: false
  }).trimEnd()

/** What `init` writes and prints. The examples of the same names are made from these too. */
export class Templates {
  readonly #folder: string
  readonly #uses: string

  constructor(folder: string, uses: string) {
    this.#folder = folder
    this.#uses = uses
  }

  /** A `__NAME__` on a line of its own takes several lines, or none. */
  fill(name: string, values: Readonly<Record<string, string>> = {}): string {
    const valueOf = (key: string): string => (key === 'USES' ? this.#uses : (values[key] ?? ''))
    return readFileSync(join(this.#folder, name), 'utf8')
      .replaceAll('\r\n', '\n')
      .replace(/^( *)__([A-Z]+)__\n|__([A-Z]+)__/gm, (_, indentation: string, block?: string, word?: string) =>
        block
          ? valueOf(block) &&
            `${valueOf(block)
              .trimEnd()
              .replace(/^(?=.)/gm, indentation)}\n`
          : valueOf(word ?? '')
      )
  }

  /** GitHub reads the names of the workflows as patterns. */
  withoutWaiting(workflows: readonly string[]): string {
    const patterns = workflows.map((name) => name.trim().replace(/[*?+![\]\\]/g, '\\$&'))
    const items = patterns.map((one) => (/^[a-z][\w ./-]*$/i.test(one) ? yamlOf(one) : JSON.stringify(one)))
    return this.fill('required-check-without-waiting.yml', { WORKFLOWS: [...new Set(items)].join(', ') })
  }

  /** The last step of an agent's job, with what that agent's own step leaves for the gate. */
  agentStep(agentAction: string, stepId: string, command: string): string {
    const inputs = agentAction.includes('claude-code-action')
      ? this.fill('claude-inputs.yml', { STEP: stepId })
      : agentAction.includes('gemini')
        ? 'ignore_uncommitted: .gemini/, gemini-artifacts/'
        : ''
    return this.fill('agent-step.yml', { STEP: stepId, COMMAND: command, INPUTS: inputs })
  }

  proof({ filters, permissions, job, steps, testStep, command, folder, remarks }: JobRecipe): string {
    const inputs = { mode: 'prove', repo_path: folder, verify_command: command, accept_label: 'accept-weakened-checks' }
    const reads = [...new Set(['checks', 'contents', 'pull-requests', ...permissions])].sort()
    const all = [...steps, { uses: this.#uses, ...testStep, with: inputs }].map((step) => yamlOf([step])).join('\n')
    return this.fill('proof.yml', {
      FILTERS: Object.keys(filters).length ? yamlOf(filters) : '',
      PERMISSIONS: reads.map((name) => `${name}: read`).join(', '),
      JOB: yamlOf(job),
      STEPS: all.replace(/uses: (\S+)$/gm, (line, action: string) => line + (remarks.get(action) ?? ''))
    })
  }
}
