import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import type { AgentName } from '../../../contract/hosts.js'
import type { Request } from '../../../inputs/request.js'
import { AGENTS } from '../agents.js'
import type { Installation } from '../call.js'
import { HOOK_LIMITS } from '../limits.js'
import { commandFor, isOurCommand, type Launcher } from './commands.js'
import { SettingsFile, type AgentSettings, type Entry } from './settings-file.js'

const commandHook = z.object({ command: z.string() })
const isOurs = (hook: unknown): boolean => isOurCommand(commandHook.safeParse(hook).data?.command ?? '')

/** The entry without our hooks, or nothing if it held no other. */
function withoutOurs(entry: Entry): Entry[] {
  if (isOurs(entry)) return []
  if (!Array.isArray(entry.hooks) || !entry.hooks.some(isOurs)) return [entry]
  const hooks = entry.hooks.filter((hook) => !isOurs(hook))
  return hooks.length ? [{ ...entry, hooks }] : []
}

/** Ours keeps its place, since Codex remembers by position which hooks were approved. */
function withOurs(entries: readonly Entry[], ours: Entry): Entry[] {
  const place = entries.findIndex((entry) => !withoutOurs(entry).length)
  return entries.flatMap(withoutOurs).toSpliced(place < 0 ? entries.length : place, 0, ours)
}

export function install(path: string, installation: Installation, launcher: Launcher, { settings }: Request): void {
  const verifyMs = settings.verify_timeout ?? 0
  const { events, header, groupsHooks, timeout } = AGENTS[installation.agent]
  const file = new SettingsFile(path)
  const hooks = { ...file.settings.hooks }
  for (const step of ['start', 'stop'] as const) {
    const seconds = Math.ceil(((step === 'stop' ? verifyMs : 0) + HOOK_LIMITS.ownWorkMs + HOOK_LIMITS.spareMs) / 1000)
    const hook = { type: 'command', command: commandFor(step, installation, launcher), ...timeout(seconds) }
    hooks[events[step]] = withOurs(file.entriesOf(events[step]), groupsHooks ? { hooks: [hook] } : hook)
  }
  file.save({ ...header, ...file.settings, hooks })
}

/** False if the hook was not there. */
export function uninstall(path: string, agent: AgentName): boolean {
  const { events, header = {} } = AGENTS[agent]
  const file = new SettingsFile(path)
  const hooks = { ...file.settings.hooks }
  for (const event of Object.values(events)) {
    const entries = file.entriesOf(event)
    const others = entries.flatMap(withoutOurs)
    if (others.length) hooks[event] = others
    else if (entries.length) delete hooks[event]
  }
  if (isDeepStrictEqual(hooks, file.settings.hooks ?? {})) return false
  const settings: AgentSettings = { ...file.settings, hooks }
  if (!Object.keys(hooks).length) delete settings.hooks
  file.save(settings)
  if (isDeepStrictEqual(settings, header)) file.removeUnlessLinked()
  return true
}
