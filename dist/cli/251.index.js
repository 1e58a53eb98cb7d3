"use strict";
exports.id = 251;
exports.ids = [251];
exports.modules = {

/***/ 1251:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readAgentLog: function() { return /* binding */ readAgentLog; },
  readEnding: function() { return /* binding */ readEnding; }
});

// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./src/collect/agent-log/agents.ts

// A field of the wrong type must not hide its record, or an earlier result would stand in for it.
// So each is undefined when it is absent, and otherwise falls back to a value that is no success.
const word = schemas/* string */.YjP().trim().toLowerCase().nullish().catch(null);
const agents_text = schemas/* string */.YjP().nullish().catch(null);
const present = schemas/* unknown */.L5J().optional();
const logRecord = schemas/* object */.Ikc({
    type: agents_text,
    subtype: word,
    is_error: schemas/* boolean */.zMY().optional().catch(true),
    terminal_reason: schemas/* string */.YjP().trim().toLowerCase().nullish().catch('unreadable'),
    num_turns: schemas/* int */.Whr().nonnegative().nullish().catch(null),
    permission_denials: schemas/* array */.YOg(schemas/* object */.Ikc({ tool_name: schemas/* string */.YjP() }).catch({ tool_name: 'an unnamed tool' }))
        .optional()
        .catch([]),
    parent_tool_use_id: present,
    message: present,
    session_id: present,
    status: word,
    severity: word,
    role: agents_text,
    response: agents_text,
    stats: present,
    error: schemas/* object */.Ikc({ type: agents_text, name: agents_text }).nullish().catch({}),
    exitCode: schemas/* int */.Whr().nullish().catch(null),
    data: present,
    sessionID: agents_text,
    part: schemas/* object */.Ikc({ reason: word }).optional().catch({})
});
const TURN = { kind: 'turn' };
const OTHER = { kind: 'other' };
const ended = (succeeded, subtype = null) => ({
    kind: 'result',
    result: { succeeded, subtype }
});
const fault = (subtype, session) => ({
    kind: 'fault',
    result: { succeeded: false, subtype },
    session
});
const typed = (...types) => types.map((type) => `"type":"${type}"`);
function claudeResult({ subtype = null, is_error, terminal_reason, num_turns, permission_denials = [] }) {
    const stoppedBy = terminal_reason === 'completed' ? null : (terminal_reason ?? null);
    return {
        succeeded: subtype === 'success' && !is_error && stoppedBy === null,
        subtype: subtype && subtype !== 'success' ? subtype : (stoppedBy ?? subtype),
        turns: num_turns,
        deniedTools: [...new Set(permission_denials.map(({ tool_name }) => tool_name))]
    };
}
const claude = {
    name: 'Claude Code',
    marks: typed('result'),
    read(record) {
        const { type, subtype, is_error, message, parent_tool_use_id } = record;
        if (type === 'result' && (subtype !== undefined || is_error !== undefined))
            return { kind: 'result', result: claudeResult(record) };
        if (type === 'system' && subtype)
            return subtype === 'init' ? TURN : OTHER;
        // A subagent in the background may still speak after the result.
        if ((type === 'assistant' || type === 'user') && message)
            return parent_tool_use_id ? OTHER : TURN;
        return undefined;
    }
};
const codex = {
    name: 'Codex',
    marks: typed('turn.completed', 'turn.failed'),
    read({ type }) {
        if (type === 'turn.completed' || type === 'turn.failed')
            return ended(type === 'turn.completed');
        if (type === 'thread.started' || type === 'turn.started')
            return TURN;
        return type?.startsWith('item.') ? OTHER : undefined;
    }
};
const gemini = {
    name: 'Gemini CLI',
    marks: [...typed('result', 'error'), '"stats":', '"error":'],
    read({ type, status, severity, role, session_id, response, stats, error }) {
        if (type === 'result' && status !== undefined)
            return ended(status === 'success' && !error, error?.type);
        if ((type === 'init' && session_id) || (type === 'message' && role))
            return TURN;
        // A run that hits its turn limit reports an error, and then a success.
        if (type === 'error' && severity)
            return severity === 'error' ? fault(null) : OTHER;
        // With --output-format json, one object without a type is the whole log.
        const isWholeLog = type === undefined && (error ? (session_id ?? stats) : response !== undefined && stats);
        return isWholeLog ? ended(!error && response !== null, error?.type) : undefined;
    }
};
const copilot = {
    name: 'Copilot CLI',
    marks: typed('result'),
    read({ type, exitCode, data }) {
        if (type === 'result' && exitCode !== undefined)
            return ended(exitCode === 0, exitCode ? `exit code ${exitCode}` : null);
        if (type === 'user.message' || type === 'assistant.turn_start')
            return TURN;
        return data && /^(?:assistant|session)\./.test(type ?? '') ? OTHER : undefined;
    }
};
const opencode = {
    name: 'opencode',
    marks: typed('step_finish', 'error'),
    read({ type, sessionID, part, error }) {
        const session = sessionID ?? undefined;
        if (type === 'error' && sessionID !== undefined)
            return fault(error?.name ?? null, session);
        if (type === 'step_start')
            return TURN;
        if (type !== 'step_finish')
            return undefined;
        // A step that calls tools is followed by another.
        if (part?.reason === 'tool-calls')
            return TURN;
        const succeeded = part?.reason === 'stop';
        return { kind: 'result', result: { succeeded, subtype: succeeded ? null : part?.reason || 'no_reason' }, session };
    }
};
const LOG_FORMATS = [claude, codex, gemini, copilot, opencode];

