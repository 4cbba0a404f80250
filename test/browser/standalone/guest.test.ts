import { expect, test } from 'vitest'
import { KEYS, play } from '../../support/terminal.ts'
import { buttonBox, PHONE, press, see, useBrowser, wait } from '../browser.ts'

const openTab = useBrowser()

test('a phone joins by the link, takes a name, pauses, and keeps its seat through a reload', async () => {
  const host = play(['host', '--host', '127.0.0.1', '--port', '0', '--wrap', '--speed', '2'])
  const [link] = /http:\S+#\w+/.exec(await host.waitFor(/#\w{6}/))
  const page = await openTab(link, { viewport: PHONE })
  // The socket is opened by a timer.
  await wait(page, 1)
  await see(page, 'Guest (you)')
  await page.type('input', '<b>Ann')
  await host.waitFor('<b>Ann')
  await see(page, '<b>Ann (you)')

  host.type(KEYS.enter)
  await see(page, 'Rounds')
  await see(page, 'pause', 'footer')
  // A live board is not turned, and the pad has the rest of an upright screen.
  await see(page, '', '[aria-label="The board, 28 by 18"]')
  expect((await buttonBox(page, 'steer left')).height).toBeGreaterThan(PHONE.height / 2)
  await press(page, 'p')
  await host.waitFor('Paused by <b>Ann')
  await page.reload()
  await see(page, 'Connecting')
  await wait(page, 1)
  await see(page, 'Paused by <b>Ann')
  await press(page, 'p')
  await host.waitFor(/p pause/)
  expect(await buttonBox(page, 'Play again')).toBeNull()

  host.type(KEYS.ctrlC)
  await see(page, 'The host has left.')
  const stored = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))
  expect(stored).not.toContain(link.split('#')[1])
})
