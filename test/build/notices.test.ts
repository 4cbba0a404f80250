import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { forNode } from '../../build/config.ts'
import { notices } from '../../build/notices.ts'
import { scratchFolder } from '../support/terminal.ts'

/** Bundles a program that uses one package, made of these files, and returns the notices. */
async function noticesOf(files) {
  const root = scratchFolder()
  const manifest = '{ "name": "@some/thing", "version": "1.2.3", "license": "MIT" }'
  const all = { 'package.json': manifest, 'index.js': 'console.log(1)', ...files }
  for (const [name, text] of Object.entries(all)) {
    const file = join(root, 'node_modules/@some/thing', name)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, text)
  }
  writeFileSync(join(root, 'main.js'), 'import "@some/thing"')
  await build({ ...forNode(join(root, 'main.js'), join(root, 'out/main.js'), [notices()]), logLevel: 'silent' })
  return readFileSync(join(root, 'out/THIRD-PARTY-LICENSES.md'), 'utf8')
}

const inlining = name => `// ../node_modules/.pnpm/${name}@1.0.0/node_modules/${name}/index.js\nconsole.log(1)`

test('a bundled package brings its licence and its notice file', async () => {
  expect(await noticesOf({ 'Licence.txt': 'Be kind.', 'NOTICE': 'By us.' }))
    .toContain('## @some/thing 1.2.3\n\nBe kind.\n\nBy us.\n')
})

test('the MIT terms stand once, unless a package has changed them', async () => {
  const licence = readFileSync('LICENSE', 'utf8').replace(/^Copyright .*/m, 'Copyright (c) Ann')
  const text = await noticesOf({ LICENSE: licence, COPYING: licence.replace('free of charge', 'for a fee') })
  expect(text).toMatch(/Copyright \(c\) Ann\s+The MIT terms at the end/)
  expect(text.match(/granted, [\w ]+/g)).toEqual(['granted, for a fee', 'granted, free of charge'])
})

test.each([
  ['no licence file', {}],
  ['an empty one', { LICENSE: '\n' }],
  ['only code by that name', { 'license.js': 'export {}' }],
])('the build fails on a package with %s', async (_, files) => {
  await expect(noticesOf(files)).rejects.toThrow('@some/thing is bundled, but has no licence text')
})

test('what a package has inlined brings its own licence', async () => {
  expect(await noticesOf({ 'LICENSE': 'Be kind.', 'index.js': inlining('object-diff-patch') }))
    .toMatch(/## object-diff-patch 0\.1\.2\s+Apache License/)
})

test('the build fails on inlined code whose licence it cannot read', async () => {
  await expect(noticesOf({ 'LICENSE': 'Be kind.', 'index.js': inlining('stowaway') }))
    .rejects.toThrow('stowaway is inlined in a bundled package')
})
