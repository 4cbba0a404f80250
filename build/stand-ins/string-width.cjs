// The original compiles a very long emoji pattern before the first frame, and Temir is handed no emoji.
module.exports = require('../../src/terminal/text.ts').widthOf
