import { groupsIn, type NamedTest, type TestRunner } from './runner.js'

/** Its place is the path of its modules. */
function named(title: string): NamedTest {
  const parts = title.split('::')
  // rstest and its kin make a module of the function, with a test for each case.
  const own = parts.findLastIndex((part, index) => !index || !/^case_\d/.test(part))
  return { title, name: parts[own] ?? title, where: parts.slice(0, own).join('::') }
}

export const CARGO_TEST: TestRunner = {
  name: 'cargo test',
  reads: /\.rs$/,
  summary: /test result: (?:ok|FAILED)\. |error: could not compile `\S+` \((?:lib |bin "\S+" )?test\b/,
  failure: /^test result: FAILED|^error: test failed/m,
  isIn(where, path) {
    const module = /(\w+)(?:\/mod)?\.rs$/.exec(path)?.[1] ?? ''
    const isCrateRoot = /(?:^|\/)(?:lib|main|(?:tests|bin|examples)\/\w+)\.rs$/.test(path)
    return isCrateRoot || where.split('::').includes(module)
  },
  read(output) {
    // Cargo builds every test before it runs any.
    if (/^error: could not compile /m.test(output)) return { failed: [], unloaded: [''] }
    const lists = groupsIn(output, /^failures:\n(?<list>(?: {4}\S.*\n)+)\ntest result/gm)
    return {
      failed: lists.flatMap(({ list = '' }) => list.trim().split(/\n +/)).map(named),
      passed: groupsIn(output, /^test (?<title>\S+)(?: - should panic)? \.\.\. ok/gm).map(({ title = '' }) =>
        named(title)
      )
    }
  }
}
