// The original runs a very long emoji pattern over every line, twice a frame.
module.exports = require('../../src/terminal/text.ts').widthOf
