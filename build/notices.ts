// Collects the licence notices of bundled code. Vite's own licence list is not enough: it silently skips packages with
// no licence file, and misses code that a package has inlined.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Plugin } from 'vite'
import { packageOf } from './package-of.ts'

const read = (file: string) => readFileSync(file, 'utf8').trim()

const FROM_MIT_PERMISSION = /Permission is hereby granted[^]*/
const [MIT_TERMS] = FROM_MIT_PERMISSION.exec(read(join(import.meta.dirname, '../LICENSE')))!
const SEE_MIT_TERMS = 'The MIT terms at the end of this list apply.'

const mit = (...holders: string[]) => `${holders.map(holder => `Copyright (c) ${holder}`).join('\n')}\n\n${MIT_TERMS}`
const wordsOf = (text: string) => text.split(/\s+/).join(' ')

/** Most packages have the same terms, word for word, so the list has them once. Each keeps its copyright notice. */
function withoutMitTerms(licence: string): string {
  return licence.replace(FROM_MIT_PERMISSION, terms => wordsOf(terms) === wordsOf(MIT_TERMS) ? SEE_MIT_TERMS : terms)
}

/** For each package, the licences of code in it that no licence file of the package covers. */
const UNLISTED: Record<string, Record<string, string>> = {
  'seedrandom': { seedrandom: mit('2019 David Bau') },
  'yoga-layout': {
    Yoga: mit('Facebook, Inc. and its affiliates.', 'Meta Platforms, Inc. and affiliates.'),
    Emscripten: mit('2010-2014 Emscripten authors'),
    musl: mit('2005-2020 Rich Felker, et al.'),
  },
  '@temir/core': {
    'Ink': mit('Vadim Demedes', 'Sindre Sorhus'),
    'slice-ansi': mit('DC <threedeecee@gmail.com>', 'Sindre Sorhus <sindresorhus@gmail.com>'),
  },
}

/** The comment that esbuild or Rolldown leaves above each file that it has inlined. */
const INLINED_FILE = /^\/\/(?:#region)? (\S*node_modules\/\S+)$/gm

/** The folder of the package that a file belongs to, and our installed copies of any packages inlined in the file. */
function packagesIn(file: string): string[] {
  const folder = packageOf(file)?.folder
  if (!folder || !existsSync(file))
    return []
  const inlined = [...read(file).matchAll(INLINED_FILE)].map(([, path]) => packageOf(path)!.name)
  return [folder, ...inlined.map(name => resolve('node_modules', name))]
}

function noticeOf(folder: string): string {
  if (!existsSync(folder))
    throw new Error(`${folder} is inlined in a bundled package. Install it, for the text of its licence.`)
  const { name, version } = JSON.parse(read(join(folder, 'package.json')))
  const files = readdirSync(folder).filter(file => /^(licen[cs]e|copying|notice)(?!.*\.[cm]?js$)/i.test(file))
  const texts = [
    ...files.map(file => read(join(folder, file))).filter(Boolean),
    ...Object.entries(UNLISTED[name] ?? {}).map(([work, text]) => `### ${work}\n\n${text}`),
  ]
  if (texts.length === 0)
    throw new Error(`${name} is bundled, but has no licence text. Add its notice to build/notices.ts.`)
  return [`## ${name} ${version}`, ...texts.map(withoutMitTerms)].join('\n\n')
}

/** Writes a bundle's licence notices next to it, and fails the build if one is missing. */
export function notices(fileName = 'THIRD-PARTY-LICENSES.md'): Plugin {
  return {
    name: 'notices',
    generateBundle(_, bundle) {
      const files = Object.values(bundle).flatMap(output => output.type === 'chunk' ? output.moduleIds : [])
      const folders = new Set(files.flatMap(packagesIn))
      const sections = new Set([...folders].map(noticeOf).sort())
      const parts = ['# Licences of the code in this bundle', ...sections, '## The MIT terms', MIT_TERMS]
      this.emitFile({ type: 'asset', fileName, source: `${parts.join('\n\n')}\n` })
    },
  }
}
