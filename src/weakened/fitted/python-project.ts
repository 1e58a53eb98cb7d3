import { leavesOf } from '../settings/formats.js'

const MANIFESTS = [
  ...['pyproject.toml', 'setup.cfg', 'setup.py', 'Pipfile', 'requirements.txt', 'requirements.in'],
  ...['dev', 'test', 'prod'].flatMap((use) => [
    `requirements-${use}.txt`,
    `requirements_${use}.txt`,
    `${use}-requirements.txt`
  ]),
  ...['base', 'common', 'main', 'prod', 'production', 'dev', 'test'].map((use) => `requirements/${use}.txt`)
]

export const manifestsOf = (folder: string): string[] => MANIFESTS.map((name) => folder + name)

/** Packages that are imported by another name than they are installed by. */
const IMPORT_NAMES: Readonly<Partial<Record<string, string>>> = {
  attrs: 'attr',
  beautifulsoup4: 'bs4',
  djangorestframework: 'rest_framework',
  dnspython: 'dns',
  gitpython: 'git',
  grpcio: 'grpc',
  mysqlclient: 'mysqldb',
  opencv: 'cv2',
  pillow: 'pil',
  protobuf: 'google',
  pycryptodome: 'crypto',
  pygithub: 'github',
  pyjwt: 'jwt',
  pymupdf: 'fitz',
  pyopenssl: 'openssl',
  pyserial: 'serial',
  pyyaml: 'yaml',
  pyzmq: 'zmq',
  scikit_image: 'skimage',
  scikit_learn: 'sklearn'
}

function importNamesOf(requirement: string): string[] {
  const name = (/^\s*([a-z][\w.-]*)/.exec(requirement.toLowerCase())?.[1] ?? '').replace(/[.-]+/g, '_')
  const plain = name.replace(
    /^python_|(?<=^(?:google|azure|paho|ruamel))_.*|_(?:binary|cpu|python(?:_headless)?|py)$/g,
    ''
  )
  return name ? [name, IMPORT_NAMES[plain] ?? plain] : []
}

const LISTS_REQUIREMENTS =
  /^(?:project\.(?:optional-)?dependencies|dependency-groups|tool\.(?:uv|pdm)\.dev-dependencies|options\.(?:install_requires|extras_require))\b/
const KEYS_ARE_NAMES =
  /^(?:tool\.poetry\.(?:dev-|group\.[^.]+\.)?dependencies|(?:dev-)?packages|tool\.uv\.sources)\.([^.]+)(.*)/
const NAMES_OWN =
  /^(?:(?:project|metadata|tool\.poetry|tool\.flit\.module)\.name|tool\.uv\.workspace\.members|tool\.uv\.build-backend\.module-name)$/

interface Declared {
  /** By the names that they are imported by, in lower case. */
  readonly dependencies: Set<string>
  /** The project itself, the members of its workspace, and what it takes from a path. */
  readonly own: Set<string>
}

/** Each name with whether it is the project's own. */
async function namesIn(path: string, text: string): Promise<(readonly [string, boolean])[]> {
  const requirement = (line: string): readonly [string, boolean] => {
    const folder =
      /^\s*(?:-e\s*|--editable\s+)?\.[./]*(?:[\w.-]+\/)*([\w.-]+)/.exec(line)?.[1] ?? /^([\w-]+)\/\s*$/.exec(line)?.[1]
    return [folder ?? line.replace(/.*#egg=/, ''), folder !== undefined || /@\s*(?:file:|\.|\{root)/.test(line)]
  }
  if (/\.(?:txt|in)$/.test(path)) return text.split('\n').map(requirement)
  if (path.endsWith('setup.py')) {
    const lists =
      text
        .replace(/#.*/g, '')
        .match(/(?:requires?|requirements|deps)\s*=\s*(?:\{[^}]*|\[(?:"[^"]*"|'[^']*'|[^\]"'])*)/gi) ?? []
    const needed = lists.flatMap((list) => list.match(/(?<=["'])\w[^"']*(?=["'](?!:))/g) ?? [])
    return [...needed.map(requirement), [/\bname\s*=\s*["'](.+?)["']/.exec(text)?.[1] ?? '', true]]
  }
  const leaves = await leavesOf(path.replace(/Pipfile$/, 'Pipfile.toml'), text).catch(() => [])
  return leaves.flatMap(([keys, value]) => {
    const place = keys.join('.')
    const [, name, rest = ''] = KEYS_ARE_NAMES.exec(place) ?? []
    if (name) return [[name, /path|workspace/.test(rest)] as const]
    if (NAMES_OWN.test(place)) return [[value.replace(/.*\//, ''), true] as const]
    return LISTS_REQUIREMENTS.test(place) ? [requirement(value)] : []
  })
}

export async function declaredIn(manifests: readonly (readonly [path: string, text: string])[]): Promise<Declared> {
  const declared = { dependencies: new Set<string>(), own: new Set<string>() }
  for (const [path, text] of manifests)
    for (const [requirement, isOwn] of await namesIn(path, text))
      for (const name of importNamesOf(requirement)) declared[isOwn ? 'own' : 'dependencies'].add(name)
  return declared
}
