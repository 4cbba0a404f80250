// `node:crypto` is loaded on first use: it takes several ms, and the first frame often does not need it.
export const sha1Hex = content => process.getBuiltinModule('node:crypto').hash('sha1', content)
