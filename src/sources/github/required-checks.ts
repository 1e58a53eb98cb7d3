import * as z from 'zod'
import { Unavailable } from '../unavailable.js'
import { encodeBranch, type GitHub } from './client.js'

export interface RequiredCheck {
  readonly name: string
  /** The only app that may report it. */
  readonly appId?: number
}

const appId = z
  .number()
  .nullish()
  .transform((id) => (id && id > 0 ? id : undefined))

const rule = z.union([
  z
    .object({
      type: z.literal('required_status_checks'),
      parameters: z.object({
        required_status_checks: z.array(z.object({ context: z.string(), integration_id: appId }))
      })
    })
    .transform(({ parameters }) =>
      parameters.required_status_checks.map(({ context, integration_id }) => ({ name: context, appId: integration_id }))
    ),
  z.object({ type: z.string().refine((type) => type !== 'required_status_checks') }).transform(() => [])
])

const classic = z.object({
  enforcement_level: z.string().optional(),
  contexts: z.array(z.string()).default([]),
  checks: z.array(z.object({ context: z.string(), app_id: appId })).default([])
})

const branch = z
  .object({ name: z.string(), protection: z.object({ required_status_checks: classic.nullish() }).nullish() })
  .transform(({ protection }): RequiredCheck[] => {
    const required = protection?.required_status_checks
    if (!required || required.enforcement_level === 'off') return []
    const unpinned = required.contexts.filter((name) => !required.checks.some(({ context }) => context === name))
    return [
      ...required.checks.map(({ context, app_id }) => ({ name: context, appId: app_id })),
      ...unpinned.map((name) => ({ name }))
    ]
  })

async function readRulesets(github: GitHub, encodedBranch: string): Promise<RequiredCheck[]> {
  try {
    return (await github.list(`/rules/branches/${encodedBranch}`, 'contents', z.array(rule))).flat()
  } catch (error) {
    // A private repository on the free plan cannot have rulesets, and says so with a 403.
    if (error instanceof Unavailable && error.why.subkind === 'paid_feature') return []
    throw error
  }
}

/** Rulesets and classic protection together: neither includes the other. */
export async function readRequiredChecks(github: GitHub, base: string): Promise<RequiredCheck[]> {
  const encoded = encodeBranch(base)
  const both = await Promise.all([
    github.lasting.get(`rulesets ${base}`, () => readRulesets(github, encoded)),
    github.lasting.get(`protection ${base}`, () => github.get(`/branches/${encoded}`, 'contents', branch))
  ])
  return both.flat()
}