;// CONCATENATED MODULE: ./src/collect/agent-log/json-records.ts
const byteOf = (character) => character.charCodeAt(0);
const [QUOTE, BACKSLASH, NEWLINE, SPACE] = [byteOf('"'), byteOf('\\'), byteOf('\n'), byteOf(' ')];
const [OPEN, CLOSE, OPEN_LIST, CLOSE_LIST, COMMA] = [byteOf('{'), byteOf('}'), byteOf('['), byteOf(']'), byteOf(',')];
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const LONGEST_STRING = 256;
const DEEPEST = 3;
const RECORD_LIMIT_BYTES = 8 * 2 ** 20;
class RecordTooLarge extends Error {
}
/**
 * Finds the top-level objects of a JSON array, of JSON Lines or of a single object, in constant memory.
 * It hands on an outline of each: long strings and deep values come out empty, as no typed field is either.
 */
class JsonRecords {
    #outline = Buffer.allocUnsafe(RECORD_LIMIT_BYTES);
    #onRecord;
    #length = 0;
    #depth = 0;
    #stringStart = -1;
    #stringLength = 0;
    #isEscaped = false;
    #isProse = false;
    #wasCut = false;
    constructor(onRecord) {
        this.#onRecord = onRecord;
    }
    /** The last record that began did not end. */
    get isCutShort() {
        return this.#depth > 0 || this.#wasCut;
    }
    write(chunk) {
        for (let index = 0; index < chunk.length; index++) {
            const byte = chunk[index] ?? 0;
            if (this.#stringStart >= 0)
                this.#inString(byte);
            else if (this.#depth > 0)
                this.#inRecord(byte);
            else if (byte === NEWLINE)
                this.#isProse = false;
            else if (byte === OPEN && !this.#isProse)
                this.#inRecord(byte);
            else if (byte > SPACE && byte !== COMMA && byte !== OPEN_LIST && !BYTE_ORDER_MARK.includes(byte))
                this.#isProse = true;
        }
    }
    #keep(byte) {
        if (this.#depth > DEEPEST)
            return;
        if (this.#length === RECORD_LIMIT_BYTES)
            throw new RecordTooLarge();
        this.#outline[this.#length++] = byte;
    }
    #inString(byte) {
        if (byte === NEWLINE) {
            // No JSON string spans lines, so this line was cut. The next may begin a new record.
            this.#wasCut = true;
            this.#isEscaped = false;
            this.#stringStart = -1;
            this.#depth = this.#length = 0;
        }
        else if (byte === QUOTE && !this.#isEscaped) {
            if (this.#stringLength > LONGEST_STRING)
                this.#length = this.#stringStart;
            this.#stringStart = -1;
            this.#keep(byte);
        }
        else {
            this.#isEscaped = byte === BACKSLASH && !this.#isEscaped;
            if (++this.#stringLength <= LONGEST_STRING)
                this.#keep(byte);
        }
    }
    #inRecord(byte) {
        if (byte <= SPACE)
            return;
        if (byte === CLOSE || byte === CLOSE_LIST)
            this.#depth--;
        this.#keep(byte);
        if (byte === OPEN || byte === OPEN_LIST)
            this.#depth++;
        if (byte === QUOTE) {
            this.#stringStart = this.#length;
            this.#stringLength = 0;
        }
        if (this.#depth > 0)
            return;
        this.#onRecord(this.#outline.subarray(0, this.#length));
        this.#length = 0;
        this.#wasCut = false;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
;// CONCATENATED MODULE: ./src/collect/agent-log/read.ts







const MAY_END = new RegExp([...new Set(LOG_FORMATS.flatMap(({ marks }) => marks))].join('|'));
// Anything but white space, a byte-order mark and the brackets of an empty array.
const CONTENT = /[^\s[\]\xef\xbb\xbf]/;
/** Follows a log's records, and holds the result that no later turn has made stale. */
class Follower {
    agent;
    result;
    #fault;
    add(outline) {
        const json = outline.toString();
        const mayEnd = MAY_END.test(json);
        if (!mayEnd && (this.agent ? !this.result : !json.includes('"type":"')))
            return;
        const record = logRecord.safeParse((0,values/* parseJson */.qF)(json)).data;
        if (!record) {
            if (mayEnd)
                this.result = undefined;
            return;
        }
        for (const agent of LOG_FORMATS) {
            const event = agent.read(record);
            if (!event)
                continue;
            if (event.kind !== 'other' || !this.agent)
                this.agent = agent;
            return this.#follow(event);
        }
        // A result that does not say how it went must not leave an earlier one standing.
        if (record.type === 'result' && this.agent)
            this.result = { succeeded: false, subtype: null };
    }
    #follow(event) {
        if (event.kind === 'turn')
            this.result = undefined;
        else if (event.kind === 'fault') {
            this.#fault = event;
            this.result = event.result;
        }
        else if (event.kind === 'result') {
            const fault = this.#fault?.session === event.session ? this.#fault : undefined;
            this.result = event.result.succeeded && fault ? fault.result : event.result;
            this.#fault = undefined;
        }
    }
}
/** How the run in an agent's log ended, from its typed fields alone. Throws `RecordTooLarge`. */
async function readEnding(chunks) {
    const log = new Follower();
    const records = new JsonRecords((outline) => log.add(outline));
    let hasContent = false;
    for await (const chunk of chunks) {
        hasContent ||= CONTENT.test(chunk.toString('latin1'));
        records.write(chunk);
    }
    const result = records.isCutShort ? undefined : log.result;
    const isUnknown = hasContent && !log.agent && !records.isCutShort;
    const unended = isUnknown ? 'unknown_format' : 'no_result';
    return {
        agent: log.agent?.name ?? null,
        ending: result ? (result.succeeded ? 'success' : 'error') : unended,
        subtype: result?.subtype ?? null,
        turns: result?.turns ?? null,
        deniedTools: result?.deniedTools ?? []
    };
}
const LIMIT_BYTES = 2 ** 30;
function without(ending) {
    return { present: true, agent: null, ending, subtype: null, turns: null, denied_tools: (0,lists/* sample */.XM)([]) };
}
async function readAgentLog(path) {
    const size = (0,files/* sizeOf */.$d)(path);
    if (size === undefined)
        return { log: without('no_file') };
    try {
        if (size > LIMIT_BYTES)
            throw new Error('it is larger than the limit of 1 GiB');
        const { deniedTools, ...ending } = await readEnding((0,external_node_fs_.createReadStream)(path));
        return { log: { present: true, ...ending, denied_tools: (0,lists/* sample */.XM)([...new Set(deniedTools)]) } };
    }
    catch (error) {
        const detail = error instanceof RecordTooLarge
            ? `one record has more than ${(0,files/* sizeName */.TK)(RECORD_LIMIT_BYTES)} of short fields`
            : (0,unavailable/* messageOf */.bD)(error);
        const problem = {
            code: 'report_malformed',
            reason: `agent_execution_file cannot be read: ${detail}.`,
            next: 'Pass a readable file that holds the last result record.'
        };
        return { log: without('no_result'), problem };
    }
}


/***/ })

};
;