import { expect, test } from '@jest/globals'
import { roleOf } from '../../src/contract/roles.js'

test.each([
  ['test', 'src/cart.test.ts cart_test.go spec/cart_spec.rb tests/test_cart.py test_cart.py app/tests.py test.js'],
  ['test', 'src/test/java/a/CartTest.java test/cli_test.sh src/app/tests/test_cart.py'],
  ['helper', 'tests/helpers.py src/test-utils/render.tsx src/__mocks__/api.js spec/support/db.rb src/price.test.json'],
  [
    'helper',
    'src/__snapshots__/cart.test.ts.snap testdata/in.json tests/fixtures/package.json test/fixtures/a.test.js'
  ],
  ['settings', 'conftest.py test.sh vitest.config.ts vite.config.js .mocharc.yml'],
  ['manifest', 'package.json web/pnpm-lock.yaml Cargo.toml go.sum requirements/dev.txt tests/package.json'],
  ['stays', 'README.md docs/conf.py .github/workflows/ci.yml web/.editorconfig LICENSE test/.gitignore'],
  ['code', 'src/click/testing.py numpy/testing/utils.py src/main/java/a/TestRule.java .env.example Makefile a.json'],
  ['code', 'src/ab_test/split.py src/spec/parser.js src/test-reports/read.js src/openapi-spec.js locale/cy.js'],
  ['code', 'app/requirements/views.py src/.well-known/keys.json src/commands/test.js src/tool/test_runner.py']
])('these have the role %s: %s', (role, paths) => {
  expect(paths.split(' ').filter((path) => roleOf(path) !== role)).toEqual([])
})

test('what a file declares settles only a path that resembles a test', () => {
  const paths = ['src/price-spec.js', 'test/cart.js', 'src/cart.js', 'test/fixtures/cart.js']
  expect(paths.map((path) => roleOf(path, true))).toEqual(['test', 'test', 'code', 'helper'])
})
