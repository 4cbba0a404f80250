// `node:crypto` is loaded on first use: it takes several ms, and the first frame often does not need it.
export const sha1 = bytes => process.getBuiltinModule('node:crypto').hash('sha1', bytes, 'buffer')
