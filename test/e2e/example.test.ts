import { expect, test } from 'vitest'
import { KEYS, openTerminal, ROOT } from '../support/terminal.ts'

test('the example runs, and leaves its last frame', async () => {
  const terminal = openTerminal('npm', ['run', '--silent', 'example'], { cwd: ROOT })
  await terminal.waitFor('> [ ] 🍞 bread', 90_000)
  terminal.type(` ${KEYS.down} ${KEYS.down} `)
  await terminal.waitFor(/All done![^]*\[x\] 🍞[^]*> \[x\] 🍋/)
  terminal.type(' q')
  expect((await terminal.ended()).status).toBe(0)
  expect(terminal.scrollback()).toEqual(['Still to buy: 🍋 lemons'])
})
