/** A manifest or lock file on both sides, without its test settings. */
export interface ManifestChange {
  readonly path: string
  readonly before: string
  readonly after: string
}

/** Where a manifest gives the project's own version. */
const OWN_VERSIONS: readonly (readonly [file: RegExp, version: RegExp])[] = [
  [/(?:package|composer|deno)\.json$/, /^ {2}"version": "([^"]+)"/m],
  [
    /\.(?:toml|cfg)$/,
    /^\[(?:package|project|tool\.poetry|workspace\.package|metadata)\]\n(?:(?!\[).*\n)*?version *= *["']?([^\s"']+)/m
  ],
  [/\.gradle(?:\.kts)?$|setup\.py$/, /^\s*version *=? *["']([^"']+)/m],
  [/pom\.xml$/, /^(?:(?!<dependenc|<build>|<parent>)[^]|<parent>[^]*?<\/parent>)*?<version>([^<]+)/]
]

function releaseIn({ path, before, after }: ManifestChange): { from: string; to: string }[] {
  const pattern = OWN_VERSIONS.find(([file]) => file.test(path))?.[1]
  const [from, to] = [before, after].map((text) => pattern?.exec(text)?.[1])
  return from && to && from !== to ? [{ from, to }] : []
}

/** False if the manifests differ only in layout and in the project's own version, which lock files repeat. */
export function changesDependencies(manifests: readonly ManifestChange[]): boolean {
  const releases = manifests.flatMap(releaseIn)
  const linesOf = (text: string): string[] => text.match(/\S(?:.*\S)?/g) ?? []
  const isRelease = (old: string, now: string | undefined): boolean =>
    /version/i.test(old) && releases.some(({ from, to }) => old.replace(from, to) === now)
  return manifests.some(({ before, after }) => {
    const [old, now] = [linesOf(before), linesOf(after)]
    return old.length !== now.length || old.some((line, index) => line !== now[index] && !isRelease(line, now[index]))
  })
}
