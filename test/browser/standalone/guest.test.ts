import { expect, test } from 'vitest'
import { KEYS, play, until } from '../../support/terminal.ts'
import { buttonBox, PHONE, press, see, textOf, useBrowser, wait } from '../browser.ts'

const openTab = useBrowser()

test('a phone types the word and a name, keeps its seat through a reload, and is offered a backup', async () => {
  const host = play(['host', '--host', '127.0.0.1', '--port', '0', '--wrap', '--speed', '2'])
  const [link] = /http:\S+#\w+/.exec(await host.waitFor(/#\w{6}/))
  const [address, word] = link.split('#')
  const page = await openTab(`${address}typo`, { viewport: PHONE })
  // The socket is opened by a timer.
  await wait(page, 1)
  await see(page, 'wrong or missing')
  await page.type('input', `${word.toUpperCase()}\n`)
  await see(page, 'Connecting')
  await wait(page, 1)
  await see(page, 'Guest (you)')
  await page.type('input', '<b>')
  // A phone's keyboard composes a word until it is ended.
  const keyboard = await page.createCDPSession()
  await keyboard.send('Input.imeSetComposition', { text: 'Ann', selectionStart: 3, selectionEnd: 3 })
  await host.waitFor('<b>Ann')
  await press(page, 'Escape')
  await see(page, '<b>Ann (you)')

  host.type(KEYS.enter)
  await see(page, 'Rounds')
  await see(page, 'pause', 'footer')
  // A live board is not turned, and the pad has the rest of an upright screen.
  await see(page, '', '[aria-label="The board, 28 by 18"]')
  expect((await buttonBox(page, 'steer left')).height).toBeGreaterThan(PHONE.height / 2)
  await press(page, 'p')
  await host.waitFor('Paused by <b>Ann')
  await page.evaluate(() => history.back())
  await see(page, 'Leave the match?')
  await page.reload()
  await see(page, 'Connecting')
  await wait(page, 1)
  await see(page, 'Paused by <b>Ann')
  await press(page, 'p')
  await host.waitFor(/p pause/)
  await until(async () => expect(await textOf(page, 'footer')).not.toMatch(/Paused|Get ready/))
  await until(() => page.evaluate(() => Object.keys(localStorage).find(key => key.includes('saving')).length))

  host.type(KEYS.ctrlC)
  await see(page, 'The host has left.')
  await see(page, 'backup', 'main button')
  const stored = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))
  expect(stored).not.toContain(word)
})

test('a browser that blocks storage still joins, and finds its way back from Home', async () => {
  const host = play(['host', '--host', '127.0.0.1', '--port', '0'])
  const page = await openTab(/http:\S+#\w+/.exec(await host.waitFor(/#\w{8}/))[0], { viewport: PHONE })
  await page.evaluateOnNewDocument(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get() { throw new DOMException('Blocked', 'SecurityError') } })
  })
  await page.reload()
  await see(page, 'Connecting')
  await wait(page, 1)
  await see(page, 'Guest (you)')
  await press(page, 'm')
  await see(page, 'Rejoin')
  await page.evaluate(() => location.assign(location.href))
  await see(page, 'Connecting')
})
