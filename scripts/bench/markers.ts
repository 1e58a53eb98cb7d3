import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { markSource } from '../../src/verify/markers/mark-source.js'
import { median, type Row } from './measure.js'

/** Each program sums a table in a loop of one statement, and prints how many milliseconds that took. */
const LOOPS: Record<string, { source: string; command: string }> = {
  'loop.js': {
    command: 'node loop.js',
    source: `function sum(table, rounds) {
  let total = 0
  for (let i = 0; i < rounds; i++) {
    total = (total + table[i & 1023]) | 0
  }
  return total
}
const [began, table] = [performance.now(), new Int32Array(1024).fill(1)]
if (Array.from({ length: 1000 }).every(() => sum(table, 1e6))) console.log(performance.now() - began)
`
  },
  'loop.py': {
    command: 'python3 loop.py',
    source: `import time
def total_of(table, rounds):
    total = 0
    for i in range(rounds):
        total += table[i & 1023]
    return total
began = time.perf_counter()
total_of([1] * 1024, 10_000_000)
print((time.perf_counter() - began) * 1000)
`
  },
  'loop.go': {
    command: 'go run loop.go',
    source: `package main
import ("fmt"; "time")
var table [1024]int
var total int
func main() {
	began, sum := time.Now(), 0
	for i := 0; i < 1e9; i++ {
		sum += table[i&1023]
	}
	total = sum
	fmt.Println(time.Since(began).Milliseconds())
}
`
  },
  'loop.rs': {
    command: 'rustc -o program loop.rs && ./program',
    source: `fn main() {
    let (began, table, mut total) = (std::time::Instant::now(), [1usize; 1024], 0);
    for i in 0..100_000_000 {
        total += table[i & 1023];
    }
    if total > 0 { println!("{}", began.elapsed().as_millis()); }
}
`
  },
  'Loop.java': {
    command: 'javac Loop.java && java Loop',
    source: `public class Loop {
  public static void main(String[] args) {
    long began = System.nanoTime(), total = 1;
    int[] table = new int[1024];
    for (int i = 0; i < 1_000_000_000; i++) {
      total += table[i & 1023];
    }
    if (total > 0) System.out.println((System.nanoTime() - began) / 1_000_000);
  }
}
`
  }
}

/** A marker in the hottest of loops. It needs the five languages' own tools, and builds as their test commands do. */
export async function hotLoops(): Promise<Row[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'pod-bench-'))
  const rows: Row[] = []
  for (const [path, { source, command }] of Object.entries(LOOPS)) {
    const folder = join(cwd, `fired-${rows.length}`)
    mkdirSync(folder)
    let id = 0
    const added = new Set(source.split('\n').map((_, index) => index + 1))
    const nextMarker = (): { id: number; file: string } => ({ id: ++id, file: join(folder, String(id)) })
    const marked = await markSource({ path, source, added, moved: new Set(), controls: [], nextMarker })
    const [plain = NaN, withMarker = NaN] = [source, marked?.text ?? ''].map((text) => {
      writeFileSync(join(cwd, path), text)
      return median([1, 2, 3, 4, 5].map(() => Number(execFileSync('sh', ['-c', command], { cwd, encoding: 'utf8' }))))
    })
    rows.push({
      path,
      'plain (ms)': Math.round(plain),
      'marked (ms)': Math.round(withMarker),
      times: (withMarker / plain).toFixed(2)
    })
  }
  rmSync(cwd, { recursive: true })
  return rows
}
