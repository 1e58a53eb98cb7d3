import { afterAll, describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { firedIn, markChange } from '../../../src/verify/markers/mark-change.js'
import { sidesOf } from '../../../src/verify/plan/sides.js'
import { withTree } from '../../../src/weakened/limits.js'
import { grammarOf } from '../../../src/weakened/paths.js'
import { AS_SAVED } from '../../support/seeded.js'
import { versionsOf } from '../../support/versions.js'

const root = mkdtempSync(join(tmpdir(), 'pod-markers-'))
afterAll(() => rmSync(root, { recursive: true, force: true }))

async function mark(files, folder = root) {
  const versions = versionsOf(files)
  const { overlay, blocks } = await markChange(versions, await sidesOf(versions), folder)
  const [path] = Object.keys(files)
  return {
    text: overlay.get(path)?.bytes.toString() ?? files[path][1],
    blocks: blocks.filter(({ isControl }) => !isControl),
    all: blocks
  }
}

// The first changed line of each block that deserves a note ends with "noted".
const SOURCES = {
  'a.ts': `export function fee(zone: number): number {
  'use strict'
  if (zone < 0) throw new Error('no') // noted
  else if (zone === 1)
    return 1 // noted
  try {
    rates.map((rate) =>
      rate * 2) // noted
  } catch (error) {
    console.warn(error)
  }
  switch (zone) {
    case 2:
    case 3:
      return zone ? 1 : 2 // noted
  }
}`,
  'a.py': `if TYPE_CHECKING:
    import money
def fee(zone):
    """In cents."""
    for rate in rates:  # noted
        with lock as held, other:  # noted
            try:
                total += rate
            except KeyError:
                raise ValueError(zone)
    else:
        return 0  # noted
class Rate(Protocol):
    def of(self): ...`,
  'a.go': `package a // import "shop/a"

func Fee(zone int) (int, error) {
	rate, err := load() // noted
	if err != nil {
		return 0, fmt.Errorf("load: %w", err)
	}
	switch zone {
	case 1:
		return rate, nil // noted
	}
	return 0, nil
}`,
  'a.rs': `const fn two() -> u32 { 2 }
fn fee(zone: u32) -> Result<u32> {
    match load() { // noted
        Ok(rate) => Ok(rate * two()), // noted
        Err(error) => Err(error.into()),
    }
}
#[cfg(test)]
mod tests {
    fn helper() { fee(1); }
}`,
  'A.java': `class A extends B {
  A() {
    super();
    ready = true; // noted
  }
  int fee(int zone) {
    if (zone < 0) throw new Error(); // noted
    return switch (zone) {
      case 1 -> 300; // noted
      default -> throw new Error();
    };
  }
}`
}

describe.each(Object.keys(SOURCES))('in %s', (path) => {
  test.each(Object.keys(AS_SAVED))('%s, the marked source parses, and each line keeps its number', async (saved) => {
    const source = AS_SAVED[saved](SOURCES[path])
    const { text, blocks } = await mark({ [path]: ['', source] })
    const notedIn = (text) => text.split('\n').flatMap((line, index) => (/noted\s*$/.test(line) ? index + 1 : []))
    expect([blocks.map(({ line }) => line), notedIn(text)]).toEqual([notedIn(source), notedIn(source)])
    expect(await withTree(grammarOf(path), text, ({ hasError }) => hasError)).toBe(false)
  })
})

test('only a block that holds an added statement of its own is marked, and none for code that moved', async () => {
  const old = 'function a() {\n  if (x) {\n    one()\n  }\n}\nfunction b() {\n  moved()\n}\n'
  const now = 'function a() {\n  // Why.\n  if (x) {\n    one()\n    two()\n  }\n}\n'
  const { blocks } = await mark({ 'a.js': [old, now], 'b.js': ['', 'export function b() {\n    moved()\n}\n'] })
  expect(blocks).toMatchObject([{ path: 'a.js', line: 5, endLine: 5 }])
})

test("a changed test's body is a control, and no mock's factory is", async () => {
  const { all } = await mark({
    'a.js': ['', 'exports.a = () => 1\n'],
    'a.test.js': ['', "jest.mock('./b', () => ({}))\ntest('a', () => {\n  check(() => 1)\n})\n"]
  })
  expect(all).toMatchObject([{ isControl: false }, { isControl: true, opens: 2 }])
})

// A random program. Each of its blocks begins by recording its own line, so the trace shows which were entered.
const { program } = fc.letrec((tie) => ({
  program: fc.array(
    fc.record({
      form: fc.nat(99),
      isTaken: fc.boolean(),
      inner: fc.oneof({ maxDepth: 3 }, fc.constant([]), tie('program'))
    }),
    { minLength: 1, maxLength: 3 }
  )
}))
const PROGRAMS = fc.sample(program, { seed: 20261230, numRuns: 40 })

const FORMS = {
  'a.js': [
    (taken, body) => [`if (${taken}) {`, ...body, '}'],
    (taken, body) => [`if (${!taken}) {} else {`, ...body, '}'],
    (taken) => [`if (${taken})`, 'see(LINE)'],
    (taken) => [`for (const _ of [${taken ? 1 : ''}])`, 'see(LINE)'],
    (taken) => [`;[${taken ? 1 : ''}].map(() =>`, '({ seen: see(LINE) }))'],
    (taken, body) => [`;[${taken ? 1 : ''}].forEach(function () {`, "'use strict'", ...body, '})'],
    (taken, body) => [`switch (${taken}) { case true:`, ...body, '}'],
    (taken, body) => [`try { ${taken ? 'missing' : ''} } catch {`, ...body, '}']
  ],
  'a.py': [
    (taken, body) => [`if ${+taken}:`, ...body],
    (taken, body) => [`if ${+!taken}: pass`, 'else:', ...body],
    (taken, body) => [`for _ in range(${+taken}):`, ...body],
    (taken, body) => ['def f():', '  """Doc."""', ...body, `assert f.__doc__ and (${+!taken} or not f())`],
    (taken) => [`if ${+taken}:`, '  for _ in see(LINE), 2: pass'],
    (taken) => [`if ${+taken}:`, '  try: see(LINE)', '  finally: pass'],
    (taken) => ['list(map(lambda _:', `  see(LINE), range(${+taken})))`],
    (taken, body) => [`try: 1 / ${+!taken}`, 'except Exception:', ...body]
  ]
}

function sourceOf(path, statements) {
  const indent = (line) => `  ${line}`
  const linesOf = (some) =>
    some.flatMap(({ form, isTaken, inner }) =>
      FORMS[path][form % 8](isTaken, ['see(LINE)', ...linesOf(inner)].map(indent))
    )
  // Python's marker has one form for a module that begins with a simple statement, and another for the rest.
  const top = path === 'a.py' && statements[0].isTaken ? ['globals = None'] : []
  return [...top, ...linesOf(statements)].map((line, index) => `${line.replace('LINE', index + 1)}\n`).join('')
}

const RUN_PYTHON = `import json, sys
for path in sys.argv[1:]:
    seen = []
    exec(open(path).read(), {"see": seen.append, "globals": None})
    print(json.dumps(seen))`
const TRACERS = {
  'a.js': (sources) =>
    sources.map((source) => {
      const seen = []
      runInNewContext(source, {
        see: (line) => void seen.push(line),
        process: { getBuiltinModule: () => ({ mkdirSync }) }
      })
      return seen
    }),
  'a.py': (sources) => {
    const paths = sources.map(
      (source, index) => (writeFileSync(join(root, `${index}.py`), source), join(root, `${index}.py`))
    )
    const { stdout, stderr } = spawnSync('python3', ['-c', RUN_PYTHON, ...paths], { encoding: 'utf8' })
    expect(stderr).toBe('')
    return stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  }
}
const hasPython = spawnSync('python3', ['--version']).status === 0

test.each(hasPython ? ['a.js', 'a.py'] : ['a.js'])(
  'marked, a random %s behaves as before, and just the entered blocks fire',
  async (path) => {
    const sources = PROGRAMS.map((statements) => sourceOf(path, statements))
    const folders = sources.map(() => mkdtempSync(join(root, 'fired-')))
    const marked = []
    for (const [index, source] of sources.entries()) marked.push(await mark({ [path]: ['', source] }, folders[index]))
    const traces = TRACERS[path](sources)
    expect(TRACERS[path](marked.map(({ text }) => text))).toEqual(traces)
    for (const [index, { blocks }] of marked.entries()) {
      const fired = blocks.filter(({ id }) => firedIn(folders[index]).has(id))
      expect(blocks).toHaveLength(sources[index].match(/see\(/g).length)
      expect([sources[index], fired.map(({ line }) => line)]).toEqual([sources[index], traces[index]])
    }
  }
)
