import type { Plugin } from 'vite'

const NAMED_IMPORT = /^import \{([^}]+)\} from ("\.[^"]+");$/gm

/**
 * Vitest turns each use of an imported name into a call of a getter, which makes the engine and the bots up to three
 * times slower than in the build. This reads each name once, into a constant, so imports must not form a circle.
 */
export const constantImports: Plugin = {
  name: 'constant-imports',
  enforce: 'post',
  transform(code, file) {
    if (!file.endsWith('.ts') || file.endsWith('.test.ts'))
      return null
    const rewrite = (_: string, names: string, path: string, at: number) => {
      return `import * as from${at} from ${path}; const {${names.replaceAll(' as ', ': ')}} = from${at};`
    }
    // Every line stays where it was, so the source map still holds.
    return { code: code.replace(NAMED_IMPORT, rewrite), map: null }
  },
}
