import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { filterMatcher, isValidPattern } from '../../src/workflows/filters.js'
import { holds, textOf } from '../support/seeded.js'

// The patterns and their matches are the examples of GitHub's workflow syntax reference.
const DOCUMENTED = [
  ['Octo*', 'Octocat', 'octocat'],
  ['[CB]at', 'Cat Bat', 'Hat CBat'],
  ['[1-2]00', '100 200', '300'],
  ['[0-9a-z]', '7 q', 'Q -'],
  ['feature/*', 'feature/my-branch feature/your-branch', 'feature/a/b feature'],
  ['feature/**', 'feature/beta-a/my-branch feature/your-branch feature/mona/the/octocat', 'features/a'],
  ['main', 'main', 'main2 my/main'],
  ['*', 'main releases README.md server.rb', 'a/b'],
  ['**', 'all/the/branches every/tag all/the/files.md', ''],
  ['*feature', 'mona-feature feature ver-10-feature', 'a/feature'],
  ['v2*', 'v2 v2.0 v2.9', 'v1'],
  ['v[12].[0-9]+.[0-9]+', 'v1.10.1 v2.0.0', 'v3.0.0 v1..1 v1x0x0'],
  ['*.jsx?', 'page.js page.jsx', 'page.jsxx page.jsxy'],
  ['*.js', 'app.js index.js', 'js/index.js'],
  ['**.js', 'index.js js/index.js src/js/app.js', 'app.json'],
  ['docs/*', 'docs/README.md docs/file.txt', 'docs/mona/octocat.txt'],
  ['docs/**', 'docs/README.md docs/mona/octocat.txt', 'a/docs/b docs'],
  ['docs/**/*.md', 'docs/README.md docs/mona/hello-world.md docs/a/markdown/file.md', 'docs.md'],
  ['**/docs/**', 'docs/hello.md dir/docs/my-file.txt space/docs/plan/space.doc', 'mydocs/a'],
  ['**/README.md', 'README.md js/README.md', 'MY-README.md'],
  ['**/*src/**', 'a/src/app.js my-src/code/js/app.js', 'srcs/a'],
  ['**/*-post.md', 'my-post.md path/their-post.md', 'post.md'],
  ['**/migrate-*.sql', 'migrate-10909.sql db/migrate-v1.0.sql db/sept/migrate-v1.sql', 'migrate-1/a.sql'],
  ['*.md !README.md', 'hello.md', 'README.md docs/hello.md'],
  ['*.md !README.md README*', 'hello.md README.md README.doc', 'docs/README.md'],
  ['releases/** !releases/**-alpha', 'releases/10 releases/beta/mona', 'releases/10-alpha releases/beta/3-alpha']
]
const FURTHER = [
  ['c\\+\\+/**', 'c++/a.cc', 'cc/a.cc'],
  ['app/\\[id\\]/\\*', 'app/[id]/*', 'app/i/* app/[id]/a'],
  ['\\!a a!b', '!a a!b', 'a'],
  ['*.{js,ts} (a|b)', 'x.{js,ts} (a|b)', 'x.js a'],
  ['**/*.yml', '.github/.a.yml a\nb/c.yml', 'a.yml\n'],
  ['a**/b', 'a/b ax/y/b', 'ab'],
  ['a😀?', 'a a😀', 'a😀😀']
]

test.each([...DOCUMENTED, ...FURTHER])('%s selects %j, and not %j', (patterns, selected, others) => {
  expect(patterns.split(' ').every(isValidPattern)).toBe(true)
  const names = `${selected} ${others}`.split(' ').filter(Boolean)
  expect(names.filter(filterMatcher(patterns.split(' ')))).toEqual(selected.split(' '))
})

test.each(['', '!', 'c++/**', '?a', '+a', '*?', '**/+', 'a?+', '[', '[]', '[z-a]', '[A-z]', '[!a]', 'a\\', 'src\\a'])(
  '%j is not valid',
  (pattern) => expect(isValidPattern(pattern)).toBe(false)
)

test('patterns that would make a regular expression backtrack without end', () => {
  const patterns = ['**a', '*a', 'a+', 'a?'].map((piece) => `${piece.repeat(100)}b`)
  expect(['a'.repeat(400), `${'a'.repeat(400)}b`].map(filterMatcher(patterns))).toEqual([false, true])
})

test('a pattern matches what its regular expression does', () => {
  const SOURCES = { a: 'a', '/': '/', 'a?': 'a?', 'b+': 'b+', '[ab]+': '[ab]+', '*b': '[^/]*b', '**a': '.*a' }
  const sources = { ...SOURCES, '/**/b': '/(.*/)?b' }
  const pieces = fc.array(fc.constantFrom(...Object.entries(sources)), { minLength: 1, maxLength: 4 })
  const name = fc.string({ unit: fc.constantFrom('a', 'b', '/'), maxLength: 6 })
  holds(
    fc.property(pieces, fc.array(name, { minLength: 30 }), (chosen, names) => {
      const expression = new RegExp(`^${chosen.map(([, source]) => source).join('')}$`)
      const matches = filterMatcher([chosen.map(([piece]) => piece).join('')])
      return names.every((one) => matches(one) === expression.test(one))
    })
  )
})

test('any name can be escaped', () =>
  holds(
    fc.property(textOf('*', '?', '+', '[', ']', '!', '\\', '/', 'a'), (name) =>
      filterMatcher([`${name.replace(/[*?+[\]!\\]/g, '\\$&')}.md`])(`${name}.md`)
    )
  ))
