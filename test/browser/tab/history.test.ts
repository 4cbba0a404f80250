import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { toCode } from '../../../src/index.ts'
import { recordOf } from '../../support/games.ts'
import { until } from '../../support/terminal.ts'
import { click, press, see, steer, useBrowser } from '../browser.ts'
import { startWindow } from '../command.ts'
import { gamesIn, hostPage, hostSite, PAGE_FILE } from '../static-host.ts'

const CODE = toCode(recordOf({}, game => game.score === 20, { crash: true }))
const HOME = 'Watch the autopilot'

const openTab = useBrowser()

describe('the browser\'s Back', () => {
  async function goBack(page, text, selector) {
    await page.evaluate(() => history.back())
    await see(page, text, selector)
  }

  async function expectToLeave(page) {
    await until(async () => expect(await page.evaluate(() => history.state)).toEqual({ depth: 0 }))
    await page.goBack()
    expect(page.url()).toBe('about:blank')
  }

  test.each([
    ['the window', async () => (await startWindow()).address],
    ['the file', () => pathToFileURL(PAGE_FILE).href],
    ['the site', async () => (await hostSite()).address],
  ])('goes back one screen at a time in %s, and leaves only from Home', async (_, addressOf) => {
    const page = await openTab(await addressOf())
    await press(page, 's')
    await steer(page, 'uu')
    await goBack(page, 'Continue')
    await press(page, 'g')
    await click(page, 'Log')
    await see(page, 'race', 'footer')
    await press(page, 'r')
    await see(page, 'Enter start')
    await press(page, '?')
    await goBack(page, 'Enter start')
    await goBack(page, 'Log', '[role=tab][aria-selected=true]')
    await page.reload()
    await see(page, 'Records', 'header')
    await goBack(page, HOME)
    // A screen that was left with a key is not on the way back.
    await press(page, 'o')
    await see(page, '', '.heading')
    await press(page, 'Escape')
    await expectToLeave(page)
  })

  test('leads from a link\'s race to Home, and never opens an earlier link again', async () => {
    const { address } = await hostPage()
    const other = recordOf({ seed: 'other', mode: 'arcade' }, game => game.ticks === 3)
    const page = await openTab(`${address}#${CODE}`)
    await page.evaluate((code) => { location.hash = code }, toCode(other))
    await see(page, 'arcade', 'header')
    await until(async () => expect(await page.evaluate(() => history.state)).toEqual({ depth: 1 }))
    await steer(page, 'u')
    await goBack(page, HOME)
    await until(() => expect(page.url()).toBe(address))
    await until(async () => expect(await gamesIn(page)).toMatchObject([{ options: { seed: 'other' } }]))
    await expectToLeave(page)
  })
})
