import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'

/**
 * Loads the command's chunks with the V8 code cache that the build made, which saves compiling Vue
 * and yoga on every start. A cache fits only the Node that made it; any other compiles as usual.
 */
export function createLoader(folder: string, requireBuiltIn: (id: string) => unknown) {
  const modules = new Map<string, { exports: unknown }>()
  const scripts = new Map<string, Script>()

  function load(id: string): unknown {
    if (!id.startsWith('./'))
      return requireBuiltIn(id)
    let module = modules.get(id)
    if (!module) {
      const filename = join(folder, id)
      const cacheFile = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`
      const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined
      const script = new Script(`(function (module, exports, require) {${readFileSync(filename, 'utf8')}\n})`, { filename, cachedData })
      scripts.set(cacheFile, script)
      modules.set(id, module = { exports: {} })
      script.runInThisContext()(module, module.exports, load)
    }
    return module.exports
  }

  /** `scripts` holds what has been loaded, by the name of its cache file. */
  return { load, scripts }
}
