import { createReadStream } from 'node:fs'
import { relative, resolve } from 'node:path'
import { glob } from 'tinyglobby'
import type { Problem, TestReports } from '../../contract/evidence.js'
import { sample } from '../../contract/sample.js'
import { normalizeGlob } from '../../inputs/globs.js'
import { sizeOf } from '../../sources/files.js'
import { messageOf } from '../../sources/unavailable.js'
import { countTests, type TestCounts } from './junit.js'

const LIMIT_BYTES = 2 ** 30

async function findReports(globs: readonly string[], workspace: string): Promise<string[]> {
  // A path is taken as it stands before it is taken as a glob, since it may hold brackets.
  const isFile = (path: string): boolean => sizeOf(resolve(workspace, path)) !== undefined
  const patterns = globs.filter((path) => !isFile(path)).map(normalizeGlob)
  const ignore = ['.git', 'node_modules']
    .filter((folder) => !patterns.some((pattern) => pattern.includes(folder)))
    .map((folder) => `**/${folder}/**`)
  const matched = patterns.length
    ? await glob(patterns, { cwd: workspace, dot: true, absolute: true, expandDirectories: false, ignore })
    : []
  return [...new Set([...globs.filter(isFile), ...matched].map((path) => resolve(workspace, path)))].sort()
}

export async function readTestReports(
  globs: readonly string[],
  workspace: string
): Promise<{ reports: TestReports; paths: string[]; problems: Problem[] }> {
  const paths = await findReports(globs, workspace)
  const counts: TestCounts = { passed: 0, skipped: 0, failed: sample([]) }
  const problems: Problem[] = []
  for (const path of paths) {
    try {
      if ((sizeOf(path) ?? 0) > LIMIT_BYTES) throw new Error('it is larger than the limit of 1 GiB')
      await countTests(createReadStream(path, 'utf8'), counts)
    } catch (error) {
      problems.push({
        code: 'report_malformed',
        reason: `The test report ${relative(workspace, path)} cannot be read as complete UTF-8 JUnit XML: ${messageOf(error).replace(/\.?$/, '.')}`,
        next: 'Let the test run finish writing it, or narrow test_reports to JUnit files.'
      })
    }
  }
  return {
    reports: { present: true, files: sample(paths.map((path) => relative(workspace, path))), ...counts },
    paths,
    problems
  }
}
