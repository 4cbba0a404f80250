// Temir loads all of lodash for three functions. The third, `throttle`, is never called in `debug` mode.
exports.identity = value => value
exports.pickBy = (object, keep) => Object.fromEntries(Object.entries(object).filter(([, value]) => keep(value)))
