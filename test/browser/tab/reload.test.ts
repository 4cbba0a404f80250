import { describe, expect, test } from 'vitest'
import { storedGames, until } from '../../support/terminal.ts'
import { press, see, steer, useBrowser, wait } from '../browser.ts'
import { startWindow } from '../command.ts'
import { gamesIn, hostPage } from '../static-host.ts'

describe('Back', () => {
  const openTab = useBrowser()

  /** One tab leaves in the middle of a game, another deletes that game, and the first comes back and goes Home. */
  async function deleteAndGoBack(address, readGames) {
    const [other, page] = [await openTab(address), await openTab(address)]
    await press(page, 's')
    await steer(page, 'uu')
    await page.goto((await hostPage()).emptyPage)
    await other.bringToFront()
    await until(async () => {
      await wait(other, 1000)
      expect(await readGames(other)).toHaveLength(1)
      expect(await other.evaluate(() => localStorage.length)).toBe(0)
    })
    // The journal's last change makes this tab read its games again, which would drop the question below.
    await wait(other, 1000)
    await press(other, 'g', 'g')
    await see(other, 'saved', 'main')
    await press(other, 'd')
    await wait(other, 500)
    await press(other, 'y')
    await see(other, 'Deleted')

    await page.bringToFront()
    await page.evaluate(() => { history.back() })
    // A page that was cached loads again, and only that one has a clock that has not moved.
    const clockOfBoard = () => page.evaluate(() => document.querySelector('canvas') && performance.now())
    await until(async () => expect(await clockOfBoard()).toBe(0))
    await see(page, 'Paused')
    await press(page, 'm', 'g', 'g')
    await see(page, 'No games yet')
    expect(await readGames(page)).toEqual([])
  }

  test('does not bring back a game that another tab of the page has deleted', async () => {
    await deleteAndGoBack((await hostPage()).address, gamesIn)
  })

  test('does not bring back a game that another tab of the command has deleted', async () => {
    const { address, home } = await startWindow()
    await deleteAndGoBack(address, () => storedGames(home))
  })
})
