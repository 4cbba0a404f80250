import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { toCode } from '../../src/index.ts'
import { recordOf } from '../support/games.ts'
import { until } from '../support/terminal.ts'
import { click, press, see, steer, textOf, useBrowser, wait } from './browser.ts'
import { startWindow } from './command.ts'
import { gamesIn, hostPage, hostSite, PAGE_FILE } from './static-host.ts'

const FRIENDS_GAME = recordOf({}, game => game.score === 20, { crash: true })
const CODE = toCode(FRIENDS_GAME)
const HOME = 'Watch the autopilot'

const openTab = useBrowser()

async function visit(page, address) {
  await page.goto('about:blank')
  await page.goto(address)
  await see(page, '', 'main')
}

async function openInstalled(site) {
  const page = await openTab(site.address)
  await page.evaluate(() => navigator.serviceWorker.ready)
  return page
}

describe('the site', () => {
  test('can be installed, has a preview, and may request nothing else', async () => {
    const site = await hostSite()
    const page = await openInstalled(site)
    const session = await page.createCDPSession()
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] })
    const preview = await page.$$eval('meta[property]', tags => tags.map(tag => tag.content))
    expect(preview).toEqual(['website', await page.title(), expect.stringContaining('Snake'), 'icon-512.png'])

    // This tab does not count the policy's refusals as errors.
    const other = await page.browser().newPage()
    await other.goto(site.address)
    await expect(other.evaluate(() => fetch('manifest.json'))).rejects.toThrow('Failed to fetch')
    await expect(other.evaluate(() => new Worker('other.js'))).rejects.toThrow('TrustedScriptURL')
    await other.close()
  })

  test('opens a link after one visit, though its host is cut off, broken or silent', async () => {
    const site = await hostSite()
    const page = await openInstalled(site)
    await (await page.createCDPSession()).send('Network.clearBrowserCache')
    for (const fault of [response => response.destroy(), response => response.writeHead(503).end(), () => {}]) {
      site.fault = fault
      await visit(page, `${site.address}?from=chat#${CODE}`)
      await see(page, FRIENDS_GAME.options.seed)
    }
  })

  test('takes a new version at the next visit, keeps it and the games, and leaves other pages alone', async () => {
    const site = await hostSite('/')
    site.files['one-file.html'] = readFileSync(PAGE_FILE)
    const page = await openTab(`${site.address}one-file.html`)
    await press(page, 's')
    await steer(page, 'uu')
    await press(page, 'p', 'm')
    await see(page, 'Continue')
    await visit(page, site.address)
    await page.evaluate(() => navigator.serviceWorker.ready)

    site.files['index.html'] = String(site.files['index.html']).replace('<title>', '<title>New ')
    await visit(page, `${site.address}index.html`)
    expect(await page.title()).toMatch(/^New/)
    await visit(page, `${site.address}other`)
    await see(page, 'Not found', 'main')
    site.fault = response => response.destroy()
    await visit(page, site.address)
    expect(await page.title()).toMatch(/^New/)
    await see(page, 'Continue')
  })
})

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
    const other = recordOf({ seed: 'other' }, game => game.ticks === 3)
    const page = await openTab(`${address}#${CODE}`)
    await page.evaluate((code) => { location.hash = code }, toCode(other))
    await see(page, 'other')
    await until(async () => expect(await page.evaluate(() => history.state)).toEqual({ depth: 1 }))
    await steer(page, 'u')
    await goBack(page, HOME)
    await until(() => expect(page.url()).toBe(address))
    await until(async () => expect(await gamesIn(page)).toMatchObject([{ options: { seed: 'other' } }]))
    await expectToLeave(page)
  })
})

test('while the database gives no answer, Home shows and warns, and a late answer saves and restores all', async () => {
  const { address, emptyPage } = await hostPage()
  const page = await openTab(address)
  await click(page, 'arcade')
  // This read waits for the setting's write.
  await press(page, 'g')
  await see(page, 'pillars')
  await press(page, 'm')
  const blocker = await openTab(emptyPage)
  await blocker.evaluate(() => new Promise((resolve) => {
    indexedDB.open('temir-sg').onsuccess = ({ target }) => {
      const table = target.result.transaction('state', 'readwrite').objectStore('state')
      const hold = () => { table.count().onsuccess = hold }
      resolve(hold())
    }
  }))
  await page.bringToFront()
  await page.reload()
  await wait(page, 1000)
  await see(page, 'not being kept yet', '[role=alert]')
  await see(page, HOME)
  await press(page, 's')
  await steer(page, 'uu')
  await press(page, 'p', 'm')
  await blocker.close()
  await see(page, 'Continue classic')
  await see(page, 'Play arcade')
  expect(await textOf(page, '[role=alert]')).toBeUndefined()
})

describe('for the oldest browsers that the docs promise', () => {
  test('the page has none of these later features', () => {
    const later = [
      /URL\.(canParse|parse)\b/, /\.(groupBy|withResolvers|fromAsync|checkVisibility|showPopover)\(/,
      /:(un)?safe /, /subgrid/, /light-dark\(/, /@(scope|starting-style)/, /text-wrap:/, /field-sizing:/,
      /AbortSignal\.any/,
    ]
    const html = readFileSync(PAGE_FILE, 'utf8')
    expect(later.filter(feature => feature.test(html))).toEqual([])
  })

  test('only grids and flex boxes align their content', async () => {
    const page = await openTab((await hostPage()).address)
    const alignedBlocks = () => page.$$eval('#app *', elements => elements.filter((element) => {
      const { alignContent, display } = getComputedStyle(element)
      return alignContent !== 'normal' && !/grid|flex|none/.test(display) && !element.closest('input')
    }).map(element => element.outerHTML))
    await click(page, 'Campaign')
    await press(page, 'ArrowRight')
    await see(page, '', 'p.last')
    expect(await alignedBlocks()).toEqual([])
    await press(page, 'm')
    await click(page, 'Versus')
    await press(page, 'Enter')
    await see(page, '', '.tag')
    expect(await alignedBlocks()).toEqual([])
  })
})
