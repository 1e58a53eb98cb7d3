import { roleOf } from '../../src/contract/roles.js'

export const fileOf = (text: string) => ({ bytes: Buffer.from(text), isLink: false, permissions: 0o644 })

/** Each path with its text before and after. An empty side is absent. */
export const versionsOf = (files: Record<string, string[]>) =>
  Object.entries(files).map(([path, [before, after]]) => ({
    path,
    role: roleOf(path),
    old: before ? fileOf(before) : undefined,
    now: after ? fileOf(after) : undefined
  }))
