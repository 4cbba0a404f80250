import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { builtInMaze } from '../../../src/modes/index.ts'
import { fileOf, homeWith, storeIn } from '../../support/games.ts'
import { scratchFolder, storedGames, until } from '../../support/terminal.ts'
import {
  click, HOLD_MS, press, see, seedWithFoodAhead, slideTo, steer, TICK_MS, useBrowser, wait,
} from '../browser.ts'
import { circlingRecord, startWindow } from '../command.ts'

const CHOSEN_ROW = '.game[aria-selected=true]'

const openTab = useBrowser()

describe('the window', () => {
  it('plays, eats, crashes, replays and races', async () => {
    const command = await startWindow(['--size', 'small', '--seed', seedWithFoodAhead({ cols: 18, rows: 8 })])
    const page = await openTab(command.address)
    await steer(page, 'lld')
    await see(page, 'Score 10')
    await wait(page, 4 * TICK_MS + HOLD_MS)
    await see(page, 'Game over')
    expect(storedGames(command.home)).toMatchObject([{ score: 10, cause: 'wall', ticks: 5 }])

    await press(page, 'ArrowUp', 'v')
    await see(page, 'Replay 0/5')
    await slideTo(page, 3)
    await see(page, 'Replay 3/5')
    await press(page, 'm', 'm', 'g')
    await see(page, 'classic 18x8')
    await press(page, 'r')
    await see(page, 'Enter start')
    await steer(page, 'uu')
    await see(page, 'Behind 10')
    await wait(page, 8 * TICK_MS + HOLD_MS)
    await see(page, 'the ghost wins by 10')
    await press(page, 'q')
    await command.ended
    expect(command.output).toContain('the ghost wins by 10')
  })

  it('starts each game that is picked with the mouse', async () => {
    const page = await openTab((await startWindow()).address)
    for (const mode of ['digits', 'arcade', 'maze']) {
      await click(page, mode)
      // The click has not taken Enter away from the game.
      await press(page, 'Enter')
      await see(page, mode, 'header')
      await click(page, 'home')
    }
  })

  it('pauses when it loses the focus or is hidden', async () => {
    const page = await openTab((await startWindow(['--seed', 'a'])).address)
    await steer(page, 'u')
    await page.evaluate(() => dispatchEvent(new Event('blur')))
    await see(page, 'Paused')
    await steer(page, 'l')
    await see(page, 'p pause')
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true }).dispatchEvent(new Event('visibilitychange'))
    })
    await see(page, 'Paused')
  })

  it('lets the autopilot play at its level, for its ticks, and keeps none of it', async () => {
    const command = await startWindow(['--watch', '--level', '1', '--ticks', '5', '--seed', seedWithFoodAhead()])
    const page = await openTab(command.address)
    await wait(page, 6 * TICK_MS + HOLD_MS)
    await see(page, 'The autopilot stopped early')
    await see(page, 'Score 10')
    await press(page, 'q')
    await command.ended
    expect(storedGames(command.home)).toEqual([])
  })

  it('says that the records cannot be read', async () => {
    const home = scratchFolder()
    mkdirSync(join(home, 'games'))
    // A link to a name that is too long cannot be listed, even by root.
    symlinkSync('x'.repeat(300), join(home, 'games/unfinished'))
    const page = await openTab((await startWindow([], { home })).address)
    await see(page, 'Cannot read the records')
    await press(page, 'g')
    await see(page, 'Cannot read the records', 'main .card')
  })

  it('lists ten thousand records with a screenful of rows', async () => {
    const page = await openTab((await startWindow()).address)
    await page.evaluate((summary) => {
      const result = Array.from({ length: 10_000 }, (_, index) => ({ ...summary, id: `game${index}` }))
      WebSocket.prototype.send = function (text) {
        const data = JSON.stringify({ number: JSON.parse(text).number, result })
        queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data })))
      }
    }, (await storeIn((await homeWith(circlingRecord(4))).home).list())[0])
    await press(page, 'g', 'g')
    await see(page, 'Records 1/10000')
    await press(page, 'End')
    await see(page, 'game9999', CHOSEN_ROW)
    await until(async () => expect(await (await page.$(CHOSEN_ROW)).isIntersectingViewport()).toBe(true))
    expect((await page.$$('[role=row]')).length).toBeLessThan(30)
  })

  it('shows a maze\'s name as text', async () => {
    const name = '<i>maze</i>'
    const record = circlingRecord(0, { mode: 'maze', maze: { ...builtInMaze('pillars'), name } })
    const page = await openTab((await startWindow(['race', fileOf(record)])).address)
    await see(page, name, 'header')
    await steer(page, 'u')
    await press(page, 'p', 'm', 'g', 'g')
    await see(page, name, '[role=grid]')
    expect(await page.$('i')).toBeNull()
  })

  it('keeps the token out of every Referer, and asks for it when it is missing', async () => {
    const { address } = await startWindow()
    const [bare, token] = address.split('#')
    const page = await openTab(bare)
    await see(page, 'Open the whole address')
    const requests = []
    page.on('requestfinished', request => requests.push(request))
    await page.goto(address)
    await see(page, 'Watch the autopilot')
    expect(requests.length).toBeGreaterThan(2)
    expect(JSON.stringify(requests.map(request => request.headers()))).not.toContain(token)
  })
})
