import { expect, test } from 'vitest'
import { toCode } from '../../../src/index.ts'
import { playedOut, recordOf } from '../../support/games.ts'
import { until } from '../../support/terminal.ts'
import { click, press, see, steer, TICK_MS, wait } from '../browser.ts'
import { stopClock } from '../clock.js'
import { gamesIn, hostSite } from '../static-host.ts'
import { hasWebKit, openWebKit } from '../webkit.ts'

const FRIENDS_GAME = recordOf({}, game => game.score === 20, { crash: true })
const HARD_ROUND = playedOut({ mode: 'versus', seats: ['human', '3'] }, game => game.ticks === 3)

/** WebDriver cannot run code before a page's own, so the clock is stopped once the page is there. */
async function takeOver(page, text) {
  await see(page, text)
  await page.evaluate(stopClock)
}

test('in WebKit, a link is raced, saved, reloaded and shared, and a hard rival plays', async ({ skip }) => {
  skip(!hasWebKit && process.env.TEMIR_SG_REQUIRE_BROWSER !== '1', 'WebKitWebDriver or Xvfb is not on PATH')
  const { address } = await hostSite()
  const page = await openWebKit()
  await page.goto(`${address}#${toCode(FRIENDS_GAME)}`)
  await takeOver(page, 'Race the ghost')
  await steer(page, 'dd')
  await page.reload()
  await takeOver(page, 'Paused')
  await press(page, 'Enter')
  await wait(page, 23 * TICK_MS)
  await see(page, 'Share')
  await until(async () => expect(await gamesIn(page)).toMatchObject([{ turns: 'd', cause: 'wall' }]))

  // Records reads the store between the click and the copy, which WebKit is strict about.
  await page.goBack()
  await see(page, 'Watch the autopilot')
  await press(page, 'g')
  await click(page, 'Log')
  await see(page, 'share', 'footer')
  await click(page, 'share')
  await see(page, 'Copied')
  await press(page, 'm')
  await see(page, 'Watch the autopilot')
  await page.evaluate(() => document.querySelector('input').focus())
  await press(page, 'Control+v')
  await see(page, 'Race the ghost: 0 points')

  await page.goto(`${address}#${toCode(HARD_ROUND)}`)
  await see(page, 'Hard', 'header')
  await press(page, 'Enter')
  // Each tick waits for the rival's worker.
  await until(async () => {
    await wait(page, 4 * TICK_MS)
    expect(await gamesIn(page)).toContainEqual(expect.objectContaining({ mode: 'versus', cause: expect.any(String) }))
  })
})
