// Node's own `import()`. Vite rewrites any that it sees, so this file is required behind its back.
module.exports = url => import(url)
