import { createReadStream } from 'node:fs'
import { relative, resolve } from 'node:path'
import { glob } from 'tinyglobby'
import type { Problem } from '../../contract/evidence.js'
import { sample, SAMPLE_SIZE, type Sample } from '../../contract/lists.js'
import { normalizeGlob } from '../../inputs/globs.js'
import type { Settings } from '../../inputs/settings.js'
import { sizeOf } from '../../sources/files.js'
import { messageOf } from '../../sources/unavailable.js'
import { Baseline, type LostTest } from './baseline.js'
import { readCases } from './cases.js'
import type { TestCase } from './test-case.js'

const LIMIT_BYTES = 2 ** 30

export interface Report {
  readonly path: string
  /** Relative to the workspace. */
  readonly name: string
  passed: number
  skipped: number
  readonly failed: Sample<string>
  readonly flaky: Sample<string>
  readonly retried: Sample<string>
}

export interface Reports {
  readonly reports: readonly Report[]
  readonly baselinePaths: readonly string[]
  /** Tests of the baseline that no longer run. */
  readonly lost: readonly LostTest[]
  readonly problems: readonly Problem[]
}

function countInto(report: Report, { name, result, retried }: TestCase): void {
  const note = (list: Sample<string>): void => void (list.count++ < SAMPLE_SIZE && list.first.push(name))
  if (result === 'passed' || result === 'skipped') report[result]++
  else note(report[result])
  if (retried) note(report.retried)
}

export async function readReport(path: string, name: string, onCase: (found: TestCase) => void): Promise<Problem[]> {
  try {
    if ((sizeOf(path) ?? 0) > LIMIT_BYTES) throw new Error('it is larger than the limit of 1 GiB')
    await readCases(createReadStream(path, 'utf8'), onCase)
    return []
  } catch (error) {
    const reason = `The test report ${name} cannot be read as complete UTF-8 JUnit XML: ${messageOf(error).replace(/\.?$/, '.')}`
    return [
      {
        code: 'report_malformed',
        reason,
        next: 'Let the test run finish writing it, or narrow test_reports to JUnit files.'
      }
    ]
  }
}

const SAME_FILES: Problem = {
  code: 'input_invalid',
  reason: 'baseline_test_reports and test_reports name the same files.',
  next: 'Write the baseline to a path of its own, so that the later run does not overwrite it.'
}

export async function readTestReports(settings: Settings, workspace: string): Promise<Reports> {
  const matched = await findReports(settings.test_reports, workspace)
  const baselinePaths = await findReports(settings.baseline_test_reports, workspace)
  const paths = matched.filter((path) => !baselinePaths.includes(path))
  const problems = settings.test_reports.some((glob) => settings.baseline_test_reports.includes(glob))
    ? [SAME_FILES]
    : []
  const baseline = baselinePaths.length ? new Baseline() : undefined
  for (const path of baselinePaths) {
    const name = relative(workspace, path)
    problems.push(...(await readReport(path, name, (found) => baseline?.addEarlier(found, name))))
  }

  const reports: Report[] = []
  for (const path of paths) {
    const name = relative(workspace, path)
    const report: Report = {
      path,
      name,
      passed: 0,
      skipped: 0,
      failed: sample([]),
      flaky: sample([]),
      retried: sample([])
    }
    const onCase = (found: TestCase): void => {
      countInto(report, found)
      baseline?.addLater(found)
    }
    problems.push(...(await readReport(path, name, onCase)))
    reports.push(report)
  }
  // With no later report, or a broken one, every test would seem lost.
  return { reports, baselinePaths, lost: baseline && paths.length && !problems.length ? baseline.lost() : [], problems }
}

export async function findReports(globs: readonly string[], workspace: string): Promise<string[]> {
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
