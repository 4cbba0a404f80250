import { describe, expect, it } from 'vitest'
import { builtInMaze } from '../../src/modes/index.ts'
import { summarize } from '../../src/records/record.ts'
import { storedGames, until } from '../support/terminal.ts'
import { press, see, seedWithFoodAhead, steer, TICK_MS, useBrowser } from './browser.ts'
import { circlingRecord, recordFile, startWindow } from './command.ts'

const openTab = useBrowser()

describe('the window', () => {
  it('plays, eats, crashes, replays and races', async () => {
    const command = await startWindow(['--size', 'small', '--seed', seedWithFoodAhead({ cols: 18, rows: 8 })])
    const page = await openTab(command.address)
    await steer(page, 'lld')
    await see(page, 'Score 10')
    await page.clock.runFor(4 * TICK_MS)
    await see(page, 'The snake hit the wall')
    await see(page, 'a new best!')
    await until(() => expect(storedGames(command.home)).toMatchObject([{ score: 10, cause: 'wall', ticks: 5 }]))

    await press(page, 'ArrowUp', 'v')
    await see(page, 'Replay 0/5')
    await page.getByRole('slider').fill('3')
    await see(page, 'Replay 3/5')
    await press(page, 'm', 'm', 'g')
    await see(page, 'Records 1/1')
    await press(page, 'r')
    await see(page, 'Enter start')
    await steer(page, 'uu')
    await see(page, 'Behind 10')
  })

  it('starts each game that is picked with the mouse', async () => {
    const page = await openTab((await startWindow()).address)
    for (const mode of ['digits', 'arcade', 'maze']) {
      await page.getByRole('button', { name: mode }).click()
      // The click has not taken Enter away from the game.
      await press(page, 'Enter')
      await see(page, mode, 'header')
      await page.getByRole('button', { name: 'home' }).click()
    }
  })

  it('acts once on Enter or Space at a focused button, and once on a held key', async () => {
    const page = await openTab((await startWindow()).address)
    await press(page, 'Tab', 'Tab', 'Enter')
    await see(page, 'Eat a digit')
    await press(page, 's', 'Enter')
    await page.getByRole('button', { name: 'pause' }).focus()
    await press(page, 'Space')
    await see(page, 'Paused')
    // A second `down` repeats the key.
    await page.keyboard.down('p')
    await page.keyboard.down('p')
    expect(await page.textContent('footer')).not.toContain('Paused')
  })

  it('leaves the browser its shortcuts', async () => {
    const page = await openTab((await startWindow(['--seed', 'a'])).address)
    const isTaken = init => page.evaluate(init => !dispatchEvent(new KeyboardEvent('keydown', { cancelable: true, ...init })), init)
    for (const init of [{ key: 'l', ctrlKey: true }, { key: 'q', metaKey: true }, { key: 'ArrowLeft', altKey: true }, { key: 'F5' }, { key: 'Tab' }])
      expect(await isTaken(init)).toBe(false)
    expect(await isTaken({ key: 'W', shiftKey: true })).toBe(true)
  })

  it('pauses when it loses the focus or is hidden', async () => {
    const page = await openTab((await startWindow(['--seed', 'a'])).address)
    await steer(page, 'u')
    await page.evaluate(() => dispatchEvent(new Event('blur')))
    await see(page, 'Paused')
    await steer(page, 'l')
    await see(page, 'p pause')
    await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }).dispatchEvent(new Event('visibilitychange')))
    await see(page, 'Paused')
  })

  it('lets the autopilot play at its level, for its ticks, and keeps none of it', async () => {
    const command = await startWindow(['--watch', '--level', '1', '--ticks', '5', '--seed', seedWithFoodAhead()])
    const page = await openTab(command.address)
    await page.clock.runFor(6 * TICK_MS)
    await see(page, 'The snake stopped early')
    await see(page, 'Score 10')
    await press(page, 'q')
    await command.ended
    expect(storedGames(command.home)).toEqual([])
  })

  it('gives the daily\'s line to copy, and leaves it in the terminal', async () => {
    const command = await startWindow(['--mode', 'daily'])
    const page = await openTab(command.address, { permissions: ['clipboard-read', 'clipboard-write'] })
    await press(page, 'Enter')
    await page.clock.runFor(30 * TICK_MS)
    await page.getByRole('button', { name: 'Copy' }).press('Enter')
    await see(page, 'Copied')
    const line = await page.evaluate(() => navigator.clipboard.readText())
    expect(line).toMatch(/^temir-sg daily \d{4}-\d\d-\d\d: \d+ points/)
    await press(page, 'q')
    await command.ended
    expect(command.output).toContain(`${line}\n`)
  })

  it('lists ten thousand records with a screenful of rows', async () => {
    const page = await openTab((await startWindow()).address)
    const record = circlingRecord(4)
    await page.evaluate((summary) => {
      const send = window.fetch
      const games = Array.from({ length: 10_000 }, (_, index) => ({ ...summary, id: `game${index}` }))
      window.fetch = async (url, init) => url.endsWith('/list') ? Response.json(games) : send(url, init)
    }, summarize('game', record))
    await press(page, 'g')
    await see(page, 'Records 1/10000')
    await press(page, 'End')
    await see(page, 'game9999', '[aria-selected=true]')
    const [row, list] = [await page.locator('[aria-selected=true]').boundingBox(), await page.locator('main').boundingBox()]
    expect(row.y + row.height).toBeLessThanOrEqual(list.y + list.height)
    expect(await page.getByRole('row').count()).toBeLessThan(30)
  })

  it('shows a seed and a maze\'s name as text', async () => {
    const [seed, name] = ['<img src=x onerror=alert(1)>', '<i>maze</i>']
    const record = circlingRecord(0, { mode: 'maze', seed, maze: { ...builtInMaze('pillars'), name } })
    const page = await openTab((await startWindow(['race', recordFile(record)])).address)
    await see(page, seed)
    await steer(page, 'u')
    await press(page, 'p', 'm', 'g')
    await see(page, name, '[role=grid]')
    expect(await page.locator('img, i').count()).toBe(0)
  })

  it('keeps the token out of every address and Referer, and asks for it when it is missing', async () => {
    const { address } = await startWindow()
    const [bare, token] = address.split('#')
    const page = await openTab(bare)
    await see(page, 'Open the whole address')
    const requests = []
    page.on('requestfinished', request => requests.push(request))
    await page.goto(address)
    await see(page, 'Watch the autopilot')
    expect(requests.length).toBeGreaterThan(3)
    for (const request of requests)
      expect(`${request.url()} ${await request.headerValue('referer')}`).not.toContain(token)
  })
})
