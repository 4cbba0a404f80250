import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { toCode } from '../../../src/index.ts'
import { recordOf } from '../../support/games.ts'
import { press, see, steer, useBrowser } from '../browser.ts'
import { hostSite, PAGE_FILE } from '../static-host.ts'

const FRIENDS_GAME = recordOf({}, game => game.score === 20, { crash: true })
const CODE = toCode(FRIENDS_GAME)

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
    const answer = body => response => response.writeHead(200, { 'Content-Type': 'text/html' }).end(body)
    for (const fault of [
      answer('<html><title>temir-sg</title><main>Back soon</main></html>'),
      answer(site.files['index.html'].subarray(0, 200_000)),
      response => response.destroy(),
      response => response.writeHead(503).end(),
      () => {},
    ]) {
      site.fault = fault
      await visit(page, `${site.address}?from=chat#${CODE}`)
      await see(page, 'Race the ghost: 20 points')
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
