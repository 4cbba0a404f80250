// Temir loads all of lodash for three functions, and never calls `throttle` the way that we mount it.
exports.identity = value => value
exports.pickBy = (object, keep) => Object.fromEntries(Object.entries(object).filter(([, value]) => keep(value)))
