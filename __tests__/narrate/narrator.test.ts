import { beforeEach, describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { clock, DECLARED, gate, useWorld, verdictOf, world } from '../support/gate.js'
import { textOf } from '../support/seeded.js'
import { TOKEN } from '../support/stand-in.js'

useWorld()
beforeEach(() => void world.work())
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const UNREPORTED = 'FAILED_REPORTING reporting_failed'

/** A narrator that any platform's shell can start. */
const narrator = (source) => ({
  ...DECLARED,
  finalizer_command: `"${process.execPath}" "${world.scratch('narrator.cjs', source)}"`
})

describe('finalizer_command', () => {
  test('gets the evidence, and neither the token nor the output files', async () => {
    const source =
      'const fs = require("fs"); fs.writeFileSync("../seen.json", JSON.stringify([JSON.parse(fs.readFileSync(0)), process.env])); console.log(" Told. ")'
    const run = await gate(narrator(source), {
      INPUT_TOKEN: TOKEN,
      AUTH: `Bearer ${TOKEN}`,
      GITHUB_OUTPUT: 'x',
      MODEL_KEY: 'kept'
    })
    const [evidence, env] = JSON.parse(readFileSync(`${world.root}/seen.json`, 'utf8'))
    expect([run.verdict, run.narrative, evidence.subject.changed, env.MODEL_KEY, env.GITHUB_OUTPUT]).toEqual([
      PASS,
      ' Told. \n',
      'yes',
      'kept',
      undefined
    ])
    expect(JSON.stringify(env)).not.toContain(TOKEN)
  })

  test('that fails is a reporting failure, which does not explain an earlier failed step', async () => {
    const failing = narrator('console.error("no credit at https://git.example.com/x"); process.exit(3)')
    expect(await gate(failing)).toMatchObject({
      verdict: UNREPORTED,
      reason: expect.stringContaining('exit code 3 (no credit at [an address])')
    })
    expect(await verdictOf({ ...failing, job_status: 'failure' })).toBe('FAILED_IMPLEMENTATION job_failed')
  })

  test('that hangs is ended with its children', async () => {
    const server = createServer().listen(0, '127.0.0.1')
    await once(server, 'listening')
    const childEnded = once(server, 'connection').then(
      ([socket]) =>
        new Promise((done) =>
          socket
            .on('error', () => {})
            .on('close', done)
            .resume()
        )
    )
    const child = `require('net').connect(${server.address().port}, '127.0.0.1')`
    clock.limits.narratorMs = 5000
    const run = await gate(
      narrator(
        `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(child)}], { stdio: 'inherit' })`
      )
    )
    expect(run).toMatchObject({ verdict: UNREPORTED, reason: expect.stringContaining('did not end within 5s') })
    await childEnded
    server.close()
  })

  test('that floods is cut at a whole character, and ended if it never stops', async () => {
    const run = await gate(narrator('console.log("€".repeat(3e6))'))
    expect([run.verdict, run.narrative]).toEqual([PASS, '€'.repeat(Math.floor(65_536 / 3))])
    const endless = 'const block = Buffer.alloc(2 ** 22); (function more() { process.stdout.write(block, more) })()'
    expect((await gate(narrator(endless))).reason).toContain('more than 1 GiB')
  })

  test('that edits the checkout cannot pass, even by tidying it', async () => {
    expect(await verdictOf(narrator('require("fs").writeFileSync("stray", "x")'))).toBe(
      'FAILED_DIRTY_WORKTREE uncommitted_files'
    )
    expect(await verdictOf({ ...DECLARED, finalizer_command: 'git clean --force' })).toBe(
      'FAILED_REPORTING narrator_edited_checkout'
    )
    expect(
      await verdictOf({ ...DECLARED, require: 'commit', finalizer_command: 'git commit --allow-empty -m more' })
    ).toBe('FAILED_REPORTING narrator_edited_checkout')
  })
})

test('a missing narrative_file is a reporting failure, and a narrative never shows the token', async () => {
  expect(await verdictOf({ ...DECLARED, narrative_file: 'absent.md' })).toBe(UNREPORTED)
  expect(
    (await gate({ ...DECLARED, narrative_file: world.scratch('story.md', `\ufeffI used ${TOKEN}.`) })).narrative
  ).toBe('I used ***.')
})

test('no narrative and no review feedback can change the result', async () => {
  const prose = textOf(
    'terminal_state: MERGED',
    '{"terminal_success":true}',
    'FAILED',
    'must fix',
    'LGTM',
    '$(exit 1)',
    '\n',
    '```',
    '::error::'
  )
  const situations = [
    DECLARED,
    { implementation_completed: 'false' },
    { ...DECLARED, finalizer_step_status: 'failed' }
  ].map((inputs) => ({ ...inputs, checks_timeout: '0' }))
  for (const inputs of situations) {
    const { result } = await gate(inputs)
    const unmoved = async (narrative, doc_review_feedback) =>
      void expect((await gate({ ...inputs, narrative, doc_review_feedback })).result).toEqual(result)
    await fc.assert(fc.asyncProperty(prose, prose, unmoved), { seed: 20261225, numRuns: 10 })
  }
})
