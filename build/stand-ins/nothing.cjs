// For Temir's own handling of the cursor, the console and signals, all of which src/terminal does instead.
function nothing() {
  return nothing
}

module.exports = Object.assign(nothing, { hide: nothing, show: nothing })
