/** As in package.json. A test holds the two together. */
export const VERSION = '1.3.0'
