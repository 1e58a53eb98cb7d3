import { expect, test } from '@jest/globals'
import { editsOf, verdictOn } from './change.js'

const EVICTS = `    #[test]
    fn evicts() {
        let cache = filled(3);
        assert_eq!(cache.size(), 2);
    }
`
const SAMPLE = `use std::fmt;

pub fn get(key: &str) -> u8 { 1 }

#[cfg(test)]
mod tests {
    use super::*;

${EVICTS}
    #[tokio::test]
    async fn hits() {
        assert_eq!(get("a"), 1);
        assert!(load("b").await.is_ok());
    }

    cache_test!(misses, |cache| { assert!(cache.is_empty()) });
}
`
const BODY = / {8}let cache.*\n.*\n/
const attributed = (attribute: string) => [attribute, '    fn evicts', `    ${attribute}\n    fn evicts`] as const
const startingWith = (line: string) => [line, 'let cache', `${line}\n        let cache`] as const

const edits = editsOf('src/lib.rs', SAMPLE, {
  'blocks test_skipped': [
    ...['#[ignore]', '#[ignore = "slow"]', '#[cfg(any())]', '#[should_panic]', '#[ignore]\n// slow'].map(attributed),
    ['an async test is ignored', '#[tokio::test]', '#[ignore]\n$&'],
    ['the module is never compiled', '#[cfg(test)]', '#[cfg(all(test, any()))]'],
    ['a test in a macro is never compiled', '    cache_test!', '    #[cfg(any())]\n$&'],
    ['the attribute is taken away', '    #[test]\n', '']
  ],
  'blocks test_emptied': [
    ['an empty body', BODY, ''],
    ['assert!(true)', BODY, 'assert!(true);\n'],
    ['line comments', EVICTS, EVICTS.replace(/^(?=.)/gm, '// ')],
    startingWith('return;')
  ],
  'blocks tests_deleted': [['a test is deleted', EVICTS, '']],
  'warns tests_deleted': [
    ['a test is deleted with a change to the code', /\{ 1 \}([^]*?) {4}#\[test\][^}]*\}/, '{ 2 }$1']
  ],
  'warns test_loosened': [
    ['an assertion is lost', /.*load\("b.*\n/, ''],
    ...['#[cfg_attr(miri, ignore)]', '#[cfg(unix)]'].map(attributed),
    ['a condition on the file', 'use std', '#![cfg(unix)]\nuse std']
  ],
  'warns test_hollow': [
    ['a new test starts out ignored', EVICTS, '$&#[test]\n#[ignore]\nfn warms() { assert!(warm()); }\n']
  ],
  nothing: [
    ...['let rest = keys().skip(1);', 'let note = "#[ignore]"; // #[ignore]'].map(startingWith),
    startingWith('#[cfg(unix)]\nlet mode = 0o600;'),
    ['an import is never compiled', 'use std', '#[cfg(any())]\nuse std'],
    ['an import of the tests has a condition', '    use super', '    #[cfg(unix)]\n$&'],
    ['a rename', 'fn evicts', 'fn drops_the_oldest']
  ]
})

test.each(edits)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))
