import { encode } from 'uqr'
import { expect, test } from 'vitest'
import { show } from '../support/screens.ts'

const LINK = 'http://192.168.178.123:7625/#k7m2xqab'
const QR_CODE = encode(LINK, { border: 4 }).data

async function showLobby(guestCount, options) {
  const server = {
    links: () => [LINK, 'http://10.8.0.2:7625/#k7m2xqab'],
    qrCodeOf: () => QR_CODE,
    warning: () => null,
    listen: admit => Array.from({ length: guestCount }, (_, index) => {
      return admit({ key: String(index), name: '漢字の名前はとても長いです', listen() {}, send() {} })
    }),
    close() {},
  }
  const screen = { name: 'lobby', rules: { mode: 'versus', rivals: ['2'] } }
  const view = show(screen, { ...options, platform: { openLobby: async () => server } })
  await view.settle()
  return { ...view, server }
}

test.each([
  [40, 12], [60, 18], [80, 14], [80, 24], [120, 40], [210, 57],
])('the lobby is whole in %i by %i', async (columns, rows) => {
  for (const guestCount of [0, 3, 8]) {
    const view = await showLobby(guestCount, { columns, rows })
    view.clock.advance(20_000)
    const lines = await view.lines('up')
    expect([lines.length, lines.filter(line => line.trimEnd().length > columns)]).toEqual([rows, []])
    for (const wanted of [LINK, 'Enter start', guestCount > 0 ? 'd remove' : 'firewall.', '>'])
      expect(lines.join('\n')).toContain(wanted)
    expect(lines.join().includes('A taller window')).toBe(rows === 14)
    expect(await view.text('a')).toContain('10.8.0.2')
  }
})

test('a lobby that shrinks looks like one that opened at that size', async () => {
  const view = await showLobby(8, { columns: 210, rows: 57 })
  for (const size of [{ columns: 80, rows: 24 }, { columns: 80, rows: 14 }, { columns: 40, rows: 12 }]) {
    view.size.value = size
    expect(await view.text()).toBe(await (await showLobby(8, size)).text())
  }
})

test.each([['blocks', false], ['ascii', true]])('in a big %s lobby, names are text: %s', async (theme, isPlain) => {
  const view = await showLobby(0, { columns: 210, rows: 57, theme })
  expect((await view.text()).includes('Normal')).toBe(isPlain)
})

test('at 80 by 24 the QR code is drawn whole, in colours that no theme changes', async () => {
  const buffer = await (await showLobby(3)).buffer()
  const modules = []
  for (let y = 0; y < 24; y++) {
    const cells = Array.from({ length: 80 }, (_, x) => buffer.getLine(y).getCell(x))
      .filter(cell => [16, 231].includes(cell.getBgColor()))
    const lowerOf = cell => cell.getChars() === '▄' ? cell.getFgColor() : cell.getBgColor()
    if (cells.length >= QR_CODE.length)
      modules.push(...[cell => cell.getBgColor(), lowerOf].map(inkOf => cells.map(cell => inkOf(cell) === 16)))
  }
  expect(modules.slice(0, -1)).toEqual(QR_CODE)
})

test('the link follows the network, and the lobby says when there is none', async () => {
  const view = await showLobby(0)
  Object.assign(view.server, { links: () => ['http://127.0.0.1:7625/#k7m2xqab'], warning: () => 'No network.' })
  view.clock.advance(2000)
  expect(await view.text()).toMatch(/127\.0\.0\.1[^]*No network\./)
})

test.each([[40, 12], [80, 24]])('Home shows hosting in %i by %i', async (columns, rows) => {
  const view = show({ name: 'home' }, { columns, rows, platform: { openLobby: () => new Promise(() => {}) } })
  expect(await view.text()).toMatch(/i Host|i to host/)
  view.press('i')
  expect(view.game.screen.name).toBe('lobby')
})

test('Versus offers to host, with its rules', async () => {
  const platform = { openLobby: () => Promise.reject(new Error('no')) }
  const view = show({ name: 'home', page: 'versus' }, { platform })
  expect(await view.text('right')).toMatch(/Press i to host friends[^]*i host/)
  const text = await view.text('i')
  expect(text).toContain('< battlesnake >')
  expect(text).toContain('Cannot host: no')
})

test('the smallest header still marks the player\'s own snake', async () => {
  const view = await showLobby(3, { columns: 40, rows: 12 })
  const [header] = (await view.lines('right', 'enter')).filter(line => line.trim())
  expect(header).toContain('You')
  expect(header.trimEnd().length).toBeLessThanOrEqual(40)
})
