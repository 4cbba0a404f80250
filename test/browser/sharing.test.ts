import { expect, test } from 'vitest'
import { fromCode, toCode } from '../../src/index.ts'
import { localDay } from '../../src/modes/index.ts'
import { homeWith, recordOf } from '../support/games.ts'
import { click, press, see, textOf, TICK_MS, useBrowser, wait } from './browser.ts'
import { startWindow } from './command.ts'

const openTab = useBrowser()

function daily(score) {
  return recordOf({ mode: 'daily', day: localDay(new Date()) }, game => game.score === score, { crash: true })
}

test('a paste on Home opens the race, and the day\'s best is copied, and printed by the command', async () => {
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
  expect(message).toContain('on try 1 of 2. I won our race')
  expect(fromCode(message).turns).toBe(best.turns)
  await press(page, 'q')
  await command.ended
  expect(command.output).toContain(message)
})

test('if the browser refuses to copy, Records shows the message and claims nothing', async () => {
  const best = daily(20)
  const page = await openTab((await startWindow([], await homeWith(best))).address)
  await page.evaluate(() => { navigator.clipboard.writeText = () => Promise.reject(new Error('denied')) })
  await press(page, 'g')
  await see(page, 'share')
  await click(page, 'share')
  await see(page, toCode(best), 'samp')
  expect(await textOf(page)).not.toContain('Copied')
})
