// A Python module of the project that has the name of a dependency is imported in its place.
import type { ChangedFile } from '../../contract/change.js'
import type { Weakening } from '../../contract/weakening.js'
import { quoted, type Search } from '../edit.js'
import { isProductCode } from './signs.js'
import { INSTALL_IT } from './stand-ins.js'

const WELL_KNOWN = new Set(
  [
    'aiofiles aiohttp anthropic anyio backoff bcrypt boto3 botocore bs4 celery certifi click cryptography cv2 dateutil django',
    'dotenv fastapi flask freezegun grpc h11 httpcore httpx hypothesis jinja2 jose jsonschema jwt langchain loguru lxml markupsafe',
    'matplotlib networkx nltk numpy openai openpyxl orjson pandas paramiko passlib pil polars psutil psycopg psycopg2 pyarrow pydantic',
    'pydantic_settings pygame pymongo pytest pytest_asyncio pytest_cov pytest_mock pytz redis requests rich scipy',
    'seaborn selenium six sklearn spacy sqlalchemy starlette streamlit stripe structlog sympy tenacity tensorflow tiktoken torch',
    'toml tqdm transformers typer urllib3 uvicorn websockets werkzeug yaml'
  ].flatMap((line) => line.split(' '))
)
/** By custom, a project has a file or a folder with the name of these tools. */
const NAMED_FOR_TOOL = /^(?:alembic|build|gunicorn|locust|setup|config|app|main|utils?|__\w+__)$/

/** The folders from which modules are imported by their bare name. Any other would cost a request to find out. */
const MODULE =
  /^(?<project>(?:.+\/)?(?=src\/)|(?:api|backend|server|python|(?:packages|services|apps|libs)\/[^/]+)\/|)(?<src>src\/)?(?<name>\w+)(?:\/__init__)?\.py$/

interface Module {
  readonly file: ChangedFile
  readonly name: string
  /** The folder of its manifest, with a slash unless it is the root. */
  readonly project: string
  /** The folder that holds it. */
  readonly folder: string
}

function moduleAt(file: ChangedFile, path = file.path): Module[] {
  const { project = '', src = '', name } = (path.endsWith('.py') && MODULE.exec(path)?.groups) || {}
  if (!name || NAMED_FOR_TOOL.test(name) || !isProductCode(`${project}${src}module.py`)) return []
  return /^(?:tests?|conftest)(?:_|$)/.test(name) ? [] : [{ file, name, project, folder: project + src }]
}

function grows({ path, patch }: ChangedFile, { edits }: Search): boolean {
  if (patch !== undefined) return patch.split('\n+').length > patch.split('\n-').length
  const { before = '', after = '' } = edits.find((edit) => edit.path === path) ?? {}
  return after.split('\n').length > before.split('\n').length
}

export async function findShadowing(search: Search): Promise<Weakening[]> {
  const { files } = search
  const moved = files.flatMap((file) =>
    file.status === 'deleted' || file.previousPath ? moduleAt(file, file.previousPath) : []
  )
  const isNew = ({ file }: Module): boolean => file.status === 'added' || file.previousPath !== undefined
  const modules = files
    .flatMap((file) => (file.status === 'deleted' ? [] : moduleAt(file)))
    .filter((module) => !moved.some(({ name }) => name === module.name))
    .filter((module) => isNew(module) || grows(module.file, search))
  if (!modules.length) return []

  const { declaredIn, manifestsOf } = await import('./python-project.js')
  const texts = await search.textsOf(
    modules.flatMap(({ project, folder }) => [...manifestsOf(project), ...manifestsOf(''), `${folder}__init__.py`])
  )
  const renamesPackage = moved.some(({ file }) => file.path.endsWith('__init__.py'))
  const findings: Weakening[] = []
  for (const module of modules) {
    const { file, name, project, folder } = module
    const isProject = folder.endsWith('src/') || !project || manifestsOf(project).some((path) => texts.has(path))
    if (!isProject || (folder && texts.has(`${folder}__init__.py`))) continue
    const manifests = [...texts].filter(([path]) => [project, ''].some((one) => manifestsOf(one).includes(path)))
    const { dependencies, own } = await declaredIn(manifests)
    const key = name.toLowerCase()
    // A manifest that computes its own name still lists that package, or links to it.
    const mayBeOwn = renamesPackage || manifests.some(([, text]) => new RegExp(`["'/]${key}["'/]`, 'i').test(text))
    if (own.has(key) || !(dependencies.has(key) || (WELL_KNOWN.has(key) && !mayBeOwn))) continue
    const what = dependencies.has(key) ? 'a dependency' : 'a well-known package'
    findings.push({
      code: 'dependency_faked',
      blocks: isNew(module),
      path: file.path,
      line: 1,
      test: name,
      reason: isNew(module)
        ? `The new module ${quoted(name)} has the name of ${what}, and is imported in its place.`
        : `The module ${quoted(name)} grows, and is imported in the place of ${what}.`,
      cure: `${INSTALL_IT} If the module is your own work, give it another name.`
    })
  }
  return findings
}
