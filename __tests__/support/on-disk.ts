import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'

/** Every file, link and folder below `root` but git's own, with its bytes and mode. It follows no link. */
export function everythingIn(root: string, folder = ''): Record<string, string> {
  const found: Record<string, string> = {}
  for (const name of readdirSync(join(root, folder)).filter((name) => name !== '.git')) {
    const path = join(folder, name)
    const stats = lstatSync(join(root, path))
    if (stats.isSymbolicLink()) found[path] = `-> ${readlinkSync(join(root, path))}`
    else if (stats.isFile()) found[path] = `${stats.mode.toString(8)} ${readFileSync(join(root, path), 'latin1')}`
    else Object.assign(found, { [path]: 'folder' }, everythingIn(root, path))
  }
  return found
}
