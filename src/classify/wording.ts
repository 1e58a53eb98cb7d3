import type { Cause, Check } from '../contract/evidence.js'
import { code, commit, duration, link, numbered, say, type Message } from '../contract/message.js'
import type { Facts } from './facts.js'

/** An input, as this host's user would type it. */
export function setting({ policy }: Facts, name: string): Message {
  return [code(policy.host === 'cli' ? `--${name.replaceAll('_', '-')}` : name)]
}

/** Foreign text as one word of a command that people may paste. */
export function shellWord(text: string): string {
  return /^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}

export function detailOf({ detail }: Cause): string {
  return detail.replace(/\.$/, '')
}

export function checkName({ name, workflow, url }: Check): Message {
  return [link(workflow && workflow !== name ? `${workflow} / ${name}` : name, url)]
}

export function subjectName({ pull, work }: Facts): Message {
  if (pull) return say`pull request ${numbered(pull)}`
  if (!work) return say`this run`
  return work.branch && work.kind !== 'merge_group' ? say`branch ${code(work.branch)}` : say`commit ${commit(work.sha)}`
}

export function baseName({ base_ref }: Facts): Message {
  return base_ref ? [code(base_ref)] : say`the base`
}

const READ_PERMISSIONS = ['actions', 'checks', 'contents', 'pull-requests', 'statuses']

export function cureFor(facts: Facts, cause: Cause): Message {
  const isCli = facts.policy.host === 'cli'
  switch (cause.kind) {
    case 'permission': {
      const block = [...new Set([...READ_PERMISSIONS, ...cause.permissions])].sort().map((name) => `${name}: read`)
      return say`Give the ${isCli ? 'token' : 'job'} ${code(`permissions: { ${block.join(', ')} }`)}, keeping any write that it needs.`
    }
    case 'no_token':
    case 'credentials':
      return isCli
        ? say`Set ${code('GH_TOKEN')} to a valid token, or run ${code('gh auth login')}.`
        : say`Pass a valid ${code('token')}, or leave that input out to use the workflow's own.`
    case 'transient':
      return cause.retry_after_ms > 0
        ? say`Run the gate again in ${duration(cause.retry_after_ms)}, when GitHub takes requests again.`
        : say`Run the gate again once GitHub answers.`
    case 'not_found':
      return say`Check that it exists, and that the token can see this repository.`
    case 'history':
      return say`Fetch the full history before the gate runs, as ${code('fetch-depth: 0')} does.`
    case 'git':
      return facts.tooling.missing.length
        ? say`Install git where the gate runs.`
        : say`Repair the checkout, so that ${code('git status')} and ${code('git log')} work in it.`
    case 'limit':
    case 'refused':
      return say`Remove that cause, then run the gate again.`
  }
}
