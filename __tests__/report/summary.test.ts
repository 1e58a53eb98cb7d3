import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { code, link, say } from '../../src/contract/message.js'
import { fenced, inline, table } from '../../src/report/markdown.js'
import { judge } from '../../src/pipeline.js'
import * as is from '../support/evidence.js'
import { commentOf, summaryOf } from '../../src/report/summary.js'
import { logLine } from '../../src/report/text.js'
import { gate, useWorld, world } from '../support/gate.js'
import { WEB } from '../support/github-state.js'
import { holds, textOf } from '../support/seeded.js'

const markdown = new MarkdownIt({ html: true })
const tags = (source) => markdown.render(source).match(/(?<=<)\w+/g) ?? []
const foreign = textOf(
  '*',
  '_',
  '`',
  '```',
  '|',
  '\\',
  '\n',
  '\r',
  '# ',
  '<img src=x>',
  '</details>',
  '[a](b)',
  '![',
  ']',
  '(',
  '!',
  '~~',
  '&amp;',
  '::',
  '##[',
  ' ',
  'a'
)

describe('foreign text', () => {
  test('adds no element to a sentence or a table, as words, code or a link', () => {
    holds(
      fc.property(foreign, foreign, (text, url) => {
        const message = say`a ${text}${link(`x${text}`, `https://example.com/${url.toWellFormed()}`)} b ${code(`x${text}`)} c ${link('d', `javascript:${url}`)}`
        expect(tags(inline(message))).toEqual(['p', 'a', 'code', 'code'])
        expect(tags(table(['h'], [[message]]))).toEqual([
          'table',
          'thead',
          'tr',
          'th',
          'tbody',
          'tr',
          'td',
          'a',
          'code',
          'code'
        ])
      })
    )
  })

  test('cannot leave its fence', () => {
    holds(
      fc.property(
        foreign,
        (text) => void expect(tags(`${fenced(text, 'text')}\n\nafter`)).toEqual(['pre', 'code', 'p'])
      )
    )
  })

  test('is no command in a log', () => {
    holds(fc.property(foreign, (text) => void expect(logLine(text)).not.toMatch(/^\s*::|##\[|[\r\n]/)))
  })
})

const WHOLE = {
  'a pass': [
    is.WORK,
    is.pull(),
    is.GREEN,
    is.subject({ start_sha: 'c'.repeat(40), credit: { reason: 'made_here', named: false, authors: is.listOf() } })
  ],
  'a run that changed nothing': [is.DECLARED, is.agent({ denied_tools: is.listOf('Edit') })],
  'commits that were not pushed': [is.WORK, is.DECLARED, is.subject({ pushed: 'no' })],
  'failed CI': [
    is.WORK,
    is.pull(),
    is.checks({ failed: is.checksOf('failure', 'unit'), failed_optional: 1, pending: is.checksOf('queued', 'e2e') })
  ],
  'a skipped test': [is.WORK, is.DECLARED, is.SKIPPED_TEST, is.policy({ weakened_checks: 'block' })]
}

test.each(Object.keys(WHOLE))('the whole summary of %s', (name) => {
  expect(commentOf(judge(is.evidenceOf(...WHOLE[name])), undefined)).toMatchSnapshot()
})

describe('the summary', () => {
  useWorld()

  test('of a failure opens with the verdict, its cause and the next step, and lists trouble first', async () => {
    const { head } = world.onPull(world.openPull())
    const { jobs } = world.github.addSuite(head, { lint: 'success', e2e: 'queued', 'unit (linux, 20)': 'failure' })
    world.github.ruleset = [{ context: 'audit' }]
    const run = await gate()
    expect(run.shown.split(/\n+/).slice(0, 3)).toEqual([
      '## ❌ Not done: CI failed',
      `\`BLOCKED_CI\` · [CI / unit (linux, 20)](${WEB}/runs/${jobs[2].id}) failed on pull request [#12](${WEB}/pull/12).`,
      expect.stringMatching(/^\*\*Next:\*\* Fix the failure and push/)
    ])
    expect(run.shown).toContain('| ❌ | CI | 1 failed, 1 missing, 1 still running, 1 passed |')
    expect(run.shown).toMatch(/Checks \(4\)[^]*unit[^]*audit[^]*e2e[^]*lint/)
    expect(summaryOf(run.outcome, 'https://example.com/docs')).toContain(
      '(https://example.com/docs/states.md#blocked_ci)'
    )
  })

  test('of a pass is short, and names what verified it', async () => {
    world.onPull(world.greenPull())
    const { shown } = await gate()
    expect(shown).toMatch(/^## ✅ Done: pull request #12 is open and its 1 check passed\n.*verified by \[CI \/ test\]/)
    expect(shown).not.toMatch(/Next|Preserved|Worktree|❌/)
  })

  test('stays within its limits, and replays, when every list and text is huge', async () => {
    const long = (index) => `${index}${'\u0001€'.repeat(300)}`
    const { head } = world.onPull(world.openPull())
    for (const result of ['failure', 'queued', 'success', 'skipped'])
      world.github.addSuite(head, Object.fromEntries(Array.from({ length: 90 }, (_, index) => [long(index), result])), {
        workflow: long(result)
      })
    const list = Array.from({ length: 500 }, (_, index) => `never ${long(index)}`).join('\n')
    const prose = '`\u0001'.repeat(40_000)
    const run = await gate({
      expect_checks: list,
      ignore_checks: list,
      observed_phases: list,
      terminal_reason: prose,
      verification_summary: prose,
      narrative: '`'.repeat(99_999)
    })
    expect(run.evidence.ci.checks.failed.count).toBe(90)
    expect(run.evidence.ci.checks.failed.first.length).toBeLessThan(20)
    expect(Buffer.byteLength(summaryOf(run.outcome, undefined))).toBeLessThan(2 ** 20)
    expect(run.outputs.summary.length).toBeLessThan(65_000)
  })
})
