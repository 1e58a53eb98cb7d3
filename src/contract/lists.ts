/** A list of any length, kept as its size and its first few items. */
export interface Sample<T> {
  count: number
  first: T[]
}

export const SAMPLE_SIZE = 20

export function sample<T>(items: readonly T[]): Sample<T> {
  return { count: items.length, first: items.slice(0, SAMPLE_SIZE) }
}

export function combine<T>(...samples: readonly Sample<T>[]): Sample<T> {
  return {
    count: samples.reduce((total, { count }) => total + count, 0),
    first: samples.flatMap(({ first }) => first).slice(0, SAMPLE_SIZE)
  }
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}
