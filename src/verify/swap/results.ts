import { rmSync } from 'node:fs'
import { anyOf, fileNamed, folderNamed } from '../../contract/patterns.js'
import { statsOf } from '../../sources/files.js'
import { Copies } from './copies.js'

const USUAL_RESULTS = anyOf(
  folderNamed(/coverage|htmlcov|\.nyc_output|test-results|(?:surefire|failsafe)-reports|jacoco|reports\/tests/),
  fileNamed(
    /\.coverage(?:\..+)?|[\w.-]*(?:lcov|coverage|cobertura|clover|junit|jacoco)[\w.-]*\.(?:info|xml|json|txt|exec)/
  ),
  fileNamed(/(?:cover(?:age)?|c|profile)\.(?:out|cov)|[\w.-]+\.(?:lcov|coverprofile)|test-(?:report|results)\.\w+/)
)

export const isUsualResult = (path: string): boolean => USUAL_RESULTS.test(path)

/**
 * Notes the reports and coverage files as the verification left them, since a later step may upload them. Returns
 * how to bring that state back. `written` lists those that a run of the command has written so far.
 */
export async function saveResults(folder: string, written: () => Promise<string[]>): Promise<() => Promise<void>> {
  const before = new Set(await written())
  const copies = new Copies(folder, [...before])
  const began = Date.now()
  return async () => {
    const isNew = (file: string): boolean => !before.has(file) && (statsOf(file)?.birthtimeMs ?? 0) >= began
    for (const file of (await written()).filter(isNew)) rmSync(file, { force: true })
    for (const file of copies.files.filter((one) => copies.differs(one))) copies.giveBack(file)
  }
}
