// Measures the committed bundle. Name sections to run only those: npm run bench -- start-up scale
import { availableParallelism, cpus } from 'node:os'
import { settled, waiting } from './api.js'
import { hook } from './hook.js'
import { largeDiffs, longHistories } from './large-diff.js'
import { largeRepository, startUp } from './local.js'
import { hotLoops } from './markers.js'
import { ignoredFiles, proof } from './proof.js'
import { manyWorkflows, runnerTime, settledPulls } from './required-check.js'
import { scale } from './scale.js'

const SECTIONS = new Map(
  Object.entries({
    'start-up': startUp,
    git: largeRepository,
    diffs: largeDiffs,
    histories: longHistories,
    settled,
    pulls: settledPulls,
    waiting,
    workflows: manyWorkflows,
    runner: runnerTime,
    scale,
    ignored: ignoredFiles,
    proof,
    markers: hotLoops,
    hook
  })
)
const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...SECTIONS.keys()]

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`)
for (const name of chosen) {
  const section = SECTIONS.get(name)
  if (!section) throw new Error(`There is no section ${name}. Choose from: ${[...SECTIONS.keys()].join(', ')}`)
  console.log(`\n${name}`)
  console.table(await section())
}
