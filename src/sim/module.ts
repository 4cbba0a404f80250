// Loads a bot from a file, and finds the line of an error in it.
import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { basename, dirname, extname, isAbsolute, relative, sep } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { BotError, reasonOf } from './fault.ts'
import { SMALLEST_BOT } from './own-bot.ts'

export type ImportModule = (url: string) => Promise<Record<string, unknown>>

/** Matches a stack frame, or the `file:line` that Node prints above the stack of a syntax error. */
const PLACE = /^(?: +at (?:.*? \(|async )?)?((?:file:\/\/|\/|[A-Z]:\\).*?):(\d+)(?::\d+\)?)?$/gm
const SERVE_IT = 'run it as a Battlesnake server and give its URL, such as http://localhost:8000'

function placesIn(stack: string): { file: string, line: string }[] {
  const places = [...stack.matchAll(PLACE)]
  return places.map(([, file, line]) => ({ file: file.startsWith('file:') ? fileURLToPath(file) : file, line }))
}

/** The root folder of our own code, in the source and in the build. In both, this file is one level below it. */
const OWN_FOLDER = dirname(dirname(placesIn(new Error('here').stack!)[0]?.file ?? '')) + sep

/** Returns " (file:line)" for the first stack frame in the bot's code, or else in a package that it uses. */
export function placeOf(error: unknown): string {
  const places = placesIn(String(Object(error).stack)).filter(({ file }) => !file.startsWith(OWN_FOLDER))
  const place = places.find(({ file }) => !file.includes('node_modules')) ?? places[0]
  if (!place)
    return ''
  const path = relative('.', place.file)
  return ` (${path.startsWith('..') || isAbsolute(path) ? basename(path) : path}:${place.line})`
}

/** Node prints the line of an ES module's syntax error only when it crashes, so a child process imports it again. */
function placeOfBadSyntax(url: string): string {
  const args = ['--input-type=module', '--eval', `import ${JSON.stringify(url)}`]
  return placeOf({ stack: spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 5000 }).stderr })
}

function whyUnloadable(file: string, error: unknown): string {
  const extension = extname(file)
  const isUnknownKind = /^ERR_(UNKNOWN_FILE_EXTENSION|IMPORT_A)/.test(Object(error).code)
  if (isUnknownKind && /^\.[cm]?ts$/.test(extension))
    return `Node ${process.versions.node} cannot load TypeScript; compile it with tsc, or use Node 22.18 or later.`
  if (!/^\.[cm]?[jt]s$/.test(extension) && (isUnknownKind || error instanceof SyntaxError))
    return `it is not a JavaScript module. For a bot in another language, ${SERVE_IT}.`
  const place = placeOf(error) || (error instanceof SyntaxError ? placeOfBadSyntax(pathToFileURL(file).href) : '')
  return reasonOf(error).split('\n')[0] + place
}

/** Resolves to the module's default export, or throws a `BotError` that says how to fix the problem. */
export async function loadMaker(file: string, importModule: ImportModule): Promise<() => unknown> {
  const refusal = (why: string) => new BotError(`cannot load the bot ${file}: ${why}`)
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats)
    throw refusal(`there is no such file.${/:\d+(\/|$)/.test(file) ? ` For a server, write http://${file}` : ''}`)
  if (stats.isDirectory())
    throw refusal(`it is a folder. Name the module in it, or ${SERVE_IT}.`)
  const { default: exported } = await importModule(pathToFileURL(file).href).catch((error) => {
    throw refusal(whyUnloadable(file, error))
  })
  // In CommonJS, tsc writes the default export as `exports.default`.
  const make = typeof exported === 'function' ? exported : Object(exported).default
  if (typeof make !== 'function')
    throw new BotError(`the default export of ${file} must be a function that returns the bot, as in: ${SMALLEST_BOT}`)
  return make
}
