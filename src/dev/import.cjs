// Node's own `import()`. Vite rewrites `import()` calls, so this file is loaded with `require`, which Vite ignores.
module.exports = url => import(url)
