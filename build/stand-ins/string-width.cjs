// The real package compiles a very long emoji regex at start-up. It is not needed: we never give Temir emoji.
module.exports = require('../../src/terminal/text.ts').widthOf
