#!/usr/bin/env node
/******/ (function() { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 4006:
/***/ (function(module, __unused_webpack_exports, __nccwpck_require__) {



const pico = __nccwpck_require__(8016);
const utils = __nccwpck_require__(4059);

function picomatch(glob, options, returnState = false) {
  // default to os.platform()
  if (options && (options.windows === null || options.windows === undefined)) {
    // don't mutate the original options object
    options = { ...options, windows: utils.isWindows() };
  }

  return pico(glob, options, returnState);
}

Object.assign(picomatch, pico);
module.exports = picomatch;


/***/ }),

/***/ 5595:
/***/ (function(module) {



const WIN_SLASH = '\\\\/';
const WIN_NO_SLASH = `[^${WIN_SLASH}]`;

const DEFAULT_MAX_EXTGLOB_RECURSION = 0;

/**
 * Posix glob regex
 */

const DOT_LITERAL = '\\.';
const PLUS_LITERAL = '\\+';
const QMARK_LITERAL = '\\?';
const SLASH_LITERAL = '\\/';
const ONE_CHAR = '(?=.)';
const QMARK = '[^/]';
const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
const NO_DOT = `(?!${DOT_LITERAL})`;
const NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
const NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
const NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
const QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
const STAR = `${QMARK}*?`;
const SEP = '/';

const POSIX_CHARS = {
  DOT_LITERAL,
  PLUS_LITERAL,
  QMARK_LITERAL,
  SLASH_LITERAL,
  ONE_CHAR,
  QMARK,
  END_ANCHOR,
  DOTS_SLASH,
  NO_DOT,
  NO_DOTS,
  NO_DOT_SLASH,
  NO_DOTS_SLASH,
  QMARK_NO_DOT,
  STAR,
  START_ANCHOR,
  SEP
};

/**
 * Windows glob regex
 */

const WINDOWS_CHARS = {
  ...POSIX_CHARS,

  SLASH_LITERAL: `[${WIN_SLASH}]`,
  QMARK: WIN_NO_SLASH,
  STAR: `${WIN_NO_SLASH}*?`,
  DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
  NO_DOT: `(?!${DOT_LITERAL})`,
  NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
  NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
  NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
  QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
  START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
  END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
  SEP: '\\'
};

/**
 * POSIX Bracket Regex
 */

const POSIX_REGEX_SOURCE = {
  __proto__: null,
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  ascii: '\\x00-\\x7F',
  blank: ' \\t',
  cntrl: '\\x00-\\x1F\\x7F',
  digit: '0-9',
  graph: '\\x21-\\x7E',
  lower: 'a-z',
  print: '\\x20-\\x7E ',
  punct: '\\-!"#$%&\'()\\*+,./:;<=>?@[\\]^_`{|}~',
  space: ' \\t\\r\\n\\v\\f',
  upper: 'A-Z',
  word: 'A-Za-z0-9_',
  xdigit: 'A-Fa-f0-9'
};

module.exports = {
  DEFAULT_MAX_EXTGLOB_RECURSION,
  MAX_LENGTH: 1024 * 64,
  POSIX_REGEX_SOURCE,

  // regular expressions
  REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
  REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
  REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
  REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
  REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
  REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,

  // Replace globs with equivalent patterns to reduce parsing time.
  REPLACEMENTS: {
    __proto__: null,
    '***': '*',
    '**/**': '**',
    '**/**/**': '**'
  },

  // Digits
  CHAR_0: 48, /* 0 */
  CHAR_9: 57, /* 9 */

  // Alphabet chars.
  CHAR_UPPERCASE_A: 65, /* A */
  CHAR_LOWERCASE_A: 97, /* a */
  CHAR_UPPERCASE_Z: 90, /* Z */
  CHAR_LOWERCASE_Z: 122, /* z */

  CHAR_LEFT_PARENTHESES: 40, /* ( */
  CHAR_RIGHT_PARENTHESES: 41, /* ) */

  CHAR_ASTERISK: 42, /* * */

  // Non-alphabetic chars.
  CHAR_AMPERSAND: 38, /* & */
  CHAR_AT: 64, /* @ */
  CHAR_BACKWARD_SLASH: 92, /* \ */
  CHAR_CARRIAGE_RETURN: 13, /* \r */
  CHAR_CIRCUMFLEX_ACCENT: 94, /* ^ */
  CHAR_COLON: 58, /* : */
  CHAR_COMMA: 44, /* , */
  CHAR_DOT: 46, /* . */
  CHAR_DOUBLE_QUOTE: 34, /* " */
  CHAR_EQUAL: 61, /* = */
  CHAR_EXCLAMATION_MARK: 33, /* ! */
  CHAR_FORM_FEED: 12, /* \f */
  CHAR_FORWARD_SLASH: 47, /* / */
  CHAR_GRAVE_ACCENT: 96, /* ` */
  CHAR_HASH: 35, /* # */
  CHAR_HYPHEN_MINUS: 45, /* - */
  CHAR_LEFT_ANGLE_BRACKET: 60, /* < */
  CHAR_LEFT_CURLY_BRACE: 123, /* { */
  CHAR_LEFT_SQUARE_BRACKET: 91, /* [ */
  CHAR_LINE_FEED: 10, /* \n */
  CHAR_NO_BREAK_SPACE: 160, /* \u00A0 */
  CHAR_PERCENT: 37, /* % */
  CHAR_PLUS: 43, /* + */
  CHAR_QUESTION_MARK: 63, /* ? */
  CHAR_RIGHT_ANGLE_BRACKET: 62, /* > */
  CHAR_RIGHT_CURLY_BRACE: 125, /* } */
  CHAR_RIGHT_SQUARE_BRACKET: 93, /* ] */
  CHAR_SEMICOLON: 59, /* ; */
  CHAR_SINGLE_QUOTE: 39, /* ' */
  CHAR_SPACE: 32, /*   */
  CHAR_TAB: 9, /* \t */
  CHAR_UNDERSCORE: 95, /* _ */
  CHAR_VERTICAL_LINE: 124, /* | */
  CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279, /* \uFEFF */

  /**
   * Create EXTGLOB_CHARS
   */

  extglobChars(chars) {
    return {
      '!': { type: 'negate', open: '(?:(?!(?:', close: `))${chars.STAR})` },
      '?': { type: 'qmark', open: '(?:', close: ')?' },
      '+': { type: 'plus', open: '(?:', close: ')+' },
      '*': { type: 'star', open: '(?:', close: ')*' },
      '@': { type: 'at', open: '(?:', close: ')' }
    };
  },

  /**
   * Create GLOB_CHARS
   */

  globChars(win32) {
    return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
  }
};


/***/ }),

/***/ 8265:
/***/ (function(module, __unused_webpack_exports, __nccwpck_require__) {



const constants = __nccwpck_require__(5595);
const utils = __nccwpck_require__(4059);

/**
 * Constants
 */

const {
  MAX_LENGTH,
  POSIX_REGEX_SOURCE,
  REGEX_NON_SPECIAL_CHARS,
  REGEX_SPECIAL_CHARS_BACKREF,
  REPLACEMENTS
} = constants;

/**
 * Helpers
 */

const expandRange = (args, options) => {
  if (typeof options.expandRange === 'function') {
    return options.expandRange(...args, options);
  }

  args.sort();
  const value = `[${args.join('-')}]`;

  try {
    /* eslint-disable-next-line no-new */
    new RegExp(value);
  } catch (ex) {
    return args.map(v => utils.escapeRegex(v)).join('..');
  }

  return value;
};

/**
 * Create the message for a syntax error
 */

const syntaxError = (type, char) => {
  return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
};

const splitTopLevel = input => {
  const parts = [];
  let bracket = 0;
  let paren = 0;
  let quote = 0;
  let value = '';
  let escaped = false;

  for (const ch of input) {
    if (escaped === true) {
      value += ch;
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      value += ch;
      escaped = true;
      continue;
    }

    if (ch === '"') {
      quote = quote === 1 ? 0 : 1;
      value += ch;
      continue;
    }

    if (quote === 0) {
      if (ch === '[') {
        bracket++;
      } else if (ch === ']' && bracket > 0) {
        bracket--;
      } else if (bracket === 0) {
        if (ch === '(') {
          paren++;
        } else if (ch === ')' && paren > 0) {
          paren--;
        } else if (ch === '|' && paren === 0) {
          parts.push(value);
          value = '';
          continue;
        }
      }
    }

    value += ch;
  }

  parts.push(value);
  return parts;
};

const isPlainBranch = branch => {
  let escaped = false;

  for (const ch of branch) {
    if (escaped === true) {
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      escaped = true;
      continue;
    }

    if (/[?*+@!()[\]{}]/.test(ch)) {
      return false;
    }
  }

  return true;
};

const normalizeSimpleBranch = branch => {
  let value = branch.trim();
  let changed = true;

  while (changed === true) {
    changed = false;

    if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
      value = value.slice(2, -1);
      changed = true;
    }
  }

  if (!isPlainBranch(value)) {
    return;
  }

  return value.replace(/\\(.)/g, '$1');
};

const hasRepeatedCharPrefixOverlap = branches => {
  const values = branches.map(normalizeSimpleBranch).filter(Boolean);

  for (let i = 0; i < values.length; i++) {
    for (let j = i + 1; j < values.length; j++) {
      const a = values[i];
      const b = values[j];
      const char = a[0];

      if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
        continue;
      }

      if (a === b || a.startsWith(b) || b.startsWith(a)) {
        return true;
      }
    }
  }

  return false;
};

const parseRepeatedExtglob = (pattern, requireEnd = true) => {
  if ((pattern[0] !== '+' && pattern[0] !== '*') || pattern[1] !== '(') {
    return;
  }

  let bracket = 0;
  let paren = 0;
  let quote = 0;
  let escaped = false;

  for (let i = 1; i < pattern.length; i++) {
    const ch = pattern[i];

    if (escaped === true) {
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      escaped = true;
      continue;
    }

    if (ch === '"') {
      quote = quote === 1 ? 0 : 1;
      continue;
    }

    if (quote === 1) {
      continue;
    }

    if (ch === '[') {
      bracket++;
      continue;
    }

    if (ch === ']' && bracket > 0) {
      bracket--;
      continue;
    }

    if (bracket > 0) {
      continue;
    }

    if (ch === '(') {
      paren++;
      continue;
    }

    if (ch === ')') {
      paren--;

      if (paren === 0) {
        if (requireEnd === true && i !== pattern.length - 1) {
          return;
        }

        return {
          type: pattern[0],
          body: pattern.slice(2, i),
          end: i
        };
      }
    }
  }
};

const buildCharClassStar = chars => {
  const source = chars.length === 1
    ? utils.escapeRegex(chars[0])
    : `[${chars.map(ch => utils.escapeRegex(ch)).join('')}]`;

  return `${source}*`;
};

const getStarExtglobSequenceChars = pattern => {
  let index = 0;
  const chars = [];

  while (index < pattern.length) {
    const match = parseRepeatedExtglob(pattern.slice(index), false);

    if (!match || match.type !== '*') {
      return;
    }

    const branches = splitTopLevel(match.body).map(branch => branch.trim());
    if (branches.length !== 1) {
      return;
    }

    const branch = normalizeSimpleBranch(branches[0]);
    if (!branch || branch.length !== 1) {
      return;
    }

    chars.push(branch);
    index += match.end + 1;
  }

  if (chars.length < 1) {
    return;
  }

  return chars;
};

const repeatedExtglobRecursion = pattern => {
  let depth = 0;
  let value = pattern.trim();
  let match = parseRepeatedExtglob(value);

  while (match) {
    depth++;
    value = match.body.trim();
    match = parseRepeatedExtglob(value);
  }

  return depth;
};

const analyzeRepeatedExtglob = (body, options) => {
  if (options.maxExtglobRecursion === false) {
    return { risky: false };
  }

  const max =
    typeof options.maxExtglobRecursion === 'number'
      ? options.maxExtglobRecursion
      : constants.DEFAULT_MAX_EXTGLOB_RECURSION;

  const branches = splitTopLevel(body).map(branch => branch.trim());

  if (branches.length > 1) {
    if (
      branches.some(branch => branch === '') ||
      branches.some(branch => /^[*?]+$/.test(branch)) ||
      hasRepeatedCharPrefixOverlap(branches)
    ) {
      return { risky: true };
    }
  }

  // A repeated extglob is "risky" (prone to catastrophic backtracking) when a
  // branch is itself a `*(...)` sequence, since that nests an unbounded quantifier
  // inside the outer `+(...)`/`*(...)`. When *every* branch reduces to single
  // characters we can emit one flat, ReDoS-safe character class that preserves the
  // meaning of ALL branches (e.g. `+(*(a)|*(b))` -> `[ab]*`), rather than dropping
  // every branch but the first.
  const safeChars = [];
  let sawStarSequence = false;
  let combinable = true;

  for (const branch of branches) {
    const chars = getStarExtglobSequenceChars(branch);
    if (chars) {
      sawStarSequence = true;
      safeChars.push(...chars);
      continue;
    }

    const literal = normalizeSimpleBranch(branch);
    if (literal && literal.length === 1) {
      safeChars.push(literal);
      continue;
    }

    combinable = false;

    if (repeatedExtglobRecursion(branch) > max) {
      return { risky: true };
    }
  }

  if (sawStarSequence) {
    return combinable
      ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) }
      : { risky: true };
  }

  return { risky: false };
};

/**
 * Parse the given input string.
 * @param {String} input
 * @param {Object} options
 * @return {Object}
 */

const parse = (input, options) => {
  if (typeof input !== 'string') {
    throw new TypeError('Expected a string');
  }

  input = REPLACEMENTS[input] || input;

  const opts = { ...options };
  const max = typeof opts.maxLength === 'number' ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;

  let len = input.length;
  if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
  }

  const bos = { type: 'bos', value: '', output: opts.prepend || '' };
  const tokens = [bos];

  const capture = opts.capture ? '' : '?:';

  // create constants based on platform, for windows or posix
  const PLATFORM_CHARS = constants.globChars(opts.windows);
  const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);

  const {
    DOT_LITERAL,
    PLUS_LITERAL,
    SLASH_LITERAL,
    ONE_CHAR,
    DOTS_SLASH,
    NO_DOT,
    NO_DOT_SLASH,
    NO_DOTS_SLASH,
    QMARK,
    QMARK_NO_DOT,
    STAR,
    START_ANCHOR
  } = PLATFORM_CHARS;

  const globstar = opts => {
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
  };

  const nodot = opts.dot ? '' : NO_DOT;
  const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
  let star = opts.bash === true ? globstar(opts) : STAR;

  if (opts.capture) {
    star = `(${star})`;
  }

  // minimatch options support
  if (typeof opts.noext === 'boolean') {
    opts.noextglob = opts.noext;
  }

  const state = {
    input,
    index: -1,
    start: 0,
    dot: opts.dot === true,
    consumed: '',
    output: '',
    prefix: '',
    backtrack: false,
    negated: false,
    brackets: 0,
    braces: 0,
    parens: 0,
    quotes: 0,
    globstar: false,
    tokens
  };

  input = utils.removePrefix(input, state);
  len = input.length;

  const extglobs = [];
  const braces = [];
  const stack = [];
  let prev = bos;
  let value;

  /**
   * Tokenizing helpers
   */

  const eos = () => state.index === len - 1;
  const peek = state.peek = (n = 1) => input[state.index + n];
  const advance = state.advance = () => input[++state.index] || '';
  const remaining = () => input.slice(state.index + 1);
  const consume = (value = '', num = 0) => {
    state.consumed += value;
    state.index += num;
  };

  const append = token => {
    state.output += token.output != null ? token.output : token.value;
    consume(token.value);
  };

  const negate = () => {
    let count = 1;

    while (peek() === '!' && (peek(2) !== '(' || peek(3) === '?')) {
      advance();
      state.start++;
      count++;
    }

    if (count % 2 === 0) {
      return false;
    }

    state.negated = true;
    state.start++;
    return true;
  };

  const increment = type => {
    state[type]++;
    stack.push(type);
  };

  const decrement = type => {
    state[type]--;
    stack.pop();
  };

  /**
   * Push tokens onto the tokens array. This helper speeds up
   * tokenizing by 1) helping us avoid backtracking as much as possible,
   * and 2) helping us avoid creating extra tokens when consecutive
   * characters are plain text. This improves performance and simplifies
   * lookbehinds.
   */

  const push = tok => {
    if (prev.type === 'globstar') {
      const isBrace = state.braces > 0 && (tok.type === 'comma' || tok.type === 'brace');
      const isExtglob = tok.extglob === true || (extglobs.length && (tok.type === 'pipe' || tok.type === 'paren'));

      if (tok.type !== 'slash' && tok.type !== 'paren' && !isBrace && !isExtglob) {
        state.output = state.output.slice(0, -prev.output.length);
        prev.type = 'star';
        prev.value = '*';
        prev.output = star;
        state.output += prev.output;
      }
    }

    if (extglobs.length && tok.type !== 'paren') {
      extglobs[extglobs.length - 1].inner += tok.value;
    }

    if (tok.value || tok.output) append(tok);
    if (prev && prev.type === 'text' && tok.type === 'text') {
      prev.output = (prev.output || prev.value) + tok.value;
      prev.value += tok.value;
      return;
    }

    tok.prev = prev;
    tokens.push(tok);
    prev = tok;
  };

  const extglobOpen = (type, value) => {
    const token = { ...EXTGLOB_CHARS[value], conditions: 1, inner: '' };

    token.prev = prev;
    token.parens = state.parens;
    token.output = state.output;
    token.startIndex = state.index;
    token.tokensIndex = tokens.length;
    const output = (opts.capture ? '(' : '') + token.open;

    increment('parens');
    push({ type, value, output: state.output ? '' : ONE_CHAR });
    push({ type: 'paren', extglob: true, value: advance(), output });
    extglobs.push(token);
  };

  const extglobClose = token => {
    const literal = input.slice(token.startIndex, state.index + 1);
    const body = input.slice(token.startIndex + 2, state.index);
    const analysis = analyzeRepeatedExtglob(body, opts);

    if ((token.type === 'plus' || token.type === 'star') && analysis.risky) {
      const safeOutput = analysis.safeOutput
        ? (token.output ? '' : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput)
        : undefined;
      const open = tokens[token.tokensIndex];

      open.type = 'text';
      open.value = literal;
      open.output = safeOutput || utils.escapeRegex(literal);

      for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
        tokens[i].value = '';
        tokens[i].output = '';
        delete tokens[i].suffix;
      }

      state.output = token.output + open.output;
      state.backtrack = true;

      push({ type: 'paren', extglob: true, value, output: '' });
      decrement('parens');
      return;
    }

    let output = token.close + (opts.capture ? ')' : '');
    let rest;

    if (token.type === 'negate') {
      let extglobStar = star;

      if (token.inner && token.inner.length > 1 && token.inner.includes('/')) {
        extglobStar = globstar(opts);
      }

      if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
        output = token.close = `)$))${extglobStar}`;
      }

      if (token.inner.includes('*') && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
        // Any non-magical string (`.ts`) or even nested expression (`.{ts,tsx}`) can follow after the closing parenthesis.
        // In this case, we need to parse the string and use it in the output of the original pattern.
        // Suitable patterns: `/!(*.d).ts`, `/!(*.d).{ts,tsx}`, `**/!(*-dbg).@(js)`.
        //
        // Disabling the `fastpaths` option due to a problem with parsing strings as `.ts` in the pattern like `**/!(*.d).ts`.
        const expression = parse(rest, { ...options, fastpaths: false }).output;

        output = token.close = `)${expression})${extglobStar})`;
      }

      if (token.prev.type === 'bos') {
        state.negatedExtglob = true;
      }
    }

    push({ type: 'paren', extglob: true, value, output });
    decrement('parens');
  };

  /**
   * Fast paths
   */

  if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
    let backslashes = false;

    let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
      if (first === '\\') {
        backslashes = true;
        return m;
      }

      if (first === '?') {
        if (esc) {
          return esc + first + (rest ? QMARK.repeat(rest.length) : '');
        }
        if (index === 0) {
          return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : '');
        }
        return QMARK.repeat(chars.length);
      }

      if (first === '.') {
        return DOT_LITERAL.repeat(chars.length);
      }

      if (first === '*') {
        if (esc) {
          return esc + first + (rest ? star : '');
        }
        return star;
      }
      return esc ? m : `\\${m}`;
    });

    if (backslashes === true) {
      if (opts.unescape === true) {
        output = output.replace(/\\/g, '');
      } else {
        output = output.replace(/\\+/g, m => {
          return m.length % 2 === 0 ? '\\\\' : (m ? '\\' : '');
        });
      }
    }

    if (output === input && opts.contains === true) {
      state.output = input;
      return state;
    }

    state.output = utils.wrapOutput(output, state, options);
    return state;
  }

  /**
   * Tokenize input until we reach end-of-string
   */

  while (!eos()) {
    value = advance();

    if (value === '\u0000') {
      continue;
    }

    /**
     * Escaped characters
     */

    if (value === '\\') {
      const next = peek();

      if (next === '/' && opts.bash !== true) {
        continue;
      }

      if (next === '.' || next === ';') {
        continue;
      }

      if (!next) {
        value += '\\';
        push({ type: 'text', value });
        continue;
      }

      // collapse slashes to reduce potential for exploits
      const match = /^\\+/.exec(remaining());
      let slashes = 0;

      if (match && match[0].length > 2) {
        slashes = match[0].length;
        state.index += slashes;
        if (slashes % 2 !== 0) {
          value += '\\';
        }
      }

      if (opts.unescape === true) {
        value = advance();
      } else {
        value += advance();
      }

      if (state.brackets === 0) {
        push({ type: 'text', value });
        continue;
      }
    }

    /**
     * If we're inside a regex character class, continue
     * until we reach the closing bracket.
     */

    if (state.brackets > 0 && (value !== ']' || prev.value === '[' || prev.value === '[^')) {
      if (opts.posix !== false && value === ':') {
        const inner = prev.value.slice(1);
        if (inner.includes('[')) {
          prev.posix = true;

          if (inner.includes(':')) {
            const idx = prev.value.lastIndexOf('[');
            const pre = prev.value.slice(0, idx);
            const rest = prev.value.slice(idx + 2);
            const posix = POSIX_REGEX_SOURCE[rest];
            if (posix) {
              prev.value = pre + posix;
              state.backtrack = true;
              advance();

              if (!bos.output && tokens.indexOf(prev) === 1) {
                bos.output = ONE_CHAR;
              }
              continue;
            }
          }
        }
      }

      if ((value === '[' && peek() !== ':') || (value === '-' && peek() === ']')) {
        value = `\\${value}`;
      }

      if (value === ']' && (prev.value === '[' || prev.value === '[^')) {
        value = `\\${value}`;
      }

      if (opts.posix === true && value === '!' && prev.value === '[') {
        value = '^';
      }

      prev.value += value;
      append({ value });
      continue;
    }

    /**
     * If we're inside a quoted string, continue
     * until we reach the closing double quote.
     */

    if (state.quotes === 1 && value !== '"') {
      value = utils.escapeRegex(value);
      prev.value += value;
      append({ value });
      continue;
    }

    /**
     * Double quotes
     */

    if (value === '"') {
      state.quotes = state.quotes === 1 ? 0 : 1;
      if (opts.keepQuotes === true) {
        push({ type: 'text', value });
      }
      continue;
    }

    /**
     * Parentheses
     */

    if (value === '(') {
      increment('parens');
      push({ type: 'paren', value });
      continue;
    }

    if (value === ')') {
      if (state.parens === 0 && opts.strictBrackets === true) {
        throw new SyntaxError(syntaxError('opening', '('));
      }

      const extglob = extglobs[extglobs.length - 1];
      if (extglob && state.parens === extglob.parens + 1) {
        extglobClose(extglobs.pop());
        continue;
      }

      push({ type: 'paren', value, output: state.parens ? ')' : '\\)' });
      decrement('parens');
      continue;
    }

    /**
     * Square brackets
     */

    if (value === '[') {
      if (opts.nobracket === true || !remaining().includes(']')) {
        if (opts.nobracket !== true && opts.strictBrackets === true) {
          throw new SyntaxError(syntaxError('closing', ']'));
        }

        value = `\\${value}`;
      } else {
        increment('brackets');
      }

      push({ type: 'bracket', value });
      continue;
    }

    if (value === ']') {
      if (opts.nobracket === true || (prev && prev.type === 'bracket' && prev.value.length === 1)) {
        push({ type: 'text', value, output: `\\${value}` });
        continue;
      }

      if (state.brackets === 0) {
        if (opts.strictBrackets === true) {
          throw new SyntaxError(syntaxError('opening', '['));
        }

        push({ type: 'text', value, output: `\\${value}` });
        continue;
      }

      decrement('brackets');

      const prevValue = prev.value.slice(1);
      if (prev.posix !== true && prevValue[0] === '^' && !prevValue.includes('/')) {
        value = `/${value}`;
      }

      prev.value += value;
      append({ value });

      // when literal brackets are explicitly disabled
      // assume we should match with a regex character class
      if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
        continue;
      }

      const escaped = utils.escapeRegex(prev.value);
      state.output = state.output.slice(0, -prev.value.length);

      // when literal brackets are explicitly enabled
      // assume we should escape the brackets to match literal characters
      if (opts.literalBrackets === true) {
        state.output += escaped;
        prev.value = escaped;
        continue;
      }

      // when the user specifies nothing, try to match both
      prev.value = `(${capture}${escaped}|${prev.value})`;
      state.output += prev.value;
      continue;
    }

    /**
     * Braces
     */

    if (value === '{' && opts.nobrace !== true) {
      increment('braces');

      const open = {
        type: 'brace',
        value,
        output: '(',
        outputIndex: state.output.length,
        tokensIndex: state.tokens.length
      };

      braces.push(open);
      push(open);
      continue;
    }

    if (value === '}') {
      const brace = braces[braces.length - 1];

      if (opts.nobrace === true || !brace) {
        push({ type: 'text', value, output: value });
        continue;
      }

      let output = ')';

      if (brace.dots === true) {
        const arr = tokens.slice();
        const range = [];

        for (let i = arr.length - 1; i >= 0; i--) {
          tokens.pop();
          if (arr[i].type === 'brace') {
            break;
          }
          if (arr[i].type !== 'dots') {
            range.unshift(arr[i].value);
          }
        }

        output = expandRange(range, opts);
        state.backtrack = true;
      }

      if (brace.comma !== true && brace.dots !== true) {
        const out = state.output.slice(0, brace.outputIndex);
        const toks = state.tokens.slice(brace.tokensIndex);
        brace.value = brace.output = '\\{';
        value = output = '\\}';
        state.output = out;
        for (const t of toks) {
          state.output += (t.output || t.value);
        }
      }

      push({ type: 'brace', value, output });
      decrement('braces');
      braces.pop();
      continue;
    }

    /**
     * Pipes
     */

    if (value === '|') {
      if (extglobs.length > 0) {
        extglobs[extglobs.length - 1].conditions++;
      }
      push({ type: 'text', value });
      continue;
    }

    /**
     * Commas
     */

    if (value === ',') {
      let output = value;

      const brace = braces[braces.length - 1];
      if (brace && stack[stack.length - 1] === 'braces') {
        brace.comma = true;
        output = '|';
      }

      push({ type: 'comma', value, output });
      continue;
    }

    /**
     * Slashes
     */

    if (value === '/') {
      // if the beginning of the glob is "./", advance the start
      // to the current index, and don't add the "./" characters
      // to the state. This greatly simplifies lookbehinds when
      // checking for BOS characters like "!" and "." (not "./")
      if (prev.type === 'dot' && state.index === state.start + 1) {
        state.start = state.index + 1;
        state.consumed = '';
        state.output = '';
        tokens.pop();
        prev = bos; // reset "prev" to the first token
        continue;
      }

      push({ type: 'slash', value, output: SLASH_LITERAL });
      continue;
    }

    /**
     * Dots
     */

    if (value === '.') {
      if (state.braces > 0 && prev.type === 'dot') {
        if (prev.value === '.') prev.output = DOT_LITERAL;
        const brace = braces[braces.length - 1];
        prev.type = 'dots';
        prev.output += value;
        prev.value += value;
        brace.dots = true;
        continue;
      }

      if ((state.braces + state.parens) === 0 && prev.type !== 'bos' && prev.type !== 'slash') {
        push({ type: 'text', value, output: DOT_LITERAL });
        continue;
      }

      push({ type: 'dot', value, output: DOT_LITERAL });
      continue;
    }

    /**
     * Question marks
     */

    if (value === '?') {
      const isGroup = prev && prev.value === '(';
      if (!isGroup && opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        extglobOpen('qmark', value);
        continue;
      }

      if (prev && prev.type === 'paren') {
        const next = peek();
        let output = value;

        if ((prev.value === '(' && !/[!=<:]/.test(next)) || (next === '<' && !/<([!=]|\w+>)/.test(remaining()))) {
          output = `\\${value}`;
        }

        push({ type: 'text', value, output });
        continue;
      }

      if (opts.dot !== true && (prev.type === 'slash' || prev.type === 'bos')) {
        push({ type: 'qmark', value, output: QMARK_NO_DOT });
        continue;
      }

      push({ type: 'qmark', value, output: QMARK });
      continue;
    }

    /**
     * Exclamation
     */

    if (value === '!') {
      if (opts.noextglob !== true && peek() === '(') {
        if (peek(2) !== '?' || !/[!=<:]/.test(peek(3))) {
          extglobOpen('negate', value);
          continue;
        }
      }

      if (opts.nonegate !== true && state.index === 0) {
        negate();
        continue;
      }
    }

    /**
     * Plus
     */

    if (value === '+') {
      if (opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        extglobOpen('plus', value);
        continue;
      }

      if ((prev && prev.value === '(') || opts.regex === false) {
        push({ type: 'plus', value, output: PLUS_LITERAL });
        continue;
      }

      if ((prev && (prev.type === 'bracket' || prev.type === 'paren' || prev.type === 'brace')) || state.parens > 0) {
        push({ type: 'plus', value });
        continue;
      }

      push({ type: 'plus', value: PLUS_LITERAL });
      continue;
    }

    /**
     * Plain text
     */

    if (value === '@') {
      if (opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        push({ type: 'at', extglob: true, value, output: '' });
        continue;
      }

      push({ type: 'text', value });
      continue;
    }

    /**
     * Plain text
     */

    if (value !== '*') {
      if (value === '$' || value === '^') {
        value = `\\${value}`;
      }

      const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
      if (match) {
        value += match[0];
        state.index += match[0].length;
      }

      push({ type: 'text', value });
      continue;
    }

    /**
     * Stars
     */

    if (prev && (prev.type === 'globstar' || prev.star === true)) {
      prev.type = 'star';
      prev.star = true;
      prev.value += value;
      prev.output = star;
      state.backtrack = true;
      state.globstar = true;
      consume(value);
      continue;
    }

    let rest = remaining();
    if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
      extglobOpen('star', value);
      continue;
    }

    if (prev.type === 'star') {
      if (opts.noglobstar === true) {
        consume(value);
        continue;
      }

      const prior = prev.prev;
      const before = prior.prev;
      const isStart = prior.type === 'slash' || prior.type === 'bos';
      const afterStar = before && (before.type === 'star' || before.type === 'globstar');

      if (opts.bash === true && (!isStart || (rest[0] && rest[0] !== '/'))) {
        push({ type: 'star', value, output: '' });
        continue;
      }

      const isBrace = state.braces > 0 && (prior.type === 'comma' || prior.type === 'brace');
      const isExtglob = extglobs.length && (prior.type === 'pipe' || prior.type === 'paren');
      if (!isStart && prior.type !== 'paren' && !isBrace && !isExtglob) {
        push({ type: 'star', value, output: '' });
        continue;
      }

      // strip consecutive `/**/`
      while (rest.slice(0, 3) === '/**') {
        const after = input[state.index + 4];
        if (after && after !== '/') {
          break;
        }
        rest = rest.slice(3);
        consume('/**', 3);
      }

      // A globstar followed only by balanced closing parens is at the logical end of patterns like
      // `test(/utils/**)` and `test?(/utils/**)`. Treat it as EOS so the trailing `/**` can match its
      // parent path, except in negated extglobs where that would change the exclusion semantics.
      const isEnd = eos() || (
        state.parens > 0
        && rest === ')'.repeat(state.parens)
        && !extglobs.some(extglob => extglob.type === 'negate')
      );

      if (prior.type === 'bos' && eos()) {
        prev.type = 'globstar';
        prev.value += value;
        prev.output = globstar(opts);
        state.output = prev.output;
        state.globstar = true;
        consume(value);
        continue;
      }

      if (prior.type === 'slash' && prior.prev.type !== 'bos' && !afterStar && isEnd) {
        state.output = state.output.slice(0, -(prior.output + prev.output).length);
        prior.output = `(?:${prior.output}`;

        prev.type = 'globstar';
        prev.output = globstar(opts) + (opts.strictSlashes ? ')' : '|$)');
        prev.value += value;
        state.globstar = true;
        state.output += prior.output + prev.output;
        consume(value);
        continue;
      }

      if (prior.type === 'slash' && prior.prev.type !== 'bos' && rest[0] === '/') {
        const end = rest[1] !== void 0 ? '|$' : '';

        state.output = state.output.slice(0, -(prior.output + prev.output).length);
        prior.output = `(?:${prior.output}`;

        prev.type = 'globstar';
        prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
        prev.value += value;

        state.output += prior.output + prev.output;
        state.globstar = true;

        consume(value + advance());

        push({ type: 'slash', value: '/', output: '' });
        continue;
      }

      if (prior.type === 'bos' && rest[0] === '/') {
        prev.type = 'globstar';
        prev.value += value;
        prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
        state.output = prev.output;
        state.globstar = true;
        consume(value + advance());
        push({ type: 'slash', value: '/', output: '' });
        continue;
      }

      // remove single star from output
      state.output = state.output.slice(0, -prev.output.length);

      // reset previous token to globstar
      prev.type = 'globstar';
      prev.output = globstar(opts);
      prev.value += value;

      // reset output with globstar
      state.output += prev.output;
      state.globstar = true;
      consume(value);
      continue;
    }

    const token = { type: 'star', value, output: star };

    if (opts.bash === true) {
      token.output = '.*?';
      if (prev.type === 'bos' || prev.type === 'slash') {
        token.output = nodot + token.output;
      }
      push(token);
      continue;
    }

    if (prev && (prev.type === 'bracket' || prev.type === 'paren') && opts.regex === true) {
      token.output = value;
      push(token);
      continue;
    }

    if (state.index === state.start || prev.type === 'slash' || prev.type === 'dot') {
      if (prev.type === 'dot') {
        state.output += NO_DOT_SLASH;
        prev.output += NO_DOT_SLASH;

      } else if (opts.dot === true) {
        state.output += NO_DOTS_SLASH;
        prev.output += NO_DOTS_SLASH;

      } else {
        state.output += nodot;
        prev.output += nodot;
      }

      if (peek() !== '*') {
        state.output += ONE_CHAR;
        prev.output += ONE_CHAR;
      }
    }

    push(token);
  }

  while (state.brackets > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', ']'));
    state.output = utils.escapeLast(state.output, '[');
    decrement('brackets');
  }

  while (state.parens > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', ')'));
    state.output = utils.escapeLast(state.output, '(');
    decrement('parens');
  }

  while (state.braces > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', '}'));
    state.output = utils.escapeLast(state.output, '{');
    decrement('braces');
  }

  if (opts.strictSlashes !== true && (prev.type === 'star' || prev.type === 'bracket')) {
    push({ type: 'maybe_slash', value: '', output: `${SLASH_LITERAL}?` });
  }

  // rebuild the output if we had to backtrack at any point
  if (state.backtrack === true) {
    state.output = '';

    for (const token of state.tokens) {
      state.output += token.output != null ? token.output : token.value;

      if (token.suffix) {
        state.output += token.suffix;
      }
    }
  }

  return state;
};

/**
 * Fast paths for creating regular expressions for common glob patterns.
 * This can significantly speed up processing and has very little downside
 * impact when none of the fast paths match.
 */

parse.fastpaths = (input, options) => {
  const opts = { ...options };
  const max = typeof opts.maxLength === 'number' ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
  const len = input.length;
  if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
  }

  input = REPLACEMENTS[input] || input;

  // create constants based on platform, for windows or posix
  const {
    DOT_LITERAL,
    SLASH_LITERAL,
    ONE_CHAR,
    DOTS_SLASH,
    NO_DOT,
    NO_DOTS,
    NO_DOTS_SLASH,
    STAR,
    START_ANCHOR
  } = constants.globChars(opts.windows);

  const nodot = opts.dot ? NO_DOTS : NO_DOT;
  const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
  const capture = opts.capture ? '' : '?:';
  const state = { negated: false, prefix: '' };
  let star = opts.bash === true ? '.*?' : STAR;

  if (opts.capture) {
    star = `(${star})`;
  }

  const globstar = opts => {
    if (opts.noglobstar === true) return star;
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
  };

  const create = str => {
    switch (str) {
      case '*':
        return `${nodot}${ONE_CHAR}${star}`;

      case '.*':
        return `${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '*.*':
        return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '*/*':
        return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;

      case '**':
        return nodot + globstar(opts);

      case '**/*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;

      case '**/*.*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '**/.*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;

      default: {
        const match = /^(.*?)\.(\w+)$/.exec(str);
        if (!match) return;

        const source = create(match[1]);
        if (!source) return;

        return source + DOT_LITERAL + match[2];
      }
    }
  };

  const output = utils.removePrefix(input, state);
  let source = create(output);

  if (source && opts.strictSlashes !== true) {
    source += `${SLASH_LITERAL}?`;
  }

  return source;
};

module.exports = parse;


/***/ }),

/***/ 8016:
/***/ (function(module, __unused_webpack_exports, __nccwpck_require__) {



const scan = __nccwpck_require__(1781);
const parse = __nccwpck_require__(8265);
const utils = __nccwpck_require__(4059);
const constants = __nccwpck_require__(5595);
const isObject = val => val && typeof val === 'object' && !Array.isArray(val);

/**
 * Creates a matcher function from one or more glob patterns. The
 * returned function takes a string to match as its first argument,
 * and returns true if the string is a match. The returned matcher
 * function also takes a boolean as the second argument that, when true,
 * returns an object with additional information.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch(glob[, options]);
 *
 * const isMatch = picomatch('*.!(*a)');
 * console.log(isMatch('a.a')); //=> false
 * console.log(isMatch('a.b')); //=> true
 *
 * // For environments without `node.js`, `picomatch/posix` provides you a dependency-free matcher, without automatic OS detection.
 * const picomatch = require('picomatch/posix');
 * // the same API, defaulting to posix paths
 * const isMatch = picomatch('a/*');
 * console.log(isMatch('a\\b')); //=> false
 * console.log(isMatch('a/b')); //=> true
 *
 * // you can still configure the matcher function to accept windows paths
 * const isMatch = picomatch('a/*', { options: windows });
 * console.log(isMatch('a\\b')); //=> true
 * console.log(isMatch('a/b')); //=> true
 * ```
 * @name picomatch
 * @param {String|Array} `globs` One or more glob patterns.
 * @param {Object=} `options`
 * @return {Function=} Returns a matcher function.
 * @api public
 */

const picomatch = (glob, options, returnState = false) => {
  if (Array.isArray(glob)) {
    const fns = glob.map(input => picomatch(input, options, returnState));
    const arrayMatcher = str => {
      for (const isMatch of fns) {
        const state = isMatch(str);
        if (state) return state;
      }
      return false;
    };
    return arrayMatcher;
  }

  const isState = isObject(glob) && glob.tokens && glob.input;

  if (glob === '' || (typeof glob !== 'string' && !isState)) {
    throw new TypeError('Expected pattern to be a non-empty string');
  }

  const opts = options || {};
  const posix = opts.windows;
  const regex = isState
    ? picomatch.compileRe(glob, options)
    : picomatch.makeRe(glob, options, false, true);

  const state = regex.state;
  delete regex.state;

  let isIgnored = () => false;
  if (opts.ignore) {
    const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
    isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
  }

  const matcher = (input, returnObject = false) => {
    const { isMatch, match, output } = picomatch.test(input, regex, options, { glob, posix });
    const result = { glob, state, regex, posix, input, output, match, isMatch };

    if (typeof opts.onResult === 'function') {
      opts.onResult(result);
    }

    if (isMatch === false) {
      result.isMatch = false;
      return returnObject ? result : false;
    }

    if (isIgnored(input)) {
      if (typeof opts.onIgnore === 'function') {
        opts.onIgnore(result);
      }
      result.isMatch = false;
      return returnObject ? result : false;
    }

    if (typeof opts.onMatch === 'function') {
      opts.onMatch(result);
    }
    return returnObject ? result : true;
  };

  if (returnState) {
    matcher.state = state;
  }

  return matcher;
};

/**
 * Test `input` with the given `regex`. This is used by the main
 * `picomatch()` function to test the input string.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.test(input, regex[, options]);
 *
 * console.log(picomatch.test('foo/bar', /^(?:([^/]*?)\/([^/]*?))$/));
 * // { isMatch: true, match: [ 'foo/', 'foo', 'bar' ], output: 'foo/bar' }
 * ```
 * @param {String} `input` String to test.
 * @param {RegExp} `regex`
 * @return {Object} Returns an object with matching info.
 * @api public
 */

picomatch.test = (input, regex, options, { glob, posix } = {}) => {
  if (typeof input !== 'string') {
    throw new TypeError('Expected input to be a string');
  }

  if (input === '') {
    return { isMatch: false, output: '' };
  }

  const opts = options || {};
  const format = opts.format || (posix ? utils.toPosixSlashes : null);
  let match = input === glob;
  let output = (match && format) ? format(input) : input;

  if (match === false) {
    output = format ? format(input) : input;
    match = output === glob;
  }

  if (match === false || opts.capture === true) {
    if (opts.matchBase === true || opts.basename === true) {
      match = picomatch.matchBase(input, regex, options, posix);
    } else {
      match = regex.exec(output);
    }
  }

  return { isMatch: Boolean(match), match, output };
};

/**
 * Match the basename of a filepath.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.matchBase(input, glob[, options]);
 * console.log(picomatch.matchBase('foo/bar.js', '*.js'); // true
 * ```
 * @param {String} `input` String to test.
 * @param {RegExp|String} `glob` Glob pattern or regex created by [.makeRe](#makeRe).
 * @return {Boolean}
 * @api public
 */

picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
  const regex = glob instanceof RegExp ? glob : picomatch.makeRe(glob, options);
  return regex.test(utils.basename(input, { windows: posix }));
};

/**
 * Returns true if **any** of the given glob `patterns` match the specified `string`.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.isMatch(string, patterns[, options]);
 *
 * console.log(picomatch.isMatch('a.a', ['b.*', '*.a'])); //=> true
 * console.log(picomatch.isMatch('a.a', 'b.*')); //=> false
 * ```
 * @param {String|Array} str The string to test.
 * @param {String|Array} patterns One or more glob patterns to use for matching.
 * @param {Object} [options] See available [options](#options).
 * @return {Boolean} Returns true if any patterns match `str`
 * @api public
 */

picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);

/**
 * Parse a glob pattern to create the source string for a regular
 * expression.
 *
 * ```js
 * const picomatch = require('picomatch');
 * const result = picomatch.parse(pattern[, options]);
 * ```
 * @param {String} `pattern`
 * @param {Object} `options`
 * @return {Object} Returns an object with useful properties and output to be used as a regex source string.
 * @api public
 */

picomatch.parse = (pattern, options) => {
  if (Array.isArray(pattern)) return pattern.map(p => picomatch.parse(p, options));
  return parse(pattern, { ...options, fastpaths: false });
};

/**
 * Scan a glob pattern to separate the pattern into segments.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.scan(input[, options]);
 *
 * const result = picomatch.scan('!./foo/*.js');
 * console.log(result);
 * { prefix: '!./',
 *   input: '!./foo/*.js',
 *   start: 3,
 *   base: 'foo',
 *   glob: '*.js',
 *   isBrace: false,
 *   isBracket: false,
 *   isGlob: true,
 *   isExtglob: false,
 *   isGlobstar: false,
 *   negated: true }
 * ```
 * @param {String} `input` Glob pattern to scan.
 * @param {Object} `options`
 * @return {Object} Returns an object with
 * @api public
 */

picomatch.scan = (input, options) => scan(input, options);

/**
 * Compile a regular expression from the `state` object returned by the
 * [parse()](#parse) method.
 *
 * ```js
 * const picomatch = require('picomatch');
 * const state = picomatch.parse('*.js');
 * // picomatch.compileRe(state[, options]);
 *
 * console.log(picomatch.compileRe(state));
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {Object} `state`
 * @param {Object} `options`
 * @param {Boolean} `returnOutput` Intended for implementors, this argument allows you to return the raw output from the parser.
 * @param {Boolean} `returnState` Adds the state to a `state` property on the returned regex. Useful for implementors and debugging.
 * @return {RegExp}
 * @api public
 */

picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
  if (returnOutput === true) {
    return state.output;
  }

  const opts = options || {};
  const prepend = opts.contains ? '' : '^';
  const append = opts.contains ? '' : '$';

  let source = `${prepend}(?:${state.output})${append}`;
  if (state && state.negated === true) {
    source = `^(?!${source}).*$`;
  }

  const regex = picomatch.toRegex(source, options);
  if (returnState === true) {
    regex.state = state;
  }

  return regex;
};

/**
 * Create a regular expression from a parsed glob pattern.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.makeRe(state[, options]);
 *
 * const result = picomatch.makeRe('*.js');
 * console.log(result);
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {String} `state` The object returned from the `.parse` method.
 * @param {Object} `options`
 * @param {Boolean} `returnOutput` Implementors may use this argument to return the compiled output, instead of a regular expression. This is not exposed on the options to prevent end-users from mutating the result.
 * @param {Boolean} `returnState` Implementors may use this argument to return the state from the parsed glob with the returned regular expression.
 * @return {RegExp} Returns a regex created from the given pattern.
 * @api public
 */

picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
  if (!input || typeof input !== 'string') {
    throw new TypeError('Expected a non-empty string');
  }

  let parsed = { negated: false, fastpaths: true };

  if (options.fastpaths !== false && (input[0] === '.' || input[0] === '*')) {
    parsed.output = parse.fastpaths(input, options);
  }

  if (!parsed.output) {
    parsed = parse(input, options);
  }

  return picomatch.compileRe(parsed, options, returnOutput, returnState);
};

/**
 * Create a regular expression from the given regex source string.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.toRegex(source[, options]);
 *
 * const { output } = picomatch.parse('*.js');
 * console.log(picomatch.toRegex(output));
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {String} `source` Regular expression source string.
 * @param {Object} `options`
 * @return {RegExp}
 * @api public
 */

picomatch.toRegex = (source, options) => {
  try {
    const opts = options || {};
    return new RegExp(source, opts.flags || (opts.nocase ? 'i' : ''));
  } catch (err) {
    if (options && options.debug === true) throw err;
    return /$^/;
  }
};

/**
 * Picomatch constants.
 * @return {Object}
 */

picomatch.constants = constants;

/**
 * Expose "picomatch"
 */

module.exports = picomatch;


/***/ }),

/***/ 1781:
/***/ (function(module, __unused_webpack_exports, __nccwpck_require__) {



const utils = __nccwpck_require__(4059);
const {
  CHAR_ASTERISK,             /* * */
  CHAR_AT,                   /* @ */
  CHAR_BACKWARD_SLASH,       /* \ */
  CHAR_COMMA,                /* , */
  CHAR_DOT,                  /* . */
  CHAR_EXCLAMATION_MARK,     /* ! */
  CHAR_FORWARD_SLASH,        /* / */
  CHAR_LEFT_CURLY_BRACE,     /* { */
  CHAR_LEFT_PARENTHESES,     /* ( */
  CHAR_LEFT_SQUARE_BRACKET,  /* [ */
  CHAR_PLUS,                 /* + */
  CHAR_QUESTION_MARK,        /* ? */
  CHAR_RIGHT_CURLY_BRACE,    /* } */
  CHAR_RIGHT_PARENTHESES,    /* ) */
  CHAR_RIGHT_SQUARE_BRACKET  /* ] */
} = __nccwpck_require__(5595);

const isPathSeparator = code => {
  return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
};

const depth = token => {
  if (token.isPrefix !== true) {
    token.depth = token.isGlobstar ? Infinity : 1;
  }
};

/**
 * Quickly scans a glob pattern and returns an object with a handful of
 * useful properties, like `isGlob`, `path` (the leading non-glob, if it exists),
 * `glob` (the actual pattern), `negated` (true if the path starts with `!` but not
 * with `!(`) and `negatedExtglob` (true if the path starts with `!(`).
 *
 * ```js
 * const pm = require('picomatch');
 * console.log(pm.scan('foo/bar/*.js'));
 * { isGlob: true, input: 'foo/bar/*.js', base: 'foo/bar', glob: '*.js' }
 * ```
 * @param {String} `str`
 * @param {Object} `options`
 * @return {Object} Returns an object with tokens and regex source string.
 * @api public
 */

const scan = (input, options) => {
  const opts = options || {};

  const length = input.length - 1;
  const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
  const slashes = [];
  const tokens = [];
  const parts = [];

  let str = input;
  let index = -1;
  let start = 0;
  let lastIndex = 0;
  let isBrace = false;
  let isBracket = false;
  let isGlob = false;
  let isExtglob = false;
  let isGlobstar = false;
  let braceEscaped = false;
  let backslashes = false;
  let negated = false;
  let negatedExtglob = false;
  let finished = false;
  let braces = 0;
  let prev;
  let code;
  let token = { value: '', depth: 0, isGlob: false };

  const eos = () => index >= length;
  const peek = () => str.charCodeAt(index + 1);
  const advance = () => {
    prev = code;
    return str.charCodeAt(++index);
  };

  while (index < length) {
    code = advance();
    let next;

    if (code === CHAR_BACKWARD_SLASH) {
      backslashes = token.backslashes = true;
      code = advance();

      if (code === CHAR_LEFT_CURLY_BRACE) {
        braceEscaped = true;
      }
      continue;
    }

    if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
      braces++;

      while (eos() !== true && (code = advance())) {
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          advance();
          continue;
        }

        if (code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          continue;
        }

        if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
          isBrace = token.isBrace = true;
          isGlob = token.isGlob = true;
          finished = true;

          if (scanToEnd === true) {
            continue;
          }

          break;
        }

        if (braceEscaped !== true && code === CHAR_COMMA) {
          isBrace = token.isBrace = true;
          isGlob = token.isGlob = true;
          finished = true;

          if (scanToEnd === true) {
            continue;
          }

          break;
        }

        if (code === CHAR_RIGHT_CURLY_BRACE) {
          braces--;

          if (braces === 0) {
            braceEscaped = false;
            isBrace = token.isBrace = true;
            finished = true;
            break;
          }
        }
      }

      if (scanToEnd === true) {
        continue;
      }

      break;
    }

    if (code === CHAR_FORWARD_SLASH) {
      slashes.push(index);
      tokens.push(token);
      token = { value: '', depth: 0, isGlob: false };

      if (finished === true) continue;
      if (prev === CHAR_DOT && index === (start + 1)) {
        start += 2;
        continue;
      }

      lastIndex = index + 1;
      continue;
    }

    if (opts.noext !== true) {
      const isExtglobChar = code === CHAR_PLUS
        || code === CHAR_AT
        || code === CHAR_ASTERISK
        || code === CHAR_QUESTION_MARK
        || code === CHAR_EXCLAMATION_MARK;

      if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
        isGlob = token.isGlob = true;
        isExtglob = token.isExtglob = true;
        finished = true;
        if (code === CHAR_EXCLAMATION_MARK && index === start) {
          negatedExtglob = true;
        }

        if (scanToEnd === true) {
          let parens = 0;

          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }

            if (code === CHAR_LEFT_PARENTHESES) {
              parens++;
              continue;
            }

            if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
              finished = true;
              break;
            }
          }
          continue;
        }
        break;
      }
    }

    if (code === CHAR_ASTERISK) {
      if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
      isGlob = token.isGlob = true;
      finished = true;

      if (scanToEnd === true) {
        continue;
      }
      break;
    }

    if (code === CHAR_QUESTION_MARK) {
      isGlob = token.isGlob = true;
      finished = true;

      if (scanToEnd === true) {
        continue;
      }
      break;
    }

    if (code === CHAR_LEFT_SQUARE_BRACKET) {
      while (eos() !== true && (next = advance())) {
        if (next === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          advance();
          continue;
        }

        if (next === CHAR_RIGHT_SQUARE_BRACKET) {
          isBracket = token.isBracket = true;
          isGlob = token.isGlob = true;
          finished = true;
          break;
        }
      }

      if (scanToEnd === true) {
        continue;
      }

      break;
    }

    if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
      negated = token.negated = true;
      start++;
      continue;
    }

    if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
      isGlob = token.isGlob = true;

      if (scanToEnd === true) {
        let parens = 1;

        while (eos() !== true && (code = advance())) {
          if (code === CHAR_BACKWARD_SLASH) {
            backslashes = token.backslashes = true;
            advance();
            continue;
          }

          if (code === CHAR_LEFT_PARENTHESES) {
            parens++;
            continue;
          }

          if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
            finished = true;
            break;
          }
        }
        continue;
      }
      break;
    }

    if (isGlob === true) {
      finished = true;

      if (scanToEnd === true) {
        continue;
      }

      break;
    }
  }

  if (opts.noext === true) {
    isExtglob = false;
    isGlob = false;
  }

  let base = str;
  let prefix = '';
  let glob = '';

  if (start > 0) {
    prefix = str.slice(0, start);
    str = str.slice(start);
    lastIndex -= start;
  }

  if (base && isGlob === true && lastIndex > 0) {
    base = str.slice(0, lastIndex);
    glob = str.slice(lastIndex);
  } else if (isGlob === true) {
    base = '';
    glob = str;
  } else {
    base = str;
  }

  if (base && base !== '' && base !== '/' && base !== str) {
    if (isPathSeparator(base.charCodeAt(base.length - 1))) {
      base = base.slice(0, -1);
    }
  }

  if (opts.unescape === true) {
    if (glob) glob = utils.removeBackslashes(glob);

    if (base && backslashes === true) {
      base = utils.removeBackslashes(base);
    }
  }

  const state = {
    prefix,
    input,
    start,
    base,
    glob,
    isBrace,
    isBracket,
    isGlob,
    isExtglob,
    isGlobstar,
    negated,
    negatedExtglob
  };

  if (opts.tokens === true) {
    state.maxDepth = 0;
    if (!isPathSeparator(code)) {
      tokens.push(token);
    }
    state.tokens = tokens;
  }

  if (opts.parts === true || opts.tokens === true) {
    let prevIndex;

    for (let idx = 0; idx < slashes.length; idx++) {
      const n = prevIndex !== undefined ? prevIndex + 1 : start;
      const i = slashes[idx];
      const value = input.slice(n, i);
      if (opts.tokens) {
        if (idx === 0 && start !== 0) {
          tokens[idx].isPrefix = true;
          tokens[idx].value = prefix;
        } else {
          tokens[idx].value = value;
        }
        depth(tokens[idx]);
        state.maxDepth += tokens[idx].depth;
      }
      if (i >= start) {
        parts.push(value);
        prevIndex = i;
      }
    }

    const n = prevIndex !== undefined ? prevIndex + 1 : start;
    const value = input.slice(n);
    parts.push(value);

    if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
      tokens[tokens.length - 1].value = value;
      depth(tokens[tokens.length - 1]);
      state.maxDepth += tokens[tokens.length - 1].depth;
    }

    state.slashes = slashes;
    state.parts = parts;
  }

  return state;
};

module.exports = scan;


/***/ }),

/***/ 4059:
/***/ (function(__unused_webpack_module, exports, __nccwpck_require__) {

/*global navigator*/


const {
  REGEX_BACKSLASH,
  REGEX_REMOVE_BACKSLASH,
  REGEX_SPECIAL_CHARS,
  REGEX_SPECIAL_CHARS_GLOBAL
} = __nccwpck_require__(5595);

exports.isObject = val => val !== null && typeof val === 'object' && !Array.isArray(val);
exports.hasRegexChars = str => REGEX_SPECIAL_CHARS.test(str);
exports.isRegexChar = str => str.length === 1 && exports.hasRegexChars(str);
exports.escapeRegex = str => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, '\\$1');
exports.toPosixSlashes = str => str.replace(REGEX_BACKSLASH, '/');

exports.isWindows = () => {
  if (typeof navigator !== 'undefined' && navigator.platform) {
    const platform = navigator.platform.toLowerCase();
    return platform === 'win32' || platform === 'windows';
  }

  if (typeof process !== 'undefined' && process.platform) {
    return process.platform === 'win32';
  }

  return false;
};

exports.removeBackslashes = str => {
  return str.replace(REGEX_REMOVE_BACKSLASH, match => {
    return match === '\\' ? '' : match;
  });
};

exports.escapeLast = (input, char, lastIdx) => {
  const idx = input.lastIndexOf(char, lastIdx);
  if (idx === -1) return input;
  if (input[idx - 1] === '\\') return exports.escapeLast(input, char, idx - 1);
  return `${input.slice(0, idx)}\\${input.slice(idx)}`;
};

exports.removePrefix = (input, state = {}) => {
  let output = input;
  if (output.startsWith('./')) {
    output = output.slice(2);
    state.prefix = './';
  }
  return output;
};

exports.wrapOutput = (input, state = {}, options = {}) => {
  const prepend = options.contains ? '' : '^';
  const append = options.contains ? '' : '$';

  let output = `${prepend}(?:${input})${append}`;
  if (state.negated === true) {
    output = `(?:^(?!${output}).*$)`;
  }
  return output;
};

exports.basename = (path, { windows } = {}) => {
  const segs = path.split(windows ? /[\\/]/ : '/');
  const last = segs[segs.length - 1];

  if (last === '') {
    return segs[segs.length - 2];
  }

  return last;
};


/***/ }),

/***/ 2077:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $d: function() { return /* binding */ sizeOf; },
/* harmony export */   H6: function() { return /* binding */ readStart; },
/* harmony export */   jh: function() { return /* binding */ mebibytes; },
/* harmony export */   yR: function() { return /* binding */ readText; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5572);


const mebibytes = (bytes) => `${bytes / 2 ** 20} MiB`;
/** The size of a regular file; undefined for anything else, since a pipe or a device could block for ever. */
function sizeOf(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        return stats.isFile() ? stats.size : undefined;
    }
    catch {
        return undefined;
    }
}
function readText(path, limitBytes, { fatal = true } = {}) {
    const size = sizeOf(path);
    if (size === undefined)
        return { failure: 'missing', detail: 'does not exist or is not a file' };
    if (size > limitBytes)
        return { failure: 'unreadable', detail: `is larger than ${mebibytes(limitBytes)}` };
    try {
        return { text: new TextDecoder('utf-8', { fatal }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)) };
    }
    catch (error) {
        return { failure: 'unreadable', detail: `cannot be read as UTF-8 text (${(0,_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)})` };
    }
}
async function readStart(path, bytes) {
    if (sizeOf(path) === undefined)
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { end: bytes - 1 })
        .toArray()
        .then((chunks) => Buffer.concat(chunks), () => undefined);
}


/***/ }),

/***/ 3705:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cp: function() { return /* binding */ unexpectedReply; },
/* harmony export */   JH: function() { return /* binding */ RateLimited; },
/* harmony export */   Up: function() { return /* binding */ missingPermission; },
/* harmony export */   WE: function() { return /* binding */ explain; },
/* harmony export */   c2: function() { return /* binding */ statusOf; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2857);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5572);


const headers = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).catch({});
const httpError = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), response: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ headers }) });
const SECONDARY_LIMIT_MS = 60_000;
/** A limit that says when to come back. The hourly quota is kept apart for REST and GraphQL; the others are shared. */
class RateLimited extends _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P {
    isHourlyQuota;
    constructor(answer, now) {
        const retryAfter = String(answer['retry-after']);
        const isHourlyQuota = answer['x-ratelimit-remaining'] === '0';
        const waits = [
            Number(retryAfter) * 1000,
            Date.parse(retryAfter) - now,
            isHourlyQuota ? Number(answer['x-ratelimit-reset']) * 1000 - now + 1000 : NaN
        ];
        const waitMs = Math.max(0, Math.ceil(waits.find(Number.isFinite) ?? SECONDARY_LIMIT_MS));
        super('transient', 'the API rate limit was reached', { retry_after_ms: Math.min(waitMs, 2 ** 31) });
        this.isHourlyQuota = isHourlyQuota;
    }
}
const unexpectedReply = () => new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('transient', 'the API sent a reply that is cut short or of an unexpected shape');
function missingPermission(permissions) {
    const names = [...new Set(permissions)].sort();
    return new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('permission', `the token lacks ${names.map((name) => `${name}: read`).join(' and ')}`, {
        permissions: names
    });
}
function statusOf(error) {
    return httpError.safeParse(error).data?.status;
}
/** What a failed request means. `permission` is the one that the request needs. */
function explain(error, permission, now) {
    if (error instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P)
        return error;
    const message = (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)
        .slice(0, 200)
        .replace(/ - https:\S*$/, '');
    const answer = httpError.safeParse(error).data;
    if (!answer)
        return new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('transient', `the API could not be reached (${message})`);
    const { status, response } = answer;
    if (status === 403 && /not accessible by/i.test(message))
        return missingPermission([permission]);
    const hasLimitHeader = 'retry-after' in response.headers || response.headers['x-ratelimit-remaining'] === '0';
    if (status === 429 || (status === 403 && (hasLimitHeader || /rate limit|abuse/i.test(message))))
        return new RateLimited(response.headers, now);
    if (status >= 500 || status === 408) {
        const retryAfterMs = Number(response.headers['retry-after']) * 1000;
        return new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('transient', `the API answered ${status}`, {
            retry_after_ms: retryAfterMs > 0 ? Math.min(Math.ceil(retryAfterMs), 2 ** 31) : 0
        });
    }
    const kind = status === 401 ? 'credentials' : status === 404 ? 'not_found' : 'refused';
    return new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P(kind, `the API answered ${status}: ${message}`);
}


/***/ }),

/***/ 1513:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  YZ: function() { return /* binding */ Hub; },
  md: function() { return /* binding */ PAGE_SIZE; },
  Iq: function() { return /* binding */ pageInfo; },
  CA: function() { return /* binding */ unlessNotFound; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __nccwpck_require__(2857);
// EXTERNAL MODULE: ./src/collect/memo.ts
var memo = __nccwpck_require__(4118);
// EXTERNAL MODULE: ./src/collect/unavailable.ts
var unavailable = __nccwpck_require__(5572);
// EXTERNAL MODULE: ./src/collect/github/failures.ts
var failures = __nccwpck_require__(3705);
;// CONCATENATED MODULE: ./src/collect/github/graph.ts



const MOST_PER_REQUEST = 20;
const graphError = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().nullish(),
    message: schemas/* string */.YjP(),
    path: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()])).nullish(),
    extensions: schemas/* object */.Ikc({ code: schemas/* string */.YjP().optional() }).nullish()
});
const fields = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const partialReply = schemas/* object */.Ikc({ data: fields.nullish(), errors: schemas/* array */.YOg(graphError), headers: fields });
/** The permission that each field needs. The innermost one on an error's path is the missing one. */
const PERMISSIONS = new Map([
    ['pullRequest', 'pull-requests'],
    ['pullRequests', 'pull-requests'],
    ['issueOrPullRequest', 'issues'],
    ['checkSuites', 'checks'],
    ['checkRuns', 'checks'],
    ['workflowRun', 'actions'],
    ['status', 'statuses']
]);
function permissionAt({ path }) {
    return (path ?? []).flatMap((step) => PERMISSIONS.get(String(step)) ?? []).at(-1) ?? 'contents';
}
const isForbidden = ({ type }) => type === 'FORBIDDEN' || type === 'INSUFFICIENT_SCOPES';
/** Returns what asking again cannot change, and throws what it can. */
function refusal(errors) {
    const [first] = errors;
    if (!first)
        return undefined;
    const denied = errors.filter((error) => isForbidden(error) && /not accessible by|scopes/i.test(error.message));
    if (denied.length)
        return (0,failures/* missingPermission */.Up)(denied.map(permissionAt));
    if (first.type === 'NOT_FOUND')
        return new unavailable/* Unavailable */.$P('not_found', first.message);
    if (isForbidden(first) || first.extensions?.code)
        return new unavailable/* Unavailable */.$P('refused', first.message);
    throw new unavailable/* Unavailable */.$P('transient', `the API reported: ${first.message}`);
}
function answerTo(question, alias, data, errors) {
    const isOptional = (error) => isForbidden(error) && Boolean(error.path?.some((step) => question.optional?.includes(String(step))));
    const refused = refusal(errors.filter((error) => (error.path?.[0] ?? alias) === alias && !isOptional(error)));
    if (refused)
        return refused;
    const answer = question.schema.safeParse(fields.safeParse(data).data?.[alias]);
    if (answer.error)
        throw (0,failures/* unexpectedReply */.Cp)();
    return answer.data;
}
function compose(questions) {
    const variables = questions.flatMap((question, index) => Object.entries(question.variables).map(([name, [type, value]]) => ({ name: `${name}${index}`, type, value })));
    const selections = questions.map(({ field }, index) => `q${index}: ${field.replace(/\$\w+/g, (name) => name + index)}`);
    return {
        query: `query ProofOfDone(${variables.map(({ name, type }) => `$${name}: ${type}`).join(', ')}) {\n${selections.join('\n')}\n}`,
        variables: Object.fromEntries(variables.map(({ name, value }) => [name, value]))
    };
}
class Graph {
    #api;
    #waiting = [];
    constructor(api) {
        this.#api = api;
    }
    ask(question) {
        if (!this.#waiting.length)
            setImmediate(() => void this.#flush());
        return new Promise((resolve, reject) => this.#waiting.push({ question, resolve, reject }));
    }
    async #flush() {
        const all = this.#waiting.splice(0);
        while (all.length) {
            const batch = all.splice(0, MOST_PER_REQUEST);
            try {
                const answers = await this.#send(batch.map(({ question }) => question));
                batch.forEach(({ resolve, reject }, index) => (answers[index] instanceof unavailable/* Unavailable */.$P ? reject : resolve)(answers[index]));
            }
            catch (error) {
                for (const { reject } of batch)
                    reject(error);
            }
        }
    }
    #send(questions) {
        const { query, variables } = compose(questions);
        return this.#api.retried({
            quota: 'graphql',
            permission: 'contents',
            send: async (octokit, signal) => {
                // Octokit throws on any GraphQL error, and leaves the usable data on what it throws.
                const { data, errors, headers } = await octokit
                    .graphql(query, { ...variables, request: { signal } })
                    .then((whole) => ({ data: whole, errors: [], headers: {} }), (error) => {
                    const partial = partialReply.safeParse(error).data;
                    if (!partial)
                        throw error;
                    return partial;
                });
                if (errors.some(({ type, message }) => type?.startsWith('RATE_LIMIT') || /rate limit/i.test(message)))
                    throw new failures/* RateLimited */.JH(headers, this.#api.now());
                return questions.map((question, index) => answerTo(question, `q${index}`, data, errors));
            }
        });
    }
}

;// CONCATENATED MODULE: ./src/collect/github/hub.ts




const PAGE_SIZE = 100;
const MOST_PAGES = 30;
const pageInfo = schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY(), endCursor: schemas/* string */.YjP().nullable() });
/** One repository on GitHub, and what has been read of it. */
class Hub {
    api;
    graph;
    repository;
    /** Answers that hold for the whole run. */
    lasting = new memo/* Memo */.l();
    /** Answers that hold for one look. */
    current = new memo/* Memo */.l();
    constructor(api, repository) {
        this.api = api;
        this.graph = new Graph(api);
        this.repository = repository;
    }
    beginLook() {
        this.api.beginLook();
        this.lasting.forgetFailures();
        this.current = new memo/* Memo */.l();
    }
    /** Asks for fields of a repository. */
    ask(question, repository = this.repository) {
        const [owner, name] = repository.split('/');
        return this.graph.ask({
            ...question,
            field: `repository(owner: $owner, name: $name) { ${question.field} }`,
            variables: { owner: ['String!', owner], name: ['String!', name], ...question.variables }
        });
    }
    route(path, permission, schema, repository = this.repository) {
        return { path: `/repos/${repository}${path}`, permission, schema };
    }
    get(path, permission, schema) {
        return this.api.get(this.route(path, permission, schema));
    }
    /** Pages by number, so that no address from a reply ever gets the token. */
    async list(path, permission, schema) {
        const all = [];
        for (let page = 1; page <= MOST_PAGES; page++) {
            const items = await this.get(`${path}?per_page=${PAGE_SIZE}&page=${page}`, permission, schema);
            all.push(...items);
            if (items.length < PAGE_SIZE)
                return all;
        }
        throw new unavailable/* Unavailable */.$P('limit', `${path} lists ${MOST_PAGES * PAGE_SIZE} items or more, which is the gate's limit`);
    }
}
async function unlessNotFound(reading) {
    try {
        return await reading;
    }
    catch (error) {
        if (error instanceof unavailable/* Unavailable */.$P && error.why.kind === 'not_found')
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 3204:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ readRunCreatedAt; },
/* harmony export */   q: function() { return /* binding */ readRunJobs; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2857);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2472);


function readRunCreatedAt(hub, { runId, repository }) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ created_at: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .moment */ .n$ }).transform(({ created_at }) => created_at);
    return hub.lasting.get('run', () => hub.api.get(hub.route(`/actions/runs/${runId}`, 'actions', schema, repository)));
}
const job = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), runner_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(), check_run_url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
    .transform((found) => ({
    checkRunId: Number(found.check_run_url.split('/').at(-1)),
    name: found.name,
    isRunning: found.status === 'in_progress',
    runnerName: found.runner_name
}));
function readRunJobs(hub, { runId, attempt }) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(job) }).transform(({ jobs }) => jobs);
    return hub.lasting.get('jobs', () => hub.list(`/actions/runs/${runId}/attempts/${attempt}/jobs`, 'actions', schema));
}


/***/ }),

/***/ 4118:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ Memo; }
/* harmony export */ });
/** Answers each question once. */
class Memo {
    #answers = new Map();
    #failed = new Set();
    get(key, read) {
        const known = this.#answers.get(key);
        if (known)
            return known;
        const answer = read();
        this.#answers.set(key, answer);
        answer.catch(() => this.#failed.add(key));
        return answer;
    }
    forgetFailures() {
        for (const key of this.#failed)
            this.#answers.delete(key);
        this.#failed.clear();
    }
}


/***/ }),

/***/ 5572:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $P: function() { return /* binding */ Unavailable; },
/* harmony export */   AF: function() { return /* binding */ attemptRemote; },
/* harmony export */   CD: function() { return /* binding */ attempt; },
/* harmony export */   UG: function() { return /* binding */ Unresolved; },
/* harmony export */   Uc: function() { return /* binding */ ahead; },
/* harmony export */   bD: function() { return /* binding */ messageOf; }
/* harmony export */ });
/** Something could not be read. It is caught where the evidence is put together, and recorded there. */
class Unavailable extends Error {
    why;
    constructor(kind, detail, more = {}) {
        super(detail);
        this.why = { kind, detail, permissions: [], retry_after_ms: 0, ...more };
    }
}
/** An input turned out to name something that does not exist. */
class Unresolved extends Error {
    problem;
    constructor(code, reason, next) {
        super(reason);
        this.problem = { code, reason, next };
    }
}
async function attempt(reading) {
    try {
        return await reading;
    }
    catch (error) {
        if (error instanceof Unavailable)
            return error;
        throw error;
    }
}
/** Like `attempt`, for a reading that has a fallback if GitHub is away, but none if git is broken. */
async function attemptRemote(reading) {
    const result = await attempt(reading);
    if (result instanceof Unavailable && result.why.kind === 'git')
        throw result;
    return result;
}
/** Starts a reading that will be awaited later or never. Whoever awaits it gets its failure. */
function ahead(reading) {
    reading.catch(() => undefined);
    return reading;
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}


/***/ }),

/***/ 9590:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   XM: function() { return /* binding */ sample; },
/* harmony export */   bp: function() { return /* binding */ SAMPLE_SIZE; },
/* harmony export */   kg: function() { return /* binding */ combine; }
/* harmony export */ });
const SAMPLE_SIZE = 20;
function sample(items) {
    return { count: items.length, first: items.slice(0, SAMPLE_SIZE) };
}
function combine(...samples) {
    return {
        count: samples.reduce((total, { count }) => total + count, 0),
        first: samples.flatMap(({ first }) => first).slice(0, SAMPLE_SIZE)
    };
}


/***/ }),

/***/ 1710:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DI: function() { return /* binding */ isFailing; },
/* harmony export */   Ii: function() { return /* binding */ CLASSIFICATIONS; },
/* harmony export */   L$: function() { return /* binding */ STEP_OUTCOMES; },
/* harmony export */   bz: function() { return /* binding */ isProtected; },
/* harmony export */   dq: function() { return /* binding */ REQUIREMENTS; },
/* harmony export */   nE: function() { return /* binding */ JOB_STATUSES; },
/* harmony export */   oJ: function() { return /* binding */ isSuccess; },
/* harmony export */   tE: function() { return /* binding */ CHECK_SCOPES; },
/* harmony export */   xj: function() { return /* binding */ STATES; }
/* harmony export */ });
/* unused harmony exports SUCCESS_STATES, FAILING_STATES, PROTECTED_CLASSIFICATIONS */
const SUCCESS_STATES = [
    'MERGED',
    'SUPERSEDED',
    'CLOSED_OBSOLETE',
    'FOLLOWUP_CREATED',
    'ALLOW_NO_OP',
    'NO_DIFF_SUCCESS',
    'IMPLEMENTED_VERIFIED'
];
const FAILING_STATES = [
    'FAILED_INVALID_INPUT',
    'MANUAL_REQUIRED',
    'BLOCKED_MANUAL_PROVIDER',
    'FAILED_INVALID_EVIDENCE',
    'INCOMPLETE',
    'FAILED_MISSING_TOOLING',
    'FAILED_DIRTY_WORKTREE',
    'FAILED_WRONG_BRANCH',
    'FAILED_PR_METADATA_UNAVAILABLE',
    'FAILED_CLOSED_UNMERGED',
    'BLOCKED_CI',
    'FAILED_MEANINGFUL_DIFF',
    'HOLLOW_SUCCESS',
    'FAILED_IMPLEMENTATION',
    'FAILED_REPORTING',
    'FAILED_MISSING_TERMINAL_EVIDENCE'
];
const STATES = [...SUCCESS_STATES, ...FAILING_STATES];
function isSuccess(state) {
    return SUCCESS_STATES.some((success) => success === state);
}
function isFailing(state) {
    return state !== null && !isSuccess(state);
}
const PROTECTED_CLASSIFICATIONS = ['Development', 'Default', 'Feature', 'Bugfix', 'Refactor'];
const CLASSIFICATIONS = [...PROTECTED_CLASSIFICATIONS, 'Investigation', 'Ops', 'Operations', 'Q&A'];
function isProtected(classification) {
    return PROTECTED_CLASSIFICATIONS.some((name) => name === classification);
}
const REQUIREMENTS = ['commit', 'push', 'pull_request', 'merge'];
const CHECK_SCOPES = ['all', 'required', 'needs'];
const JOB_STATUSES = ['success', 'failure', 'cancelled'];
const STEP_OUTCOMES = [...JOB_STATUSES, 'skipped'];


/***/ }),

/***/ 3010:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hj: function() { return /* binding */ matchesName; },
/* harmony export */   MH: function() { return /* binding */ nameMatcher; },
/* harmony export */   O0: function() { return /* binding */ repositoryGlobs; },
/* harmony export */   er: function() { return /* binding */ normalizeGlob; },
/* harmony export */   kZ: function() { return /* binding */ pathMatcher; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8463);



/** Forward slashes, no leading `./`, and `dir/` for all below it. */
function normalizeGlob(glob) {
    return (node_path__WEBPACK_IMPORTED_MODULE_0__.sep === '\\' ? glob.replaceAll('\\', '/') : glob)
        .replace(/(^|\/)\.$/, '$1./')
        .replace(/\/$/, '/**')
        .replace(/^(!?)(?:\.\/)+/, '$1');
}
/** A glob that starts with `!` takes paths out of the others. */
function pathMatcher(globs) {
    const included = globs.filter((glob) => !glob.startsWith('!'));
    const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    // The s flag lets a wildcard match a line end, which a file name may hold.
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(included, { dot: true, flags: 's', ignore: ignore.length ? ignore : undefined });
    return (path) => matches(path);
}
const UNRELATED_PATHS = ['zq', 'zq.x', '.zq', 'qz/zq.y', 'xq/.qz/q/zq'];
/**
 * Globs over the paths of a repository that lies `prefix` below the workspace.
 * Each may be written from the root of either.
 */
function repositoryGlobs(prefix) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textAs */ .Uy)(`globs that do not match every file, as ${_values_js__WEBPACK_IMPORTED_MODULE_1__/* .LIST */ .rl}`, (text) => {
        const globs = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .readList */ .LD)(text)
            ?.map((glob) => normalizeGlob(glob).replace(/^(!?)\//, '$1'))
            .flatMap((glob) => prefix && glob.replace(/^!/, '').startsWith(prefix) ? [glob, glob.replace(prefix, '')] : [glob]);
        if (!globs?.length)
            return globs;
        if (globs.every((glob) => glob.startsWith('!')) || globs.some((glob) => /^!?$/.test(glob) || glob.length > 4096))
            return undefined;
        return UNRELATED_PATHS.every(pathMatcher(globs.filter((glob) => !glob.startsWith('!')))) ? undefined : globs;
    });
}
/** Check names hold `/`, `(` and `[`, so only `*` is special in their globs. */
function matchesName(glob, name) {
    const [head = '', ...middle] = glob.split('*');
    const tail = middle.pop();
    if (tail === undefined)
        return glob === name;
    if (!name.startsWith(head))
        return false;
    let position = head.length;
    for (const part of middle) {
        const found = name.indexOf(part, position);
        if (found < 0)
            return false;
        position = found + part.length;
    }
    return name.slice(position).endsWith(tail);
}
function nameMatcher(globs) {
    return (name) => globs.some((glob) => matchesName(glob, name));
}


/***/ }),

/***/ 2472:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  SN: function() { return /* binding */ OBJECT_ID; },
  at: function() { return /* binding */ branchName; },
  np: function() { return /* binding */ checkRunId; },
  xk: function() { return /* binding */ commitId; },
  it: function() { return /* binding */ itemLink; },
  nI: function() { return /* binding */ itemNumber; },
  n$: function() { return /* binding */ moment; },
  XA: function() { return /* binding */ pullUrl; },
  pr: function() { return /* binding */ readItemUrl; },
  RB: function() { return /* binding */ sameRepository; },
  hW: function() { return /* binding */ sha; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __nccwpck_require__(2857);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __nccwpck_require__(3759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/iso.js



function datetime(params) {
    return api/* _isoDateTime */.G1(schemas/* ZodISODateTime */.You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}

// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __nccwpck_require__(8463);
;// CONCATENATED MODULE: ./src/inputs/references.ts


const OBJECT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
const sha = schemas/* string */.YjP().regex(OBJECT_ID);
/** A timestamp of GitHub's, in milliseconds. */
const moment = datetime({ offset: true }).transform((text) => Date.parse(text));
const commitId = (0,values/* textAs */.Uy)('a commit id of 7 to 64 hexadecimal digits', (text) => /^[0-9a-f]{7,64}$/i.test(text) ? text.toLowerCase() : undefined);
// The rules of git check-ref-format, and no leading dash, which git would take for an option.
// eslint-disable-next-line no-control-regex
const NOT_A_REF = /^$|^[-/]|^@$|[\x00-\x20\x7f~^:?*[\\]|\.\.|@\{|\/\/|(?:^|\/)\.|\.lock(?:\/|$)|[./]$/;
const branchName = (0,values/* textAs */.Uy)('a branch name that git allows', (text) => {
    const name = text.replace(/^refs\/heads\//, '');
    return NOT_A_REF.test(name) ? undefined : name;
});
const LARGEST_GRAPHQL_INT = 2 ** 31 - 1;
function readNumber(text) {
    const number = /^#?\d+$/.test(text) ? Number(text.replace('#', '')) : 0;
    return number > 0 && number <= LARGEST_GRAPHQL_INT ? number : undefined;
}
const itemNumber = (0,values/* textAs */.Uy)('a number such as 123 or #123', readNumber);
const checkRunId = (0,values/* textAs */.Uy)('the number in job.check_run_id', (text) => /^\d{1,15}$/.test(text) ? Number(text) : undefined);
function readWebUrl(text) {
    return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}
function readItemUrl(url) {
    const [, repository, kind, digits = ''] = /^\/([^/]+\/[^/]+)\/(pull|issues)\/(\d+)(?:[/.]|$)/i.exec(url.pathname) ?? [];
    const number = readNumber(digits);
    if (!repository || !number)
        return undefined;
    return {
        number,
        at: { host: url.hostname.replace(/^www\./, ''), repository, isPull: kind?.toLowerCase() === 'pull' }
    };
}
/** Any web address passes here: whether it must be GitHub's depends on the checkout's remote. */
const pullUrl = (0,values/* textAs */.Uy)('a URL such as https://github.com/owner/repo/pull/123', readWebUrl);
const itemLink = (0,values/* textAs */.Uy)('the number or URL of an issue or pull request', (text) => {
    const url = readWebUrl(text);
    if (url)
        return readItemUrl(url);
    const number = readNumber(text);
    return number ? { number } : undefined;
});
function sameRepository(one, other) {
    return Boolean(one) && one?.toLowerCase() === other?.toLowerCase();
}


/***/ }),

/***/ 8463:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   LD: function() { return /* binding */ readList; },
/* harmony export */   O0: function() { return /* binding */ stepProgress; },
/* harmony export */   Qq: function() { return /* binding */ text; },
/* harmony export */   Si: function() { return /* binding */ keyword; },
/* harmony export */   Uy: function() { return /* binding */ textAs; },
/* harmony export */   p0: function() { return /* binding */ duration; },
/* harmony export */   p_: function() { return /* binding */ list; },
/* harmony export */   qF: function() { return /* binding */ parseJson; },
/* harmony export */   rl: function() { return /* binding */ LIST; },
/* harmony export */   xC: function() { return /* binding */ jsonFault; },
/* harmony export */   zM: function() { return /* binding */ boolean; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2857);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8532);
/* harmony import */ var _contract_states_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1710);


/** A schema for one kind of text. A refusal's message is what would have been accepted. */
function textAs(accepted, read) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP({ error: accepted }).transform((text, context) => {
        const value = read(text.trim());
        if (value !== undefined)
            return value;
        context.addIssue(accepted);
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
    });
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** What keeps a text from being JSON, in the parser's words. */
function jsonFault(text) {
    try {
        JSON.parse(text);
        return undefined;
    }
    catch (error) {
        return text.trim() ? error.message : 'it is empty';
    }
}
function wordIn(words, text) {
    const fold = (word) => word.toLowerCase().replace(/[ -]/g, '_');
    return words.find((word) => fold(word) === fold(text));
}
function keyword(words, accepted = `one of ${words.join(', ')}`) {
    return textAs(accepted, (text) => wordIn(words, text));
}
function readBoolean(text) {
    if (/^(?:true|1|yes)$/i.test(text))
        return true;
    return /^(?:false|0|no)$/i.test(text) ? false : undefined;
}
const boolean = textAs('true or false (also 1, 0, yes, no)', readBoolean);
const text = textAs('text', (value) => value);
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const LONGEST_MS = 7 * 24 * 3_600_000;
const duration = textAs('a duration of up to 168h, such as 500ms, 30s, 10m, 1h or bare seconds', (value) => {
    const [, amount, unit = 's'] = /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/.exec(value.toLowerCase()) ?? [];
    const ms = Math.round(Number(amount) * (UNIT_MS[unit] ?? NaN));
    return ms <= LONGEST_MS ? ms : undefined;
});
/** Splits at commas, except inside a closed pair of parentheses or braces. */
function splitLine(line) {
    const commas = [];
    const commasBeforeOpening = [];
    for (const { 0: mark, index } of line.matchAll(/[,(){}]/g)) {
        if (mark === ',')
            commas.push(index);
        else if ('({'.includes(mark))
            commasBeforeOpening.push(commas.length);
        else
            commas.length = commasBeforeOpening.pop() ?? commas.length;
    }
    return [-1, ...commas].map((comma, position) => line.slice(comma + 1, commas[position]));
}
const strings = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
function readList(value) {
    // A glob or a check name may begin with a bracket too, so only a quote or a valid parse marks JSON.
    const isJson = value.startsWith('[') && (/^\[\s*["']/.test(value) || parseJson(value) !== undefined);
    const items = isJson ? strings.safeParse(parseJson(value)).data : value.split(/[\r\n]+/).flatMap(splitLine);
    return items?.map((item) => item.trim()).filter(Boolean);
}
const LIST = 'a list separated by commas or line ends, or a JSON array of strings';
const list = textAs(LIST, readList);
function readOutcomes(value) {
    const listed = strings.safeParse(parseJson(value)).data;
    const words = listed ?? value.split(',').flatMap((item) => item.trim().split(/\s+/));
    return words.map((word) => wordIn(_contract_states_js__WEBPACK_IMPORTED_MODULE_0__/* .STEP_OUTCOMES */ .L$, word));
}
const stepProgress = textAs('true, false, or step outcomes (success, failure, skipped, cancelled) with no empty item, which a mistyped step id leaves', (value) => {
    const declared = readBoolean(value);
    if (declared !== undefined)
        return { progress: declared ? 'true' : 'false', isOutcome: false };
    const outcomes = value ? readOutcomes(value) : [];
    if (outcomes.includes(undefined))
        return undefined;
    if (outcomes.includes('failure'))
        return { progress: 'failed', isOutcome: true };
    const succeeded = outcomes.length > 0 && outcomes.every((outcome) => outcome === 'success');
    return { progress: succeeded ? 'true' : 'did_not_run', isOutcome: true };
});


/***/ }),

/***/ 2613:
/***/ (function(module) {

module.exports = require("assert");

/***/ }),

/***/ 5317:
/***/ (function(module) {

module.exports = require("child_process");

/***/ }),

/***/ 4434:
/***/ (function(module) {

module.exports = require("events");

/***/ }),

/***/ 9896:
/***/ (function(module) {

module.exports = require("fs");

/***/ }),

/***/ 8611:
/***/ (function(module) {

module.exports = require("http");

/***/ }),

/***/ 5692:
/***/ (function(module) {

module.exports = require("https");

/***/ }),

/***/ 3339:
/***/ (function(module) {

module.exports = require("module");

/***/ }),

/***/ 9278:
/***/ (function(module) {

module.exports = require("net");

/***/ }),

/***/ 4589:
/***/ (function(module) {

module.exports = require("node:assert");

/***/ }),

/***/ 6698:
/***/ (function(module) {

module.exports = require("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ (function(module) {

module.exports = require("node:buffer");

/***/ }),

/***/ 7540:
/***/ (function(module) {

module.exports = require("node:console");

/***/ }),

/***/ 7598:
/***/ (function(module) {

module.exports = require("node:crypto");

/***/ }),

/***/ 3053:
/***/ (function(module) {

module.exports = require("node:diagnostics_channel");

/***/ }),

/***/ 610:
/***/ (function(module) {

module.exports = require("node:dns");

/***/ }),

/***/ 8474:
/***/ (function(module) {

module.exports = require("node:events");

/***/ }),

/***/ 3024:
/***/ (function(module) {

module.exports = require("node:fs");

/***/ }),

/***/ 7067:
/***/ (function(module) {

module.exports = require("node:http");

/***/ }),

/***/ 2467:
/***/ (function(module) {

module.exports = require("node:http2");

/***/ }),

/***/ 7030:
/***/ (function(module) {

module.exports = require("node:net");

/***/ }),

/***/ 6760:
/***/ (function(module) {

module.exports = require("node:path");

/***/ }),

/***/ 643:
/***/ (function(module) {

module.exports = require("node:perf_hooks");

/***/ }),

/***/ 1792:
/***/ (function(module) {

module.exports = require("node:querystring");

/***/ }),

/***/ 7075:
/***/ (function(module) {

module.exports = require("node:stream");

/***/ }),

/***/ 1692:
/***/ (function(module) {

module.exports = require("node:tls");

/***/ }),

/***/ 3136:
/***/ (function(module) {

module.exports = require("node:url");

/***/ }),

/***/ 7975:
/***/ (function(module) {

module.exports = require("node:util");

/***/ }),

/***/ 3429:
/***/ (function(module) {

module.exports = require("node:util/types");

/***/ }),

/***/ 5919:
/***/ (function(module) {

module.exports = require("node:worker_threads");

/***/ }),

/***/ 8522:
/***/ (function(module) {

module.exports = require("node:zlib");

/***/ }),

/***/ 857:
/***/ (function(module) {

module.exports = require("os");

/***/ }),

/***/ 6928:
/***/ (function(module) {

module.exports = require("path");

/***/ }),

/***/ 3193:
/***/ (function(module) {

module.exports = require("string_decoder");

/***/ }),

/***/ 3557:
/***/ (function(module) {

module.exports = require("timers");

/***/ }),

/***/ 4756:
/***/ (function(module) {

module.exports = require("tls");

/***/ }),

/***/ 7016:
/***/ (function(module) {

module.exports = require("url");

/***/ }),

/***/ 9023:
/***/ (function(module) {

module.exports = require("util");

/***/ }),

/***/ 2857:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  You: function() { return /* binding */ ZodISODateTime; },
  rSt: function() { return /* binding */ ZodNumber; },
  YOg: function() { return /* binding */ array; },
  zMY: function() { return /* binding */ schemas_boolean; },
  gMt: function() { return /* binding */ discriminatedUnion; },
  k5n: function() { return /* binding */ _enum; },
  Whr: function() { return /* binding */ schemas_int; },
  RZV: function() { return /* binding */ lazy; },
  euz: function() { return /* binding */ literal; },
  aig: function() { return /* binding */ number; },
  Ikc: function() { return /* binding */ object; },
  g1P: function() { return /* binding */ record; },
  rej: function() { return /* binding */ strictObject; },
  YjP: function() { return /* binding */ string; },
  KCZ: function() { return /* binding */ union; },
  L5J: function() { return /* binding */ unknown; }
});

// UNUSED EXPORTS: ZodAny, ZodArray, ZodBase64, ZodBase64URL, ZodBigInt, ZodBigIntFormat, ZodBoolean, ZodCIDRv4, ZodCIDRv6, ZodCUID, ZodCUID2, ZodCatch, ZodCodec, ZodCreditCard, ZodCustom, ZodCustomStringFormat, ZodDate, ZodDefault, ZodDiscriminatedUnion, ZodE164, ZodEmail, ZodEmoji, ZodEnum, ZodExactOptional, ZodFile, ZodFunction, ZodGUID, ZodIBAN, ZodIPv4, ZodIPv6, ZodISODate, ZodISODuration, ZodISOTime, ZodInstanceOf, ZodIntersection, ZodJWT, ZodKSUID, ZodLazy, ZodLiteral, ZodMAC, ZodMap, ZodNaN, ZodNanoID, ZodNever, ZodNonOptional, ZodNull, ZodNullable, ZodNumberFormat, ZodObject, ZodOptional, ZodPipe, ZodPrefault, ZodPreprocess, ZodPromise, ZodReadonly, ZodRecord, ZodSet, ZodString, ZodStringFormat, ZodSuccess, ZodSymbol, ZodTemplateLiteral, ZodTransform, ZodTuple, ZodType, ZodULID, ZodURL, ZodUUID, ZodUndefined, ZodUnion, ZodUnknown, ZodVoid, ZodXID, ZodXor, _ZodString, _default, _function, any, base64, base64url, bigint, catch, check, cidrv4, cidrv6, codec, creditCard, cuid, cuid2, currencyCode, custom, date, describe, e164, email, emoji, exactOptional, file, float32, float64, function, guid, hash, hex, hostname, httpUrl, iban, instanceof, int32, int64, intersection, invertCodec, ipv4, ipv6, json, jwt, keyof, ksuid, looseObject, looseRecord, mac, map, meta, nan, nanoid, nativeEnum, never, nonoptional, null, nullable, nullish, optional, partialRecord, pipe, prefault, preprocess, promise, readonly, refine, set, stringFormat, stringbool, success, superRefine, symbol, templateLiteral, transform, tuple, uint32, uint64, ulid, undefined, url, uuid, uuidv4, uuidv6, uuidv7, void, xid, xor

// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core_core = __nccwpck_require__(8532);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/util.js
var core_util = __nccwpck_require__(4723);
;// CONCATENATED MODULE: ./node_modules/zod/v4/core/memoizer.js

class $ZodCyclicError extends Error {
    constructor() {
        super(`Cannot parse a reference cycle that closes through a transform`);
        this.name = "ZodCyclicError";
    }
}
/** Keyed off the context object every schema in one parse call already shares. */
const STATE = "~memo";
const NO_ISSUES = [];
// a value a cycle can close through
function isRef(value) {
    return value !== null && typeof value === "object";
}
// Receivers prefix paths in place, so the cache and every hand-out need their own copies.
function cloneIssues(issues) {
    return issues.map((iss) => (iss.path ? { ...iss, path: iss.path.slice() } : { ...iss }));
}
const recursive = /*@__PURE__*/ new WeakMap();
/** What the walk established, in order of certainty: ordered so the strongest answer among children wins. */
const NONE = 0;
const ASSUMED = 1;
const PROVEN = 2;
/** Whether this schema's subtree contains a cycle, so one parse can re-enter it. */
function isRecursive(inst, stack, resolve) {
    const cached = recursive.get(inst);
    if (cached !== undefined)
        return cached ? PROVEN : NONE;
    // Relative to the walk in progress, so not cached.
    if (stack.has(inst))
        return PROVEN;
    stack.add(inst);
    let result = NONE;
    const check = (child) => {
        if (result !== PROVEN && child?._zod) {
            const answer = isRecursive(child, stack, resolve);
            if (answer > result)
                result = answer;
        }
    };
    // `Reflect.ownKeys` rather than `Object.keys`, so a cycle through a declared symbol key is still seen
    const shape = (sh, spread) => {
        let answer = NONE;
        for (const key of Reflect.ownKeys(sh)) {
            const desc = Object.getOwnPropertyDescriptor(sh, key);
            // an object resolves its shape by spread, so a key it does not enumerate is never parsed; `z.properties` reads every own key and so keeps them all
            if (spread && !desc.enumerable)
                continue;
            // resolving runs user code, and a factory mints a fresh subtree per read, so an edge the walk can't follow counts as a cycle
            const child = desc.get ? ASSUMED : desc.value?._zod ? isRecursive(desc.value, stack, resolve) : NONE;
            if (child > answer)
                answer = child;
        }
        return answer;
    };
    const merge = (answer) => {
        if (answer > result)
            result = answer;
    };
    const def = inst._zod.def;
    const kind = def.type;
    switch (kind) {
        case "object": {
            const raw = core_util/* rawShape */.MO(def);
            // a def with no raw shape answers `shape` from an accessor of its own, and running that can mint a whole fresh subtree
            merge(raw ? shape(raw, true) : ASSUMED);
            check(def.catchall);
            break;
        }
        case "array":
            check(def.element);
            break;
        case "tuple":
            for (const el of def.items)
                check(el);
            check(def.rest);
            break;
        case "record":
        case "map":
            check(def.keyType);
            check(def.valueType);
            break;
        case "set":
            check(def.valueType);
            break;
        case "union":
            for (const el of def.options)
                check(el);
            break;
        case "intersection":
            check(def.left);
            check(def.right);
            break;
        case "optional":
        case "nullable":
        case "default":
        case "prefault":
        case "catch":
        case "readonly":
        case "nonoptional":
        case "promise":
        case "success":
            check(def.innerType);
            break;
        case "pipe":
            check(def.in);
            check(def.out);
            break;
        case "function":
            check(def.input);
            check(def.output);
            break;
        // `$ZodLazy` caches its inner on the def, so a resolved edge is followed exactly
        case "lazy": {
            const inner = def._cachedInner ?? (resolve ? inst._zod.innerType : undefined);
            // walked with resolution off: one hop sees past the deferral, and a lazy that yields only another unresolved lazy is generative, so it stops there
            merge(inner ? isRecursive(inner, stack, false) : ASSUMED);
            break;
        }
        // a leaf by choice: `parts` are regex fragments, not data positions
        case "template_literal":
        // leaves
        case "string":
        case "number":
        case "int":
        case "boolean":
        case "bigint":
        case "symbol":
        case "undefined":
        case "null":
        case "void":
        case "never":
        case "any":
        case "unknown":
        case "date":
        case "nan":
        case "enum":
        case "literal":
        case "file":
        case "transform":
        case "custom":
            break;
        default: {
            // a new built-in kind becomes a compile error here
            kind;
            // a user-defined kind can still hold children, and only its author knows where, so fall back to scanning the def \u2014 skipping accessors, since reading one can run user code
            for (const key in def) {
                const desc = Object.getOwnPropertyDescriptor(def, key);
                if (!desc || desc.get)
                    continue;
                const value = desc.value;
                if (!value || typeof value !== "object")
                    continue;
                if (value._zod)
                    check(value);
                else if (Array.isArray(value))
                    for (const el of value)
                        check(el);
            }
        }
    }
    stack.delete(inst);
    return settle(inst, result);
}
/** An assumed answer must not outlive the resolution that settles it, so only a certain one is cached. */
function settle(inst, answer) {
    if (answer !== ASSUMED)
        recursive.set(inst, answer === PROVEN);
    return answer;
}
/**
 * Whether one parse can re-enter this schema, i.e. its subtree contains a cycle.
 * Exported for `z.compile`, which refuses to compile such a schema: cycle
 * breaking is driven from here off state keyed on the parse context, and a
 * generated fast path has no context to key on.
 */
function isRecursiveSchema(inst) {
    // z.compile never parses, so nothing would ever resolve a lazy for it; it runs once and already treats a throw here as recursive
    return isRecursive(inst, new Set(), true) !== NONE;
}
function bucketFor(state, inst) {
    let bucket = state.buckets.get(inst);
    if (!bucket) {
        bucket = new WeakMap();
        state.buckets.set(inst, bucket);
    }
    return bucket;
}
// Set immediately before delegating to core and cleared immediately after, so `alloc` registers only for a visit this module is driving.
let handoff;
// Allocated but unfinished entries. `alloc` and the matching pop both happen in the synchronous part of a parse, so they nest even when children are async, and one stack serves every schema.
const memoizer_open = [];
const memo = {
    alloc(_inst, payload, empty) {
        const bucket = handoff;
        if (!bucket)
            return empty;
        handoff = undefined;
        const entry = { value: empty, issues: null };
        bucket.set(payload.value, entry);
        memoizer_open.push(entry);
        return empty;
    },
    guard(inst) {
        var _a;
        (_a = inst._zod).deferred ?? (_a.deferred = []);
        inst._zod.deferred.push(() => {
            const base = inst._zod.parse;
            const wrapped = (payload, ctx) => {
                // The value is a placeholder a back-edge is still waiting on, so the cycle closes through this transform. Its output can't exist in time to bind.
                if (ctx.direction !== "backward" && isBackEdge(ctx, payload.value))
                    throw new $ZodCyclicError();
                return base(payload, ctx);
            };
            inst._zod.parse = wrapped;
            if (inst._zod.run === base)
                inst._zod.run = wrapped;
        });
    },
    attach(inst) {
        var _a;
        let isRecursiveInst;
        let rechecked = false;
        // a recursive schema is re-entered many times per parse and its bucket never changes
        let lastCtx;
        let lastBucket;
        // Wraps `parse` in a deferred so it sees the container's final parse. Core's own deferred copies `parse` into `run` when there are no checks, and it ran first, so `run` is patched to match; with checks, `run` reads `parse` dynamically.
        (_a = inst._zod).deferred ?? (_a.deferred = []);
        inst._zod.deferred.push(() => {
            const base = inst._zod.parse;
            const wrapped = (payload, ctx) => {
                if (isRecursiveInst === undefined) {
                    const walked = isRecursive(inst, new Set(), false);
                    if (walked === NONE) {
                        // Nothing here can ever fire, so take it back out.
                        inst._zod.parse = base;
                        if (inst._zod.run === wrapped)
                            inst._zod.run = base;
                        return base(payload, ctx);
                    }
                    // this parse resolves the deferred edges on its own path, so ask once more before latching
                    if (walked === PROVEN || rechecked)
                        isRecursiveInst = true;
                    else
                        rechecked = true;
                }
                const input = payload.value;
                if (!isRef(input))
                    return base(payload, ctx);
                let state = ctx[STATE];
                if (!state) {
                    state = { buckets: new WeakMap(), backEdges: undefined };
                    ctx[STATE] = state;
                }
                let bucket;
                if (lastCtx === ctx) {
                    bucket = lastBucket;
                }
                else {
                    bucket = bucketFor(state, inst);
                    lastCtx = ctx;
                    lastBucket = bucket;
                }
                const hit = bucket.get(input);
                if (hit) {
                    payload.value = hit.value;
                    if (hit.issues) {
                        if (hit.issues.length)
                            payload.issues.push(...cloneIssues(hit.issues));
                    }
                    else {
                        // Still being parsed: its own checks cover it, so skip them here.
                        payload.memo = true;
                        state.backEdges ?? (state.backEdges = new WeakSet());
                        state.backEdges.add(hit.value);
                    }
                    return payload;
                }
                handoff = bucket;
                const depth = memoizer_open.length;
                const result = base(payload, ctx);
                handoff = undefined;
                // A container that rejected its input outright allocated nothing.
                const entry = memoizer_open.length > depth ? memoizer_open.pop() : undefined;
                // Both paths written out so the sync one allocates no closure. It runs once per node, and capturing here cost more than everything else combined.
                if (result instanceof Promise) {
                    return result.then((r) => {
                        if (entry)
                            entry.issues = r.issues.length ? cloneIssues(r.issues) : NO_ISSUES;
                        return r;
                    });
                }
                if (entry)
                    entry.issues = result.issues.length ? cloneIssues(result.issues) : NO_ISSUES;
                return result;
            };
            inst._zod.parse = wrapped;
            if (inst._zod.run === base)
                inst._zod.run = wrapped;
        });
    },
};
/** The memoizer that gives containers cycle support. `zod` installs it by default; `zod/mini` opts in with `config({ memoizer: memoizer() })`. */
function memoizer() {
    return memo;
}
/** Whether this value is a node a back-edge resolved to before it finished. */
function isBackEdge(ctx, value) {
    const backEdges = ctx[STATE]?.backEdges;
    return backEdges !== undefined && isRef(value) && backEdges.has(value);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/checks.js
var core_checks = __nccwpck_require__(4890);
;// CONCATENATED MODULE: ./node_modules/zod/v4/core/doc.js
class Doc {
    constructor(args = [], closed = {}) {
        this.content = [];
        this.indent = 0;
        this.args = args;
        this.closed = closed;
    }
    // the compiler catches a child's throw and keeps writing into this doc, so the indent has to unwind with it
    indented(fn) {
        this.indent += 1;
        try {
            fn(this);
        }
        finally {
            this.indent -= 1;
        }
    }
    write(arg) {
        if (typeof arg === "function") {
            arg(this, { execution: "sync" });
            arg(this, { execution: "async" });
            return;
        }
        const content = arg;
        const lines = content.split("\n").filter((x) => x);
        const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
        const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
        for (const line of dedented) {
            this.content.push(line);
        }
    }
    compile() {
        const F = Function;
        const content = this?.content ?? [``];
        const factory = new F(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {\n${content.join("\n")}\n};`);
        return factory(...Object.values(this.closed));
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/regexes.js
var core_regexes = __nccwpck_require__(3908);
;// CONCATENATED MODULE: ./node_modules/zod/v4/core/versions.js
const version = {
    major: 4,
    minor: 6,
    patch: 7,
};

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/schemas.js







const $ZodType = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodType", (inst, def) => {
    var _a;
    inst ?? (inst = {});
    inst._zod.def = def; // set _def property
    inst._zod.bag = inst._zod.bag || {}; // initialize _bag object
    inst._zod.version = version;
    const defChecks = inst._zod.def.checks;
    // if inst is itself a checks.$ZodCheck, run it as a check
    const checks = inst._zod.traits.has("$ZodCheck")
        ? [inst, ...(defChecks ?? [])]
        : defChecks?.length
            ? [...defChecks]
            : [];
    for (const ch of checks) {
        for (const fn of ch._zod.onattach) {
            fn(inst);
        }
    }
    if (checks.length === 0) {
        // deferred initializer inst._zod.parse is not yet defined
        (_a = inst._zod).deferred ?? (_a.deferred = []);
        inst._zod.deferred?.push(() => {
            inst._zod.run = inst._zod.parse;
        });
    }
    else {
        const runChecks = (payload, checks, ctx) => {
            if (payload.memo)
                return payload;
            let isAborted = core_util/* aborted */.QH(payload);
            let asyncResult;
            for (const ch of checks) {
                if (ch._zod.def.when) {
                    if (core_util/* explicitlyAborted */.rL(payload))
                        continue;
                    const shouldRun = ch._zod.def.when(payload);
                    if (!shouldRun)
                        continue;
                }
                else if (isAborted) {
                    continue;
                }
                const currLen = payload.issues.length;
                const _ = ch._zod.check(payload);
                if (_ instanceof Promise && ctx?.async === false) {
                    throw new core_core/* $ZodAsyncError */.GT();
                }
                if (asyncResult || _ instanceof Promise) {
                    asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
                        await _;
                        const nextLen = payload.issues.length;
                        if (nextLen === currLen)
                            return;
                        core_util/* attachSchema */.d3(payload.issues, currLen, inst);
                        if (!isAborted)
                            isAborted = core_util/* aborted */.QH(payload, currLen);
                    });
                }
                else {
                    const nextLen = payload.issues.length;
                    if (nextLen === currLen)
                        continue;
                    core_util/* attachSchema */.d3(payload.issues, currLen, inst);
                    if (!isAborted)
                        isAborted = core_util/* aborted */.QH(payload, currLen);
                }
            }
            if (asyncResult) {
                return asyncResult.then(() => {
                    return payload;
                });
            }
            return payload;
        };
        const handleCanaryResult = (canary, payload, ctx) => {
            // abort if the canary is aborted
            if (core_util/* aborted */.QH(canary)) {
                canary.aborted = true;
                return canary;
            }
            // run checks first, then
            const checkResult = runChecks(payload, checks, ctx);
            if (checkResult instanceof Promise) {
                if (ctx.async === false)
                    throw new core_core/* $ZodAsyncError */.GT();
                return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
            }
            return inst._zod.parse(checkResult, ctx);
        };
        inst._zod.run = (payload, ctx) => {
            if (ctx.skipChecks) {
                return inst._zod.parse(payload, ctx);
            }
            if (ctx.direction === "backward") {
                // run canary initial pass (no checks)
                const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
                if (canary instanceof Promise) {
                    return canary.then((canary) => {
                        return handleCanaryResult(canary, payload, ctx);
                    });
                }
                return handleCanaryResult(canary, payload, ctx);
            }
            // forward
            const result = inst._zod.parse(payload, ctx);
            if (result instanceof Promise) {
                if (ctx.async === false)
                    throw new core_core/* $ZodAsyncError */.GT();
                return result.then((result) => runChecks(result, checks, ctx));
            }
            return runChecks(result, checks, ctx);
        };
    }
}, {
    // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
    get "~standard"() {
        return core_util/* hide */.jD(this, "~standard", standardProps(this));
    },
    set "~standard"(value) {
        core_util/* own */.qh(this, "~standard", value);
    },
});
/** The Standard Schema surface for `inst`. Shared so wrappers can extend it without forcing it. */
// a Standard Schema result only reports issues, so a failure finalizes them straight off the raw payload: no ZodError, and no lazy result to read through
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())) } : { value: r.value };
async function validateAsync(inst, value) {
    const ctx = { async: true };
    return toStandardResult((await inst._zod.run({ value, issues: [] }, ctx)), ctx);
}
function standardProps(inst) {
    return {
        validate: (value) => {
            const ctx = { async: false };
            try {
                const r = inst._zod.run({ value, issues: [] }, ctx);
                if (!(r instanceof Promise))
                    return toStandardResult(r, ctx);
            }
            catch (_) { }
            // async function so a synchronously throwing check rejects instead of escaping validate
            return validateAsync(inst, value);
        },
        vendor: "zod",
        version: 1,
    };
}

const $ZodString = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodString", (inst, def) => {
    $ZodType.init(inst, def);
    // a format's own pattern, else unbounded; a template literal derives the check-aware form itself
    inst._zod.pattern = def.pattern ?? core_regexes/* anyString */.gp;
    inst._zod.parse = (payload, _) => {
        if (def.coerce)
            try {
                payload.value = String(payload.value);
            }
            catch (_) { }
        if (typeof payload.value === "string")
            return payload;
        payload.issues.push({
            expected: "string",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
});
const $ZodStringFormat = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodStringFormat", (inst, def) => {
    // check initialization must come first
    core_checks/* $ZodCheckStringFormat */.ql.init(inst, def);
    $ZodString.init(inst, def);
});
const $ZodGUID = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodGUID", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* guid */.Os);
    $ZodStringFormat.init(inst, def);
});
const $ZodUUID = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodUUID", (inst, def) => {
    if (def.version) {
        const versionMap = {
            v1: 1,
            v2: 2,
            v3: 3,
            v4: 4,
            v5: 5,
            v6: 6,
            v7: 7,
            v8: 8,
        };
        const v = versionMap[def.version];
        if (v === undefined)
            throw new Error(`Invalid UUID version: "${def.version}"`);
        def.pattern ?? (def.pattern = core_regexes/* uuid */.uR(v));
    }
    else
        def.pattern ?? (def.pattern = core_regexes/* uuid */.uR());
    $ZodStringFormat.init(inst, def);
});
const $ZodEmail = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodEmail", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* email */.Rp);
    $ZodStringFormat.init(inst, def);
});
/** The `://` guard rejected the input before the URL constructor saw it. */
const URL_BAD_FORMAT = 1;
/** The URL parser rejected the input. */
const URL_UNPARSEABLE = 2;
function canParseURL(input) {
    try {
        if (typeof URL !== "undefined" && typeof URL.canParse === "function")
            return URL.canParse(input);
        new URL(input);
        return true;
    }
    catch {
        return false;
    }
}
function validateURL(trimmed, def) {
    if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
        return canParseURL(trimmed) || URL_UNPARSEABLE;
    }
    return parseURLObject(trimmed, def);
}
/** Parses a URL while preserving the non-normalizing HTTP guard. */
function parseURLObject(trimmed, def) {
    // When normalize is off, require :// for http/https URLs. This prevents strings like "http:example.com" or "https:/path" from being silently accepted
    if (!def.normalize && def.protocol?.source === core_regexes/* httpProtocol */.F.source && !/^https?:\/\//i.test(trimmed)) {
        return URL_BAD_FORMAT;
    }
    try {
        if (typeof URL !== "undefined") {
            const URLStatic = URL;
            if (typeof URLStatic.parse === "function")
                return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
        }
        // @ts-ignore
        return new URL(trimmed);
    }
    catch {
        return URL_UNPARSEABLE;
    }
}
const asciiTabOrNewline = /[\t\n\r]/g;
/** The URL parser deletes every ASCII tab, LF and CR from its input before it parses, so `new URL("https://exa\nmple.com")` reports on `example.com`. Applying the same deletion to the returned value closes the half of that divergence which can move the host; the parser's other rewrite, stripping C0 controls at the edges, cannot. */
function stripTabAndNewline(value) {
    return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
    hostname.lastIndex = 0;
    return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
    protocol.lastIndex = 0;
    return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
const $ZodURL = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodURL", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        try {
            // Trim whitespace from input
            const trimmed = payload.value.trim();
            const url = validateURL(trimmed, def);
            if (url === URL_BAD_FORMAT) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid URL format",
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
                return;
            }
            if (url === URL_UNPARSEABLE) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
                return;
            }
            if (url === true) {
                payload.value = stripTabAndNewline(trimmed);
                return;
            }
            if (def.hostname && !urlHostnameOk(url, def.hostname)) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid hostname",
                    pattern: def.hostname.source,
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
            }
            if (def.protocol && !urlProtocolOk(url, def.protocol)) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid protocol",
                    pattern: def.protocol.source,
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
            }
            // Set the output value based on normalize flag
            payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
            return;
        }
        catch (_) {
            payload.issues.push({
                code: "invalid_format",
                format: "url",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
});
const $ZodEmoji = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodEmoji", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* emoji */.Zg());
    $ZodStringFormat.init(inst, def);
});
const $ZodNanoID = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodNanoID", (inst, def) => {
    if (def.length !== undefined && (!Number.isInteger(def.length) || def.length < 1))
        throw new Error(`Invalid nanoid length: ${def.length}`);
    def.pattern ?? (def.pattern = def.length === undefined ? core_regexes/* nanoid */.Ak : core_regexes/* nanoidOfLength */.D2(def.length));
    $ZodStringFormat.init(inst, def);
});
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link $ZodCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const $ZodCUID = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodCUID", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* cuid */.gF);
    $ZodStringFormat.init(inst, def);
});
const $ZodCUID2 = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodCUID2", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* cuid2 */.Gl);
    $ZodStringFormat.init(inst, def);
});
const $ZodULID = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodULID", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* ulid */.Z0);
    $ZodStringFormat.init(inst, def);
});
const $ZodXID = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodXID", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* xid */.kM);
    $ZodStringFormat.init(inst, def);
});
const $ZodKSUID = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodKSUID", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* ksuid */.fO);
    $ZodStringFormat.init(inst, def);
});
const $ZodISODateTime = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodISODateTime", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* datetime */.w$(def));
    $ZodStringFormat.init(inst, def);
});
const $ZodISODate = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodISODate", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* date */.p6);
    $ZodStringFormat.init(inst, def);
});
const $ZodISOTime = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodISOTime", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* time */.kB(def));
    $ZodStringFormat.init(inst, def);
});
const $ZodISODuration = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodISODuration", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* duration */.p0);
    $ZodStringFormat.init(inst, def);
});
const $ZodIPv4 = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodIPv4", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* ipv4 */.uX);
    $ZodStringFormat.init(inst, def);
});
/** An IPv6 address is written with hex digits, colons and dots, and nothing else. The guard is what makes the check below an IPv6 check: `new URL("http://[...]")` parses an authority, not an address, so `@` and `\` re-delimit it and `"::@1\\"` validates against the host `0.0.0.1`. The URL parser also deletes ASCII tab, LF and CR rather than failing, which is how `"::1\n"` validated as `::1`. */
const ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
    if (!ipv6Alphabet.test(value))
        return false;
    return canParseURL(`http://[${value}]`);
}
const $ZodIPv6 = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodIPv6", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* ipv6 */.ug);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (!isValidIPv6(payload.value)) {
            payload.issues.push({
                code: "invalid_format",
                format: "ipv6",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
});
const $ZodMAC = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodMAC", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.mac(def.delimiter));
    $ZodStringFormat.init(inst, def);
})));
const $ZodCIDRv4 = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodCIDRv4", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* cidrv4 */.zr);
    $ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
    const parts = value.split("/");
    if (parts.length !== 2)
        return false;
    const [address, prefix] = parts;
    if (!prefix)
        return false;
    const prefixNum = Number(prefix);
    if (`${prefixNum}` !== prefix)
        return false;
    if (prefixNum < 0 || prefixNum > 128)
        return false;
    return isValidIPv6(address);
}
const $ZodCIDRv6 = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodCIDRv6", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* cidrv6 */.l7); // not used for validation
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (!isValidCIDRv6(payload.value)) {
            payload.issues.push({
                code: "invalid_format",
                format: "cidrv6",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
});
//////////////////////////////   ZodBase64   //////////////////////////////
function isValidBase64(data) {
    if (data === "")
        return true;
    // atob ignores whitespace, so reject it up front.
    if (/\s/.test(data))
        return false;
    if (data.length % 4 !== 0)
        return false;
    try {
        // @ts-ignore
        atob(data);
        return true;
    }
    catch {
        return false;
    }
}
// lax on purpose: the quantified regexes.base64 overflows the regex stack on multi-MB input and its leading ^$| alternation leaks through template-literal composition; isValidBase64 enforces length and padding
const base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
const $ZodBase64 = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodBase64", (inst, def) => {
    def.pattern ?? (def.pattern = base64Charset);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidBase64(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "base64",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
//////////////////////////////   ZodBase64URL   //////////////////////////////
// lax on purpose: the quantified regexes.base64url overflows the regex stack on multi-MB input; isValidBase64 enforces length on the padded string
const base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
    if (!base64urlCharset.test(data))
        return false;
    const base64 = data.replace(/[-_]/g, (c) => (c === "-" ? "+" : "/"));
    const padded = base64.padEnd(Math.ceil(base64.length / 4) * 4, "=");
    return isValidBase64(padded);
}
const $ZodBase64URL = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodBase64URL", (inst, def) => {
    def.pattern ?? (def.pattern = base64urlCharset);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidBase64URL(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "base64url",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodE164 = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodE164", (inst, def) => {
    def.pattern ?? (def.pattern = core_regexes/* e164 */.hQ);
    $ZodStringFormat.init(inst, def);
});
//////////////////////////////   ZodCreditCard   //////////////////////////////
const CC_SANITIZE = /[- ]/g;
/** Luhn checksum on a digit-only string. Adapted from valibot (MIT). */
function isLuhnAlgo(digits) {
    let length = digits.length;
    let bit = 1;
    let sum = 0;
    while (length) {
        const value = digits.charCodeAt(--length) - 48;
        bit ^= 1;
        sum += bit ? [0, 2, 4, 6, 8, 1, 3, 5, 7, 9][value] : value;
    }
    return sum % 10 === 0;
}
function isValidCreditCard(input) {
    if (!regexes.creditCard.test(input))
        return false;
    return isLuhnAlgo(input.replace(CC_SANITIZE, ""));
}
const $ZodCreditCard = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCreditCard", (inst, def) => {
    // Shape only \u2014 the Luhn check below is not expressible as a pattern, so consumers of `pattern` (JSON Schema, template literals) get the length and separator rules alone.
    def.pattern ?? (def.pattern = regexes.creditCard);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidCreditCard(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "credit_card",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodIBAN   //////////////////////////////
// iso 7064 mod 97-10 checksum without BigInt
function isIso7064Mod97(iban) {
    let remainder = 0;
    const len = iban.length;
    for (let i = 4; i < len; i++) {
        const code = iban.charCodeAt(i);
        remainder = (code >= 65 ? remainder * 100 + (code - 55) : remainder * 10 + (code - 48)) % 97;
    }
    for (let i = 0; i < 4; i++) {
        const code = iban.charCodeAt(i);
        remainder = (code >= 65 ? remainder * 100 + (code - 55) : remainder * 10 + (code - 48)) % 97;
    }
    return remainder === 1;
}
function isValidIBAN(input) {
    if (!regexes.iban.test(input))
        return false;
    return isIso7064Mod97(input);
}
const $ZodIBAN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIBAN", (inst, def) => {
    // shape only \u2014 checksum is not expressible as a pattern
    def.pattern ?? (def.pattern = regexes.iban);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidIBAN(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "iban",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodJWT   //////////////////////////////
function isValidJWT(token, algorithm = null) {
    try {
        const tokensParts = token.split(".");
        if (tokensParts.length !== 3)
            return false;
        const [header] = tokensParts;
        if (!header)
            return false;
        // @ts-ignore
        const parsedHeader = JSON.parse(atob(header));
        if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
            return false;
        if (!parsedHeader.alg)
            return false;
        if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
            return false;
        return true;
    }
    catch {
        return false;
    }
}
const $ZodJWT = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodJWT", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidJWT(payload.value, def.alg))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "jwt",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCustomStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCustomStringFormat", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (def.fn(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: def.format,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodNumber = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodNumber", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = core_regexes/* number */.ai;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = Number(payload.value);
            }
            catch (_) { }
        const input = payload.value;
        if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
            return payload;
        }
        const received = typeof input === "number"
            ? Number.isNaN(input)
                ? "NaN"
                : !Number.isFinite(input)
                    ? String(input)
                    : undefined
            : undefined;
        payload.issues.push({
            expected: "number",
            code: "invalid_type",
            input,
            inst,
            ...(received ? { received } : {}),
        });
        return payload;
    };
});
const $ZodNumberFormat = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodNumberFormat", (inst, def) => {
    core_checks/* $ZodCheckNumberFormat */.KH.init(inst, def);
    $ZodNumber.init(inst, def); // no format checks
});
const $ZodBoolean = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodBoolean", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = core_regexes/* boolean */.zM;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = Boolean(payload.value);
            }
            catch (_) { }
        const input = payload.value;
        if (typeof input === "boolean")
            return payload;
        payload.issues.push({
            expected: "boolean",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
});
const $ZodBigInt = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodBigInt", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = core_regexes/* bigint */.o;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = BigInt(payload.value);
            }
            catch (_) { }
        if (typeof payload.value === "bigint")
            return payload;
        payload.issues.push({
            expected: "bigint",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
});
const $ZodBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBigIntFormat", (inst, def) => {
    checks.$ZodCheckBigIntFormat.init(inst, def);
    $ZodBigInt.init(inst, def); // no format checks
})));
const $ZodSymbol = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSymbol", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "symbol")
            return payload;
        payload.issues.push({
            expected: "symbol",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodUndefined = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodUndefined", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.undefined;
    inst._zod.values = new Set([undefined]);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "undefined")
            return payload;
        payload.issues.push({
            expected: "undefined",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodNull = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNull", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.null;
    inst._zod.values = new Set([null]);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (input === null)
            return payload;
        payload.issues.push({
            expected: "null",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodAny = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodAny", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload) => payload;
})));
const $ZodUnknown = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodUnknown", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload) => payload;
});
const $ZodNever = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodNever", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        payload.issues.push({
            expected: "never",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
});
const $ZodVoid = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodVoid", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "undefined")
            return payload;
        payload.issues.push({
            expected: "void",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodDate = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodDate", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce) {
            try {
                payload.value = new Date(payload.value);
            }
            catch (_err) { }
        }
        const input = payload.value;
        const isDate = input instanceof Date;
        const isValidDate = isDate && !Number.isNaN(input.getTime());
        if (isValidDate)
            return payload;
        payload.issues.push({
            expected: "date",
            code: "invalid_type",
            input,
            ...(isDate ? { received: "Invalid Date" } : {}),
            inst,
        });
        return payload;
    };
});
// an oversized container fails its leading size checks before any element is parsed
function capSize(inst, size) {
    const caps = core_util/* sizeCaps */.hi(inst._zod.def.checks);
    if (!caps.length)
        return;
    const cap = Math.min(...caps.map((c) => c[0]));
    const parse = inst._zod.parse;
    inst._zod.parse = (payload, ctx) => {
        const n = size(payload.value);
        if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
            for (const [max, ch] of core_util/* sizeCaps */.hi(inst._zod.def.checks)) {
                if (n > max && ch._zod.def.when(payload)) {
                    const start = payload.issues.length;
                    ch._zod.check(payload);
                    // the value is still the raw input, so no later check may read it
                    payload.issues[start].continue = false;
                    core_util/* attachSchema */.d3(payload.issues, start, inst);
                    return payload;
                }
            }
        }
        return parse(payload, ctx);
    };
}
const arraySize = (input) => (Array.isArray(input) ? input.length : -1);
const mapSize = (input) => (input instanceof Map ? input.size : -1);
const setSize = (input) => (input instanceof Set ? input.size : -1);
function handleArrayResult(result, final, index) {
    if (result.issues.length) {
        final.issues.push(...core_util/* prefixIssues */.lQ(index, result.issues));
    }
    final.value[index] = result.value;
}
const $ZodArray = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodArray", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core_core/* globalConfig */.cr.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
            payload.issues.push({
                expected: "array",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
        const proms = [];
        const abortEarly = ctx?.abortEarly;
        for (let i = 0; i < input.length; i++) {
            const item = input[i];
            const result = def.element._zod.run({
                value: item,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                proms.push(result.then((result) => handleArrayResult(result, payload, i)));
            }
            else {
                handleArrayResult(result, payload, i);
                // the element's payload is authoritative here, since handleArrayResult forwards every issue; an object's is not, because it drops a failed absent optional
                if (abortEarly && result.issues.length !== 0 && core_util/* aborted */.QH(result))
                    break;
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => payload);
        }
        return payload; //handleArrayResultsAsync(parseResults, final);
    };
    capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
    const isPresent = key in input;
    const isOptionalOut = optout === "optional";
    // The middle rung means "absence permitted, nothing supplied in its place", so an absent key contributes nothing \u2014 whatever the schema made of `undefined` is invented, not substituted. Only `optional` reaches this with a value: `defaulted` substitutes, and a schema that isn't optional-out has to keep the key.
    if (!isPresent && isOptionalOut && optin === "optional") {
        return;
    }
    if (result.issues.length) {
        // For optional-in/out schemas, ignore errors on absent keys.
        if (optin !== undefined && isOptionalOut && !isPresent) {
            return;
        }
        final.issues.push(...core_util/* prefixIssues */.lQ(key, result.issues));
    }
    if (!isPresent && optin === undefined) {
        if (!result.issues.length) {
            final.issues.push({
                code: "invalid_type",
                expected: "nonoptional",
                input: undefined,
                path: [key],
            });
        }
        return;
    }
    if (result.value === undefined) {
        if (isPresent || (optin === "defaulted" && !isOptionalOut)) {
            final.value[key] = undefined;
        }
    }
    else {
        final.value[key] = result.value;
    }
}
// one shared instance; a fresh [] per schema cost 56 bytes retained
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
    const keys = Object.keys(def.shape);
    const ownSymbols = Object.getOwnPropertySymbols(def.shape);
    const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
    // aliases `keys` when there are no symbols, so a string-only shape keeps one array
    const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
    for (const k of allKeys) {
        if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
            throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
        }
    }
    const okeys = core_util/* optionalKeys */.NM(def.shape);
    return {
        ...def,
        allKeys,
        symbolKeys,
        // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
        keySet: new Set(keys),
        numKeys: keys.length,
        optionalKeys: new Set(okeys),
    };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
    const unrecognized = [];
    const keySet = def.keySet;
    const _catchall = def.catchall._zod;
    const t = _catchall.def.type;
    const optin = _catchall.optin;
    const optout = _catchall.optout;
    // starts at 0, not the current length: the shape phase already ran and may have aborted
    let seen = 0;
    for (const key in input) {
        if (abortEarly && payload.issues.length !== seen) {
            if (core_util/* aborted */.QH(payload, seen))
                break;
            seen = payload.issues.length;
        }
        // Must precede the __proto__ branch: a declared key is not unrecognized, even though the shape loop deliberately strips __proto__ from the parsed output.
        if (keySet.has(key))
            continue;
        // Don't copy an undeclared __proto__ into the result; assignment to a plain {} would replace the result prototype. But in strict mode it is still an unknown key, so report it before skipping.
        if (key === "__proto__") {
            if (t === "never")
                unrecognized.push(key);
            continue;
        }
        if (t === "never") {
            unrecognized.push(key);
            continue;
        }
        const r = _catchall.run({ value: input[key], issues: [] }, ctx);
        if (r instanceof Promise) {
            proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
        }
        else {
            handlePropertyResult(r, payload, key, input, optin, optout);
        }
    }
    if (unrecognized.length) {
        payload.issues.push({
            code: "unrecognized_keys",
            keys: unrecognized,
            input,
            inst,
            // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
            continue: true,
        });
    }
    if (!proms.length)
        return payload;
    return Promise.all(proms).then(() => {
        return payload;
    });
}
const $ZodObject = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodObject", (inst, def) => {
    // requires cast because technically $ZodObject doesn't extend
    $ZodType.init(inst, def);
    const desc = Object.getOwnPropertyDescriptor(def, "shape");
    // a cloned def carries its source's accessor, which knows the shape it answers from; adopting that keeps the clone's keys readable without running it
    const sh = desc?.get ? desc.get.raw : (def.shape ?? {});
    if (sh) {
        // Freezes the shape on first read, so its getters resolve once and every later read sees the same schemas.
        const get = () => {
            const newSh = { ...sh };
            Object.defineProperty(def, "shape", { value: newSh });
            get.raw = newSh;
            return newSh;
        };
        get.raw = sh;
        Object.defineProperty(def, "shape", { get });
    }
    const _normalized = core_util/* cached */.PO(() => normalizeDef(def));
    core_util/* defineLazyInternal */.v5(inst, "propValues", (zod) => {
        const shape = zod.def.shape;
        const propValues = {};
        for (const key in shape) {
            const field = shape[key]._zod;
            if (field.values) {
                if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
                    core_util/* assignProp */.Vy(propValues, key, new Set());
                }
                for (const v of field.values)
                    propValues[key].add(v);
                // An omittable slot reads back as undefined at a discriminator lookup, so it has to claim undefined: two options that can both omit the key are not discriminable on it.
                if (field.optin !== undefined)
                    propValues[key].add(undefined);
            }
        }
        return propValues;
    });
    const isObject = core_util/* isObject */.Gv;
    const catchall = def.catchall;
    let value;
    const memo = core_core/* globalConfig */.cr.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject(input)) {
            payload.issues.push({
                expected: "object",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
        const proms = [];
        const shape = value.shape;
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const key of value.allKeys) {
            if (abortEarly && payload.issues.length !== seen) {
                if (core_util/* aborted */.QH(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            if (key === "__proto__")
                continue;
            const el = shape[key];
            const optin = el._zod.optin;
            const optout = el._zod.optout;
            const r = el._zod.run({ value: input[key], issues: [] }, ctx);
            if (r instanceof Promise) {
                proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
            }
            else {
                handlePropertyResult(r, payload, key, input, optin, optout);
            }
        }
        if (!catchall) {
            return proms.length ? Promise.all(proms).then(() => payload) : payload;
        }
        return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
    };
});
const $ZodObjectJIT = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodObjectJIT", (inst, def) => {
    // requires cast because technically $ZodObject doesn't extend
    $ZodObject.init(inst, def);
    const superParse = inst._zod.parse;
    const _normalized = core_util/* cached */.PO(() => normalizeDef(def));
    const memo = core_core/* globalConfig */.cr.memoizer;
    const generateFastpass = (shape) => {
        const normalized = _normalized.value;
        const syms = normalized.symbolKeys;
        // a symbol has no source literal, so it is read as `syms[i]` off the closed-over scope
        const doc = new Doc(["payload", "ctx"], { shape, inst, memo, syms });
        const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
        // prefixes in place, like util.prefixIssues. newResult must land before the early return: a catchall runs after this and would otherwise write onto the caller's input
        const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
        doc.write(`const input = payload.value;`);
        const ids = Object.create(null);
        let counter = 0;
        for (const key of normalized.allKeys) {
            ids[key] = `key_${counter++}`;
        }
        // A: preserve key order {
        doc.write(memo ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
        for (const key of normalized.allKeys) {
            if (key === "__proto__")
                continue;
            const id = ids[key];
            const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : core_util/* esc */.UQ(key);
            const isPresent = `${k} in input`;
            const schema = shape[key];
            const optin = schema?._zod?.optin;
            const isOptionalIn = optin !== undefined;
            const isOptionalOut = schema?._zod?.optout === "optional";
            doc.write(`const ${id} = ${parseStr(k)};`);
            if (isOptionalIn && isOptionalOut) {
                // For optional-in/out schemas, ignore errors on absent keys \u2014 and, like the interpreted path, drop the value produced alongside them. The middle rung goes further: it permits absence without supplying anything in its place, so an absent key contributes nothing at all.
                const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
                doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
            }
            else if (!isOptionalIn) {
                doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
            }
            else {
                doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
                if (optin === "defaulted") {
                    doc.write(`newResult[${k}] = ${id}.value;`);
                }
                else {
                    doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
                }
            }
        }
        doc.write(`payload.value = newResult;`);
        doc.write(`return payload;`);
        // closing `shape` in is what pays: turbofan specializes the parser against that one shape object, so every `shape[k]._zod.run` folds to a known callee. as a parameter it stays a generic load and measures 13% slower even with the forwarding frame gone
        return doc.compile();
    };
    let fastpass;
    const isObject = core_util/* isObject */.Gv;
    const jit = !core_core/* globalConfig */.cr.jitless;
    const allowsEval = core_util/* allowsEval */.hI;
    const fastEnabled = jit && allowsEval.value; // && !def.catchall;
    const catchall = def.catchall;
    let value;
    inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject(input)) {
            payload.issues.push({
                expected: "object",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
            // always synchronous
            if (!fastpass)
                fastpass = generateFastpass(def.shape);
            payload = fastpass(payload, ctx);
            if (!catchall)
                return payload;
            return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
        }
        return superParse(payload, ctx);
    };
});
function handleUnionResults(results, final, inst, ctx) {
    for (const result of results) {
        if (result.issues.length === 0) {
            final.value = result.value;
            return final;
        }
    }
    const nonaborted = results.filter((r) => !core_util/* aborted */.QH(r));
    if (nonaborted.length === 1) {
        final.value = nonaborted[0].value;
        return nonaborted[0];
    }
    final.issues.push({
        code: "invalid_union",
        input: final.value,
        inst,
        errors: results.map((result) => result.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W()))),
    });
    return final;
}
const $ZodUnion = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodUnion", (inst, def) => {
    $ZodType.init(inst, def);
    core_util/* defineLazyInternal */.v5(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted")
        ? "defaulted"
        : zod.def.options.some((o) => o._zod.optin !== undefined)
            ? "optional"
            : undefined);
    core_util/* defineLazyInternal */.v5(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : undefined);
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => {
        if (zod.def.options.every((o) => o._zod.values)) {
            return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
        }
        return undefined;
    });
    core_util/* defineLazyInternal */.v5(inst, "pattern", (zod) => {
        if (zod.def.options.every((o) => o._zod.pattern)) {
            const patterns = zod.def.options.map((o) => o._zod.pattern);
            return new RegExp(`^(${patterns.map((p) => core_util/* cleanRegex */.p6(p.source)).join("|")})$`);
        }
        return undefined;
    });
    const first = def.options.length === 1 ? def.options[0]._zod.run : null;
    inst._zod.parse = (payload, ctx) => {
        if (first) {
            return first(payload, ctx);
        }
        let async = false;
        const results = [];
        for (const option of def.options) {
            const result = option._zod.run({
                value: payload.value,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                results.push(result);
                async = true;
            }
            else {
                if (result.issues.length === 0)
                    return result;
                results.push(result);
            }
        }
        if (!async)
            return handleUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results) => {
            return handleUnionResults(results, payload, inst, ctx);
        });
    };
});
function handleExclusiveUnionResults(results, final, inst, ctx) {
    const matches = [];
    for (let i = 0; i < results.length; i++) {
        if (results[i].issues.length === 0)
            matches.push(i);
    }
    if (matches.length === 1) {
        final.value = results[matches[0]].value;
        return final;
    }
    if (matches.length === 0) {
        // No matches - same as regular union
        final.issues.push({
            code: "invalid_union",
            input: final.value,
            inst,
            errors: results.map((result) => result.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config()))),
        });
    }
    else {
        // Multiple matches - exclusive union failure
        final.issues.push({
            code: "invalid_union",
            input: final.value,
            inst,
            errors: [],
            inclusive: false,
            matches,
        });
    }
    return final;
}
const $ZodXor = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodXor", (inst, def) => {
    $ZodUnion.init(inst, def);
    def.inclusive = false;
    const first = def.options.length === 1 ? def.options[0]._zod.run : null;
    inst._zod.parse = (payload, ctx) => {
        if (first) {
            return first(payload, ctx);
        }
        let async = false;
        const results = [];
        for (const option of def.options) {
            const result = option._zod.run({
                value: payload.value,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                results.push(result);
                async = true;
            }
            else {
                results.push(result);
            }
        }
        if (!async)
            return handleExclusiveUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results) => {
            return handleExclusiveUnionResults(results, payload, inst, ctx);
        });
    };
})));
/** Returns the option whose discriminator claims `value`, or throws if ambiguous. */
function getDiscriminatedOption(union, value) {
    const internals = union._zod;
    let map = internals.bag.optionsMap;
    if (!map) {
        map = discriminatorMap(internals.def);
        internals.bag.optionsMap = map;
    }
    const option = map.get(value);
    if (option === null)
        throw new Error(`Ambiguous discriminator value "${String(value)}"`);
    return option;
}
function discriminatorMap(def) {
    const map = new Map();
    for (const option of def.options) {
        const values = option._zod.propValues?.[def.discriminator];
        if (!values || values.size === 0)
            throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
        for (const value of values) {
            if (map.has(value)) {
                if (value !== undefined)
                    throw new Error(`Duplicate discriminator value "${String(value)}"`);
                // keep the collision marked so a later member cannot reclaim it
                map.set(value, null);
            }
            else {
                map.set(value, option);
            }
        }
    }
    return map;
}
const $ZodDiscriminatedUnion = 
/*@__PURE__*/
core_core/* $constructor */.xI("$ZodDiscriminatedUnion", (inst, def) => {
    def.inclusive = false;
    $ZodUnion.init(inst, def);
    const _super = inst._zod.parse;
    core_util/* defineLazyInternal */.v5(inst, "propValues", (zod) => {
        const propValues = {};
        let undefinedCount = 0;
        for (const option of zod.def.options) {
            const pv = option._zod.propValues;
            if (!pv || Object.keys(pv).length === 0)
                throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
            if (pv[zod.def.discriminator]?.has(undefined))
                undefinedCount++;
            for (const [k, v] of Object.entries(pv)) {
                if (!Object.prototype.hasOwnProperty.call(propValues, k)) {
                    core_util/* assignProp */.Vy(propValues, k, new Set());
                }
                for (const val of v) {
                    propValues[k].add(val);
                }
            }
        }
        if (!zod.def.unionFallback && undefinedCount > 1)
            propValues[zod.def.discriminator]?.delete(undefined);
        return propValues;
    });
    // Checked now rather than in the lookup map below, so an option that lacks the discriminator fails at the `discriminatedUnion` call instead of on the first object parsed. Options whose shape cannot be enumerated without resolving it \u2014 pipes and lazies \u2014 are left to the map.
    def.options.forEach((option, i) => {
        const propShape = core_util/* rawShape */.MO(option._zod.def);
        if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) {
            throw new Error(`Invalid discriminated union option at index "${i}"`);
        }
    });
    const disc = core_util/* cached */.PO(() => discriminatorMap(def));
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!core_util/* isObject */.Gv(input)) {
            payload.issues.push({
                code: "invalid_type",
                expected: "object",
                input,
                inst,
            });
            return payload;
        }
        const value = input?.[def.discriminator];
        const opt = disc.value.get(value);
        // forward metadata cannot choose an encoder for an absent tag
        if (opt && (value !== undefined || ctx.direction !== "backward")) {
            return opt._zod.run(payload, ctx);
        }
        // Fall back to union matching when the fast discriminator path fails:
        // - explicitly enabled via unionFallback, or
        // - during backward direction (encode), since codec-based discriminators have different values in forward vs backward directions
        if (def.unionFallback || ctx.direction === "backward") {
            return _super(payload, ctx);
        }
        // no matching discriminator
        payload.issues.push({
            code: "invalid_union",
            errors: [],
            note: "No matching discriminator",
            discriminator: def.discriminator,
            options: Array.from(disc.value.keys()).filter((value) => disc.value.get(value) !== null),
            input,
            path: [def.discriminator],
            inst,
        });
        return payload;
    };
});
const $ZodIntersection = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodIntersection", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        const left = def.left._zod.run({ value: input, issues: [] }, ctx);
        const right = def.right._zod.run({ value: input, issues: [] }, ctx);
        const async = left instanceof Promise || right instanceof Promise;
        if (async) {
            return Promise.all([left, right]).then(([left, right]) => {
                return handleIntersectionResults(payload, left, right);
            });
        }
        return handleIntersectionResults(payload, left, right);
    };
});
function mergeValues(a, b) {
    // const aType = parse.t(a);
    // const bType = parse.t(b);
    if (a === b) {
        return { valid: true, data: a };
    }
    if (a instanceof Date && b instanceof Date && +a === +b) {
        return { valid: true, data: a };
    }
    if (core_util/* isPlainObject */.Qd(a) && core_util/* isPlainObject */.Qd(b)) {
        const bKeys = Object.keys(b);
        const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
        const newObj = { ...a, ...b };
        if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
            delete newObj.__proto__;
        for (const key of sharedKeys) {
            if (key === "__proto__")
                continue;
            const sharedValue = mergeValues(a[key], b[key]);
            if (!sharedValue.valid) {
                return {
                    valid: false,
                    mergeErrorPath: [key, ...sharedValue.mergeErrorPath],
                };
            }
            newObj[key] = sharedValue.data;
        }
        return { valid: true, data: newObj };
    }
    if (Array.isArray(a) && Array.isArray(b)) {
        if (a.length !== b.length) {
            return { valid: false, mergeErrorPath: [] };
        }
        const newArray = [];
        for (let index = 0; index < a.length; index++) {
            const itemA = a[index];
            const itemB = b[index];
            const sharedValue = mergeValues(itemA, itemB);
            if (!sharedValue.valid) {
                return {
                    valid: false,
                    mergeErrorPath: [index, ...sharedValue.mergeErrorPath],
                };
            }
            newArray.push(sharedValue.data);
        }
        return { valid: true, data: newArray };
    }
    return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
    // Track which side(s) reject each key. A key rejection is reported only when BOTH sides reject it, so a key owned by one branch survives the other's key schema. strictObject reports these as unrecognized_keys; a record with an open key schema reports one invalid_key per key.
    const unrecKeys = new Map();
    let unrecIssue;
    const keyIssues = new Map();
    const collect = (iss, side) => {
        let keys;
        if (iss.code === "unrecognized_keys" && !iss.path?.length) {
            unrecIssue ?? (unrecIssue = iss);
            keys = iss.keys;
        }
        else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
            const k = String(iss.path[0]);
            if (!keyIssues.has(k))
                keyIssues.set(k, iss);
            keys = [k];
        }
        else {
            return false;
        }
        for (const k of keys) {
            if (!unrecKeys.has(k))
                unrecKeys.set(k, {});
            unrecKeys.get(k)[side] = true;
        }
        return true;
    };
    for (const iss of left.issues) {
        if (!collect(iss, "l"))
            result.issues.push(iss);
    }
    for (const iss of right.issues) {
        if (!collect(iss, "r"))
            result.issues.push(iss);
    }
    // Report only keys rejected by BOTH sides
    const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
    if (bothKeys.length) {
        const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
        if (aggregated.length)
            result.issues.push({ ...unrecIssue, keys: aggregated });
        for (const k of bothKeys) {
            if (!aggregated.includes(k) && keyIssues.has(k))
                result.issues.push(keyIssues.get(k));
        }
    }
    const merged = mergeValues(left.value, right.value);
    if (!merged.valid) {
        if (core_util/* aborted */.QH(result))
            return result;
        throw new Error(`Unmergable intersection. Error path: ` + `${JSON.stringify(merged.mergeErrorPath)}`);
    }
    result.value = merged.data;
    return result;
}
const $ZodTuple = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodTuple", (inst, def) => {
    $ZodType.init(inst, def);
    const items = def.items;
    const memo = core_core/* globalConfig */.cr.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
            payload.issues.push({
                input,
                inst,
                expected: "tuple",
                code: "invalid_type",
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
        const proms = [];
        const optinStart = getTupleOptStart(items, "optin");
        const optoutStart = getTupleOptStart(items, "optout");
        if (!def.rest) {
            if (input.length < optinStart) {
                payload.issues.push({
                    code: "too_small",
                    minimum: optinStart,
                    inclusive: true,
                    input,
                    inst,
                    origin: "array",
                });
                return payload;
            }
            if (input.length > items.length) {
                payload.issues.push({
                    code: "too_big",
                    maximum: items.length,
                    inclusive: true,
                    input,
                    inst,
                    origin: "array",
                });
            }
        }
        // Run every item in parallel, collecting results into an indexed array. The post-processing in `handleTupleResults` walks them in order so it can decide whether an absent optional-output error can truncate the tail or must be reported to preserve required output.
        const itemResults = new Array(items.length);
        // only tracked when there is a rest loop to skip
        const abortEarly = def.rest ? ctx?.abortEarly : undefined;
        let itemAborted = false;
        for (let i = 0; i < items.length; i++) {
            const r = items[i]._zod.run({ value: input[i], issues: [] }, ctx);
            if (r instanceof Promise) {
                proms.push(r.then((rr) => {
                    itemResults[i] = rr;
                }));
            }
            else {
                itemResults[i] = r;
                if (abortEarly && !itemAborted && r.issues.length)
                    itemAborted = core_util/* aborted */.QH(r);
            }
        }
        // sound because rest is non-empty exactly when every fixed index is present, the one case handleTupleResults cannot discard an item's issues
        if (def.rest && !itemAborted) {
            let i = items.length - 1;
            const rest = input.slice(items.length);
            let seen = payload.issues.length;
            for (const el of rest) {
                if (abortEarly && payload.issues.length !== seen) {
                    if (core_util/* aborted */.QH(payload, seen))
                        break;
                    seen = payload.issues.length;
                }
                i++;
                const result = def.rest._zod.run({ value: el, issues: [] }, ctx);
                if (result instanceof Promise) {
                    proms.push(result.then((r) => handleTupleResult(r, payload, i)));
                }
                else {
                    handleTupleResult(result, payload, i);
                }
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
        }
        return handleTupleResults(itemResults, payload, items, input, optoutStart);
    };
});
function getTupleOptStart(items, key) {
    for (let i = items.length - 1; i >= 0; i--) {
        // optin is a three-rung ladder so any rung above `undefined` permits an absent slot; optout stays two-valued.
        const omittable = key === "optin" ? items[i]._zod.optin !== undefined : items[i]._zod.optout === "optional";
        if (!omittable)
            return i + 1;
    }
    return 0;
}
function handleTupleResult(result, final, index) {
    if (result.issues.length) {
        final.issues.push(...core_util/* prefixIssues */.lQ(index, result.issues));
    }
    final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
    // Walk results in order. Mirror $ZodObject's swallow-on-absent-optional rule, but only after `optoutStart`: the first index where the output tuple tail can be absent.
    for (let i = 0; i < items.length; i++) {
        const r = itemResults[i];
        const isPresent = i < input.length;
        // The array analog of `handlePropertyResult`'s absent-key early return: the middle rung permits absence without supplying anything in its place, so the tail truncates here instead of materializing whatever the item made of `undefined`.
        if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
            final.value.length = i;
            break;
        }
        if (r.issues.length) {
            if (!isPresent && i >= optoutStart) {
                final.value.length = i;
                break;
            }
            final.issues.push(...core_util/* prefixIssues */.lQ(i, r.issues));
        }
        final.value[i] = r.value;
    }
    // Drop trailing slots that produced `undefined` for absent input
    // (the array analog of an absent optional key on an object). The
    // `i >= input.length` floor is critical: an explicit `undefined`
    // *inside* the input must be preserved even when the schema is
    // optional-out (e.g. `z.string().or(z.undefined())` accepting an
    // explicit undefined value).
    for (let i = final.value.length - 1; i >= input.length; i--) {
        if (items[i]._zod.optout === "optional" && final.value[i] === undefined) {
            final.value.length = i;
        }
        else {
            break;
        }
    }
    return final;
}
const $ZodRecord = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodRecord", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core_core/* globalConfig */.cr.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!core_util/* isPlainObject */.Qd(input)) {
            payload.issues.push({
                expected: "record",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        // no guard in either loop below: a record's invalid_key aborts but an enclosing intersection can reconcile it, so a stopped loop hides keys the sibling does not own and the intersection then rejects nothing
        const proms = [];
        const values = def.keyType._zod.values;
        if (values && !def.partial) {
            payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
            const recordKeys = new Set();
            for (const key of values) {
                if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
                    recordKeys.add(typeof key === "number" ? key.toString() : key);
                    // A declared __proto__ is stripped but is not an unrecognized key.
                    if (key === "__proto__")
                        continue;
                    const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
                    if (keyResult instanceof Promise) {
                        throw new Error("Async schemas not supported in object keys currently");
                    }
                    if (keyResult.issues.length) {
                        payload.issues.push({
                            code: "invalid_key",
                            origin: "record",
                            issues: keyResult.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())),
                            input: key,
                            path: [key],
                            inst,
                        });
                        continue;
                    }
                    const outKey = keyResult.value;
                    if (outKey === "__proto__")
                        continue;
                    const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
                    if (result instanceof Promise) {
                        proms.push(result.then((result) => {
                            if (result.issues.length) {
                                payload.issues.push(...core_util/* prefixIssues */.lQ(key, result.issues));
                            }
                            payload.value[outKey] = result.value;
                        }));
                    }
                    else {
                        if (result.issues.length) {
                            payload.issues.push(...core_util/* prefixIssues */.lQ(key, result.issues));
                        }
                        payload.value[outKey] = result.value;
                    }
                }
            }
            let unrecognized;
            for (const key in input) {
                if (!recordKeys.has(key)) {
                    if (def.mode === "loose") {
                        // skip __proto__ so it can't replace the result prototype via the assignment setter on the plain {} we build into
                        if (key === "__proto__")
                            continue;
                        payload.value[key] = input[key];
                    }
                    else {
                        unrecognized = unrecognized ?? [];
                        unrecognized.push(key);
                    }
                }
            }
            if (unrecognized && unrecognized.length > 0) {
                payload.issues.push({
                    code: "unrecognized_keys",
                    input,
                    inst,
                    keys: unrecognized,
                    continue: true,
                });
            }
        }
        else {
            payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
            // An enumerable key schema declares which keys the record owns, so a key outside the set is unrecognized. A non-enumerable one (regex, refine) is a constraint every key must satisfy, so a failing key is invalid. Only the former is reconcilable against the other side of an intersection.
            let unrecognized;
            // Reflect.ownKeys for Symbol-key support; filter non-enumerable to match z.object()
            for (const key of Reflect.ownKeys(input)) {
                if (key === "__proto__")
                    continue;
                if (!Object.prototype.propertyIsEnumerable.call(input, key))
                    continue;
                let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
                if (keyResult instanceof Promise) {
                    throw new Error("Async schemas not supported in object keys currently");
                }
                // Numeric string fallback: if key is a numeric string and failed, retry with Number(key). This handles z.number(), z.literal([1, 2, 3]), and unions containing numeric literals
                const checkNumericKey = typeof key === "string" && core_regexes/* number */.ai.test(key) && keyResult.issues.length;
                if (checkNumericKey) {
                    const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
                    if (retryResult instanceof Promise) {
                        throw new Error("Async schemas not supported in object keys currently");
                    }
                    if (retryResult.issues.length === 0) {
                        keyResult = retryResult;
                    }
                }
                if (keyResult.issues.length) {
                    if (def.mode === "loose") {
                        // Pass through unchanged
                        payload.value[key] = input[key];
                    }
                    else if (values) {
                        unrecognized = unrecognized ?? [];
                        unrecognized.push(key);
                    }
                    else {
                        // Default "strict" behavior: error on invalid key
                        payload.issues.push({
                            code: "invalid_key",
                            origin: "record",
                            issues: keyResult.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())),
                            input: key,
                            path: [key],
                            inst,
                        });
                    }
                    continue;
                }
                // the guard above tests the raw input key, but the key schema can normalize an ordinary key into __proto__; re-check the key we actually write under
                const outKey = keyResult.value;
                if (outKey === "__proto__")
                    continue;
                const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
                if (result instanceof Promise) {
                    proms.push(result.then((result) => {
                        if (result.issues.length) {
                            payload.issues.push(...core_util/* prefixIssues */.lQ(key, result.issues));
                        }
                        payload.value[outKey] = result.value;
                    }));
                }
                else {
                    if (result.issues.length) {
                        payload.issues.push(...core_util/* prefixIssues */.lQ(key, result.issues));
                    }
                    payload.value[outKey] = result.value;
                }
            }
            if (unrecognized && unrecognized.length > 0) {
                payload.issues.push({
                    code: "unrecognized_keys",
                    input,
                    inst,
                    keys: unrecognized,
                    continue: true,
                });
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => payload);
        }
        return payload;
    };
});
const $ZodMap = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodMap", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!(input instanceof Map)) {
            payload.issues.push({
                expected: "map",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        const proms = [];
        payload.value = memo ? memo.alloc(inst, payload, new Map(), ctx) : new Map();
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const [key, value] of input) {
            if (abortEarly && payload.issues.length !== seen) {
                if (util.aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
            const valueResult = def.valueType._zod.run({ value: value, issues: [] }, ctx);
            if (keyResult instanceof Promise || valueResult instanceof Promise) {
                proms.push(Promise.all([keyResult, valueResult]).then(([keyResult, valueResult]) => {
                    handleMapResult(keyResult, valueResult, payload, key, input, inst, ctx);
                }));
            }
            else {
                handleMapResult(keyResult, valueResult, payload, key, input, inst, ctx);
            }
        }
        if (proms.length)
            return Promise.all(proms).then(() => payload);
        return payload;
    };
    capSize(inst, mapSize);
})));
function handleMapResult(keyResult, valueResult, final, key, input, inst, ctx) {
    if (keyResult.issues.length) {
        if (util.propertyKeyTypes.has(typeof key)) {
            final.issues.push(...util.prefixIssues(key, keyResult.issues));
        }
        else {
            final.issues.push({
                code: "invalid_key",
                origin: "map",
                input,
                inst,
                issues: keyResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
            });
        }
    }
    if (valueResult.issues.length) {
        if (util.propertyKeyTypes.has(typeof key)) {
            final.issues.push(...util.prefixIssues(key, valueResult.issues));
        }
        else {
            final.issues.push({
                origin: "map",
                code: "invalid_element",
                input,
                inst,
                key: key,
                issues: valueResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
            });
        }
    }
    final.value.set(keyResult.value, valueResult.value);
}
const $ZodSet = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSet", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!(input instanceof Set)) {
            payload.issues.push({
                input,
                inst,
                expected: "set",
                code: "invalid_type",
            });
            return payload;
        }
        const proms = [];
        payload.value = memo ? memo.alloc(inst, payload, new Set(), ctx) : new Set();
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const item of input) {
            if (abortEarly && payload.issues.length !== seen) {
                if (util.aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            const result = def.valueType._zod.run({ value: item, issues: [] }, ctx);
            if (result instanceof Promise) {
                proms.push(result.then((result) => handleSetResult(result, payload)));
            }
            else
                handleSetResult(result, payload);
        }
        if (proms.length)
            return Promise.all(proms).then(() => payload);
        return payload;
    };
    capSize(inst, setSize);
})));
function handleSetResult(result, final) {
    if (result.issues.length) {
        final.issues.push(...result.issues);
    }
    final.value.add(result.value);
}
const $ZodEnum = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodEnum", (inst, def) => {
    $ZodType.init(inst, def);
    const values = core_util/* getEnumValues */.w5(def.entries);
    const valuesSet = new Set(values);
    inst._zod.values = valuesSet;
    core_util/* defineLazyInternal */.v5(inst, "pattern", (zod) => {
        const patternValues = core_util/* getEnumValues */.w5(zod.def.entries).filter((k) => core_util/* propertyKeyTypes */.qQ.has(typeof k));
        // unmatchable fallback, RE2-safe: an empty alternation would compile to /^()$/, which matches ""
        return new RegExp(patternValues.length ? `^(${patternValues.map((o) => core_util/* escapeRegex */.sD(o.toString())).join("|")})$` : "^[^\\s\\S]$");
    });
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (valuesSet.has(input)) {
            return payload;
        }
        payload.issues.push({
            code: "invalid_value",
            values,
            input,
            inst,
        });
        return payload;
    };
});
const $ZodLiteral = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodLiteral", (inst, def) => {
    $ZodType.init(inst, def);
    const values = new Set(def.values);
    inst._zod.values = values;
    core_util/* defineLazyInternal */.v5(inst, "pattern", (zod) => {
        const vals = zod.def.values;
        // unmatchable fallback, RE2-safe: an empty alternation would compile to /^()$/, which matches ""
        return new RegExp(vals.length
            ? `^(${vals
                .map((o) => typeof o === "string" ? core_util/* escapeRegex */.sD(o) : o ? core_util/* escapeRegex */.sD(o.toString()) : String(o))
                .join("|")})$`
            : "^[^\\s\\S]$");
    });
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (values.has(input)) {
            return payload;
        }
        payload.issues.push({
            code: "invalid_value",
            values: def.values,
            input,
            inst,
        });
        return payload;
    };
});
const $ZodFile = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodFile", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        // @ts-ignore
        if (input instanceof File)
            return payload;
        payload.issues.push({
            expected: "file",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodTransform = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodTransform", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.optin = "optional";
    core_core/* globalConfig */.cr.memoizer?.guard(inst);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            throw new core_core/* $ZodEncodeError */.cV(inst.constructor.name);
        }
        const _out = def.transform(payload.value, payload);
        if (ctx.async) {
            const output = _out instanceof Promise ? _out : Promise.resolve(_out);
            return output.then((output) => {
                payload.value = output;
                return payload;
            });
        }
        if (_out instanceof Promise) {
            throw new core_core/* $ZodAsyncError */.GT();
        }
        payload.value = _out;
        return payload;
    };
});
function handleOptionalResult(payload, result) {
    // A substituting schema that still failed has no usable answer; yield undefined. Its issues are simply dropped: it ran on a payload of its own, so there is no shared array to truncate and nothing of the caller's to lose with it.
    payload.value = result.issues.length ? undefined : result.value;
    return payload;
}
const $ZodOptional = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodOptional", (inst, def) => {
    $ZodType.init(inst, def);
    // .optional() propagates absence rather than substituting for it, so a defaulted inner keeps its rung.
    core_util/* defineLazyInternal */.v5(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
    inst._zod.optout = "optional";
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => {
        const values = zod.def.innerType._zod.values;
        return values ? new Set([...values, undefined]) : undefined;
    });
    core_util/* defineLazyInternal */.v5(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${core_util/* cleanRegex */.p6(pattern.source)})?$`) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        if (payload.value === undefined) {
            // Only the top rung substitutes a value for absence; everything else leaves it intact, which is what .optional() means.
            if (def.innerType._zod.optin !== "defaulted")
                return payload;
            // Its own payload, for the same reason $ZodCatch gets one: a pipe forwards an unrecognized key through the caller's issues array, and this must not read that as the substituting schema failing and drop it.
            const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
            if (result instanceof Promise)
                return result.then((result) => handleOptionalResult(payload, result));
            return handleOptionalResult(payload, result);
        }
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodExactOptional = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodExactOptional", (inst, def) => {
    // Call parent init - inherits optin/optout = "optional"
    $ZodOptional.init(inst, def);
    // Override values/pattern to NOT add undefined
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => zod.def.innerType._zod.values);
    core_util/* defineLazyInternal */.v5(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
    // Override parse to just delegate (no undefined handling)
    inst._zod.parse = (payload, ctx) => {
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodNullable = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodNullable", (inst, def) => {
    $ZodType.init(inst, def);
    core_util/* defineLazyInternal */.v5(inst, "optin", (zod) => zod.def.innerType._zod.optin);
    core_util/* defineLazyInternal */.v5(inst, "optout", (zod) => zod.def.innerType._zod.optout);
    core_util/* defineLazyInternal */.v5(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${core_util/* cleanRegex */.p6(pattern.source)}|null)$`) : undefined;
    });
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => {
        return zod.def.innerType._zod.values ? new Set([...zod.def.innerType._zod.values, null]) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        // Forward direction (decode): allow null to pass through
        if (payload.value === null)
            return payload;
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodDefault = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodDefault", (inst, def) => {
    $ZodType.init(inst, def);
    // inst._zod.qin = "true";
    inst._zod.optin = "defaulted";
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply defaults for undefined input
        if (payload.value === undefined) {
            payload.value = def.defaultValue;
            /**
             * $ZodDefault returns the default value immediately in forward direction.
             * It doesn't pass the default value into the validator ("prefault"). There's no reason to pass the default value through validation. The validity of the default is enforced by TypeScript statically. Otherwise, it's the responsibility of the user to ensure the default is valid. In the case of pipes with divergent in/out types, you can specify the default on the `in` schema of your ZodPipe to set a "prefault" for the pipe.   */
            return payload;
        }
        // Forward direction: continue with default handling
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleDefaultResult(result, def));
        }
        return handleDefaultResult(result, def);
    };
});
function handleDefaultResult(payload, def) {
    if (payload.value === undefined) {
        payload.value = def.defaultValue;
    }
    return payload;
}
const $ZodPrefault = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodPrefault", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.optin = "defaulted";
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply prefault for undefined input
        if (payload.value === undefined) {
            payload.value = def.defaultValue;
        }
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodNonOptional = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodNonOptional", (inst, def) => {
    $ZodType.init(inst, def);
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => {
        const v = zod.def.innerType._zod.values;
        return v ? new Set([...v].filter((x) => x !== undefined)) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleNonOptionalResult(result, inst));
        }
        return handleNonOptionalResult(result, inst);
    };
});
function handleNonOptionalResult(payload, inst) {
    if (!payload.issues.length && payload.value === undefined) {
        payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: payload.value,
            inst,
        });
    }
    return payload;
}
const $ZodSuccess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSuccess", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            throw new core.$ZodEncodeError("ZodSuccess");
        }
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => {
                payload.value = result.issues.length === 0;
                return payload;
            });
        }
        payload.value = result.issues.length === 0;
        return payload;
    };
})));
function handleCatchResult(payload, result, def, ctx) {
    if (!result.issues.length) {
        payload.value = result.value;
        // The value carries up, so the flag describing it has to carry with it: a back-edge into a node still being parsed must not be frozen by an enclosing readonly, and its checks belong to the node itself. Guarded so the ordinary case adds no own property.
        if (result.memo)
            payload.memo = true;
        return payload;
    }
    // Spread the inner's own payload, not ours: `value` has to stay the input the catch was handed, and the inner ran on a payload of its own so its issues are already private to this call.
    payload.value = def.catchValue({
        ...result,
        value: payload.value,
        error: {
            issues: result.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())),
        },
        input: payload.value,
    });
    return payload;
}
const $ZodCatch = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodCatch", (inst, def) => {
    $ZodType.init(inst, def);
    core_util/* defineLazyInternal */.v5(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
    core_util/* defineLazyInternal */.v5(inst, "optout", (zod) => zod.def.innerType._zod.optout);
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply catch logic
        const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleCatchResult(payload, result, def, ctx));
        }
        return handleCatchResult(payload, result, def, ctx);
    };
});
const $ZodNaN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNaN", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "number" || !Number.isNaN(payload.value)) {
            payload.issues.push({
                input: payload.value,
                inst,
                expected: "nan",
                code: "invalid_type",
            });
            return payload;
        }
        return payload;
    };
})));
const $ZodPipe = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodPipe", (inst, def) => {
    $ZodType.init(inst, def);
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => zod.def.in._zod.values);
    core_util/* defineLazyInternal */.v5(inst, "optin", (zod) => zod.def.in._zod.optin);
    core_util/* defineLazyInternal */.v5(inst, "optout", (zod) => zod.def.out._zod.optout);
    core_util/* defineLazyInternal */.v5(inst, "propValues", (zod) => zod.def.in._zod.propValues);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            const right = def.out._zod.run(payload, ctx);
            if (right instanceof Promise) {
                return right.then((right) => handlePipeResult(right, def.in, ctx));
            }
            return handlePipeResult(right, def.in, ctx);
        }
        const left = def.in._zod.run(payload, ctx);
        if (left instanceof Promise) {
            return left.then((left) => handlePipeResult(left, def.out, ctx));
        }
        return handlePipeResult(left, def.out, ctx);
    };
});
function handlePipeResult(left, next, ctx) {
    // Any issue stops the pipe, so a failing refinement never feeds its transform. An unrecognized key is the exception: it describes the input's extra properties, not the value being piped, and an enclosing intersection may yet reconcile it.
    if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
        // prevent further checks
        left.aborted = true;
        return left;
    }
    return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
const $ZodCodec = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCodec", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
    inst._zod.parse = (payload, ctx) => {
        const direction = ctx.direction || "forward";
        if (direction === "forward") {
            const left = def.in._zod.run(payload, ctx);
            if (left instanceof Promise) {
                return left.then((left) => handleCodecAResult(left, def, ctx));
            }
            return handleCodecAResult(left, def, ctx);
        }
        else {
            const right = def.out._zod.run(payload, ctx);
            if (right instanceof Promise) {
                return right.then((right) => handleCodecAResult(right, def, ctx));
            }
            return handleCodecAResult(right, def, ctx);
        }
    };
})));
function handleCodecAResult(result, def, ctx) {
    if (result.issues.length) {
        // prevent further checks
        result.aborted = true;
        return result;
    }
    const direction = ctx.direction || "forward";
    if (direction === "forward") {
        const transformed = def.transform(result.value, result);
        if (transformed instanceof Promise) {
            return transformed.then((value) => handleCodecTxResult(result, value, def.out, ctx));
        }
        return handleCodecTxResult(result, transformed, def.out, ctx);
    }
    else {
        const transformed = def.reverseTransform(result.value, result);
        if (transformed instanceof Promise) {
            return transformed.then((value) => handleCodecTxResult(result, value, def.in, ctx));
        }
        return handleCodecTxResult(result, transformed, def.in, ctx);
    }
}
function handleCodecTxResult(left, value, nextSchema, ctx) {
    // Check if transform added any issues
    if (left.issues.length) {
        left.aborted = true;
        return left;
    }
    return nextSchema._zod.run({ value, issues: left.issues }, ctx);
}
const $ZodPreprocess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPreprocess", (inst, def) => {
    $ZodPipe.init(inst, def);
})));
const $ZodReadonly = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodReadonly", (inst, def) => {
    $ZodType.init(inst, def);
    core_util/* defineLazyInternal */.v5(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => zod.def.innerType._zod.values);
    core_util/* defineLazyInternal */.v5(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
    core_util/* defineLazyInternal */.v5(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then(handleReadonlyResult);
        }
        return handleReadonlyResult(result);
    };
});
function handleReadonlyResult(payload) {
    // A repeat visit hands back a node that is still being built; freezing it here would make the rest of its keys fail to assign.
    if (!payload.memo)
        payload.value = Object.freeze(payload.value);
    return payload;
}
// a leaf's pattern source with its own checks folded in: the last pattern-carrying check wins, else length bounds narrow the catch-all, else an integer format narrows the number form. the fold lives here instead of on `_zod.pattern` so a bundle without template literals never pays for it
function leafPattern(schema) {
    const def = schema._zod.def;
    let pattern = def.pattern;
    let isInt = !!def.format?.includes("int");
    let minimum;
    let maximum;
    for (const ch of def.checks ?? []) {
        const d = ch._zod.def;
        if (d.pattern)
            pattern = d.pattern;
        isInt || (isInt = !!d.format?.includes("int"));
        const lo = d.minimum ?? d.length;
        const hi = d.maximum ?? d.length;
        if (lo !== undefined && (minimum === undefined || lo > minimum))
            minimum = lo;
        if (hi !== undefined && (maximum === undefined || hi < maximum))
            maximum = hi;
    }
    if (pattern)
        return pattern.source;
    // an empty range matches nothing at runtime, and `{8,5}` is not a legal quantifier
    if (minimum !== undefined && maximum !== undefined && minimum > maximum)
        return "(?!)";
    if (minimum !== undefined || maximum !== undefined)
        return regexes.string({ minimum, maximum }).source;
    const own = schema._zod.pattern;
    return (isInt && own === regexes.number ? regexes.integer : own)?.source;
}
// a part's pattern source. a wrapper's pattern embeds its inner pattern's source verbatim, so the folded form is substituted in place without knowing the wrapper's own composition; a union's options are joined the way the union builds its own pattern
function partPattern(schema) {
    const def = schema._zod.def;
    const own = schema._zod.pattern?.source;
    // lazy resolves its inner on the internals, not the def
    const inner = def.innerType ?? schema._zod.innerType;
    if (inner) {
        const before = inner._zod.pattern?.source;
        const after = partPattern(inner);
        if (own && before && after && after !== before) {
            return own.replace(util.cleanRegex(before), () => util.cleanRegex(after));
        }
        return own;
    }
    if (def.options) {
        const sources = def.options.map(partPattern);
        if (sources.every(Boolean))
            return `^(${sources.map((s) => util.cleanRegex(s)).join("|")})$`;
    }
    return leafPattern(schema);
}
const $ZodTemplateLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodTemplateLiteral", (inst, def) => {
    $ZodType.init(inst, def);
    const regexParts = [];
    for (const part of def.parts) {
        if (typeof part === "object" && part !== null) {
            // is Zod schema
            const source = partPattern(part);
            if (!source) {
                throw new Error(`Invalid template literal part, no pattern found: ${[...part._zod.traits].shift()}`);
            }
            regexParts.push(util.cleanRegex(source));
        }
        else if (part === null || util.primitiveTypes.has(typeof part)) {
            regexParts.push(util.escapeRegex(`${part}`));
        }
        else {
            throw new Error(`Invalid template literal part: ${part}`);
        }
    }
    inst._zod.pattern = new RegExp(`^${regexParts.join("")}$`);
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "string") {
            payload.issues.push({
                input: payload.value,
                inst,
                expected: "string",
                code: "invalid_type",
            });
            return payload;
        }
        inst._zod.pattern.lastIndex = 0;
        if (!inst._zod.pattern.test(payload.value)) {
            payload.issues.push({
                input: payload.value,
                inst,
                code: "invalid_format",
                format: def.format ?? "template_literal",
                pattern: inst._zod.pattern.source,
            });
            return payload;
        }
        return payload;
    };
})));
const $ZodFunction = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodFunction", (inst, def) => {
    $ZodType.init(inst, def);
    // Defined, not assigned: the classic prototype exposes `_def` as a getter with no setter.
    Object.defineProperty(inst, "_def", { value: def });
    inst._zod.def = def;
    inst.implement = (func) => {
        if (typeof func !== "function") {
            throw new Error("implement() must be called with a function");
        }
        // Defined inline so the closure stays anonymous: binding it to a `const` first names it, which costs 256 bytes per implemented function.
        return Object.defineProperty(function (...args) {
            const parsedArgs = inst._def.input ? parse(inst._def.input, args) : args;
            const result = Reflect.apply(func, this, parsedArgs);
            if (inst._def.output) {
                return parse(inst._def.output, result);
            }
            return result;
        }, "_zod", { value: inst._zod, enumerable: false });
    };
    inst.implementAsync = (func) => {
        if (typeof func !== "function") {
            throw new Error("implementAsync() must be called with a function");
        }
        return Object.defineProperty(async function (...args) {
            const parsedArgs = inst._def.input ? await parseAsync(inst._def.input, args) : args;
            const result = await Reflect.apply(func, this, parsedArgs);
            if (inst._def.output) {
                return await parseAsync(inst._def.output, result);
            }
            return result;
        }, "_zod", { value: inst._zod, enumerable: false });
    };
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "function") {
            payload.issues.push({
                code: "invalid_type",
                expected: "function",
                input: payload.value,
                inst,
            });
            return payload;
        }
        // Check if output is a promise type to determine if we should use async implementation
        const hasPromiseOutput = inst._def.output && inst._def.output._zod.def.type === "promise";
        if (hasPromiseOutput) {
            payload.value = inst.implementAsync(payload.value);
        }
        else {
            payload.value = inst.implement(payload.value);
        }
        return payload;
    };
    inst.input = (...args) => {
        const F = inst.constructor;
        if (Array.isArray(args[0])) {
            return new F({
                type: "function",
                input: new $ZodTuple({
                    type: "tuple",
                    items: args[0],
                    rest: args[1],
                }),
                output: inst._def.output,
            });
        }
        return new F({
            type: "function",
            input: args[0],
            output: inst._def.output,
        });
    };
    inst.output = (output) => {
        const F = inst.constructor;
        return new F({
            type: "function",
            input: inst._def.input,
            output,
        });
    };
    return inst;
})));
const $ZodPromise = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPromise", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        return Promise.resolve(payload.value).then((inner) => def.innerType._zod.run({ value: inner, issues: [] }, ctx));
    };
})));
const $ZodLazy = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodLazy", (inst, def) => {
    $ZodType.init(inst, def);
    // Cache the resolved inner type on the shared `def` so all clones of this lazy (e.g. via `.describe()`/`.meta()`) share the same inner instance, preserving identity for cycle detection on recursive schemas.
    core_util/* defineLazy */.gJ(inst._zod, "innerType", () => {
        const d = def;
        if (!d._cachedInner)
            d._cachedInner = def.getter();
        return d._cachedInner;
    });
    core_util/* defineLazyInternal */.v5(inst, "pattern", (zod) => zod.innerType?._zod?.pattern);
    core_util/* defineLazyInternal */.v5(inst, "propValues", (zod) => zod.innerType?._zod?.propValues);
    core_util/* defineLazyInternal */.v5(inst, "optin", (zod) => zod.innerType?._zod?.optin ?? undefined);
    core_util/* defineLazyInternal */.v5(inst, "optout", (zod) => zod.innerType?._zod?.optout ?? undefined);
    inst._zod.parse = (payload, ctx) => {
        const inner = inst._zod.innerType;
        return inner._zod.run(payload, ctx);
    };
});
const $ZodCustom = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodCustom", (inst, def) => {
    core_checks/* $ZodCheck */.QP.init(inst, def);
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _) => {
        return payload;
    };
    inst._zod.check = (payload) => {
        const input = payload.value;
        const r = def.fn(input);
        if (r instanceof Promise) {
            return r.then((r) => handleRefineResult(r, payload, input, inst));
        }
        handleRefineResult(r, payload, input, inst);
        return;
    };
});
function handleRefineResult(result, payload, input, inst) {
    if (!result) {
        const _iss = {
            code: "custom",
            input,
            inst, // incorporates params.error into issue reporting
            path: [...(inst._zod.def.path ?? [])], // incorporates params.error into issue reporting
            continue: !inst._zod.def.abort,
            // params: inst._zod.def.params,
        };
        if (inst._zod.def.params)
            _iss.params = inst._zod.def.params;
        payload.issues.push(core_util/* issue */.sn(_iss));
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/registries.js
var registries = __nccwpck_require__(9396);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __nccwpck_require__(3759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/core/to-json-schema.js


function assignProps(target, ...sources) {
    for (const source of sources) {
        for (const key of Reflect.ownKeys(source)) {
            if (Object.prototype.propertyIsEnumerable.call(source, key)) {
                (0,core_util/* assignProp */.Vy)(target, key, source[key]);
            }
        }
    }
    return target;
}
// function initializeContext<T extends schemas.$ZodType>(inputs: JSONSchemaGeneratorParams<T>): ToJSONSchemaContext<T> {
//   return {
//     processor: inputs.processor,
//     metadataRegistry: inputs.metadata ?? globalRegistry,
//     target: inputs.target ?? "draft-2020-12",
//     unrepresentable: inputs.unrepresentable ?? "throw",
//   };
// }
function to_json_schema_initializeContext(params) {
    // Normalize target: convert old non-hyphenated versions to hyphenated versions
    let target = params?.target ?? "draft-2020-12";
    if (target === "draft-4")
        target = "draft-04";
    if (target === "draft-7")
        target = "draft-07";
    return {
        processors: params.processors ?? {},
        metadataRegistry: params?.metadata ?? registries/* globalRegistry */.fd,
        target,
        unrepresentable: params?.unrepresentable ?? "throw",
        override: params?.override ?? (() => { }),
        io: params?.io ?? "output",
        counter: 0,
        seen: new Map(),
        sharedDefsExtractedFor: undefined,
        sharedEmitDoneFor: undefined,
        cycles: params?.cycles ?? "ref",
        reused: params?.reused ?? "inline",
        intersections: [],
        deferred: [],
        external: params?.external ?? undefined,
    };
}
/**
 * Applies the `unrepresentable` setting at a site that has no JSON Schema equivalent. Throws
 * `message` unless the setting (or the handler's return value) says otherwise. Returns `true` if a
 * custom JSON Schema was written into `json`, in which case the caller must not write its own.
 */
function handleUnrepresentable(schema, ctx, json, params, message) {
    const result = typeof ctx.unrepresentable === "function"
        ? ctx.unrepresentable({ zodSchema: schema, path: params.path, message })
        : ctx.unrepresentable;
    if (result === "any")
        return false;
    if (result === undefined || result === "throw")
        throw new Error(message);
    Object.assign(json, result);
    return true;
}
// never rename this back to `process`: bundler polyfills inject a top-level `const process` that a lexical declaration of the same name collides with (#6397)
function to_json_schema_processSchema(schema, ctx, _params = { path: [], schemaPath: [] }) {
    var _a;
    const def = schema._zod.def;
    // check for schema in seens
    const seen = ctx.seen.get(schema);
    if (seen) {
        seen.count++;
        // check if cycle
        const isCycle = _params.schemaPath.includes(schema);
        if (isCycle) {
            seen.cycle = _params.path;
        }
        return seen.schema;
    }
    // initialize
    const result = { schema: {}, count: 1, cycle: undefined, path: _params.path };
    ctx.seen.set(schema, result);
    ctx.sharedDefsExtractedFor = undefined;
    ctx.sharedEmitDoneFor = undefined;
    // custom method overrides default behavior
    const overrideSchema = schema._zod.toJSONSchema?.();
    if (overrideSchema) {
        result.schema = overrideSchema;
    }
    else {
        const params = {
            ..._params,
            schemaPath: [..._params.schemaPath, schema],
            path: _params.path,
        };
        if (schema._zod.processJSONSchema) {
            schema._zod.processJSONSchema(ctx, result.schema, params);
        }
        else {
            const _json = result.schema;
            const processor = ctx.processors[def.type];
            if (!processor) {
                throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
            }
            processor(schema, ctx, _json, params);
        }
        const parent = schema._zod.parent;
        if (parent) {
            // Also set ref if processor didn't (for inheritance)
            if (!result.ref)
                result.ref = parent;
            to_json_schema_processSchema(parent, ctx, params);
            ctx.seen.get(parent).isParent = true;
        }
    }
    // metadata
    const meta = ctx.metadataRegistry.get(schema);
    if (meta)
        assignProps(result.schema, meta);
    if (ctx.io === "input" && isTransforming(schema)) {
        // examples/defaults only apply to output type of pipe
        delete result.schema.examples;
        delete result.schema.default;
    }
    // set prefault as default
    if (ctx.io === "input" && "_prefault" in result.schema)
        (_a = result.schema).default ?? (_a.default = result.schema._prefault);
    delete result.schema._prefault;
    // pulling fresh from ctx.seen in case it was overwritten
    const _result = ctx.seen.get(schema);
    return _result.schema;
}
/** @deprecated Renamed to `processSchema`. An export alias declares no binding, so it is safe to keep. */

// Escape a reference token for use in a JSON Pointer fragment (RFC 6901): `~` becomes `~0` and `/` becomes `~1`. The `~` replacement must run first.
function encodeJSONPointerSegment(segment) {
    return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function to_json_schema_extractDefs(ctx, schema
// params: EmitParams
) {
    // iterate over seen map;
    const root = ctx.seen.get(schema);
    if (!root)
        throw new Error("Unprocessed schema. This is a bug in Zod.");
    // With `external` set, every registered schema resolves through the external branch of `makeURI`, so the root branch below produces the same ref the external branch would \u2014 this pass is identical whichever schema it is called with, and only needs to run once.
    if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external)
        return;
    // Track ids to detect duplicates across different schemas
    const idToSchema = new Map();
    for (const entry of ctx.seen.entries()) {
        const id = ctx.metadataRegistry.get(entry[0])?.id;
        if (id) {
            const existing = idToSchema.get(id);
            if (existing && existing !== entry[0]) {
                throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
            }
            idToSchema.set(id, entry[0]);
        }
    }
    // returns a ref to the schema defId will be empty if the ref points to an external schema (or #)
    const makeURI = (entry) => {
        // comparing the seen objects because sometimes multiple schemas map to the same seen object. e.g. lazy
        // external is configured
        const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
        if (ctx.external) {
            const externalId = ctx.external.registry.get(entry[0])?.id; // ?? "__shared";// `__schema${ctx.counter++}`;
            // check if schema is in the external registry
            const uriGenerator = ctx.external.uri ?? ((id) => id);
            if (externalId) {
                return { ref: uriGenerator(externalId) };
            }
            // otherwise, add to __shared
            const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
            entry[1].defId = id; // set defId so it will be reused if needed
            return { defId: id, ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}` };
        }
        const uriPrefix = `#`;
        const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
        // an id-less root has nowhere to be extracted to, so it stays inline and self-references as `#`
        if (entry[1] === root && !entry[1].schema.id) {
            return { ref: uriPrefix };
        }
        // self-contained schema
        const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
        return { defId, ref: defUriPrefix + encodeJSONPointerSegment(defId) };
    };
    // stored cached version in `def` property remove all properties, set $ref
    const extractToDef = (entry) => {
        // if the schema is already a reference, do not extract it
        if (entry[1].schema.$ref) {
            return;
        }
        const seen = entry[1];
        const { ref, defId } = makeURI(entry);
        seen.def = { ...seen.schema };
        // defId won't be set if the schema is a reference to an external schema or if the schema is the root schema
        if (defId)
            seen.defId = defId;
        // wipe away all properties except $ref
        const schema = seen.schema;
        for (const key in schema) {
            delete schema[key];
        }
        schema.$ref = ref;
    };
    // throw on cycles
    // break cycles
    if (ctx.cycles === "throw") {
        for (const entry of ctx.seen.entries()) {
            const seen = entry[1];
            if (seen.cycle) {
                throw new Error("Cycle detected: " +
                    `#/${seen.cycle?.join("/")}/<root>` +
                    '\n\nSet the `cycles` parameter to `"ref"` to resolve cyclical schemas with defs.');
            }
        }
    }
    // extract schemas into $defs
    for (const entry of ctx.seen.entries()) {
        const seen = entry[1];
        // convert root schema to # $ref
        if (schema === entry[0]) {
            extractToDef(entry); // this has special handling for the root schema
            continue;
        }
        // extract schemas that are in the external registry
        if (ctx.external) {
            const ext = ctx.external.registry.get(entry[0])?.id;
            if (schema !== entry[0] && ext) {
                extractToDef(entry);
                continue;
            }
        }
        // extract schemas with `id` meta
        const id = ctx.metadataRegistry.get(entry[0])?.id;
        if (id) {
            extractToDef(entry);
            continue;
        }
        // break cycles
        if (seen.cycle) {
            // any
            extractToDef(entry);
            continue;
        }
        // extract reused schemas
        if (seen.count > 1) {
            if (ctx.reused === "ref") {
                extractToDef(entry);
            }
        }
    }
    if (ctx.external)
        ctx.sharedDefsExtractedFor = ctx.external;
}
/** Rewrites `anyOf: [{type: "a"}, {type: "b"}]` to `type: ["a", "b"]`, which every JSON Schema draft treats as equivalent and most consumers render far better for the nullable case. Only branches that are a bare type assertion qualify \u2014 anything carrying a constraint, `$ref`, `const` or metadata is left alone. Runs after `flattenRef`, so a branch an override decorated or `$defs` extraction turned into a `$ref` is no longer bare and correctly stays in `anyOf`. `oneOf` is excluded: `integer` and `number` overlap, so "exactly one" and "at least one" are not the same there. OpenAPI 3.0 is excluded: its `type` must be a single string. */
function compactTypeUnion(schema) {
    const options = schema.anyOf;
    if (!Array.isArray(options) || options.length === 0 || schema.type !== undefined)
        return;
    const types = [];
    for (const option of options) {
        if (!option || typeof option !== "object")
            return;
        // A branch that is itself a compactible union folds into this one \u2014 nested `anyOf` and a flat `type` array say the same thing. Compacting it first also makes the result independent of the order this pass walks the seen map in.
        compactTypeUnion(option);
        const keys = Object.keys(option);
        if (keys.length !== 1 || keys[0] !== "type")
            return;
        const type = option.type;
        for (const member of Array.isArray(type) ? type : [type]) {
            if (typeof member !== "string")
                return;
            if (!types.includes(member))
                types.push(member);
        }
    }
    delete schema.anyOf;
    // A `type` array must be non-empty and unique (metaschema); a single member is spelled as a bare string.
    schema.type = types.length === 1 ? types[0] : types;
}
/** Keywords `foldIntersection` knows how to combine. Anything else \u2014 `$ref`, `patternProperties`,
 * an annotation like `description` \u2014 makes a member unfoldable, so a constraint this does not
 * understand leaves the `allOf` alone instead of being silently dropped or misattributed. */
const FOLDABLE_KEYS = new Set(["type", "properties", "required", "additionalProperties"]);
const UNION_KEYS = ["oneOf", "anyOf"];
/** A member's constraint on a key it does not declare itself. A `catchall` states one; `false`, an absent `additionalProperties`, and the empty schema a loose object emits state nothing. */
function undeclaredConstraint(member) {
    const extra = member.additionalProperties;
    if (extra === undefined || extra === false || typeof extra !== "object" || extra === null)
        return null;
    return Object.keys(extra).length ? extra : null;
}
/** Combines object members into the single object they describe together, or returns `null` if any of them carries a keyword outside {@link FOLDABLE_KEYS}. */
function foldObjects(members) {
    const objects = [];
    for (const member of members) {
        // A boolean subschema is legal JSON Schema and carries no keywords to fold.
        if (typeof member !== "object" || member.type !== "object")
            return null;
        for (const key in member) {
            if (!FOLDABLE_KEYS.has(key))
                return null;
        }
        objects.push(member);
    }
    const properties = {};
    const required = new Set();
    for (const object of objects) {
        for (const key in object.properties) {
            // `in` would report a `__proto__` key as already present via the prototype chain and skip it.
            if (Object.prototype.hasOwnProperty.call(properties, key))
                continue;
            // Every member constrains this key: the ones that declare it say how, and a `catchall` member constrains it too even though it does not name it. The key has to satisfy all of them, which is the same intersection one level down.
            const parts = [];
            for (const other of objects) {
                const part = other.properties?.[key] ?? undeclaredConstraint(other);
                if (part === null || part === undefined)
                    continue;
                if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part)))
                    parts.push(part);
            }
            const merged = parts.length === 1
                ? parts[0]
                : (foldObjects(parts) ?? { allOf: parts });
            (0,core_util/* assignProp */.Vy)(properties, key, merged);
        }
        for (const key of object.required ?? [])
            required.add(key);
    }
    const folded = { type: "object", properties };
    if (required.size)
        folded.required = [...required];
    // A key no member declares is rejected only when every member rejects it, so the fold is closed only when every member is. Otherwise it carries whatever the `catchall` members demand of such a key.
    if (objects.every((object) => object.additionalProperties === false)) {
        folded.additionalProperties = false;
    }
    else {
        const constraints = [];
        for (const object of objects) {
            const constraint = undeclaredConstraint(object);
            if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint)))
                constraints.push(constraint);
        }
        if (constraints.length === 1)
            folded.additionalProperties = constraints[0];
        else if (constraints.length > 1)
            folded.additionalProperties = { allOf: constraints };
    }
    return folded;
}
/** `additionalProperties` in an `allOf` member sees only that member's own `properties`, so two
 * closed object members reject each other's keys and the schema validates nothing. Zod's parser
 * pools the key sets instead \u2014 `handleIntersectionResults` reports a key as unrecognized only when
 * *every* side rejects it \u2014 so the emitted schema has to pool them too, and folding the members
 * into one object is the encoding that says so on every target.
 *
 * This runs from `finalize`, after `extractDefs`, which is what keeps it clear of the `$ref`
 * machinery: a member extracted into `$defs` is already a `$ref` by now and declines to fold, so it
 * keeps its reference and its own closedness rather than being inlined as a stale copy. */
function foldIntersection(json) {
    const allOf = json.allOf;
    if (!Array.isArray(allOf) || allOf.length < 2)
        return;
    // An `override` runs before this pass and may have written object keywords onto the intersection itself. Those are deliberate, so decline rather than overwrite them.
    for (const key of FOLDABLE_KEYS)
        if (key in json)
            return;
    // An intersection distributes over a union: `A & (X | Y)` is `(A & X) | (A & Y)`. Only the first union is distributed over; a second one stays among the members every branch folds against, where it fails the object check and declines the whole intersection rather than multiplying out.
    const unions = allOf.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
    let folded = null;
    if (!unions.length) {
        folded = foldObjects(allOf);
    }
    else {
        const union = unions[0];
        const keyword = UNION_KEYS.find((k) => Array.isArray(union[k]));
        if (Object.keys(union).length !== 1)
            return;
        const rest = allOf.filter((m) => m !== union);
        const branches = union[keyword].map((branch) => foldObjects([...rest, branch]));
        if (branches.some((b) => !b))
            return;
        folded = { [keyword]: branches };
    }
    if (!folded)
        return;
    delete json.allOf;
    assignProps(json, folded);
}
function to_json_schema_finalize(ctx, schema) {
    const root = ctx.seen.get(schema);
    if (!root)
        throw new Error("Unprocessed schema. This is a bug in Zod.");
    // flatten refs - inherit properties from parent schemas
    const flattenRef = (zodSchema) => {
        const seen = ctx.seen.get(zodSchema);
        // already processed
        if (seen.ref === null)
            return;
        const schema = seen.def ?? seen.schema;
        const _cached = { ...schema };
        const ref = seen.ref;
        seen.ref = null; // prevent infinite recursion
        if (ref) {
            flattenRef(ref);
            const refSeen = ctx.seen.get(ref);
            const refSchema = refSeen.schema;
            // merge referenced schema into current
            if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
                // older drafts can't combine $ref with other properties
                schema.allOf = schema.allOf ?? [];
                schema.allOf.push(refSchema);
            }
            else {
                assignProps(schema, refSchema);
            }
            // restore child's own properties (child wins)
            assignProps(schema, _cached);
            const isParentRef = zodSchema._zod.parent === ref;
            // For parent chain, child is a refinement - remove parent-only properties
            if (isParentRef) {
                for (const key in schema) {
                    if (key === "$ref" || key === "allOf")
                        continue;
                    if (!(key in _cached)) {
                        delete schema[key];
                    }
                }
            }
            // When ref was extracted to $defs, remove properties that match the definition
            if (refSchema.$ref && refSeen.def) {
                for (const key in schema) {
                    if (key === "$ref" || key === "allOf")
                        continue;
                    if (key in refSeen.def && JSON.stringify(schema[key]) === JSON.stringify(refSeen.def[key])) {
                        delete schema[key];
                    }
                }
            }
        }
        // If parent was extracted (has $ref), propagate $ref to this schema. This handles cases like: readonly().meta({id}).describe() where processor sets ref to innerType but parent should be referenced
        const parent = zodSchema._zod.parent;
        if (parent && parent !== ref) {
            // Ensure parent is processed first so its def has inherited properties
            flattenRef(parent);
            const parentSeen = ctx.seen.get(parent);
            if (parentSeen?.schema.$ref) {
                schema.$ref = parentSeen.schema.$ref;
                // De-duplicate with parent's definition
                if (parentSeen.def) {
                    for (const key in schema) {
                        if (key === "$ref" || key === "allOf")
                            continue;
                        if (key in parentSeen.def && JSON.stringify(schema[key]) === JSON.stringify(parentSeen.def[key])) {
                            delete schema[key];
                        }
                    }
                }
            }
        }
        // execute overrides
        ctx.override({
            zodSchema: zodSchema,
            jsonSchema: schema,
            path: seen.path ?? [],
        });
    };
    // Flattening walks the whole map and clears each `ref` as it goes, so a second call over the same map is a no-op scan. Skip it outright once it has run for a registry conversion.
    if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
        for (const entry of [...ctx.seen.entries()].reverse()) {
            flattenRef(entry[0]);
        }
        if (ctx.target !== "openapi-3.0") {
            for (const entry of ctx.seen.entries()) {
                compactTypeUnion(entry[1].def ?? entry[1].schema);
            }
        }
        for (const rewrite of ctx.deferred)
            rewrite();
        // After flattening, every member that was extracted is a `$ref`, so the fold sees the final shape. A schema that inherits an intersection \u2014 through `z.lazy`, or any `ref` chain \u2014 holds the same `allOf` array, so fold by array identity to catch every copy.
        if (ctx.intersections.length) {
            const carriers = new Map();
            for (const seen of ctx.seen.values()) {
                for (const json of [seen.schema, seen.def]) {
                    const allOf = json?.allOf;
                    if (!Array.isArray(allOf))
                        continue;
                    const existing = carriers.get(allOf);
                    if (existing)
                        existing.push(json);
                    else
                        carriers.set(allOf, [json]);
                }
            }
            for (const allOf of ctx.intersections) {
                for (const json of carriers.get(allOf) ?? [])
                    foldIntersection(json);
            }
        }
    }
    const result = {};
    if (ctx.target === "draft-2020-12") {
        result.$schema = "https://json-schema.org/draft/2020-12/schema";
    }
    else if (ctx.target === "draft-07") {
        result.$schema = "http://json-schema.org/draft-07/schema#";
    }
    else if (ctx.target === "draft-04") {
        result.$schema = "http://json-schema.org/draft-04/schema#";
    }
    else if (ctx.target === "openapi-3.0") {
        // OpenAPI 3.0 schema objects should not include a $schema property
    }
    else {
        // Arbitrary string values are allowed but won't have a $schema property set
    }
    if (ctx.external?.uri) {
        const id = ctx.external.registry.get(schema)?.id;
        if (!id)
            throw new Error("Schema is missing an `id` property");
        result.$id = ctx.external.uri(id);
    }
    // when the root was extracted into $defs, `root.schema` is the `$ref` wrapper and `root.def` is the body that now lives under $defs
    assignProps(result, root.defId ? root.schema : (root.def ?? root.schema));
    // The `id` in `.meta()` is a Zod-specific registration tag used to extract schemas into $defs \u2014 it is not user-facing JSON Schema metadata. Strip it from the output body where it would otherwise leak. The id is preserved implicitly via the $defs key (and via $ref paths).
    const rootMetaId = ctx.metadataRegistry.get(schema)?.id;
    if (rootMetaId !== undefined && result.id === rootMetaId)
        delete result.id;
    // build defs object. With `external`, `defs` is the shared object every schema writes into, so the same entries are reassigned on every call. Without it, `defs` is fresh per call and must be rebuilt.
    const defs = ctx.external?.defs ?? {};
    if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
        for (const entry of ctx.seen.entries()) {
            const seen = entry[1];
            if (seen.def && seen.defId) {
                if (seen.def.id === seen.defId)
                    delete seen.def.id;
                (0,core_util/* assignProp */.Vy)(defs, seen.defId, seen.def);
            }
        }
    }
    if (ctx.external)
        ctx.sharedEmitDoneFor = ctx.external;
    // set definitions in result
    if (ctx.external) {
    }
    else {
        if (Object.keys(defs).length > 0) {
            if (ctx.target === "draft-2020-12") {
                result.$defs = defs;
            }
            else {
                result.definitions = defs;
            }
        }
    }
    try {
        // this "finalizes" this schema and ensures all cycles are removed each call to finalize() is functionally independent though the seen map is shared
        const finalized = JSON.parse(JSON.stringify(result));
        Object.defineProperty(finalized, "~standard", {
            value: {
                ...schema["~standard"],
                jsonSchema: {
                    input: createStandardJSONSchemaMethod(schema, "input", ctx.processors),
                    output: createStandardJSONSchemaMethod(schema, "output", ctx.processors),
                },
            },
            enumerable: false,
            writable: false,
        });
        return finalized;
    }
    catch (_err) {
        throw new Error("Error converting schema to JSON.");
    }
}
function isTransforming(_schema, _ctx) {
    const ctx = _ctx ?? { seen: new Set() };
    if (ctx.seen.has(_schema))
        return false;
    ctx.seen.add(_schema);
    const def = _schema._zod.def;
    if (def.type === "transform")
        return true;
    if (def.type === "array")
        return isTransforming(def.element, ctx);
    if (def.type === "set")
        return isTransforming(def.valueType, ctx);
    if (def.type === "lazy")
        return isTransforming(def.getter(), ctx);
    if (def.type === "promise" ||
        def.type === "optional" ||
        def.type === "nonoptional" ||
        def.type === "nullable" ||
        def.type === "readonly" ||
        def.type === "default" ||
        def.type === "prefault" ||
        def.type === "catch") {
        return isTransforming(def.innerType, ctx);
    }
    if (def.type === "intersection") {
        return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
    }
    if (def.type === "record" || def.type === "map") {
        return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
    }
    if (def.type === "pipe") {
        if (_schema._zod.traits.has("$ZodCodec"))
            return true;
        return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
    }
    if (def.type === "object") {
        for (const key in def.shape) {
            if (isTransforming(def.shape[key], ctx))
                return true;
        }
        return false;
    }
    if (def.type === "union") {
        for (const option of def.options) {
            if (isTransforming(option, ctx))
                return true;
        }
        return false;
    }
    if (def.type === "tuple") {
        for (const item of def.items) {
            if (isTransforming(item, ctx))
                return true;
        }
        if (def.rest && isTransforming(def.rest, ctx))
            return true;
        return false;
    }
    return false;
}
/**
 * Creates a toJSONSchema method for a schema instance.
 * This encapsulates the logic of initializing context, processing, extracting defs, and finalizing.
 */
const createToJSONSchemaMethod = (schema, processors = {}) => (params) => {
    const ctx = to_json_schema_initializeContext({ ...params, processors });
    to_json_schema_processSchema(schema, ctx);
    to_json_schema_extractDefs(ctx, schema);
    return to_json_schema_finalize(ctx, schema);
};
const createStandardJSONSchemaMethod = (schema, io, processors = {}) => (params) => {
    const { libraryOptions, target } = params ?? {};
    const ctx = to_json_schema_initializeContext({ ...(libraryOptions ?? {}), target, io, processors });
    to_json_schema_processSchema(schema, ctx);
    to_json_schema_extractDefs(ctx, schema);
    return to_json_schema_finalize(ctx, schema);
};

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/json-schema-processors.js




const narrowMin = (agg, key, value) => {
    if (agg[key] === undefined || value > agg[key])
        agg[key] = value;
};
const narrowMax = (agg, key, value) => {
    if (agg[key] === undefined || value < agg[key])
        agg[key] = value;
};
const narrowBoth = (agg, value) => {
    narrowMin(agg, "minimum", value);
    narrowMax(agg, "maximum", value);
};
const addDivisor = (agg, value) => {
    agg.multipleOf ?? (agg.multipleOf = []);
    if (!agg.multipleOf.includes(value))
        agg.multipleOf.push(value);
};
const addPattern = (agg, pattern) => {
    agg.patterns ?? (agg.patterns = new Set());
    agg.patterns.add(pattern);
};
const intersectMime = (agg, mime) => {
    agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
};
// last-wins, matching the bag's historical write order; the flag keeps an integer format from being lost to a later float one
const setFormat = (agg, format) => {
    agg.format = format;
    if (format.includes("int"))
        agg.isInt = true;
};
const minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
const maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
const formatContributor = (ranges) => (agg, def) => {
    setFormat(agg, def.format);
    const [minimum, maximum] = ranges[def.format];
    narrowMin(agg, "minimum", minimum);
    narrowMax(agg, "maximum", maximum);
};
const contributors = {
    greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
    less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
    multiple_of: (agg, def) => addDivisor(agg, def.value),
    number_format: formatContributor(core_util/* NUMBER_FORMAT_RANGES */.zH),
    bigint_format: formatContributor(core_util/* BIGINT_FORMAT_RANGES */.NR),
    min_length: minContributor,
    max_length: maxContributor,
    length_equals: (agg, def) => narrowBoth(agg, def.length),
    min_size: minContributor,
    max_size: maxContributor,
    size_equals: (agg, def) => narrowBoth(agg, def.size),
    string_format: (agg, def) => {
        setFormat(agg, def.format);
        if (def.pattern)
            addPattern(agg, def.pattern);
        if (def.format === "base64" || def.format === "base64url")
            agg.contentEncoding = def.format;
        if (def.local || def.precision === -1)
            agg.laxFormat = true;
    },
    mime_type: (agg, def) => intersectMime(agg, def.mime),
};
function aggregateChecks(schema) {
    const agg = {};
    const def = schema._zod.def;
    // a format schema is its own first check, same rule as $ZodType init
    const list = schema._zod.traits.has("$ZodCheck")
        ? [schema, ...(def.checks ?? [])]
        : (def.checks ?? []);
    for (const ch of list)
        contributors[ch._zod.def.check]?.(agg, ch._zod.def);
    // reconcile with the bag so third-party onattach contributions still land; first-party residue is never tighter than the fold, so merging it back is idempotent for one and additive for the other
    const bag = schema._zod.bag;
    if (bag.minimum !== undefined)
        narrowMin(agg, "minimum", bag.minimum);
    if (bag.exclusiveMinimum !== undefined)
        narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
    if (bag.maximum !== undefined)
        narrowMax(agg, "maximum", bag.maximum);
    if (bag.exclusiveMaximum !== undefined)
        narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
    if (bag.multipleOf !== undefined)
        addDivisor(agg, bag.multipleOf);
    if (bag.format !== undefined) {
        agg.format ?? (agg.format = bag.format);
        if (bag.format.includes("int"))
            agg.isInt = true;
    }
    if (bag.mime)
        intersectMime(agg, bag.mime);
    for (const pattern of bag.patterns ?? [])
        addPattern(agg, pattern);
    return agg;
}
const formatMap = {
    guid: "uuid",
    url: "uri",
    datetime: "date-time",
    json_string: "json-string",
    regex: "", // do not set
};
// ==================== SIMPLE TYPE PROCESSORS ====================
// the runtime patterns are lax so parse paths never overflow the regex stack; the emitted schema swaps in the exact block forms, which zod itself never executes
const exactPatterns = new Map([
    [base64Charset, core_regexes/* base64 */.K3],
    [base64urlCharset, core_regexes/* base64url */.r0],
]);
const exactPattern = (p) => exactPatterns.get(p) ?? p;
const stringProcessor = (schema, ctx, _json, _params) => {
    const json = _json;
    json.type = "string";
    const { minimum, maximum, format, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
    if (typeof minimum === "number")
        json.minLength = minimum;
    if (typeof maximum === "number")
        json.maxLength = maximum;
    // custom pattern overrides format
    if (format) {
        json.format = formatMap[format] ?? format;
        if (json.format === "")
            delete json.format; // empty format is not valid
        // `z.iso.time()` is never full-time, and `laxFormat` carries the datetime shapes that also accept what their keyword forbids
        if (format === "time" || laxFormat) {
            delete json.format;
        }
    }
    if (contentEncoding)
        json.contentEncoding = contentEncoding;
    if (patterns && patterns.size > 0) {
        const patternList = [...patterns].map(exactPattern);
        if (patternList.length === 1)
            json.pattern = patternList[0].source;
        else if (patternList.length > 1) {
            json.allOf = [
                ...patternList.map((regex) => ({
                    ...(ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0"
                        ? { type: "string" }
                        : {}),
                    pattern: regex.source,
                })),
            ];
        }
    }
};
const numberProcessor = (schema, ctx, _json, params) => {
    const json = _json;
    const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
    json.type = isInt ? "integer" : "number";
    // when both minimum and exclusiveMinimum exist, pick the more restrictive one
    const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
    const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
    const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
    if (exMin) {
        if (legacy) {
            json.minimum = exclusiveMinimum;
            json.exclusiveMinimum = true;
        }
        else {
            json.exclusiveMinimum = exclusiveMinimum;
        }
    }
    else if (typeof minimum === "number") {
        json.minimum = minimum;
    }
    if (exMax) {
        if (legacy) {
            json.maximum = exclusiveMaximum;
            json.exclusiveMaximum = true;
        }
        else {
            json.exclusiveMaximum = exclusiveMaximum;
        }
    }
    else if (typeof maximum === "number") {
        json.maximum = maximum;
    }
    if (multipleOf) {
        // JSON Schema requires a divisor strictly greater than zero, and a non-finite one does not survive JSON at all. A negative divisor accepts exactly what its absolute value accepts, so it still maps; zero, NaN and Infinity have no keyword form.
        const divisors = new Set();
        for (const divisor of multipleOf) {
            if (Number.isFinite(divisor) && divisor !== 0)
                divisors.add(Math.abs(divisor));
            else
                handleUnrepresentable(schema, ctx, json, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
        }
        // chained divisors are a conjunction the keyword cannot carry alone, so extras ride an allOf, same as stacked patterns
        const [first, ...rest] = divisors;
        if (first !== undefined)
            json.multipleOf = first;
        if (rest.length)
            json.allOf = [...(json.allOf ?? []), ...rest.map((m) => ({ multipleOf: m }))];
    }
};
const booleanProcessor = (_schema, _ctx, json, _params) => {
    json.type = "boolean";
};
const bigintProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "BigInt cannot be represented in JSON Schema");
};
const symbolProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Symbols cannot be represented in JSON Schema");
};
const nullProcessor = (_schema, ctx, json, _params) => {
    if (ctx.target === "openapi-3.0") {
        json.type = "string";
        json.nullable = true;
        json.enum = [null];
    }
    else {
        json.type = "null";
    }
};
const undefinedProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Undefined cannot be represented in JSON Schema");
};
const voidProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Void cannot be represented in JSON Schema");
};
const neverProcessor = (_schema, _ctx, json, _params) => {
    json.not = {};
};
const anyProcessor = (_schema, _ctx, _json, _params) => {
    // empty schema accepts anything
};
const unknownProcessor = (_schema, _ctx, _json, _params) => {
    // empty schema accepts anything
};
const dateProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Date cannot be represented in JSON Schema");
};
const enumProcessor = (schema, _ctx, json, _params) => {
    const def = schema._zod.def;
    const values = (0,core_util/* getEnumValues */.w5)(def.entries);
    // an empty enum accepts nothing, same as z.never()
    if (values.length === 0) {
        json.not = {};
        return;
    }
    // Number enums can have both string and number values
    if (values.every((v) => typeof v === "number"))
        json.type = "number";
    if (values.every((v) => typeof v === "string"))
        json.type = "string";
    json.enum = values;
};
const literalProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    // a literal with no values accepts nothing, same as z.never()
    if (def.values.length === 0) {
        json.not = {};
        return;
    }
    const vals = [];
    for (const val of def.values) {
        if (val === undefined) {
            // a custom schema replaces the whole literal, so there is nothing left to accumulate
            if (handleUnrepresentable(schema, ctx, json, params, "Literal `undefined` cannot be represented in JSON Schema"))
                return;
            // otherwise do not add to vals
        }
        else if (typeof val === "bigint") {
            if (handleUnrepresentable(schema, ctx, json, params, "BigInt literals cannot be represented in JSON Schema"))
                return;
            vals.push(Number(val));
        }
        else {
            vals.push(val);
        }
    }
    if (vals.length === 0) {
        // do nothing (an undefined literal was stripped)
    }
    else if (vals.length === 1) {
        const val = vals[0];
        json.type = val === null ? "null" : typeof val;
        if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") {
            json.enum = [val];
        }
        else {
            json.const = val;
        }
    }
    else {
        if (vals.every((v) => typeof v === "number"))
            json.type = "number";
        if (vals.every((v) => typeof v === "string"))
            json.type = "string";
        if (vals.every((v) => typeof v === "boolean"))
            json.type = "boolean";
        if (vals.every((v) => v === null))
            json.type = "null";
        json.enum = vals;
    }
};
const nanProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "NaN cannot be represented in JSON Schema");
};
const templateLiteralProcessor = (schema, _ctx, json, _params) => {
    const _json = json;
    const pattern = schema._zod.pattern;
    if (!pattern)
        throw new Error("Pattern not found in template literal");
    _json.type = "string";
    _json.pattern = pattern.source;
};
const fileProcessor = (schema, _ctx, json, _params) => {
    const _json = json;
    _json.type = "string";
    _json.format = "binary";
    _json.contentEncoding = "binary";
    const { minimum, maximum, mime } = aggregateChecks(schema);
    if (minimum !== undefined)
        _json.minLength = minimum;
    if (maximum !== undefined)
        _json.maxLength = maximum;
    if (!mime)
        return;
    // an empty intersection means the mime checks share no value, so nothing passes at runtime; `anyOf` must be non-empty, so the false schema is `not: {}`
    if (mime.length === 0)
        _json.not = {};
    else if (mime.length === 1)
        _json.contentMediaType = mime[0];
    // only contentMediaType differs, so the shared props stay at the root
    else
        _json.anyOf = mime.map((m) => ({ contentMediaType: m }));
};
const successProcessor = (_schema, _ctx, json, _params) => {
    json.type = "boolean";
};
const customProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Custom types cannot be represented in JSON Schema");
};
const functionProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Function types cannot be represented in JSON Schema");
};
const transformProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Transforms cannot be represented in JSON Schema");
};
const mapProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Map cannot be represented in JSON Schema");
};
const setProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Set cannot be represented in JSON Schema");
};
// ==================== COMPOSITE TYPE PROCESSORS ====================
const arrayProcessor = (schema, ctx, _json, params) => {
    const json = _json;
    const def = schema._zod.def;
    const { minimum, maximum } = aggregateChecks(schema);
    if (typeof minimum === "number")
        json.minItems = minimum;
    if (typeof maximum === "number")
        json.maxItems = maximum;
    json.type = "array";
    json.items = to_json_schema_processSchema(def.element, ctx, {
        ...params,
        path: [...params.path, "items"],
    });
};
// Transform and catch set `optin = "optional"` at runtime so the parser lets them observe an
// absent key, but their declared input type stays required. An input JSON Schema describes the
// declared type, so resolve past them to the schema that actually carries the optionality.
// Used by both `objectProcessor` (for `required`) and `tupleProcessor` (for `minItems`); see
// wiki/optionality.md, "The JSON Schema emitter reads the *static* value".
function inputOptin(schema) {
    const def = schema._zod.def;
    if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) {
        return inputOptin(def.out);
    }
    if (def.type === "catch") {
        return inputOptin(def.innerType);
    }
    return schema._zod.optin;
}
const objectProcessor = (schema, ctx, _json, params) => {
    const json = _json;
    const def = schema._zod.def;
    const shape = def.shape;
    // dropping it while still emitting `additionalProperties: false` would emit a schema that rejects data this one requires
    const symbolKeys = Object.getOwnPropertySymbols(shape);
    if (symbolKeys.length &&
        handleUnrepresentable(schema, ctx, json, params, "Symbol keys cannot be represented in JSON Schema")) {
        return;
    }
    json.type = "object";
    json.properties = {};
    for (const key in shape) {
        // assignProp so a __proto__ key becomes an own property instead of hitting the inherited setter on the plain {} we build into
        (0,core_util/* assignProp */.Vy)(json.properties, key, to_json_schema_processSchema(shape[key], ctx, {
            ...params,
            path: [...params.path, "properties", key],
        }));
    }
    // required keys
    const requiredKeys = [];
    for (const key of Object.keys(shape)) {
        const field = def.shape[key];
        if (ctx.io === "input" ? inputOptin(field) === undefined : field._zod.optout === undefined) {
            requiredKeys.push(key);
        }
    }
    if (requiredKeys.length > 0) {
        json.required = requiredKeys;
    }
    // catchall
    if (def.catchall?._zod.def.type === "never") {
        // strict
        json.additionalProperties = false;
    }
    else if (!def.catchall) {
        // regular
        if (ctx.io === "output")
            json.additionalProperties = false;
    }
    else if (def.catchall) {
        json.additionalProperties = to_json_schema_processSchema(def.catchall, ctx, {
            ...params,
            path: [...params.path, "additionalProperties"],
        });
    }
};
const unionProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    // Exclusive unions (inclusive === false) use oneOf (exactly one match) instead of anyOf (one or more matches). This includes both z.xor() and discriminated unions
    const isExclusive = def.inclusive === false;
    const options = def.options.map((x, i) => to_json_schema_processSchema(x, ctx, {
        ...params,
        path: [...params.path, isExclusive ? "oneOf" : "anyOf", i],
    }));
    if (isExclusive) {
        json.oneOf = options;
    }
    else {
        json.anyOf = options;
    }
};
const intersectionProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    const a = to_json_schema_processSchema(def.left, ctx, {
        ...params,
        path: [...params.path, "allOf", 0],
    });
    const b = to_json_schema_processSchema(def.right, ctx, {
        ...params,
        path: [...params.path, "allOf", 1],
    });
    const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
    const allOf = [
        ...(isSimpleIntersection(a) ? a.allOf : [a]),
        ...(isSimpleIntersection(b) ? b.allOf : [b]),
    ];
    json.allOf = allOf;
    // Recorded innermost first, so a nested intersection has already folded by the time this one is considered. The array is the handle rather than the schema, because a wrapper that inherits this schema shares the same array; `finalize` folds every object holding it. See `foldIntersection`.
    ctx.intersections.push(allOf);
};
const tupleProcessor = (schema, ctx, _json, params) => {
    const json = _json;
    const def = schema._zod.def;
    json.type = "array";
    const prefixPath = ctx.target === "draft-2020-12" ? "prefixItems" : "items";
    const restPath = ctx.target === "draft-2020-12" ? "items" : ctx.target === "openapi-3.0" ? "items" : "additionalItems";
    const prefixItems = def.items.map((x, i) => to_json_schema_processSchema(x, ctx, {
        ...params,
        path: [...params.path, prefixPath, i],
    }));
    const rest = def.rest
        ? to_json_schema_processSchema(def.rest, ctx, {
            ...params,
            path: [...params.path, restPath, ...(ctx.target === "openapi-3.0" ? [def.items.length] : [])],
        })
        : null;
    let minItems = def.items.length;
    while (minItems > 0) {
        const item = def.items[minItems - 1];
        const optional = ctx.io === "input" ? inputOptin(item) !== undefined : item._zod.optout === "optional";
        if (!optional)
            break;
        minItems--;
    }
    const maxItems = def.items.length;
    const isClosed = !def.rest;
    if (ctx.target === "draft-2020-12") {
        json.prefixItems = prefixItems;
        if (isClosed) {
            json.items = false;
        }
        else if (rest) {
            json.items = rest;
        }
        if (minItems > 0)
            json.minItems = minItems;
        if (isClosed)
            json.maxItems = maxItems;
    }
    else if (ctx.target === "openapi-3.0") {
        json.items = {
            anyOf: prefixItems,
        };
        if (rest) {
            json.items.anyOf.push(rest);
        }
        if (minItems > 0)
            json.minItems = minItems;
        if (isClosed)
            json.maxItems = maxItems;
    }
    else {
        json.items = prefixItems;
        if (isClosed) {
            json.additionalItems = false;
        }
        else if (rest) {
            json.additionalItems = rest;
        }
        if (minItems > 0)
            json.minItems = minItems;
        if (isClosed)
            json.maxItems = maxItems;
    }
    // explicit user-defined length checks take precedence
    const { minimum, maximum } = aggregateChecks(schema);
    if (typeof minimum === "number")
        json.minItems = minimum;
    if (typeof maximum === "number")
        json.maxItems = maximum;
};
/** JSON object keys are always strings, so a numeric record key schema is re-expressed over the
 * numeric-string form the record parser matches. Deferred to `finalize`, after the flatten: a key
 * behind a wrapper only carries its own `type` before then, and a union key only has its branches.
 *
 * A numeric bound cannot apply to a property name, so `minimum` and its siblings are dropped rather
 * than carried over: keeping them beside `type: "string"` reproduces the match-nothing schema this
 * exists to fix. A key that carries one therefore emits wider than the record parses \u2014 `z.record(z.number().min(5), V)`
 * accepts `"3"` \u2014 which is the deliberate trade, since throwing on it would reject an ordinary schema
 * outright. */
function stringifyKeyNames(bySchema, json, visited) {
    // an extracted key that rewrites cannot go on sharing its definition \u2014 the string form a key position needs is not the number form every other reference wants \u2014 so it inlines. One that does not rewrite keeps the `$ref`.
    if (json.$ref) {
        // a recursive key holds its own reference inside its definition, so a node already on the path is left alone rather than resolved again
        if (visited.has(json))
            return json;
        visited.add(json);
        const def = bySchema.get(json)?.def;
        if (!def)
            return json;
        const inlined = stringifyKeyNames(bySchema, def, visited);
        return inlined === def ? json : inlined;
    }
    for (const keyword of ["anyOf", "oneOf"]) {
        const branches = json[keyword];
        if (!Array.isArray(branches))
            continue;
        const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
        // rebuilding regardless would detach a key that had nothing to re-express, dropping its `$ref` and leaking the internal `id`
        if (mapped.some((branch, i) => branch !== branches[i]))
            json = { ...json, [keyword]: mapped };
    }
    // a member that already admits a string leaves the key unconstrained, so the node's own type re-expresses only when every member is numeric
    const types = Array.isArray(json.type) ? json.type : [json.type];
    const numericType = !types.includes("string") && types.some((t) => t === "number" || t === "integer");
    // a heterogeneous key carries no type at all, so its numeric members are caught here instead
    const values = json.enum ?? (json.const !== undefined ? [json.const] : undefined);
    if (!numericType && !values?.some((v) => typeof v === "number"))
        return json;
    const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, id, ...rest } = json;
    if (rest.enum)
        rest.enum = rest.enum.map((v) => (typeof v === "number" ? String(v) : v));
    else if (typeof rest.const === "number")
        rest.const = String(rest.const);
    // a heterogeneous key keeps its absent type: the stringified members already say what a key may be
    if (!numericType)
        return rest;
    rest.type = "string";
    if (!values)
        rest.pattern = (types.includes("number") ? core_regexes/* number */.ai : core_regexes/* integer */.nd).source;
    return rest;
}
/** Every record of one conversion, so the carriers are found in a single pass rather than once per record. */
const pendingRecords = new WeakMap();
function rewriteKeyNames(ctx) {
    // an extracted key is resolved by the object `extractToDef` left in its place, so the map is built once rather than searched per reference. `_zod.toJSONSchema` can hand the same object to two schemas, so the first entry carrying a body wins, as a search would have found it.
    const bySchema = new Map();
    for (const entry of ctx.seen.values()) {
        if (entry.def && !bySchema.has(entry.schema))
            bySchema.set(entry.schema, entry);
    }
    const rewrites = new Map();
    for (const record of pendingRecords.get(ctx) ?? []) {
        const seen = ctx.seen.get(record);
        const names = (seen?.def ?? seen?.schema)?.propertyNames;
        if (!names || names === true || rewrites.has(names))
            continue;
        const rewritten = stringifyKeyNames(bySchema, names, new Set());
        if (rewritten !== names)
            rewrites.set(names, rewritten);
    }
    if (!rewrites.size)
        return;
    // the flatten has already copied each record's own properties onto every wrapper by reference, and an extracted body is another such copy, so every carrier holding a rewritten key is updated together
    for (const entry of ctx.seen.values()) {
        for (const carrier of [entry.schema, entry.def]) {
            const rewritten = carrier && rewrites.get(carrier.propertyNames);
            if (rewritten)
                carrier.propertyNames = rewritten;
        }
    }
}
const recordProcessor = (schema, ctx, _json, params) => {
    const json = _json;
    const def = schema._zod.def;
    json.type = "object";
    // For looseRecord with regex patterns, use patternProperties. This correctly represents "only validate keys matching the pattern" semantics and composes well with allOf (intersections)
    const keyType = def.keyType;
    const patterns = aggregateChecks(keyType).patterns;
    if (def.mode === "loose" && patterns && patterns.size > 0) {
        // Use patternProperties for looseRecord with regex patterns
        const valueSchema = to_json_schema_processSchema(def.valueType, ctx, {
            ...params,
            path: [...params.path, "patternProperties", "*"],
        });
        json.patternProperties = {};
        for (const pattern of patterns) {
            (0,core_util/* assignProp */.Vy)(json.patternProperties, exactPattern(pattern).source, valueSchema);
        }
    }
    else {
        // Default behavior: use propertyNames + additionalProperties
        if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
            json.propertyNames = to_json_schema_processSchema(def.keyType, ctx, {
                ...params,
                path: [...params.path, "propertyNames"],
            });
            let pending = pendingRecords.get(ctx);
            if (!pending) {
                pending = [];
                pendingRecords.set(ctx, pending);
                ctx.deferred.push(() => rewriteKeyNames(ctx));
            }
            pending.push(schema);
        }
        json.additionalProperties = to_json_schema_processSchema(def.valueType, ctx, {
            ...params,
            path: [...params.path, "additionalProperties"],
        });
    }
    // Add required for keys with discrete values (enum, literal, etc.)
    const keyValues = keyType._zod.values;
    // Every key shares one value schema, so an optional-in value makes the whole key set omittable on input. Output keeps them: the exhaustive branch assigns every key, even one whose value came back undefined.
    const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== undefined;
    if (keyValues && !def.partial && !omittableOnInput) {
        const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
        if (validKeyValues.length > 0) {
            json.required = validKeyValues.map(String);
        }
    }
};
const nullableProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    const inner = to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    if (ctx.target === "openapi-3.0") {
        seen.ref = def.innerType;
        json.nullable = true;
    }
    else {
        json.anyOf = [inner, { type: "null" }];
    }
};
const nonoptionalProcessor = (schema, ctx, _json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
};
/** Round-trips a default value through JSON so the emitted schema is guaranteed to be valid JSON.
 * A BigInt has no reliable encoding, so it goes through `unrepresentable` like any other
 * unrepresentable value. Returns a sentinel when the caller must not write a default of its own. */
const UNREPRESENTABLE_DEFAULT = Symbol();
function serializeDefaultValue(value, schema, ctx, json, params) {
    let unrepresentable = false;
    const serialized = JSON.stringify(value, (_, val) => {
        if (typeof val !== "bigint")
            return val;
        unrepresentable = true;
        return null;
    });
    if (!unrepresentable)
        return JSON.parse(serialized);
    handleUnrepresentable(schema, ctx, json, params, "BigInt defaults cannot be represented in JSON Schema");
    return UNREPRESENTABLE_DEFAULT;
}
const defaultProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
    const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
    if (value !== UNREPRESENTABLE_DEFAULT)
        json.default = value;
};
const prefaultProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
    if (ctx.io !== "input")
        return;
    const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
    if (value !== UNREPRESENTABLE_DEFAULT)
        json._prefault = value;
};
const catchProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
    let catchValue;
    try {
        catchValue = def.catchValue(undefined);
    }
    catch {
        handleUnrepresentable(schema, ctx, json, params, "Dynamic catch values are not supported in JSON Schema");
        return;
    }
    json.default = catchValue;
};
const pipeProcessor = (schema, ctx, _json, params) => {
    const def = schema._zod.def;
    const inIsTransform = def.in._zod.traits.has("$ZodTransform");
    const innerType = ctx.io === "input" ? (inIsTransform ? def.out : def.in) : def.out;
    to_json_schema_processSchema(innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = innerType;
};
const readonlyProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
    json.readOnly = true;
};
const promiseProcessor = (schema, ctx, _json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
};
const optionalProcessor = (schema, ctx, _json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
};
const lazyProcessor = (schema, ctx, _json, params) => {
    const innerType = schema._zod.innerType;
    to_json_schema_processSchema(innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = innerType;
};
// ==================== ALL PROCESSORS ====================
const allProcessors = {
    string: stringProcessor,
    number: numberProcessor,
    boolean: booleanProcessor,
    bigint: bigintProcessor,
    symbol: symbolProcessor,
    null: nullProcessor,
    undefined: undefinedProcessor,
    void: voidProcessor,
    never: neverProcessor,
    any: anyProcessor,
    unknown: unknownProcessor,
    date: dateProcessor,
    enum: enumProcessor,
    literal: literalProcessor,
    nan: nanProcessor,
    template_literal: templateLiteralProcessor,
    file: fileProcessor,
    success: successProcessor,
    custom: customProcessor,
    function: functionProcessor,
    transform: transformProcessor,
    map: mapProcessor,
    set: setProcessor,
    array: arrayProcessor,
    object: objectProcessor,
    union: unionProcessor,
    intersection: intersectionProcessor,
    tuple: tupleProcessor,
    record: recordProcessor,
    nullable: nullableProcessor,
    nonoptional: nonoptionalProcessor,
    default: defaultProcessor,
    prefault: prefaultProcessor,
    catch: catchProcessor,
    pipe: pipeProcessor,
    readonly: readonlyProcessor,
    promise: promiseProcessor,
    optional: optionalProcessor,
    lazy: lazyProcessor,
};
function toJSONSchema(input, params) {
    if ("_idmap" in input) {
        // Registry case
        const registry = input;
        const ctx = initializeContext({ ...params, processors: allProcessors });
        const defs = {};
        // First pass: process all schemas to build the seen map
        for (const entry of registry._idmap.entries()) {
            const [_, schema] = entry;
            processSchema(schema, ctx);
        }
        const schemas = {};
        const external = {
            registry,
            uri: params?.uri,
            defs,
        };
        // Update the context with external configuration
        ctx.external = external;
        // Second pass: emit each schema
        for (const entry of registry._idmap.entries()) {
            const [key, schema] = entry;
            extractDefs(ctx, schema);
            assignProp(schemas, key, finalize(ctx, schema));
        }
        if (Object.keys(defs).length > 0) {
            const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
            schemas.__shared = {
                [defsSegment]: defs,
            };
        }
        return { schemas };
    }
    // Single schema case
    const ctx = initializeContext({ ...params, processors: allProcessors });
    processSchema(input, ctx);
    extractDefs(ctx, input);
    return finalize(ctx, input);
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/locales/en.js

const error = () => {
    const Sizable = {
        string: { unit: "characters", verb: "to have" },
        file: { unit: "bytes", verb: "to have" },
        array: { unit: "items", verb: "to have" },
        set: { unit: "items", verb: "to have" },
        map: { unit: "entries", verb: "to have" },
    };
    function getSizing(origin) {
        return Sizable[origin] ?? null;
    }
    const FormatDictionary = {
        regex: "input",
        email: "email address",
        url: "URL",
        emoji: "emoji",
        uuid: "UUID",
        uuidv4: "UUIDv4",
        uuidv6: "UUIDv6",
        nanoid: "nanoid",
        guid: "GUID",
        cuid: "cuid",
        cuid2: "cuid2",
        ulid: "ULID",
        xid: "XID",
        ksuid: "KSUID",
        datetime: "ISO datetime",
        date: "ISO date",
        time: "ISO time",
        duration: "ISO duration",
        ipv4: "IPv4 address",
        ipv6: "IPv6 address",
        mac: "MAC address",
        cidrv4: "IPv4 range",
        cidrv6: "IPv6 range",
        base64: "base64-encoded string",
        base64url: "base64url-encoded string",
        json_string: "JSON string",
        e164: "E.164 number",
        currency_code: "currency code",
        credit_card: "credit card number",
        iban: "IBAN",
        jwt: "JWT",
        template_literal: "input",
    };
    // type names: missing keys = do not translate (use raw value via ?? fallback)
    const TypeDictionary = {
        // Compatibility: "nan" -> "NaN" for display
        nan: "NaN",
        // All other type names omitted - they fall back to raw values via ?? operator
    };
    function getTypeName(type, input) {
        if (type === "number" && typeof input === "number" && !Number.isFinite(input)) {
            return String(input);
        }
        return TypeDictionary[type] ?? type;
    }
    return (issue) => {
        switch (issue.code) {
            case "invalid_type": {
                const expected = getTypeName(issue.expected);
                const receivedType = core_util/* parsedType */.GW(issue.input);
                const received = getTypeName(receivedType, issue.input);
                return `Invalid input: expected ${expected}, received ${received}`;
            }
            case "invalid_value":
                if (issue.values.length === 1)
                    return `Invalid input: expected ${core_util/* stringifyPrimitive */.B7(issue.values[0])}`;
                return `Invalid option: expected one of ${core_util/* joinValues */.jw(issue.values, "|")}`;
            case "too_big": {
                const adj = issue.exact ? "exactly " : issue.inclusive ? "<=" : "<";
                const sizing = getSizing(issue.origin);
                if (sizing)
                    return `Too big: expected ${issue.origin ?? "value"} to have ${adj}${issue.maximum.toString()} ${sizing.unit ?? "elements"}`;
                return `Too big: expected ${issue.origin ?? "value"} to be ${adj}${issue.maximum.toString()}`;
            }
            case "too_small": {
                const adj = issue.exact ? "exactly " : issue.inclusive ? ">=" : ">";
                const sizing = getSizing(issue.origin);
                if (sizing) {
                    return `Too small: expected ${issue.origin} to have ${adj}${issue.minimum.toString()} ${sizing.unit}`;
                }
                return `Too small: expected ${issue.origin} to be ${adj}${issue.minimum.toString()}`;
            }
            case "invalid_format": {
                const _issue = issue;
                if (_issue.format === "starts_with") {
                    return `Invalid string: must start with "${_issue.prefix}"`;
                }
                if (_issue.format === "ends_with")
                    return `Invalid string: must end with "${_issue.suffix}"`;
                if (_issue.format === "includes")
                    return `Invalid string: must include "${_issue.includes}"`;
                if (_issue.format === "regex")
                    return `Invalid string: must match pattern ${_issue.pattern}`;
                return `Invalid ${FormatDictionary[_issue.format] ?? issue.format}`;
            }
            case "not_multiple_of":
                return `Invalid number: must be a multiple of ${issue.divisor}`;
            case "unrecognized_keys":
                return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${core_util/* joinValues */.jw(issue.keys, ", ")}`;
            case "invalid_key":
                return `Invalid key in ${issue.origin}`;
            case "invalid_union":
                if (issue.options && Array.isArray(issue.options) && issue.options.length > 0) {
                    const opts = issue.options.map((o) => `'${o}'`).join(" | ");
                    return `Invalid discriminator value. Expected ${opts}`;
                }
                if (issue.inclusive === false) {
                    return "Invalid input: more than one option matched";
                }
                return "Invalid input";
            case "invalid_element":
                return `Invalid value in ${issue.origin}`;
            default:
                return `Invalid input`;
        }
    };
};
/* harmony default export */ function en() {
    return {
        localeError: error(),
    };
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/errors.js


/* Computing the message eagerly is expensive (pretty-printed JSON of all
 * issues), so defer it until first read. The accessor functions and
 * descriptors are shared across instances to keep error construction
 * cheap; the computed message is cached on the internals object. The
 * setter preserves plain assignment semantics for consumers that
 * overwrite `message`. */
function _getMessage() {
    const internals = this._zod;
    internals.message ?? (internals.message = JSON.stringify(internals.def, core_util/* jsonStringifyReplacer */.k8, 2));
    return internals.message;
}
function _setMessage(value) {
    this._zod.message = value;
}
const _messageDesc = {
    get: _getMessage,
    set: _setMessage,
    enumerable: true,
    configurable: true,
};
const _issuesDesc = { value: undefined, enumerable: false };
/* Prototypes that already carry the lazy `toString`. Seeded with the
 * intrinsics so that `init` on a foreign object \u2014 it accepts any object \u2014
 * can never install an accessor onto a prototype we do not own. */
const _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
const initializer = (inst, def) => {
    inst.name = "$ZodError";
    // `_zod` is already non-enumerable: $constructor's init defined it with this same descriptor
    _issuesDesc.value = def;
    Object.defineProperty(inst, "issues", _issuesDesc);
    // Clear the shared slot; a retained `value` pins the last error's issues.
    _issuesDesc.value = undefined;
    Object.defineProperty(inst, "message", _messageDesc);
    /* `toString` lives as a non-enumerable lazy getter on the shared
     * prototype; on first access it caches a per-instance closure so
     * detached usage still works. */
    const proto = Object.getPrototypeOf(inst);
    if (!_installedToString.has(proto)) {
        _installedToString.add(proto);
        Object.defineProperty(proto, "toString", {
            configurable: true,
            enumerable: false,
            get() {
                const value = () => this.message;
                Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
                return value;
            },
            set(value) {
                Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
            },
        });
    }
};
const $ZodError = (0,core_core/* $constructor */.xI)("$ZodError", initializer);
const $ZodRealError = (0,core_core/* $constructor */.xI)("$ZodError", initializer, undefined, {
    Parent: Error,
});
/** Get-or-create `obj[key]` as an own data property. A path segment naming an inherited member
 * ("toString", "constructor") would otherwise read through to the prototype, and assigning
 * "__proto__" would hit the setter instead of creating a key. */
function node(obj, key, make) {
    if (!Object.prototype.hasOwnProperty.call(obj, key)) {
        if (key === "__proto__") {
            Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
        }
        else {
            obj[key] = make();
        }
    }
    return obj[key];
}
function flattenError(error, mapper = (issue) => issue.message) {
    const fieldErrors = {};
    const formErrors = [];
    for (const sub of error.issues) {
        if (sub.path.length > 0) {
            node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
        }
        else {
            formErrors.push(mapper(sub));
        }
    }
    return { formErrors, fieldErrors };
}
function formatError(error, mapper = (issue) => issue.message) {
    const fieldErrors = { _errors: [] };
    const processError = (error, path = []) => {
        for (const issue of error.issues) {
            if (issue.code === "invalid_union" && issue.errors.length) {
                issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
            }
            else if (issue.code === "invalid_key") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else if (issue.code === "invalid_element") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else {
                const fullpath = [...path, ...issue.path];
                if (fullpath.length === 0) {
                    fieldErrors._errors.push(mapper(issue));
                }
                else {
                    let curr = fieldErrors;
                    let i = 0;
                    while (i < fullpath.length) {
                        const el = fullpath[i];
                        const terminal = i === fullpath.length - 1;
                        // `_errors` is reserved by this legacy format, so merge a matching path segment into the current node instead of treating its array as a child.
                        if (el === "_errors") {
                            if (terminal)
                                curr._errors.push(mapper(issue));
                            i++;
                            continue;
                        }
                        // A path element may collide with an inherited property name such as
                        // "__proto__" or "constructor". Truthiness checks read the prototype
                        // (so no node is created, then ._errors.push throws), and bracket
                        // assignment of "__proto__" hits the setter instead of creating an
                        // own key. Guard the read with hasOwnProperty and create the node
                        // with defineProperty so any path element becomes a real own key.
                        if (!Object.prototype.hasOwnProperty.call(curr, el)) {
                            Object.defineProperty(curr, el, {
                                value: { _errors: [] },
                                enumerable: true,
                                writable: true,
                                configurable: true,
                            });
                        }
                        const node = curr[el];
                        if (terminal) {
                            node._errors.push(mapper(issue));
                        }
                        curr = node;
                        i++;
                    }
                }
            }
        }
    };
    processError(error);
    return fieldErrors;
}
function treeifyError(error, mapper = (issue) => issue.message) {
    const result = { errors: [] };
    const processError = (error, path = []) => {
        var _a;
        for (const issue of error.issues) {
            if (issue.code === "invalid_union" && issue.errors.length) {
                // regular union error
                issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
            }
            else if (issue.code === "invalid_key") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else if (issue.code === "invalid_element") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else {
                const fullpath = [...path, ...issue.path];
                if (fullpath.length === 0) {
                    result.errors.push(mapper(issue));
                    continue;
                }
                let curr = result;
                let i = 0;
                while (i < fullpath.length) {
                    const el = fullpath[i];
                    const terminal = i === fullpath.length - 1;
                    if (typeof el === "string") {
                        curr.properties ?? (curr.properties = {});
                        // el may collide with an inherited property name ("__proto__",
                        // "constructor", ...); ??= reads the prototype so the node is never
                        // created and curr.errors.push throws. Guard with hasOwnProperty and
                        // create the node with defineProperty so "__proto__" becomes a real
                        // own key rather than invoking the prototype setter.
                        if (!Object.prototype.hasOwnProperty.call(curr.properties, el)) {
                            Object.defineProperty(curr.properties, el, {
                                value: { errors: [] },
                                enumerable: true,
                                writable: true,
                                configurable: true,
                            });
                        }
                        curr = curr.properties[el];
                    }
                    else {
                        curr.items ?? (curr.items = []);
                        (_a = curr.items)[el] ?? (_a[el] = { errors: [] });
                        curr = curr.items[el];
                    }
                    if (terminal) {
                        curr.errors.push(mapper(issue));
                    }
                    i++;
                }
            }
        }
    };
    processError(error);
    return result;
}
/** Format a ZodError as a human-readable string in the following form.
 *
 * From
 *
 * ```ts
 * ZodError {
 *   issues: [
 *     {
 *       expected: 'string',
 *       code: 'invalid_type',
 *       path: [ 'username' ],
 *       message: 'Invalid input: expected string'
 *     },
 *     {
 *       expected: 'number',
 *       code: 'invalid_type',
 *       path: [ 'favoriteNumbers', 1 ],
 *       message: 'Invalid input: expected number'
 *     }
 *   ];
 * }
 * ```
 *
 * to
 *
 * ```
 * username
 *   \u2716 Expected number, received string at "username
 * favoriteNumbers[0]
 *   \u2716 Invalid input: expected number
 * ```
 */
function toDotPath(_path) {
    const segs = [];
    const path = _path.map((seg) => (typeof seg === "object" ? seg.key : seg));
    for (const seg of path) {
        if (typeof seg === "number")
            segs.push(`[${seg}]`);
        else if (typeof seg === "symbol")
            segs.push(`[${JSON.stringify(String(seg))}]`);
        else if (/[^\w$]/.test(seg))
            segs.push(`[${JSON.stringify(seg)}]`);
        else {
            if (segs.length)
                segs.push(".");
            segs.push(seg);
        }
    }
    return segs.join("");
}
function prettifyError(error) {
    const lines = [];
    // sort by path length
    const issues = [...error.issues].sort((a, b) => (a.path ?? []).length - (b.path ?? []).length);
    // Process each issue
    for (const issue of issues) {
        lines.push(`\u2716 ${issue.message}`);
        if (issue.path?.length)
            lines.push(`  \u2192 at ${toDotPath(issue.path)}`);
    }
    // Convert Map to formatted string
    return lines.join("\n");
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/parse.js



// Always both keys, so the `_params` read site in `_parse` sees one object shape rather than two.
function finalizeParams(callee, params) {
    return { callee: params?.callee ?? callee, Err: params?.Err };
}
const _parse = (_Err) => {
    const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
        const result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise) {
            throw new core_core/* $ZodAsyncError */.GT();
        }
        if (result.issues.length) {
            const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())));
            core_util/* captureStackTrace */.gx(e, _params?.callee ?? fn);
            throw e;
        }
        return result.value;
    };
    return fn;
};
const parse_parse = /* @__PURE__*/ _parse($ZodRealError);
const _parseAsync = (_Err) => {
    const fn = async (schema, value, _ctx, params) => {
        const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
        let result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise)
            result = await result;
        if (result.issues.length) {
            const e = new (params?.Err ?? _Err)(result.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())));
            core_util/* captureStackTrace */.gx(e, params?.callee ?? fn);
            throw e;
        }
        return result.value;
    };
    return fn;
};
const parse_parseAsync = /* @__PURE__*/ _parseAsync($ZodRealError);
const _safeParse = (_Err) => (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
        throw new core_core/* $ZodAsyncError */.GT();
    }
    return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
const safeParse = /* @__PURE__*/ _safeParse($ZodRealError);
// the error is built on the first read of `error`: finalizing the issues and constructing the instance is most of a failing parse, and a caller that only branches on `success` never pays it. a getter in the literal keeps this small; the alternative, one shared accessor descriptor plus a hidden state slot, reads ~15% faster but costs ~75 B gzipped in every bundle
function failure(Err, issues, ctx) {
    let error;
    return {
        success: false,
        get error() {
            if (!error) {
                error = new Err(issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())));
                // finalizeIssue drops `input`, so the built error holds nothing; keeping the raw issues past this point pins the parsed value for the life of the result
                issues = undefined;
                ctx = undefined;
            }
            return error;
        },
        set error(e) {
            error = e;
            // a replacement makes the getter's branch unreachable, so the captures have to go here too
            issues = undefined;
            ctx = undefined;
        },
    };
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
        result = await result;
    return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
const safeParseAsync = /* @__PURE__*/ _safeParseAsync($ZodRealError);
// registry mirrors of the compiler's sentinels, so this module never imports the compiler
const COMPILE_INVALID = /* @__PURE__ */ Symbol.for("zod.compile.invalid");
const COMPILE_FALLBACK = /* @__PURE__ */ Symbol.for("zod.compile.fallback");
// Deliberately tiny, because v8 will not inline a body carrying the fallback's object literals and throw. Everything that is not the compiled happy path lives in validateFallback, and that split is worth ~35% on a compiled schema.
const validate = ((schema, value, _ctx) => {
    const validator = schema._zod.bag.validator;
    if (validator !== undefined) {
        if (validator(value) !== COMPILE_INVALID)
            return true;
        // a definite sentinel means the runtime would reject, so skip the re-parse; a ctx can still change the answer
        if (validator.definite === true && _ctx === undefined)
            return false;
    }
    return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
    const ctx = _ctx
        ? { ..._ctx, async: false, abortEarly: true }
        : { async: false, abortEarly: true };
    const fallbackRun = schema._zod.bag.fallbackRun;
    let result;
    if (fallbackRun) {
        // skip nested fast paths on the fallback, so user callbacks keep the at-most-twice bound
        ctx[COMPILE_FALLBACK] = true;
        result = fallbackRun({ value, issues: [] }, ctx);
    }
    else {
        result = schema._zod.run({ value, issues: [] }, ctx);
    }
    if (result instanceof Promise) {
        throw new core_core/* $ZodAsyncError */.GT();
    }
    return result.issues.length === 0;
}
// no fast path: the compiler keeps async parses on the runtime, because a promise-returning callback that is not declared async compiles to a throw
const parse_validateAsync = async (schema, value, _ctx) => {
    const ctx = _ctx
        ? { ..._ctx, async: true, abortEarly: true }
        : { async: true, abortEarly: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
        result = await result;
    return result.issues.length === 0;
};
const _encode = (_Err) => {
    const parse = _parse(_Err);
    const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
        return parse(schema, value, ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const encode = /* @__PURE__*/ _encode($ZodRealError);
const _decode = (_Err) => {
    const parse = _parse(_Err);
    const fn = (schema, value, _ctx, _params) => {
        return parse(schema, value, _ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const decode = /* @__PURE__*/ _decode($ZodRealError);
const _encodeAsync = (_Err) => {
    const parseAsync = _parseAsync(_Err);
    const fn = async (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
        return (await parseAsync(schema, value, ctx, finalizeParams(fn, _params)));
    };
    return fn;
};
const encodeAsync = /* @__PURE__*/ _encodeAsync($ZodRealError);
const _decodeAsync = (_Err) => {
    const parseAsync = _parseAsync(_Err);
    const fn = async (schema, value, _ctx, _params) => {
        return await parseAsync(schema, value, _ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const decodeAsync = /* @__PURE__*/ _decodeAsync($ZodRealError);
const _safeEncode = (_Err) => (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return _safeParse(_Err)(schema, value, ctx);
};
const safeEncode = /* @__PURE__*/ _safeEncode($ZodRealError);
const _safeDecode = (_Err) => (schema, value, _ctx) => {
    return _safeParse(_Err)(schema, value, _ctx);
};
const safeDecode = /* @__PURE__*/ _safeDecode($ZodRealError);
const _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return _safeParseAsync(_Err)(schema, value, ctx);
};
const safeEncodeAsync = /* @__PURE__*/ _safeEncodeAsync($ZodRealError);
const _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
    return _safeParseAsync(_Err)(schema, value, _ctx);
};
const safeDecodeAsync = /* @__PURE__*/ _safeDecodeAsync($ZodRealError);

;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/errors.js



/* Prototypes that already carry the lazy helper methods. Seeded with the
 * intrinsics so that `init` on a foreign object \u2014 it accepts any object \u2014
 * can never install an accessor onto a prototype we do not own. */
const _installedErrorProtos = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
/* Helper methods live as non-enumerable lazy getters on the shared
 * prototype instead of own properties on every instance. On first
 * access the getter allocates the per-instance closure and caches it
 * as a non-enumerable own property, so detached usage still works and
 * the allocation only happens for methods actually touched. */
function _lazyMethod(proto, key, make) {
    Object.defineProperty(proto, key, {
        configurable: true,
        enumerable: false,
        get() {
            const value = make(this);
            Object.defineProperty(this, key, { value, configurable: true, writable: true });
            return value;
        },
        set(value) {
            Object.defineProperty(this, key, { value, configurable: true, writable: true });
        },
    });
}
const errors_initializer = (inst, issues) => {
    $ZodError.init(inst, issues);
    inst.name = "ZodError";
    const proto = Object.getPrototypeOf(inst);
    if (_installedErrorProtos.has(proto))
        return;
    _installedErrorProtos.add(proto);
    _lazyMethod(proto, "format", (self) => (mapper) => formatError(self, mapper));
    _lazyMethod(proto, "flatten", (self) => (mapper) => flattenError(self, mapper));
    _lazyMethod(proto, "addIssue", (self) => (issue) => {
        self.issues.push(issue);
        self.message = JSON.stringify(self.issues, core_util/* jsonStringifyReplacer */.k8, 2);
    });
    _lazyMethod(proto, "addIssues", (self) => (issues) => {
        self.issues.push(...issues);
        self.message = JSON.stringify(self.issues, core_util/* jsonStringifyReplacer */.k8, 2);
    });
    Object.defineProperty(proto, "isEmpty", {
        configurable: true,
        enumerable: false,
        get() {
            return this.issues.length === 0;
        },
    });
};
const ZodError = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodError", errors_initializer)));
const ZodRealError = /*@__PURE__*/ core_core/* $constructor */.xI("ZodError", errors_initializer, undefined, {
    Parent: Error,
});
// /** @deprecated Use `z.core.$ZodErrorMapCtx` instead. */
// export type ErrorMapCtx = core.$ZodErrorMapCtx;

;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/parse.js


const classic_parse_parse = /* @__PURE__ */ _parse(ZodRealError);
const classic_parse_parseAsync = /* @__PURE__ */ _parseAsync(ZodRealError);
const parse_safeParse = /* @__PURE__ */ _safeParse(ZodRealError);
const parse_safeParseAsync = /* @__PURE__ */ _safeParseAsync(ZodRealError);

// Codec functions
const parse_encode = /* @__PURE__ */ _encode(ZodRealError);
const parse_decode = /* @__PURE__ */ _decode(ZodRealError);
const parse_encodeAsync = /* @__PURE__ */ _encodeAsync(ZodRealError);
const parse_decodeAsync = /* @__PURE__ */ _decodeAsync(ZodRealError);
const parse_safeEncode = /* @__PURE__ */ _safeEncode(ZodRealError);
const parse_safeDecode = /* @__PURE__ */ _safeDecode(ZodRealError);
const parse_safeEncodeAsync = /* @__PURE__ */ _safeEncodeAsync(ZodRealError);
const parse_safeDecodeAsync = /* @__PURE__ */ _safeDecodeAsync(ZodRealError);

;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/schemas.js








// Register English as the default locale on first ZodType construction. Hooked into the `ZodType` `$constructor` (rather than a top-level `config(en())` in `external.ts`) so bundlers honoring `sideEffects: false` can't tree-shake it out \u2014 see #5953, #5725. An explicit `z.config(z.locales.xx())` call wins regardless of order, since this only sets the default when none is present.
function _ensureDefaultLocale() {
    if (!core_core/* globalConfig */.cr.localeError)
        core_core/* config */.$W(en());
}
// the default memoizer is read by the core container init, which runs before `ZodType.init`, so each container calls this first
function _ensureDefaultMemoizer() {
    if (!core_core/* globalConfig */.cr.memoizer)
        core_core/* config */.$W({ memoizer: memoizer() });
}
const ZodType = /*@__PURE__*/ core_core/* $constructor */.xI("ZodType", (inst, def) => {
    _ensureDefaultLocale();
    $ZodType.init(inst, def);
    inst.def = def;
    inst.type = def.type;
    return inst;
}, {
    check(...chks) {
        const def = this.def;
        return this.clone(core_util/* mergeDefs */.zM(def, {
            checks: [
                ...(def.checks ?? []),
                ...chks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch),
            ],
        }), { parent: true });
    },
    with(...chks) {
        return this.check(...chks);
    },
    clone(def, params) {
        return core_util/* clone */.o8(this, def, params);
    },
    brand() {
        return this;
    },
    register(reg, meta) {
        reg.add(this, meta);
        return this;
    },
    refine(check, params) {
        return this.check(refine(check, params));
    },
    superRefine(refinement, params) {
        return this.check(superRefine(refinement, params));
    },
    overwrite(fn) {
        return this.check(api/* _overwrite */.bS(fn));
    },
    optional() {
        return optional(this);
    },
    exactOptional() {
        return exactOptional(this);
    },
    nullable() {
        return nullable(this);
    },
    nullish() {
        return optional(nullable(this));
    },
    nonoptional(params) {
        return nonoptional(this, params);
    },
    array() {
        return array(this);
    },
    or(arg) {
        return union([this, arg]);
    },
    and(arg) {
        return intersection(this, arg);
    },
    transform(tx) {
        return pipe(this, transform(tx));
    },
    default(d) {
        return _default(this, d);
    },
    prefault(d) {
        return prefault(this, d);
    },
    catch(params) {
        return _catch(this, params);
    },
    pipe(target) {
        return pipe(this, target);
    },
    readonly() {
        return readonly(this);
    },
    describe(description) {
        const cl = this.clone();
        registries/* globalRegistry */.fd.add(cl, { description });
        return cl;
    },
    meta(...args) {
        // overloaded: meta() returns the registered metadata, meta(data) returns a clone with `data` registered. The mapped type picks up the second overload, so we accept variadic any-args and return `any` to satisfy both at runtime.
        if (args.length === 0)
            return registries/* globalRegistry */.fd.get(this);
        const cl = this.clone();
        registries/* globalRegistry */.fd.add(cl, args[0]);
        return cl;
    },
    isOptional() {
        return this.safeParse(undefined).success;
    },
    isNullable() {
        return this.safeParse(null).success;
    },
    apply(fn, ...args) {
        return args.length === 0 ? fn(this) : fn(this, ...args);
    },
    // Overrides core's `~standard` to add `jsonSchema`. Must stay a prototype entry: redefining it per instance demotes instances to dictionary mode.
    get "~standard"() {
        return core_util/* hide */.jD(this, "~standard", {
            ...standardProps(this),
            jsonSchema: {
                input: createStandardJSONSchemaMethod(this, "input"),
                output: createStandardJSONSchemaMethod(this, "output"),
            },
        });
    },
    set "~standard"(value) {
        core_util/* own */.qh(this, "~standard", value);
    },
    parse: function _parse(data, params) {
        return classic_parse_parse(this, data, params, { callee: _parse });
    },
    parseAsync: async function _parseAsync(data, params) {
        return await classic_parse_parseAsync(this, data, params, { callee: _parseAsync });
    },
    safeParse(data, params) {
        return parse_safeParse(this, data, params);
    },
    async safeParseAsync(data, params) {
        return parse_safeParseAsync(this, data, params);
    },
    // `spa` is an alias: same function object as `safeParseAsync`, as before.
    get spa() {
        return this?.safeParseAsync;
    },
    set spa(value) {
        core_util/* own */.qh(this, "spa", value);
    },
    validate(data, params) {
        return validate(this, data, params);
    },
    validateAsync(data, params) {
        return parse_validateAsync(this, data, params);
    },
    encode: function _encode(data, params) {
        return parse_encode(this, data, params, { callee: _encode });
    },
    decode: function _decode(data, params) {
        return parse_decode(this, data, params, { callee: _decode });
    },
    encodeAsync: async function _encodeAsync(data, params) {
        return await parse_encodeAsync(this, data, params, { callee: _encodeAsync });
    },
    decodeAsync: async function _decodeAsync(data, params) {
        return await parse_decodeAsync(this, data, params, { callee: _decodeAsync });
    },
    safeEncode(data, params) {
        return parse_safeEncode(this, data, params);
    },
    safeDecode(data, params) {
        return parse_safeDecode(this, data, params);
    },
    async safeEncodeAsync(data, params) {
        return parse_safeEncodeAsync(this, data, params);
    },
    async safeDecodeAsync(data, params) {
        return parse_safeDecodeAsync(this, data, params);
    },
    toJSONSchema(params) {
        return createToJSONSchemaMethod(this, {})(params);
    },
    // Reads through to the registry on every access, so it must not cache.
    get description() {
        return registries/* globalRegistry */.fd.get(this)?.description;
    },
    // No setter: `schema._def = x` throws, as it did when `_def` was a non-writable own property.
    get _def() {
        return this._zod.def;
    },
});
/** @internal */
const _ZodString = /*@__PURE__*/ core_core/* $constructor */.xI("_ZodString", (inst, def) => {
    $ZodString.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => stringProcessor(inst, ctx, json, params);
}, 
/*@__PURE__*/ core_util/* derived */.un({
    format: (inst) => aggregateChecks(inst).format ?? null,
    minLength: (inst) => aggregateChecks(inst).minimum ?? null,
    maxLength: (inst) => aggregateChecks(inst).maximum ?? null,
}, {
    regex(...args) {
        return this.check(api/* _regex */.Fk(...args));
    },
    includes(...args) {
        return this.check(api/* _includes */.dR(...args));
    },
    startsWith(...args) {
        return this.check(api/* _startsWith */.$S(...args));
    },
    endsWith(...args) {
        return this.check(api/* _endsWith */.ER(...args));
    },
    min(...args) {
        return this.check(api/* _minLength */.m9(...args));
    },
    max(...args) {
        return this.check(api/* _maxLength */.Eb(...args));
    },
    length(...args) {
        return this.check(api/* _length */.YA(...args));
    },
    nonempty(...args) {
        return this.check(api/* _minLength */.m9(1, ...args));
    },
    lowercase(params) {
        return this.check(api/* _lowercase */.hH(params));
    },
    uppercase(params) {
        return this.check(api/* _uppercase */.qF(params));
    },
    trim() {
        return this.check(api/* _trim */.WN());
    },
    normalize(...args) {
        return this.check(api/* _normalize */.lo(...args));
    },
    toLowerCase() {
        return this.check(api/* _toLowerCase */.Il());
    },
    toUpperCase() {
        return this.check(api/* _toUpperCase */.xY());
    },
    slugify() {
        return this.check(api/* _slugify */.TL());
    },
}));
const ZodString = /*@__PURE__*/ core_core/* $constructor */.xI("ZodString", (inst, def) => {
    $ZodString.init(inst, def);
    _ZodString.init(inst, def);
}, {
    email(params) {
        return this.check(api/* _email */.Mu(ZodEmail, params));
    },
    url(params) {
        return this.check(api/* _url */.Fn(ZodURL, params));
    },
    jwt(params) {
        return this.check(api/* _jwt */.rk(ZodJWT, params));
    },
    emoji(params) {
        return this.check(api/* _emoji */.aC(ZodEmoji, params));
    },
    guid(params) {
        return this.check(api/* _guid */.tB(ZodGUID, params));
    },
    uuid(params) {
        return this.check(api/* _uuid */.Be(ZodUUID, params));
    },
    uuidv4(params) {
        return this.check(api/* _uuidv4 */.nA(ZodUUID, params));
    },
    uuidv6(params) {
        return this.check(api/* _uuidv6 */.pY(ZodUUID, params));
    },
    uuidv7(params) {
        return this.check(api/* _uuidv7 */.wA(ZodUUID, params));
    },
    nanoid(params) {
        return this.check(api/* _nanoid */.Dl(ZodNanoID, params));
    },
    cuid(params) {
        return this.check(api/* _cuid */.fs(ZodCUID, params));
    },
    cuid2(params) {
        return this.check(api/* _cuid2 */.Bj(ZodCUID2, params));
    },
    ulid(params) {
        return this.check(api/* _ulid */.Ct(ZodULID, params));
    },
    base64(params) {
        return this.check(api/* _base64 */.rt(ZodBase64, params));
    },
    base64url(params) {
        return this.check(api/* _base64url */.cU(ZodBase64URL, params));
    },
    xid(params) {
        return this.check(api/* _xid */.Pw(ZodXID, params));
    },
    ksuid(params) {
        return this.check(api/* _ksuid */._z(ZodKSUID, params));
    },
    ipv4(params) {
        return this.check(api/* _ipv4 */.Ny(ZodIPv4, params));
    },
    ipv6(params) {
        return this.check(api/* _ipv6 */.$O(ZodIPv6, params));
    },
    cidrv4(params) {
        return this.check(api/* _cidrv4 */.Uy(ZodCIDRv4, params));
    },
    cidrv6(params) {
        return this.check(api/* _cidrv6 */.gP(ZodCIDRv6, params));
    },
    e164(params) {
        return this.check(api/* _e164 */.KB(ZodE164, params));
    },
    datetime(params) {
        return this.check(api/* _isoDateTime */.G1(ZodISODateTime, params));
    },
    date(params) {
        return this.check(api/* _isoDate */.db(ZodISODate, params));
    },
    time(params) {
        return this.check(api/* _isoTime */.Kn(ZodISOTime, params));
    },
    duration(params) {
        return this.check(api/* _isoDuration */.f2(ZodISODuration, params));
    },
});
function string(params) {
    return api/* _string */.Rl(ZodString, params);
}
const ZodStringFormat = /*@__PURE__*/ core_core/* $constructor */.xI("ZodStringFormat", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    _ZodString.init(inst, def);
});
const ZodISODateTime = /*@__PURE__*/ core_core/* $constructor */.xI("ZodISODateTime", (inst, def) => {
    $ZodISODateTime.init(inst, def);
    ZodStringFormat.init(inst, def);
});
const ZodISODate = /*@__PURE__*/ core_core/* $constructor */.xI("ZodISODate", (inst, def) => {
    $ZodISODate.init(inst, def);
    ZodStringFormat.init(inst, def);
});
const ZodISOTime = /*@__PURE__*/ core_core/* $constructor */.xI("ZodISOTime", (inst, def) => {
    $ZodISOTime.init(inst, def);
    ZodStringFormat.init(inst, def);
});
const ZodISODuration = /*@__PURE__*/ core_core/* $constructor */.xI("ZodISODuration", (inst, def) => {
    $ZodISODuration.init(inst, def);
    ZodStringFormat.init(inst, def);
});
const ZodEmail = /*@__PURE__*/ core_core/* $constructor */.xI("ZodEmail", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodEmail.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function email(params) {
    return core._email(ZodEmail, params);
}
const ZodGUID = /*@__PURE__*/ core_core/* $constructor */.xI("ZodGUID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodGUID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function guid(params) {
    return core._guid(ZodGUID, params);
}
const ZodUUID = /*@__PURE__*/ core_core/* $constructor */.xI("ZodUUID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodUUID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function uuid(params) {
    return core._uuid(ZodUUID, params);
}
function uuidv4(params) {
    return core._uuidv4(ZodUUID, params);
}
// ZodUUIDv6
function uuidv6(params) {
    return core._uuidv6(ZodUUID, params);
}
// ZodUUIDv7
function uuidv7(params) {
    return core._uuidv7(ZodUUID, params);
}
const ZodURL = /*@__PURE__*/ core_core/* $constructor */.xI("ZodURL", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodURL.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function url(params) {
    return core._url(ZodURL, params);
}
function httpUrl(params) {
    return core._url(ZodURL, {
        protocol: regexes.httpProtocol,
        hostname: regexes.domain,
        ...util.normalizeParams(params),
    });
}
const ZodEmoji = /*@__PURE__*/ core_core/* $constructor */.xI("ZodEmoji", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodEmoji.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function emoji(params) {
    return core._emoji(ZodEmoji, params);
}
const ZodNanoID = /*@__PURE__*/ core_core/* $constructor */.xI("ZodNanoID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodNanoID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function nanoid(params) {
    return core._nanoid(ZodNanoID, params);
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link ZodCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const ZodCUID = /*@__PURE__*/ core_core/* $constructor */.xI("ZodCUID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodCUID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
/**
 * Validates a CUID v1 string.
 *
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link cuid2 | `z.cuid2()`} instead.
 * See https://github.com/paralleldrive/cuid.
 */
function cuid(params) {
    return core._cuid(ZodCUID, params);
}
const ZodCUID2 = /*@__PURE__*/ core_core/* $constructor */.xI("ZodCUID2", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodCUID2.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function cuid2(params) {
    return core._cuid2(ZodCUID2, params);
}
const ZodULID = /*@__PURE__*/ core_core/* $constructor */.xI("ZodULID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodULID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function ulid(params) {
    return core._ulid(ZodULID, params);
}
const ZodXID = /*@__PURE__*/ core_core/* $constructor */.xI("ZodXID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodXID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function xid(params) {
    return core._xid(ZodXID, params);
}
const ZodKSUID = /*@__PURE__*/ core_core/* $constructor */.xI("ZodKSUID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodKSUID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function ksuid(params) {
    return core._ksuid(ZodKSUID, params);
}
const ZodIPv4 = /*@__PURE__*/ core_core/* $constructor */.xI("ZodIPv4", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodIPv4.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function ipv4(params) {
    return core._ipv4(ZodIPv4, params);
}
const ZodMAC = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMAC", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    core.$ZodMAC.init(inst, def);
    ZodStringFormat.init(inst, def);
})));
function mac(params) {
    return core._mac(ZodMAC, params);
}
const ZodIPv6 = /*@__PURE__*/ core_core/* $constructor */.xI("ZodIPv6", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodIPv6.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function ipv6(params) {
    return core._ipv6(ZodIPv6, params);
}
const ZodCIDRv4 = /*@__PURE__*/ core_core/* $constructor */.xI("ZodCIDRv4", (inst, def) => {
    $ZodCIDRv4.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function cidrv4(params) {
    return core._cidrv4(ZodCIDRv4, params);
}
const ZodCIDRv6 = /*@__PURE__*/ core_core/* $constructor */.xI("ZodCIDRv6", (inst, def) => {
    $ZodCIDRv6.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function cidrv6(params) {
    return core._cidrv6(ZodCIDRv6, params);
}
const ZodBase64 = /*@__PURE__*/ core_core/* $constructor */.xI("ZodBase64", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodBase64.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function base64(params) {
    return core._base64(ZodBase64, params);
}
const ZodBase64URL = /*@__PURE__*/ core_core/* $constructor */.xI("ZodBase64URL", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodBase64URL.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function base64url(params) {
    return core._base64url(ZodBase64URL, params);
}
const ZodE164 = /*@__PURE__*/ core_core/* $constructor */.xI("ZodE164", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodE164.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function e164(params) {
    return core._e164(ZodE164, params);
}
const ZodCreditCard = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodCreditCard", (inst, def) => {
    core.$ZodCreditCard.init(inst, def);
    ZodStringFormat.init(inst, def);
})));
function creditCard(params) {
    return core._creditCard(ZodCreditCard, params);
}
const ZodIBAN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodIBAN", (inst, def) => {
    core.$ZodIBAN.init(inst, def);
    ZodStringFormat.init(inst, def);
})));
function iban(params) {
    return core._iban(ZodIBAN, params);
}
const ZodJWT = /*@__PURE__*/ core_core/* $constructor */.xI("ZodJWT", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodJWT.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function jwt(params) {
    return core._jwt(ZodJWT, params);
}
const ZodCustomStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodCustomStringFormat", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    core.$ZodCustomStringFormat.init(inst, def);
    ZodStringFormat.init(inst, def);
})));
function stringFormat(format, fnOrRegex, _params = {}) {
    return core._stringFormat(ZodCustomStringFormat, format, fnOrRegex, _params);
}
function hostname(_params) {
    return core._stringFormat(ZodCustomStringFormat, "hostname", regexes.hostname, _params);
}
function hex(_params) {
    return core._stringFormat(ZodCustomStringFormat, "hex", regexes.hex, _params);
}
function currencyCode(_params) {
    return core._stringFormat(ZodCustomStringFormat, "currency_code", regexes.currencyCode, _params);
}
function hash(alg, params) {
    const enc = params?.enc ?? "hex";
    const format = `${alg}_${enc}`;
    const regex = core.regexes[format];
    if (!regex)
        throw new Error(`Unrecognized hash format: ${format}`);
    return core._stringFormat(ZodCustomStringFormat, format, regex, params);
}
const ZodNumber = /*@__PURE__*/ core_core/* $constructor */.xI("ZodNumber", (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => numberProcessor(inst, ctx, json, params);
    inst.isFinite = true;
}, 
/*@__PURE__*/ core_util/* derived */.un({
    minValue: (inst) => {
        const { minimum, exclusiveMinimum } = aggregateChecks(inst);
        return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
    },
    maxValue: (inst) => {
        const { maximum, exclusiveMaximum } = aggregateChecks(inst);
        return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
    },
    isInt: (inst) => {
        const { isInt, multipleOf } = aggregateChecks(inst);
        return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
    },
    format: (inst) => aggregateChecks(inst).format ?? null,
}, {
    gt(value, params) {
        return this.check(api/* _gt */.Tx(value, params));
    },
    gte(value, params) {
        return this.check(api/* _gte */.qm(value, params));
    },
    min(value, params) {
        return this.check(api/* _gte */.qm(value, params));
    },
    lt(value, params) {
        return this.check(api/* _lt */.Au(value, params));
    },
    lte(value, params) {
        return this.check(api/* _lte */.Zm(value, params));
    },
    max(value, params) {
        return this.check(api/* _lte */.Zm(value, params));
    },
    int(params) {
        return this.check(schemas_int(params));
    },
    safe(params) {
        return this.check(schemas_int(params));
    },
    positive(params) {
        return this.check(api/* _gt */.Tx(0, params));
    },
    nonnegative(params) {
        return this.check(api/* _gte */.qm(0, params));
    },
    negative(params) {
        return this.check(api/* _lt */.Au(0, params));
    },
    nonpositive(params) {
        return this.check(api/* _lte */.Zm(0, params));
    },
    multipleOf(value, params) {
        return this.check(api/* _multipleOf */.Hi(value, params));
    },
    step(value, params) {
        return this.check(api/* _multipleOf */.Hi(value, params));
    },
    finite() {
        return this;
    },
}));
function number(params) {
    return api/* _number */.F7(ZodNumber, params);
}
const ZodNumberFormat = /*@__PURE__*/ core_core/* $constructor */.xI("ZodNumberFormat", (inst, def) => {
    $ZodNumberFormat.init(inst, def);
    ZodNumber.init(inst, def);
});
function schemas_int(params) {
    return api/* _int */.LK(ZodNumberFormat, params);
}
function float32(params) {
    return core._float32(ZodNumberFormat, params);
}
function float64(params) {
    return core._float64(ZodNumberFormat, params);
}
function int32(params) {
    return core._int32(ZodNumberFormat, params);
}
function uint32(params) {
    return core._uint32(ZodNumberFormat, params);
}
const ZodBoolean = /*@__PURE__*/ core_core/* $constructor */.xI("ZodBoolean", (inst, def) => {
    $ZodBoolean.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => booleanProcessor(inst, ctx, json, params);
});
function schemas_boolean(params) {
    return api/* _boolean */._L(ZodBoolean, params);
}
const ZodBigInt = /*@__PURE__*/ core_core/* $constructor */.xI("ZodBigInt", (inst, def) => {
    $ZodBigInt.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => bigintProcessor(inst, ctx, json, params);
}, 
/*@__PURE__*/ core_util/* derived */.un({
    minValue: (inst) => aggregateChecks(inst).minimum ?? null,
    maxValue: (inst) => aggregateChecks(inst).maximum ?? null,
    format: (inst) => aggregateChecks(inst).format ?? null,
}, {
    gte(value, params) {
        return this.check(api/* _gte */.qm(value, params));
    },
    min(value, params) {
        return this.check(api/* _gte */.qm(value, params));
    },
    gt(value, params) {
        return this.check(api/* _gt */.Tx(value, params));
    },
    lt(value, params) {
        return this.check(api/* _lt */.Au(value, params));
    },
    lte(value, params) {
        return this.check(api/* _lte */.Zm(value, params));
    },
    max(value, params) {
        return this.check(api/* _lte */.Zm(value, params));
    },
    positive(params) {
        return this.check(api/* _gt */.Tx(BigInt(0), params));
    },
    negative(params) {
        return this.check(api/* _lt */.Au(BigInt(0), params));
    },
    nonpositive(params) {
        return this.check(api/* _lte */.Zm(BigInt(0), params));
    },
    nonnegative(params) {
        return this.check(api/* _gte */.qm(BigInt(0), params));
    },
    multipleOf(value, params) {
        return this.check(api/* _multipleOf */.Hi(value, params));
    },
}));
function bigint(params) {
    return core._bigint(ZodBigInt, params);
}
const ZodBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodBigIntFormat", (inst, def) => {
    core.$ZodBigIntFormat.init(inst, def);
    ZodBigInt.init(inst, def);
})));
function int64(params) {
    return core._int64(ZodBigIntFormat, params);
}
function uint64(params) {
    return core._uint64(ZodBigIntFormat, params);
}
const ZodSymbol = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodSymbol", (inst, def) => {
    core.$ZodSymbol.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.symbolProcessor(inst, ctx, json, params);
})));
function symbol(params) {
    return core._symbol(ZodSymbol, params);
}
const ZodUndefined = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodUndefined", (inst, def) => {
    core.$ZodUndefined.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.undefinedProcessor(inst, ctx, json, params);
})));
function _undefined(params) {
    return core._undefined(ZodUndefined, params);
}

const ZodNull = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodNull", (inst, def) => {
    core.$ZodNull.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.nullProcessor(inst, ctx, json, params);
})));
function _null(params) {
    return core._null(ZodNull, params);
}

const ZodAny = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodAny", (inst, def) => {
    core.$ZodAny.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.anyProcessor(inst, ctx, json, params);
})));
function any() {
    return core._any(ZodAny);
}
const ZodUnknown = /*@__PURE__*/ core_core/* $constructor */.xI("ZodUnknown", (inst, def) => {
    $ZodUnknown.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => unknownProcessor(inst, ctx, json, params);
});
function unknown() {
    return api/* _unknown */.em(ZodUnknown);
}
const ZodNever = /*@__PURE__*/ core_core/* $constructor */.xI("ZodNever", (inst, def) => {
    $ZodNever.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => neverProcessor(inst, ctx, json, params);
});
function never(params) {
    return api/* _never */.G8(ZodNever, params);
}
const ZodVoid = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodVoid", (inst, def) => {
    core.$ZodVoid.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.voidProcessor(inst, ctx, json, params);
})));
function _void(params) {
    return core._void(ZodVoid, params);
}

const ZodDate = /*@__PURE__*/ core_core/* $constructor */.xI("ZodDate", (inst, def) => {
    $ZodDate.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => dateProcessor(inst, ctx, json, params);
    inst.min = (value, params) => inst.check(api/* _gte */.qm(value, params));
    inst.max = (value, params) => inst.check(api/* _lte */.Zm(value, params));
}, 
/*@__PURE__*/ core_util/* derived */.un({
    minDate: (inst) => {
        const { minimum } = aggregateChecks(inst);
        return minimum ? new Date(minimum) : null;
    },
    maxDate: (inst) => {
        const { maximum } = aggregateChecks(inst);
        return maximum ? new Date(maximum) : null;
    },
}, {}));
function date(params) {
    return core._date(ZodDate, params);
}
const ZodArray = /*@__PURE__*/ core_core/* $constructor */.xI("ZodArray", (inst, def) => {
    _ensureDefaultMemoizer();
    $ZodArray.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => arrayProcessor(inst, ctx, json, params);
    inst.element = def.element;
}, {
    min(n, params) {
        return this.check(api/* _minLength */.m9(n, params));
    },
    nonempty(params) {
        return this.check(api/* _minLength */.m9(1, params));
    },
    max(n, params) {
        return this.check(api/* _maxLength */.Eb(n, params));
    },
    length(n, params) {
        return this.check(api/* _length */.YA(n, params));
    },
    unwrap() {
        return this.element;
    },
});
function array(element, params) {
    return api/* _array */.dZ(ZodArray, element, params);
}
// .keyof
function keyof(schema) {
    const shape = schema._zod.def.shape;
    return _enum(Object.keys(shape));
}
const ZodObject = /*@__PURE__*/ core_core/* $constructor */.xI("ZodObject", (inst, def) => {
    _ensureDefaultMemoizer();
    $ZodObjectJIT.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => objectProcessor(inst, ctx, json, params);
    core_util/* installLazyProp */.X(inst, "shape", (self) => self._zod.def.shape, false);
}, {
    keyof() {
        return _enum(Object.keys(this._zod.def.shape));
    },
    catchall(catchall) {
        // `mergeDefs` rather than a spread: spreading reads `shape`, and resolving it can mint a whole fresh subtree
        return this.clone(core_util/* mergeDefs */.zM(this._zod.def, { catchall: catchall }));
    },
    passthrough() {
        return this.clone(core_util/* mergeDefs */.zM(this._zod.def, { catchall: unknown() }));
    },
    loose() {
        return this.clone(core_util/* mergeDefs */.zM(this._zod.def, { catchall: unknown() }));
    },
    strict() {
        return this.clone(core_util/* mergeDefs */.zM(this._zod.def, { catchall: never() }));
    },
    strip() {
        return this.clone(core_util/* mergeDefs */.zM(this._zod.def, { catchall: undefined }));
    },
    extend(incoming) {
        return core_util/* extend */.X$(this, incoming);
    },
    safeExtend(incoming) {
        return core_util/* safeExtend */.W0(this, incoming);
    },
    merge(other) {
        return core_util/* merge */.h1(this, other);
    },
    pick(mask) {
        return core_util/* pick */.Up(this, mask);
    },
    omit(mask) {
        return core_util/* omit */.cJ(this, mask);
    },
    partial(...args) {
        return core_util/* partial */.OH(ZodOptional, this, args[0]);
    },
    exactPartial(...args) {
        return core_util/* partial */.OH(ZodExactOptional, this, args[0], "exactPartial");
    },
    required(...args) {
        return core_util/* required */.mw(ZodNonOptional, this, args[0]);
    },
});
function object(shape, params) {
    const def = {
        type: "object",
        shape: shape ?? {},
        ...core_util/* normalizeParams */.A2(params),
    };
    return new ZodObject(def);
}
// strictObject
function strictObject(shape, params) {
    return new ZodObject({
        type: "object",
        shape,
        catchall: never(),
        ...core_util/* normalizeParams */.A2(params),
    });
}
// looseObject
function looseObject(shape, params) {
    return new ZodObject({
        type: "object",
        shape,
        catchall: unknown(),
        ...util.normalizeParams(params),
    });
}
const ZodUnion = /*@__PURE__*/ core_core/* $constructor */.xI("ZodUnion", (inst, def) => {
    $ZodUnion.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => unionProcessor(inst, ctx, json, params);
    inst.options = def.options;
});
function union(options, params) {
    return new ZodUnion({
        type: "union",
        options: options,
        ...core_util/* normalizeParams */.A2(params),
    });
}
const ZodXor = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodXor", (inst, def) => {
    ZodUnion.init(inst, def);
    core.$ZodXor.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.unionProcessor(inst, ctx, json, params);
    inst.options = def.options;
})));
/** Creates an exclusive union (XOR) where exactly one option must match.
 * Unlike regular unions that succeed when any option matches, xor fails if
 * zero or more than one option matches the input. */
function xor(options, params) {
    return new ZodXor({
        type: "union",
        options: options,
        inclusive: false,
        ...util.normalizeParams(params),
    });
}
const ZodDiscriminatedUnion = /*@__PURE__*/ core_core/* $constructor */.xI("ZodDiscriminatedUnion", (inst, def) => {
    ZodUnion.init(inst, def);
    $ZodDiscriminatedUnion.init(inst, def);
});
function discriminatedUnion(discriminator, options, params) {
    // const [options, params] = args;
    return new ZodDiscriminatedUnion({
        type: "union",
        options: options,
        discriminator,
        ...core_util/* normalizeParams */.A2(params),
    });
}
const ZodIntersection = /*@__PURE__*/ core_core/* $constructor */.xI("ZodIntersection", (inst, def) => {
    $ZodIntersection.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => intersectionProcessor(inst, ctx, json, params);
});
function intersection(left, right) {
    return new ZodIntersection({
        type: "intersection",
        left: left,
        right: right,
    });
}
const ZodTuple = /*@__PURE__*/ core_core/* $constructor */.xI("ZodTuple", (inst, def) => {
    _ensureDefaultMemoizer();
    $ZodTuple.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => tupleProcessor(inst, ctx, json, params);
}, {
    rest(rest) {
        return this.clone({
            ...this._zod.def,
            rest: rest,
        });
    },
    partial() {
        const def = this._zod.def;
        // a refinement was authored against the full arity; partialing would run it on a shorter array
        if (def.checks?.length)
            throw new Error(".partial() cannot be used on tuple schemas containing refinements");
        return this.clone({
            ...def,
            items: def.items.map((item) => new ZodOptional({ type: "optional", innerType: item })),
        });
    },
});
function tuple(items, _paramsOrRest, _params) {
    const hasRest = _paramsOrRest instanceof core.$ZodType;
    const params = hasRest ? _params : _paramsOrRest;
    const rest = hasRest ? _paramsOrRest : null;
    return new ZodTuple({
        type: "tuple",
        items: items,
        rest,
        ...util.normalizeParams(params),
    });
}
const ZodRecord = /*@__PURE__*/ core_core/* $constructor */.xI("ZodRecord", (inst, def) => {
    _ensureDefaultMemoizer();
    $ZodRecord.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => recordProcessor(inst, ctx, json, params);
    inst.keyType = def.keyType;
    inst.valueType = def.valueType;
});
function record(keyType, valueType, params) {
    // v3-compat: z.record(valueType, params?) \u2014 defaults keyType to z.string()
    if (!valueType || !valueType._zod) {
        return new ZodRecord({
            type: "record",
            keyType: string(),
            valueType: keyType,
            ...core_util/* normalizeParams */.A2(valueType),
        });
    }
    return new ZodRecord({
        type: "record",
        keyType,
        valueType: valueType,
        ...core_util/* normalizeParams */.A2(params),
    });
}
// type alksjf = core.output<core.$ZodRecordKey>;
function partialRecord(keyType, valueType, params) {
    return new ZodRecord({
        type: "record",
        keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
        partial: true,
    });
}
function looseRecord(keyType, valueType, params) {
    return new ZodRecord({
        type: "record",
        keyType,
        valueType: valueType,
        mode: "loose",
        ...util.normalizeParams(params),
    });
}
const ZodMap = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMap", (inst, def) => {
    _ensureDefaultMemoizer();
    core.$ZodMap.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.mapProcessor(inst, ctx, json, params);
    inst.keyType = def.keyType;
    inst.valueType = def.valueType;
    inst.min = (...args) => inst.check(core._minSize(...args));
    inst.nonempty = (params) => inst.check(core._minSize(1, params));
    inst.max = (...args) => inst.check(core._maxSize(...args));
    inst.size = (...args) => inst.check(core._size(...args));
})));
function map(keyType, valueType, params) {
    return new ZodMap({
        type: "map",
        keyType: keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
const ZodSet = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodSet", (inst, def) => {
    _ensureDefaultMemoizer();
    core.$ZodSet.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.setProcessor(inst, ctx, json, params);
    inst.min = (...args) => inst.check(core._minSize(...args));
    inst.nonempty = (params) => inst.check(core._minSize(1, params));
    inst.max = (...args) => inst.check(core._maxSize(...args));
    inst.size = (...args) => inst.check(core._size(...args));
})));
function set(valueType, params) {
    return new ZodSet({
        type: "set",
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
const ZodEnum = /*@__PURE__*/ core_core/* $constructor */.xI("ZodEnum", (inst, def) => {
    $ZodEnum.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => enumProcessor(inst, ctx, json, params);
    inst.enum = def.entries;
    // reuse the parsed value set so a numeric TS enum's reverse-mapping keys stay out
    inst.options = [...inst._zod.values];
    const keys = new Set(Object.keys(def.entries));
    inst.extract = (values, params) => {
        const newEntries = {};
        for (const value of values) {
            if (keys.has(value)) {
                newEntries[value] = def.entries[value];
            }
            else
                throw new Error(`Key ${value} not found in enum`);
        }
        return new ZodEnum({
            ...def,
            checks: [],
            ...core_util/* normalizeParams */.A2(params),
            entries: newEntries,
        });
    };
    inst.exclude = (values, params) => {
        const newEntries = { ...def.entries };
        for (const value of values) {
            if (keys.has(value)) {
                delete newEntries[value];
            }
            else
                throw new Error(`Key ${value} not found in enum`);
        }
        return new ZodEnum({
            ...def,
            checks: [],
            ...core_util/* normalizeParams */.A2(params),
            entries: newEntries,
        });
    };
});
function _enum(values, params) {
    const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
    return new ZodEnum({
        type: "enum",
        entries,
        ...core_util/* normalizeParams */.A2(params),
    });
}

/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
 *
 * ```ts
 * enum Colors { red, green, blue }
 * z.enum(Colors);
 * ```
 */
function nativeEnum(entries, params) {
    return new ZodEnum({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
const ZodLiteral = /*@__PURE__*/ core_core/* $constructor */.xI("ZodLiteral", (inst, def) => {
    $ZodLiteral.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => literalProcessor(inst, ctx, json, params);
    inst.values = new Set(def.values);
    Object.defineProperty(inst, "value", {
        get() {
            if (def.values.length > 1) {
                throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
            }
            return def.values[0];
        },
    });
});
function literal(value, params) {
    return new ZodLiteral({
        type: "literal",
        values: Array.isArray(value) ? value : [value],
        ...core_util/* normalizeParams */.A2(params),
    });
}
const ZodFile = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodFile", (inst, def) => {
    core.$ZodFile.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.fileProcessor(inst, ctx, json, params);
    inst.min = (size, params) => inst.check(core._minSize(size, params));
    inst.max = (size, params) => inst.check(core._maxSize(size, params));
    inst.mime = (types, params) => inst.check(core._mime(Array.isArray(types) ? types : [types], params));
})));
function file(params) {
    return core._file(ZodFile, params);
}
const ZodTransform = /*@__PURE__*/ core_core/* $constructor */.xI("ZodTransform", (inst, def) => {
    _ensureDefaultMemoizer();
    $ZodTransform.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => transformProcessor(inst, ctx, json, params);
    inst._zod.parse = (payload, _ctx) => {
        if (_ctx.direction === "backward") {
            throw new core_core/* $ZodEncodeError */.cV(inst.constructor.name);
        }
        payload.addIssue = (issue) => {
            if (typeof issue === "string") {
                payload.issues.push(core_util/* issue */.sn(issue, payload.value, def));
            }
            else {
                // for Zod 3 backwards compatibility
                const _issue = issue;
                if (_issue.fatal)
                    _issue.continue = false;
                _issue.code ?? (_issue.code = "custom");
                if (!("input" in _issue))
                    _issue.input = payload.value;
                _issue.inst ?? (_issue.inst = inst);
                // _issue.continue ??= true;
                payload.issues.push(core_util/* issue */.sn(_issue));
            }
        };
        const output = def.transform(payload.value, payload);
        if (output instanceof Promise) {
            return output.then((output) => {
                payload.value = output;
                return payload;
            });
        }
        payload.value = output;
        return payload;
    };
});
function transform(fn) {
    return new ZodTransform({
        type: "transform",
        transform: fn,
    });
}
const ZodOptional = /*@__PURE__*/ core_core/* $constructor */.xI("ZodOptional", (inst, def) => {
    $ZodOptional.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
    return new ZodOptional({
        type: "optional",
        innerType: innerType,
    });
}
const ZodExactOptional = /*@__PURE__*/ core_core/* $constructor */.xI("ZodExactOptional", (inst, def) => {
    $ZodExactOptional.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
    return new ZodExactOptional({
        type: "optional",
        innerType: innerType,
    });
}
const ZodNullable = /*@__PURE__*/ core_core/* $constructor */.xI("ZodNullable", (inst, def) => {
    $ZodNullable.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => nullableProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
    return new ZodNullable({
        type: "nullable",
        innerType: innerType,
    });
}
// nullish
function nullish(innerType) {
    return optional(nullable(innerType));
}
const ZodDefault = /*@__PURE__*/ core_core/* $constructor */.xI("ZodDefault", (inst, def) => {
    $ZodDefault.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => defaultProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
    inst.removeDefault = inst.unwrap;
});
function _default(innerType, defaultValue) {
    return new ZodDefault({
        type: "default",
        innerType: innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : core_util/* shallowClone */.yG(defaultValue);
        },
    });
}
const ZodPrefault = /*@__PURE__*/ core_core/* $constructor */.xI("ZodPrefault", (inst, def) => {
    $ZodPrefault.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => prefaultProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue) {
    return new ZodPrefault({
        type: "prefault",
        innerType: innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : core_util/* shallowClone */.yG(defaultValue);
        },
    });
}
const ZodNonOptional = /*@__PURE__*/ core_core/* $constructor */.xI("ZodNonOptional", (inst, def) => {
    $ZodNonOptional.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => nonoptionalProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
    return new ZodNonOptional({
        type: "nonoptional",
        innerType: innerType,
        ...core_util/* normalizeParams */.A2(params),
    });
}
const ZodSuccess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodSuccess", (inst, def) => {
    core.$ZodSuccess.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.successProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
})));
function success(innerType) {
    return new ZodSuccess({
        type: "success",
        innerType: innerType,
    });
}
const ZodCatch = /*@__PURE__*/ core_core/* $constructor */.xI("ZodCatch", (inst, def) => {
    $ZodCatch.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => catchProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
    inst.removeCatch = inst.unwrap;
});
function _catch(innerType, catchValue) {
    return new ZodCatch({
        type: "catch",
        innerType: innerType,
        catchValue: (typeof catchValue === "function" ? catchValue : core_util/* constantCatch */.SS(catchValue)),
    });
}

const ZodNaN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodNaN", (inst, def) => {
    core.$ZodNaN.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.nanProcessor(inst, ctx, json, params);
})));
function nan(params) {
    return core._nan(ZodNaN, params);
}
const ZodPipe = /*@__PURE__*/ core_core/* $constructor */.xI("ZodPipe", (inst, def) => {
    $ZodPipe.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => pipeProcessor(inst, ctx, json, params);
    inst.in = def.in;
    inst.out = def.out;
});
function pipe(in_, out) {
    return new ZodPipe({
        type: "pipe",
        in: in_,
        out: out,
        // ...util.normalizeParams(params),
    });
}
const ZodCodec = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodCodec", (inst, def) => {
    ZodPipe.init(inst, def);
    core.$ZodCodec.init(inst, def);
})));
function codec(in_, out, params) {
    return new ZodCodec({
        type: "pipe",
        in: in_,
        out: out,
        transform: params.decode,
        reverseTransform: params.encode,
    });
}
function invertCodec(codec) {
    const def = codec._zod.def;
    return new ZodCodec({
        type: "pipe",
        in: def.out,
        out: def.in,
        transform: def.reverseTransform,
        reverseTransform: def.transform,
    });
}
const ZodPreprocess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodPreprocess", (inst, def) => {
    ZodPipe.init(inst, def);
    core.$ZodPreprocess.init(inst, def);
})));
const ZodReadonly = /*@__PURE__*/ core_core/* $constructor */.xI("ZodReadonly", (inst, def) => {
    $ZodReadonly.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => readonlyProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
    return new ZodReadonly({
        type: "readonly",
        innerType: innerType,
    });
}
const ZodTemplateLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodTemplateLiteral", (inst, def) => {
    core.$ZodTemplateLiteral.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.templateLiteralProcessor(inst, ctx, json, params);
})));
function templateLiteral(parts, params) {
    return new ZodTemplateLiteral({
        type: "template_literal",
        parts,
        ...util.normalizeParams(params),
    });
}
const ZodLazy = /*@__PURE__*/ core_core/* $constructor */.xI("ZodLazy", (inst, def) => {
    $ZodLazy.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => lazyProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.getter();
});
function lazy(getter) {
    return new ZodLazy({
        type: "lazy",
        getter: getter,
    });
}
const ZodPromise = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodPromise", (inst, def) => {
    core.$ZodPromise.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.promiseProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
})));
function promise(innerType) {
    return new ZodPromise({
        type: "promise",
        innerType: innerType,
    });
}
const ZodFunction = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodFunction", (inst, def) => {
    core.$ZodFunction.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.functionProcessor(inst, ctx, json, params);
})));
function _function(params) {
    return new ZodFunction({
        type: "function",
        input: Array.isArray(params?.input) ? tuple(params?.input) : (params?.input ?? array(unknown())),
        output: params?.output ?? unknown(),
    });
}

const ZodCustom = /*@__PURE__*/ core_core/* $constructor */.xI("ZodCustom", (inst, def) => {
    $ZodCustom.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => customProcessor(inst, ctx, json, params);
});
// custom checks
function check(fn) {
    const ch = new core.$ZodCheck({
        check: "custom",
        // ...util.normalizeParams(params),
    });
    ch._zod.check = fn;
    return ch;
}
function custom(fn, _params) {
    return core._custom(ZodCustom, fn ?? (() => true), _params);
}
function refine(fn, _params = {}) {
    return api/* _refine */.fU(ZodCustom, fn, _params);
}
// superRefine
function superRefine(fn, params) {
    return api/* _superRefine */.MB(fn, params);
}
// Re-export describe and meta from core
const describe = api/* describe */.q0;
const meta = api/* meta */.mI;
const ZodInstanceOf = /*@__PURE__*/ core_core/* $constructor */.xI("ZodInstanceOf", (inst, def) => {
    ZodCustom.init(inst, def);
}, {
    properties(shape, params) {
        // asserts in place, so the narrowed output type is truthful without a wrapper
        return this.check(api/* _properties */.T2(shape, params));
    },
});
function _instanceof(cls, params = {}) {
    const inst = new ZodInstanceOf({
        type: "custom",
        check: "custom",
        fn: (data) => data instanceof cls,
        abort: true,
        ...util.normalizeParams(params),
    });
    inst._zod.bag.Class = cls;
    // Override check to emit invalid_type instead of custom
    inst._zod.check = (payload) => {
        if (!(payload.value instanceof cls)) {
            payload.issues.push({
                code: "invalid_type",
                expected: cls.name,
                input: payload.value,
                inst,
                path: [...(inst._zod.def.path ?? [])],
            });
        }
    };
    return inst;
}

// stringbool
const stringbool = (...args) => core._stringbool({
    Codec: ZodCodec,
    Boolean: ZodBoolean,
    String: ZodString,
}, ...args);
function json(params) {
    const jsonSchema = lazy(() => {
        return union([string(params), number(), schemas_boolean(), _null(), array(jsonSchema), record(string(), jsonSchema)]);
    });
    return jsonSchema;
}
// preprocess
function preprocess(fn, schema) {
    return new ZodPreprocess({
        type: "pipe",
        in: transform(fn),
        out: schema,
    });
}


/***/ }),

/***/ 3759:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $O: function() { return /* binding */ _ipv6; },
/* harmony export */   $S: function() { return /* binding */ _startsWith; },
/* harmony export */   Au: function() { return /* binding */ _lt; },
/* harmony export */   Be: function() { return /* binding */ _uuid; },
/* harmony export */   Bj: function() { return /* binding */ _cuid2; },
/* harmony export */   Ct: function() { return /* binding */ _ulid; },
/* harmony export */   Dl: function() { return /* binding */ _nanoid; },
/* harmony export */   ER: function() { return /* binding */ _endsWith; },
/* harmony export */   Eb: function() { return /* binding */ _maxLength; },
/* harmony export */   F7: function() { return /* binding */ _number; },
/* harmony export */   Fk: function() { return /* binding */ _regex; },
/* harmony export */   Fn: function() { return /* binding */ _url; },
/* harmony export */   G1: function() { return /* binding */ _isoDateTime; },
/* harmony export */   G8: function() { return /* binding */ _never; },
/* harmony export */   Hi: function() { return /* binding */ _multipleOf; },
/* harmony export */   Il: function() { return /* binding */ _toLowerCase; },
/* harmony export */   KB: function() { return /* binding */ _e164; },
/* harmony export */   Kn: function() { return /* binding */ _isoTime; },
/* harmony export */   LK: function() { return /* binding */ _int; },
/* harmony export */   MB: function() { return /* binding */ _superRefine; },
/* harmony export */   Mu: function() { return /* binding */ _email; },
/* harmony export */   Ny: function() { return /* binding */ _ipv4; },
/* harmony export */   Pw: function() { return /* binding */ _xid; },
/* harmony export */   Rl: function() { return /* binding */ _string; },
/* harmony export */   T2: function() { return /* binding */ _properties; },
/* harmony export */   TL: function() { return /* binding */ _slugify; },
/* harmony export */   Tx: function() { return /* binding */ _gt; },
/* harmony export */   Uy: function() { return /* binding */ _cidrv4; },
/* harmony export */   WN: function() { return /* binding */ _trim; },
/* harmony export */   YA: function() { return /* binding */ _length; },
/* harmony export */   Zm: function() { return /* binding */ _lte; },
/* harmony export */   _L: function() { return /* binding */ _boolean; },
/* harmony export */   _z: function() { return /* binding */ _ksuid; },
/* harmony export */   aC: function() { return /* binding */ _emoji; },
/* harmony export */   bS: function() { return /* binding */ _overwrite; },
/* harmony export */   cU: function() { return /* binding */ _base64url; },
/* harmony export */   dR: function() { return /* binding */ _includes; },
/* harmony export */   dZ: function() { return /* binding */ _array; },
/* harmony export */   db: function() { return /* binding */ _isoDate; },
/* harmony export */   em: function() { return /* binding */ _unknown; },
/* harmony export */   f2: function() { return /* binding */ _isoDuration; },
/* harmony export */   fU: function() { return /* binding */ _refine; },
/* harmony export */   fs: function() { return /* binding */ _cuid; },
/* harmony export */   gP: function() { return /* binding */ _cidrv6; },
/* harmony export */   hH: function() { return /* binding */ _lowercase; },
/* harmony export */   lo: function() { return /* binding */ _normalize; },
/* harmony export */   m9: function() { return /* binding */ _minLength; },
/* harmony export */   mI: function() { return /* binding */ meta; },
/* harmony export */   nA: function() { return /* binding */ _uuidv4; },
/* harmony export */   pY: function() { return /* binding */ _uuidv6; },
/* harmony export */   q0: function() { return /* binding */ describe; },
/* harmony export */   qF: function() { return /* binding */ _uppercase; },
/* harmony export */   qG: function() { return /* binding */ _coercedNumber; },
/* harmony export */   qm: function() { return /* binding */ _gte; },
/* harmony export */   rk: function() { return /* binding */ _jwt; },
/* harmony export */   rt: function() { return /* binding */ _base64; },
/* harmony export */   tB: function() { return /* binding */ _guid; },
/* harmony export */   wA: function() { return /* binding */ _uuidv7; },
/* harmony export */   xY: function() { return /* binding */ _toUpperCase; }
/* harmony export */ });
/* unused harmony exports _coercedString, _mac, _creditCard, _iban, TimePrecision, _float32, _float64, _int32, _uint32, _coercedBoolean, _bigint, _coercedBigint, _int64, _uint64, _symbol, _undefined, _null, _any, _void, _date, _coercedDate, _nan, _max, _min, _positive, _negative, _nonpositive, _nonnegative, _maxSize, _minSize, _size, _property, _mime, _union, _xor, _discriminatedUnion, _intersection, _tuple, _record, _map, _set, _enum, _nativeEnum, _literal, _file, _transform, _optional, _nullable, _default, _nonoptional, _success, _catch, _pipe, _readonly, _templateLiteral, _lazy, _promise, _custom, _check, _stringbool, _stringFormat */
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4890);
/* harmony import */ var _registries_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9396);
/* harmony import */ var _util_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4723);




function snapshotChecks(def) {
    if (def.checks)
        def.checks = [...def.checks];
    return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
    return new Class(snapshotChecks({ type: "string", ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedString(Class, params) {
    return new Class(snapshotChecks({ type: "string", coerce: true, ...util.normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class, params) {
    return new Class({
        type: "string",
        format: "email",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class, params) {
    return new Class({
        type: "string",
        format: "guid",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v4",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v6",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v7",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _url(Class, params) {
    return new Class({
        type: "string",
        format: "url",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _emoji(Class, params) {
    return new Class({
        type: "string",
        format: "emoji",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class, params) {
    return new Class({
        type: "string",
        format: "nanoid",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link _cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
// @__NO_SIDE_EFFECTS__
function _cuid(Class, params) {
    return new Class({
        type: "string",
        format: "cuid",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class, params) {
    return new Class({
        type: "string",
        format: "cuid2",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class, params) {
    return new Class({
        type: "string",
        format: "ulid",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class, params) {
    return new Class({
        type: "string",
        format: "xid",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class, params) {
    return new Class({
        type: "string",
        format: "ksuid",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class, params) {
    return new Class({
        type: "string",
        format: "ipv4",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class, params) {
    return new Class({
        type: "string",
        format: "ipv6",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _mac(Class, params) {
    return new Class({
        type: "string",
        format: "mac",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class, params) {
    return new Class({
        type: "string",
        format: "cidrv4",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class, params) {
    return new Class({
        type: "string",
        format: "cidrv6",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class, params) {
    return new Class({
        type: "string",
        format: "base64",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class, params) {
    return new Class({
        type: "string",
        format: "base64url",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class, params) {
    return new Class({
        type: "string",
        format: "e164",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _creditCard(Class, params) {
    return new Class({
        type: "string",
        format: "credit_card",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _iban(Class, params) {
    return new Class({
        type: "string",
        format: "iban",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class, params) {
    return new Class({
        type: "string",
        format: "jwt",
        check: "string_format",
        abort: false,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
const TimePrecision = {
    Any: null,
    Minute: -1,
    Second: 0,
    Millisecond: 3,
    Microsecond: 6,
};
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class, params) {
    return new Class({
        type: "string",
        format: "datetime",
        check: "string_format",
        offset: false,
        local: false,
        precision: null,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class, params) {
    return new Class({
        type: "string",
        format: "date",
        check: "string_format",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class, params) {
    return new Class({
        type: "string",
        format: "time",
        check: "string_format",
        precision: null,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class, params) {
    return new Class({
        type: "string",
        format: "duration",
        check: "string_format",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
    return new Class(snapshotChecks({ type: "number", checks: [], ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedNumber(Class, params) {
    return new Class(snapshotChecks({ type: "number", coerce: true, checks: [], ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "safeint",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _float32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "float32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _float64(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "float64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _int32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "int32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uint32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "uint32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
    return new Class({
        type: "boolean",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedBoolean(Class, params) {
    return new Class({
        type: "boolean",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _bigint(Class, params) {
    return new Class({
        type: "bigint",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedBigint(Class, params) {
    return new Class({
        type: "bigint",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _int64(Class, params) {
    return new Class({
        type: "bigint",
        check: "bigint_format",
        abort: false,
        format: "int64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uint64(Class, params) {
    return new Class({
        type: "bigint",
        check: "bigint_format",
        abort: false,
        format: "uint64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _symbol(Class, params) {
    return new Class({
        type: "symbol",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _undefined(Class, params) {
    return new Class({
        type: "undefined",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _null(Class, params) {
    return new Class({
        type: "null",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _any(Class) {
    return new Class({
        type: "any",
    });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class) {
    return new Class({
        type: "unknown",
    });
}
// @__NO_SIDE_EFFECTS__
function _never(Class, params) {
    return new Class({
        type: "never",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _void(Class, params) {
    return new Class({
        type: "void",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _date(Class, params) {
    return new Class({
        type: "date",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedDate(Class, params) {
    return new Class({
        type: "date",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _nan(Class, params) {
    return new Class({
        type: "nan",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckLessThan */ .sm({
        check: "less_than",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        value,
        inclusive: false,
    });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckLessThan */ .sm({
        check: "less_than",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        value,
        inclusive: true,
    });
}

// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckGreaterThan */ .J_({
        check: "greater_than",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        value,
        inclusive: false,
    });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckGreaterThan */ .J_({
        check: "greater_than",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        value,
        inclusive: true,
    });
}

// @__NO_SIDE_EFFECTS__
function _positive(params) {
    return _gt(0, params);
}
// negative
// @__NO_SIDE_EFFECTS__
function _negative(params) {
    return _lt(0, params);
}
// nonpositive
// @__NO_SIDE_EFFECTS__
function _nonpositive(params) {
    return _lte(0, params);
}
// nonnegative
// @__NO_SIDE_EFFECTS__
function _nonnegative(params) {
    return _gte(0, params);
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckMultipleOf */ .Jk({
        check: "multiple_of",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        value,
    });
}
// @__NO_SIDE_EFFECTS__
function _maxSize(maximum, params) {
    return new checks.$ZodCheckMaxSize({
        check: "max_size",
        ...util.normalizeParams(params),
        maximum,
    });
}
// @__NO_SIDE_EFFECTS__
function _minSize(minimum, params) {
    return new checks.$ZodCheckMinSize({
        check: "min_size",
        ...util.normalizeParams(params),
        minimum,
    });
}
// @__NO_SIDE_EFFECTS__
function _size(size, params) {
    return new checks.$ZodCheckSizeEquals({
        check: "size_equals",
        ...util.normalizeParams(params),
        size,
    });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
    const ch = new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckMaxLength */ .Yk({
        check: "max_length",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        maximum,
    });
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckMinLength */ .Kk({
        check: "min_length",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        minimum,
    });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckLengthEquals */ .RM({
        check: "length_equals",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        length,
    });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckRegex */ .DG({
        check: "string_format",
        format: "regex",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        pattern,
    });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckLowerCase */ .NI({
        check: "string_format",
        format: "lowercase",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckUpperCase */ .kH({
        check: "string_format",
        format: "uppercase",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckIncludes */ .Tt({
        check: "string_format",
        format: "includes",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        includes,
    });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckStartsWith */ .J({
        check: "string_format",
        format: "starts_with",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        prefix,
    });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckEndsWith */ .E6({
        check: "string_format",
        format: "ends_with",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        suffix,
    });
}
// @__NO_SIDE_EFFECTS__
function _property(property, schema, params) {
    return new checks.$ZodCheckProperty({
        check: "property",
        property,
        schema,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _properties(shape, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckProperties */ .nJ({
        check: "properties",
        shape,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _mime(types, params) {
    return new checks.$ZodCheckMimeType({
        check: "mime_type",
        mime: types,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckOverwrite */ .v$({
        check: "overwrite",
        tx,
    });
}
// normalize
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
    return _overwrite((input) => input.normalize(form));
}
// trim
// @__NO_SIDE_EFFECTS__
function _trim() {
    return _overwrite((input) => input.trim());
}
// toLowerCase
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
    return _overwrite((input) => input.toLowerCase());
}
// toUpperCase
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
    return _overwrite((input) => input.toUpperCase());
}
// slugify
// @__NO_SIDE_EFFECTS__
function _slugify() {
    return _overwrite((input) => _util_js__WEBPACK_IMPORTED_MODULE_0__/* .slugify */ .Yv(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class, element, params) {
    return new Class({
        type: "array",
        element,
        // get element() {
        //   return element;
        // },
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _union(Class, options, params) {
    return new Class({
        type: "union",
        options,
        ...util.normalizeParams(params),
    });
}
function _xor(Class, options, params) {
    return new Class({
        type: "union",
        options,
        inclusive: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _discriminatedUnion(Class, discriminator, options, params) {
    return new Class({
        type: "union",
        options: options,
        discriminator,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _intersection(Class, left, right) {
    return new Class({
        type: "intersection",
        left,
        right,
    });
}
// export function _tuple(
//   Class: util.SchemaClass<schemas.$ZodTuple>,
//   items: [],
//   params?: string | $ZodTupleParams
// ): schemas.$ZodTuple<[], null>;
// @__NO_SIDE_EFFECTS__
function _tuple(Class, items, _paramsOrRest, _params) {
    const hasRest = _paramsOrRest instanceof schemas.$ZodType;
    const params = hasRest ? _params : _paramsOrRest;
    const rest = hasRest ? _paramsOrRest : null;
    return new Class({
        type: "tuple",
        items,
        rest,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _record(Class, keyType, valueType, params) {
    return new Class({
        type: "record",
        keyType,
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _map(Class, keyType, valueType, params) {
    return new Class({
        type: "map",
        keyType,
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _set(Class, valueType, params) {
    return new Class({
        type: "set",
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _enum(Class, values, params) {
    const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
    // if (Array.isArray(values)) {
    //   for (const value of values) {
    //     entries[value] = value;
    //   }
    // } else {
    //   Object.assign(entries, values);
    // }
    // const entries: util.EnumLike = {};
    // for (const val of values) {
    //   entries[val] = val;
    // }
    return new Class({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
 *
 * ```ts
 * enum Colors { red, green, blue }
 * z.enum(Colors);
 * ```
 */
function _nativeEnum(Class, entries, params) {
    return new Class({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _literal(Class, value, params) {
    return new Class({
        type: "literal",
        values: Array.isArray(value) ? value : [value],
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _file(Class, params) {
    return new Class({
        type: "file",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _transform(Class, fn) {
    return new Class({
        type: "transform",
        transform: fn,
    });
}
// @__NO_SIDE_EFFECTS__
function _optional(Class, innerType) {
    return new Class({
        type: "optional",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _nullable(Class, innerType) {
    return new Class({
        type: "nullable",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _default(Class, innerType, defaultValue) {
    return new Class({
        type: "default",
        innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : util.shallowClone(defaultValue);
        },
    });
}
// @__NO_SIDE_EFFECTS__
function _nonoptional(Class, innerType, params) {
    return new Class({
        type: "nonoptional",
        innerType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _success(Class, innerType) {
    return new Class({
        type: "success",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _catch(Class, innerType, catchValue) {
    return new Class({
        type: "catch",
        innerType,
        catchValue: (typeof catchValue === "function" ? catchValue : util.constantCatch(catchValue)),
    });
}
// @__NO_SIDE_EFFECTS__
function _pipe(Class, in_, out) {
    return new Class({
        type: "pipe",
        in: in_,
        out,
    });
}
// @__NO_SIDE_EFFECTS__
function _readonly(Class, innerType) {
    return new Class({
        type: "readonly",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _templateLiteral(Class, parts, params) {
    return new Class({
        type: "template_literal",
        parts,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _lazy(Class, getter) {
    return new Class({
        type: "lazy",
        getter,
    });
}
// @__NO_SIDE_EFFECTS__
function _promise(Class, innerType) {
    return new Class({
        type: "promise",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _custom(Class, fn, _params) {
    const norm = util.normalizeParams(_params);
    norm.abort ?? (norm.abort = true); // default to abort:false
    const schema = new Class({
        type: "custom",
        check: "custom",
        fn: fn,
        ...norm,
    });
    return schema;
}
// same as _custom but defaults to abort:false
// @__NO_SIDE_EFFECTS__
function _refine(Class, fn, _params) {
    const schema = new Class({
        type: "custom",
        check: "custom",
        fn: fn,
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(_params),
    });
    return schema;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
    const ch = _check((payload) => {
        payload.addIssue = (issue) => {
            if (typeof issue === "string") {
                payload.issues.push(_util_js__WEBPACK_IMPORTED_MODULE_0__/* .issue */ .sn(issue, payload.value, ch._zod.def));
            }
            else {
                // for Zod 3 backwards compatibility
                const _issue = issue;
                if (_issue.fatal)
                    _issue.continue = false;
                _issue.code ?? (_issue.code = "custom");
                if (!("input" in _issue))
                    _issue.input = payload.value;
                _issue.inst ?? (_issue.inst = ch);
                _issue.continue ?? (_issue.continue = !ch._zod.def.abort); // abort is always undefined, so this is always true...
                payload.issues.push(_util_js__WEBPACK_IMPORTED_MODULE_0__/* .issue */ .sn(_issue));
            }
        };
        return fn(payload.value, payload);
    }, params);
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
    const ch = new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheck */ .QP({
        check: "custom",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
    ch._zod.check = fn;
    return ch;
}
// @__NO_SIDE_EFFECTS__
function describe(description) {
    const ch = new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheck */ .QP({ check: "describe" });
    ch._zod.onattach = [
        (inst) => {
            const existing = _registries_js__WEBPACK_IMPORTED_MODULE_2__/* .globalRegistry */ .fd.get(inst) ?? {};
            _registries_js__WEBPACK_IMPORTED_MODULE_2__/* .globalRegistry */ .fd.add(inst, { ...existing, description });
        },
    ];
    ch._zod.check = () => { }; // no-op check
    return ch;
}
// @__NO_SIDE_EFFECTS__
function meta(metadata) {
    const ch = new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheck */ .QP({ check: "meta" });
    ch._zod.onattach = [
        (inst) => {
            const existing = _registries_js__WEBPACK_IMPORTED_MODULE_2__/* .globalRegistry */ .fd.get(inst) ?? {};
            _registries_js__WEBPACK_IMPORTED_MODULE_2__/* .globalRegistry */ .fd.add(inst, { ...existing, ...metadata });
        },
    ];
    ch._zod.check = () => { }; // no-op check
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _stringbool(Classes, _params) {
    const params = util.normalizeParams(_params);
    let truthyArray = params.truthy ?? ["true", "1", "yes", "on", "y", "enabled"];
    let falsyArray = params.falsy ?? ["false", "0", "no", "off", "n", "disabled"];
    if (params.case !== "sensitive") {
        truthyArray = truthyArray.map((v) => (typeof v === "string" ? v.toLowerCase() : v));
        falsyArray = falsyArray.map((v) => (typeof v === "string" ? v.toLowerCase() : v));
    }
    const truthySet = new Set(truthyArray);
    const falsySet = new Set(falsyArray);
    const _Codec = Classes.Codec ?? schemas.$ZodCodec;
    const _Boolean = Classes.Boolean ?? schemas.$ZodBoolean;
    const _String = Classes.String ?? schemas.$ZodString;
    const stringSchema = new _String({ type: "string", error: params.error });
    const booleanSchema = new _Boolean({ type: "boolean", error: params.error });
    const codec = new _Codec({
        type: "pipe",
        in: stringSchema,
        out: booleanSchema,
        transform: ((input, payload) => {
            let data = input;
            if (params.case !== "sensitive")
                data = data.toLowerCase();
            if (truthySet.has(data)) {
                return true;
            }
            else if (falsySet.has(data)) {
                return false;
            }
            else {
                payload.issues.push({
                    code: "invalid_value",
                    expected: "stringbool",
                    values: [...truthySet, ...falsySet],
                    input: payload.value,
                    inst: codec,
                    continue: false,
                });
                return {};
            }
        }),
        reverseTransform: ((input, _payload) => {
            if (input === true) {
                return truthyArray[0] || "true";
            }
            else {
                return falsyArray[0] || "false";
            }
        }),
        error: params.error,
    });
    codec._zod.bag.truthy = truthyArray;
    codec._zod.bag.falsy = falsyArray;
    codec._zod.bag.case = params.case ?? "insensitive";
    return codec;
}
// @__NO_SIDE_EFFECTS__
function _stringFormat(Class, format, fnOrRegex, _params = {}) {
    const params = util.normalizeParams(_params);
    const def = {
        check: "string_format",
        type: "string",
        format,
        fn: typeof fnOrRegex === "function" ? fnOrRegex : (val) => fnOrRegex.test(val),
        ...params,
    };
    if (fnOrRegex instanceof RegExp) {
        def.pattern = fnOrRegex;
    }
    const inst = new Class(def);
    return inst;
}


/***/ }),

/***/ 4890:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DG: function() { return /* binding */ $ZodCheckRegex; },
/* harmony export */   E6: function() { return /* binding */ $ZodCheckEndsWith; },
/* harmony export */   J: function() { return /* binding */ $ZodCheckStartsWith; },
/* harmony export */   J_: function() { return /* binding */ $ZodCheckGreaterThan; },
/* harmony export */   Jk: function() { return /* binding */ $ZodCheckMultipleOf; },
/* harmony export */   KH: function() { return /* binding */ $ZodCheckNumberFormat; },
/* harmony export */   Kk: function() { return /* binding */ $ZodCheckMinLength; },
/* harmony export */   NI: function() { return /* binding */ $ZodCheckLowerCase; },
/* harmony export */   QP: function() { return /* binding */ $ZodCheck; },
/* harmony export */   RM: function() { return /* binding */ $ZodCheckLengthEquals; },
/* harmony export */   Tt: function() { return /* binding */ $ZodCheckIncludes; },
/* harmony export */   Yk: function() { return /* binding */ $ZodCheckMaxLength; },
/* harmony export */   kH: function() { return /* binding */ $ZodCheckUpperCase; },
/* harmony export */   nJ: function() { return /* binding */ $ZodCheckProperties; },
/* harmony export */   ql: function() { return /* binding */ $ZodCheckStringFormat; },
/* harmony export */   sm: function() { return /* binding */ $ZodCheckLessThan; },
/* harmony export */   v$: function() { return /* binding */ $ZodCheckOverwrite; }
/* harmony export */ });
/* unused harmony exports $ZodCheckBigIntFormat, $ZodCheckMaxSize, $ZodCheckMinSize, $ZodCheckSizeEquals, $ZodCheckProperty, $ZodCheckMimeType */
/* harmony import */ var _core_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8532);
/* harmony import */ var _regexes_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3908);
/* harmony import */ var _util_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4723);
// import { $ZodType } from "./schemas.js";



const $ZodCheck = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheck", (inst, def) => {
    var _a;
    inst._zod ?? (inst._zod = {});
    inst._zod.def = def;
    (_a = inst._zod).onattach ?? (_a.onattach = []);
});
/** Default `when` for size-based checks: run only on non-nullish values with a `size`. */
const _whenHasSize = (payload) => {
    const val = payload.value;
    return !util.nullish(val) && val.size !== undefined;
};
/** Default `when` for length-based checks: run only on non-nullish values with a `length`. */
const _whenHasLength = (payload) => {
    const val = payload.value;
    return !_util_js__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl(val) && val.length !== undefined;
};
const numericOriginMap = {
    number: "number",
    bigint: "bigint",
    object: "date",
};
const $ZodCheckLessThan = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckLessThan", (inst, def) => {
    $ZodCheck.init(inst, def);
    const origin = numericOriginMap[typeof def.value];
    inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
            return;
        }
        payload.issues.push({
            origin: numericOriginMap[typeof payload.value] ?? origin,
            code: "too_big",
            maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
            input: payload.value,
            inclusive: def.inclusive,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckGreaterThan = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckGreaterThan", (inst, def) => {
    $ZodCheck.init(inst, def);
    const origin = numericOriginMap[typeof def.value];
    inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
            return;
        }
        payload.issues.push({
            origin: numericOriginMap[typeof payload.value] ?? origin,
            code: "too_small",
            minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
            input: payload.value,
            inclusive: def.inclusive,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckMultipleOf = 
/*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckMultipleOf", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        if (typeof payload.value !== typeof def.value)
            throw new Error("Cannot mix number and bigint in multiple_of check.");
        const isMultiple = typeof payload.value === "bigint"
            ? // `value % 0n` throws, and nothing is a multiple of zero \u2014 the number branch already fails this way via NaN
                def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
            : _util_js__WEBPACK_IMPORTED_MODULE_1__/* .floatSafeRemainder */ .LG(payload.value, def.value) === 0;
        if (isMultiple)
            return;
        payload.issues.push({
            origin: typeof payload.value,
            code: "not_multiple_of",
            divisor: def.value,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckNumberFormat = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckNumberFormat", (inst, def) => {
    $ZodCheck.init(inst, def); // no format checks
    def.format = def.format || "float64";
    const isInt = def.format?.includes("int");
    const origin = isInt ? "int" : "number";
    const [minimum, maximum] = _util_js__WEBPACK_IMPORTED_MODULE_1__/* .NUMBER_FORMAT_RANGES */ .zH[def.format];
    inst._zod.check = (payload) => {
        const input = payload.value;
        if (isInt) {
            if (!Number.isInteger(input)) {
                // invalid_format issue
                // payload.issues.push({
                //   expected: def.format,
                //   format: def.format,
                //   code: "invalid_format",
                //   input,
                //   inst,
                // });
                // invalid_type issue
                payload.issues.push({
                    expected: origin,
                    format: def.format,
                    code: "invalid_type",
                    continue: false,
                    input,
                    inst,
                });
                return;
                // not_multiple_of issue
                // payload.issues.push({
                //   code: "not_multiple_of",
                //   origin: "number",
                //   input,
                //   inst,
                //   divisor: 1,
                // });
            }
            if (!Number.isSafeInteger(input)) {
                if (input > 0) {
                    // too_big
                    payload.issues.push({
                        input,
                        code: "too_big",
                        maximum: Number.MAX_SAFE_INTEGER,
                        note: "Integers must be within the safe integer range.",
                        inst,
                        origin,
                        inclusive: true,
                        continue: !def.abort,
                    });
                }
                else {
                    // too_small
                    payload.issues.push({
                        input,
                        code: "too_small",
                        minimum: Number.MIN_SAFE_INTEGER,
                        note: "Integers must be within the safe integer range.",
                        inst,
                        origin,
                        inclusive: true,
                        continue: !def.abort,
                    });
                }
                return;
            }
        }
        if (input < minimum) {
            payload.issues.push({
                origin: "number",
                input,
                code: "too_small",
                minimum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
        if (input > maximum) {
            payload.issues.push({
                origin: "number",
                input,
                code: "too_big",
                maximum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
    };
});
const $ZodCheckBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckBigIntFormat", (inst, def) => {
    $ZodCheck.init(inst, def); // no format checks
    const [minimum, maximum] = util.BIGINT_FORMAT_RANGES[def.format];
    inst._zod.check = (payload) => {
        const input = payload.value;
        if (input < minimum) {
            payload.issues.push({
                origin: "bigint",
                input,
                code: "too_small",
                minimum: minimum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
        if (input > maximum) {
            payload.issues.push({
                origin: "bigint",
                input,
                code: "too_big",
                maximum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodCheckMaxSize = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMaxSize", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size <= def.maximum)
            return;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            code: "too_big",
            maximum: def.maximum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMinSize = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMinSize", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size >= def.minimum)
            return;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            code: "too_small",
            minimum: def.minimum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckSizeEquals = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckSizeEquals", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size === def.size)
            return;
        const tooBig = size > def.size;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            ...(tooBig ? { code: "too_big", maximum: def.size } : { code: "too_small", minimum: def.size }),
            inclusive: true,
            exact: true,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMaxLength = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckMaxLength", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // Strings are measured in Unicode code points, not UTF-16 units. A code point is at most two units, so a string that already fits in units fits in code points; only an overflow has to be counted.
        const length = typeof input === "string" && units > def.maximum ? _util_js__WEBPACK_IMPORTED_MODULE_1__/* .codePointLength */ .O7(input) : units;
        if (length <= def.maximum)
            return;
        const origin = _util_js__WEBPACK_IMPORTED_MODULE_1__/* .getLengthableOrigin */ .Rc(input);
        payload.issues.push({
            origin,
            code: "too_big",
            maximum: def.maximum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckMinLength = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckMinLength", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // A code point is one or two UTF-16 units, so fewer units than the floor can never reach it and twice the floor always clears it. Only in between is the exact count in doubt.
        const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2
            ? _util_js__WEBPACK_IMPORTED_MODULE_1__/* .codePointLength */ .O7(input)
            : units;
        if (length >= def.minimum)
            return;
        const origin = _util_js__WEBPACK_IMPORTED_MODULE_1__/* .getLengthableOrigin */ .Rc(input);
        payload.issues.push({
            origin,
            code: "too_small",
            minimum: def.minimum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckLengthEquals = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckLengthEquals", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // A code point is one or two UTF-16 units, so outside `[length, length * 2]` units the target is missed either way \u2014 and missed in the same direction in both measures.
        const length = typeof input === "string" && units >= def.length && units <= def.length * 2
            ? _util_js__WEBPACK_IMPORTED_MODULE_1__/* .codePointLength */ .O7(input)
            : units;
        if (length === def.length)
            return;
        const origin = _util_js__WEBPACK_IMPORTED_MODULE_1__/* .getLengthableOrigin */ .Rc(input);
        const tooBig = length > def.length;
        payload.issues.push({
            origin,
            ...(tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length }),
            inclusive: true,
            exact: true,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckStringFormat = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckStringFormat", (inst, def) => {
    var _a, _b;
    $ZodCheck.init(inst, def);
    if (def.pattern)
        (_a = inst._zod).check ?? (_a.check = (payload) => {
            def.pattern.lastIndex = 0;
            if (def.pattern.test(payload.value))
                return;
            payload.issues.push({
                origin: "string",
                code: "invalid_format",
                format: def.format,
                input: payload.value,
                ...(def.pattern ? { pattern: def.pattern.toString() } : {}),
                inst,
                continue: !def.abort,
            });
        });
    else
        (_b = inst._zod).check ?? (_b.check = () => { });
});
const $ZodCheckRegex = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckRegex", (inst, def) => {
    $ZodCheckStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        def.pattern.lastIndex = 0;
        if (def.pattern.test(payload.value))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "regex",
            input: payload.value,
            pattern: def.pattern.toString(),
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckLowerCase = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckLowerCase", (inst, def) => {
    def.pattern ?? (def.pattern = _regexes_js__WEBPACK_IMPORTED_MODULE_2__/* .lowercase */ .AC);
    $ZodCheckStringFormat.init(inst, def);
});
const $ZodCheckUpperCase = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckUpperCase", (inst, def) => {
    def.pattern ?? (def.pattern = _regexes_js__WEBPACK_IMPORTED_MODULE_2__/* .uppercase */ .Zv);
    $ZodCheckStringFormat.init(inst, def);
});
const $ZodCheckIncludes = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckIncludes", (inst, def) => {
    $ZodCheck.init(inst, def);
    const escapedRegex = _util_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegex */ .sD(def.includes);
    // `String.prototype.includes(sub, position)` matches `sub` at `position`
    // OR LATER, so the pattern must allow at least `position` leading chars
    // (`{N,}`), not exactly `position` chars (`{N}`).
    const pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
    def.pattern = pattern;
    inst._zod.check = (payload) => {
        if (payload.value.includes(def.includes, def.position))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "includes",
            includes: def.includes,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckStartsWith = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckStartsWith", (inst, def) => {
    $ZodCheck.init(inst, def);
    const pattern = new RegExp(`^${_util_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegex */ .sD(def.prefix)}.*`);
    def.pattern ?? (def.pattern = pattern);
    inst._zod.check = (payload) => {
        if (payload.value.startsWith(def.prefix))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "starts_with",
            prefix: def.prefix,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckEndsWith = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckEndsWith", (inst, def) => {
    $ZodCheck.init(inst, def);
    const pattern = new RegExp(`.*${_util_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegex */ .sD(def.suffix)}$`);
    def.pattern ?? (def.pattern = pattern);
    inst._zod.check = (payload) => {
        if (payload.value.endsWith(def.suffix))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "ends_with",
            suffix: def.suffix,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
///////////////////////////////////
/////    $ZodCheckProperty    /////
///////////////////////////////////
function handleCheckPropertyResult(result, payload, property) {
    if (result.issues.length) {
        payload.issues.push(..._util_js__WEBPACK_IMPORTED_MODULE_1__/* .prefixIssues */ .lQ(property, result.issues));
    }
}
const $ZodCheckProperty = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckProperty", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        const result = def.schema._zod.run({
            value: payload.value[def.property],
            issues: [],
        }, {});
        if (result instanceof Promise) {
            return result.then((result) => handleCheckPropertyResult(result, payload, def.property));
        }
        handleCheckPropertyResult(result, payload, def.property);
        return;
    };
})));
const $ZodCheckProperties = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckProperties", (inst, def) => {
    $ZodCheck.init(inst, def);
    _util_js__WEBPACK_IMPORTED_MODULE_1__/* .hide */ .jD(inst, Symbol.iterator, function* () {
        yield inst;
    });
    // key and schema snapshotted together: reading one live and the other cached lets a later mutation of the caller's shape object pair a stale key with a missing schema
    let entries;
    inst._zod.check = (payload) => {
        // the base schema already typed the value, so only a nullish one is rejected here: the properties read on a primitive too, matching z.property() on a string's length
        if (payload.value == null) {
            payload.issues.push({ expected: "object", code: "invalid_type", input: payload.value, inst });
            return undefined;
        }
        entries ?? (entries = Reflect.ownKeys(def.shape).map((key) => [key, def.shape[key]]));
        const input = payload.value;
        let proms;
        for (const [key, schema] of entries) {
            const result = schema._zod.run({ value: input[key], issues: [] }, {});
            if (result instanceof Promise) {
                proms ?? (proms = []);
                proms.push(result.then((result) => handleCheckPropertyResult(result, payload, key)));
            }
            else {
                handleCheckPropertyResult(result, payload, key);
            }
        }
        if (proms)
            return Promise.all(proms).then(() => undefined);
        return undefined;
    };
});
const $ZodCheckMimeType = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMimeType", (inst, def) => {
    $ZodCheck.init(inst, def);
    const mimeSet = new Set(def.mime);
    inst._zod.check = (payload) => {
        if (mimeSet.has(payload.value.type))
            return;
        payload.issues.push({
            code: "invalid_value",
            values: def.mime,
            input: payload.value.type,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckOverwrite = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckOverwrite", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        payload.value = def.tx(payload.value);
    };
});


/***/ }),

/***/ 8532:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $W: function() { return /* binding */ config; },
/* harmony export */   GT: function() { return /* binding */ $ZodAsyncError; },
/* harmony export */   cV: function() { return /* binding */ $ZodEncodeError; },
/* harmony export */   cr: function() { return /* binding */ globalConfig; },
/* harmony export */   tm: function() { return /* binding */ NEVER; },
/* harmony export */   xI: function() { return /* binding */ $constructor; }
/* harmony export */ });
/* unused harmony export $brand */
/* harmony import */ var _util_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4723);
var _a;

/** A special constant with type `never` */
const NEVER = /*@__PURE__*/ Object.freeze({
    status: "aborted",
});
/* Shared descriptor for installing `_zod`; defineProperty reads it
 * synchronously, so reusing one object avoids a per-instance allocation. */
const _zodDesc = { value: undefined, enumerable: false };
// null where suppressing the capture would be unrecoverable: `parse()` puts the frames back with `captureStackTrace`, so without it the throw would lose its stack. also latched to null once `stackTraceLimit` proves unassignable, which a realm can do at any point by hardening Error
let _E = "captureStackTrace" in Error ? Error : null;
// v8 captures a stack trace inside the Error constructor, which dominates a failed parse; costs only the frames, and parse() restores those. the constructor must RUN: Object.create is cheaper and passes instanceof, but Error.isError and util.types.isNativeError check an internal slot
function newError(Definition) {
    const E = _E;
    if (E) {
        const saved = E.stackTraceLimit;
        if (typeof saved === "number") {
            try {
                E.stackTraceLimit = 0;
            }
            catch {
                _E = null;
                return new Definition();
            }
            try {
                return new Definition();
            }
            finally {
                E.stackTraceLimit = saved;
            }
        }
    }
    return new Definition();
}
function $constructor(name, initializer, 
/** This trait's members, installed once on every prototype that composes it. They cannot be declared in the initializer above: that runs per instance, and the prototype is shared. */
proto, params) {
    // Prototype for this constructor's `_zod` internals. Lazily-derived fields (`values`, `pattern`, `optin`, \u2026) install here once rather than as an accessor on every instance.
    const zodProto = {};
    // Assigning the fields in the constructor body is what gives instances in-object slots; building the object literally and reparenting it costs a second allocation and a generic property copy.
    function Internals(def) {
        this.def = def;
        this.constr = _;
        this.traits = new Set();
    }
    Internals.prototype = zodProto;
    const protoMembers = proto;
    // One trait's members land on every prototype whose chain composes it, so the answer is per prototype rather than per trait.
    const initialized = protoMembers && new WeakSet();
    function init(inst, def) {
        if (!inst._zod) {
            _zodDesc.value = new Internals(def);
            try {
                Object.defineProperty(inst, "_zod", _zodDesc);
            }
            finally {
                // Cleared even on throw, so the shared descriptor never leaks one instance's internals into the next.
                _zodDesc.value = undefined;
            }
        }
        else if (inst._zod.traits.has(name)) {
            return;
        }
        inst._zod.traits.add(name);
        initializer(inst, def);
        if (initialized) {
            // `super(def)` from a user subclass gives `this` a prototype the subclass owns, and installing there would overwrite whatever the subclass declared. `constr` built the instance, so its prototype is the one below the subclass's that should carry the members. A receiver whose chain never reaches that prototype installs on its own, which for a plain object handed straight to `init` means `Object.prototype` \u2014 unchanged from before.
            const own = Object.getPrototypeOf(inst);
            const ctorProto = inst._zod.constr.prototype;
            let up = own;
            while (up && up !== ctorProto)
                up = Object.getPrototypeOf(up);
            const target = up ?? own;
            if (!initialized.has(target)) {
                initialized.add(target);
                (0,_util_js__WEBPACK_IMPORTED_MODULE_0__/* .members */ .ol)(target, protoMembers);
            }
        }
        // support prototype modifications; for-in avoids the array allocation of Object.keys on the (usually empty) prototype
        const proto = _.prototype;
        for (const k in proto) {
            if (!Object.prototype.hasOwnProperty.call(proto, k))
                continue;
            if (!(k in inst)) {
                inst[k] = proto[k].bind(inst);
            }
        }
    }
    // doesn't work if Parent has a constructor with arguments
    const Parent = params?.Parent ?? Object;
    class Definition extends Parent {
    }
    Object.defineProperty(Definition, "name", { value: name });
    function _(def) {
        const inst = params?.Parent ? newError(Definition) : this;
        init(inst, def);
        const deferred = inst._zod.deferred;
        if (deferred) {
            for (const fn of deferred) {
                fn();
            }
            // Released: initializers run once, and the list would otherwise be retained for the schema's lifetime.
            inst._zod.deferred = undefined;
        }
        // Global post-processor hook. Internal: installed by `import "zod/compile"` to enable AOT compilation for every constructed schema. Runs last, once the instance is fully built, because it hands the instance to compile(). The post-processor is expected to be reentrancy-guarded by its own implementation.
        const pp = globalThis.__zod_globalConfig?.postProcessor;
        if (pp)
            pp(inst);
        return inst;
    }
    Object.defineProperty(_, "init", { value: init });
    Object.defineProperty(_, Symbol.hasInstance, {
        value: (inst) => {
            if (params?.Parent && inst instanceof params.Parent)
                return true;
            return inst?._zod?.traits?.has(name);
        },
    });
    Object.defineProperty(_, "name", { value: name });
    return _;
}
//////////////////////////////   UTILITIES   ///////////////////////////////////////
const $brand = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("zod_brand")));
class $ZodAsyncError extends Error {
    constructor() {
        super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
    }
}
class $ZodEncodeError extends Error {
    constructor(name) {
        super(`Encountered unidirectional transform during encode: ${name}`);
        this.name = "ZodEncodeError";
    }
}
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
const globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
    if (newConfig)
        Object.assign(globalConfig, newConfig);
    return globalConfig;
}


/***/ }),

/***/ 3908:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AC: function() { return /* binding */ lowercase; },
/* harmony export */   Ak: function() { return /* binding */ nanoid; },
/* harmony export */   D2: function() { return /* binding */ nanoidOfLength; },
/* harmony export */   F: function() { return /* binding */ httpProtocol; },
/* harmony export */   Gl: function() { return /* binding */ cuid2; },
/* harmony export */   K3: function() { return /* binding */ base64; },
/* harmony export */   Os: function() { return /* binding */ guid; },
/* harmony export */   Rp: function() { return /* binding */ email; },
/* harmony export */   Z0: function() { return /* binding */ ulid; },
/* harmony export */   Zg: function() { return /* binding */ emoji; },
/* harmony export */   Zv: function() { return /* binding */ uppercase; },
/* harmony export */   ai: function() { return /* binding */ number; },
/* harmony export */   fO: function() { return /* binding */ ksuid; },
/* harmony export */   gF: function() { return /* binding */ cuid; },
/* harmony export */   gp: function() { return /* binding */ anyString; },
/* harmony export */   hQ: function() { return /* binding */ e164; },
/* harmony export */   kB: function() { return /* binding */ time; },
/* harmony export */   kM: function() { return /* binding */ xid; },
/* harmony export */   l7: function() { return /* binding */ cidrv6; },
/* harmony export */   nd: function() { return /* binding */ integer; },
/* harmony export */   o: function() { return /* binding */ bigint; },
/* harmony export */   p0: function() { return /* binding */ duration; },
/* harmony export */   p6: function() { return /* binding */ date; },
/* harmony export */   r0: function() { return /* binding */ base64url; },
/* harmony export */   uR: function() { return /* binding */ uuid; },
/* harmony export */   uX: function() { return /* binding */ ipv4; },
/* harmony export */   ug: function() { return /* binding */ ipv6; },
/* harmony export */   w$: function() { return /* binding */ datetime; },
/* harmony export */   zM: function() { return /* binding */ boolean; },
/* harmony export */   zr: function() { return /* binding */ cidrv4; }
/* harmony export */ });
/* unused harmony exports extendedDuration, uuid4, uuid6, uuid7, html5Email, rfc5322Email, unicodeEmail, idnEmail, browserEmail, mac, hostname, domain, creditCard, currencyCode, iban, string, null, undefined, hex, md5_hex, md5_base64, md5_base64url, sha1_hex, sha1_base64, sha1_base64url, sha256_hex, sha256_base64, sha256_base64url, sha384_hex, sha384_base64, sha384_base64url, sha512_hex, sha512_base64, sha512_base64url */

/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const cuid = /^[cC][0-9a-z]{6,}$/;
const cuid2 = /^[0-9a-z]+$/;
const ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
const xid = /^[0-9a-vA-V]{20}$/;
const ksuid = /^[A-Za-z0-9]{27}$/;
const nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
    return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
/** ISO 8601-1 duration regex. Does not support the 8601-2 extensions like negative durations or fractional/negative components. */
const duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
/** Implements ISO 8601-2 extensions like explicit +- prefixes, mixing weeks with other units, and fractional/negative components. */
const extendedDuration = /^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/;
/** A regex for any UUID-like identifier: 8-4-4-4-12 hex pattern */
const guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
/** Returns a regex for validating an RFC 9562/4122 UUID.
 *
 * @param version Optionally specify a version 1-8. If no version is specified, all versions are supported. */
const uuid = (version) => {
    if (!version)
        return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
    return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
const uuid4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(4)));
const uuid6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(6)));
const uuid7 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(7)));
/** Practical email validation */
const email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
/** Equivalent to the HTML5 input[type=email] validation implemented by browsers. Source: https://developer.mozilla.org/en-US/docs/Web/HTML/Element/input/email */
const html5Email = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/** The classic emailregex.com regex for RFC 5322-compliant emails */
const rfc5322Email = /^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/;
/** A loose regex that allows Unicode characters, enforces length limits, and that's about it. */
const unicodeEmail = /^[^\s@"]{1,64}@[^\s@]{1,255}$/u;
const idnEmail = (/* unused pure expression or super */ null && (unicodeEmail));
const browserEmail = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
// from https://thekevinscott.com/emojis-in-javascript/#writing-a-regular-expression
// Single character class, not an alternation: the two properties overlap (U+1F9B0-U+1F9B3), so `(A|B)+` backtracks exponentially on a failed match. The leading lookahead then demands one anchor \u2014 a pictograph, a regional indicator, or the enclosing keycap \u2014 because `\p{Emoji_Component}` on its own covers ASCII digits, `#`, `*`, ZWJ, variation selectors and skin tone modifiers, none of which is an emoji without a base.
const _emoji = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
    return new RegExp(_emoji, "u");
}
const ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
const ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
const mac = (delimiter) => {
    const escapedDelim = util.escapeRegex(delimiter ?? ":");
    return new RegExp(`^(?:[0-9A-F]{2}${escapedDelim}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${escapedDelim}){5}[0-9a-f]{2}$`);
};
const cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
const cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
// https://stackoverflow.com/questions/7860392/determine-if-string-is-in-base64-using-javascript
const base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
const base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
// based on https://stackoverflow.com/questions/106179/regular-expression-to-match-dns-hostname-or-ip-address
// export const hostname: RegExp = /^([a-zA-Z0-9-]+\.)*[a-zA-Z0-9-]+$/;
const hostname = /^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/;
const domain = /^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/;
const httpProtocol = /^https?$/;
// https://blog.stevenlevithan.com/archives/validate-phone-number#r4-3 (regex sans spaces) E.164: leading digit must be 1-9; total digits (excluding '+') between 7-15
const e164 = /^\+[1-9]\d{6,14}$/;
// Credit card shape: 12\u201319 digits, optionally separated by single spaces or single hyphens. ISO/IEC 7812 caps the PAN at 19 digits; 12 is the shortest issued length (Maestro).
const creditCard = /^\d(?:[ -]?\d){11,18}$/;
// ISO 4217 alpha codes from the SIX list, regenerated by scripts/update-iso-4217.ts
const currencyCode = /^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/;
// iban electronic format: 2-letter country, check digits 02-98 (the only values `98 - remainder` can produce), 11-30 bban characters
const iban = /^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/;
const dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
/** Anchors a pattern source. The interpolation lives here rather than at the call site because
 * esbuild will not drop a `@__PURE__` call whose own argument interpolates a variable, but it
 * will drop `anchor(dateSource)`. Keeping it inline pinned `date` into every bundle. */
function anchor(source) {
    return new RegExp(`^${source}$`);
}
const date = /*@__PURE__*/ anchor(dateSource);
function timeSource(args) {
    const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
    const regex = typeof args.precision === "number"
        ? args.precision === -1
            ? `${hhmm}`
            : args.precision === 0
                ? `${hhmm}:[0-5]\\d`
                : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}`
        : args.seconds
            ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?`
            : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
    return regex;
}
function time(args) {
    return new RegExp(`^${timeSource(args)}$`);
}
// Adapted from https://stackoverflow.com/a/3143231
function datetime(args) {
    const opts = ["Z"];
    // if (args.offset) opts.push(`([+-]\\d{2}:\\d{2})`);
    if (args.offset)
        opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
    // RFC 3339 mandates seconds wherever the time carries a `Z` or an offset, so only the unqualified form `local` adds may omit them
    const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
    const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
    return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
// the unbounded form of `string()` as a literal, so every plain string shares one instance instead of building its own
const anyString = /^[\s\S]{0,}$/;
const string = (params) => {
    const regex = params ? `[\\s\\S]{${params?.minimum ?? 0},${params?.maximum ?? ""}}` : `[\\s\\S]*`;
    return new RegExp(`^${regex}$`);
};
const bigint = /^-?\d+n?$/;
const integer = /^-?\d+$/;
const number = /^-?\d+(?:\.\d+)?$/;
const boolean = /^(?:true|false)$/i;
const _null = /^null$/i;

const _undefined = /^undefined$/i;

// regex for string with no uppercase letters
const lowercase = /^[^A-Z]*$/;
// regex for string with no lowercase letters
const uppercase = /^[^a-z]*$/;
// regex for hexadecimal strings (any length)
const hex = /^[0-9a-fA-F]*$/;
// Hash regexes for different algorithms and encodings
// Helper function to create base64 regex with exact length and padding
function fixedBase64(bodyLength, padding) {
    return new RegExp(`^[A-Za-z0-9+/]{${bodyLength}}${padding}$`);
}
// Helper function to create base64url regex with exact length (no padding)
function fixedBase64url(length) {
    return new RegExp(`^[A-Za-z0-9_-]{${length}}$`);
}
// MD5 (16 bytes): base64 = 24 chars total (22 + "==")
const md5_hex = /^[0-9a-fA-F]{32}$/;
const md5_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(22, "==")));
const md5_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(22)));
// SHA1 (20 bytes): base64 = 28 chars total (27 + "=")
const sha1_hex = /^[0-9a-fA-F]{40}$/;
const sha1_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(27, "=")));
const sha1_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(27)));
// SHA256 (32 bytes): base64 = 44 chars total (43 + "=")
const sha256_hex = /^[0-9a-fA-F]{64}$/;
const sha256_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(43, "=")));
const sha256_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(43)));
// SHA384 (48 bytes): base64 = 64 chars total (no padding)
const sha384_hex = /^[0-9a-fA-F]{96}$/;
const sha384_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(64, "")));
const sha384_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(64)));
// SHA512 (64 bytes): base64 = 88 chars total (86 + "==")
const sha512_hex = /^[0-9a-fA-F]{128}$/;
const sha512_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(86, "==")));
const sha512_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(86)));


/***/ }),

/***/ 9396:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   fd: function() { return /* binding */ globalRegistry; }
/* harmony export */ });
/* unused harmony exports $output, $input, $ZodRegistry, registry */
var _a;
const $output = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("ZodOutput")));
const $input = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("ZodInput")));
class $ZodRegistry {
    constructor() {
        this._map = new WeakMap();
        this._idmap = new Map();
    }
    add(schema, ..._meta) {
        const meta = _meta[0];
        this._map.set(schema, meta);
        if (meta && typeof meta === "object" && "id" in meta) {
            this._idmap.set(meta.id, schema);
        }
        return this;
    }
    clear() {
        this._map = new WeakMap();
        this._idmap = new Map();
        return this;
    }
    remove(schema) {
        const meta = this._map.get(schema);
        if (meta && typeof meta === "object" && "id" in meta) {
            this._idmap.delete(meta.id);
        }
        this._map.delete(schema);
        return this;
    }
    get(schema) {
        // return this._map.get(schema) as any;
        // inherit metadata
        const p = schema._zod.parent;
        if (p) {
            const pm = { ...(this.get(p) ?? {}) };
            delete pm.id; // do not inherit id
            const f = { ...pm, ...this._map.get(schema) };
            return Object.keys(f).length ? f : undefined;
        }
        return this._map.get(schema);
    }
    has(schema) {
        return this._map.has(schema);
    }
}
// registries
function registry() {
    return new $ZodRegistry();
}
(_a = globalThis).__zod_globalRegistry ?? (_a.__zod_globalRegistry = registry());
const globalRegistry = globalThis.__zod_globalRegistry;


/***/ }),

/***/ 4723:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A2: function() { return /* binding */ normalizeParams; },
/* harmony export */   B7: function() { return /* binding */ stringifyPrimitive; },
/* harmony export */   GW: function() { return /* binding */ parsedType; },
/* harmony export */   Gv: function() { return /* binding */ isObject; },
/* harmony export */   LG: function() { return /* binding */ floatSafeRemainder; },
/* harmony export */   MO: function() { return /* binding */ rawShape; },
/* harmony export */   NM: function() { return /* binding */ optionalKeys; },
/* harmony export */   NR: function() { return /* binding */ BIGINT_FORMAT_RANGES; },
/* harmony export */   O7: function() { return /* binding */ codePointLength; },
/* harmony export */   OH: function() { return /* binding */ partial; },
/* harmony export */   PO: function() { return /* binding */ cached; },
/* harmony export */   QH: function() { return /* binding */ aborted; },
/* harmony export */   Qd: function() { return /* binding */ isPlainObject; },
/* harmony export */   Rc: function() { return /* binding */ getLengthableOrigin; },
/* harmony export */   SS: function() { return /* binding */ constantCatch; },
/* harmony export */   UQ: function() { return /* binding */ esc; },
/* harmony export */   Up: function() { return /* binding */ pick; },
/* harmony export */   Vy: function() { return /* binding */ assignProp; },
/* harmony export */   W0: function() { return /* binding */ safeExtend; },
/* harmony export */   X: function() { return /* binding */ installLazyProp; },
/* harmony export */   X$: function() { return /* binding */ extend; },
/* harmony export */   Yv: function() { return /* binding */ slugify; },
/* harmony export */   cJ: function() { return /* binding */ omit; },
/* harmony export */   cl: function() { return /* binding */ nullish; },
/* harmony export */   d3: function() { return /* binding */ attachSchema; },
/* harmony export */   gJ: function() { return /* binding */ defineLazy; },
/* harmony export */   gx: function() { return /* binding */ captureStackTrace; },
/* harmony export */   h1: function() { return /* binding */ merge; },
/* harmony export */   hI: function() { return /* binding */ allowsEval; },
/* harmony export */   hi: function() { return /* binding */ sizeCaps; },
/* harmony export */   iR: function() { return /* binding */ finalizeIssue; },
/* harmony export */   jD: function() { return /* binding */ hide; },
/* harmony export */   jw: function() { return /* binding */ joinValues; },
/* harmony export */   k8: function() { return /* binding */ jsonStringifyReplacer; },
/* harmony export */   lQ: function() { return /* binding */ prefixIssues; },
/* harmony export */   mw: function() { return /* binding */ required; },
/* harmony export */   o8: function() { return /* binding */ clone; },
/* harmony export */   ol: function() { return /* binding */ members; },
/* harmony export */   p6: function() { return /* binding */ cleanRegex; },
/* harmony export */   qQ: function() { return /* binding */ propertyKeyTypes; },
/* harmony export */   qh: function() { return /* binding */ own; },
/* harmony export */   rL: function() { return /* binding */ explicitlyAborted; },
/* harmony export */   sD: function() { return /* binding */ escapeRegex; },
/* harmony export */   sn: function() { return /* binding */ issue; },
/* harmony export */   un: function() { return /* binding */ derived; },
/* harmony export */   v5: function() { return /* binding */ defineLazyInternal; },
/* harmony export */   w5: function() { return /* binding */ getEnumValues; },
/* harmony export */   yG: function() { return /* binding */ shallowClone; },
/* harmony export */   zH: function() { return /* binding */ NUMBER_FORMAT_RANGES; },
/* harmony export */   zM: function() { return /* binding */ mergeDefs; }
/* harmony export */ });
/* unused harmony exports assertEqual, assertNotEqual, toZod, assertIs, assertNever, assert, objectClone, cloneDef, getElementAtPath, promiseAllObject, randomString, numKeys, getParsedType, primitiveTypes, createTransparentProxy, unwrapMessage, getSizableOrigin, cleanEnum, base64ToUint8Array, uint8ArrayToBase64, base64urlToUint8Array, uint8ArrayToBase64url, hexToUint8Array, uint8ArrayToHex, Class, CONSTANT_CATCH */
/* harmony import */ var _core_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8532);

// functions
function assertEqual(val) {
    return val;
}
function assertNotEqual(val) {
    return val;
}
function toZod() {
    return (schema) => schema;
}
function assertIs(_arg) { }
function assertNever(_x) {
    throw new Error("Unexpected value in exhaustive check");
}
function assert(_) { }
function getEnumValues(entries) {
    const numericValues = Object.values(entries).filter((v) => typeof v === "number");
    const values = Object.entries(entries)
        .filter(([k, _]) => numericValues.indexOf(+k) === -1)
        .map(([_, v]) => v);
    return values;
}
function joinValues(array, separator = "|") {
    return array.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
    if (typeof value === "bigint")
        return value.toString();
    return value;
}
// the accessor lives on a shared prototype: an own accessor makes every box a dictionary-mode object (~360 B and a slow load per read against ~100 B and an inlined getter here)
class Cached {
    constructor(getter) {
        this._getter = getter;
        this._value = undefined;
    }
    get value() {
        const getter = this._getter;
        if (getter !== undefined) {
            this._value = getter();
            this._getter = undefined;
        }
        return this._value;
    }
}
function cached(getter) {
    return new Cached(getter);
}
function nullish(input) {
    return input === null || input === undefined;
}
function cleanRegex(source) {
    const start = source.startsWith("^") ? 1 : 0;
    const end = source.endsWith("$") ? source.length - 1 : source.length;
    return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
    const ratio = val / step;
    const roundedRatio = Math.round(ratio);
    // `val` and `step` each round to a double before the division rounds again, so a true decimal multiple's quotient can sit up to 1.5 of these scaled epsilons from the integer. A 1x tolerance therefore rejected 2.03 as a multiple of 0.07; 4x covers the worst case with margin.
    const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
    if (Math.abs(ratio - roundedRatio) < tolerance)
        return 0;
    return ratio - roundedRatio;
}
const EVALUATING = /* @__PURE__*/ Symbol("evaluating");
function defineLazy(object, key, getter) {
    let value = undefined;
    Object.defineProperty(object, key, {
        get() {
            if (value === EVALUATING) {
                // Circular reference detected, return undefined to break the cycle
                return undefined;
            }
            if (value === undefined) {
                value = EVALUATING;
                value = getter();
            }
            return value;
        },
        set(v) {
            Object.defineProperty(object, key, {
                value: v,
                // configurable: true,
            });
            // object[key] = v;
        },
        configurable: true,
    });
}
function objectClone(obj) {
    return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target, prop, value) {
    Object.defineProperty(target, prop, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
    });
}
/**
 * Whichever object a def's `shape` currently answers from: the one the caller passed until the first read, the frozen copy after it.
 *
 * Its keys and descriptors read without invoking anything, which is what lets a discriminated union check its discriminator, and the cycle walk read a shape, without resolving a getter that references the schema being constructed. A def that answers `shape` from an accessor of its own has none.
 */
function rawShape(def) {
    const desc = Object.getOwnPropertyDescriptor(def, "shape");
    return desc?.get ? desc.get.raw : desc?.value;
}
// where a builder reads its source's keys and descriptors, resolving only a shape a def answers for itself. A shape resolves by object spread, so only its enumerable keys are ever part of it.
function sourceShape(schema) {
    return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
// a key whose value is not settled yet, self-caching so every read after the first gets the same one
function deferProp(target, key, getter) {
    Object.defineProperty(target, key, {
        get() {
            const value = getter();
            assignProp(this, key, value);
            return value;
        },
        enumerable: true,
        configurable: true,
    });
}
// Writes a settled key. A plain assignment is much cheaper than `defineProperty` and produces the same descriptor, but it runs whatever setter already answers to the key \u2014 an accessor this shape deferred, or an inherited one, which `__proto__` has on every object and prototype pollution can add for any name.
function putProp(target, key, value) {
    if (key in target)
        assignProp(target, key, value);
    else
        target[key] = value;
}
/**
 * Copies `keys` of `source`'s shape onto `target`, each value passed through `wrap`.
 *
 * A key the source has resolved is copied through now, so the derived shape states it outright and nothing has to resolve it to learn what it holds. A key the source still defers stays deferred, and reads back through the source's own `shape`, so it resolves once and both shapes get that one schema.
 */
function mirrorShape(target, source, keys, wrap) {
    const raw = sourceShape(source);
    for (const key of keys) {
        const desc = Object.getOwnPropertyDescriptor(raw, key);
        if (!desc.enumerable)
            continue;
        if (desc.get) {
            deferProp(target, key, () => {
                const value = source._zod.def.shape[key];
                return wrap ? wrap(value, key) : value;
            });
        }
        else
            putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
    }
}
// same, for a plain shape a caller passed rather than a schema's
function mirrorProps(target, source) {
    for (const key of Reflect.ownKeys(source)) {
        const desc = Object.getOwnPropertyDescriptor(source, key);
        if (!desc.enumerable)
            continue;
        if (desc.get)
            deferProp(target, key, () => source[key]);
        else
            putProp(target, key, desc.value);
    }
}
function mergeDefs(...defs) {
    const mergedDescriptors = {};
    for (const def of defs) {
        const descriptors = Object.getOwnPropertyDescriptors(def);
        Object.assign(mergedDescriptors, descriptors);
    }
    return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema) {
    return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path) {
    if (!path)
        return obj;
    return path.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
    const keys = Object.keys(promisesObj);
    const promises = keys.map((key) => promisesObj[key]);
    return Promise.all(promises).then((results) => {
        const resolvedObj = {};
        for (let i = 0; i < keys.length; i++) {
            resolvedObj[keys[i]] = results[i];
        }
        return resolvedObj;
    });
}
function randomString(length = 10) {
    const chars = "abcdefghijklmnopqrstuvwxyz";
    let str = "";
    for (let i = 0; i < length; i++) {
        str += chars[Math.floor(Math.random() * chars.length)];
    }
    return str;
}
function esc(str) {
    return JSON.stringify(str);
}
function slugify(input) {
    return input
        .toLowerCase()
        .trim()
        .replace(/[^\w\s-]/g, "")
        .replace(/[\s_-]+/g, "-")
        .replace(/^-+|-+$/g, "");
}
const captureStackTrace = ("captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => { });
function isObject(data) {
    return typeof data === "object" && data !== null && !Array.isArray(data);
}
const allowsEval = /* @__PURE__*/ cached(() => {
    // Skip the probe under `jitless`: strict CSPs report the caught `new Function` as a `securitypolicyviolation` even though the throw is swallowed.
    if (_core_js__WEBPACK_IMPORTED_MODULE_0__/* .globalConfig */ .cr.jitless) {
        return false;
    }
    // @ts-ignore
    if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
        return false;
    }
    try {
        const F = Function;
        new F("");
        return true;
    }
    catch (_) {
        return false;
    }
});
function isPlainObject(o) {
    if (isObject(o) === false)
        return false;
    // modified constructor
    const ctor = o.constructor;
    if (ctor === undefined)
        return true;
    if (typeof ctor !== "function")
        return true;
    // modified prototype
    const prot = ctor.prototype;
    if (isObject(prot) === false)
        return false;
    // ctor doesn't have static `isPrototypeOf`
    if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
        return false;
    }
    return true;
}
function shallowClone(o) {
    if (isPlainObject(o))
        return { ...o };
    if (Array.isArray(o))
        return [...o];
    if (o instanceof Map)
        return new Map(o);
    if (o instanceof Set)
        return new Set(o);
    return o;
}
function numKeys(data) {
    let keyCount = 0;
    for (const key in data) {
        if (Object.prototype.hasOwnProperty.call(data, key)) {
            keyCount++;
        }
    }
    return keyCount;
}
const getParsedType = (data) => {
    const t = typeof data;
    switch (t) {
        case "undefined":
            return "undefined";
        case "string":
            return "string";
        case "number":
            return Number.isNaN(data) ? "nan" : "number";
        case "boolean":
            return "boolean";
        case "function":
            return "function";
        case "bigint":
            return "bigint";
        case "symbol":
            return "symbol";
        case "object":
            if (Array.isArray(data)) {
                return "array";
            }
            if (data === null) {
                return "null";
            }
            if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
                return "promise";
            }
            if (typeof Map !== "undefined" && data instanceof Map) {
                return "map";
            }
            if (typeof Set !== "undefined" && data instanceof Set) {
                return "set";
            }
            if (typeof Date !== "undefined" && data instanceof Date) {
                return "date";
            }
            // @ts-ignore
            if (typeof File !== "undefined" && data instanceof File) {
                return "file";
            }
            return "object";
        default:
            throw new Error(`Unknown data type: ${t}`);
    }
};
const propertyKeyTypes = /* @__PURE__*/ new Set(["string", "number", "symbol"]);
const primitiveTypes = /* @__PURE__*/ new Set([
    "string",
    "number",
    "bigint",
    "boolean",
    "symbol",
    "undefined",
]);
function escapeRegex(str) {
    return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
// zod-specific utils
function clone(inst, def, params) {
    const cl = new inst._zod.constr(def ?? inst._zod.def);
    if (!def || params?.parent)
        cl._zod.parent = inst;
    return cl;
}
function normalizeParams(_params) {
    const params = _params;
    if (!params)
        return {};
    if (typeof params === "string")
        return { error: () => params };
    if (params?.message !== undefined) {
        if (params?.error !== undefined)
            throw new Error("Cannot specify both `message` and `error` params");
        params.error = params.message;
    }
    delete params.message;
    if (typeof params.error === "string")
        return { ...params, error: () => params.error };
    return params;
}
function createTransparentProxy(getter) {
    let target;
    return new Proxy({}, {
        get(_, prop, receiver) {
            target ?? (target = getter());
            return Reflect.get(target, prop, receiver);
        },
        set(_, prop, value, receiver) {
            target ?? (target = getter());
            return Reflect.set(target, prop, value, receiver);
        },
        has(_, prop) {
            target ?? (target = getter());
            return Reflect.has(target, prop);
        },
        deleteProperty(_, prop) {
            target ?? (target = getter());
            return Reflect.deleteProperty(target, prop);
        },
        ownKeys(_) {
            target ?? (target = getter());
            return Reflect.ownKeys(target);
        },
        getOwnPropertyDescriptor(_, prop) {
            target ?? (target = getter());
            return Reflect.getOwnPropertyDescriptor(target, prop);
        },
        defineProperty(_, prop, descriptor) {
            target ?? (target = getter());
            return Reflect.defineProperty(target, prop, descriptor);
        },
    });
}
function stringifyPrimitive(value) {
    if (typeof value === "bigint")
        return value.toString() + "n";
    if (typeof value === "string")
        return `"${value}"`;
    return `${value}`;
}
function optionalKeys(shape) {
    return Object.keys(shape).filter((k) => {
        return shape[k]._zod.optin !== undefined && shape[k]._zod.optout === "optional";
    });
}
// Wrapped in a `@__PURE__` IIFE: esbuild never tree-shakes a top-level initializer that contains a member access on `Number`, so the bare object literal survived into every bundle.
const NUMBER_FORMAT_RANGES = /*@__PURE__*/ (() => ({
    safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
    int32: [-2147483648, 2147483647],
    uint32: [0, 4294967295],
    float32: [-3.4028234663852886e38, 3.4028234663852886e38],
    float64: [-Number.MAX_VALUE, Number.MAX_VALUE],
}))();
const BIGINT_FORMAT_RANGES = {
    int64: [/* @__PURE__*/ BigInt("-9223372036854775808"), /* @__PURE__*/ BigInt("9223372036854775807")],
    uint64: [/* @__PURE__*/ BigInt(0), /* @__PURE__*/ BigInt("18446744073709551615")],
};
function pick(schema, mask) {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(".pick() cannot be used on object schemas containing refinements");
    }
    const newShape = {};
    mirrorShape(newShape, schema, maskedKeys(schema, mask));
    return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
// the mask keys that select something, checked against the source's shape without resolving it
function maskedKeys(schema, mask) {
    const raw = sourceShape(schema);
    const keys = [];
    // `for...in` skips symbols, so a symbol in the mask would select nothing
    for (const key of Reflect.ownKeys(mask)) {
        if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
            throw new Error(`Unrecognized key: "${String(key)}"`);
        }
        if (mask[key])
            keys.push(key);
    }
    return keys;
}
function omit(schema, mask) {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(".omit() cannot be used on object schemas containing refinements");
    }
    const omitted = new Set(maskedKeys(schema, mask));
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
    return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
    if (!isPlainObject(shape)) {
        throw new Error("Invalid input to extend: expected a plain object");
    }
    const checks = schema._zod.def.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        // Only throw if new shape overlaps with existing shape. Use getOwnPropertyDescriptor to check key existence without accessing values
        const existingShape = sourceShape(schema);
        for (const key of Reflect.ownKeys(shape)) {
            if (Object.getOwnPropertyDescriptor(existingShape, key) !== undefined) {
                throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
            }
        }
    }
    return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
// the source's keys, then the caller's overlaid on top
function extended(schema, shape) {
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
    mirrorProps(newShape, shape);
    return newShape;
}
function safeExtend(schema, shape) {
    if (!isPlainObject(shape)) {
        throw new Error("Invalid input to safeExtend: expected a plain object");
    }
    return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
    if (!b?._zod?.def) {
        throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
    }
    if (a._zod.def.checks?.length) {
        throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
    }
    const newShape = {};
    mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
    mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
    const def = mergeDefs(a._zod.def, {
        shape: newShape,
        get catchall() {
            return b._zod.def.catchall;
        },
        checks: b._zod.def.checks ?? [],
    });
    return clone(a, def);
}
function partial(Class, schema, mask, name = "partial") {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
    }
    const selected = mask ? new Set(maskedKeys(schema, mask)) : undefined;
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class &&
        ((value, key) => (selected && !selected.has(key) ? value : new Class({ type: "optional", innerType: value }))));
    return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class, schema, mask) {
    const selected = mask ? new Set(maskedKeys(schema, mask)) : undefined;
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => 
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class({ type: "nonoptional", innerType: value }));
    return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
// invalid_type | too_big | too_small | invalid_format | not_multiple_of | unrecognized_keys | invalid_union | invalid_key | invalid_element | invalid_value | custom
function aborted(x, startIndex = 0) {
    if (x.aborted === true)
        return true;
    for (let i = startIndex; i < x.issues.length; i++) {
        if (x.issues[i]?.continue !== true) {
            return true;
        }
    }
    return false;
}
// Checks for explicit abort (continue === false), as opposed to implicit abort (continue === undefined). Used to respect `abort: true` in .refine() even for checks that have a `when` function.
function explicitlyAborted(x, startIndex = 0) {
    if (x.aborted === true)
        return true;
    for (let i = startIndex; i < x.issues.length; i++) {
        if (x.issues[i]?.continue === false) {
            return true;
        }
    }
    return false;
}
function prefixIssues(path, issues) {
    return issues.map((iss) => {
        var _a;
        (_a = iss).path ?? (_a.path = []);
        iss.path.unshift(path);
        return iss;
    });
}
function unwrapMessage(message) {
    return typeof message === "string" ? message : message?.message;
}
/* A check holds no link back to the schema it is attached to \u2014 the same check instance is shared by every clone of that schema \u2014 so the owner is stamped onto the issues a check just raised, at the only point where both are in scope. Runs on the failure path only; `start` is the issue count from before the check ran. */
/** The leading size checks of `defChecks` that set an upper bound, each paired with it. */
function sizeCaps(defChecks) {
    const caps = [];
    for (const ch of defChecks ?? []) {
        const d = ch._zod.def;
        // a later check may rewrite the value
        if (!/_(length|size)$|_equals$/.test(d.check))
            break;
        const max = d.maximum ?? d.length ?? d.size;
        if (max >= 0)
            caps.push([max, ch]);
    }
    return caps;
}
function attachSchema(issues, start, inst) {
    var _a;
    for (let i = start; i < issues.length; i++) {
        (_a = issues[i]).schema ?? (_a.schema = inst);
    }
}
function finalizeIssue(iss, ctx, config) {
    var _a;
    // A schema that raised an issue itself owns it outright, and outranks any stamp an enclosing check left in `attachSchema`. String formats and z.custom() are schema and check at once, so when they act as a check they defer to that stamp instead.
    const traits = iss.inst?._zod?.traits;
    if (traits?.has("$ZodType")) {
        if (traits.has("$ZodCheck"))
            (_a = iss).schema ?? (_a.schema = iss.inst);
        else
            iss.schema = iss.inst;
    }
    // Decreasing specificity, first map to return a message wins. `inst` is whatever raised the issue, so a check's own map outranks the owning schema's.
    const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : undefined;
    const message = iss.message
        ? iss.message
        : (unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ??
            unwrapMessage(schemaError?.(iss)) ??
            unwrapMessage(ctx?.error?.(iss)) ??
            unwrapMessage(config.customError?.(iss)) ??
            unwrapMessage(config.localeError?.(iss)) ??
            "Invalid input");
    // an explicit own-key copy beats object rest with excluded keys, which v8 routes through a generic runtime call; Object.keys rather than for-in so an issue pushed with a prototype does not leak inherited keys, and an own __proto__ key is dropped rather than assigned through the setter
    const full = {};
    for (const k of Object.keys(iss)) {
        if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
            continue;
        full[k] = iss[k];
    }
    full.path ?? (full.path = []);
    full.message = message;
    if (ctx?.reportInput) {
        full.input = iss.input;
    }
    return full;
}
function getSizableOrigin(input) {
    if (input instanceof Set)
        return "set";
    if (input instanceof Map)
        return "map";
    // @ts-ignore
    if (input instanceof File)
        return "file";
    return "unknown";
}
const highSurrogate = /[\uD800-\uDBFF]/;
// Code points in `str`: a surrogate pair counts once, a lone surrogate as itself. Hand-rolled because the string iterator allocates and runs ~250x slower on this path; the regex probe exits ~50x quicker for a string with no astral characters.
function codePointLength(str) {
    const units = str.length;
    if (!highSurrogate.test(str))
        return units;
    let count = units;
    for (let i = 0; i < units - 1; i++) {
        if ((str.charCodeAt(i) & 0xfc00) === 0xd800 && (str.charCodeAt(i + 1) & 0xfc00) === 0xdc00) {
            count--;
            i++;
        }
    }
    return count;
}
function getLengthableOrigin(input) {
    if (Array.isArray(input))
        return "array";
    if (typeof input === "string")
        return "string";
    return "unknown";
}
function parsedType(data) {
    const t = typeof data;
    switch (t) {
        case "number": {
            return Number.isNaN(data) ? "nan" : "number";
        }
        case "object": {
            if (data === null) {
                return "null";
            }
            if (Array.isArray(data)) {
                return "array";
            }
            const obj = data;
            if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
                return obj.constructor.name;
            }
        }
    }
    return t;
}
function issue(...args) {
    const [iss, input, inst] = args;
    if (typeof iss === "string") {
        return {
            message: iss,
            code: "custom",
            input,
            inst,
        };
    }
    return { ...iss };
}
function cleanEnum(obj) {
    return Object.entries(obj)
        .filter(([k, _]) => {
        // return true if NaN, meaning it's not a number, thus a string key
        return Number.isNaN(Number.parseInt(k, 10));
    })
        .map((el) => el[1]);
}
// Codec utility functions
function base64ToUint8Array(base64) {
    const binaryString = atob(base64);
    const bytes = new Uint8Array(binaryString.length);
    for (let i = 0; i < binaryString.length; i++) {
        bytes[i] = binaryString.charCodeAt(i);
    }
    return bytes;
}
function uint8ArrayToBase64(bytes) {
    let binaryString = "";
    for (let i = 0; i < bytes.length; i++) {
        binaryString += String.fromCharCode(bytes[i]);
    }
    return btoa(binaryString);
}
function base64urlToUint8Array(base64url) {
    const base64 = base64url.replace(/-/g, "+").replace(/_/g, "/");
    const padding = "=".repeat((4 - (base64.length % 4)) % 4);
    return base64ToUint8Array(base64 + padding);
}
function uint8ArrayToBase64url(bytes) {
    return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
    const cleanHex = hex.replace(/^0x/, "");
    if (cleanHex.length % 2 !== 0) {
        throw new Error("Invalid hex string length");
    }
    const bytes = new Uint8Array(cleanHex.length / 2);
    for (let i = 0; i < cleanHex.length; i += 2) {
        bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
    }
    return bytes;
}
function uint8ArrayToHex(bytes) {
    return Array.from(bytes)
        .map((b) => b.toString(16).padStart(2, "0"))
        .join("");
}
// instanceof
class Class {
    constructor(..._args) { }
}
//////////    PROTOTYPE INSTALLERS     //////////
//
// Members live on the prototype and materialize per instance on first read, which keeps own-property count under the step where V8 stops using inline slots. Changing anything here means re-measuring runtime, memory and bundle size together \u2014 see "The three axes" in AGENTS.md.
/**
 * Installs a trait's members on its prototype. Each value builds that member for the instance on first read; the built value shadows the accessor as an own property, so a detached `const { parse } = schema` keeps working.
 *
 * Call this from a `proto` initializer, which runs once per prototype \u2014 never per instance.
 */
function members(proto, table) {
    for (const key in table) {
        const desc = Object.getOwnPropertyDescriptor(table, key);
        // a getter installs as written, so it stays live: `description` reads through to the registry on every access. not enumerable: an object literal's is, and a prototype member never was
        if (desc.get)
            Object.defineProperty(proto, key, { ...desc, enumerable: false });
        // a method materializes bound on first read, which is what keeps a detached member working: `const opt = schema.optional; opt()`
        else
            defineBound(proto, key, desc.value);
    }
}
/** Shadows a prototype member with an own value, so a getter that builds from the instance runs once. */
function own(inst, key, value, enumerable = true) {
    Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
    return value;
}
/** Like {@link own}, for a member that was never an own data property and has to stay out of `Object.keys`. */
function hide(inst, key, value) {
    return own(inst, key, value, false);
}
/** Adds members a table derives from the instance: each builds on first read and shadows as own data, and assignment shadows the same way, as when these were own properties. */
function derived(computes, table) {
    for (const key in computes) {
        const compute = computes[key];
        // an object literal's accessor is configurable and enumerable, and `members` copies the descriptor as written
        Object.defineProperty(table, key, {
            configurable: true,
            enumerable: true,
            get() {
                return own(this, key, compute(this));
            },
            set(value) {
                own(this, key, value);
            },
        });
    }
    return table;
}
function defineBound(proto, key, fn) {
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // vitest's spyOn calls a prototype getter bare to find the function it wraps, so a nullish receiver answers the raw method
            return this == null ? fn : own(this, key, fn.bind(this));
        },
        set(value) {
            own(this, key, value);
        },
    });
}
/** Returns the prototype to install on, or `undefined` if this group is already installed on it. */
function claim(inst, sentinel) {
    const proto = Object.getPrototypeOf(inst);
    // Runs on every construction, so `in` rather than the costlier `hasOwnProperty.call`. Sentinels are keys the group itself defines.
    return sentinel in proto ? undefined : proto;
}
// The internals whose init chain is installing. A second call for the same one is a derived constructor overriding its base, so it must not construct another schema in between or the override is dropped.
let installing;
// Set while a getter is running, so a value that resolved through a recursion break is not memoized. One shared descriptor shadows the key for the duration, which costs no per-key allocation.
let broke = false;
const breaker = {
    configurable: true,
    get() {
        broke = true;
        return undefined;
    },
};
/**
 * Installs a lazily-derived internal on the `_zod` prototype of `inst`'s
 * constructor, computed from the internals object itself and cached there on
 * first read. One accessor per constructor rather than one per instance.
 */
function defineLazyInternal(inst, key, compute) {
    const proto = Object.getPrototypeOf(inst._zod);
    if (key in proto && installing !== inst._zod) {
        // A repeat construction: everything is installed already. Cleared here so the reference is not held past the first construction of every type.
        installing = undefined;
        return;
    }
    installing = inst._zod;
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // Shadowed before computing so a re-entrant read from a recursive schema resolves to undefined instead of running the getter again.
            Object.defineProperty(this, key, breaker);
            const outer = broke;
            broke = false;
            try {
                const value = compute(this);
                // A result that resolved through a recursion break is recomputed once the graph is complete; everything else memoizes, undefined included.
                if (broke)
                    delete this[key];
                else
                    Object.defineProperty(this, key, { configurable: true, writable: true, value });
                broke = broke || outer;
                return value;
            }
            catch (err) {
                // A compute that threw memoizes nothing, so a later read runs it again and fails the same way. The shadow goes with it, since leaving it installed would answer undefined for every later read.
                delete this[key];
                broke = broke || outer;
                throw err;
            }
        },
        set(value) {
            Object.defineProperty(this, key, { configurable: true, writable: true, value });
        },
    });
}
/**
 * Installs `key` on `inst`'s prototype, computed by `make` on first read and cached there as an own
 * data property. One accessor per constructor rather than one per instance, because an own accessor
 * puts every instance after the first into v8 dictionary mode. The key doubles as the sentinel.
 */
function installLazyProp(inst, key, make, enumerable) {
    const proto = claim(inst, key);
    if (!proto)
        return;
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // Shadowed before computing, so a re-entrant read from a self-referential shape resolves to undefined instead of running the getter again. A data property rather than an accessor: an own accessor is the dictionary-mode transition this exists to avoid.
            const desc = { configurable: true, writable: true, enumerable, value: undefined };
            Object.defineProperty(this, key, desc);
            // a compute that throws leaves the shadow behind, so later reads answer undefined instead of re-throwing; `defineLazy` did the same, and `defineLazyInternal`'s delete-on-catch would cost bytes in every bundle for a case only a throwing user getter reaches
            desc.value = make(this);
            Object.defineProperty(this, key, desc);
            return desc.value;
        },
        set(value) {
            Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
        },
    });
}
/** Marks the thunk `_catch` synthesises for a constant catch value. `Function.length` cannot tell that thunk from a user callback \u2014 rest and defaulted parameters both report arity 0 \u2014 and a user callback reads `ctx.error`, whose issues only finalize correctly against the caller's per-parse error map. Provenance can say what arity cannot. A plain string key rather than `Symbol.for`, whose call at module scope no bundler can prove pure \u2014 the same shape that anchored `urlCanParse` into every build. */
const CONSTANT_CATCH = "~constantCatch";
/** Wraps a constant catch value in a thunk tagged with {@link CONSTANT_CATCH}. */
function constantCatch(value) {
    const fn = () => value;
    fn[CONSTANT_CATCH] = true;
    return fn;
}


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	!function() {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = function(module) {
/******/ 			var getter = module && module.__esModule ?
/******/ 				function() { return module['default']; } :
/******/ 				function() { return module; };
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	!function() {
/******/ 		var getProto = Object.getPrototypeOf ? function(obj) { return Object.getPrototypeOf(obj); } : function(obj) { return obj.__proto__; };
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach(function(key) { def[key] = function() { return value[key]; }; });
/******/ 			}
/******/ 			def['default'] = function() { return value; };
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	!function() {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = function(exports, definition) {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	!function() {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = function(chunkId) {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce(function(promises, key) {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	!function() {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = function(chunkId) {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	!function() {
/******/ 		__nccwpck_require__.o = function(obj, prop) { return Object.prototype.hasOwnProperty.call(obj, prop); }
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	!function() {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = function(exports) {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	!function() {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = function(chunk) {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = function(chunkId, promises) {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	}();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};

// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core_core = __nccwpck_require__(8532);
;// CONCATENATED MODULE: ./src/start-up.ts

// Most schemas are used once in a run, where compiling them costs more than it saves. Imported before any is made.
core_core/* config */.$W({ jitless: true });

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
;// CONCATENATED MODULE: ./src/inputs/problems.ts
function quote(value) {
    const text = JSON.stringify(value) ?? 'nothing';
    return text.length > 160 ? `${text.slice(0, 160)}\u2026` : text;
}
/** Gathers what is wrong with the inputs, so that one run names all of it. */
class Problems {
    found = [];
    add(code, reason, next) {
        this.found.push({ code, reason, next });
    }
    /** The parsed value, or undefined once the name, the value and what is accepted are on record. */
    parse(code, name, schema, value) {
        const parsed = schema.safeParse(value);
        if (parsed.error)
            this.add(code, `${name} cannot be ${quote(value)}.`, `Set ${name} to ${parsed.error.issues[0]?.message ?? 'a valid value'}.`);
        return parsed.data;
    }
}

;// CONCATENATED MODULE: ./src/inputs/suggest.ts
const fold = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, '');
/** Edits from one word to the other, where swapping two neighbours is one edit. */
function distance(from, to) {
    const rows = [];
    const at = (i, j) => rows[i]?.[j] ?? Infinity;
    for (let i = 0; i <= from.length; i++) {
        const row = [];
        rows.push(row);
        for (let j = 0; j <= to.length; j++) {
            const swapped = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
            const replace = at(i - 1, j - 1) + (from[i - 1] === to[j - 1] ? 0 : 1);
            row.push(i && j
                ? Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, replace, swapped ? at(i - 2, j - 2) + 1 : Infinity)
                : i + j);
        }
    }
    return at(from.length, to.length);
}
function nearest(word, names) {
    const typed = fold(word.slice(0, 100));
    const best = names
        .map((name) => ({ name, edits: distance(typed, fold(name)) }))
        .reduce((one, other) => (other.edits < one.edits ? other : one));
    const tolerance = best.name.length < 8 ? 1 : best.name.length < 16 ? 2 : 3;
    return { name: best.name, isNearMiss: best.edits <= tolerance };
}

;// CONCATENATED MODULE: ./src/inputs/table.ts
const GROUPS = ['Context and policy', 'CI', 'Markers', 'Other evidence'];
/** What action.yml passes for an input whose emptiness is evidence, when the workflow does not set it. */
const UNSET = 'unset';
const inGroup = (group) => (value, description, details = {}) => ({ group, value, description, ...details });
const policy = inGroup('Context and policy');
const ci = inGroup('CI');
const marker = inGroup('Markers');
const other = inGroup('Other evidence');
/** The one source of the parser, action.yml, the CLI's flags and help, and docs/inputs.md. */
const INPUTS = {
    token: policy('token', 'The token for the API. The gate only reads.', {
        fromRunner: '${{ github.token }}',
        variables: ['GH_TOKEN', 'GITHUB_TOKEN']
    }),
    mode: policy('keyword', '`gate` judges the run. `collect` writes only the evidence, and `doc_review` only the review checkpoint; those two set no state and never fail.', { default: 'gate' }),
    workflow_classification: policy('keyword', '`Development`, `Default`, `Feature`, `Bugfix` and `Refactor` are gated. `Investigation`, `Ops`, `Operations` and `Q&A` pass without a change.', { default: 'Development', variables: ['WORKFLOW_CLASSIFICATION'] }),
    recipe_name: policy('text', 'A name for diagnostics. Defaults to the name of the workflow.', {
        variables: ['RECIPE_NAME']
    }),
    repo_path: policy('path', 'The checkout or linked worktree to inspect. Defaults to the workspace.', {
        variables: ['WORKTREE_SETUP_WORKTREE_PATH', 'REPO_PATH']
    }),
    branch_name: policy('branch', 'The branch that the work must be on.', { variables: ['BRANCH_NAME'] }),
    base_ref: policy('branch', "What the work is compared with. Defaults to the pull request's base, else the default branch.", { variables: ['BASE_REF'] }),
    pr_number: policy('number', "The pull request, as `123` or `#123`. Defaults to the event's, else the branch's.", {
        variables: ['PR_NUMBER']
    }),
    pr_url: policy('url', 'The pull request, by its URL.', { variables: ['PR_URL'] }),
    head_sha: policy('commit', "The commit that the pull request's head must be."),
    start_sha: policy('commit', 'The commit at which this run began. Only later changes count as its work.'),
    require: policy('keyword', 'How far the work must get: `commit`, `push`, `pull_request` or `merge`.', {
        default: 'push',
        cliDefault: 'commit'
    }),
    ignore_uncommitted: policy('globs', 'Uncommitted files that the workflow accounts for. The summary lists what they excused.'),
    planning_paths: policy('globs', 'Files that are only a plan. A diff confined to them is not meaningful.'),
    allow_no_op: policy('boolean', 'Lets a step claim that no change was needed. Has no effect for `Feature`, `Bugfix` or `Refactor`.', { default: 'false', variables: ['ALLOW_NO_OP'] }),
    no_diff_reason: policy('text', 'Why it is fine for this workflow to change nothing. Such a run then ends as `NO_DIFF_SUCCESS`, unless its implementation did not run or reported trouble.'),
    needs: ci('json', 'The `needs` context, through `toJSON`. Each job in it must have succeeded.'),
    checks: ci('keyword', "What to read from the API: `all` checks, the base branch's `required` ones, or nothing beyond `needs`. Defaults to `needs` when that input is given, else `all`."),
    expect_checks: ci('names', 'Checks or workflows that must report, whichever event started them.'),
    ignore_checks: ci('names', 'Checks, workflows and `needs` jobs that are not waited for, may fail and verify nothing. A failed required check still blocks.'),
    allowed_skips: ci('names', 'The `needs` jobs that may be skipped.'),
    allow_no_checks: ci('boolean', 'Lets a change pass on which no check ran.', { default: 'false' }),
    checks_timeout: ci('duration', 'The longest wait, retries included. `0` looks once.', {
        default: '30m',
        cliDefault: '0'
    }),
    checks_grace: ci('duration', 'How long checks get to appear, and a pull request to catch up with its branch. Capped by `checks_timeout`.', { default: '30s' }),
    job_status: ci('keyword', 'The status of the job so far: `success`, `failure` or `cancelled`.', {
        default: 'success',
        fromRunner: '${{ job.status }}'
    }),
    check_run_id: ci('number', "The gate's own check run, which it must not wait for.", {
        fromRunner: '${{ job.check_run_id }}'
    }),
    implementation_completed: marker('outcomes', 'A boolean, or the outcomes of the steps that did the work. Empty means that they did not run.', { emptyIsEvidence: true }),
    verification_completed: marker('outcomes', 'A boolean, or the outcomes of the steps that checked the work. Empty means that they did not run.', { emptyIsEvidence: true }),
    publish_state_reached: marker('boolean', 'Claims that the work was published.'),
    terminal_no_op: marker('boolean', 'Claims that no change was needed. Needs `terminal_state` and `terminal_reason`.'),
    terminal_failure: marker('boolean', 'Declares that the run failed.'),
    terminal_success: marker('boolean', 'Claims success. It proves nothing, and must not contradict the other markers.'),
    hollow_success_detected: marker('boolean', 'Signals that an earlier step found the run hollow.'),
    terminal_state: marker('state', 'The state that an earlier step reached. A failing state stands; a success must be proven.'),
    terminal_reason: marker('text', 'The reason for `terminal_state` or `superseded_by`.'),
    required_next_action: marker('text', 'What to do about a failing `terminal_state`.'),
    verification_summary: marker('text', 'What verified the work, for the summary.'),
    observed_phases: marker('list', 'The phases that ran, for diagnostics.'),
    followup: marker('number or url', 'An open issue or pull request in this repository that carries the remaining work.'),
    superseded_by: marker('number or url', 'The issue or pull request in this repository that replaces this work. Needs `terminal_reason`.'),
    finalizer_step_status: marker('outcome', '`ok`, `failed`, or the outcome of the reporting step.'),
    markers: marker('json', 'Markers as a JSON object.'),
    markers_file: marker('path', 'A file that holds markers as a JSON object.'),
    test_reports: other('globs', 'JUnit XML reports. A failed test fails the run; no file or no executed test leaves it unverified.'),
    agent_execution_file: other('path', 'A Claude Code execution log. Empty, missing or without a successful result, it is an agent error.', { emptyIsEvidence: true }),
    finalizer_command: other('command', 'A shell command that reads the evidence on standard input and prints a narrative. It does not get the token.'),
    narrative: other('text', 'A narrative for people. It is shown, and decides nothing.', {
        variables: ['AGENTIC_FINALIZER_NARRATIVE']
    }),
    narrative_file: other('path', 'A file that holds the narrative. A missing one is a reporting failure.'),
    doc_review_outcome: other('outcome', 'The outcome of the documentation review step.'),
    doc_review_feedback: other('text', 'What the documentation review said. It is searched for keywords and never printed. Empty means that it left none.', { emptyIsEvidence: true, variables: ['DOC_REVIEW_FEEDBACK'] }),
    doc_review_feedback_file: other('path', 'A file that holds that feedback.'),
    review_thread_id: other('text', 'The review thread or comment, for the checkpoint.', {
        variables: ['REVIEW_THREAD_ID', 'REVIEW_COMMENT_ID']
    })
};
const INPUT_NAMES = Object.keys(INPUTS);

// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __nccwpck_require__(8463);
;// CONCATENATED MODULE: ./src/cli/arguments.ts





class UsageError extends Error {
}
const COMMANDS = ['collect', 'classify', 'doc-review'];
const FORMATS = ['text', 'json'];
const MODES = { collect: 'collect', 'doc-review': 'doc_review' };
const flagOf = (name) => name.replaceAll('_', '-');
const OPTIONS = {
    ...Object.fromEntries(INPUT_NAMES.map((name) => [flagOf(name), { type: 'string' }])),
    format: { type: 'string' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean' }
};
const SWITCHES = INPUT_NAMES.filter((name) => INPUTS[name].value === 'boolean').map((name) => `--${flagOf(name)}`);
const LISTS = ['list', 'globs', 'names', 'outcomes'];
/** `--allow-no-op` alone means true. */
function withSwitchValues(args) {
    return args.map((arg, index) => {
        const next = args[index + 1];
        const hasValue = next !== undefined &&
            (values/* boolean */.zM.safeParse(next).success || !(next.startsWith('-') || COMMANDS.some((command) => command === next)));
        return SWITCHES.includes(arg) && !hasValue ? `${arg}=true` : arg;
    });
}
function readFlags(args) {
    const { tokens, positionals } = (0,external_node_util_.parseArgs)({
        args: withSwitchValues(args),
        options: OPTIONS,
        strict: false,
        tokens: true
    });
    const flags = new Map();
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const { name, rawName, value, inlineValue } = token;
        if (!Object.hasOwn(OPTIONS, name))
            throw new UsageError(`There is no flag ${quote(rawName)}. Did you mean --${nearest(name, Object.keys(OPTIONS)).name}?`);
        if (OPTIONS[name]?.type === 'string' && (value === undefined || (!inlineValue && value.startsWith('--'))))
            throw new UsageError(`${rawName} needs a value.`);
        const earlier = flags.get(name);
        const isList = INPUT_NAMES.some((input) => flagOf(input) === name && LISTS.includes(INPUTS[input].value));
        if (earlier !== undefined && value !== undefined && earlier !== value && !isList)
            throw new UsageError(`${rawName} is given twice.`);
        flags.set(name, earlier !== undefined && isList ? `${earlier}, ${value}` : (value ?? ''));
    }
    return { flags, positionals };
}
/** A recipe runner exports its context as RECIPE_VAR_name, and an output's field as RECIPE_VAR_output__field. */
function fromVariables(name, env) {
    const { variables = [], group, emptyIsEvidence } = INPUTS[name];
    const spellings = (variable) => [
        variable,
        `RECIPE_VAR_${variable.toLowerCase().replace(/^worktree_setup_/, '$&_')}`
    ];
    const isPolicy = group !== 'Markers' && name !== 'token' && name !== 'mode' && variables.length > 0;
    return (isPolicy ? variables.flatMap(spellings) : variables)
        .map((variable) => env[variable])
        .find((value) => (emptyIsEvidence ? value !== undefined : value?.trim()));
}
function parseCommand(args, env) {
    const { flags, positionals } = readFlags(args);
    if (flags.has('help') || positionals[0] === 'help')
        return { kind: 'help' };
    if (flags.has('version'))
        return { kind: 'version' };
    const format = (0,values/* keyword */.Si)(FORMATS).safeParse(flags.get('format') ?? 'text').data;
    if (!format)
        throw new UsageError(`--format cannot be ${quote(flags.get('format'))}. Use text or json.`);
    flags.delete('format');
    const [word, ...operands] = positionals;
    const command = COMMANDS.find((known) => known === word);
    if (word !== undefined && !command) {
        const hint = /[./]/.test(word)
            ? 'If the shell expanded a glob, put the glob in quotes.'
            : `Did you mean ${nearest(word, COMMANDS).name}?`;
        throw new UsageError(`There is no command ${quote(word)}. ${hint}`);
    }
    if (command === 'classify') {
        const [file, ...extra] = operands;
        if (file === undefined || extra.length)
            throw new UsageError('classify takes one file, or - for standard input.');
        if (flags.size)
            throw new UsageError(`classify takes its policy from the evidence, so --${[...flags.keys()][0]} would have no effect.`);
        return { kind: 'classify', file, format };
    }
    if (operands.length)
        throw new UsageError(`${command} takes no operand, but got ${quote(operands[0])}.`);
    // A pull request named by a flag replaces one named by a variable, in either spelling.
    const hasPullFlag = flags.has('pr-number') || flags.has('pr-url');
    const valueOf = (name) => flags.get(flagOf(name)) ?? (hasPullFlag && name.startsWith('pr_') ? undefined : fromVariables(name, env));
    const inputs = Object.fromEntries(INPUT_NAMES.map((name) => [name, valueOf(name)]));
    return { kind: 'run', inputs: command ? { ...inputs, mode: MODES[command] } : inputs, format };
}

;// CONCATENATED MODULE: external "node:child_process"
var external_node_child_process_namespaceObject = require("node:child_process");
;// CONCATENATED MODULE: ./src/cli/gh-token.ts


/** The host is named, so that the token of one server never goes to another. */
function tokenFromGh(serverHost) {
    return (0,external_node_util_.promisify)(external_node_child_process_namespaceObject.execFile)('gh', ['auth', 'token', '--hostname', serverHost], { timeout: 10_000 }).then(({ stdout }) => stdout.trim() || undefined, () => undefined);
}

;// CONCATENATED MODULE: ./src/cli/help.ts


const INTRODUCTION = `Did this development run really finish? Reads git, the pull request and CI,
and exits 0 only if success is proven.

Usage:
  proof-of-done [flags]              judge the current checkout
  proof-of-done collect [flags]      print the evidence document
  proof-of-done classify FILE|-      replay an evidence document, offline
  proof-of-done doc-review [flags]   run the documentation-review checkpoint

Examples:
  proof-of-done                      is this branch's pull request green?
  proof-of-done --checks-timeout 10m --require pull_request
  proof-of-done --implementation-completed true --test-reports 'reports/*.xml'
  proof-of-done collect | proof-of-done classify - --format json

Exit codes: 0 success, 1 a failing state, 2 could not evaluate.
The token comes from GH_TOKEN, GITHUB_TOKEN or "gh auth token", and the API
address from GITHUB_API_URL. Markers are also read from upper-case variables.

Output:
  --format <text|json>
      key=value lines (the default), or an object with the key workflow_result.
  -h, --help
  --version`;
function describe(name) {
    const { value, description, cliDefault = INPUTS[name].default, variables } = INPUTS[name];
    const notes = [
        description.replaceAll('`', ''),
        cliDefault && `Default: ${cliDefault}.`,
        variables && `Variable: ${variables.join(', ')}.`
    ];
    const lines = notes
        .filter(Boolean)
        .join(' ')
        .match(/\S.{0,72}(?=\s|$)/g) ?? [];
    return [
        `  --${flagOf(name)} ${value === 'boolean' ? '[boolean]' : `<${value}>`}`,
        ...lines.map((line) => `      ${line}`)
    ].join('\n');
}
function helpText() {
    const groups = GROUPS.map((group) => [`${group}:`, ...INPUT_NAMES.filter((name) => INPUTS[name].group === group).map(describe)].join('\n'));
    return [INTRODUCTION, ...groups].join('\n\n');
}

;// CONCATENATED MODULE: ./src/contract/message.ts
function spansOf(part) {
    if (typeof part === 'number')
        return [String(part)];
    return typeof part === 'object' && 'length' in part ? part : [part];
}
function say(words, ...parts) {
    return words.flatMap((word, index) => [word, ...spansOf(parts[index] ?? [])]);
}
function code(text) {
    return { code: text };
}
function message_link(text, url) {
    return url ? { text, url } : code(text);
}
function numbered({ number, url }) {
    return message_link(`#${number}`, url);
}
function commit(sha) {
    return code(sha.slice(0, 7));
}
function count(amount, noun) {
    return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)}ms`;
    return ms < 120_000 ? `${Math.round(ms / 1000)}s` : `${Math.round(ms / 60_000)}m`;
}
function join(parts, separator = ', ') {
    return parts.flatMap((part, index) => [...(index ? [separator] : []), ...spansOf(part)]);
}
/** "a, b, c and 4 more" */
function few(list, show, most = 3) {
    const shown = list.first.slice(0, most).map(show);
    const rest = list.count - shown.length;
    return rest ? say `${join(shown)} and ${rest} more` : join(shown);
}
function message_plain(message) {
    return message.map((span) => (typeof span === 'string' ? span : 'code' in span ? span.code : span.text)).join('');
}

;// CONCATENATED MODULE: ./src/contract/outcome.ts
function warningsOf({ verdict, checkpoint }) {
    return [...verdict.warnings, ...(checkpoint?.warning ? [checkpoint.warning] : [])];
}

;// CONCATENATED MODULE: ./src/contract/reasons.ts
const reason = (state, title, cause, cure = '') => ({ state, title, cause, cure });
/** Reason codes are public API: add to them, and never rename or remove one. */
const REASONS = {
    pr_merged: reason('MERGED', 'the pull request is merged', 'The pull request is merged, with the expected head and base.'),
    superseded: reason('SUPERSEDED', 'other work replaces this', '`superseded_by` is open or merged, and a reason is given.'),
    obsolete: reason('CLOSED_OBSOLETE', 'nothing is left to merge', 'Merging would not change the base, and the pull request is closed, the changes are already in the base, or a no-op is claimed on a branch with commits.'),
    pr_open: reason('FOLLOWUP_CREATED', 'the pull request holds the work', 'An open pull request holds the work, and CI does not block.'),
    followup_open: reason('FOLLOWUP_CREATED', 'a follow-up carries the rest', '`followup` is open, and any commits are pushed.'),
    no_op_allowed: reason('ALLOW_NO_OP', 'no change was needed', 'A no-op is claimed with a reason, `allow_no_op` permits it, and nothing changed.'),
    unprotected: reason('ALLOW_NO_OP', 'this kind of run need not change code', '`workflow_classification` is unprotected, so git and GitHub are not read.'),
    no_diff: reason('NO_DIFF_SUCCESS', 'there was nothing to change', 'Nothing changed, and a no-op claim or `no_diff_reason` says why.'),
    implemented_verified: reason('IMPLEMENTED_VERIFIED', 'implemented and verified', 'Something changed, it is verified, and it got as far as `require` asks.'),
    input_invalid: reason('FAILED_INVALID_INPUT', 'an input is invalid', 'A context or policy input is malformed, names a missing path, or contradicts another.', 'Correct the input that the message names.'),
    input_misspelt: reason('FAILED_INVALID_INPUT', 'an input is misspelt', 'An unknown input is close to a real one.', 'Use the suggested name.'),
    base_not_found: reason('FAILED_INVALID_INPUT', 'the base branch was not found', 'Neither the checkout nor GitHub knows the base.', 'Set `base_ref`, or fetch the base.'),
    start_not_found: reason('FAILED_INVALID_INPUT', 'the start commit was not found', 'Neither the checkout nor GitHub knows `start_sha`.', 'Record `git rev-parse HEAD` before the work begins, and pass that.'),
    nothing_to_judge: reason('FAILED_INVALID_INPUT', 'there is nothing to judge', 'There is no checkout, pull request, remote branch or pushed commit.', 'Check the repository out, or set `repo_path`, `pr_number` or `branch_name`.'),
    failure_declared: reason('declared', 'an earlier step declared a failure', '`terminal_state` names a failing state. The gate keeps that state, its reason and its next action.', 'Follow `required_next_action`.'),
    marker_malformed: reason('FAILED_INVALID_EVIDENCE', 'a marker is malformed', 'A marker has an unknown name or value, or its JSON does not parse.', 'Correct the marker. An empty item beside a comma usually means a mistyped step id.'),
    report_malformed: reason('FAILED_INVALID_EVIDENCE', 'a report cannot be read', 'A test report is truncated or is not JUnit XML, or a report or agent log is past its size limit.', 'Write the file again, or narrow `test_reports`.'),
    evidence_malformed: reason('FAILED_INVALID_EVIDENCE', 'the evidence document is malformed', 'The document given to `classify` is not a version 1 evidence document.', 'Pass `finalization_evidence` unchanged.'),
    markers_contradict: reason('FAILED_INVALID_EVIDENCE', 'the markers contradict each other', 'Two forms of a marker disagree, or failure is claimed beside success.', 'Set each marker in one place.'),
    claim_incomplete: reason('FAILED_INVALID_EVIDENCE', 'a claim is incomplete', 'A no-op lacks its state or reason, or `superseded_by` lacks a reason.', 'Set `terminal_state` and `terminal_reason`.'),
    claim_not_permitted: reason('FAILED_INVALID_EVIDENCE', 'a claim is not permitted', 'A step excused itself without permission, or named the trigger as its own follow-up.', 'Set `allow_no_op` or `no_diff_reason` if the workflow may end without a change.'),
    claim_not_proven: reason('FAILED_INVALID_EVIDENCE', 'a claim is not borne out', 'A success state, publication, follow-up or replacement is claimed, and git and GitHub do not show it.', 'Finish the claimed step, or drop the claim.'),
    gate_crashed: reason('FAILED_INVALID_EVIDENCE', 'the gate itself failed', 'The gate hit an unexpected error, or could not write its results.', 'Run it again, and report the message if it repeats.'),
    terminal_failure: reason('INCOMPLETE', 'an earlier step gave up', '`terminal_failure` is true.', 'Resume from the step that set it.'),
    cancelled: reason('INCOMPLETE', 'the job was cancelled', 'The job was cancelled before or during the gate.', 'Run the job again.'),
    pr_conflicts: reason('INCOMPLETE', 'the pull request has conflicts', 'The open pull request cannot be merged into its base.', 'Resolve the conflicts and push.'),
    pr_not_merged: reason('INCOMPLETE', 'the pull request is not merged', '`require` is `merge`, and the pull request is open.', 'Merge it, then run the gate again.'),
    git_unavailable: reason('FAILED_MISSING_TOOLING', 'git could not answer', 'There is a checkout, and git is missing, failed, hung or lacks the history it needs.', 'Install git, repair the checkout, or check out with `fetch-depth: 0`.'),
    uncommitted_files: reason('FAILED_DIRTY_WORKTREE', 'there is uncommitted work', 'Files are staged, modified or untracked.', 'Commit them, remove them, or list them in `ignore_uncommitted`.'),
    operation_in_progress: reason('FAILED_DIRTY_WORKTREE', 'a git operation is unfinished', 'A merge, rebase, cherry-pick or revert is in progress.', 'Continue or abort it.'),
    wrong_branch: reason('FAILED_WRONG_BRANCH', 'the work is on the wrong branch', 'The work is not on `branch_name`, or not on the branch of the named pull request.', 'Move the commits, or correct `branch_name` or `pr_number`.'),
    metadata_unavailable: reason('FAILED_PR_METADATA_UNAVAILABLE', 'GitHub could not be read', 'The pull request, branch or run could not be read.', 'Follow the message: give a token, correct the number, or run again.'),
    metadata_permission_missing: reason('FAILED_PR_METADATA_UNAVAILABLE', 'the token lacks a permission', 'The token may not read the pull request, branch or run.', 'Paste the `permissions:` block from the message.'),
    pr_ambiguous: reason('FAILED_PR_METADATA_UNAVAILABLE', 'the branch has several pull requests', 'More than one open pull request comes from the branch.', 'Set `pr_number` or `base_ref`.'),
    pr_base_mismatch: reason('FAILED_PR_METADATA_UNAVAILABLE', 'the pull request has another base', 'The pull request does not target `base_ref`.', 'Retarget it, or correct `base_ref`.'),
    pr_head_mismatch: reason('FAILED_PR_METADATA_UNAVAILABLE', 'the pull request is at another commit', 'The head of the pull request is not the commit being judged.', 'Judge the newer commit, or bring the two in line.'),
    pr_closed_unmerged: reason('FAILED_CLOSED_UNMERGED', 'the pull request was closed unmerged', 'Its changes are not in the base, and nothing carries them on.', 'Reopen it, or set `superseded_by` or `followup`.'),
    ci_failed: reason('BLOCKED_CI', 'CI failed', 'A check failed, was cancelled or timed out.', 'Fix it and push. After re-running a job in another workflow, re-run the gate too.'),
    ci_needs_failed: reason('BLOCKED_CI', 'a needed job did not succeed', 'A job in `needs` failed, was cancelled or was skipped.', 'Fix the job, or name it in `allowed_skips` or `ignore_checks`.'),
    ci_startup_failure: reason('BLOCKED_CI', 'a workflow failed to start', 'A workflow run ended without any job, usually because its file is invalid.', 'Fix the workflow file.'),
    ci_awaiting_approval: reason('BLOCKED_CI', 'CI awaits approval', 'A workflow run is held until a maintainer approves it. Only a warning when a marker or report verifies the work and no other check is required.', 'Approve the run, then re-run the gate.'),
    ci_pending: reason('BLOCKED_CI', 'CI has not finished', 'A check was still running at `checks_timeout`.', 'Re-run the gate later, raise `checks_timeout`, or add the check to `ignore_checks`.'),
    ci_required_missing: reason('BLOCKED_CI', 'a required check did not run', 'A check that a ruleset, branch protection or `expect_checks` names has not reported, or no check succeeded.', 'Make it run, or stop requiring it. A push with `GITHUB_TOKEN` starts no workflow.'),
    ci_no_checks: reason('BLOCKED_CI', 'no check verified this change', 'No check succeeded, and nothing else proves verification.', 'Make CI run, pass `verification_completed`, or set `allow_no_checks`.'),
    ci_not_settled: reason('BLOCKED_CI', 'CI may not have finished', 'A suite or status appeared less than `checks_grace` before the deadline, so more may follow.', 'Re-run the gate, or raise `checks_timeout`.'),
    ci_unavailable: reason('BLOCKED_CI', 'CI could not be read', 'The checks or the required-check rules could not be read in time.', 'Run the gate again.'),
    ci_permission_missing: reason('BLOCKED_CI', 'the token lacks a permission', 'The token may not read checks, statuses or workflow runs.', 'Paste the `permissions:` block from the message.'),
    no_op_with_diff: reason('FAILED_MEANINGFUL_DIFF', 'a no-op is claimed, but there are changes', 'The run claims to have changed nothing, and its diff remains.', 'Deliver the changes and drop the claim, or revert them.'),
    commits_not_pushed: reason('FAILED_MEANINGFUL_DIFF', 'commits were never pushed', 'The remote lacks commits that the checkout has.', 'Push before the gate runs.'),
    commits_after_close: reason('FAILED_MEANINGFUL_DIFF', 'commits came after the pull request ended', 'The branch has commits that its merged or closed pull request lacks.', 'Open a new pull request for them.'),
    pr_required: reason('FAILED_MEANINGFUL_DIFF', 'there is no pull request', '`require` asks for a pull request or a merge, and no pull request holds the work.', 'Open one before the gate runs.'),
    nothing_changed: reason('HOLLOW_SUCCESS', 'this run changed nothing', 'The run looks successful, and left no meaningful change.', 'Run the work again. If having nothing to do is fine, set `no_diff_reason`.'),
    planning_only: reason('HOLLOW_SUCCESS', 'this run only wrote a plan', 'Every changed file is in `planning_paths`.', 'Carry out the plan.'),
    implementation_did_not_run: reason('HOLLOW_SUCCESS', 'the implementation did not run', 'The implementation step was skipped or left no outcome, and nothing changed.', "Check that step's `if:` and id."),
    implementation_failed: reason('FAILED_IMPLEMENTATION', 'the implementation step failed', '`implementation_completed` holds a `failure`.', "Read that step's log, fix the cause and run again."),
    verification_failed: reason('FAILED_IMPLEMENTATION', 'a verification step failed', '`verification_completed` holds a `failure`.', 'Fix what the step found.'),
    tests_failed: reason('FAILED_IMPLEMENTATION', 'tests failed', 'A test report holds a failure or an error.', 'Fix the named tests.'),
    agent_error: reason('FAILED_IMPLEMENTATION', 'the agent did not finish', 'The agent log is missing or cut short, or its result is not a success.', 'Remove the cause, such as the turn limit, and run the agent again.'),
    job_failed: reason('FAILED_IMPLEMENTATION', 'an earlier step failed', 'The job had already failed when the gate ran.', 'Fix the first red step.'),
    reporting_failed_unproven: reason('FAILED_IMPLEMENTATION', 'reporting failed, and the work is unproven', 'A reporting step failed, and implementation or verification is not proven either.', 'Finish and verify the work, then report.'),
    implementation_not_declared: reason('FAILED_IMPLEMENTATION', 'nothing shows that the changes are finished', 'A diff remains, and `implementation_completed` is not true.', 'Finish the work, and pass both `_completed` markers or open a pull request with CI.'),
    reporting_failed: reason('FAILED_REPORTING', 'only the reporting step failed', 'The work is implemented and verified, and the narrator failed.', 'Re-run the reporting step alone.'),
    narrator_edited_checkout: reason('FAILED_REPORTING', 'the narrator edited the checkout', '`finalizer_command` made a commit, switched branch or changed the uncommitted files.', 'Make the narrator read-only.'),
    verification_missing: reason('FAILED_MISSING_TERMINAL_EVIDENCE', 'the work is not verified', 'Something changed, and verification did not run or ran no test.', 'Run the checks, and pass `verification_completed` or `test_reports`.'),
    evidence_missing: reason('FAILED_MISSING_TERMINAL_EVIDENCE', 'the run stopped early', 'There is no proof of implementation, publication or a no-op.', 'Continue the work, or claim a no-op with a reason.'),
    claim_ignored: reason('warning', 'a named pull request was not used', "A marker named a pull request that is not the checkout's own, or the remote is not this GitHub server.", 'Pass `pr_number` as an input.'),
    checks_not_read: reason('warning', 'the expected checks were not read', '`expect_checks` is set, and the checkout has no remote on this GitHub server.', 'Point `origin` at the server by its real host name.'),
    tools_denied: reason('warning', 'the agent was denied tools', 'The agent log lists permission denials.', 'Allow the tools if the task needs them.'),
    mergeability_unknown: reason('warning', 'conflicts are not ruled out', 'GitHub had not yet worked out whether the pull request can be merged.', 'Look at the pull request.'),
    doc_review_needs_attention: reason('warning', 'the documentation review needs attention', 'The review failed, objected or left no feedback.', 'Run the review again before closing the work.')
};
const REASON_CODES = Object.keys(REASONS);

// EXTERNAL MODULE: ./src/contract/states.ts
var contract_states = __nccwpck_require__(1710);
;// CONCATENATED MODULE: ./src/report/text.ts



// Line ends, terminal escapes, and the marks that reverse the direction of text.
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
function oneLine(text) {
    return text.replace(INVISIBLE, ' ');
}
/** The one door to a log. A runner obeys `::` at the start of a line and `##[` anywhere in it. */
function logLine(text) {
    return oneLine(text)
        .replaceAll('##[', '## [')
        .replace(/^(\s*):(?=:)/, '$1: ');
}
function text_headline({ state, code, title }) {
    return say `${(0,contract_states/* isSuccess */.oJ)(state) ? 'Done' : 'Not done'}: ${title ?? REASONS[code].title}`;
}

;// CONCATENATED MODULE: ./src/report/outputs.ts



function findingsOf(judgement) {
    return [...judgement.verdict.blockers, ...warningsOf(judgement)].map(({ state, code, reason, next }) => ({
        severity: state ? 'blocker' : 'warning',
        state,
        code,
        reason: message_plain(reason),
        next_action: message_plain(next)
    }));
}
function outputsOf(outcome) {
    if (outcome.mode === 'collect')
        return { finalization_evidence: JSON.stringify(outcome.evidence) };
    if (outcome.mode === 'doc_review')
        return { doc_review_checkpoint: outcome.checkpoint.text };
    const { result, verdict, evidence, narrative = '', checkpoint } = outcome;
    const { terminal_state, terminal_success, reporting_failure } = result;
    const summary = `${plain(headline(verdict.decision))}. ${result.terminal_reason}`;
    return {
        ...result,
        workflow_result: JSON.stringify(result),
        findings: JSON.stringify(findingsOf(outcome)),
        finalization_evidence: JSON.stringify(evidence),
        workflow_completion: JSON.stringify({
            summary,
            terminal_state,
            terminal_success,
            reporting_failure,
            workflow_result: result
        }),
        agentic_finalizer_narrative: narrative,
        doc_review_checkpoint: checkpoint?.text ?? ''
    };
}

;// CONCATENATED MODULE: ./src/classify/facts.ts
const isTrueOrUnset = (marker) => marker === 'true' || marker === 'unset';
function hasPassed({ needs, checks }) {
    if (needs.failed.count > 0 || checks.status === 'unavailable')
        return false;
    if (checks.status === 'not_read')
        return true;
    return [checks.failed, checks.not_started, checks.awaiting_approval, checks.pending, checks.missing].every(({ count }) => count === 0);
}
/** With `ifCiPasses`, the facts as they would be once the checks that are being read have all succeeded. */
function factsOf(evidence, { ifCiPasses = false } = {}) {
    const { subject, change_request, ci, implementation, verification, policy, finalizer_step_status: reporting } = evidence;
    const work = subject.present ? subject : undefined;
    const pull = change_request.present ? change_request : undefined;
    const tally = ci.checks.status === 'read' ? ci.checks : undefined;
    const reports = verification.test_reports.present ? verification.test_reports : undefined;
    const log = evidence.agent_outputs.execution_log;
    const changed = work?.changed === 'yes';
    const agentFailed = log.present && log.ending !== 'success';
    const verificationFailed = verification.completed === 'failed' || (reports?.failed.count ?? 0) > 0;
    // When the test step did not run, any reports are left over from before it.
    const verifiedHere = !verificationFailed &&
        isTrueOrUnset(verification.completed) &&
        (reports ? reports.passed > 0 : verification.completed === 'true');
    const isMarkerFree = verification.completed === 'unset' && !reports;
    const realSuccesses = ci.needs.succeeded.count + (tally?.succeeded.count ?? 0);
    const ciVerifies = (hasPassed(ci) && realSuccesses > 0) || (ifCiPasses && ci.checks.status !== 'not_read');
    return {
        ...evidence,
        work,
        pull,
        tally,
        changed,
        unchanged: work?.changed === 'no',
        diffRemains: work?.diff_remains === 'yes',
        pullHoldsWork: pull?.head === 'matches' && pull.base_matches && pull.branch_matches,
        hasUnpushedCommits: work?.pushed === 'no' && (work.holds_work || changed),
        agentFailed,
        stepFailed: implementation.completed === 'failed' ||
            verificationFailed ||
            (evidence.job_status === 'failure' && !reporting.in_earlier_step),
        reportingFailed: reporting.status === 'failed',
        implemented: changed && !agentFailed && isTrueOrUnset(implementation.completed),
        verifiedHere,
        verified: verifiedHere || (isMarkerFree && ciVerifies),
        realSuccesses,
        needsACheck: pull?.state === 'open' || work?.kind === 'push' || work?.kind === 'merge_group' || work?.kind === 'run',
        checksExcused: policy.allow_no_checks || (ci.needs.excused.count > 0 && ci.needs.succeeded.count + ci.needs.failed.count === 0),
        isMarkerFree
    };
}

;// CONCATENATED MODULE: ./src/contract/finding.ts

function finding(code, reason, next, recheckInMs) {
    return { code, state: REASONS[code].state, reason, next, recheckInMs };
}
function warning(code, reason, next, recheckInMs) {
    return { code, state: null, reason, next, recheckInMs };
}

// EXTERNAL MODULE: ./src/contract/sample.ts
var sample = __nccwpck_require__(9590);
;// CONCATENATED MODULE: ./src/classify/claims.ts
const NO_OP_STATES = [
    'NO_DIFF_SUCCESS',
    'ALLOW_NO_OP',
    'CLOSED_OBSOLETE',
    'MERGED',
    'SUPERSEDED'
];
function isNoOpState(state) {
    return NO_OP_STATES.includes(state);
}
function claimsNoOp({ prior_terminal_state: prior, publish }) {
    return prior.terminal_no_op || (publish.state_reached && prior.terminal_state === 'NO_DIFF_SUCCESS');
}
/** `no_diff_reason`, unless the run gave up: "nothing to do" holds only if something looked. */
function standingReason({ policy, implementation, agent_outputs, agentFailed }) {
    const gaveUp = implementation.completed === 'did_not_run' || agentFailed || agent_outputs.hollow_success_detected;
    return gaveUp ? null : policy.no_diff_reason;
}
/** A feature, a fix and a refactoring are changes by definition. */
function allowsNoOp({ policy, workflow_classification }) {
    return policy.allow_no_op && !['Feature', 'Bugfix', 'Refactor'].includes(workflow_classification);
}

;// CONCATENATED MODULE: ./src/classify/wording.ts

/** An input, as this host's user would type it. */
function setting({ policy }, name) {
    return [code(policy.host === 'cli' ? `--${name.replaceAll('_', '-')}` : name)];
}
/** Foreign text as one word of a command that people may paste. */
function shellWord(text) {
    return /^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
function detailOf({ detail }) {
    return detail.replace(/\.$/, '');
}
function checkName({ name, workflow, url }) {
    return [message_link(workflow && workflow !== name ? `${workflow} / ${name}` : name, url)];
}
function subjectName({ pull, work }) {
    if (pull)
        return say `pull request ${numbered(pull)}`;
    if (!work)
        return say `this run`;
    return work.branch && work.kind !== 'merge_group' ? say `branch ${code(work.branch)}` : say `commit ${commit(work.sha)}`;
}
function baseName({ base_ref }) {
    return base_ref ? [code(base_ref)] : say `the base`;
}
const READ_PERMISSIONS = ['actions', 'checks', 'contents', 'pull-requests', 'statuses'];
function cureFor(facts, cause) {
    const isCli = facts.policy.host === 'cli';
    switch (cause.kind) {
        case 'permission': {
            const block = [...new Set([...READ_PERMISSIONS, ...cause.permissions])].sort().map((name) => `${name}: read`);
            return say `Give the ${isCli ? 'token' : 'job'} ${code(`permissions: { ${block.join(', ')} }`)}, keeping any write that it needs.`;
        }
        case 'no_token':
        case 'credentials':
            return isCli
                ? say `Set ${code('GH_TOKEN')} to a valid token, or run ${code('gh auth login')}.`
                : say `Pass a valid ${code('token')}, or leave that input out to use the workflow's own.`;
        case 'transient':
            return cause.retry_after_ms > 0
                ? say `Run the gate again in ${duration(cause.retry_after_ms)}, when GitHub takes requests again.`
                : say `Run the gate again once GitHub answers.`;
        case 'not_found':
            return say `Check that it exists, and that the token can see this repository.`;
        case 'history':
            return say `Fetch the full history before the gate runs, as ${code('fetch-depth: 0')} does.`;
        case 'git':
            return facts.tooling.missing.length
                ? say `Install git where the gate runs.`
                : say `Repair the checkout, so that ${code('git status')} and ${code('git log')} work in it.`;
        case 'limit':
        case 'refused':
            return say `Remove that cause, then run the gate again.`;
    }
}

;// CONCATENATED MODULE: ./src/classify/proofs.ts






const NOTHING_MORE = say `No further action is required.`;
function verifiedBy({ verifiedHere, verification, ci, tally, realSuccesses, policy }) {
    const reports = verification.test_reports;
    if (verifiedHere)
        return reports.present
            ? say `verified by ${count(reports.passed, 'passing test')}`
            : say `verified by ${code('verification_completed')}`;
    if (realSuccesses)
        return say `verified by ${few((0,sample/* combine */.kg)(ci.needs.succeeded, ...(tally ? [tally.succeeded] : [])), checkName)}`;
    return policy.allow_no_checks
        ? say `with no check run, as ${code('allow_no_checks')} permits`
        : say `with every needed job excused by name`;
}
const merged = ({ pull, pullHoldsWork }) => {
    if (pull?.state !== 'merged' || !pullHoldsWork)
        return undefined;
    return finding('pr_merged', say `Pull request ${numbered(pull)} is merged into ${code(pull.base_branch)}.`, NOTHING_MORE);
};
const superseded = ({ publish: { superseded_by: successor }, prior_terminal_state: { terminal_reason }, pull }) => {
    if (!successor || !terminal_reason || successor.number === pull?.number)
        return undefined;
    if (successor.state !== 'open' && successor.state !== 'merged')
        return undefined;
    return finding('superseded', say `Superseded by ${numbered(successor)}: ${terminal_reason}`, NOTHING_MORE);
};
const obsolete = (facts) => {
    const { work, pull } = facts;
    if (work?.diff_remains !== 'no' || pull?.state === 'merged')
        return undefined;
    if (pull?.state !== 'closed' && !work.already_in_base && !(claimsNoOp(facts) && work.has_commits))
        return undefined;
    const reason = facts.prior_terminal_state.terminal_reason;
    return finding('obsolete', say `Merging ${subjectName(facts)} would not change ${baseName(facts)}${reason ? `: ${reason}` : '.'}`, NOTHING_MORE);
};
function provenFollowup({ publish: { followup }, hasUnpushedCommits, work }) {
    const mayBeUnpushed = hasUnpushedCommits || (work?.holds_work && work.pushed === 'unavailable');
    return followup?.state === 'open' && work && !mayBeUnpushed ? followup : undefined;
}
function nothingSaysUnfinished({ implementation, verification, verifiedHere, publish }) {
    if (publish.followup || publish.state_reached)
        return true;
    const markers = [implementation.completed, verification.completed];
    return markers.every(isTrueOrUnset) && (verifiedHere || !verification.test_reports.present);
}
const followupCreated = (facts) => {
    const { pull, pullHoldsWork, changed, realSuccesses } = facts;
    if (changed && pull?.state === 'open' && pullHoldsWork && nothingSaysUnfinished(facts)) {
        const checks = realSuccesses ? ` and its ${count(realSuccesses, 'check')} passed` : '';
        const title = [`pull request #${pull.number} is open${checks}`];
        return {
            ...finding('pr_open', say `Pull request ${numbered(pull)} holds the work, ${verifiedBy(facts)}.`, NOTHING_MORE),
            title
        };
    }
    const followup = provenFollowup(facts);
    return (followup &&
        finding('followup_open', say `The remaining work is tracked in ${numbered(followup)}, which is open.`, NOTHING_MORE));
};
const allowedNoOp = (facts) => {
    const { terminal_no_op, terminal_state, terminal_reason } = facts.prior_terminal_state;
    if (!facts.unchanged || !allowsNoOp(facts) || !terminal_no_op || terminal_state !== 'ALLOW_NO_OP' || !terminal_reason)
        return undefined;
    return finding('no_op_allowed', [terminal_reason], NOTHING_MORE);
};
const noDiff = (facts) => {
    const prior = facts.prior_terminal_state;
    const claimed = claimsNoOp(facts) && prior.terminal_state === 'NO_DIFF_SUCCESS' ? prior.terminal_reason : null;
    const reason = claimed ?? standingReason(facts);
    return facts.unchanged && reason ? finding('no_diff', [reason], NOTHING_MORE) : undefined;
};
function meetsRequirement({ policy, work, pull, pullHoldsWork, needsACheck }) {
    const isEventCommit = needsACheck && !pull && work?.start_sha === null;
    if (policy.require === 'commit' || isEventCommit)
        return true;
    if (policy.require === 'push')
        return work?.pushed === 'yes' || work?.pushed === 'not_applicable';
    return pullHoldsWork && (pull?.state === 'merged' || (pull?.state === 'open' && policy.require === 'pull_request'));
}
const implementedVerified = (facts) => {
    const { implemented, verified, needsACheck, checksExcused, isMarkerFree } = facts;
    if (!implemented || !(verified || (needsACheck && checksExcused && isMarkerFree)) || !meetsRequirement(facts))
        return undefined;
    return finding('implemented_verified', say `The work on ${subjectName(facts)} is implemented, ${verifiedBy(facts)}.`, NOTHING_MORE);
};
/** The first that holds gives the state. */
const PROOFS = [
    merged,
    superseded,
    obsolete,
    followupCreated,
    allowedNoOp,
    noDiff,
    implementedVerified
];

;// CONCATENATED MODULE: ./src/classify/rules/failures.ts


const ENDINGS = new Map([
    ['error_max_turns', 'ran out of turns'],
    ['error_max_budget_usd', 'ran out of budget'],
    ['error_during_execution', 'crashed while working']
]);
function howTheAgentEnded({ ending, subtype, turns }) {
    if (ending === 'no_file')
        return say `The agent left no execution log, so it was skipped or never started.`;
    if (ending === 'no_result')
        return say `The agent's log has no readable final result, so it was probably cut short.`;
    const how = ENDINGS.get(subtype ?? '') ?? (ending === 'success' ? 'finished' : 'stopped with an error');
    const detail = subtype && subtype !== 'success' ? say ` (${code(subtype)})` : [];
    return say `The agent ${how}${detail}.${turns === null ? '' : ` It took ${count(turns, 'turn')}.`}`;
}
const agentError = ({ agent_outputs: { execution_log: log }, agentFailed }) => {
    if (!log.present || !agentFailed)
        return undefined;
    const next = log.subtype === 'error_max_turns'
        ? say `Raise the agent's turn limit or narrow the task, and run it again.`
        : say `Read the agent step's log, remove the cause, and run it again.`;
    return finding('agent_error', howTheAgentEnded(log), next);
};
const failedImplementation = ({ implementation }) => {
    if (implementation.completed !== 'failed')
        return undefined;
    return finding('implementation_failed', say `A step named in ${code('implementation_completed')} failed.`, say `Read that step's log, fix the cause, and run again.`);
};
const failedTests = ({ verification: { test_reports: reports } }) => {
    if (!reports.present || !reports.failed.count)
        return undefined;
    return finding('tests_failed', say `${count(reports.failed.count, 'test')} failed: ${few(reports.failed, code, 5)}.`, say `Fix what the tests found, and run again.`);
};
const failedVerification = ({ verification }) => {
    if (verification.completed !== 'failed')
        return undefined;
    return finding('verification_failed', say `A step named in ${code('verification_completed')} failed.`, say `Fix what that step found, and run again.`);
};
const failedJob = ({ stepFailed }, earlier) => {
    const isExplained = earlier.some((found) => ['implementation_failed', 'tests_failed', 'verification_failed'].includes(found.code));
    if (!stepFailed || isExplained)
        return undefined;
    return finding('job_failed', say `An earlier step of this job failed.`, say `Fix the first red step, and run again.`);
};
function whatFailed({ finalizer_step_status: { detail } }) {
    return detail ?? 'The reporting step failed';
}
const failedReportingOfUnprovenWork = (facts) => {
    if (!facts.reportingFailed || (facts.implemented && facts.verified))
        return undefined;
    return finding('reporting_failed_unproven', say `${whatFailed(facts)}, and ${facts.implemented ? 'verification' : 'implementation'} is not proven either.`, say `Finish and verify the work, then run the reporting step again.`);
};
const failedReporting = (facts) => {
    if (!facts.reportingFailed || !facts.implemented || !facts.verified)
        return undefined;
    return finding('reporting_failed', say `${whatFailed(facts)}. The work itself is implemented and verified.`, say `Re-run only the reporting step; the implementation is intact.`);
};
const meddlingNarrator = ({ finalizer_step_status }) => {
    if (!finalizer_step_status.edited_checkout)
        return undefined;
    return finding('narrator_edited_checkout', say `${code('finalizer_command')} changed the checkout, so what it narrated is no longer what is there.`, say `Make the narrator read-only, and run again.`);
};

;// CONCATENATED MODULE: ./src/report/rows.ts





function row({ success }, isMet, topic, observed, required) {
    // What a success did without is not a fault.
    return { mark: isMet ? 'met' : success ? 'neutral' : 'unmet', topic, observed, required: say `${required}` };
}
const PROGRESS = {
    unset: 'not reported',
    true: 'completed',
    false: 'not completed',
    did_not_run: 'did not run',
    failed: 'failed'
};
const worktree = (context) => {
    const { git } = context;
    if (git.status !== 'read')
        return undefined;
    const state = git.operation
        ? `${git.operation} in progress`
        : git.dirty_worktree
            ? count(git.uncommitted.count, 'uncommitted file')
            : 'clean';
    const excused = git.excused.count ? say `; ${code('ignore_uncommitted')} excused ${few(git.excused, code, 5)}` : [];
    return row(context, !git.dirty_worktree, 'Worktree', say `${state}${excused}`, 'clean');
};
const changes = (context) => {
    const { work, changed, success } = context;
    if (!work || (changed && !work.changed_files.count))
        return undefined;
    const where = work.branch ? say ` on ${code(work.branch)}` : [];
    const since = work.start_sha ? say ` since ${commit(work.start_sha)}` : [];
    const amount = changed ? count(work.changed_files.count, 'file') : work.changed === 'no' ? 'none' : 'unknown';
    const plans = !changed && work.planning_files.count ? `, apart from ${count(work.planning_files.count, 'planning file')}` : '';
    return row(context, changed, 'Changes', say `${amount}${where}${since}${plans}`, success && !changed ? 'none' : 'a meaningful diff');
};
const implementation = (context) => {
    const { completed } = context.implementation;
    if (completed === 'unset')
        return undefined;
    const claim = completed === 'true' && context.unchanged ? 'claimed, with no change to show' : PROGRESS[completed];
    return row(context, completed === 'true' && !context.unchanged, 'Implementation', say `${claim}`, 'completed');
};
const agent = (context) => {
    const log = context.agent_outputs.execution_log;
    return log.present ? row(context, !context.agentFailed, 'Agent', howTheAgentEnded(log), 'finishes') : undefined;
};
const verification = (context) => {
    const { completed, test_reports: reports, summary } = context.verification;
    if (context.isMarkerFree && (context.needsACheck || context.verified || context.success || !context.changed))
        return undefined;
    const tests = reports.present &&
        `${count(reports.passed, 'test')} passed, ${reports.failed.count} failed, ${reports.skipped} skipped in ${count(reports.files.count, 'report')}`;
    const observed = [(completed !== 'unset' || !tests) && PROGRESS[completed], tests, summary].filter(Boolean).join('; ');
    return row(context, context.verifiedHere, 'Verification', say `${observed}`, tests ? `${completed === 'unset' ? '' : 'completed; '}tests ran, and none failed` : 'completed');
};
const REQUIREMENTS = { commit: 'committed', push: 'pushed', pull_request: 'in a pull request', merge: 'merged' };
const PUSHED = {
    yes: 'pushed',
    no: 'not pushed',
    unavailable: 'not known to be pushed',
    not_applicable: 'committed, with no remote'
};
const delivery = (context) => {
    const { work, pull, policy } = context;
    if (!work || (!pull && (!context.changed || work.pushed === 'unavailable')))
        return undefined;
    const observed = pull
        ? say `pull request ${numbered(pull)}, ${pull.draft && pull.state === 'open' ? 'draft' : pull.state}, at ${commit(pull.head_sha)}`
        : say `${commit(work.sha)}, ${PUSHED[work.pushed]}`;
    const isMet = meetsRequirement(context) &&
        (!pull || context.pullHoldsWork) &&
        !context.blocks('FAILED_CLOSED_UNMERGED', 'FAILED_WRONG_BRANCH');
    return row(context, isMet, 'Delivery', observed, REQUIREMENTS[policy.require]);
};
const cli_checks = (context) => {
    const { ci, tally, realSuccesses } = context;
    const counts = {
        failed: ci.needs.failed.count + (tally ? tally.failed.count + tally.not_started.count : 0),
        missing: tally?.missing.count,
        'awaiting approval': tally?.awaiting_approval.count,
        'still running': tally?.pending.count,
        passed: realSuccesses,
        'skipped or neutral': tally?.neutral.count,
        excused: ci.needs.excused.count + (tally?.ignored.count ?? 0)
    };
    const seen = Object.entries(counts).flatMap(([what, amount]) => (amount ? [`${amount} ${what}`] : []));
    const isBlocked = context.blocks('BLOCKED_CI');
    if (!seen.length && context.changed && context.git.status === 'read' && context.git.remote === 'other')
        return { mark: 'neutral', topic: 'CI', observed: say `not read: the remote is not this GitHub server`, required: [] };
    if (!seen.length && !isBlocked)
        return undefined;
    const observed = [...seen, ...(ci.checks.status === 'unavailable' ? ['could not be read'] : [])].join(', ') || 'no checks';
    const isGreen = realSuccesses > 0 && !counts.missing && !counts['still running'];
    const required = tally?.required.count ? say `all pass, with ${few(tally.required, code)}` : say `all pass`;
    return { mark: isBlocked ? 'unmet' : isGreen ? 'met' : 'neutral', topic: 'CI', observed: say `${observed}`, required };
};
const reporting = (context) => context.reportingFailed ? row(context, false, 'Reporting', say `failed`, 'succeeds') : undefined;
/** Rows that do not apply are left out. */
function rowsOf({ evidence, verdict }) {
    const context = {
        ...factsOf(evidence),
        success: (0,contract_states/* isSuccess */.oJ)(verdict.decision.state),
        blocks: (...states) => verdict.blockers.some(({ state }) => states.includes(state))
    };
    return [worktree, changes, agent, implementation, verification, delivery, cli_checks, reporting].flatMap((rowOf) => rowOf(context) ?? []);
}
/** Where the work of a failed run can still be found. */
function preserved({ evidence, verdict }) {
    const { work, pull, pullHoldsWork, changed } = factsOf(evidence);
    if ((0,contract_states/* isSuccess */.oJ)(verdict.decision.state) || !work || !changed)
        return undefined;
    if (pull && pullHoldsWork)
        return say `branch ${code(pull.head_branch)} and pull request ${numbered(pull)} hold the work.`;
    return work.pushed === 'yes' && work.holds_work && work.branch
        ? say `branch ${code(work.branch)} holds the committed work, at ${commit(work.sha)}.`
        : undefined;
}

;// CONCATENATED MODULE: ./src/report/terminal.ts





const COLOURS = { met: 32, unmet: 31, neutral: 2, warning: 33, bold: 1 };
const MARKS = { met: '\u2714', unmet: '\u2718', neutral: '-' };
/** The summary's words, for a terminal or a log. */
function diagnostics(judgement, isColoured) {
    const paint = (colour, text) => isColoured ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text;
    const line = (words, ...parts) => logLine(message_plain(say(words, ...parts)));
    const other = (label, { state, reason, next }) => `${label} ${line `${state ? `${state} \u00b7 ` : ''}${reason} ${next}`}`;
    const { verdict, result, evidence } = judgement;
    const { decision } = verdict;
    const mark = (0,contract_states/* isSuccess */.oJ)(decision.state) ? 'met' : 'unmet';
    const kept = preserved(judgement);
    const details = {
        Recipe: evidence.recipe_name === 'proof-of-done' || evidence.policy.host === 'action' ? '' : evidence.recipe_name,
        'Observed phases': evidence.observed_phases.join(', '),
        'Missing evidence': decision.state === 'FAILED_MISSING_TERMINAL_EVIDENCE' ? result.missing_evidence.replaceAll(',', ', ') : ''
    };
    return [
        paint('bold', paint(mark, `${MARKS[mark]} ${line `${text_headline(decision)}`}`)),
        line `${decision.state} \u00b7 ${decision.reason}`,
        ...Object.entries(details).flatMap(([label, value]) => value && mark === 'unmet' ? [line `${label}: ${value}`] : []),
        ...(mark === 'unmet' ? [`${paint('bold', 'Next:')} ${line `${decision.next}`}`] : []),
        ...verdict.blockers.slice(1).map((blocker) => other(paint('unmet', 'Also:'), blocker)),
        ...rowsOf(judgement).map((row) => `  ${paint(row.mark, MARKS[row.mark])} ${row.topic.padEnd(15)}${line `${row.observed}`}`),
        ...(kept ? [line `Preserved: ${kept}`] : []),
        ...warningsOf(judgement).map((warning) => other(paint('warning', 'Note:'), warning))
    ];
}

;// CONCATENATED MODULE: ./src/cli/printout.ts




const MALFORMED = ['marker_malformed', 'report_malformed', 'evidence_malformed'];
function exitCodeOf({ result }) {
    if (result.terminal_success === 'true')
        return 0;
    const couldNotEvaluate = result.terminal_state === 'FAILED_INVALID_INPUT' || result.terminal_state === 'FAILED_MISSING_TOOLING';
    return couldNotEvaluate || MALFORMED.includes(result.reason_code) ? 2 : 1;
}
// The CLI may run in a workflow step, whose log obeys "##[" anywhere in a line.
const json = (value, indent = 2) => JSON.stringify(value, null, indent).replaceAll('##[', '#\\u0023[');
function printoutOf(outcome, format, isColoured) {
    if (outcome.mode === 'collect') {
        const stdout = json(outcome.evidence, 0);
        return {
            stdout,
            stderr: outcome.evidence.problems.map(({ reason, next }) => logLine(`Note: ${reason} ${next}`)),
            exitCode: 0
        };
    }
    if (outcome.mode === 'doc_review') {
        const { text, warning } = outcome.checkpoint;
        return {
            stdout: format === 'json' ? json({ doc_review_checkpoint: text }) : text,
            stderr: warning ? [logLine(message_plain(warning.reason))] : [],
            exitCode: 0
        };
    }
    const { result, narrative, checkpoint } = outcome;
    const extras = { doc_review_checkpoint: checkpoint?.text, agentic_finalizer_narrative: narrative };
    const lines = Object.entries({ ...result, ...extras }).flatMap(([key, value]) => value === undefined ? [] : [logLine(`${key}=${value}`)]);
    return {
        stdout: format === 'json'
            ? json({ workflow_result: result, findings: findingsOf(outcome), ...extras })
            : lines.join('\n'),
        stderr: diagnostics(outcome, isColoured),
        exitCode: exitCodeOf(outcome)
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: ./src/collect/unavailable.ts
var unavailable = __nccwpck_require__(5572);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var classic_schemas = __nccwpck_require__(2857);
;// CONCATENATED MODULE: ./src/contract/evidence.ts


// Stored documents must open in every later release: a new field needs a default, and no field may change its meaning.
const amount = classic_schemas/* int */.Whr().nonnegative();
const optionalText = classic_schemas/* string */.YjP().nullable();
const absent = classic_schemas/* strictObject */.rej({ present: classic_schemas/* literal */.euz(false) });
const present = classic_schemas/* literal */.euz(true);
const sampleOf = (item) => classic_schemas/* strictObject */.rej({ count: amount, first: classic_schemas/* array */.YOg(item) })
    .refine(({ count, first }) => first.length <= count, 'lists more items than it counts');
const names = sampleOf(classic_schemas/* string */.YjP()).meta({ id: 'names' });
const answer = classic_schemas/* enum */.k5n(['yes', 'no', 'unavailable', 'not_applicable']);
const progress = classic_schemas/* enum */.k5n(['unset', 'true', 'false', 'did_not_run', 'failed']);
const cause = classic_schemas/* strictObject */.rej({
    kind: classic_schemas/* enum */.k5n([
        'git',
        'history',
        'no_token',
        'credentials',
        'permission',
        'not_found',
        'transient',
        'limit',
        'refused'
    ]),
    detail: classic_schemas/* string */.YjP(),
    permissions: classic_schemas/* array */.YOg(classic_schemas/* string */.YjP()),
    retry_after_ms: amount
})
    .meta({ id: 'cause' });
const problem = classic_schemas/* strictObject */.rej({
    code: classic_schemas/* enum */.k5n([
        'input_invalid',
        'input_misspelt',
        'base_not_found',
        'start_not_found',
        'nothing_to_judge',
        'marker_malformed',
        'report_malformed',
        'evidence_malformed',
        'markers_contradict',
        'gate_crashed'
    ]),
    reason: classic_schemas/* string */.YjP(),
    next: classic_schemas/* string */.YjP()
});
const evidence_policy = classic_schemas/* strictObject */.rej({
    host: classic_schemas/* enum */.k5n(['action', 'cli']),
    require: classic_schemas/* enum */.k5n(contract_states/* REQUIREMENTS */.dq),
    allow_no_op: classic_schemas/* boolean */.zMY(),
    no_diff_reason: optionalText,
    checks: classic_schemas/* enum */.k5n(contract_states/* CHECK_SCOPES */.tE),
    allow_no_checks: classic_schemas/* boolean */.zMY(),
    checks_timeout_ms: amount,
    checks_grace_ms: amount,
    ignore_uncommitted: names,
    planning_paths: names,
    expect_checks: names,
    ignore_checks: names,
    allowed_skips: names
});
const checkout = classic_schemas/* strictObject */.rej({
    status: classic_schemas/* literal */.euz('read'),
    head_sha: classic_schemas/* string */.YjP(),
    branch: optionalText,
    remote: classic_schemas/* enum */.k5n(['github', 'other', 'none']),
    dirty_worktree: classic_schemas/* boolean */.zMY(),
    uncommitted: names,
    excused: names,
    operation: optionalText
});
const subject = classic_schemas/* strictObject */.rej({
    present,
    kind: classic_schemas/* enum */.k5n(['checkout', 'pull_request', 'branch', 'push', 'merge_group', 'run']),
    sha: classic_schemas/* string */.YjP(),
    branch: optionalText,
    on_expected_branch: classic_schemas/* boolean */.zMY(),
    holds_work: classic_schemas/* boolean */.zMY().describe('The checkout has commits that neither the base nor the event has.'),
    has_commits: classic_schemas/* boolean */.zMY().describe('The subject has commits that the base lacks.'),
    start_sha: optionalText,
    diff_remains: answer.describe('Merging the subject would change the base, outside planning_paths.'),
    already_in_base: classic_schemas/* boolean */.zMY().describe('The subject has changes of its own, and the base has them all.'),
    changed: answer.describe('This run changed something.'),
    changed_files: names,
    planning_files: names,
    pushed: answer,
    cause: cause.nullable().describe('Why an answer is unavailable.')
});
const pullRequest = classic_schemas/* strictObject */.rej({
    present,
    provider: classic_schemas/* literal */.euz('github'),
    named: classic_schemas/* boolean */.zMY().describe('An input or the event names it; else it was found by its branch.'),
    number: classic_schemas/* int */.Whr().positive(),
    url: classic_schemas/* string */.YjP(),
    state: classic_schemas/* enum */.k5n(['open', 'closed', 'merged']),
    draft: classic_schemas/* boolean */.zMY(),
    mergeable: classic_schemas/* enum */.k5n(['yes', 'conflicts', 'unknown', 'not_asked']),
    opened_by_workflow: classic_schemas/* boolean */.zMY(),
    head_branch: classic_schemas/* string */.YjP(),
    head_sha: classic_schemas/* string */.YjP(),
    expected_head_sha: classic_schemas/* string */.YjP(),
    base_branch: classic_schemas/* string */.YjP(),
    branch_matches: classic_schemas/* boolean */.zMY(),
    base_matches: classic_schemas/* boolean */.zMY(),
    head: classic_schemas/* enum */.k5n(['matches', 'lacks_commits', 'lagging', 'differs'])
        .describe('lacks_commits: the checkout is on top of it. lagging: it has yet to catch up with its branch.')
});
const noPullRequest = absent.extend({
    named: classic_schemas/* boolean */.zMY(),
    candidates: names.describe('The open pull requests of the branch, when there are several.'),
    cause: cause.nullable()
});
const check = classic_schemas/* strictObject */.rej({ name: classic_schemas/* string */.YjP(), workflow: optionalText, result: classic_schemas/* string */.YjP(), url: optionalText })
    .meta({ id: 'check' });
const evidence_checks = sampleOf(check).meta({ id: 'checks' });
const tally = classic_schemas/* strictObject */.rej({
    status: classic_schemas/* literal */.euz('read'),
    failed: evidence_checks,
    not_started: evidence_checks,
    awaiting_approval: evidence_checks,
    missing: evidence_checks,
    pending: evidence_checks,
    succeeded: evidence_checks,
    neutral: evidence_checks,
    ignored: evidence_checks,
    required: names.describe("Required and expected checks that are neither the gate's nor ignored."),
    running: classic_schemas/* boolean */.zMY().describe('Something is unfinished that may yet report a check.'),
    quiet_ms: amount.nullable().describe('The age of the newest suite or commit status.')
});
const unread = classic_schemas/* strictObject */.rej({ status: classic_schemas/* literal */.euz('not_read') });
const evidence_unavailable = classic_schemas/* strictObject */.rej({ status: classic_schemas/* literal */.euz('unavailable'), cause });
const reference = classic_schemas/* strictObject */.rej({
    number: classic_schemas/* int */.Whr().positive(),
    from_step: classic_schemas/* boolean */.zMY().describe('Claimed through JSON or a variable in the Action.'),
    is_trigger: classic_schemas/* boolean */.zMY(),
    state: classic_schemas/* enum */.k5n(['open', 'closed', 'merged', 'not_found', 'not_read', 'unavailable']),
    is_pull_request: classic_schemas/* boolean */.zMY(),
    url: optionalText,
    cause: cause.nullable()
})
    .meta({ id: 'reference' });
const testReports = classic_schemas/* strictObject */.rej({ present, files: names, passed: amount, skipped: amount, failed: names });
const agentLog = classic_schemas/* strictObject */.rej({
    present,
    ending: classic_schemas/* enum */.k5n(['success', 'error', 'no_result', 'no_file']),
    subtype: optionalText,
    turns: amount.nullable(),
    denied_tools: names
});
const evidenceSchema = classic_schemas/* strictObject */.rej({
    schema_version: classic_schemas/* literal */.euz(1),
    recipe_name: classic_schemas/* string */.YjP(),
    workflow_classification: classic_schemas/* enum */.k5n(contract_states/* CLASSIFICATIONS */.Ii),
    repo_path: classic_schemas/* string */.YjP(),
    branch_name: optionalText,
    base_ref: optionalText,
    policy: evidence_policy,
    problems: classic_schemas/* array */.YOg(problem),
    job_status: classic_schemas/* enum */.k5n(contract_states/* JOB_STATUSES */.nE),
    git: classic_schemas/* discriminatedUnion */.gMt('status', [checkout, classic_schemas/* strictObject */.rej({ status: classic_schemas/* literal */.euz('absent') }), unread, evidence_unavailable]),
    subject: classic_schemas/* discriminatedUnion */.gMt('present', [subject, absent.extend({ cause: cause.nullable() })]),
    change_request: classic_schemas/* discriminatedUnion */.gMt('present', [pullRequest, noPullRequest]),
    ci: classic_schemas/* strictObject */.rej({
        waited_ms: amount,
        needs: classic_schemas/* strictObject */.rej({ succeeded: evidence_checks, failed: evidence_checks, excused: evidence_checks }),
        checks: classic_schemas/* discriminatedUnion */.gMt('status', [tally, unread, evidence_unavailable])
    }),
    implementation: classic_schemas/* strictObject */.rej({ completed: progress }),
    verification: classic_schemas/* strictObject */.rej({
        completed: progress,
        summary: optionalText,
        test_reports: classic_schemas/* discriminatedUnion */.gMt('present', [testReports, absent])
    }),
    publish: classic_schemas/* strictObject */.rej({
        state_reached: classic_schemas/* boolean */.zMY(),
        followup: reference.nullable(),
        superseded_by: reference.nullable(),
        ignored_claim: optionalText.describe('A pull request that was named and does not count.')
    }),
    tooling: classic_schemas/* strictObject */.rej({ missing: classic_schemas/* array */.YOg(classic_schemas/* string */.YjP()) }),
    observed_phases: classic_schemas/* array */.YOg(classic_schemas/* string */.YjP()),
    agent_outputs: classic_schemas/* strictObject */.rej({
        hollow_success_detected: classic_schemas/* boolean */.zMY(),
        execution_log: classic_schemas/* discriminatedUnion */.gMt('present', [agentLog, absent])
    }),
    prior_terminal_state: classic_schemas/* strictObject */.rej({
        terminal_state: classic_schemas/* enum */.k5n(contract_states/* STATES */.xj).nullable(),
        terminal_reason: optionalText,
        required_next_action: optionalText,
        terminal_success: classic_schemas/* boolean */.zMY().nullable(),
        terminal_failure: classic_schemas/* boolean */.zMY(),
        terminal_no_op: classic_schemas/* boolean */.zMY(),
        from_step: classic_schemas/* boolean */.zMY().describe('In the Action, the state or its flag came through JSON or a variable.')
    }),
    finalizer_step_status: classic_schemas/* strictObject */.rej({
        status: classic_schemas/* enum */.k5n(['not_run', 'ok', 'failed']),
        in_earlier_step: classic_schemas/* boolean */.zMY().describe('An earlier step reported the failure, which then explains a failed job.'),
        detail: optionalText,
        edited_checkout: classic_schemas/* boolean */.zMY()
    })
});

;// CONCATENATED MODULE: ./src/classify/rules/delivery.ts





function notPushed({ work, pull, policy }) {
    const branch = pull?.head_branch ?? work?.branch;
    const where = work?.branch ? code(work.branch) : 'a detached HEAD';
    const fate = policy.host === 'action' ? ' and would be lost with this runner' : '';
    return finding('commits_not_pushed', pull
        ? say `The commits on ${where} never reached pull request ${numbered(pull)}${fate}.`
        : say `The commits on ${where} are not on the remote${fate}.`, say `Push them before the gate runs: ${code(`git push origin ${shellWord(`HEAD:${branch ?? 'refs/heads/BRANCH'}`)}`)}.`);
}
const noOpWithDiff = (facts) => {
    const { work } = facts;
    if (!work || !claimsNoOp(facts) || !facts.changed || !facts.diffRemains || superseded(facts))
        return undefined;
    const files = work.changed_files;
    return finding('no_op_with_diff', say `A no-op is claimed, but ${subjectName(facts)} changes ${files.first.length ? few(files, code) : count(files.count, 'file')}.`, say `Deliver the changes and drop ${setting(facts, 'terminal_no_op')}, or revert them.`);
};
const commitsLeftBehind = (facts) => {
    const { pull } = facts;
    if (superseded(facts))
        return undefined;
    if (pull?.head !== 'lacks_commits' || !pull.branch_matches)
        return facts.publish.followup && facts.hasUnpushedCommits ? notPushed(facts) : undefined;
    if (pull.state === 'open')
        return notPushed(facts);
    return finding('commits_after_close', say `Pull request ${numbered(pull)} is already ${pull.state}, and lacks the newer commits on ${code(pull.head_branch)}.`, say `Push them to a new branch, and open a pull request for it.`);
};
/** Otherwise a step could get round `require` by opening an issue. An open pull request is left to row 17. */
const followupShortOfRequirement = (facts) => {
    const { require } = facts.policy;
    const followup = provenFollowup(facts);
    if (!followup || !facts.changed || !facts.diffRemains || facts.pull?.state === 'open')
        return undefined;
    const isShort = require === 'merge' || (require === 'pull_request' && !followup.is_pull_request);
    if (!isShort || meetsRequirement(facts) || superseded(facts))
        return undefined;
    return finding('pr_required', say `${code(`require: ${require}`)} is not met: the work on ${subjectName(facts)} has only the follow-up ${numbered(followup)}.`, say `${require === 'merge' ? 'Merge' : 'Open'} a pull request that holds the work before the gate runs.`);
};

;// CONCATENATED MODULE: ./src/classify/fallbacks.ts




function shortOfRequirement(facts) {
    if (facts.policy.require === 'push' || facts.hasUnpushedCommits)
        return notPushed(facts);
    return finding('pr_required', say `${code(`require: ${facts.policy.require}`)} is not met: no pull request holds the work on ${subjectName(facts)}.`, say `Open a pull request${facts.policy.require === 'merge' ? ' and merge it' : ''} before the gate runs.`);
}
function howToVerify(facts) {
    const reports = facts.verification.test_reports;
    if (reports.present && reports.passed)
        return say `Run every step that ${setting(facts, 'verification_completed')} stands for before the gate. Test reports do not replace one.`;
    return reports.present
        ? say `Run the tests before the gate, and check that ${setting(facts, 'test_reports')} matches their reports. A folder needs a closing slash.`
        : say `Run the tests before the gate, and pass ${setting(facts, 'verification_completed')} or ${setting(facts, 'test_reports')}.`;
}
function undeclaredImplementation(facts) {
    const marker = facts.implementation.completed;
    const remains = say `The diff of ${subjectName(facts)} against ${baseName(facts)} remains`;
    if (marker === 'unset')
        return finding('implementation_not_declared', say `${remains}, with no proof of verification: ${whyUnverified(facts)}.`, howToVerify(facts));
    return finding('implementation_not_declared', say `${remains}, and ${code('implementation_completed')} says that the implementation ${marker === 'false' ? 'is unfinished' : 'did not run'}.`, say `Finish and check the work, then pass ${setting(facts, 'implementation_completed')} and ${setting(facts, 'verification_completed')}.`);
}
function whyUnverified({ verification: { completed, test_reports: reports } }) {
    if (reports.present && !reports.passed)
        return reports.files.count
            ? say `the test reports hold no executed test`
            : say `${code('test_reports')} matched no file`;
    if (completed === 'unset')
        return say `no marker, test report or check proves it`;
    return say `${code('verification_completed')} ${completed === 'false' ? 'is false' : 'names a step that did not run'}`;
}
function missingEvidence(facts) {
    const lastPhase = facts.observed_phases.at(-1);
    const stopped = say `The development workflow stopped ${lastPhase ? say `after ${code(lastPhase)}` : 'early'}`;
    if (facts.implemented)
        return finding('verification_missing', say `${lastPhase ? say `${stopped}. ` : []}The work is implemented, but verification is missing: ${whyUnverified(facts)}.`, howToVerify(facts));
    return finding('evidence_missing', say `${stopped}, with no proof of implementation, verification, publication or a no-op.`, say `Continue with the implementation and its verification. If there was nothing to do, say why in ${setting(facts, 'no_diff_reason')}.`);
}
/** Nothing blocks, and nothing is proven. */
function fallback(facts) {
    if (facts.implemented && facts.verified)
        return shortOfRequirement(facts);
    if (facts.diffRemains && facts.implementation.completed !== 'true')
        return undeclaredImplementation(facts);
    return missingEvidence(facts);
}

;// CONCATENATED MODULE: ./src/classify/rules/checkout.ts



const gitUnavailable = (facts) => {
    const cause = facts.git.status === 'unavailable' ? facts.git.cause : facts.subject.cause;
    if (!cause ||
        (facts.git.status !== 'unavailable' &&
            cause.kind !== 'git' &&
            (cause.kind !== 'history' || facts.git.status === 'absent')))
        return undefined;
    return finding('git_unavailable', say `The checkout cannot be judged: ${detailOf(cause)}.`, cureFor(facts, cause));
};
const unfinishedOperation = ({ git }) => {
    if (git.status !== 'read' || !git.operation)
        return undefined;
    return finding('operation_in_progress', say `A ${git.operation} is still in progress.`, say `Finish it with ${code(`git ${git.operation} --continue`)}, or undo it with ${code('--abort')}.`);
};
const uncommittedFiles = (facts) => {
    const { git } = facts;
    if (git.status !== 'read' || !(git.uncommitted.count > 0 || (git.dirty_worktree && !git.operation)))
        return undefined;
    const { uncommitted } = git;
    return finding('uncommitted_files', say `${count(uncommitted.count, 'file')} ${uncommitted.count === 1 ? 'is' : 'are'} not committed: ${few(uncommitted, code, 5)}.`, say `Commit what belongs to the work. Delete the rest, or list it in ${code('.gitignore')} or ${setting(facts, 'ignore_uncommitted')}.`);
};
const wrongBranch = (facts) => {
    const { work, pull, branch_name } = facts;
    if (!work)
        return undefined;
    const actual = work.branch ? code(work.branch) : 'no branch';
    if (!work.on_expected_branch)
        return finding('wrong_branch', say `The work must be on ${code(branch_name ?? '')}, but it is on ${actual}.`, say `Switch to ${code(branch_name ?? '')} and bring the commits along, or correct ${setting(facts, 'branch_name')}.`);
    if (!pull || pull.branch_matches)
        return undefined;
    return finding('wrong_branch', say `The commits are on ${actual}, but pull request ${numbered(pull)} comes from ${code(pull.head_branch)}.`, say `Push them to ${code(pull.head_branch)}, or name their own pull request in ${setting(facts, 'pr_number')}.`);
};

;// CONCATENATED MODULE: ./src/classify/rules/ci-failed.ts



function withResult(check) {
    return check.result === 'failure' ? checkName(check) : say `${checkName(check)} (${check.result.replaceAll('_', ' ')})`;
}
function thenRerun({ policy }) {
    return policy.host === 'cli' ? say `run this again` : say `re-run this gate, which does not restart by itself`;
}
const failedNeeds = (facts) => {
    const { failed } = facts.ci.needs;
    if (!failed.count)
        return undefined;
    const onlySkips = failed.first.every(({ result }) => result === 'skipped');
    return finding('ci_needs_failed', say `${few(failed, (job) => say `${code(job.name)} (${job.result})`, 5)} did not succeed.`, onlySkips
        ? say `Make it run, or name it in ${setting(facts, 'allowed_skips')} if it may be skipped.`
        : say `Fix the job and push, or re-run the failed jobs.`);
};
const failedChecks = (facts) => {
    if (!facts.tally?.failed.count)
        return undefined;
    return finding('ci_failed', say `${few(facts.tally.failed, withResult)} failed on ${subjectName(facts)}.`, say `Fix the failure and push. If you only re-run the failed job, then ${thenRerun(facts)}.`);
};
const workflowsNotStarted = (facts) => {
    if (!facts.tally?.not_started.count)
        return undefined;
    return finding('ci_startup_failure', say `The workflow ${few(facts.tally.not_started, checkName)} failed to start on ${subjectName(facts)}.`, say `Open the run to see what is wrong with the workflow file, fix it and push.`);
};

;// CONCATENATED MODULE: ./src/classify/waiting.ts
/** `ms`, cut to what is left of `checks_timeout`. Undefined once that has passed. */
function beforeDeadline({ policy, ci }, ms = Infinity) {
    const leftMs = policy.checks_timeout_ms - ci.waited_ms;
    return leftMs > 0 ? Math.min(ms, leftMs) : undefined;
}
/** `ms`, cut to what is left of `checks_grace`. Undefined once that has passed. */
function duringGrace({ policy, ci }, ms = Infinity) {
    const leftMs = policy.checks_grace_ms - ci.waited_ms;
    return leftMs > 0 ? Math.min(ms, leftMs) : undefined;
}
/** When to ask again after a failed read, if that can help before the deadline. */
function retryIn(facts, { kind, retry_after_ms }) {
    const leftMs = beforeDeadline(facts);
    if (kind !== 'transient' || leftMs === undefined || retry_after_ms > leftMs)
        return undefined;
    const backoffMs = Math.min(Math.max(facts.ci.waited_ms / 4, 1000), 30_000);
    return Math.min(Math.max(retry_after_ms, backoffMs), leftMs);
}

;// CONCATENATED MODULE: ./src/classify/rules/ci-unproven.ts





// CI that has not failed, and has not passed either. These rules apply only while CI is all that stands in the way.
function ignoreLine({ policy }, { pending, missing }) {
    const names = [
        ...new Set([...policy.ignore_checks.first, ...[...pending.first, ...missing.first].map(({ name }) => name)])
    ];
    const isPlain = names.every((name) => !/^\[|[,\n]/.test(name.replace(/\([^()\n]*\)/g, '')));
    const list = isPlain ? names.join(', ') : JSON.stringify(names);
    return [
        code(policy.host === 'cli' ? `--ignore-checks ${shellWord(list)}` : `ignore_checks: '${list.replaceAll("'", "''")}'`)
    ];
}
function ownTokenHint({ policy, pull, work }) {
    const mayBeBot = Boolean(pull?.opened_by_workflow) || (policy.host === 'action' && (work?.holds_work || work?.start_sha));
    return mayBeBot
        ? say ` A push with the workflow's own ${code('GITHUB_TOKEN')} starts no workflows: push with another token, or verify in this job and set ${code("ignore_checks: '*'")}.`
        : [];
}
function isApprovalOptional({ verifiedHere, tally }) {
    return verifiedHere && tally?.required.count === 0;
}
const unreadableChecks = (facts) => {
    const { checks } = facts.ci;
    if (checks.status !== 'unavailable')
        return undefined;
    const { cause } = checks;
    return finding(cause.kind === 'permission' ? 'ci_permission_missing' : 'ci_unavailable', say `The checks of ${subjectName(facts)} could not be read: ${detailOf(cause)}.`, cureFor(facts, cause), retryIn(facts, cause));
};
const awaitingApproval = (facts) => {
    if (!facts.tally?.awaiting_approval.count || isApprovalOptional(facts))
        return undefined;
    return finding('ci_awaiting_approval', say `${few(facts.tally.awaiting_approval, checkName)} cannot run on ${subjectName(facts)} until a maintainer approves it.`, say `Approve the run, then ${thenRerun(facts)}.${ownTokenHint(facts)}`);
};
const pendingChecks = (facts) => {
    const { tally, ci, policy } = facts;
    if (!tally?.pending.count)
        return undefined;
    const after = policy.checks_timeout_ms ? ` after ${duration(ci.waited_ms)}` : '';
    return finding('ci_pending', say `${few(tally.pending, checkName)} had not finished on ${subjectName(facts)}${after}.`, say `Let it finish, then ${thenRerun(facts)}. To wait longer, raise ${setting(facts, 'checks_timeout')}; to stop waiting for it, set ${ignoreLine(facts, tally)}.`, beforeDeadline(facts));
};
const missingChecks = (facts) => {
    const { tally, realSuccesses } = facts;
    if (!tally?.missing.count)
        return undefined;
    return finding('ci_required_missing', say `The required ${tally.missing.count === 1 ? 'check' : 'checks'} ${few(tally.missing, checkName)} never reported on ${subjectName(facts)}.`, say `See whether a filter or a renamed job keeps it from running, then ${thenRerun(facts)}. To stop waiting for it, set ${ignoreLine(facts, tally)}.${ownTokenHint(facts)}`, realSuccesses > 0 || tally.running ? beforeDeadline(facts) : duringGrace(facts));
};
const noRealSuccess = (facts, earlier) => {
    const { tally, realSuccesses, needsACheck, verifiedHere, checksExcused } = facts;
    if (realSuccesses > 0 || earlier.length > 0)
        return undefined;
    const recheckInMs = tally && duringGrace(facts);
    if (tally?.required.count)
        return finding('ci_required_missing', say `No check succeeded on ${subjectName(facts)}: the required ${few(tally.required, code)} did not run.`, say `Make it run, or name it in ${setting(facts, 'ignore_checks')} if it may be skipped.`, recheckInMs);
    if (needsACheck && !verifiedHere && !checksExcused)
        return finding('ci_no_checks', say `No ${facts.policy.checks === 'required' ? 'required ' : ''}check succeeded on ${subjectName(facts)}, so nothing verifies it.`, say `Make CI run on this change, or set ${setting(facts, 'allow_no_checks')} if none is expected.${ownTokenHint(facts)}`, recheckInMs);
    return recheckInMs === undefined
        ? undefined
        : finding('ci_not_settled', say `No check has appeared on ${subjectName(facts)} yet.`, say `Give checks time to appear, then ${thenRerun(facts)}.`, recheckInMs);
};
const freshArrivals = (facts, earlier) => {
    const { tally, policy } = facts;
    const leftMs = policy.checks_grace_ms - (tally?.quiet_ms ?? Infinity);
    if (policy.checks !== 'all' || leftMs <= 0 || earlier.length > 0)
        return undefined;
    return finding('ci_not_settled', say `A check appeared on ${subjectName(facts)} less than ${duration(policy.checks_grace_ms)} ago, so more may follow.`, say `Raise ${setting(facts, 'checks_timeout')}, or wait a moment and ${thenRerun(facts)}.`, beforeDeadline(facts, leftMs));
};
const UNPROVEN_CI = [
    unreadableChecks,
    awaitingApproval,
    missingChecks,
    pendingChecks,
    noRealSuccess,
    freshArrivals
];

;// CONCATENATED MODULE: ./src/classify/rules/declared.ts





function problemsOf(problems, state) {
    return problems
        .filter((problem) => REASONS[problem.code].state === state)
        .map((problem) => finding(problem.code, [problem.reason], [problem.next]));
}
const invalidInput = ({ problems }) => problemsOf(problems, 'FAILED_INVALID_INPUT');
const declaredFailure = ({ prior_terminal_state: { terminal_state, terminal_reason, required_next_action } }) => {
    if (!(0,contract_states/* isFailing */.DI)(terminal_state))
        return undefined;
    return {
        code: 'failure_declared',
        state: terminal_state,
        reason: terminal_reason
            ? [terminal_reason]
            : say `An earlier step set ${code('terminal_state')} to ${terminal_state}, and gave no reason.`,
        next: required_next_action ? [required_next_action] : say `Resolve what that step reported, then run again.`
    };
};
const malformedEvidence = ({ problems }) => problemsOf(problems, 'FAILED_INVALID_EVIDENCE');
const contradictoryMarkers = ({ prior_terminal_state: { terminal_failure, terminal_success, terminal_state } }) => {
    const success = (0,contract_states/* isSuccess */.oJ)(terminal_state)
        ? `terminal_state is ${terminal_state}`
        : terminal_success && 'terminal_success is true';
    const failure = terminal_failure
        ? 'terminal_failure is true'
        : terminal_success === false && 'terminal_success is false';
    if (!success || !failure)
        return undefined;
    return finding('markers_contradict', say `${failure}, but ${success}.`, say `Declare either failure or success.`);
};
const incompleteClaim = (facts) => {
    const { terminal_state, terminal_reason } = facts.prior_terminal_state;
    if (claimsNoOp(facts) && !(isNoOpState(terminal_state) && terminal_reason) && !(0,contract_states/* isFailing */.DI)(terminal_state))
        return finding('claim_incomplete', say `A no-op is claimed without ${isNoOpState(terminal_state) ? code('terminal_reason') : say `a no-op state in ${code('terminal_state')}`}.`, say `Set ${code('terminal_state')} to a no-op state such as ${code('NO_DIFF_SUCCESS')}, and say why in ${code('terminal_reason')}.`);
    if (facts.publish.superseded_by && !terminal_reason)
        return finding('claim_incomplete', say `${code('superseded_by')} is set without a reason.`, say `Say in ${code('terminal_reason')} why the work was replaced.`);
    return undefined;
};
function claimedItems({ publish }) {
    return ['followup', 'superseded_by'].flatMap((name) => publish[name] ? [[name, publish[name]]] : []);
}
const selfExcuse = (facts) => {
    const { prior_terminal_state: prior, policy, workflow_classification } = facts;
    if (!(0,contract_states/* isProtected */.bz)(workflow_classification))
        return undefined;
    if (prior.terminal_state === 'ALLOW_NO_OP' && !allowsNoOp(facts))
        return finding('claim_not_permitted', say `${code('ALLOW_NO_OP')} is claimed, but ${code('allow_no_op')} ${policy.allow_no_op ? `has no effect for a ${workflow_classification}` : 'is not set'}.`, say `Make the change, or set ${code('allow_no_op')} on a run that is not a Feature, Bugfix or Refactor.`);
    const excuse = claimsNoOp(facts) && prior.from_step
        ? 'a no-op'
        : facts.unchanged && claimedItems(facts).find(([, item]) => item.from_step)?.[0];
    if (!excuse || allowsNoOp(facts) || standingReason(facts))
        return undefined;
    return finding('claim_not_permitted', say `An earlier step claims ${excuse} through JSON or a variable, and a step cannot excuse itself.`, say `Make the change, or set ${code('allow_no_op')} or ${code('no_diff_reason')} if this workflow may end without one.`);
};
const triggerAsSuccessor = (facts) => claimedItems(facts)
    .filter(([, item]) => item.is_trigger)
    .map(([name, item]) => finding('claim_not_permitted', say `${code(name)} names ${numbered(item)}, which triggered this run.`, say `Name another issue or pull request, one that carries the work on.`));
const cancelled = ({ job_status }) => job_status === 'cancelled'
    ? finding('cancelled', say `The job was cancelled before its work was proven.`, say `Run the job again.`)
    : undefined;
const gaveUp = ({ prior_terminal_state: { terminal_failure, terminal_state, terminal_reason, required_next_action } }) => {
    if (!terminal_failure || (0,contract_states/* isFailing */.DI)(terminal_state))
        return undefined;
    return finding('terminal_failure', terminal_reason ? [terminal_reason] : say `An earlier step set ${code('terminal_failure')}.`, required_next_action ? [required_next_action] : say `Resume from the step that gave up.`);
};

;// CONCATENATED MODULE: ./src/classify/rules/hollow.ts





function looksLikeSuccess({ implementation, agent_outputs, pull }) {
    const seemsImplemented = implementation.completed === 'true' || implementation.completed === 'did_not_run';
    return (seemsImplemented ||
        agent_outputs.execution_log.present ||
        agent_outputs.hollow_success_detected ||
        pull?.state === 'open');
}
function explainEmptyRun(facts) {
    const log = facts.agent_outputs.execution_log;
    const denied = log.present && log.denied_tools.count ? few(log.denied_tools, code, 5) : undefined;
    const why = say `${log.present && facts.agentFailed ? say ` ${howTheAgentEnded(log)}` : []}${denied ? say ` The agent was denied ${denied}.` : []}`;
    if (denied)
        return { why, next: say `Allow ${denied} if the task needs it, and run the agent again.` };
    if (facts.agentFailed || facts.agent_outputs.hollow_success_detected)
        return { why, next: say `Read the log of the step that did the work, remove what stopped it, and run it again.` };
    if (facts.git.status === 'read' && facts.git.dirty_worktree)
        return { why, next: say `Commit the work before the gate runs.` };
    const onBase = facts.policy.host === 'cli' && !facts.work?.has_commits
        ? say ` For work that is already on the base, pass ${setting(facts, 'start_sha')}.`
        : [];
    return {
        why,
        next: say `Find out why no change was committed, and run again. If having nothing to do is fine here, set ${setting(facts, 'no_diff_reason')}.${onBase}`
    };
}
const hollowSuccess = (facts) => {
    const { work, pull, implementation } = facts;
    // A pull request that lags behind its branch may be about to show this run's commits.
    if (!work || !facts.unchanged || facts.stepFailed || pull?.head === 'lagging' || !looksLikeSuccess(facts))
        return undefined;
    if ([allowedNoOp, noDiff, superseded, obsolete].some((proof) => proof(facts)))
        return undefined;
    if (work.planning_files.count)
        return finding('planning_only', say `Only planning files changed: ${few(work.planning_files, code)}.`, say `Carry out the plan, and commit the result.`);
    if (implementation.completed === 'did_not_run')
        return finding('implementation_did_not_run', say `The implementation step was skipped, cancelled or left no outcome, and nothing changed.`, say `Check that step's ${code('if:')}, and the step id in ${setting(facts, 'implementation_completed')}.`);
    const { why, next } = explainEmptyRun(facts);
    const since = work.start_sha
        ? say `since this run began at ${commit(work.start_sha)}`
        : say `against ${baseName(facts)}`;
    return finding('nothing_changed', say `There is no change on ${subjectName(facts)} ${since}.${why}`, next);
};

;// CONCATENATED MODULE: ./src/classify/rules/pull-request.ts





const CATCH_UP_MS = 2000;
/** Where nothing is named and nothing is left to merge, no verdict depends on a pull request. */
function needsMetadata({ change_request, work, changed }) {
    return change_request.named || work?.diff_remains !== 'no' || changed;
}
function unreadable(facts, what, cause) {
    const reasonCode = cause.kind === 'permission' ? 'metadata_permission_missing' : 'metadata_unavailable';
    return finding(reasonCode, say `${what} could not be read from GitHub: ${detailOf(cause)}.`, cureFor(facts, cause), retryIn(facts, cause));
}
const metadataUnavailable = (facts, earlier) => {
    const { change_request, subject, publish } = facts;
    const claimed = publish.superseded_by?.cause ?? publish.followup?.cause;
    if (!change_request.present && change_request.cause && needsMetadata(facts))
        return unreadable(facts, 'The pull request', change_request.cause);
    const isNeeded = !subject.present || subject.changed !== 'no' || subject.diff_remains === 'unavailable';
    if (subject.cause && isNeeded && !earlier.some((found) => found.code === 'git_unavailable'))
        return unreadable(facts, 'The history of the work', subject.cause);
    return claimed ? unreadable(facts, 'The follow-up or replacement', claimed) : undefined;
};
const ambiguousPull = (facts) => {
    const { change_request } = facts;
    if (change_request.present || !change_request.candidates.count || !needsMetadata(facts))
        return undefined;
    return finding('pr_ambiguous', say `Several open pull requests come from this branch: ${few(change_request.candidates, String)}.`, say `Choose one with ${setting(facts, 'pr_number')}.`);
};
const unexpectedBase = (facts) => {
    const { pull } = facts;
    if (!pull || pull.base_matches)
        return undefined;
    return finding('pr_base_mismatch', say `Pull request ${numbered(pull)} targets ${code(pull.base_branch)}, not ${baseName(facts)}.`, say `Change the pull request's base, or correct ${setting(facts, 'base_ref')}.`);
};
const unexpectedHead = (facts) => {
    const { pull } = facts;
    if (!pull?.branch_matches || !needsMetadata(facts))
        return undefined;
    const isAt = say `Pull request ${numbered(pull)} is at ${commit(pull.head_sha)}`;
    if (pull.head === 'lagging')
        return finding('pr_head_mismatch', say `${isAt}, and has not caught up with its branch ${code(pull.head_branch)}.`, say `Run the gate again once GitHub shows the new commits on the pull request.`, duringGrace(facts, CATCH_UP_MS));
    if (pull.head !== 'differs')
        return undefined;
    return finding('pr_head_mismatch', say `${isAt}, but this run is about ${commit(pull.expected_head_sha)}.`, say `If the pull request has moved on, go by the run for its new head. Otherwise bring ${code(pull.head_branch)} up to date and push.`);
};
const closedUnmerged = (facts) => {
    const { pull, publish } = facts;
    const mayBeCarriedOn = superseded(facts) ?? provenFollowup(facts) ?? publish.followup?.cause ?? publish.superseded_by?.cause;
    if (pull?.state !== 'closed' || !facts.diffRemains || mayBeCarriedOn)
        return undefined;
    return finding('pr_closed_unmerged', say `Pull request ${numbered(pull)} was closed, and its changes were not found in ${baseName(facts)}.`, say `Reopen it, or name what carries the work on in ${setting(facts, 'superseded_by')} or ${setting(facts, 'followup')}.`);
};
const conflicts = ({ pull }) => {
    if (pull?.state !== 'open' || pull.mergeable !== 'conflicts')
        return undefined;
    return finding('pr_conflicts', say `Pull request ${numbered(pull)} conflicts with ${code(pull.base_branch)}.`, say `Merge ${code(pull.base_branch)} into ${code(pull.head_branch)}, resolve the conflicts and push.`);
};
const notYetMerged = ({ pull, policy }) => {
    if (pull?.state !== 'open' || policy.require !== 'merge')
        return undefined;
    return finding('pr_not_merged', say `Pull request ${numbered(pull)} is still open, and a merge is required.`, say `Merge it, then run the gate again.`);
};

;// CONCATENATED MODULE: ./src/classify/rules/unproven-claims.ts




const STAGES = ['IMPLEMENTED_VERIFIED', 'FOLLOWUP_CREATED', 'MERGED'];
const PUBLISHED = [
    'FOLLOWUP_CREATED',
    'SUPERSEDED',
    'MERGED',
    'NO_DIFF_SUCCESS',
    'CLOSED_OBSOLETE'
];
/** After these the evidence has gaps, so a claim can be neither proven nor refuted. */
const INCONCLUSIVE = [
    'FAILED_INVALID_INPUT',
    'FAILED_MISSING_TOOLING',
    'FAILED_PR_METADATA_UNAVAILABLE',
    'BLOCKED_CI'
];
const ITEM_FAULTS = {
    not_found: 'does not exist in this repository',
    not_read: 'cannot be checked without a GitHub remote',
    unavailable: 'could not be read',
    closed: 'is closed',
    merged: 'is already merged',
    open: 'cannot carry this work'
};
function unproven(reason, next) {
    return finding('claim_not_proven', reason, next);
}
function unprovenItem(name, item, { pull }) {
    const fault = item.number === pull?.number ? 'is the pull request of this very work' : ITEM_FAULTS[item.state];
    return unproven(say `${code(name)} names ${numbered(item)}, which ${fault}.`, say `Name another issue or pull request that is open, or drop ${code(name)}.`);
}
const unprovenClaim = (facts, earlier) => {
    if (!(0,contract_states/* isProtected */.bz)(facts.workflow_classification) ||
        !facts.work ||
        earlier.some(({ state }) => INCONCLUSIVE.includes(state)))
        return undefined;
    const { followup, superseded_by, state_reached } = facts.publish;
    const claimed = facts.prior_terminal_state.terminal_state;
    const proven = PROOFS.flatMap((proof) => proof(facts)?.state ?? []);
    const holds = (state) => (STAGES.includes(state) ? STAGES.slice(STAGES.indexOf(state)) : [state]).some((stage) => proven.includes(stage));
    if (superseded_by && !holds('SUPERSEDED'))
        return unprovenItem('superseded_by', superseded_by, facts);
    if (followup && !provenFollowup(facts) && !holds('MERGED'))
        return unprovenItem('followup', followup, facts);
    if ((0,contract_states/* isSuccess */.oJ)(claimed) && !holds(claimed))
        return unproven(say `${code('terminal_state')} claims ${code(claimed)}, but ${proven[0] ? `only ${proven[0]} is proven` : 'git and GitHub do not prove it'}.`, say `Finish what that state stands for, or drop the claim.`);
    if (state_reached && !PUBLISHED.some(holds))
        return unproven(say `${code('publish_state_reached')} is true, but no pull request, merge or follow-up holds this run's work.`, say `Open a pull request before the gate runs, or drop the claim.`);
    return undefined;
};

;// CONCATENATED MODULE: ./src/classify/warnings.ts





/** GitHub works out conflicts in the background, normally within seconds of being asked. */
const MERGEABILITY_WAIT_MS = 6000;
const MERGEABILITY_POLL_MS = 1500;
const unapprovedRuns = (facts) => {
    if (!facts.tally?.awaiting_approval.count || !isApprovalOptional(facts))
        return undefined;
    return warning('ci_awaiting_approval', say `${few(facts.tally.awaiting_approval, checkName)} awaits approval, and has not run.`, say `Approve it before merging.`);
};
const unknownMergeability = (facts) => {
    const { pull, changed, ci } = facts;
    if (pull?.state !== 'open' || pull.mergeable !== 'unknown' || !changed)
        return undefined;
    return warning('mergeability_unknown', say `GitHub has not yet said whether pull request ${numbered(pull)} has conflicts.`, say `Look at the pull request before relying on it.`, ci.waited_ms < MERGEABILITY_WAIT_MS ? duringGrace(facts, MERGEABILITY_POLL_MS) : undefined);
};
const deniedTools = ({ agent_outputs: { execution_log: log } }) => {
    if (!log.present || !log.denied_tools.count)
        return undefined;
    return warning('tools_denied', say `The agent was denied ${few(log.denied_tools, code, 5)}.`, say `Allow those tools if its tasks need them.`);
};
const ignoredClaim = (facts) => {
    const { ignored_claim } = facts.publish;
    if (!ignored_claim)
        return undefined;
    const isGitHub = facts.git.status !== 'read' || facts.git.remote === 'github';
    return isGitHub
        ? warning('claim_ignored', say `A marker names ${code(ignored_claim)}, which is not this checkout's pull request.`, say `To judge it, pass ${setting(facts, 'pr_number')}.`)
        : warning('claim_ignored', say `${code(ignored_claim)} proves nothing, because the remote is not this GitHub server.`, say `Git alone decided.`);
};
const unreadExpectations = (facts) => {
    const { git, policy } = facts;
    if (git.status !== 'read' || git.remote === 'github' || !policy.expect_checks.count)
        return undefined;
    return warning('checks_not_read', say `${setting(facts, 'expect_checks')} had no effect, because the checkout has no remote on this GitHub server.`, say `Point ${code('origin')} at the server by its real host name.`);
};
const WARNINGS = [
    unapprovedRuns,
    unknownMergeability,
    deniedTools,
    ignoredClaim,
    unreadExpectations
];

;// CONCATENATED MODULE: ./src/classify/classify.ts
















/** The rows of docs/decision.md that block. Row 5 is `unprotected`; rows 18 to 21 follow in `classify`. */
const BLOCKERS = {
    1: [invalidInput],
    2: [declaredFailure],
    3: [
        malformedEvidence,
        contradictoryMarkers,
        incompleteClaim,
        selfExcuse,
        triggerAsSuccessor
    ],
    4: [gaveUp, cancelled],
    6: [gitUnavailable],
    7: [unfinishedOperation, uncommittedFiles],
    8: [wrongBranch],
    9: [metadataUnavailable, ambiguousPull, unexpectedBase, unexpectedHead],
    10: [closedUnmerged],
    11: [failedNeeds, failedChecks, workflowsNotStarted],
    12: [noOpWithDiff, commitsLeftBehind, followupShortOfRequirement],
    13: [hollowSuccess],
    14: [
        agentError,
        failedImplementation,
        failedTests,
        failedVerification,
        failedJob,
        failedReportingOfUnprovenWork
    ],
    15: [failedReporting],
    16: [unprovenClaim],
    17: [conflicts, notYetMerged]
};
function apply(rules, facts) {
    return rules.reduce((earlier, rule) => earlier.concat(rule(facts, earlier) ?? []), []);
}
function blockersOf(facts) {
    return apply(Object.values(BLOCKERS).flat(), facts);
}
function unprotected({ workflow_classification }) {
    if ((0,contract_states/* isProtected */.bz)(workflow_classification))
        return undefined;
    return finding('unprotected', say `A run classified as ${code(workflow_classification)} is not expected to change code.`, NOTHING_MORE);
}
function proofOf(facts) {
    return unprotected(facts) ?? PROOFS.map((proof) => proof(facts)).find(Boolean);
}
/** The rest of row 11. CI that has neither failed nor passed blocks only a change that it could still make a success. */
function unprovenCi(facts) {
    if (!facts.changed || facts.finalizer_step_status.edited_checkout)
        return [];
    const hoped = factsOf(facts, { ifCiPasses: true });
    return !blockersOf(hoped).length && proofOf(hoped) ? apply(UNPROVEN_CI, facts) : [];
}
function soonest(findings) {
    const times = findings.flatMap(({ recheckInMs }) => recheckInMs ?? []);
    return times.length ? Math.min(...times) : undefined;
}
/** Total and pure: every evidence document has exactly one verdict. */
function classify(evidence) {
    const facts = factsOf(evidence);
    const warnings = WARNINGS.flatMap((warn) => warn(facts) ?? []);
    const proof = proofOf(facts);
    const groups = [unprovenCi(facts), blockersOf(facts), proof ? [] : [fallback(facts)]];
    // The narrator's edits are judged like any others first, so this decides only where they would pass.
    const blockers = [...(groups.find((group) => group.length > 0) ?? []), ...apply([meddlingNarrator], facts)];
    const isWorthWaiting = blockers.every(({ recheckInMs }) => recheckInMs !== undefined);
    return {
        decision: blockers[0] ?? proof ?? fallback(facts),
        blockers,
        warnings,
        recheckInMs: isWorthWaiting ? soonest([...blockers, ...warnings]) : undefined
    };
}

;// CONCATENATED MODULE: ./src/classify/result.ts






const flag = (fact) => (fact ? 'true' : 'false');
function evidenceUsed(facts) {
    const { git, work, pull, ci, tally, implementation, verification, prior_terminal_state: prior } = facts;
    const used = {
        'git.dirty_worktree': git.status === 'read' ? git.dirty_worktree : undefined,
        'subject.changed': work?.changed,
        'subject.diff_remains': work?.diff_remains,
        'subject.pushed': work?.pushed,
        'change_request.state': pull?.state,
        'ci.needs.failed': ci.needs.failed.count || undefined,
        'ci.checks.failed': tally?.failed.count,
        'ci.checks.succeeded': tally?.succeeded.count,
        'implementation.completed': implementation.completed,
        'verification.completed': verification.completed,
        'verification.test_reports.passed': verification.test_reports.present
            ? verification.test_reports.passed
            : undefined,
        'prior_terminal_state.terminal_state': prior.terminal_state ?? undefined,
        'finalizer_step_status.reporting_failure': facts.reportingFailed || undefined,
        observed_phases: facts.observed_phases.join(',') || undefined
    };
    return Object.entries(used)
        .flatMap(([key, value]) => (value === undefined ? [] : [`${key}=${value}`]))
        .join(',');
}
function resultOf(evidence, { decision, blockers }) {
    const facts = factsOf(evidence);
    const { pull, publish } = facts;
    const { state } = decision;
    const success = (0,contract_states/* isSuccess */.oJ)(state);
    const isHeldByPull = facts.changed && facts.pullHoldsWork && pull?.state !== 'closed';
    const markers = {
        implementation_completed: flag(facts.implemented),
        verification_completed: flag(facts.verified),
        publish_state_reached: flag(PUBLISHED.includes(state) || isHeldByPull || provenFollowup(facts) !== undefined),
        terminal_no_op: flag(state === 'NO_DIFF_SUCCESS' || state === 'ALLOW_NO_OP' || (success && claimsNoOp(facts)))
    };
    const successor = [publish.followup, publish.superseded_by].find((item) => item?.state === 'open' || item?.state === 'merged');
    const item = pull ?? successor;
    return {
        terminal_success: flag(success),
        terminal_state: state,
        terminal_reason: message_plain(decision.reason),
        reason_code: decision.code,
        required_next_action: message_plain(decision.next),
        hollow_success_detected: flag(blockers.some((blocker) => blocker.state === 'HOLLOW_SUCCESS')),
        evidence_used: evidenceUsed(facts),
        reporting_failure: flag(facts.reportingFailed || decision.code === 'narrator_edited_checkout'),
        ...markers,
        terminal_failure: flag(!success),
        change_request_url: item?.url ?? '',
        change_request_id: String(item?.number ?? ''),
        pr_url: item?.url ?? '',
        pr_number: String(pull?.number ?? (successor?.is_pull_request ? successor.number : '')),
        observed_phases: facts.observed_phases.join(','),
        missing_evidence: Object.entries(markers)
            .flatMap(([name, value]) => (success || value === 'true' ? [] : [name]))
            .join(','),
        finalizer_schema_version: '1',
        finalizer_confidence: success ? 'high' : 'low',
        finalizer_output_valid: 'true'
    };
}

;// CONCATENATED MODULE: ./src/collect/child-environment.ts
// The step's own inputs, and the files through which a process could forge its results.
const STEP_ONLY = /^(?:INPUT_.*|GITHUB_(?:OUTPUT|STEP_SUMMARY|ENV|PATH|STATE))$/;
/** What git, its filters and the narrator may see. */
function childEnvironment(env, secrets) {
    return Object.fromEntries(Object.entries(env).flatMap(([name, value]) => value === undefined ||
        STEP_ONLY.test(name) ||
        secrets.some((secret) => value === secret || (secret.length >= 8 && value.includes(secret)))
        ? []
        : [[name, value]]));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var inputs_globs = __nccwpck_require__(3010);
;// CONCATENATED MODULE: ./src/inputs/needs.ts



const context = classic_schemas/* record */.g1P(classic_schemas/* string */.YjP(), classic_schemas/* object */.Ikc({ result: (0,values/* keyword */.Si)(contract_states/* STEP_OUTCOMES */.L$) }));
const needs = (0,values/* textAs */.Uy)('${{ toJSON(needs) }}, in a job that lists at least one job under needs:', (text) => {
    const jobs = context.safeParse((0,values/* parseJson */.qF)(text)).data;
    return jobs && Object.keys(jobs).length ? jobs : undefined;
});

// EXTERNAL MODULE: ./src/inputs/references.ts + 1 modules
var references = __nccwpck_require__(2472);
;// CONCATENATED MODULE: ./src/inputs/settings.ts







const settings_MODES = ['gate', 'collect', 'doc_review'];
/** An input's text, or undefined where it counts as unset. */
function given({ inputs }, name) {
    const value = inputs[name];
    if (INPUTS[name].emptyIsEvidence)
        return value?.trim().toLowerCase() === UNSET ? undefined : value;
    return value?.trim() ? value : undefined;
}
function readSettings(invocation, problems) {
    const optional = (name, schema) => {
        const value = given(invocation, name);
        return value === undefined ? undefined : problems.parse('input_invalid', name, schema, value);
    };
    const withDefault = (name, schema) => optional(name, schema) ??
        schema.parse((invocation.host === 'cli' && INPUTS[name].cliDefault) || INPUTS[name].default);
    const repoPath = optional('repo_path', values/* text */.Qq) ?? '.';
    const below = (0,external_node_path_.relative)(invocation.workspace, (0,external_node_path_.resolve)(invocation.workspace, repoPath)).replaceAll(external_node_path_.sep, '/');
    const globs = (0,inputs_globs/* repositoryGlobs */.O0)(below && `${below}/`);
    const hasNeeds = given(invocation, 'needs') !== undefined;
    const timeoutMs = withDefault('checks_timeout', values/* duration */.p0);
    const settings = {
        mode: withDefault('mode', (0,values/* keyword */.Si)(settings_MODES)),
        classification: withDefault('workflow_classification', (0,values/* keyword */.Si)(contract_states/* CLASSIFICATIONS */.Ii)),
        recipeName: optional('recipe_name', values/* text */.Qq) ?? invocation.env.GITHUB_WORKFLOW ?? 'proof-of-done',
        repoPath,
        branchName: optional('branch_name', references/* branchName */.at),
        baseRef: optional('base_ref', references/* branchName */.at),
        prNumber: optional('pr_number', references/* itemNumber */.nI),
        prUrl: optional('pr_url', references/* pullUrl */.XA),
        headSha: optional('head_sha', references/* commitId */.xk),
        startSha: optional('start_sha', references/* commitId */.xk),
        require: withDefault('require', (0,values/* keyword */.Si)(contract_states/* REQUIREMENTS */.dq)),
        ignoreUncommitted: optional('ignore_uncommitted', globs) ?? [],
        planningPaths: optional('planning_paths', globs) ?? [],
        allowNoOp: withDefault('allow_no_op', values/* boolean */.zM),
        noDiffReason: optional('no_diff_reason', values/* text */.Qq),
        needs: optional('needs', needs),
        checks: optional('checks', (0,values/* keyword */.Si)(contract_states/* CHECK_SCOPES */.tE)) ?? (hasNeeds ? 'needs' : 'all'),
        expectChecks: optional('expect_checks', values/* list */.p_) ?? [],
        ignoreChecks: optional('ignore_checks', values/* list */.p_) ?? [],
        allowedSkips: optional('allowed_skips', values/* list */.p_) ?? [],
        allowNoChecks: withDefault('allow_no_checks', values/* boolean */.zM),
        timeoutMs,
        graceMs: Math.min(withDefault('checks_grace', values/* duration */.p0), timeoutMs),
        jobStatus: withDefault('job_status', (0,values/* keyword */.Si)(contract_states/* JOB_STATUSES */.nE)),
        checkRunId: optional('check_run_id', references/* checkRunId */.np),
        testReports: optional('test_reports', values/* list */.p_) ?? []
    };
    if (settings.checks === 'needs' && !hasNeeds)
        problems.add('input_invalid', 'checks is "needs", but the needs input is empty.', 'Set needs to ${{ toJSON(needs) }}, or checks to all or required.');
    if (settings.checks === 'needs' && settings.expectChecks.length)
        problems.add('input_invalid', 'expect_checks is set, but with checks: needs no check is read.', 'Set checks to all or required, or remove expect_checks.');
    return settings;
}

// EXTERNAL MODULE: ./src/collect/files.ts
var files = __nccwpck_require__(2077);
;// CONCATENATED MODULE: ./src/collect/step-files.ts


const NO_STEP_FILES = { paths: [], problems: [] };
const FILE_INPUTS = ['markers_file', 'agent_execution_file', 'narrative_file', 'doc_review_feedback_file'];
function pathOf(invocation, name) {
    const path = given(invocation, name)?.trim();
    return path ? (0,external_node_path_.resolve)(invocation.workspace, path) : undefined;
}
async function readStepFiles({ invocation, settings }) {
    const [tests, agent] = await Promise.all([
        settings.testReports.length
            ? Promise.all(/* import() */[__nccwpck_require__.e(407), __nccwpck_require__.e(966)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1966)).then(({ readTestReports }) => readTestReports(settings.testReports, invocation.workspace))
            : undefined,
        given(invocation, 'agent_execution_file') === undefined
            ? undefined
            : __nccwpck_require__.e(/* import() */ 121).then(__nccwpck_require__.bind(__nccwpck_require__, 6121)).then(({ readAgentLog }) => readAgentLog(pathOf(invocation, 'agent_execution_file')))
    ]);
    return {
        testReports: tests?.reports,
        agentLog: agent?.log,
        paths: [...FILE_INPUTS.flatMap((name) => pathOf(invocation, name) ?? []), ...(tests?.paths ?? [])],
        problems: [...(tests?.problems ?? []), ...(agent?.problem ? [agent.problem] : [])]
    };
}

;// CONCATENATED MODULE: ./src/collect/doc-review.ts





const FEEDBACK_LIMIT_BYTES = 16 * 2 ** 20;
/** Undefined when no `doc_review_*` input is set. */
function readReview(invocation) {
    const [outcome, typed] = [given(invocation, 'doc_review_outcome'), given(invocation, 'doc_review_feedback')];
    const path = pathOf(invocation, 'doc_review_feedback_file');
    if (outcome === undefined && typed === undefined && !path)
        return undefined;
    // The keywords are ASCII, so a stray byte is no reason to refuse the file.
    const file = path ? (0,files/* readText */.yR)(path, FEEDBACK_LIMIT_BYTES, { fatal: false }) : undefined;
    const texts = [typed, file && 'text' in file ? file.text : undefined].filter((text) => text !== undefined);
    return {
        outcome: outcome === undefined ? undefined : ((0,values/* keyword */.Si)(contract_states/* STEP_OUTCOMES */.L$).safeParse(outcome).data ?? 'unknown'),
        feedback: texts.length ? texts.join('\n') : undefined,
        fileFailure: file && 'detail' in file
            ? file.detail
            : texts.some((text) => text.includes('\0'))
                ? 'is not UTF-8 text'
                : undefined
    };
}

;// CONCATENATED MODULE: ./src/collect/ci/needs.ts


function countNeeds({ needs = {}, ignoreChecks, allowedSkips }) {
    const [isIgnored, maySkip] = [(0,inputs_globs/* nameMatcher */.MH)(ignoreChecks), (0,inputs_globs/* nameMatcher */.MH)(allowedSkips)];
    const jobs = Object.entries(needs).map(([name, { result }]) => ({ name, workflow: null, result, url: null }));
    const isExcused = ({ name, result }) => isIgnored(name) || (result === 'skipped' && maySkip(name));
    const judged = jobs.filter((job) => !isExcused(job));
    // A skip is often only the echo of a failure, so failures come first.
    const failed = ['failure', 'cancelled', 'skipped'].flatMap((worst) => judged.filter(({ result }) => result === worst));
    return {
        succeeded: (0,sample/* sample */.XM)(judged.filter(({ result }) => result === 'success')),
        failed: (0,sample/* sample */.XM)(failed),
        excused: (0,sample/* sample */.XM)(jobs.filter(isExcused))
    };
}

;// CONCATENATED MODULE: ./src/subject/named.ts


function isInRepository({ at }, place, { runner }) {
    return !at || (at.host === runner.serverHost && (0,references/* sameRepository */.RB)(at.repository, place.repository));
}
function numberIn(url, place, request) {
    const link = (0,references/* readItemUrl */.pr)(url);
    return link?.at?.isPull && isInRepository(link, place, request) ? link.number : undefined;
}
function namedPull(request, place) {
    const { prNumber, prUrl } = request.settings;
    const claimed = request.markers;
    const describe = (url, number) => url ? url.origin + url.pathname : number === undefined ? undefined : `#${number}`;
    if (!place.repository)
        return { ignored: describe(prUrl ?? claimed.prUrl, prNumber ?? claimed.prNumber) };
    const linked = prUrl && numberIn(prUrl, place, request);
    if (prUrl && !linked) {
        const reason = `pr_url ${quote(describe(prUrl, undefined))} is not a pull request of ${place.repository}.`;
        const next = `Set pr_url to a URL such as https://${request.runner.serverHost}/${place.repository}/pull/123.`;
        return { problem: { code: 'input_invalid', reason, next } };
    }
    if (linked ?? prNumber)
        return { byInput: linked ?? prNumber };
    const byStep = claimed.prUrl ? numberIn(claimed.prUrl, place, request) : claimed.prNumber;
    return { byStep, ignored: byStep ? undefined : describe(claimed.prUrl, undefined) };
}

// EXTERNAL MODULE: ./src/collect/github/hub.ts + 1 modules
var github_hub = __nccwpck_require__(1513);
;// CONCATENATED MODULE: ./src/collect/github/pulls.ts




const PULL = `number url state isDraft mergeable changedFiles author { login } headRepository { nameWithOwner }
  headRefName headRefOid headRef { target { oid } } baseRefName baseRefOid baseRef { target { oid } }
  potentialMergeCommit { oid tree { oid } parents(first: 2) { nodes { oid tree { oid } } } }`;
// These need `contents`, and the pull request is usable without them.
const OPTIONAL = ['headRef', 'baseRef', 'potentialMergeCommit', 'headRepository', 'author'];
const STATES = { OPEN: 'open', CLOSED: 'closed', MERGED: 'merged' };
const state = classic_schemas/* enum */.k5n(['OPEN', 'CLOSED', 'MERGED']).transform((name) => STATES[name]);
const pull = classic_schemas/* lazy */.RZV(() => {
    const ref = classic_schemas/* object */.Ikc({ target: classic_schemas/* object */.Ikc({ oid: references/* sha */.hW }).nullable() }).nullable();
    const commit = classic_schemas/* object */.Ikc({ oid: references/* sha */.hW, tree: classic_schemas/* object */.Ikc({ oid: references/* sha */.hW }) });
    return classic_schemas/* object */.Ikc({
        number: classic_schemas/* int */.Whr().positive(),
        url: classic_schemas/* string */.YjP(),
        state,
        isDraft: classic_schemas/* boolean */.zMY(),
        mergeable: classic_schemas/* string */.YjP(),
        changedFiles: classic_schemas/* int */.Whr().nonnegative(),
        author: classic_schemas/* object */.Ikc({ login: classic_schemas/* string */.YjP() }).nullable(),
        headRepository: classic_schemas/* object */.Ikc({ nameWithOwner: classic_schemas/* string */.YjP() }).nullable(),
        headRefName: classic_schemas/* string */.YjP(),
        headRefOid: references/* sha */.hW,
        headRef: ref,
        baseRefName: classic_schemas/* string */.YjP(),
        baseRefOid: references/* sha */.hW,
        baseRef: ref,
        potentialMergeCommit: commit.extend({ parents: classic_schemas/* object */.Ikc({ nodes: classic_schemas/* array */.YOg(commit) }) }).nullable()
    })
        .transform((found) => {
        const merge = found.potentialMergeCommit;
        const [base, head] = merge?.parents.nodes ?? [];
        return {
            number: found.number,
            url: found.url,
            state: found.state,
            draft: found.isDraft,
            mergeable: found.mergeable === 'MERGEABLE' ? 'yes' : found.mergeable === 'CONFLICTING' ? 'conflicts' : 'unknown',
            author: found.author?.login ?? null,
            headRepository: found.headRepository?.nameWithOwner ?? null,
            headBranch: found.headRefName,
            headSha: found.headRefOid,
            branchSha: found.headRef?.target?.oid,
            baseBranch: found.baseRefName,
            baseSha: found.baseRef?.target?.oid ?? found.baseRefOid,
            changedFiles: found.changedFiles,
            testMerge: merge && base && head?.oid === found.headRefOid
                ? { sha: merge.oid, changesBase: merge.tree.oid !== base.tree.oid }
                : undefined
        };
    });
});
function readPull(hub, number) {
    return hub.current.get(`pull ${number}`, () => hub.ask({
        field: `pullRequest(number: $number) { ${PULL} }`,
        variables: { number: ['Int!', number] },
        schema: classic_schemas/* object */.Ikc({ pullRequest: pull }).transform(({ pullRequest }) => pullRequest),
        optional: OPTIONAL
    }));
}
const MOST_PAGES = 20;
const page = classic_schemas/* lazy */.RZV(() => classic_schemas/* object */.Ikc({ pullRequests: classic_schemas/* object */.Ikc({ pageInfo: github_hub/* pageInfo */.Iq, nodes: classic_schemas/* array */.YOg(pull) }) }));
/** The newest pull requests from one repository's branch. Forks' branches of that name may fill whole pages. */
function readPullsFrom(hub, repository, branch) {
    return hub.current.get(`pulls ${repository} ${branch}`, async () => {
        let after = null;
        for (let pages = 0; pages < MOST_PAGES; pages++) {
            const { pullRequests } = await hub.ask({
                field: `pullRequests(headRefName: $branch, first: 50, after: $after, orderBy: { field: CREATED_AT, direction: DESC }) {
          pageInfo { hasNextPage endCursor } nodes { ${PULL} } }`,
                variables: { branch: ['String!', branch], after: ['String', after] },
                schema: page,
                optional: OPTIONAL
            });
            const own = pullRequests.nodes.filter(({ headRepository }) => (0,references/* sameRepository */.RB)(headRepository, repository));
            if (own.length || !pullRequests.pageInfo.hasNextPage)
                return own;
            after = pullRequests.pageInfo.endCursor;
        }
        throw new unavailable/* Unavailable */.$P('limit', `more than 1000 pull requests come from forks' branches named ${branch}; set pr_number`);
    });
}
const item = classic_schemas/* lazy */.RZV(() => classic_schemas/* union */.KCZ([
    classic_schemas/* object */.Ikc({ url: classic_schemas/* string */.YjP(), pullState: state })
        .transform(({ url, pullState }) => ({ url, state: pullState, is_pull_request: true })),
    classic_schemas/* object */.Ikc({ url: classic_schemas/* string */.YjP(), issueState: state })
        .transform(({ url, issueState }) => ({ url, state: issueState, is_pull_request: false }))
]));
function readItem(hub, number) {
    return hub.current.get(`item ${number}`, () => (0,github_hub/* unlessNotFound */.CA)(hub.ask({
        field: `issueOrPullRequest(number: $number) {
          ... on Issue { url issueState: state } ... on PullRequest { url pullState: state } }`,
        variables: { number: ['Int!', number] },
        schema: classic_schemas/* object */.Ikc({ issueOrPullRequest: item }).transform(({ issueOrPullRequest }) => issueOrPullRequest)
    })));
}
function readPullPaths(hub, { number, headSha }) {
    const files = classic_schemas/* array */.YOg(classic_schemas/* object */.Ikc({ filename: classic_schemas/* string */.YjP() }).transform(({ filename }) => filename));
    return hub.lasting.get(`files ${number} ${headSha}`, () => hub.list(`/pulls/${number}/files`, 'pull-requests', files));
}

;// CONCATENATED MODULE: ./src/subject/choose.ts

/** Whether only this run's own changes count. */
function hasStart({ settings, markers, invocation }, event) {
    return (settings.startSha !== undefined ||
        event.name === 'issue_comment' ||
        event.name === 'pull_request_review_comment' ||
        markers.implementation.isOutcome ||
        given(invocation, 'agent_execution_file') !== undefined);
}
/** A run that asks only whether its `needs` jobs passed. */
function judgesNeedsAlone(request, event) {
    return request.settings.needs !== undefined && !request.markers.any && !hasStart(request, event);
}
/** Whether the event's account of its pull request spares the API, given a checkout with no work. */
function payloadSuffices(request, event) {
    const { checks, planningPaths } = request.settings;
    return (checks === 'needs' && event.pull?.changedFiles !== undefined && !planningPaths.length && !hasStart(request, event));
}
/** The first line that holds decides. Undefined means that there is nothing to judge. */
function chooseSubject(situation) {
    const { checkout, pullNamedBy, event } = situation;
    if (checkout === 'holds_work')
        return 'checkout';
    if (checkout === 'delivered_to_base' && pullNamedBy !== 'input' && !(pullNamedBy && situation.pullIsOpen))
        return 'checkout';
    if (pullNamedBy)
        return 'pull_request';
    if (situation.otherBranchExists)
        return 'branch';
    if (event.headSha && (event.name === 'merge_group' || event.name === 'push'))
        return event.name;
    if (situation.needsAlone && event.sha)
        return 'run';
    return checkout === 'absent' ? undefined : 'checkout';
}
/** The event itself delivered the commit. */
function isEventCommit(kind) {
    return kind === 'push' || kind === 'merge_group' || kind === 'run';
}

;// CONCATENATED MODULE: ./src/collect/github/commits.ts



const MOST_COMPARED_FILES = 300;
function readBranchTip(hub, branch, repository = hub.repository) {
    const schema = classic_schemas/* object */.Ikc({ ref: classic_schemas/* object */.Ikc({ target: classic_schemas/* object */.Ikc({ oid: references/* sha */.hW }) }).nullable() })
        .transform(({ ref }) => ref?.target.oid);
    return hub.current.get(`tip ${repository} ${branch}`, () => hub.ask({
        field: 'ref(qualifiedName: $ref) { target { oid } }',
        variables: { ref: ['String!', `refs/heads/${branch}`] },
        schema
    }, repository));
}
function readDefaultBranch(hub) {
    const schema = classic_schemas/* object */.Ikc({ defaultBranchRef: classic_schemas/* object */.Ikc({ name: classic_schemas/* string */.YjP() }).nullable() })
        .transform((found) => found.defaultBranchRef?.name);
    return hub.lasting.get('default branch', () => hub.ask({ field: 'defaultBranchRef { name }', variables: {}, schema }));
}
function resolveCommit(hub, id) {
    const schema = classic_schemas/* object */.Ikc({ object: classic_schemas/* object */.Ikc({ oid: references/* sha */.hW.optional() }).nullable() })
        .transform(({ object }) => object?.oid);
    return hub.lasting.get(`commit ${id}`, () => hub.ask({ field: 'object(expression: $id) { ... on Commit { oid } }', variables: { id: ['String!', id] }, schema }));
}
const comparison = classic_schemas/* lazy */.RZV(() => classic_schemas/* object */.Ikc({
    merge_base_commit: classic_schemas/* object */.Ikc({ sha: references/* sha */.hW }),
    commits: classic_schemas/* array */.YOg(classic_schemas/* object */.Ikc({
        sha: references/* sha */.hW,
        parents: classic_schemas/* array */.YOg(classic_schemas/* object */.Ikc({ sha: references/* sha */.hW })),
        commit: classic_schemas/* object */.Ikc({ committer: classic_schemas/* object */.Ikc({ date: references/* moment */.n$ }) })
    })),
    files: classic_schemas/* array */.YOg(classic_schemas/* object */.Ikc({
        filename: classic_schemas/* string */.YjP(),
        previous_filename: classic_schemas/* string */.YjP().optional(),
        status: classic_schemas/* string */.YjP(),
        sha: classic_schemas/* string */.YjP().nullable()
    }))
})
    .transform(({ merge_base_commit, commits, files }) => ({
    mergeBase: merge_base_commit.sha,
    changes: files.flatMap((file) => [
        { path: file.filename, content: file.status === 'removed' ? null : (file.sha ?? '') },
        ...(file.status === 'renamed' && file.previous_filename
            ? [{ path: file.previous_filename, content: null }]
            : [])
    ]),
    isComplete: files.length < MOST_COMPARED_FILES,
    commits: commits.map((found) => ({
        sha: found.sha,
        firstParent: found.parents[0]?.sha,
        committedAt: found.commit.committer.date
    }))
})));
/** Undefined when GitHub lacks one of the commits. */
function compare(hub, base, head) {
    const path = `/compare/${base}...${head}`;
    return hub.lasting.get(path, () => (0,github_hub/* unlessNotFound */.CA)(hub.get(path, 'contents', comparison)));
}

;// CONCATENATED MODULE: ./src/collect/survey/scene.ts
/** The branch that a remote-tracking ref stands for. */
function trackedBranch({ place }, ref) {
    const remote = place.homeRemotes.find((name) => ref.startsWith(`refs/remotes/${name}/`));
    return remote && ref.slice(`refs/remotes/${remote}/`.length);
}
function trackingTips({ local, place }, branch) {
    return place.homeRemotes.flatMap((name) => local?.checkout.refs.get(`refs/remotes/${name}/${branch}`) ?? []);
}

;// CONCATENATED MODULE: ./src/collect/survey/base.ts




/** `base_ref` without the remote's name. */
function requestedBase({ request, local }) {
    const name = request.settings.baseRef?.replace(/^refs\/remotes\//, '');
    const remote = ['origin', ...(local?.checkout.remotes.map((known) => known.name) ?? [])].find((prefix) => name?.startsWith(`${prefix}/`));
    return remote ? name?.slice(remote.length + 1) : name;
}
/** The base's name, as far as it is known without asking GitHub. */
function evidentBase(scene) {
    const { event, local, place } = scene;
    const remoteHead = local?.checkout.remoteHeads.get(`refs/remotes/${place.baseRemote}/HEAD`);
    return (requestedBase(scene) ?? event.baseBranch ?? event.defaultBranch ?? (remoteHead && trackedBranch(scene, remoteHead)));
}
/** Where the base stood when the checkout last heard of it. With no remote, the local branch is the base. */
function fetchedTip({ local, place }, base) {
    const hasRemote = local !== undefined && local.checkout.remotes.length > 0;
    return local?.checkout.refs.get(hasRemote ? `refs/remotes/${place.baseRemote}/${base}` : `refs/heads/${base}`);
}
async function defaultBranch(scene) {
    const told = scene.hub && (await (0,unavailable/* attempt */.CD)(readDefaultBranch(scene.hub)));
    if (typeof told === 'string')
        return told;
    const usual = ['main', 'master'].find((name) => fetchedTip(scene, name) ?? scene.local?.checkout.refs.get(`refs/heads/${name}`));
    if (usual)
        return usual;
    throw (told ??
        new unavailable/* Unresolved */.UG('base_not_found', 'base_ref is not set, and there is no default branch, main or master.', 'Set base_ref to the branch that the work will be merged into.'));
}
/** The branch that the work is measured against. Nothing is looked up until it is needed. */
class Base {
    /** Undefined until `name` has had to ask for the default branch. */
    knownName;
    #scene;
    #pull;
    constructor(scene, pull) {
        this.knownName = requestedBase(scene) ?? pull?.baseBranch ?? evidentBase(scene);
        this.#scene = scene;
        this.#pull = pull?.baseBranch === this.knownName ? pull : undefined;
    }
    async name() {
        return (this.knownName ??= await defaultBranch(this.#scene));
    }
    async fetched() {
        return fetchedTip(this.#scene, await this.name());
    }
    /** Where the base is now, or where the checkout last saw it if GitHub cannot say. */
    async tip() {
        const told = await this.#remoteTip();
        if (typeof told === 'string')
            return told;
        const { hub, local } = this.#scene;
        const name = await this.name();
        const tip = (await this.fetched()) ?? (await local?.resolve(name));
        if (tip)
            return tip;
        const cure = `Set base_ref to an existing branch${hub ? '' : ', and fetch it before this step (fetch-depth: 0)'}.`;
        throw told ?? new unavailable/* Unresolved */.UG('base_not_found', `base_ref ${quote(name)} does not resolve to a commit.`, cure);
    }
    /** False too when GitHub cannot say. Whatever needs the base next reports that. */
    async holds(sha) {
        const { history } = this.#scene;
        const read = async () => {
            const fetched = await this.fetched();
            if (fetched && (await history.containsLocally(fetched, sha)))
                return true;
            return history.contains(await this.tip(), sha);
        };
        return (await (0,unavailable/* attemptRemote */.AF)(read())) === true;
    }
    /** Throws if the base does not exist. */
    async verify() {
        if (!(await this.fetched()))
            await (0,unavailable/* attemptRemote */.AF)(this.tip());
    }
    /** Whether being on this base shows that a commit is on the remote. */
    async isRemote() {
        return (await this.fetched()) !== undefined || typeof (await this.#remoteTip()) === 'string';
    }
    async #remoteTip() {
        const { hub } = this.#scene;
        if (this.#pull || !hub)
            return this.#pull?.baseSha;
        return (0,unavailable/* attempt */.CD)(readBaseTip(hub, await this.name()));
    }
}
function readBaseTip(hub, name) {
    return hub.lasting.get(`base ${name}`, () => readBranchTip(hub, name));
}

;// CONCATENATED MODULE: ./src/collect/survey/delivery.ts


async function remoteBranchTip(scene, branch) {
    return scene.hub ? readBranchTip(scene.hub, branch, scene.place.headRepository) : trackingTips(scene, branch)[0];
}
async function trackingHolds(scene, branch, sha) {
    for (const tip of trackingTips(scene, branch))
        if (await scene.history.containsLocally(tip, sha))
            return true;
    return false;
}
/** The first of the named remote branches that holds the checkout's HEAD. */
async function pushedBranch(scene, likely) {
    const { local, hub, history } = scene;
    if (!local)
        return undefined;
    const { head } = local.checkout;
    const names = [...new Set(likely)].filter((name) => name !== undefined);
    for (const name of names)
        if (await trackingHolds(scene, name, head))
            return name;
    for (const name of hub ? names : []) {
        const tip = await remoteBranchTip(scene, name);
        if (tip && (await history.contains(tip, head)))
            return name;
    }
    return undefined;
}
/** Work that has no remote branch of its own may have been pushed under any name, as `git push origin HEAD:name` does. */
async function whereverPushed(scene, ownBranch) {
    const { local, request } = scene;
    const { branchName } = request.settings;
    const named = await pushedBranch(scene, [branchName, local?.checkout.branch]);
    if (named !== undefined || !local || branchName || (ownBranch && (await remoteBranchTip(scene, ownBranch))))
        return named;
    return (await local.trackingRefsThatHold(local.checkout.head)).map((ref) => trackedBranch(scene, ref)).find(Boolean);
}

;// CONCATENATED MODULE: ./src/collect/git/output.ts

// Parsers of git's output. Each returns undefined for output that is cut short or of another shape.
function records(output, terminator = '\0') {
    const all = output.split(terminator);
    return all.pop() === '' ? all : undefined;
}
function each(items, parse) {
    const parsed = items?.map(parse);
    return parsed?.every((item) => item !== undefined) ? parsed : undefined;
}
/** Null for no output, which is how git says that there is none. */
function objectId(output) {
    if (output === '')
        return null;
    return references/* OBJECT_ID */.SN.test(output.trimEnd()) ? output.trimEnd() : undefined;
}
/** `status --porcelain -z --branch --no-renames`. The header tells a clean tree from no answer. */
function statusPaths(output) {
    const all = records(output);
    if (!all?.shift()?.startsWith('## '))
        return undefined;
    return each(all, (record) => (/^[ A-Z?]{2} ./s.test(record) ? record.slice(3) : undefined));
}
/** `ls-files -v -z`: the entries that are marked assume-unchanged or skip-worktree. */
function hiddenEntries(output) {
    if (output && !(/^[A-Za-z] /.test(output) && output.endsWith('\0')))
        return undefined;
    return Array.from(`\0${output}`.matchAll(/\0([a-zS]) ([^\0]+)/g), ([, tag = '', path = '']) => ({
        path,
        skipsWorktree: tag.toUpperCase() === 'S'
    }));
}
const DIFF_TREE = ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none'];
/** What `DIFF_TREE` prints. */
function output_changes(output) {
    const fields = records(output);
    if (!fields || fields.length % 2)
        return undefined;
    const found = [];
    for (let index = 0; index < fields.length; index += 2) {
        const [, mode, id, kind] = /^:\d{6} (\d{6}) \w+ (\w+) ([A-Z])$/.exec(fields[index] ?? '') ?? [];
        const path = fields[index + 1];
        if (!kind || !path)
            return undefined;
        found.push({ path, content: kind === 'D' ? null : `${mode} ${id}` });
    }
    return found;
}
/** `rev-list --timestamp --parents` */
function datedCommits(output) {
    return each(records(output, '\n'), (line) => {
        const [seconds = '', sha = '', firstParent] = line.split(' ');
        return /^\d+$/.test(seconds) && references/* OBJECT_ID */.SN.test(sha)
            ? { sha, firstParent, committedAt: Number(seconds) * 1000 }
            : undefined;
    });
}
/** Lines of an object id, a space and some text. */
function labelledIds(output) {
    return each(records(output, '\n'), (line) => {
        const space = line.indexOf(' ');
        return space > 0 && references/* OBJECT_ID */.SN.test(line.slice(0, space)) ? [line.slice(0, space), line.slice(space + 1)] : undefined;
    });
}
/** `config -z --get-regexp`. A key with no value is true. */
function configEntries(output) {
    return each(records(output), (record) => {
        const [, key, value = 'true'] = /^([a-z]+\.[^\n]+)(?:\n(.*))?$/s.exec(record) ?? [];
        return key ? [key, value] : undefined;
    });
}

;// CONCATENATED MODULE: ./src/collect/git/own-commits.ts

const MOST_INSPECTED = 200;
const MADE_HERE = /^(?:commit|cherry-pick|revert|am)\b|^(?:rebase|pull)\b.*?\((?:pick|reword|edit|squash|fixup|continue)\):/;
function madeCommit(entry, base) {
    const merged = /^merge (.+?): Merge made/.exec(entry)?.[1];
    // Merging the base back in is a pull by another name.
    if (merged)
        return merged !== 'FETCH_HEAD' && !merged.endsWith(`/${base}`);
    return MADE_HERE.test(entry);
}
function readReflog(local, refs) {
    return local.read(['log', '--walk-reflogs', '--max-count=10000', '--format=%H %gs', ...refs, '--'], labelledIds);
}
/** Where a local branch began. A runner's checkout creates its branches anew for each job. */
async function firstPosition(local, branch) {
    const ref = `refs/heads/${branch}`;
    return local.checkout.refs.has(ref) ? (await readReflog(local, [ref])).at(-1)?.[0] : undefined;
}
/** The commits since `since` that the reflog shows were made in this checkout, newest first. */
async function ownCommits(local, since, base) {
    const { head } = local.checkout;
    if (head === since)
        return [];
    const [reflog, commits] = await Promise.all([
        readReflog(local, ['HEAD', '--branches']),
        local.commits(head, [since], ['--topo-order'])
    ]);
    const made = new Set(reflog.filter(([, entry]) => madeCommit(entry, base)).map(([sha]) => sha));
    return commits.filter(({ sha }) => made.has(sha));
}
/** The paths that those commits changed on balance, so that neither a pull nor a revert is work. */
async function ownChanges(local, since, base) {
    const commits = (await ownCommits(local, since, base)).slice(0, MOST_INSPECTED);
    const [before, after] = [new Map(), new Map()];
    for (const { sha, firstParent = sha } of commits) {
        const [forward, backward] = await Promise.all([local.changes(firstParent, sha), local.changes(sha, firstParent)]);
        for (const { path, content } of forward)
            if (!after.has(path))
                after.set(path, content);
        for (const { path, content } of backward)
            before.set(path, content);
    }
    return [...after].filter(([path, content]) => content !== before.get(path)).map(([path]) => path);
}

;// CONCATENATED MODULE: ./src/collect/survey/standing.ts



/** HEAD is a commit that the event brought along, or one of GitHub's test merges. */
function isAtEventCommit({ local, event }, pull) {
    if (!local)
        return false;
    const { head, refs } = local.checkout;
    const testMerge = refs.get(`refs/remotes/pull/${pull?.number ?? event.pullNumber}/merge`);
    return [event.sha, event.headSha, event.pull?.baseSha, pull?.testMerge?.sha, testMerge].includes(head);
}
function isAtFetchedBase(scene) {
    const base = evidentBase(scene);
    return base !== undefined && scene.local !== undefined && fetchedTip(scene, base) === scene.local.checkout.head;
}
async function standingOf(scene, base, pull) {
    const { local, event, history } = scene;
    if (!local)
        return 'absent';
    if (isAtEventCommit(scene, pull))
        return 'idle';
    const { head } = local.checkout;
    if (await base.holds(head))
        return event.sha && (await ownCommits(local, event.sha, await base.name())).length ? 'delivered_to_base' : 'idle';
    for (const tip of new Set([event.sha, event.headSha]))
        if (tip && (await (0,unavailable/* attemptRemote */.AF)(history.contains(tip, head))) === true)
            return 'idle';
    return 'holds_work';
}

;// CONCATENATED MODULE: ./src/collect/survey/find-pull.ts







const MOST_ENDED_INSPECTED = 5;
async function orCause(finding, namedBy) {
    const found = await (0,unavailable/* attemptRemote */.AF)(finding);
    return found instanceof unavailable/* Unavailable */.$P ? { namedBy, cause: found.why } : found;
}
function chooseOpen(scene, open) {
    const claimed = open.filter(({ number }) => number === scene.named.byStep);
    const onRequestedBase = open.filter(({ baseBranch }) => baseBranch === requestedBase(scene));
    const pull = [open, claimed, onRequestedBase].find((some) => some.length === 1)?.[0];
    return pull ? { pull } : { candidates: open };
}
function pullFromPayload(scene) {
    const { request, event, named, local } = scene;
    const isIdle = !local || isAtEventCommit(scene) || isAtFetchedBase(scene);
    return isIdle && (named.byInput ?? event.pullNumber) === event.pullNumber && payloadSuffices(request, event)
        ? event.pull
        : undefined;
}
async function findNamedPull(scene) {
    const { hub, event, named } = scene;
    if (!hub)
        return {};
    const namedBy = named.byInput ? 'input' : 'event';
    const number = named.byInput ?? event.pullNumber;
    const told = pullFromPayload(scene);
    if (told)
        return { pull: told, namedBy };
    if (number)
        return orCause(readPull(hub, number).then((pull) => ({ pull, namedBy })), namedBy);
    if (!event.pullSource)
        return {};
    const choose = (pulls) => {
        const open = pulls.filter(({ state }) => state === 'open');
        const atHead = pulls.filter(({ headSha }) => headSha === event.headSha);
        const openAtHead = atHead.filter(({ state }) => state === 'open');
        if (openAtHead.length)
            return { ...chooseOpen(scene, openAtHead), namedBy };
        if (atHead.length)
            return { pull: atHead[0], namedBy };
        return open.length ? { ...chooseOpen(scene, open), namedBy } : {};
    };
    return orCause(readPullsFrom(hub, event.pullSource.repository, event.pullSource.branch).then(choose), namedBy);
}
/** A branch name may be used again after its pull request has ended. */
async function holdsSomeOf(scene, pull, sha) {
    const { history, event } = scene;
    const fetched = fetchedTip(scene, pull.baseBranch);
    if (pull.headSha === sha)
        return true;
    if (await history.contains(sha, pull.headSha)) {
        if ([event.sha, fetched].includes(pull.headSha) && event.branch !== pull.headBranch)
            return false;
        const fork = (await history.mergeBase(pull.baseSha, sha)) ?? (fetched && (await history.mergeBase(fetched, sha)));
        return !fork || fork === pull.headSha || !(await history.contains(fork, pull.headSha));
    }
    return (await history.contains(pull.headSha, sha)) && !(fetched && (await history.containsLocally(fetched, sha)));
}
async function findPullOfBranch(scene, branch, sha) {
    const { hub, place, named } = scene;
    if (!hub)
        return {};
    const find = async () => {
        if (!branch) {
            const claimed = named.byStep && (await (0,unavailable/* attemptRemote */.AF)(readPull(hub, named.byStep)));
            const isOwn = claimed &&
                !(claimed instanceof unavailable/* Unavailable */.$P) &&
                claimed.headSha === sha &&
                (0,references/* sameRepository */.RB)(claimed.headRepository, place.headRepository);
            return isOwn ? { pull: claimed } : {};
        }
        const pulls = await readPullsFrom(hub, place.headRepository ?? hub.repository, branch);
        const open = pulls.filter(({ state }) => state === 'open');
        if (open.length)
            return chooseOpen(scene, open);
        const mergedFirst = [...pulls.filter(({ state, headSha }) => state === 'merged' && headSha === sha), ...pulls];
        for (const pull of mergedFirst.slice(0, MOST_ENDED_INSPECTED))
            if (await holdsSomeOf(scene, pull, sha))
                return { pull };
        return {};
    };
    return orCause(find());
}
/** The checkout is more than the base as it was fetched, or the commit of an event that has no pull request. */
function mayHaveOwnPull(scene) {
    const { local, event, request } = scene;
    if (!local)
        return false;
    if (isAtFetchedBase(scene) && local.checkout.head === (event.sha ?? local.checkout.head))
        return false;
    return !(isAtEventCommit(scene) &&
        (event.name === 'push' || event.name === 'merge_group' || judgesNeedsAlone(request, event)));
}
async function findPullOfCheckout(scene) {
    const { local, place } = scene;
    if (!local || !mayHaveOwnPull(scene))
        return {};
    const { head, branch } = local.checkout;
    const base = await (0,unavailable/* attempt */.CD)(new Base(scene).name());
    const isFork = !(0,references/* sameRepository */.RB)(place.headRepository, place.repository);
    const unlessBase = (name) => typeof name === 'string' && (isFork || name !== base) ? name : undefined;
    const own = unlessBase(branch);
    const [pushedAs, found] = await Promise.all([
        (0,unavailable/* attemptRemote */.AF)(whereverPushed(scene, own)),
        findPullOfBranch(scene, own, head)
    ]);
    const other = unlessBase(pushedAs);
    const isSettled = found.pull ?? found.candidates ?? found.cause;
    return { ...(isSettled || !other || other === own ? found : await findPullOfBranch(scene, other, head)), pushedAs };
}

;// CONCATENATED MODULE: ./src/collect/survey/claimed-items.ts




function unreadItem(item) {
    if (!item)
        return null;
    return {
        number: item.number,
        from_step: item.fromStep,
        is_trigger: false,
        state: 'not_read',
        is_pull_request: false,
        url: null,
        cause: null
    };
}
async function triggerNumber(scene) {
    const { event } = scene;
    return event.pullSource ? (await findNamedPull({ ...scene, named: {} })).pull?.number : event.triggerNumber;
}
/** What became of the issue or pull request that `followup` or `superseded_by` names. */
async function readClaimedItem(scene, item) {
    const { hub, place, request } = scene;
    const unread = unreadItem(item);
    if (!item || !unread || !hub)
        return unread;
    if (!isInRepository(item, place, request))
        return { ...unread, state: 'not_found' };
    const found = (await (0,unavailable/* attempt */.CD)(readItem(hub, item.number))) ?? { state: 'not_found' };
    const facts = found instanceof unavailable/* Unavailable */.$P ? { state: 'unavailable', cause: found.why } : found;
    return { ...unread, ...facts, is_trigger: item.number === (await triggerNumber(scene)) };
}

;// CONCATENATED MODULE: ./src/collect/survey/diff.ts





const NO_DIFF = { meaningful: (0,sample/* sample */.XM)([]), planning: (0,sample/* sample */.XM)([]), isAbsorbed: false };
async function toDiff({ scene, found, sha }, { paths, ownPaths, isComplete }) {
    const { isPlanning, hub } = scene;
    const isMeaningful = (path) => !isPlanning(path);
    let meaningful = paths.filter(isMeaningful);
    if (!meaningful.length && !isComplete) {
        if (!hub || found.pull?.headSha !== sha || ownPaths.some(isMeaningful))
            throw new unavailable/* Unavailable */.$P('limit', 'the API lists only 300 changed files, and none of those is meaningful; check out with fetch-depth: 0');
        meaningful = (await readPullPaths(hub, found.pull)).filter(isMeaningful);
    }
    return {
        meaningful: (0,sample/* sample */.XM)(meaningful),
        planning: (0,sample/* sample */.XM)(paths.filter(isPlanning)),
        isAbsorbed: !meaningful.length && ownPaths.some(isMeaningful)
    };
}
function counted(files, changesBase) {
    return {
        ...NO_DIFF,
        meaningful: { count: changesBase ? Math.max(1, files) : 0, first: [] },
        isAbsorbed: !changesBase && files > 0
    };
}
/** GitHub's own account of a pull request, which needs no further request. It knows no paths. */
function accountOf({ scene, sha }, pull) {
    if (pull?.headSha !== sha || pull.changedFiles === undefined || scene.request.settings.planningPaths.length)
        return {};
    const rough = counted(pull.changedFiles, pull.changedFiles > 0);
    if (pull === pullFromPayload(scene))
        return { exact: rough };
    if (pull.state !== 'open')
        return {};
    if (pull.mergeable === 'conflicts')
        return { exact: counted(pull.changedFiles, true) };
    return { rough, exact: pull.testMerge && counted(pull.changedFiles, pull.testMerge.changesBase) };
}
async function diffFromBase(target) {
    const { scene, sha, base, found } = target;
    if (found.pull?.state === 'merged' && found.pull.headSha === sha)
        return NO_DIFF;
    const { exact, rough } = accountOf(target, found.pull);
    if (exact)
        return exact;
    const fetched = await base.fetched();
    if (fetched && (await scene.history.containsLocally(fetched, sha)))
        return NO_DIFF;
    const effect = await (0,unavailable/* attemptRemote */.AF)(scene.history.mergeEffect(await base.tip(), sha));
    if (!(effect instanceof unavailable/* Unavailable */.$P))
        return toDiff(target, effect);
    if (rough)
        return rough;
    // The base has moved on, and unpushed commits can be compared only with where it stood.
    if (fetched && effect.why.kind === 'history')
        return toDiff(target, await scene.history.mergeEffect(fetched, sha));
    throw effect;
}
async function diffFromStart(target, start) {
    return toDiff(target, await target.scene.history.mergeEffect(start, target.sha));
}
/** On the base, others' commits arrive by `git pull`, so only those that this checkout made are its work. */
async function diffOfOwnCommits(target) {
    const { local, event, request } = target.scene;
    if (target.kind !== 'checkout' || !local)
        return NO_DIFF;
    const base = await target.base.name();
    // GITHUB_SHA says nothing about a checkout of another repository. Outside a workflow there is no run to credit.
    const since = event.sha ?? (request.runner.runId && (await firstPosition(local, base)));
    if (!since)
        return NO_DIFF;
    const paths = await ownChanges(local, since, base);
    return toDiff(target, { paths, ownPaths: paths, isComplete: true });
}

// EXTERNAL MODULE: ./src/collect/github/runs.ts
var runs = __nccwpck_require__(3204);
;// CONCATENATED MODULE: ./src/collect/survey/target.ts







function isEventsPull({ pullSource, pullNumber }, pull) {
    if (!pull || !pullSource)
        return pull !== undefined && pullNumber === pull.number;
    return pullSource.branch === pull.headBranch && (0,references/* sameRepository */.RB)(pullSource.repository, pull.headRepository);
}
/** The head that a named pull request must have, where anything says so. */
function expectedHead({ request, event }, pull) {
    // A run with a start may itself have moved the pull request.
    return (request.settings.headSha ?? (isEventsPull(event, pull) && !hasStart(request, event) ? event.headSha : undefined));
}
/** `branch_name`, where it is not the branch that the checkout or the push is on anyway. */
function otherBranch({ request, event, local }) {
    const { branchName } = request.settings;
    return branchName === local?.checkout.branch || (event.name === 'push' && branchName === event.branch)
        ? undefined
        : branchName;
}
/** Work that follows a pull request which has ended, such as a release commit or a backport, is not part of it. */
async function hasMovedOn({ scene, standing, branch }, pull, head) {
    if (pull.state === 'open')
        return false;
    if (standing !== 'holds_work')
        return true;
    if ((branch ?? pull.headBranch) === pull.headBranch)
        return false;
    return pull.state === 'merged' || !(await scene.history.containsLocally(head, pull.headSha));
}
async function checkoutTarget(target, head) {
    const { scene, found, branch } = target;
    const { pull, namedBy } = found;
    if (!pull || !namedBy)
        return { ...target, sha: head };
    if (namedBy === 'event' && (await hasMovedOn(target, pull, head))) {
        const forgotten = { pull: undefined, pullNumber: undefined, pullSource: undefined, baseBranch: undefined };
        return findTarget({ ...scene, event: { ...scene.event, ...forgotten } });
    }
    const pushedAs = pull.headSha === head ? pull.headBranch : await (0,unavailable/* attemptRemote */.AF)(pushedBranch(scene, [pull.headBranch, branch]));
    return { ...target, sha: head, found: { ...found, pushedAs } };
}
/** Returns only what was found when a pull request is named and cannot be read. */
async function findTarget(scene) {
    const { request, event, local } = scene;
    const named = await findNamedPull(scene);
    if (named.namedBy && !named.pull)
        return named;
    const found = named.pull ? named : await findPullOfCheckout(scene);
    const base = new Base(scene, found.pull);
    if (request.settings.baseRef && (local ?? request.settings.checks !== 'needs'))
        await base.verify();
    const standing = await standingOf(scene, base, found.pull);
    const branch = !named.pull && (standing === 'idle' || standing === 'absent') ? otherBranch(scene) : undefined;
    const branchTip = branch && (await remoteBranchTip(scene, branch));
    const kind = chooseSubject({
        checkout: standing,
        pullNamedBy: named.namedBy,
        pullIsOpen: named.pull?.state === 'open',
        otherBranchExists: Boolean(branchTip),
        event,
        needsAlone: judgesNeedsAlone(request, event)
    });
    const common = { scene, standing, base, found };
    if (kind === 'checkout' && local)
        return checkoutTarget({ ...common, kind, branch: local.checkout.branch }, local.checkout.head);
    if (kind === 'pull_request' && named.pull) {
        const { headSha, headBranch } = named.pull;
        const expected = expectedHead(scene, named.pull) ?? headSha;
        return { ...common, kind, sha: headSha.startsWith(expected) ? headSha : expected, branch: headBranch };
    }
    if (kind === 'branch' && branchTip) {
        const itsOwn = branch === (await new Base(scene).name()) ? {} : await findPullOfBranch(scene, branch, branchTip);
        return { ...common, kind, sha: branchTip, branch, found: itsOwn, base: new Base(scene, itsOwn.pull) };
    }
    const sha = kind === 'run' ? event.sha : event.headSha;
    if (kind && sha)
        return { ...common, kind, sha, branch: event.branch, found: {} };
    throw new unavailable/* Unresolved */.UG('nothing_to_judge', `There is no checkout${branch ? `, branch_name ${branch} is not on the remote,` : ''} and no pull request is named.`, 'Check the repository out first (set repo_path if it is in a subfolder), or set pr_number or branch_name.');
}

;// CONCATENATED MODULE: ./src/collect/survey/start.ts




/** Where this run began, or undefined if all of the subject's changes count as its work. */
async function findStart({ scene, sha, base, found }) {
    const { request, event, hub, history } = scene;
    const { startSha } = request.settings;
    if (startSha) {
        const start = sha.startsWith(startSha) ? sha : await history.resolve(startSha);
        if (start)
            return start;
        throw new unavailable/* Unresolved */.UG('start_not_found', `start_sha ${startSha} is not a commit of this repository.`, 'Set start_sha to what git rev-parse HEAD printed before the work began.');
    }
    if (!hasStart(request, event))
        return undefined;
    const eventsHead = isEventsPull(event, found.pull) ? event.headSha : undefined;
    // A workflow_run starts long after the push that it names, and others may have pushed in between.
    if (eventsHead && (eventsHead === sha || event.name !== 'workflow_run'))
        return eventsHead;
    if (!hub || sha === event.sha || (await base.holds(sha)))
        return event.sha;
    const began = event.commentedAt ?? (request.runner.runId && (await (0,runs/* readRunCreatedAt */.V)(hub, request.runner)));
    if (!began)
        return undefined;
    // Commits are dated in whole seconds.
    const cutoff = Math.floor(began / 1000) * 1000;
    return history.newestBefore(sha, cutoff, await base.tip(), [event.sha, eventsHead, await base.fetched()]);
}

;// CONCATENATED MODULE: ./src/collect/survey/assess.ts




const yesIf = (fact) => (fact ? 'yes' : 'no');
const isMeaningful = (diff) => diff instanceof unavailable/* Unavailable */.$P ? 'unavailable' : yesIf(diff.meaningful.count > 0);
/** A branch that began on the base and still has nothing of its own has at most merged the base in, which is no work. */
async function onlyFollowsBase({ scene, base, found }, start, remaining) {
    if (found.pull ?? scene.request.settings.startSha)
        return undefined;
    const diff = await remaining;
    const isEmpty = !(diff instanceof unavailable/* Unavailable */.$P) && !diff.meaningful.count && !diff.isAbsorbed;
    return isEmpty && (await base.holds(start)) ? diff : undefined;
}
async function workOfThisRun(target, isOnBase, remaining) {
    const { scene, kind, found } = target;
    const start = await findStart(target);
    if (!start && (isEventCommit(kind) || found.pull?.state === 'merged'))
        return { diff: NO_DIFF, isDelivered: true };
    if (isOnBase && !scene.request.settings.startSha)
        return { start, diff: await diffOfOwnCommits(target) };
    if (start)
        return { start, diff: (await onlyFollowsBase(target, start, remaining)) ?? (await diffFromStart(target, start)) };
    const diff = await remaining;
    if (diff instanceof unavailable/* Unavailable */.$P)
        throw diff;
    return { diff };
}
async function isPushed({ scene, kind, sha, base, found }, isOnBase) {
    if (kind !== 'checkout')
        return 'yes';
    if (scene.place.remote === 'none')
        return 'not_applicable';
    if (typeof found.pushedAs === 'string' || [found.pull?.headSha, scene.event.sha].includes(sha))
        return 'yes';
    if (isOnBase && (await base.isRemote()))
        return 'yes';
    return found.pushedAs instanceof unavailable/* Unavailable */.$P ? 'unavailable' : 'no';
}
/** The names that the subject's branch goes by, the best first. */
function branchNames({ branch, found, standing }, pull) {
    const pushedAs = standing !== 'idle' || !branch ? found.pushedAs : undefined;
    return [pull?.branch_matches && pull.head_branch, branch, pushedAs].filter((name) => typeof name === 'string');
}
/** Answers each question about the subject, once. */
async function assess(target, pull) {
    const { scene, kind, sha, standing, base, found } = target;
    const { branchName } = scene.request.settings;
    const isOnBase = (kind === 'branch' || (kind === 'checkout' && standing !== 'holds_work')) && (await base.holds(sha));
    const isMoot = isEventCommit(kind) || isOnBase;
    const remaining = isMoot ? Promise.resolve(NO_DIFF) : (0,unavailable/* attempt */.CD)(diffFromBase(target));
    const [diff, work, pushed] = await Promise.all([
        remaining,
        (0,unavailable/* attempt */.CD)(workOfThisRun(target, isOnBase, remaining)),
        isPushed(target, isOnBase)
    ]);
    const diffRemains = isEventCommit(kind) ? 'not_applicable' : isMeaningful(diff);
    // With nothing to merge and no pull request, when the commits were made is of no consequence.
    const isIrrelevant = work instanceof unavailable/* Unavailable */.$P && work.why.kind !== 'git' && !isMoot && diffRemains === 'no' && !pull;
    const known = work instanceof unavailable/* Unavailable */.$P ? undefined : work;
    const names = branchNames(target, pull);
    return {
        present: true,
        kind,
        sha,
        branch: names[0] ?? null,
        on_expected_branch: branchName === undefined || names.includes(branchName),
        holds_work: kind === 'checkout' && standing === 'holds_work',
        has_commits: !isMoot,
        start_sha: known?.start ?? null,
        diff_remains: diffRemains,
        already_in_base: !(diff instanceof unavailable/* Unavailable */.$P) && diff.isAbsorbed,
        changed: known ? yesIf(known.isDelivered ?? known.diff.meaningful.count > 0) : isIrrelevant ? 'no' : 'unavailable',
        changed_files: (known?.diff ?? NO_DIFF).meaningful,
        planning_files: (known?.diff ?? NO_DIFF).planning,
        pushed,
        cause: [diff, isIrrelevant ? undefined : work, pushed === 'unavailable' && found.pushedAs].find((reading) => reading instanceof unavailable/* Unavailable */.$P)?.why ?? null
    };
}

;// CONCATENATED MODULE: ./src/collect/survey/pull-identity.ts




/** Whether the subject was built on the pull request's head, even across the edge of a shallow clone. */
async function isOnTop({ scene, sha }, pull) {
    const { history, local } = scene;
    if ((await (0,unavailable/* attemptRemote */.AF)(history.contains(sha, pull.headSha))) === true)
        return true;
    if (!local || !(await local.resolve(sha)))
        return false;
    const fetched = await local.newestFetched(sha);
    if ((await local.recordedParents(fetched)).includes(pull.headSha))
        return true;
    return (await (0,unavailable/* attemptRemote */.AF)(history.contains(fetched, pull.headSha))) === true;
}
async function headRelation(target, pull) {
    const { scene, sha, kind } = target;
    const isOpen = pull.state === 'open';
    if (pull.headSha === sha) {
        if (!sha.startsWith(scene.request.settings.headSha ?? ''))
            return 'differs';
        const isPresentHead = kind === 'pull_request' && expectedHead(scene, pull) === undefined;
        return isOpen && isPresentHead && (pull.branchSha ?? sha) !== sha ? 'lagging' : 'matches';
    }
    if (isOpen && pull.branchSha?.startsWith(sha))
        return 'lagging';
    if (kind === 'pull_request')
        return isOpen && !pull.branchSha && (await isOnTop(target, pull)) ? 'lagging' : 'differs';
    if (!(await isOnTop(target, pull)))
        return 'differs';
    return isOpen && !pull.branchSha && (await trackingHolds(scene, pull.headBranch, sha)) ? 'lagging' : 'lacks_commits';
}
async function identify(target, pull) {
    const { scene, sha, branch, found } = target;
    return {
        present: true,
        provider: 'github',
        named: found.namedBy !== undefined,
        number: pull.number,
        url: pull.url,
        state: pull.state,
        draft: pull.draft,
        mergeable: pull.mergeable,
        opened_by_workflow: /^github-actions(?:\[bot\])?$/.test(pull.author ?? ''),
        head_branch: pull.headBranch,
        head_sha: pull.headSha,
        expected_head_sha: scene.request.settings.headSha ?? sha,
        base_branch: pull.baseBranch,
        // A local branch may go by any name, as long as its commits reached the pull request's.
        branch_matches: [branch ?? pull.headBranch, found.pushedAs].includes(pull.headBranch) || pull.headSha === sha,
        base_matches: (requestedBase(scene) ?? pull.baseBranch) === pull.baseBranch,
        head: await headRelation(target, pull)
    };
}

;// CONCATENATED MODULE: ./src/collect/survey/survey.ts






function noPull({ namedBy, candidates = [], cause }) {
    return {
        present: false,
        named: namedBy !== undefined,
        candidates: (0,sample/* sample */.XM)(candidates.map(({ number }) => `#${number}`)),
        cause: cause ?? null
    };
}
function emptySurvey(cause = null) {
    return { subject: { present: false, cause }, pull: noPull({}), checks: { status: 'not_read' } };
}
/** Where checks are read whatever the diff: an open pull request's head, or the commit that the event delivered. */
async function certainCiTarget({ scene, kind, sha, base, found }, pull) {
    const { event } = scene;
    if (pull) {
        const rulesOf = (isEventsPull(event, found.pull) && event.stackBase) || pull.base_branch;
        return pull.state === 'open' && pull.head === 'matches' ? { sha, rulesOf, mustReport: true } : undefined;
    }
    if (kind === 'merge_group')
        return { sha, rulesOf: await base.name(), mustReport: true };
    return isEventCommit(kind) ? pushedCommit({ scene, sha, base }) : undefined;
}
async function pushedCommit({ scene, sha, base }, repository) {
    return {
        sha,
        repository,
        rulesOf: scene.request.settings.checks === 'required' ? await base.name() : undefined,
        mustReport: false
    };
}
function isPushedWork({ pushed, changed, diff_remains }) {
    return pushed === 'yes' && (changed === 'yes' || diff_remains === 'yes');
}
async function surveyTarget(target, reader, lookBegan) {
    const { scene, found, base } = target;
    const pull = found.pull && (await identify(target, found.pull));
    // An expected head that the pull request does not have may not exist at all, so the real one is measured.
    const assessing = (0,unavailable/* ahead */.Uc)(assess(pull && target.kind === 'pull_request' ? { ...target, sha: pull.head_sha } : target, pull));
    const readChecks = async (ci) => {
        const where = (await certainCiTarget(target, pull)) ??
            (!pull && isPushedWork(await assessing) ? await pushedCommit(target, scene.place.headRepository) : undefined);
        const reading = where && (await ci.read(where, lookBegan));
        return reading && { checks: reading.tally, plan: reading.plan };
    };
    const [subject, checks] = await Promise.all([assessing, reader && (0,unavailable/* attempt */.CD)(readChecks(reader))]);
    const { byStep } = scene.named;
    return {
        baseRef: base.knownName,
        subject,
        pull: pull ?? noPull(found),
        ignoredClaim: byStep && byStep !== (pull?.number ?? scene.event.triggerNumber) ? `#${byStep}` : undefined,
        ...(checks instanceof unavailable/* Unavailable */.$P
            ? { checks: { status: 'unavailable', cause: checks.why } }
            : (checks ?? { checks: { status: 'not_read' } }))
    };
}
async function survey(scene, reader, lookBegan) {
    if (scene.named.problem)
        return { ...emptySurvey(), problem: scene.named.problem };
    try {
        const target = await findTarget(scene);
        return 'sha' in target ? await surveyTarget(target, reader, lookBegan) : { ...emptySurvey(), pull: noPull(target) };
    }
    catch (error) {
        if (error instanceof unavailable/* Unavailable */.$P)
            return emptySurvey(error.why);
        if (error instanceof unavailable/* Unresolved */.UG)
            return { ...emptySurvey(), problem: error.problem };
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/collect/document.ts




/** The evidence before git or GitHub is read: the policy, and what earlier steps declared or left in files. */
function declaredEvidence({ invocation, settings, markers, problems }, files) {
    const { subject, pull, checks } = emptySurvey();
    return {
        schema_version: 1,
        recipe_name: settings.recipeName,
        workflow_classification: settings.classification,
        repo_path: settings.repoPath,
        branch_name: settings.branchName ?? null,
        base_ref: settings.baseRef ?? null,
        policy: {
            host: invocation.host,
            require: settings.require,
            allow_no_op: settings.allowNoOp,
            no_diff_reason: settings.noDiffReason ?? null,
            checks: settings.checks,
            allow_no_checks: settings.allowNoChecks,
            checks_timeout_ms: settings.timeoutMs,
            checks_grace_ms: settings.graceMs,
            ignore_uncommitted: (0,sample/* sample */.XM)(settings.ignoreUncommitted),
            planning_paths: (0,sample/* sample */.XM)(settings.planningPaths),
            expect_checks: (0,sample/* sample */.XM)(settings.expectChecks),
            ignore_checks: (0,sample/* sample */.XM)(settings.ignoreChecks),
            allowed_skips: (0,sample/* sample */.XM)(settings.allowedSkips)
        },
        problems: [...problems, ...files.problems],
        job_status: settings.jobStatus,
        git: { status: 'not_read' },
        subject,
        change_request: pull,
        ci: { waited_ms: 0, needs: countNeeds(settings), checks },
        implementation: { completed: markers.implementation.progress },
        verification: {
            completed: markers.verification.progress,
            summary: markers.verificationSummary ?? null,
            test_reports: files.testReports ?? { present: false }
        },
        publish: {
            state_reached: markers.publishStateReached,
            followup: unreadItem(markers.followup),
            superseded_by: unreadItem(markers.supersededBy),
            ignored_claim: null
        },
        tooling: { missing: [] },
        observed_phases: markers.observedPhases,
        agent_outputs: { hollow_success_detected: markers.hollow, execution_log: files.agentLog ?? { present: false } },
        prior_terminal_state: markers.prior,
        finalizer_step_status: {
            status: markers.reportingFailed === undefined ? 'not_run' : markers.reportingFailed ? 'failed' : 'ok',
            in_earlier_step: markers.reportingFailed ?? false,
            detail: null,
            edited_checkout: false
        }
    };
}

;// CONCATENATED MODULE: ./src/contract/seal.ts
const EVIDENCE_LIMIT_BYTES = 64 * 1024;
const NAME_BYTES = 400;
const PROSE_BYTES = 2000;
const PROSE_FIELDS = new Set(['terminal_reason', 'required_next_action', 'no_diff_reason', 'summary']);
const MESSAGE_BYTES = 800;
const MESSAGE_FIELDS = new Set(['reason', 'next', 'detail']);
const MOST_PROBLEMS = 10;
const PHASES_LIMIT = { count: 64, bytes: 100 };
/** Removes the given secrets, GitHub tokens and the credentials of URLs. */
function redact(text, secrets) {
    return (secrets
        // A placeholder token such as "x" would take ordinary words with it.
        .filter((secret) => secret.length >= 8)
        .reduce((rest, secret) => rest.replaceAll(secret, '***'), text)
        .replace(/\b(?:gh[pousr]_|github_pat_)\w{20,}/g, '***')
        .replace(/:\/\/[^\s/@]{1,500}@/g, '://***@'));
}
/** A detail quotes another program, which may have printed a remote. */
function withoutAddresses(text) {
    return text.replace(/\b\w+:\/\/[^\s')]+|[\w.-]+@[\w.-]+:[^\s')]+/g, '[an address]');
}
const jsonBytes = (value) => Buffer.byteLength(JSON.stringify(value));
function clip(text, bytes) {
    if (jsonBytes(text) <= bytes)
        return text;
    let kept = '';
    let room = bytes - jsonBytes('\u2026');
    for (const character of text) {
        room -= jsonBytes(character) - 2;
        if (room < 0)
            break;
        kept += character;
    }
    return `${kept}\u2026`;
}
function bytesFor(field) {
    if (field === 'observed_phases')
        return PHASES_LIMIT.bytes;
    if (PROSE_FIELDS.has(field))
        return PROSE_BYTES;
    return MESSAGE_FIELDS.has(field) ? MESSAGE_BYTES : NAME_BYTES;
}
/** Redacts the evidence and cuts its texts and lists to fit. Counts stay whole, and only counts decide. */
function seal(evidence, secrets) {
    const bounded = {
        ...evidence,
        problems: evidence.problems.slice(0, MOST_PROBLEMS),
        observed_phases: evidence.observed_phases.slice(-PHASES_LIMIT.count)
    };
    const cut = (value, field, items) => {
        if (typeof value === 'string')
            return clip(redact(field === 'detail' ? withoutAddresses(value) : value, secrets), bytesFor(field));
        if (Array.isArray(value))
            return value.slice(0, field === 'first' ? items : undefined).map((item) => cut(item, field, items));
        if (typeof value !== 'object' || value === null)
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, cut(inner, key, items)]));
    };
    for (let items = 32;; items >>= 1) {
        const document = cut(bounded, '', items);
        if (items === 0 || jsonBytes(document) < EVIDENCE_LIMIT_BYTES)
            return document;
    }
}

;// CONCATENATED MODULE: ./src/collect/narrator.ts


const NARRATIVE_LIMIT_BYTES = 64 * 1024;
// A little more is read, so that a secret which straddles the cut is still recognised.
const NARRATIVE_READ_BYTES = NARRATIVE_LIMIT_BYTES + 1024;
const FLOOD_LIMIT_BYTES = 2 ** 30;
/** How long output may still arrive after the shell has ended, if a child of it holds the pipe open. */
const DRAIN_MS = 500;
function endWithChildren({ pid }) {
    if (pid === undefined)
        return;
    try {
        if (process.platform === 'win32')
            (0,external_node_child_process_namespaceObject.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f']);
        else
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // They have all ended already.
    }
}
/** @actions/exec cannot end a process, so this one is spawned directly, as the leader of its own group. */
function runNarrator({ command, cwd, env, limitMs, signal }, evidence) {
    return new Promise((resolve) => {
        const child = (0,external_node_child_process_namespaceObject.spawn)(command, { shell: true, cwd, env, detached: process.platform !== 'win32', windowsHide: true });
        const kept = [];
        let bytes = 0;
        let complaint = '';
        let hasEnded = false;
        const finish = (failure) => {
            if (hasEnded)
                return;
            hasEnded = true;
            clearTimeout(timer);
            signal.removeEventListener('abort', cancel);
            endWithChildren(child);
            for (const stream of child.stdio)
                stream?.destroy();
            resolve({ text: Buffer.concat(kept).toString(), failure: failure && `finalizer_command ${failure}` });
        };
        const cancel = () => finish('was cancelled');
        const ended = (code, killer) => {
            const lastWords = complaint
                .trim()
                .split(/[\r\n]+/)
                .at(-1);
            finish(code === 0 ? undefined : `ended with ${killer ?? `exit code ${code}`}${lastWords ? ` (${lastWords})` : ''}`);
        };
        let timer = setTimeout(finish, limitMs, `did not end within ${duration(limitMs)}`);
        signal.addEventListener('abort', cancel);
        child.stdout.on('data', (chunk) => {
            if (bytes < NARRATIVE_READ_BYTES)
                kept.push(chunk);
            if ((bytes += chunk.length) > FLOOD_LIMIT_BYTES)
                finish('printed more than 1 GiB');
        });
        child.stderr.setEncoding('utf8').on('data', (chunk) => (complaint = (complaint + chunk).slice(-2000)));
        // A narrator need not read its input.
        child.stdin.on('error', () => undefined).end(evidence);
        child.on('error', (error) => finish(`could not be started (${error.message})`));
        child.on('close', ended);
        child.on('exit', (code, killer) => {
            clearTimeout(timer);
            if (!hasEnded)
                timer = setTimeout(ended, DRAIN_MS, code, killer);
        });
    });
}

;// CONCATENATED MODULE: ./src/collect/narrative.ts






async function fromFile(invocation) {
    const path = pathOf(invocation, 'narrative_file');
    if (!path)
        return undefined;
    const bytes = await (0,files/* readStart */.H6)(path, NARRATIVE_READ_BYTES);
    if (bytes)
        return { text: new TextDecoder().decode(bytes) };
    return {
        text: '',
        failure: `narrative_file ${quote(given(invocation, 'narrative_file'))} is missing or cannot be read`
    };
}
/** The narrative from whichever sources were given, cut at a whole character. Undefined if there is none. */
async function gatherNarrative(invocation, spoken, secrets) {
    const typed = given(invocation, 'narrative');
    const parts = [spoken, typed === undefined ? undefined : { text: typed }, await fromFile(invocation)].filter((part) => part !== undefined);
    if (!parts.length)
        return undefined;
    const whole = parts
        .flatMap(({ text }) => (text ? [redact(text.slice(0, NARRATIVE_READ_BYTES), secrets)] : []))
        .join('\n');
    const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(NARRATIVE_LIMIT_BYTES));
    return { text: whole.slice(0, read), failure: parts.find(({ failure }) => failure)?.failure };
}

;// CONCATENATED MODULE: ./src/subject/place.ts

function repositoryAt(url, serverHost) {
    const [, host, path] = /^(?:https?|ssh|git|git\+ssh):\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?\/(.+)$/i.exec(url) ??
        /^(?:[^/]*@)?([^/:]+):(.+)$/.exec(url) ??
        [];
    if (![serverHost, `www.${serverHost}`, `ssh.${serverHost}`].includes(host?.toLowerCase() ?? ''))
        return undefined;
    return /^\/?([\w-][\w.-]*\/(?!\.+\/?$)[\w.-]+?)(?:\.git)?\/?$/.exec(path ?? '')?.[1];
}
function isForkInEvent(repository, { event, runner }) {
    const source = event.pull?.headRepository ?? event.pullSource?.repository;
    if (source)
        return (0,references/* sameRepository */.RB)(source, repository);
    // A comment does not say where its pull request comes from. Forks nearly always keep the name.
    return event.pullNumber !== undefined && (0,references/* sameRepository */.RB)(repository.split('/')[1], runner.repository?.split('/')[1]);
}
function placeWithoutCheckout({ runner, settings, event }) {
    const linked = settings.prUrl && (0,references/* readItemUrl */.pr)(settings.prUrl)?.at;
    const repository = runner.repository ?? (linked?.host === runner.serverHost ? linked.repository : undefined);
    return { remote: 'none', repository, headRepository: repository, homeRemotes: [], event };
}
function placeOfCheckout(remotes, pushRemote, request) {
    const { runner, event } = request;
    const known = remotes.map(({ name, urls }) => ({
        name,
        repository: urls.map((url) => repositoryAt(url, runner.serverHost)).find(Boolean)
    }));
    const named = (name) => known.find((remote) => remote.name === name);
    const pushedTo = named(pushRemote) ?? named('origin') ?? known[0];
    if (!pushedTo)
        return { remote: 'none', homeRemotes: [], event };
    const headRepository = pushedTo.repository;
    const home = (base) => ({
        baseRemote: base,
        homeRemotes: [pushedTo.name, base ?? pushedTo.name]
    });
    if (!headRepository)
        return { remote: 'other', ...home((named('origin') ?? pushedTo).name), event };
    const workflows = [pushedTo, ...known].find(({ repository }) => (0,references/* sameRepository */.RB)(repository, runner.repository));
    if (workflows || isForkInEvent(headRepository, request))
        return { remote: 'github', repository: runner.repository, headRepository, ...home(workflows?.name), event };
    const base = [named('upstream'), named('origin')].find((remote) => remote?.repository) ?? pushedTo;
    return {
        remote: 'github',
        repository: base.repository,
        headRepository,
        ...home(base.name),
        event: runner.repository ? {} : event
    };
}

;// CONCATENATED MODULE: external "node:fs/promises"
var promises_namespaceObject = require("node:fs/promises");
;// CONCATENATED MODULE: external "node:os"
var external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./src/collect/git/git.ts





const GIT_MISSING = 'git was not found on PATH';
const OUTPUT_LIMIT_BYTES = 128 * 2 ** 20;
const SETTINGS = [
    'core.fsmonitor=',
    'core.hooksPath=/dev/null',
    'core.ignoreStat=false',
    'core.splitIndex=false',
    'core.untrackedCache=false',
    'log.showSignature=false',
    // Unlike the flag, this also reaches submodules.
    'status.showUntrackedFiles=all'
];
const VARIABLES = {
    LC_ALL: 'C',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_REPLACE_OBJECTS: '1',
    // A partial clone would fetch a missing object. Older versions of git know only the second of these.
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: 'none'
};
// Set inside a git hook, and they would point git at another repository or index.
const REDIRECTIONS = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/;
/** The one door to git. It runs no hook, takes no lock and reaches no network. */
class Git {
    root;
    #env;
    #limitMs;
    constructor(root, env, limitMs) {
        this.root = root;
        this.#env = {
            ...Object.fromEntries(Object.entries(env).filter(([name]) => !REDIRECTIONS.test(name))),
            ...VARIABLES
        };
        this.#limitMs = limitMs;
    }
    /** Runs a command and parses what it prints. A parser returns undefined for output of another shape. */
    async read(args, parse, options = {}) {
        const parsed = parse(await this.#run(args, options));
        if (parsed === undefined)
            throw new unavailable/* Unavailable */.$P('git', `git ${args[0]} printed something unexpected`);
        return parsed;
    }
    async #run(args, { mayDecline, env, settings = [] }) {
        const { exec } = await __nccwpck_require__.e(/* import() */ 260).then(__nccwpck_require__.bind(__nccwpck_require__, 1260));
        const safe = `safe.directory=${this.root.replaceAll(external_node_path_.sep, '/')}`;
        const flags = [...SETTINGS, ...settings, safe].flatMap((setting) => ['-c', setting]);
        const output = [];
        let bytes = 0;
        let complaint = '';
        let timer;
        const exitCode = await new Promise((resolve, reject) => {
            const fail = (detail) => reject(new unavailable/* Unavailable */.$P('git', detail));
            timer = setTimeout(fail, this.#limitMs, `git ${args[0]} did not end within ${duration(this.#limitMs)}`);
            const stdout = (chunk) => {
                if ((bytes += chunk.length) <= OUTPUT_LIMIT_BYTES)
                    output.push(chunk);
                else
                    fail(`git ${args[0]} printed more than 128 MiB`);
            };
            const stderr = (chunk) => void (complaint = (complaint + chunk.toString()).slice(-2000));
            const options = { cwd: this.root, env: { ...this.#env, ...env }, silent: true, ignoreReturnCode: true };
            exec('git', [...flags, ...args], { ...options, listeners: { stdout, stderr } }).then(resolve, (error) => fail(/Unable to locate/.test((0,unavailable/* messageOf */.bD)(error)) ? GIT_MISSING : `git could not be started: ${(0,unavailable/* messageOf */.bD)(error)}`));
        }).finally(() => clearTimeout(timer));
        const fatal = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1];
        if (exitCode === 0 || (exitCode === 1 && mayDecline && !fatal))
            return Buffer.concat(output).toString();
        if (fatal === "bad revision 'HEAD'")
            throw new unavailable/* Unavailable */.$P('git', 'its branch has no commit yet');
        throw new unavailable/* Unavailable */.$P('git', `git ${args[0]} failed: ${fatal ?? (complaint.trim() || `exit code ${exitCode}`)}`);
    }
}
/** A place for what git insists on writing, outside the repository. */
async function inScratchFolder(use) {
    const folder = await (0,promises_namespaceObject.mkdtemp)((0,external_node_path_.join)((0,external_node_os_namespaceObject.tmpdir)(), 'proof-of-done-')).catch((error) => {
        throw new unavailable/* Unavailable */.$P('git', `no temporary folder could be made for git: ${(0,unavailable/* messageOf */.bD)(error)}`);
    });
    try {
        return await use(folder);
    }
    finally {
        await (0,promises_namespaceObject.rm)(folder, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./src/collect/memo.ts
var memo = __nccwpck_require__(4118);
;// CONCATENATED MODULE: ./src/collect/git/local-history.ts


const MOST_COMMITS = '--max-count=10000';
/** What the checkout's own objects can tell. */
class LocalHistory {
    checkout;
    #memo = new memo/* Memo */.l();
    #tips;
    constructor(checkout) {
        this.checkout = checkout;
        this.#tips = new Set([checkout.head, ...checkout.refs.values()]);
    }
    read(args, parse, mayDecline = false) {
        return this.#memo.get(args.join(' '), () => this.checkout.git.read(args, parse, { mayDecline }));
    }
    /** The full id of a commit that is here. */
    async resolve(revision) {
        if (this.#tips.has(revision))
            return revision;
        return this.read(['rev-parse', '--quiet', '--verify', `${revision}^{commit}`], objectId, true);
    }
    async present(shas) {
        const resolved = await Promise.all(shas.filter((sha) => sha !== undefined).map((sha) => this.resolve(sha)));
        return resolved.filter((sha) => sha !== null);
    }
    async mergeBase(one, other) {
        if ((await this.present([one, other])).length < 2)
            return null;
        return one === other ? one : this.read(['merge-base', ...[one, other].sort()], objectId, true);
    }
    async changes(from, to) {
        if (from === to)
            return [];
        return this.read([...DIFF_TREE, from, to], output_changes);
    }
    paths(sha) {
        return this.read(['ls-tree', '-r', '-z', '--name-only', sha], records);
    }
    /** The commits of `head` that none of `others` has, newest first. */
    async commits(head, others, flags = []) {
        const excluded = (await this.present(others)).map((sha) => `^${sha}`);
        return this.read(['rev-list', '--timestamp', '--parents', MOST_COMMITS, head, ...excluded, ...flags, '--'], datedCommits);
    }
    /** The newest first-parent ancestor that came from a remote: one that a tracking ref holds, or the edge of a shallow clone. */
    async newestFetched(head) {
        const oldest = (await this.commits(head, [], ['--first-parent', '--not', '--remotes'])).at(-1);
        return oldest?.firstParent ?? oldest?.sha ?? head;
    }
    async trackingRefsThatHold(sha) {
        const refs = await this.read(['for-each-ref', '--format=%(objectname) %(refname)', `--contains=${sha}`, 'refs/remotes'], labelledIds);
        return refs.map(([, name]) => name).filter((name) => this.checkout.refs.has(name));
    }
    /** The parents that the commit itself lists, which a shallow clone hides from every other command. */
    recordedParents(sha) {
        return this.read(['cat-file', 'commit', sha], (output) => records(output.slice(0, output.indexOf('\n\n') + 1), '\n')?.flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []));
    }
}

// EXTERNAL MODULE: ./src/collect/github/failures.ts
var failures = __nccwpck_require__(3705);
;// CONCATENATED MODULE: ./src/collect/github/api.ts



const BACKOFF_MS = [250, 750];
/** A longer pause goes back to the wait, which knows whether success is still possible. */
const LONGEST_PAUSE_MS = 10_000;
/** The one door to the API, and the one retry policy. */
class Api {
    #connection;
    #pauses = {};
    #octokit;
    #outage;
    constructor(connection) {
        this.#connection = connection;
    }
    now() {
        return this.#connection.clock.now();
    }
    /** Within one look, a request that used up its tries spares the later ones theirs. */
    beginLook() {
        this.#outage = undefined;
    }
    async get(route) {
        const answer = await this.retried(restCall(route));
        if (!answer)
            throw (0,failures/* unexpectedReply */.Cp)();
        return answer.body;
    }
    /** One conditional try. Undefined means unchanged, which costs no quota. */
    poll(route, etag, withinMs) {
        return this.#once(restCall(route, etag), Math.min(withinMs, this.#connection.clock.limits.requestMs));
    }
    async retried(call) {
        if (this.#outage)
            throw this.#outage;
        const { clock, signal } = this.#connection;
        for (let tries = 0;; tries++) {
            try {
                return await this.#once(call, clock.limits.requestMs);
            }
            catch (error) {
                if (!(error instanceof unavailable/* Unavailable */.$P) || error.why.kind !== 'transient')
                    throw error;
                if (error.why.retry_after_ms > LONGEST_PAUSE_MS)
                    throw error;
                const backoffMs = BACKOFF_MS[tries];
                if (backoffMs === undefined)
                    throw (this.#outage = error);
                await clock.sleep(backoffMs, signal);
            }
        }
    }
    async #once({ quota, permission, send }, limitMs) {
        const octokit = await (this.#octokit ??= this.#connect());
        await this.#honourPause(quota);
        const { signal } = this.#connection;
        signal.throwIfAborted();
        const overdue = new AbortController();
        const timer = setTimeout(() => overdue.abort(), limitMs);
        try {
            return await send(octokit, AbortSignal.any([signal, overdue.signal]));
        }
        catch (error) {
            if (overdue.signal.aborted)
                throw new unavailable/* Unavailable */.$P('transient', `the API did not answer within ${duration(limitMs)}`);
            const failure = (0,failures/* explain */.WE)(error, permission, this.now());
            this.#pause(failure, quota);
            throw failure;
        }
        finally {
            clearTimeout(timer);
        }
    }
    #pause(failure, quota) {
        const until = this.now() + failure.why.retry_after_ms;
        const isShared = failure instanceof failures/* RateLimited */.JH && !failure.isHourlyQuota;
        for (const paused of isShared ? ['rest', 'graphql'] : [quota])
            if (until > (this.#pauses[paused]?.until ?? this.now()))
                this.#pauses[paused] = { until, detail: failure.message };
    }
    async #honourPause(quota) {
        const pause = this.#pauses[quota];
        const leftMs = Math.ceil((pause?.until ?? 0) - this.now());
        if (!pause || leftMs <= 0)
            return;
        if (leftMs > LONGEST_PAUSE_MS)
            throw new unavailable/* Unavailable */.$P('transient', pause.detail, { retry_after_ms: leftMs });
        await this.#connection.clock.sleep(leftMs, this.#connection.signal);
    }
    async #connect() {
        const token = await this.#connection.token();
        if (!token)
            throw new unavailable/* Unavailable */.$P('no_token', 'there is no token');
        if (!/^[\x21-\x7e]+$/.test(token))
            throw new unavailable/* Unavailable */.$P('credentials', 'the token holds characters that no token has');
        // Loaded on first use, so that a verdict from the event alone starts fast.
        const { getOctokit } = await __nccwpck_require__.e(/* import() */ 413).then(__nccwpck_require__.bind(__nccwpck_require__, 2413));
        return getOctokit(token, { baseUrl: this.#connection.url, userAgent: 'proof-of-done' });
    }
}
function restCall({ path, permission, schema }, etag) {
    return {
        quota: 'rest',
        permission,
        send: async (octokit, signal) => {
            try {
                const headers = etag ? { 'if-none-match': etag } : {};
                const response = await octokit.request({ method: 'GET', url: path, headers, request: { signal } });
                const body = schema.safeParse(response.data);
                if (body.error)
                    throw (0,failures/* unexpectedReply */.Cp)();
                return { body: body.data, etag: response.headers.etag };
            }
            catch (error) {
                if ((0,failures/* statusOf */.c2)(error) === 304)
                    return undefined;
                throw error;
            }
        }
    };
}

;// CONCATENATED MODULE: ./src/collect/git/trial-merge.ts





/**
 * The paths that merging `head` would change or put in conflict. Needs git 2.38.
 * A throw-away repository borrows the objects, so that none is written and no merge driver runs.
 */
function trialMerge({ git, commonDir, isShallow }, into, head) {
    return inScratchFolder(async (folder) => {
        const format = head.length === 64 ? 'repositoryFormatVersion = 1\n[extensions]\nobjectFormat = sha256\n' : '';
        await Promise.all(['refs', 'objects/info'].map((name) => (0,promises_namespaceObject.mkdir)((0,external_node_path_.join)(folder, name), { recursive: true })));
        await Promise.all([
            (0,promises_namespaceObject.writeFile)((0,external_node_path_.join)(folder, 'HEAD'), 'ref: refs/heads/none\n'),
            (0,promises_namespaceObject.writeFile)((0,external_node_path_.join)(folder, 'config'), `[core]\nbare = true\n${format}`),
            (0,promises_namespaceObject.writeFile)((0,external_node_path_.join)(folder, 'objects/info/alternates'), (0,external_node_path_.join)(commonDir, 'objects')),
            isShallow && (0,promises_namespaceObject.copyFile)((0,external_node_path_.join)(commonDir, 'shallow'), (0,external_node_path_.join)(folder, 'shallow'))
        ]);
        const env = { GIT_DIR: folder };
        const { tree, conflicts } = await git.read(['merge-tree', '--write-tree', '-z', '--name-only', '--no-messages', into, head], (output) => {
            const [id = '', ...paths] = records(output) ?? [];
            return references/* OBJECT_ID */.SN.test(id) ? { tree: id, conflicts: paths.filter(Boolean) } : undefined;
        }, { env, mayDecline: true });
        const merged = await git.read([...DIFF_TREE, into, tree], output_changes, { env });
        return [...new Set([...conflicts, ...merged.map(({ path }) => path)])];
    });
}

;// CONCATENATED MODULE: ./src/collect/history.ts




const NO_EFFECT = { paths: [], ownPaths: [], isComplete: true };
const pathsOf = (changes) => changes.map(({ path }) => path);
const history_short = (sha) => sha.slice(0, 7);
function notYetIn(theirs, ours) {
    const contents = new Map(theirs.map(({ path, content }) => [path, content]));
    const paths = pathsOf(ours.filter(({ path, content }) => contents.get(path) !== content));
    return { paths, isContested: paths.some((path) => contents.has(path)) };
}
/** Questions about commits. Git answers where it can, and the API where a shallow or stale clone cannot. */
class History {
    #local;
    #hub;
    #merges = new memo/* Memo */.l();
    constructor(local, hub) {
        this.#local = local;
        this.#hub = hub;
    }
    async resolve(id) {
        return (await this.#local?.resolve(id)) ?? (this.#hub && resolveCommit(this.#hub, id));
    }
    async containsLocally(tip, commit) {
        return tip === commit || (await this.#local?.mergeBase(tip, commit)) === commit;
    }
    async contains(tip, commit) {
        if (tip === commit)
            return true;
        const local = this.#local;
        if (local && !local.checkout.isShallow && (await local.resolve(tip)))
            return this.containsLocally(tip, commit);
        return (await this.mergeBase(tip, commit)) === commit;
    }
    async mergeBase(base, head) {
        return (await this.#localMergeBase(base, head)) ?? (await this.#compare(base, head))?.mergeBase;
    }
    async mergeEffect(into, head) {
        if (into === head)
            return NO_EFFECT;
        const local = this.#local;
        const fork = await this.#localMergeBase(into, head);
        if (local && fork)
            return this.#localEffect(local, fork, into, head);
        const remote = await this.#remoteEffect(into, head);
        if (remote)
            return remote;
        if (local) {
            const effect = await this.#effectOfUnpushed(local, into, head);
            if (effect)
                return effect;
        }
        throw new unavailable/* Unavailable */.$P('history', `the checkout lacks the history that joins ${history_short(head)} and ${history_short(into)}`);
    }
    /** The newest first-parent ancestor from before `cutoff`, going no further back than the base or a `known` older commit. */
    async newestBefore(head, cutoff, baseTip, known) {
        const walk = (from, commits) => {
            const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
            for (let sha = from;;) {
                const commit = bySha.get(sha);
                if (!commit || commit.committedAt < cutoff || known.includes(sha))
                    return { sha, isEdge: false };
                if (!commit.firstParent)
                    return { sha, isEdge: true };
                bySha.delete(sha);
                sha = commit.firstParent;
            }
        };
        const local = this.#local;
        const here = local && (await local.resolve(head))
            ? walk(head, await local.commits(head, [baseTip, ...known], ['--first-parent']))
            : undefined;
        if (here && !here.isEdge)
            return here.sha;
        const from = here?.sha ?? head;
        const comparison = await this.#compare(baseTip, from);
        const there = comparison && walk(from, comparison.commits);
        return there && !there.isEdge ? there.sha : baseTip;
    }
    async #compare(base, head) {
        return this.#hub && compare(this.#hub, base, head);
    }
    async #localMergeBase(one, other) {
        const fork = (await this.#local?.mergeBase(one, other)) ?? undefined;
        if (!fork || fork === one || fork === other || !this.#local?.checkout.isShallow)
            return fork;
        // A shallow clone may show an older fork than the true one, so the API is preferred where it knows both commits.
        const known = await (0,unavailable/* attemptRemote */.AF)(this.#compare(one, other));
        return known instanceof unavailable/* Unavailable */.$P || !known || known.mergeBase === fork ? fork : undefined;
    }
    async #localEffect(local, fork, into, head) {
        const [ours, theirs] = await Promise.all([
            local.changes(fork, head),
            fork === head ? [] : local.changes(fork, into)
        ]);
        const { paths, isContested } = notYetIn(theirs, ours);
        // Where git is too old or lacks the blobs for a real merge, a path that both sides changed counts as remaining.
        const merged = isContested
            ? await (0,unavailable/* attempt */.CD)(this.#merges.get(into + head, () => trialMerge(local.checkout, into, head)))
            : paths;
        return { paths: merged instanceof unavailable/* Unavailable */.$P ? paths : merged, ownPaths: pathsOf(ours), isComplete: true };
    }
    async #remoteEffect(into, head) {
        const ours = await this.#compare(into, head);
        if (!ours)
            return undefined;
        const theirs = ours.mergeBase !== into && ours.changes.length ? await this.#compare(head, into) : undefined;
        return {
            paths: notYetIn(theirs?.changes ?? [], ours.changes).paths,
            ownPaths: pathsOf(ours.changes),
            isComplete: ours.isComplete
        };
    }
    /** Neither git nor the API sees the whole way from `into` to `head`, but each sees a part. */
    async #effectOfUnpushed(local, into, head) {
        const present = await local.present([into, head]);
        if (!present.includes(head))
            return undefined;
        if (present.includes(into) && !(await local.changes(into, head)).length)
            return NO_EFFECT;
        const fetched = await local.newestFetched(head);
        const [below, above] = await Promise.all([
            fetched === head ? undefined : this.#remoteEffect(into, fetched),
            local.changes(fetched, head)
        ]);
        const both = (paths) => [...new Set([...paths, ...pathsOf(above)])];
        if (below)
            return { paths: both(below.paths), ownPaths: both(below.ownPaths), isComplete: below.isComplete };
        if (!(await this.#areUnrelated(local, into, fetched)))
            return undefined;
        const paths = await local.paths(head);
        return { paths, ownPaths: paths, isComplete: true };
    }
    /** Given that no merge base was found: whether there is none, as with a gh-pages branch, or it is only out of sight. */
    async #areUnrelated(local, into, commit) {
        if (!(await local.recordedParents(commit)).length)
            return true;
        if (!local.checkout.isShallow && (await local.resolve(into)))
            return true;
        const hub = this.#hub;
        return hub !== undefined && (await Promise.all([into, commit].map((sha) => resolveCommit(hub, sha)))).every(Boolean);
    }
}

;// CONCATENATED MODULE: ./src/collect/survey/prefetch.ts









/**
 * Asks at once what the survey is about to ask one step after another, so that it travels in one round trip.
 * It decides nothing: a wrong guess costs only a later request.
 */
function prefetch(scene, reader, lastJudged) {
    const { hub, local, event, place, named, request } = scene;
    if (!hub)
        return;
    const hasMoved = local !== undefined && !isAtEventCommit(scene) && !isAtFetchedBase(scene);
    const isAboutEvent = !named.byInput && (!hasStart(request, event) || event.pull !== undefined);
    const eventsHead = isAboutEvent
        ? (event.headSha ?? (judgesNeedsAlone(request, event) ? event.sha : undefined))
        : undefined;
    const sha = lastJudged ?? (hasMoved ? local.checkout.head : eventsHead);
    const hasRules = isAboutEvent && (event.pull?.state ?? 'open') === 'open';
    reader?.readAhead(sha, hasRules ? (event.stackBase ?? event.baseBranch) : undefined);
    const readings = [];
    const branch = local?.checkout.branch;
    const base = evidentBase(scene);
    if (!named.byInput && !event.pullNumber && mayHaveOwnPull(scene) && branch && branch !== base) {
        readings.push(readPullsFrom(hub, place.headRepository ?? hub.repository, branch), base ? readBaseTip(hub, base) : readDefaultBranch(hub));
        if (!trackingTips(scene, branch).includes(local.checkout.head))
            readings.push(readBranchTip(hub, branch, place.headRepository));
        if (hasMoved &&
            hasStart(request, event) &&
            !request.settings.startSha &&
            !event.commentedAt &&
            request.runner.runId)
            readings.push((0,runs/* readRunCreatedAt */.V)(hub, request.runner));
    }
    void (0,unavailable/* ahead */.Uc)(Promise.all(readings));
}

;// CONCATENATED MODULE: ./src/collect/git/checkout.ts




/** The root of the checkout that holds `path`. It asks no git, so that "no checkout" differs from "no git". */
function findRoot(path, ceiling) {
    const stop = ceiling && external_node_fs_.realpathSync.native(ceiling);
    for (let folder = external_node_fs_.realpathSync.native(path);; folder = (0,external_node_path_.dirname)(folder)) {
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
            return folder;
        if (folder === stop || folder === (0,external_node_path_.dirname)(folder))
            return undefined;
    }
}
const OPERATIONS = {
    'rebase-merge': 'rebase',
    'rebase-apply': 'rebase',
    MERGE_HEAD: 'merge',
    CHERRY_PICK_HEAD: 'cherry-pick',
    REVERT_HEAD: 'revert'
};
function readPosition(git) {
    const questions = [
        '--git-dir',
        '--git-common-dir',
        '--is-shallow-repository',
        'HEAD',
        '--symbolic-full-name',
        'HEAD',
        '--'
    ];
    return git.read(['rev-parse', ...questions], (output) => {
        const [gitDir, commonDir, shallow, head = '', ref] = records(output, '\n') ?? [];
        if (!gitDir || !commonDir || !ref || !references/* OBJECT_ID */.SN.test(head))
            return undefined;
        return {
            head,
            branch: ref.startsWith('refs/heads/') ? ref.slice('refs/heads/'.length) : undefined,
            commonDir: (0,external_node_path_.resolve)(git.root, commonDir),
            isShallow: shallow === 'true',
            operation: Object.entries(OPERATIONS).find(([file]) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(git.root, gitDir, file)))?.[1]
        };
    });
}
function remotesIn(config) {
    const named = (pattern) => config.flatMap(([key, value]) => {
        const name = pattern.exec(key)?.[1];
        return name ? [[name, value]] : [];
    });
    const aliases = named(/^url\.(.+)\.insteadof$/);
    return named(/^remote\.(.+)\.url$/).map(([name, url]) => ({
        name,
        urls: [url, ...aliases.flatMap(([real, alias]) => (url.startsWith(alias) ? [real + url.slice(alias.length)] : []))]
    }));
}
async function readCheckout(git) {
    const keys = '^(remote\\..*(url|pushdefault)|branch\\..*\\.pushremote|url\\..*\\.insteadof|core\\.sparsecheckout)$';
    const [position, config, labelled] = await Promise.all([
        readPosition(git),
        git.read(['config', '-z', '--get-regexp', keys], configEntries, { mayDecline: true }),
        git.read(['for-each-ref', '--format=%(objectname) %(refname) %(symref)', 'refs/heads', 'refs/remotes'], labelledIds)
    ]);
    const settings = new Map(config);
    const refs = new Map();
    const remoteHeads = new Map();
    for (const [sha, label] of labelled) {
        const [name = '', target] = label.split(' ');
        if (target)
            remoteHeads.set(name, target);
        else
            refs.set(name, sha);
    }
    return {
        git,
        ...position,
        isSparse: /^(?:true|yes|on|1)$/i.test(settings.get('core.sparsecheckout') ?? ''),
        remotes: remotesIn(config),
        pushRemote: settings.get(`branch.${position.branch}.pushremote`) ?? settings.get('remote.pushdefault'),
        refs,
        remoteHeads
    };
}

;// CONCATENATED MODULE: ./src/collect/git/dirt.ts




const STATUS = [
    'status',
    '--porcelain',
    '-z',
    '--branch',
    '--no-ahead-behind',
    '--no-renames',
    '--ignore-submodules=none'
];
/** Well within a Windows command line. With more to look at, git looks at everything. */
const LONGEST_PATH_LIST = 16_000;
/** Edits that assume-unchanged and skip-worktree hide from `git status`, found through a new index without those flags. */
async function hiddenEdits(git, checkout) {
    const [entries, { isSparse }] = await Promise.all([git.read(['ls-files', '-v', '-z'], hiddenEntries), checkout]);
    const paths = entries
        .filter(({ path, skipsWorktree }) => !(isSparse && skipsWorktree) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.root, path)))
        .map(({ path }) => path);
    if (!paths.length)
        return [];
    return inScratchFolder(async (folder) => {
        const env = { GIT_INDEX_FILE: (0,external_node_path_.join)(folder, 'index'), GIT_LITERAL_PATHSPECS: '1' };
        const options = { env, settings: ['core.sparseCheckout=false', 'index.sparse=false'] };
        await git.read(['read-tree', '--no-recurse-submodules', 'HEAD'], (output) => output === '' || undefined, options);
        const scope = paths.join(' ').length > LONGEST_PATH_LIST ? [] : paths;
        const edited = new Set(await git.read([...STATUS, '-uno', '--', ...scope], statusPaths, options));
        return paths.filter((path) => edited.has(path));
    });
}
/** Every staged, modified or untracked path that no ignore rule covers. */
async function readUncommitted(git, checkout) {
    const [visible, hidden] = await Promise.all([git.read([...STATUS, '-uall'], statusPaths), hiddenEdits(git, checkout)]);
    return hidden.length ? [...new Set([...hidden, ...visible])] : visible;
}

;// CONCATENATED MODULE: ./src/collect/worktree.ts









function badRepoPath({ settings }, fault) {
    const cure = 'Set repo_path to the checkout or linked worktree, relative to the workspace.';
    return new unavailable/* Unresolved */.UG('input_invalid', `repo_path ${quote(settings.repoPath)} ${fault}.`, cure);
}
function existingRepoPath(request) {
    const path = (0,external_node_path_.resolve)(request.invocation.workspace, request.settings.repoPath);
    if (!(0,external_node_fs_.existsSync)(path))
        throw badRepoPath(request, 'does not exist');
    return path;
}
/** Undefined when the workspace holds no checkout. */
async function openWorktree(request, path, env, limitMs) {
    const { workspace, host } = request.invocation;
    // A runner's workspace may lie inside some other repository. A terminal's folder is meant to.
    const root = findRoot(path, host === 'action' ? workspace : undefined);
    if (!root && path === (0,external_node_path_.resolve)(workspace))
        return undefined;
    if (!root)
        throw badRepoPath(request, 'is not in a git checkout');
    const git = new Git(root, env, limitMs);
    const checkout = (0,unavailable/* ahead */.Uc)(readCheckout(git));
    const uncommitted = (0,unavailable/* ahead */.Uc)(readUncommitted(git, checkout));
    return { checkout: await checkout, uncommitted };
}
async function worktreeEvidence(worktree, place, globs, namedFiles) {
    const { git, head, branch, operation } = worktree.checkout;
    const inRepository = (path) => (0,external_node_path_.relative)(git.root, (0,external_node_fs_.existsSync)(path) ? external_node_fs_.realpathSync.native(path) : path).replaceAll(external_node_path_.sep, '/');
    const named = new Set(namedFiles.map(inRepository));
    const isExcused = (0,inputs_globs/* pathMatcher */.kZ)(globs);
    const [uncommitted, excused] = [[], []];
    for (const path of await worktree.uncommitted)
        if (!named.has(path))
            (isExcused(path) ? excused : uncommitted).push(path);
    return {
        status: 'read',
        head_sha: head,
        branch: branch ?? null,
        remote: place.remote,
        dirty_worktree: uncommitted.length > 0 || operation !== undefined,
        uncommitted: (0,sample/* sample */.XM)(uncommitted),
        excused: (0,sample/* sample */.XM)(excused),
        operation: operation ?? null
    };
}

;// CONCATENATED MODULE: ./src/collect/observer.ts













function withFailure(declared, failure) {
    if (failure instanceof unavailable/* Unresolved */.UG)
        return { ...declared, problems: [failure.problem, ...declared.problems] };
    const missing = failure.message === GIT_MISSING ? ['git'] : [];
    return { ...declared, git: { status: 'unavailable', cause: failure.why }, tooling: { missing } };
}
/** Adds git and GitHub to the declared evidence, as often as the wait needs. */
class Observer {
    #declared;
    #scene;
    #connection;
    #began;
    git;
    #reader;
    #lastJudged;
    #plan;
    constructor(request, declared, worktree, namedFiles, connection) {
        const { settings } = request;
        const checkout = worktree?.checkout;
        const place = checkout
            ? placeOfCheckout(checkout.remotes, checkout.pushRemote, request)
            : placeWithoutCheckout(request);
        const hub = place.repository ? new github_hub/* Hub */.YZ(new Api(connection), place.repository) : undefined;
        const local = checkout && new LocalHistory(checkout);
        const isPlanning = (0,inputs_globs/* pathMatcher */.kZ)(settings.planningPaths);
        this.#scene = {
            request,
            place,
            event: place.event,
            named: namedPull(request, place),
            hub,
            local,
            history: new History(local, hub),
            isPlanning
        };
        this.#declared = declared;
        this.#connection = connection;
        this.#began = connection.clock.now();
        this.git = worktree
            ? (0,unavailable/* attempt */.CD)(worktreeEvidence(worktree, place, settings.ignoreUncommitted, namedFiles))
            : Promise.resolve({ status: 'absent' });
    }
    async look() {
        const [scene, declared] = [this.#scene, this.#declared];
        const { markers, settings } = scene.request;
        const { clock } = this.#connection;
        if (scene.hub && settings.checks !== 'needs')
            this.#reader ??= new (await __nccwpck_require__.e(/* import() */ 132).then(__nccwpck_require__.bind(__nccwpck_require__, 4132))).CiReader(scene.hub, scene.request, this.#connection);
        scene.hub?.beginLook();
        if (!scene.named.problem)
            prefetch(scene, this.#reader, this.#lastJudged);
        const [seen, followup, supersededBy, git] = await Promise.all([
            survey(scene, this.#reader, clock.now()),
            readClaimedItem(scene, markers.followup),
            readClaimedItem(scene, markers.supersededBy),
            this.git
        ]);
        this.#plan = seen.plan;
        this.#lastJudged = seen.subject.present && seen.checks.status !== 'not_read' ? seen.subject.sha : undefined;
        const evidence = {
            ...declared,
            base_ref: seen.baseRef ?? declared.base_ref,
            problems: [...(seen.problem ? [seen.problem] : []), ...declared.problems],
            subject: seen.subject,
            change_request: seen.pull,
            ci: { ...declared.ci, checks: seen.checks, waited_ms: Math.floor(clock.now() - this.#began) },
            publish: {
                ...declared.publish,
                followup,
                superseded_by: supersededBy,
                ignored_claim: scene.named.ignored ?? seen.ignoredClaim ?? null
            }
        };
        return git instanceof unavailable/* Unavailable */.$P ? withFailure(evidence, git) : { ...evidence, git };
    }
    waitForChange(ms) {
        const { clock, signal } = this.#connection;
        return this.#plan && this.#reader ? this.#reader.waitForChange(this.#plan, ms) : clock.sleep(ms, signal);
    }
}

;// CONCATENATED MODULE: ./src/inputs/event.ts


const repository = classic_schemas/* object */.Ikc({ full_name: classic_schemas/* string */.YjP() }).nullish();
const event_pullRequest = classic_schemas/* object */.Ikc({
    number: classic_schemas/* int */.Whr().positive(),
    html_url: classic_schemas/* string */.YjP(),
    state: classic_schemas/* enum */.k5n(['open', 'closed']),
    merged: classic_schemas/* boolean */.zMY().nullish(),
    merged_at: classic_schemas/* string */.YjP().nullish(),
    draft: classic_schemas/* boolean */.zMY().nullish(),
    mergeable: classic_schemas/* boolean */.zMY().nullish(),
    changed_files: classic_schemas/* int */.Whr().optional(),
    user: classic_schemas/* object */.Ikc({ login: classic_schemas/* string */.YjP() }).nullish(),
    head: classic_schemas/* object */.Ikc({ ref: classic_schemas/* string */.YjP(), sha: references/* sha */.hW, repo: repository }),
    base: classic_schemas/* object */.Ikc({ ref: classic_schemas/* string */.YjP(), sha: references/* sha */.hW }),
    stack: classic_schemas/* object */.Ikc({ base: classic_schemas/* object */.Ikc({ ref: classic_schemas/* string */.YjP() }).nullish() }).nullish()
});
const payloadSchema = classic_schemas/* object */.Ikc({
    repository: classic_schemas/* object */.Ikc({ default_branch: classic_schemas/* string */.YjP().optional() }).nullish(),
    pull_request: event_pullRequest.optional(),
    issue: classic_schemas/* object */.Ikc({ number: classic_schemas/* int */.Whr().positive(), pull_request: classic_schemas/* object */.Ikc({}).nullish() }).optional(),
    comment: classic_schemas/* object */.Ikc({ created_at: references/* moment */.n$.optional() }).optional(),
    merge_group: classic_schemas/* object */.Ikc({ head_sha: references/* sha */.hW, head_ref: classic_schemas/* string */.YjP(), base_ref: classic_schemas/* string */.YjP() }).optional(),
    workflow_run: classic_schemas/* object */.Ikc({ head_sha: references/* sha */.hW, head_branch: classic_schemas/* string */.YjP().nullable(), head_repository: repository }).optional()
});
const PULL_EVENTS = ['pull_request', 'pull_request_target', 'pull_request_review', 'pull_request_review_comment'];
const branchOf = (ref) => ref.replace(/^refs\/heads\//, '');
function toPull(pull) {
    return {
        number: pull.number,
        url: pull.html_url,
        state: pull.merged || pull.merged_at ? 'merged' : pull.state,
        draft: pull.draft ?? false,
        mergeable: pull.mergeable === false ? 'conflicts' : 'not_asked',
        author: pull.user?.login ?? null,
        headRepository: pull.head.repo?.full_name ?? null,
        headBranch: pull.head.ref,
        headSha: pull.head.sha,
        baseBranch: pull.base.ref,
        baseSha: pull.base.sha,
        changedFiles: pull.changed_files
    };
}
function toEvent(env, payload) {
    const { pull_request: pull, issue, merge_group: group, workflow_run: run } = payload;
    const name = env.GITHUB_EVENT_NAME;
    const common = {
        name,
        sha: references/* sha */.hW.safeParse(env.GITHUB_SHA).data,
        branch: env.GITHUB_REF?.startsWith('refs/heads/') ? branchOf(env.GITHUB_REF) : undefined,
        defaultBranch: payload.repository?.default_branch,
        triggerNumber: pull?.number ?? issue?.number,
        commentedAt: payload.comment?.created_at
    };
    if (pull && PULL_EVENTS.includes(name ?? ''))
        return {
            ...common,
            pull: toPull(pull),
            pullNumber: pull.number,
            headSha: pull.head.sha,
            baseBranch: pull.base.ref,
            stackBase: pull.stack?.base?.ref
        };
    if (name === 'issue_comment' && issue?.pull_request)
        return { ...common, pullNumber: issue.number };
    if (name === 'merge_group' && group)
        return {
            ...common,
            headSha: group.head_sha,
            branch: branchOf(group.head_ref),
            baseBranch: branchOf(group.base_ref)
        };
    if (name === 'workflow_run' && run?.head_repository && run.head_branch)
        return {
            ...common,
            headSha: run.head_sha,
            pullSource: { repository: run.head_repository.full_name, branch: run.head_branch }
        };
    // For an annotated tag the payload's `after` is the tag object, and GITHUB_SHA the commit.
    return name === 'push' ? { ...common, headSha: common.sha } : common;
}

;// CONCATENATED MODULE: ./src/inputs/marker-fields.ts



const reportingFailed = (0,values/* keyword */.Si)(['ok', 'failed', ...contract_states/* STEP_OUTCOMES */.L$]).transform((status) => ['failed', 'failure', 'cancelled'].includes(status));
/** Every marker, read from text. The three forms all pass through these. */
const MARKER_FIELDS = {
    implementation_completed: values/* stepProgress */.O0,
    verification_completed: values/* stepProgress */.O0,
    publish_state_reached: values/* boolean */.zM,
    terminal_no_op: values/* boolean */.zM,
    terminal_failure: values/* boolean */.zM,
    terminal_success: values/* boolean */.zM,
    hollow_success_detected: values/* boolean */.zM,
    terminal_state: (0,values/* keyword */.Si)(contract_states/* STATES */.xj, 'one of the 23 terminal states, such as NO_DIFF_SUCCESS or MANUAL_REQUIRED'),
    terminal_reason: values/* text */.Qq,
    required_next_action: values/* text */.Qq,
    verification_summary: values/* text */.Qq,
    observed_phases: values/* list */.p_,
    followup: references/* itemLink */.it,
    superseded_by: references/* itemLink */.it,
    finalizer_step_status: reportingFailed,
    reporting_failure: values/* boolean */.zM,
    finalizer_schema_version: (0,values/* keyword */.Si)(['1'], '1, the only version that this release reads'),
    finalizer_output_valid: values/* boolean */.zM,
    pr_number: references/* itemNumber */.nI,
    pr_url: references/* pullUrl */.XA
};
const MARKER_NAMES = Object.keys(MARKER_FIELDS);
function isMarkerName(name) {
    return Object.hasOwn(MARKER_FIELDS, name);
}

;// CONCATENATED MODULE: ./src/inputs/marker-file.ts

/** The shape of `markers` and `markers_file`. It takes a whole earlier result, and null means unset. */
function markerFileSchema() {
    const words = classic_schemas/* string */.YjP().nullish();
    const scalar = classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* boolean */.zMY(), classic_schemas/* number */.aig()]).nullish();
    const numberOrUrl = classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* int */.Whr()]).nullish();
    const listed = classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* array */.YOg(classic_schemas/* string */.YjP())]).nullish();
    const outcomes = classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* boolean */.zMY(), classic_schemas/* number */.aig(), classic_schemas/* array */.YOg(classic_schemas/* string */.YjP())]).nullish();
    const flatFields = {
        terminal_success: scalar,
        terminal_failure: scalar,
        terminal_no_op: scalar,
        publish_state_reached: scalar,
        hollow_success_detected: scalar,
        reporting_failure: scalar,
        reason_code: words,
        change_request_url: words,
        change_request_id: numberOrUrl,
        pr_url: words,
        pr_number: numberOrUrl,
        finalizer_schema_version: scalar,
        finalizer_confidence: words,
        finalizer_output_valid: scalar,
        implementation_completed: outcomes,
        verification_completed: outcomes,
        terminal_state: words,
        terminal_reason: words,
        required_next_action: words,
        verification_summary: classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* array */.YOg(classic_schemas/* unknown */.L5J()), classic_schemas/* record */.g1P(classic_schemas/* string */.YjP(), classic_schemas/* unknown */.L5J())]).nullish(),
        observed_phases: listed,
        missing_evidence: listed,
        evidence_used: listed,
        followup: numberOrUrl,
        superseded_by: numberOrUrl
    };
    return classic_schemas/* strictObject */.rej({
        ...flatFields,
        finalizer_step_status: classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* strictObject */.rej({ status: words, reporting_failure: scalar })])
            .nullish(),
        prior_terminal_state: classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* strictObject */.rej({ ...flatFields, present: scalar })]).nullish()
    });
}

;// CONCATENATED MODULE: ./src/inputs/marker-forms.ts







function claimsFromInputs(invocation) {
    return INPUT_NAMES.flatMap((name) => {
        const text = given(invocation, name);
        const isMarker = INPUTS[name].group === 'Markers' && isMarkerName(name);
        return isMarker && text !== undefined ? [{ name, text, form: 'input', label: name }] : [];
    });
}
const NESTED = ['prior_terminal_state', 'finalizer_step_status'];
/** Flattens the two nested markers into the plain ones that they hold. */
function claimsOf(key, value, form, label) {
    if (value === null || value === undefined)
        return [];
    if (typeof value === 'object' && NESTED.includes(key))
        return Object.entries(value).flatMap(([inner, item]) => claimsOf(inner === 'status' ? key : inner, item, form, label));
    const name = key === 'prior_terminal_state' ? 'terminal_state' : key;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return isMarkerName(name) ? [{ name, text, form, label: label(key) }] : [];
}
function claimsFromJson(source, json, problems) {
    const document = (0,values/* parseJson */.qF)(json.trim());
    if (typeof document !== 'object' || document === null || Array.isArray(document)) {
        const found = (0,values/* jsonFault */.xC)(json.trim()) ?? `it holds ${quote(document)}`;
        problems.add('marker_malformed', `${source} is not a JSON object: ${found}.`, 'Write one JSON object with no comment, code fence or trailing comma, such as {"verification_completed": true}.');
        return [];
    }
    const schema = markerFileSchema();
    const refused = new Set();
    for (const issue of schema.safeParse(document).error?.issues ?? []) {
        const [key] = issue.path;
        refused.add(key);
        if (issue.code === 'unrecognized_keys')
            for (const unknown of issue.keys.slice(0, 10)) {
                const { name } = nearest(unknown, Object.keys(schema.shape));
                problems.add('marker_malformed', `${source} has the unknown key ${quote(unknown)}.`, `Did you mean ${name}? Context and policy cannot be set as markers.`);
            }
        else
            problems.add('marker_malformed', `${String(key)} in ${source} cannot be ${quote(Reflect.get(document, String(key)))}.`, 'Give it the type that schemas/markers.schema.json describes.');
    }
    return Object.entries(document)
        .filter(([key]) => !refused.has(key))
        .flatMap(([key, value]) => claimsOf(key, value, 'json', (inner) => `${inner} in ${source}`));
}
const VARIABLE_KEYS = new Set([...MARKER_NAMES, 'prior_terminal_state']);
function markerKeyOf(variable) {
    const lower = variable.toLowerCase();
    if (!lower.startsWith('recipe_var_'))
        return variable === variable.toUpperCase() ? lower : undefined;
    const path = lower.slice('recipe_var_'.length);
    return path === 'finalizer_step_status__status' ? 'finalizer_step_status' : path.split('__').at(-1);
}
function claimsFromVariables({ env }, problems) {
    return Object.keys(env)
        .sort()
        .flatMap((variable) => {
        const key = markerKeyOf(variable);
        const text = env[variable];
        if (!key || !VARIABLE_KEYS.has(key) || text === undefined)
            return [];
        // A recipe runner also exports a whole output as JSON.
        const source = `the variable ${variable}`;
        if (NESTED.includes(key) && text.trimStart().startsWith('{'))
            return claimsFromJson(source, `{"${key}": ${text}}`, problems);
        return claimsOf(key, text, 'variable', () => source);
    });
}

;// CONCATENATED MODULE: ./src/inputs/markers.ts




const WORST_FIRST = ['failed', 'did_not_run', 'false', 'true'];
function isSet({ name, text }) {
    return name.endsWith('_completed') ? text.trim().toLowerCase() !== UNSET : text.trim() !== '';
}
const namesPull = (name) => name.startsWith('pr_');
/** Many workflows use PR_NUMBER and PR_URL for their own ends, so there an odd value is no claim. */
function isUnrelatedVariable({ name, form, text }, host) {
    return host === 'action' && form === 'variable' && namesPull(name) && !MARKER_FIELDS[name].safeParse(text).success;
}
function mergeMarkers(all, host, problems) {
    const claims = all.filter((claim) => isSet(claim) && !isUnrelatedVariable(claim, host));
    const read = (name) => claims
        .filter((claim) => claim.name === name)
        .flatMap((claim) => {
        const schema = MARKER_FIELDS[name];
        const isContext = host === 'cli' && claim.form === 'variable' && namesPull(name);
        const value = problems.parse(isContext ? 'input_invalid' : 'marker_malformed', claim.label, schema, claim.text);
        return value === undefined ? [] : [{ ...claim, value }];
    });
    const agreed = (found, meaning = (value) => value) => {
        const [one] = found;
        const other = one && found.find(({ value }) => meaning(value) !== meaning(one.value));
        if (one && other)
            problems.add('markers_contradict', `${one.label} is ${quote(one.text)}, but ${other.label} is ${quote(other.text)}.`, `Set ${one.name} in one place, or give it the same value in both.`);
        return found;
    };
    const anyTrue = (found) => found.length ? found.some(({ value }) => value) : undefined;
    const fromStep = (found) => host === 'action' && !found.some(({ form }) => form === 'input');
    const progressOf = (name) => {
        const found = agreed(read(name), ({ progress }) => progress === 'true').map(({ value }) => value);
        return {
            progress: WORST_FIRST.find((worst) => found.some(({ progress }) => progress === worst)) ?? 'unset',
            isOutcome: found.some(({ isOutcome }) => isOutcome)
        };
    };
    const itemOf = (name) => {
        const found = agreed(read(name), ({ number }) => number);
        return found[0] && { ...found[0].value, fromStep: fromStep(found) };
    };
    // These decide nothing, but a result of another version must not be taken at its word.
    read('finalizer_schema_version');
    read('finalizer_output_valid');
    const states = agreed(read('terminal_state'));
    const noOp = agreed(read('terminal_no_op'));
    const published = agreed(read('publish_state_reached'));
    const flags = [...noOp, ...published].filter(({ value }) => value);
    return {
        any: MARKER_NAMES.some((name) => !namesPull(name) && claims.some((claim) => claim.name === name)),
        implementation: progressOf('implementation_completed'),
        verification: progressOf('verification_completed'),
        verificationSummary: read('verification_summary')[0]?.value,
        publishStateReached: anyTrue(published) ?? false,
        hollow: anyTrue(agreed(read('hollow_success_detected'))) ?? false,
        observedPhases: [...new Set(read('observed_phases').flatMap(({ value }) => value))],
        prior: {
            terminal_state: (states.find(({ value }) => (0,contract_states/* isFailing */.DI)(value)) ?? states[0])?.value ?? null,
            terminal_reason: read('terminal_reason')[0]?.value ?? null,
            required_next_action: read('required_next_action')[0]?.value ?? null,
            terminal_success: anyTrue(agreed(read('terminal_success'))) ?? null,
            terminal_failure: anyTrue(agreed(read('terminal_failure'))) ?? false,
            terminal_no_op: anyTrue(noOp) ?? false,
            from_step: flags.length > 0 && (fromStep(states) || fromStep(flags))
        },
        followup: itemOf('followup'),
        supersededBy: itemOf('superseded_by'),
        reportingFailed: anyTrue(agreed([...read('finalizer_step_status'), ...read('reporting_failure')])),
        prNumber: read('pr_number')[0]?.value,
        prUrl: read('pr_url')[0]?.value
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __nccwpck_require__(3759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/coerce.js


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return api/* _coercedNumber */.qG(classic_schemas/* ZodNumber */.rSt, params);
}
function coerce_boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}

;// CONCATENATED MODULE: ./src/inputs/runner.ts

const optional = (schema) => schema.optional().catch(undefined);
const word = optional(classic_schemas/* string */.YjP().min(1));
const id = optional(number().int().positive());
const variables = classic_schemas/* object */.Ikc({
    GITHUB_API_URL: word,
    GITHUB_SERVER_URL: word,
    GITHUB_REPOSITORY: optional(classic_schemas/* string */.YjP().regex(/^[\w.-]+\/[\w.-]+$/)),
    GITHUB_RUN_ID: id,
    GITHUB_RUN_ATTEMPT: id,
    GITHUB_WORKFLOW: word,
    GITHUB_WORKFLOW_REF: word,
    RUNNER_NAME: word
});
function hostServedBy(api) {
    if (api.pathname.endsWith('/api/v3'))
        return api.hostname;
    return api.hostname.startsWith('api.') ? api.hostname.slice('api.'.length) : 'github.com';
}
/** Undefined when an address is not a URL. */
function readRunner(env) {
    const found = variables.parse(env);
    const apiUrl = (found.GITHUB_API_URL ?? 'https://api.github.com').replace(/\/+$/, '');
    const serverUrl = found.GITHUB_SERVER_URL;
    if (![apiUrl, serverUrl ?? apiUrl].every((url) => /^https?:/i.test(url) && URL.canParse(url)))
        return undefined;
    return {
        apiUrl,
        serverHost: serverUrl ? new URL(serverUrl).hostname : hostServedBy(new URL(apiUrl)),
        repository: found.GITHUB_REPOSITORY,
        runId: found.GITHUB_RUN_ID,
        attempt: found.GITHUB_RUN_ATTEMPT ?? 1,
        workflowName: found.GITHUB_WORKFLOW,
        workflowFile: /\/workflows\/([^@/]+)@/.exec(found.GITHUB_WORKFLOW_REF ?? '')?.[1],
        runnerName: found.RUNNER_NAME
    };
}

;// CONCATENATED MODULE: ./src/inputs/request.ts











const MARKERS_LIMIT_BYTES = 2 ** 20;
const EVENT_LIMIT_BYTES = 2 ** 26;
/** What other actions, such as re-actors/alls-green, call the same inputs. */
const OTHER_NAMES = new Map([
    ['branch', 'branch_name'],
    ['base', 'base_ref'],
    ['jobs', 'needs'],
    ['allowed-failures', 'ignore_checks']
]);
/** The runner only warns about an unknown input, and a misspelt one would silently relax the gate. */
function findMisspeltInputs({ env }, problems) {
    for (const variable of Object.keys(env).filter((name) => name.startsWith('INPUT_'))) {
        const typed = variable.slice('INPUT_'.length).toLowerCase();
        if (INPUT_NAMES.some((name) => name === typed))
            continue;
        const { name, isNearMiss } = nearest(typed, INPUT_NAMES);
        const meant = OTHER_NAMES.get(typed) ?? (isNearMiss ? name : undefined);
        if (meant)
            problems.add('input_misspelt', `There is no input named ${quote(typed)}.`, `Rename it to ${meant}.`);
    }
}
function claimsFromFile(invocation, readText, problems) {
    const path = given(invocation, 'markers_file')?.trim();
    if (!path)
        return [];
    const file = readText((0,external_node_path_.resolve)(invocation.workspace, path), MARKERS_LIMIT_BYTES);
    if ('text' in file)
        return claimsFromJson(`markers_file ${quote(path)}`, file.text, problems);
    problems.add(file.failure === 'missing' ? 'input_invalid' : 'marker_malformed', `markers_file ${quote(path)} ${file.detail}.`, 'Write it as UTF-8 JSON before this step. The path is relative to the workspace.');
    return [];
}
function readEvent({ env }, readText, problems) {
    const file = env.GITHUB_EVENT_PATH ? readText(env.GITHUB_EVENT_PATH, EVENT_LIMIT_BYTES) : { text: '{}' };
    const payload = payloadSchema.safeParse('text' in file ? (0,values/* parseJson */.qF)(file.text) : undefined);
    if (payload.error) {
        const field = payload.error.issues[0]?.path.join('.');
        const fault = 'detail' in file ? file.detail : field ? `lacks a valid ${field}` : 'is not a JSON object';
        problems.add('input_invalid', `The event file in GITHUB_EVENT_PATH ${fault}.`, 'Pass the whole payload, as GitHub sends it.');
    }
    return toEvent(env, payload.data ?? {});
}
function buildRequest(invocation, readText) {
    const problems = new Problems();
    if (invocation.host === 'action')
        findMisspeltInputs(invocation, problems);
    const settings = readSettings(invocation, problems);
    const event = readEvent(invocation, readText, problems);
    const runner = readRunner(invocation.env);
    if (!runner)
        problems.add('input_invalid', 'GITHUB_API_URL or GITHUB_SERVER_URL is not a URL.', 'Set it to an address such as https://github.example.com/api/v3, or unset it.');
    const json = given(invocation, 'markers');
    const claims = [
        ...claimsFromInputs(invocation),
        ...(json === undefined ? [] : claimsFromJson('markers', json, problems)),
        ...claimsFromFile(invocation, readText, problems),
        ...claimsFromVariables(invocation, problems)
    ];
    const markers = mergeMarkers(claims, invocation.host, problems);
    // On the command line the caller sets the variables too, so a pull request named in any form is named.
    const named = invocation.host === 'cli' && !settings.prNumber && !settings.prUrl;
    const { prNumber, prUrl } = named ? markers : settings;
    const linked = prUrl && (0,references/* readItemUrl */.pr)(prUrl)?.number;
    if (linked && prNumber && linked !== prNumber)
        problems.add('input_invalid', `pr_number is ${prNumber}, but pr_url names #${linked}.`, 'Pass only one of them, or make them agree.');
    return {
        invocation,
        settings: { ...settings, prNumber, prUrl },
        markers,
        event,
        runner: runner ?? { apiUrl: '', serverHost: '', attempt: 1 },
        problems: problems.found
    };
}

;// CONCATENATED MODULE: ./src/report/progress.ts



/** What the wait is for. It holds no time, so that it changes only when the situation does. */
function progressLine({ ci: { checks } }, { blockers, warnings }) {
    const [cause] = blockers.length ? blockers : warnings.filter(({ recheckInMs }) => recheckInMs !== undefined);
    const open = checks.status === 'read' ? (0,sample/* combine */.kg)(checks.pending, checks.missing) : undefined;
    if (checks.status !== 'read' || !open?.count)
        return logLine(`Waiting. ${message_plain(cause?.reason ?? [])}`);
    const passed = checks.succeeded.count + checks.neutral.count;
    return logLine(message_plain(say `${passed} of ${passed + open.count} passed; waiting for ${few(open, ({ name }) => name)}`));
}

;// CONCATENATED MODULE: ./src/classify/doc-review.ts


const OBJECTION = /fail|error|reject|block|must\s+fix/i;
function troubleWith({ outcome, feedback, fileFailure }) {
    if (outcome === 'unknown')
        return 'doc_review_outcome is not success, failure, cancelled or skipped';
    if (outcome === 'failure' || outcome === 'cancelled')
        return `review reported failure (its step ended as ${outcome})`;
    if (fileFailure)
        return `feedback unavailable (doc_review_feedback_file ${fileFailure})`;
    if (feedback === undefined && outcome === 'success')
        return undefined;
    if (!feedback?.trim())
        return `feedback unavailable${outcome === 'skipped' ? ' (its step was skipped)' : ''}`;
    return OBJECTION.test(feedback) ? 'review reported failure' : undefined;
}
/** A warning in fixed words, or undefined for a review that is fine. It is no part of the evidence, so it cannot change a state. */
function judgeReview(review) {
    const trouble = troubleWith(review);
    return trouble === undefined
        ? undefined
        : warning('doc_review_needs_attention', say `WARNING: doc-review: ${trouble}.`, say `Run the documentation review again before closing this work.`);
}

;// CONCATENATED MODULE: ./src/report/checkpoint.ts

function checkpointOf(warning, references) {
    if (!warning)
        return { text: 'OK: doc-review' };
    const { repository = '', branch, prNumber, prUrl, commit, reviewThread } = references;
    const fields = {
        branch,
        pr: prNumber ? `${repository}#${prNumber}${prUrl ? ` (${prUrl})` : ''}` : prUrl,
        commit,
        review_thread: reviewThread,
        follow_up: 'Re-run documentation review for the listed PR before close.'
    };
    const lines = Object.entries(fields).flatMap(([name, value]) => value ? [logLine(`  ${`${name}:`.padEnd(15)}${value.slice(0, 400)}`)] : []);
    return { text: ['NEEDS_ATTENTION: doc-review', ...lines].join('\n'), warning };
}

;// CONCATENATED MODULE: ./src/review-checkpoint.ts





function referencesOf({ invocation, settings, event, runner }, evidence) {
    const variables = invocation.host === 'cli' ? invocation.env : {};
    const pull = evidence?.change_request.present ? evidence.change_request : undefined;
    const subject = evidence?.subject.present ? evidence.subject : undefined;
    const isNamed = settings.prNumber !== undefined || settings.prUrl !== undefined;
    const prUrl = pull?.url ?? (isNamed ? settings.prUrl && settings.prUrl.origin + settings.prUrl.pathname : event.pull?.url);
    const linked = prUrl && URL.canParse(prUrl) ? (0,references/* readItemUrl */.pr)(new URL(prUrl)) : undefined;
    const eventsPull = isNamed ? undefined : event.pull;
    return {
        repository: linked?.at?.repository ?? runner.repository,
        branch: settings.branchName ?? (variables.WORKTREE_SETUP_BRANCH || subject?.branch || eventsPull?.headBranch),
        prNumber: linked?.number ?? settings.prNumber ?? (isNamed ? undefined : event.pullNumber),
        prUrl,
        commit: settings.headSha ?? (variables.COMMIT_SHA || variables.HEAD_SHA || subject?.sha || eventsPull?.headSha),
        reviewThread: given(invocation, 'review_thread_id')?.trim()
    };
}
function reviewCheckpoint(review, request, secrets, evidence) {
    const { text, warning } = checkpointOf(judgeReview(review), referencesOf(request, evidence));
    return { text: redact(text, secrets), warning };
}

;// CONCATENATED MODULE: ./src/pipeline.ts



















function judge(evidence) {
    const verdict = classify(evidence);
    return { mode: 'gate', evidence, verdict, result: resultOf(evidence, verdict) };
}
function secretsOf({ host, inputs, env }) {
    const tokens = [inputs.token, ...(host === 'cli' ? [env.GH_TOKEN, env.GITHUB_TOKEN] : [])];
    return tokens.flatMap((token) => token?.trim() || []);
}
/** The verdict when there is no evidence to go by. */
function failedWith(problem, invocation) {
    const blank = buildRequest({ ...invocation, inputs: {}, env: {} }, files/* readText */.yR);
    return judge(seal({ ...declaredEvidence(blank, NO_STEP_FILES), problems: [problem] }, secretsOf(invocation)));
}
function crashed(error, invocation) {
    const reason = `The gate could not finish: ${(0,unavailable/* messageOf */.bD)(error)}`;
    return failedWith({ code: 'gate_crashed', reason, next: 'Run it again. If this repeats, report it to Proof of Done.' }, invocation);
}
/** One run: collect, wait, narrate, classify. */
class Run {
    secrets;
    /** The best evidence so far, which a cancelled run reports. */
    latest;
    #host;
    #request;
    #files = NO_STEP_FILES;
    constructor(host, request) {
        this.#host = host;
        this.#request = request;
        this.secrets = secretsOf(host);
        this.latest = declaredEvidence(request, this.#files);
    }
    async collect() {
        if (this.#hasInvalidInput())
            return;
        this.#files = await readStepFiles(this.#request);
        this.latest = declaredEvidence(this.#request, this.#files);
        const observer = await this.#openObserver();
        for (let shown = ''; observer;) {
            this.latest = await observer.look();
            const evidence = seal(this.latest, this.secrets);
            const verdict = classify(evidence);
            if (verdict.recheckInMs === undefined)
                return;
            const line = progressLine(evidence, verdict);
            if (line !== shown)
                this.#host.log((shown = line));
            await observer.waitForChange(verdict.recheckInMs);
        }
    }
    async narrate() {
        const { workspace, clock, signal } = this.#host;
        const command = this.#hasInvalidInput() ? undefined : given(this.#host, 'finalizer_command');
        const before = this.latest;
        const narrator = command && {
            command,
            cwd: workspace,
            env: this.#childEnv(),
            limitMs: clock.limits.narratorMs,
            signal
        };
        const spoken = narrator ? await runNarrator(narrator, JSON.stringify(seal(before, this.secrets))) : undefined;
        const wasEdited = spoken !== undefined && (await this.#rereadIfEdited());
        const narrative = await gatherNarrative(this.#host, spoken, this.secrets);
        const declared = before.finalizer_step_status;
        const status = narrative?.failure || declared.status === 'failed' ? 'failed' : narrative ? 'ok' : declared.status;
        this.latest = {
            ...this.latest,
            finalizer_step_status: { ...declared, status, detail: narrative?.failure ?? null, edited_checkout: wasEdited }
        };
        return narrative?.text;
    }
    #hasInvalidInput() {
        return this.latest.problems.some(({ code }) => REASONS[code].state === 'FAILED_INVALID_INPUT');
    }
    #childEnv() {
        return childEnvironment(this.#host.env, this.secrets);
    }
    async #token() {
        const token = given(this.#host, 'token')?.trim() ?? (await this.#host.findToken?.(this.#request.runner.serverHost));
        if (token)
            this.secrets.push(token);
        return token;
    }
    /** Undefined when there is nothing to observe, or the checkout cannot be opened, which `latest` then records. */
    async #openObserver() {
        const { clock, signal } = this.#host;
        const request = this.#request;
        const declared = declaredEvidence(request, this.#files);
        const connection = { url: request.runner.apiUrl, token: () => this.#token(), clock, signal };
        try {
            const path = existingRepoPath(request);
            if (!(0,contract_states/* isProtected */.bz)(request.settings.classification))
                return undefined;
            const worktree = await openWorktree(request, path, this.#childEnv(), clock.limits.gitMs);
            return new Observer(request, declared, worktree, this.#files.paths, connection);
        }
        catch (error) {
            if (!(error instanceof unavailable/* Unavailable */.$P || error instanceof unavailable/* Unresolved */.UG))
                throw error;
            this.latest = withFailure(declared, error);
            return undefined;
        }
    }
    async #rereadIfEdited() {
        const { git, ci } = this.latest;
        const observer = await this.#openObserver();
        if (observer && fingerprint(await observer.git) !== fingerprint(git)) {
            const edited = await observer.look();
            this.latest = { ...edited, ci: { ...edited.ci, waited_ms: ci.waited_ms + edited.ci.waited_ms } };
        }
        return fingerprint(this.latest.git) !== fingerprint(git);
    }
}
/** A narrator may write files that the workflow accounts for. */
function fingerprint(git) {
    return JSON.stringify({ ...git, excused: undefined });
}
async function unlessCancelled(signal, work) {
    if (signal.aborted)
        return undefined;
    const cancelled = new Promise((resolve) => signal.addEventListener('abort', () => resolve(undefined), { once: true }));
    return Promise.race([cancelled, work()]);
}
async function runPipeline(host) {
    const request = buildRequest(host, files/* readText */.yR);
    const { mode } = request.settings;
    const run = new Run(host, request);
    if (mode === 'doc_review')
        return { mode, checkpoint: reviewCheckpoint(readReview(host) ?? {}, request, run.secrets) };
    await unlessCancelled(host.signal, () => run.collect());
    const narrative = mode === 'gate' ? await unlessCancelled(host.signal, () => run.narrate()) : undefined;
    const evidence = seal(host.signal.aborted ? { ...run.latest, job_status: 'cancelled' } : run.latest, run.secrets);
    if (mode === 'collect')
        return { mode, evidence };
    const review = readReview(host);
    return {
        ...judge(evidence),
        narrative,
        checkpoint: review && reviewCheckpoint(review, request, run.secrets, evidence)
    };
}

;// CONCATENATED MODULE: ./src/cli/replay.ts






/** Room for a full document that has been indented. */
const LIMIT_BYTES = 2 ** 20;
async function readUpToLimit(file) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of (file === '-' ? process.stdin : (0,external_node_fs_.createReadStream)(file))) {
        if ((bytes += chunk.length) > LIMIT_BYTES)
            return undefined;
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
}
function replayText(text, invocation) {
    const refuse = (fault) => failedWith({
        code: 'evidence_malformed',
        reason: `The evidence document ${fault}.`,
        next: 'Pass the finalization_evidence output, or what collect prints, unchanged.'
    }, invocation);
    if (text === undefined)
        return refuse('is larger than 1 MiB');
    const document = (0,values/* parseJson */.qF)(text);
    if (document === undefined)
        return refuse(`is not JSON in UTF-8: ${(0,values/* jsonFault */.xC)(text)}`);
    const evidence = evidenceSchema.safeParse(document, { reportInput: true });
    if (evidence.success)
        return judge(evidence.data);
    const [issue] = evidence.error.issues;
    const path = issue?.path.join('.');
    if (path === 'schema_version' && issue?.input === undefined)
        return refuse('has no schema_version');
    if (path === 'schema_version')
        return refuse(`has ${quote(issue?.input)} for its schema_version, and this release reads 1`);
    return refuse(`is not valid${path ? ` at ${path}` : ''} (${issue?.message})`);
}
async function replay(file, invocation) {
    return readUpToLimit(file).then((text) => replayText(text, invocation), (error) => failedWith({
        code: 'input_invalid',
        reason: `${quote(file)} cannot be read: ${(0,unavailable/* messageOf */.bD)(error)}.`,
        next: 'Name an evidence file, or - for standard input.'
    }, invocation));
}

;// CONCATENATED MODULE: ./src/contract/version.ts
/** As in package.json. A test holds the two together. */
const VERSION = '1.0.0';

;// CONCATENATED MODULE: external "node:timers/promises"
var external_node_timers_promises_namespaceObject = require("node:timers/promises");
;// CONCATENATED MODULE: ./src/collect/clock.ts

const systemClock = {
    // Monotonic, so that a corrected system time does not move the deadline.
    now: () => performance.timeOrigin + performance.now(),
    sleep: (ms, signal) => (0,external_node_timers_promises_namespaceObject.setTimeout)(Math.ceil(Math.max(0, ms)), undefined, { signal }),
    limits: { requestMs: 10_000, gitMs: 120_000, narratorMs: 300_000 }
};

;// CONCATENATED MODULE: ./src/lifecycle.ts


/** Runs the pipeline in this process. A signal ends it early and a stray error becomes a verdict, so there is always an outcome. */
async function runToOutcome(host) {
    const cancellation = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => cancellation.abort());
    try {
        return await new Promise((resolve, reject) => {
            process.on('uncaughtException', reject);
            runPipeline({ ...host, clock: systemClock, signal: cancellation.signal }).then(resolve, reject);
        });
    }
    catch (error) {
        return crashed(error, host);
    }
    finally {
        // Stops whatever is still being read ahead.
        cancellation.abort();
    }
}
/** Exits once the output has drained, even if a hung git still holds a pipe open. */
function runThenExit(main) {
    void main()
        .catch(console.error)
        .then(() => process.stdout.write('', () => process.stderr.write('', () => process.exit())));
}

;// CONCATENATED MODULE: ./src/cli.ts









const { env, stdout, stderr } = process;
const log = (line) => void stderr.write(`${line}\n`);
async function run() {
    const command = parseCommand(process.argv.slice(2), env);
    if (command.kind !== 'run' && command.kind !== 'classify')
        return { stdout: command.kind === 'help' ? helpText() : VERSION, stderr: [], exitCode: 0 };
    const invocation = {
        host: 'cli',
        inputs: command.kind === 'run' ? command.inputs : {},
        env,
        workspace: process.cwd()
    };
    const outcome = await (command.kind === 'classify'
        ? replay(command.file, invocation)
        : runToOutcome({ ...invocation, log, findToken: tokenFromGh }));
    return printoutOf(outcome, command.format, stderr.isTTY && !env.NO_COLOR && env.TERM !== 'dumb');
}
function refuse(error) {
    if (!(error instanceof UsageError))
        throw error;
    return { stdout: '', stderr: [logLine(error.message), 'See proof-of-done --help.'], exitCode: 2 };
}
async function main() {
    const printout = await run().catch(refuse);
    if (printout.stdout)
        stdout.write(`${printout.stdout}\n`);
    printout.stderr.forEach(log);
    process.exitCode = printout.exitCode;
}
process.exitCode = 1;
// A reader such as `head` may leave early, and the exit code still stands.
for (const stream of [stdout, stderr])
    stream.on('error', () => undefined);
runThenExit(main);

module.exports = __webpack_exports__;
/******/ })()
;