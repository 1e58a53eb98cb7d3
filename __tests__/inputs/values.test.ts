import { describe, expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { matchesName } from '../../src/contract/wildcards.js'
import { pathMatcher, repositoryGlobs } from '../../src/inputs/globs.js'
import { branchName, commitId, itemLink, itemNumber } from '../../src/inputs/references.js'
import { list, milliseconds, stepProgress } from '../../src/inputs/values.js'
import { repositoryAt } from '../../src/subject/repository.js'
import { holds, textOf } from '../support/seeded.js'

const read = (schema, text) => schema.safeParse(text).data

describe('lists', () => {
  test.each([
    ['a, b\r\n\r\n c,', ['a', 'b', 'c']],
    ['test (ubuntu, 20), *.{js,ts}', ['test (ubuntu, 20)', '*.{js,ts}']],
    ['a (b (c, d), e), f', ['a (b (c, d), e)', 'f']],
    ['smile :(, frown', ['smile :(', 'frown']],
    ['["a, b", " c "]', ['a, b', 'c']],
    ['[lint] docs, x', ['[lint] docs', 'x']],
    ['[]', []],
    ['["a", ', undefined],
    ["['a']", undefined],
    ['[1]', undefined]
  ])('%j', (text, items) => expect(read(list, text)).toEqual(items))

  test('lose nothing but separators and space', () => {
    const squeeze = (text) => text.replace(/[\s,]/g, '')
    holds(
      fc.property(
        textOf('a', ',', '(', ')', '{', '}', '\n', ' '),
        (text) => void expect(squeeze(read(list, `x${text}`).join(''))).toBe(squeeze(`x${text}`))
      )
    )
  })
})

describe('durations', () => {
  test.each([
    ['0', 0],
    ['90', 90_000],
    ['500ms', 500],
    [' 1.5 M ', 90_000],
    ['1h', 3_600_000],
    ['-1', undefined],
    ['1h30m', undefined],
    ['1e3', undefined],
    ['999h', undefined]
  ])('%j', (text, ms) => expect(read(milliseconds, text)).toBe(ms))

  test('are whole milliseconds or refused', () => {
    holds(
      fc.property(textOf('0', '7', '99999', '.', 'ms', 's', 'm', 'h', ' ', '-'), (text) => {
        const ms = read(milliseconds, text)
        return ms === undefined || (Number.isSafeInteger(ms) && ms >= 0)
      })
    )
  })
})

describe('step outcomes', () => {
  test.each([
    ['Yes', 'true'],
    ['0', 'false'],
    ['success SUCCESS,\nsuccess', 'true'],
    ['["success"]', 'true'],
    ['skipped, failure', 'failed'],
    ['success cancelled', 'did_not_run'],
    ['', 'did_not_run'],
    ['[]', 'did_not_run'],
    [', success', undefined],
    ['success, , success', undefined],
    ['true success', undefined]
  ])('%j', (text, progress) => expect(read(stepProgress, text)?.progress).toBe(progress))

  test('are true only if nothing but success is listed', () => {
    holds(
      fc.property(
        textOf('success', 'success ', 'failure', 'skipped', ',', ' ', '\n'),
        (text) =>
          read(stepProgress, text)?.progress !== 'true' || /^(?:1|success(?:\s*[,\s]\s*success)*)$/.test(text.trim())
      )
    )
  })
})

describe('references', () => {
  test.each([
    ['#12', 12],
    ['0', undefined],
    ['12abc', undefined],
    ['1.0', undefined],
    ['2147483648', undefined]
  ])('the number %j', (text, number) => expect(read(itemNumber, text)).toBe(number))

  test('a link survives any tail that a browser adds', () => {
    holds(
      fc.property(
        fc.integer({ min: 1, max: 2 ** 31 - 1 }),
        fc.constantFrom('', '/', '/files', '#issuecomment-1', '?w=1', '/commits/abc#diff'),
        (number, tail) =>
          void expect(read(itemLink, `https://WWW.GitHub.com/o/r/pull/${number}${tail}`)).toEqual({
            number,
            at: { host: 'github.com', repository: 'o/r', isPull: true }
          })
      )
    )
  })

  test('nothing that is accepted can pass for an option or a revision expression', () => {
    holds(
      fc.property(
        textOf('-', 'a', 'abc1234', '/', '.', '@{', '^', '~', ' ', 'https://h/o/r/pull/', '1', '#'),
        (text) => {
          expect(read(itemLink, text)?.number ?? 1).toBeGreaterThan(0)
          expect(`${read(branchName, text) ?? ''}${read(commitId, text) ?? ''}`).not.toMatch(/^-|[~^: ]|@\{|\.\./)
        }
      )
    )
  })

  test('branch names agree with git', () => {
    const names = fc
      .array(fc.constantFrom('a', 'é', '/', '.', '.lock', '@', '{', '*', '#'), { minLength: 1, maxLength: 4 })
      .map((parts) => `x${parts.join('')}`)
    holds(
      fc.property(
        names,
        (name) =>
          (read(branchName, name) === name) ===
          (spawnSync('git', ['check-ref-format', `refs/heads/${name}`]).status === 0)
      ),
      80
    )
  })

  test.each([
    ['https://x-access-token:secret@github.com/o/r.git', 'o/r'],
    ['git@GitHub.com:o/r.js.git', 'o/r.js'],
    ['ssh://git@ssh.github.com:443/o/.github/', 'o/.github'],
    ['https://github.com.example.com/o/r', undefined],
    ['https://github.com@example.com/o/r', undefined],
    ['https://example.com/github.com/o/r', undefined],
    ['https://github.com/o/..', undefined],
    ['/srv/github.com:o/r', undefined]
  ])('the remote %s', (url, repository) => expect(repositoryAt(url, 'github.com')).toBe(repository))
})

describe('globs', () => {
  test.each(['**', '**/*', './', '.', '/', '*, */**', '{**,x}', '!src/**', 'app/**'])(
    '%j matches everything, and is refused',
    (glob) => expect(read(repositoryGlobs('app/'), glob)).toBeUndefined()
  )

  test('cover dot files and whole folders, less what is excluded', () => {
    const matches = pathMatcher(read(repositoryGlobs(''), 'docs/, /*.log, !docs/api/'))
    expect(['docs/.a/b\nc', '.x.log', 'docs/api/a', 'src/a.log', 'docsx'].filter(matches)).toEqual([
      'docs/.a/b\nc',
      '.x.log'
    ])
  })

  test('for names treat only * as special', () => {
    const word = fc.string({ unit: fc.constantFrom('a', 'b', '(', '[', '.', '*'), maxLength: 6 })
    const asPattern = (glob) => new RegExp(`^${glob.replace(/[([.]/g, '\\$&').replaceAll('*', '.*')}$`)
    holds(
      fc.property(word, word, (glob, name) => matchesName(glob, name) === asPattern(glob).test(name)),
      3000
    )
  })
})
