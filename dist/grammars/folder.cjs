exports.GRAMMAR_FOLDER = __dirname
