import { expect, test } from 'vitest'
import { fromCode, toCode } from '../../../src/index.ts'
import { localDay } from '../../../src/modes/index.ts'
import { homeWith, recordOf } from '../../support/games.ts'
import { click, press, see, textOf, TICK_MS, useBrowser, wait } from '../browser.ts'
import { startWindow } from '../command.ts'
import { hostPage } from '../static-host.ts'

const openTab = useBrowser()

function daily(score) {
  return recordOf({ mode: 'daily', day: localDay(new Date()) }, game => game.score === score, { crash: true })
}

test('a paste on Home opens the race, and the answer is copied, and the command prints the day\'s best', async () => {
  const best = daily(60)
  const command = await startWindow([], await homeWith(best))
  const page = await openTab(command.address)
  await page.browserContext().overridePermissions(command.address, ['clipboard-read', 'clipboard-sanitized-write'])
  await page.evaluate(text => navigator.clipboard.writeText(text), `Try ${toCode(daily(20))}.`)
  await page.keyboard.down('Control')
  await press(page, 'v')
  await page.keyboard.up('Control')
  await see(page, 'Tied')
  await press(page, 'Enter')
  await wait(page, 30 * TICK_MS)
  await click(page, 'Share your answer')
  await see(page, 'Copied', '.share')
  expect(await textOf(page, 'footer')).not.toContain('Copied')
  const message = await page.evaluate(() => navigator.clipboard.readText())
  expect(message).toContain('on try 2 of 2. You won our race')
  await press(page, 'q')
  await command.ended
  expect(fromCode(command.output).turns).toBe(best.turns)
})

test('if the browser refuses to copy, Records shows the message and claims nothing', async () => {
  const best = daily(20)
  const page = await openTab((await startWindow([], await homeWith(best))).address)
  await page.evaluate(() => { navigator.clipboard.write = () => Promise.reject(new Error('denied')) })
  await press(page, 'g')
  await see(page, 'share')
  await click(page, 'share')
  await see(page, toCode(best), 'samp')
  expect(await textOf(page)).not.toContain('Copied')
})

test('a link stays in the address until the first move, and its answer can be copied, without the query', async () => {
  const { address } = await hostPage()
  const link = `${address}#${toCode(daily(20))}`
  const page = await openTab(link)
  await page.browserContext().overridePermissions(address, ['clipboard-read', 'clipboard-sanitized-write'])
  await page.evaluateOnNewDocument(() => {
    navigator.share = () => Promise.reject(new DOMException('Closed', 'AbortError'))
  })
  await page.reload()
  await see(page, 'Race the ghost')
  expect(await page.evaluate(() => location.href)).toBe(link)
  await page.evaluate(() => history.replaceState(history.state, '', `?fbclid=friend${location.hash}`))
  await press(page, 'Enter')
  await wait(page, TICK_MS)
  expect(await page.evaluate(() => location.hash)).toBe('')

  await wait(page, 30 * TICK_MS)
  await see(page, 'Copy', '.share')
  await click(page, 'Share your answer')
  await see(page, `${address}#sg1`, 'samp')
  await click(page, 'Copy')
  await see(page, 'Copied', '.share')
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`\n${address}#sg1`)
})
