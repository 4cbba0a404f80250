import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../support/terminal.ts'

const read = path => readFileSync(join(ROOT, path), 'utf8')
const unindented = text => text.replace(/^ +/gm, '')

test('the README\'s excerpts are in the files that they name', () => {
  const excerpts = [...read('README.md').matchAll(/```\w+\n(?:<!--|\/\/) (\S+\.(?:vue|ts)).*\n([^]*?)```/g)]
  expect(excerpts.map(([, path]) => path)).toEqual(['components/App.vue', 'src/cli/front-ends/terminal.ts'])
  for (const [, path, code] of excerpts) {
    for (const part of code.split('// ...\n'))
      expect(unindented(read(path))).toContain(unindented(part))
  }
})
