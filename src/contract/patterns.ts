export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'))

/** Matches a path whose last part is, as a whole, one of these. */
export const fileNamed = (...patterns: RegExp[]): RegExp => new RegExp(`(?:^|/)(?:${anyOf(...patterns).source})$`)

/** Matches a path that lies below a folder with one of these names. */
export const folderNamed = (...patterns: RegExp[]): RegExp => new RegExp(`(?:^|/)(?:${anyOf(...patterns).source})/`)
