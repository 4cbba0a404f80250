// Replaces a module whose functions are never called, or can safely do nothing.
function nothing() {
  return nothing
}

module.exports = Object.assign(nothing, { hide: nothing, show: nothing })
