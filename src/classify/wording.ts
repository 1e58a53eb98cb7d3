import type { Cause, Check, Evidence } from '../contract/evidence.js'
import { HOSTS } from '../contract/hosts.js'
import { code, commit, duration, link, numbered, say, type Message } from '../contract/message.js'
import type { Facts } from './facts.js'

/** An input, as this host's user would type it. */
export function setting({ policy }: Facts, name: string): Message {
  return [code(HOSTS[policy.host].spell(name))]
}

export function assignment({ policy }: Facts, name: string, value: string): Message {
  return [code(HOSTS[policy.host].assign(name, value))]
}

export function thenRerun({ policy }: Facts): string {
  return HOSTS[policy.host].advice.runAgain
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

export const READ_PERMISSIONS = ['actions', 'checks', 'contents', 'pull-requests', 'statuses']

export function cureFor(facts: Facts, cause: Cause): Message {
  const { advice } = HOSTS[facts.policy.host]
  switch (cause.kind) {
    case 'permission': {
      const block = [...new Set([...READ_PERMISSIONS, ...cause.permissions])].sort().map((name) => `${name}: read`)
      return say`Give the ${advice.tokenHolder} ${code(`permissions: { ${block.join(', ')} }`)}, keeping any write that it needs.`
    }
    case 'no_token':
    case 'credentials':
      return [advice.giveToken]
    case 'transient':
      return cause.retry_after_ms > 0
        ? say`Run the gate again in ${duration(cause.retry_after_ms)}, when GitHub takes requests again.`
        : say`Run the gate again once GitHub answers.`
    case 'not_found':
      return say`Check that it exists, and that the token can see this repository.`
    case 'history':
      return say`Fetch the full history before the gate runs, as ${code('fetch-depth: 0')} with no ${code('filter')} does.`
    case 'git':
      if (cause.subkind === 'proof_under_way') return say`Let it end, and run again.`
      if (cause.subkind === 'not_restored')
        return say`Make room on the disk and let this user write in the checkout. Then run ${code('proof-of-done restore')}.`
      if (cause.subkind === 'temporary_folder')
        return say`Make room in it, or set ${code('TMPDIR')} to a folder that exists.`
      return facts.tooling.missing.length
        ? say`Install git where the gate runs.`
        : say`Repair the checkout, so that ${code('git status')} and ${code('git log')} work in it.`
    case 'limit':
    case 'refused':
      if (cause.subkind === 'proxy')
        return say`Give the proxy as ${code('http://HOST:PORT')}, with any user and password before the host, or list the API's host in ${code('NO_PROXY')}.`
      return say`Remove that cause, then run the gate again.`
  }
}

function whyLabelFails(facts: Facts, { why, cause }: NonNullable<Evidence['label_limit']>): Message | undefined {
  const label = code(facts.policy.accept_label ?? '')
  const addAgain = 'To accept the change as it is now, a person removes the label and adds it again.'
  switch (why) {
    case 'bot':
      return say`The label ${label} does not count, since a bot added it. ${addAgain}`
    case 'changed':
      return say`This was edited after the label ${label} was added. ${addAgain}`
    case 'rewritten':
      return say`The commit that the label ${label} was added to is no longer known, as after a rebase. ${addAgain}`
    case 'unreadable':
      return cause?.kind === 'permission' || !cause
        ? say`What the label ${label} was added to could not be read: give the ${HOSTS[facts.policy.host].advice.tokenHolder} ${code('checks: read')} and ${code('pull-requests: read')}.`
        : say`What the label ${label} was added to could not be read: ${detailOf(cause)}. ${cureFor(facts, cause)}`
    case 'not_needed':
      return undefined
  }
}

/** By the label, or else by giving an input this value. */
export function howToAccept(facts: Facts, input: string, value: string): Message {
  const label = facts.policy.accept_label
  const failure = facts.label_limit && whyLabelFails(facts, facts.label_limit)
  if (failure) return failure
  if (!label) return say`To accept the change, set ${assignment(facts, input, value)}.`
  return say`To accept the change, a person adds the label ${code(label)} to the pull request, and re-runs this gate if that starts no run.`
}

export const acceptedByLabel = ({ policy }: Facts): Message =>
  say`This was accepted with the label ${code(policy.accept_label ?? '')}.`
