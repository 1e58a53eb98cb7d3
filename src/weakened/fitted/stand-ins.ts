import type { Node } from 'web-tree-sitter'
import { quoted } from '../edit.js'
import { onlyLogs } from './harmless.js'
import { enclosing, OR_STOP, SCRIPT_GRAMMARS, statementsIn, type Hit, type Sign } from './sign.js'

export const INSTALL_IT = `Remove the stand-in, and install the real dependency. ${OR_STOP}`

/** A stand-in for these is a backport: they come with Python or Node, and differ by version or by system. */
const BUILT_IN = new RegExp(
  `^(?:[._].*|.*\\._.*|node:.*|(?:${[
    'abc argparse ast asyncio base64 builtins bz2 cmath collections concurrent configparser contextlib contextvars copy crypto ctypes',
    'curses dataclasses datetime decimal distutils enum errno fcntl fs functools getpass graphlib grp hashlib heapq hmac html http',
    'importlib inspect io ipaddress itertools json locale logging lzma math mmap msvcrt multiprocessing operator os',
    'pathlib perf_hooks pickle platform pwd queue random re readline resource secrets select shlex shutil signal',
    'socket sqlite3 ssl statistics string subprocess sys sysconfig tempfile termios threading time tomllib traceback',
    'types typing typing_extensions unicodedata unittest urllib util uuid warnings weakref winreg worker_threads xml zlib zoneinfo'
  ]
    .join(' ')
    .replaceAll(' ', '|')})(?:[./].*)?)$`
)
const IMPORTED =
  /(?:^[ \t]*(?:from|import)|(?<=^[ \t]*import .*),) ([\w.]+)|\b(?:require|import|import_module)\(["']([^"']+)/gm
const DEFINES = ['function_definition', 'lambda', 'arrow_function', 'function_expression', 'method_definition']
const BUILDS_DOUBLE = /\b(?:SimpleNamespace|ModuleType|\w*Mock)\(|= type\(/

function onlyRaises(definition: Node): boolean {
  const body = definition.childForFieldName('body')
  const statements = body
    ? statementsIn(body).filter((one) => !onlyLogs(one) && !/^(?:["']|\w+ = f?["'(])/.test(one.text))
    : []
  return statements.length > 0 && statements.every(({ type }) => /^(?:raise|throw)_/.test(type))
}

function definesStandIn({ node }: Hit): boolean {
  const handler = enclosing(node).find(({ type }) => /^(?:except|catch)_clause$/.test(type))
  const tried = handler?.parent?.childForFieldName('body')
  if (!handler || !tried) return false
  const modules = [...tried.text.matchAll(IMPORTED)].map(([, python, other]) => python ?? other ?? '')
  // A wide handler around other work is not there for the import.
  const isForImport =
    /^except[^:]*(?:Import|NotFound)/.test(handler.text) ||
    statementsIn(tried).every(({ text }) => /\bimport|\brequire\(|^\w+ = [\w.]+;?$/.test(text))
  if (!isForImport || modules.every((name) => BUILT_IN.test(name))) return false
  const isEmptyClass = ({ text }: Node): boolean => !/\bdef |^class \w+\(.*(?:Error|Exception|Warning)/.test(text)
  return (
    BUILDS_DOUBLE.test(handler.text) ||
    handler.descendantsOfType('class_definition').some(isEmptyClass) ||
    !handler.descendantsOfType(DEFINES).every(onlyRaises)
  )
}

const STAND_IN = {
  code: 'dependency_faked',
  blocks: false,
  holds: definesStandIn,
  reason: (): string => 'When an import fails, a stand-in takes the place of the dependency.',
  cure: INSTALL_IT
} as const

export const PLANTS_MODULE: Sign = {
  code: 'dependency_faked',
  blocks: false,
  languages: ['python'],
  pattern:
    /\bsys\.modules(?:\[|\.setdefault\(|(?:\.update\(|,)\s*\{?)\s*["'](?<name>[\w.]+)["'](?:\] ?=(?!=)|[,:])(?! ?None\b)/,
  reason: (name) => `The module ${quoted(name)} is put into sys.modules, and not imported.`,
  cure: INSTALL_IT
}

export const STAND_INS: readonly Sign[] = [
  {
    ...STAND_IN,
    languages: ['python'],
    pattern:
      /except\b(?<=^([ \t]*)except)(?: \([^)]{0,200}\))?.*\n(?:\1[ \t].*\n|\n){0,20}?\1[ \t].*(?:\b(?:def|class|lambda)\b|(?:Namespace|Mock|[tT]ype)\()/
  },
  {
    ...STAND_IN,
    languages: SCRIPT_GRAMMARS,
    pattern: /\bcatch\b[^{}]{0,40}\{[^{}]{0,300}?(?:= |return )(?:\{|class|function|async|\(|\w+ =>)/
  },
  PLANTS_MODULE
]
