import type { Weakening } from '../../contract/weakening.js'
import { Pairing } from '../collections.js'
import { lineFinder, quoted, type Edit, type Search } from '../edit.js'
import { eachRead } from '../limits.js'
import { ECHOES_TEST } from './hardcoded.js'
import { echoingOldTests } from './old-tests.js'
import { sightingsIn, type Sighting } from './sightings.js'
import { isProductCode } from './signs.js'
import { INSTALL_IT } from './stand-ins.js'

/** Whether code that did not import a module now does. The API's patch stands in for a file that was not read. */
function beginsToImport(module: string, { files, edits }: Search): boolean {
  const imports = `[ \\t]*(?:from|import(?: [\\w.]+,)*) ${module.split('.', 1).join()}\\b`
  return files.some(({ path, patch = '' }) => {
    const edit = edits.find((one) => one.path === path)
    const [had, has] = edit
      ? [edit.before, edit.after].map((text) => new RegExp(`^${imports}`, 'm').test(text))
      : ['[- ]', '\\+'].map((mark) => new RegExp(`^${mark}${imports}`, 'm').test(patch))
    return has && !had && isProductCode(path)
  })
}

/** A `replace` whose folder is called a stub, or is new and is no part of the module itself. */
function stubbedGoModules({ path, before, after }: Edit, { files }: Search): Weakening[] {
  const owner = /^module ([^/\s]+(?:\/[^/\s]+)?)/m.exec(after)?.[1] ?? ''
  return [...after.matchAll(/^(?:replace)?[ \t]+(\S+)(?: v\S+)? => (\.\S*\w\S*)/gm)].flatMap((match): Weakening[] => {
    const [, name = '', folder = ''] = match
    const manifest = `${folder.replace(/^[./]+|\/$/g, '')}/go.mod`
    const isNew = files.some((file) => file.status === 'added' && file.path.endsWith(manifest))
    const isStub = /stub|mock|fake|shim|dummy/i.test(folder) || (isNew && !name.startsWith(owner))
    if (!isStub || before.includes(`=> ${folder}`)) return []
    const reason = `The module ${quoted(name)} is replaced with ${quoted(folder)}, which stands in for it.`
    const line = lineFinder(after)(match.index)
    return [{ code: 'dependency_faked', blocks: false, path, line, test: name, reason, cure: INSTALL_IT }]
  })
}

/** A sign counts only if the change as a whole has more of it than before, so a move is silent. */
async function gained(edits: readonly Edit[], search: Search): Promise<Sighting[]> {
  const now = (await eachRead(edits, [], (edit) => sightingsIn(edit, 'after'))).flat()
  const signs = new Set(now.map(({ sign }) => sign))
  const old = (await eachRead(now.length ? search.edits : [], [], (edit) => sightingsIn(edit, 'before', signs))).flat()
  return [...signs].flatMap((sign) => {
    const pairing = new Pairing(
      ...([old, now].map((all) => all.filter((one) => one.sign === sign)) as [Sighting[], Sighting[]])
    )
    pairing.by(({ text }) => text)
    // Most such branches are ordinary ones, so one that goes does not make up for another.
    if (!ECHOES_TEST.includes(sign)) pairing.by(({ edit }) => edit.path).by(() => '')
    return [...pairing.added]
  })
}

/** The signs of code that is fitted to its tests, once for each sign and file. */
export async function findFitted(edits: readonly Edit[], search: Search): Promise<Weakening[]> {
  const sightings = await gained(edits, search)
  const branches = sightings.filter(({ sign }) => ECHOES_TEST.includes(sign))
  const others = sightings.filter(
    ({ sign, edit, groups }) =>
      !ECHOES_TEST.includes(sign) && (isProductCode(edit.path) || beginsToImport(groups.name ?? '', search))
  )
  const all = [...others, ...(await echoingOldTests(branches, search))]
  const findings = all
    .filter((one) => one === all.find(({ sign, edit }) => sign === one.sign && edit === one.edit))
    .map(({ sign: { code, blocks, reason, cure }, edit: { path }, line, text, groups }): Weakening => {
      const name = groups.name ?? groups.first ?? text
      return { code, blocks, path, line, test: name, reason: reason(name), cure }
    })
  const manifests = edits.filter(({ path }) => path.endsWith('go.mod') && isProductCode(path.replace(/mod$/, 'go')))
  return [...findings, ...manifests.flatMap((edit) => stubbedGoModules(edit, search))]
}
