import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'

/** Loads the command's chunks through V8's code cache, which saves compiling Vue and yoga on every start. */
export function createLoader(folder: string, requireBuiltIn: (id: string) => unknown) {
  const modules = new Map<string, { exports: unknown }>()
  const uncached = new Map<string, Script>()

  function load(id: string): unknown {
    if (!id.startsWith('./'))
      return requireBuiltIn(id)
    let module = modules.get(id)
    if (!module) {
      const filename = join(folder, id)
      // A cache fits only the Node that made it.
      const cacheFile = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`
      const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined
      const script = new Script(`(function (module, exports, require) {${readFileSync(filename, 'latin1')}\n})`, { filename, cachedData })
      if (!cachedData)
        uncached.set(cacheFile, script)
      modules.set(id, module = { exports: {} })
      script.runInThisContext()(module, module.exports, load)
    }
    return module.exports
  }

  /** Keeps what this run had to compile. The build does so for its own Node, and the first run for any other. */
  function saveCaches(): void {
    try {
      for (const [file, script] of uncached) {
        writeFileSync(`${file}.${process.pid}`, script.createCachedData(), { flush: true })
        renameSync(`${file}.${process.pid}`, file)
      }
    }
    catch {
      // The package's folder is not ours to write: it only starts more slowly.
    }
  }

  return { load, saveCaches }
}
