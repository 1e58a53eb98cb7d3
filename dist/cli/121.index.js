"use strict";
exports.id = 121;
exports.ids = [121];
exports.modules = {

/***/ 6121:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readAgentLog: function() { return /* binding */ readAgentLog; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/contract/sample.ts
var sample = __webpack_require__(9590);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
// EXTERNAL MODULE: ./src/collect/files.ts
var files = __webpack_require__(2077);
// EXTERNAL MODULE: ./src/collect/unavailable.ts
var unavailable = __webpack_require__(5572);
;// CONCATENATED MODULE: ./src/collect/reports/json-records.ts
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

;// CONCATENATED MODULE: ./src/collect/reports/agent-log.ts







const LIMIT_BYTES = 2 ** 30;
// A field of the wrong type must not hide the record, or an earlier result would stand in for it.
const resultRecord = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('result'),
    subtype: schemas/* string */.YjP().trim().toLowerCase().nullable().catch(null),
    is_error: schemas/* boolean */.zMY().default(false).catch(true),
    num_turns: schemas/* int */.Whr().nonnegative().nullable().catch(null),
    permission_denials: schemas/* array */.YOg(schemas/* object */.Ikc({ tool_name: schemas/* string */.YjP() }).catch({ tool_name: 'an unnamed tool' })).catch([])
});
async function lastResult(path) {
    let last;
    const records = new JsonRecords((outline) => {
        if (!outline.includes('"type":"result"'))
            return;
        const record = (0,values/* parseJson */.qF)(outline.toString());
        last = record === undefined ? undefined : (resultRecord.safeParse(record).data ?? last);
    });
    for await (const chunk of (0,external_node_fs_.createReadStream)(path))
        records.write(chunk);
    return records.isCutShort ? undefined : last;
}
async function readAgentLog(path) {
    const without = (ending) => ({
        present: true,
        ending,
        subtype: null,
        turns: null,
        denied_tools: (0,sample/* sample */.XM)([])
    });
    const size = path && (0,files/* sizeOf */.$d)(path);
    if (!path || typeof size !== 'number')
        return { log: without('no_file') };
    try {
        if (size > LIMIT_BYTES)
            throw new Error('it is larger than the limit of 1 GiB');
        const result = await lastResult(path);
        if (!result)
            return { log: without('no_result') };
        const { subtype, is_error, num_turns, permission_denials } = result;
        const denied = [...new Set(permission_denials.map(({ tool_name }) => tool_name))];
        return {
            log: {
                ...without(subtype === 'success' && !is_error ? 'success' : 'error'),
                subtype,
                turns: num_turns,
                denied_tools: (0,sample/* sample */.XM)(denied)
            }
        };
    }
    catch (error) {
        const detail = error instanceof RecordTooLarge
            ? `one record has more than ${(0,files/* mebibytes */.jh)(RECORD_LIMIT_BYTES)} of short fields`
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