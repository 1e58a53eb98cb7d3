export const AGENT_NAMES = ['claude', 'codex', 'gemini', 'copilot'] as const
export type AgentName = (typeof AGENT_NAMES)[number]

/** The hook makes no request, so it cannot ask for a pull request. */
export const HOOK_REQUIREMENTS = ['commit', 'push'] as const
export type HookRequirement = (typeof HOOK_REQUIREMENTS)[number]
