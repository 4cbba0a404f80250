import { afterAll, beforeAll, test } from 'vitest'
import { launchBrowser } from '../../bench/browsers.js'

/** Even headless, Chromium would draw its toolbar, load its address bar's pages and start spare processes. */
const LEAN = ['--kiosk', '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess']

// eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's dependencies from this pattern.
const withChromium = test.extend('chromium', { scope: 'worker' }, async ({}, { onCleanup }) => {
  const browser = await launchBrowser('chromium', LEAN)
  onCleanup(() => browser?.close())
  return browser
})

/** Each server has its own origin, but all files have one. So their storage must go, as must granted permissions. */
async function reset(browser) {
  const [blank, ...others] = await browser.pages()
  await Promise.all(others.map(page => page.close()))
  await browser.defaultBrowserContext().clearPermissionOverrides()
  const session = await blank.createCDPSession()
  await session.send('Storage.clearDataForOrigin', { origin: 'file://', storageTypes: 'all' })
  await session.detach()
}

/**
 * Calls `use` before a suite, with a browser, or with `null` if that is not on PATH. All the suites that a worker runs
 * share one Chromium. Few need Firefox, which is busy even when idle, so each of those launches its own.
 */
export function withBrowser(name, use) {
  let browser
  if (name === 'chromium') {
    withChromium.beforeAll(({ chromium }) => use(browser = chromium))
    afterAll(() => browser && reset(browser))
  }
  else {
    beforeAll(async () => use(browser = await launchBrowser(name)))
    afterAll(() => browser?.close())
  }
}
