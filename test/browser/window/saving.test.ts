import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { fileOf, seedWithNoMeal, storeIn } from '../../support/games.ts'
import { play, scratchFolder, storedGames, until } from '../../support/terminal.ts'
import { BROWSERS, press, see, seedWithFoodAhead, steer, textOf, TICK_MS, useBrowser, wait } from '../browser.ts'
import { circlingRecord, startRelay, startWindow } from '../command.ts'

const SEED = seedWithFoodAhead()
/** Long enough to run into the edge from anywhere. */
const CRASH_MS = 30 * TICK_MS

const ticksIn = async home => (await storeIn(home).list()).map(({ ticks }) => ticks).sort((a, b) => a - b)
const untilStored = (home, ticks) => until(async () => expect(await ticksIn(home)).toEqual(ticks))

/** Ends a command whose last tab has closed, without its wait for a reload. */
async function interrupt({ child, ended }) {
  child.kill('SIGINT')
  await ended
}

describe.each(BROWSERS)('a game in %s', (browser) => {
  const openTab = useBrowser(browser)

  it('is played, reloaded, closed, continued and crashed, and loses no move', async () => {
    const command = await startWindow(['--seed', SEED])
    const { home } = command
    const page = await openTab(command.address)
    await steer(page, 'llu')
    await page.reload()
    await see(page, 'Score 10')
    await see(page, 'Paused')
    await steer(page, 'rr')
    await page.close()
    expect(await command.ended).toEqual({ status: 0, signal: null })
    const [{ id, ...saved }, ...others] = storedGames(home)
    expect([saved, others]).toMatchObject([{ score: 10, ticks: 5, cause: null }, []])
    expect(command.output).toContain(`Saved. To go on, choose Continue, or run\ntemir-sg continue ${id}`)

    const again = await openTab((await startWindow(['continue'], { home })).address)
    await steer(again, 'u')
    await wait(again, CRASH_MS)
    await see(again, 'The snake hit the wall')
    await see(again, 'Game over')
    expect(storedGames(home)).toMatchObject([{ id, ticks: 16, cause: 'wall' }])
  })

  it('opens no socket as its page goes, which would look like a lost tab', async () => {
    const page = await openTab((await startWindow()).address)
    await page.evaluate(() => {
      window.WebSocket = class extends WebSocket {
        isNoted = sessionStorage.setItem('opened', 'another socket')
      }
    })
    await page.reload()
    await see(page, 'Watch the autopilot')
    expect(await page.evaluate(() => sessionStorage.getItem('opened'))).toBeNull()
  })

  it('loses no move by closing the tab, when it is a megabyte long', async () => {
    const command = await startWindow(['continue', fileOf(circlingRecord(1_000_000))])
    const page = await openTab(command.address)
    await steer(page, 'urdlu')
    await page.close()
    await untilStored(command.home, [1_000_005])
  })

  it.each(['stays', 'is reloaded', 'is closed'])('is held while the command is stopped and the tab %s', async (tab) => {
    const command = await startWindow(['--seed', SEED])
    const page = await openTab(command.address)
    command.child.kill('SIGSTOP')
    for (const key of ['ArrowLeft', 'ArrowDown']) {
      await press(page, key)
      await wait(page, CRASH_MS)
      await see(page, 'Not saved: saves get no answer', '[role=dialog]')
      expect(await textOf(page)).not.toMatch(/Saved|New best/)
      await press(page, 'Enter')
    }
    await see(page, 'This tab holds 2 games')
    await steer(page, 'ul')
    const reloaded = tab === 'is reloaded' && page.reload()
    if (tab === 'is closed')
      await page.close()
    if (tab === 'stays')
      await press(page, 'p')
    command.child.kill('SIGCONT')
    await reloaded
    await untilStored(command.home, [2, 7, 11])
    if (tab !== 'is closed')
      await until(async () => expect(await textOf(page)).toMatch(/^(?!.*Not saved).*Paused/))
  })

  it('goes on over a dropped connection, and is held while there is none', async () => {
    const command = await startWindow(['--seed', SEED])
    const relay = await startRelay(command.address)
    const page = await openTab(relay.address)
    await steer(page, 'll')
    // The cut may swallow the latest move. The next save must not depend on it.
    relay.cut()
    await steer(page, 'u')
    await press(page, 'p')
    await untilStored(command.home, [3])
    expect(await page.$('[role=alert]')).toBeNull()

    relay.isDown = true
    relay.cut()
    await see(page, 'cannot be reached')
    await steer(page, 'rr')
    await press(page, 'q')
    await see(page, 'Not kept: the latest moves of 1 game')
    relay.isDown = false
    await wait(page, 1000)
    expect(await command.ended).toEqual({ status: 0, signal: null })
    await see(page, 'Saved. To go on')
    expect(command.output).toContain('Saved. To go on')
    expect(await ticksIn(command.home)).toEqual([5])
  })
})

describe('a game in the window', () => {
  const openTab = useBrowser()

  it('is saved to its last tick by Ctrl-C of the command, and the page says so', async () => {
    const command = await startWindow(['--seed', SEED])
    const page = await openTab(command.address)
    await steer(page, 'llu')
    await interrupt(command)
    expect(await ticksIn(command.home)).toEqual([3])
    expect(command.output).toContain('Saved. To go on')
    await see(page, 'has ended. Moves from here on are not kept.')
  })

  it('says what was not kept when the command is killed', async () => {
    const command = await startWindow(['--seed', SEED])
    const page = await openTab(command.address)
    await steer(page, 'l')
    await press(page, 'p', 'm')
    await see(page, 'Continue classic (0 pts)')
    await press(page, 'c')
    await see(page, 'Score 0')
    await steer(page, 'l')
    command.child.kill('SIGKILL')
    await see(page, 'may have ended. Not kept: the latest moves of 1 game.')
    await press(page, 'q')
    await see(page, 'Not saved: the command cannot be reached')
    expect(await textOf(page)).not.toContain('temir-sg continue')
  })

  it('goes on in the terminal after q', async () => {
    const command = await startWindow(['--seed', SEED])
    const page = await openTab(command.address)
    await steer(page, 'llu')
    await press(page, 'q')
    expect(await command.ended).toEqual({ status: 0, signal: null })
    await see(page, `temir-sg continue ${storedGames(command.home)[0].id}`)
    expect(await page.$('[role=alert]')).toBeNull()
    await play(['continue'], { home: command.home }).waitFor('Score 10')
  })

  it('is not started again by a second tab', async () => {
    const command = await startWindow(['--seed', SEED])
    const page = await openTab(command.address)
    await steer(page, 'llu')
    await press(page, 'p')
    await untilStored(command.home, [3])
    await see(await openTab(command.address), 'Continue classic (10 pts)')
  })

  it('keeps minutes of play in a tab that closed while the command was stopped', async () => {
    const command = await startWindow(['--mode', 'arcade', '--seed', seedWithNoMeal()])
    const relay = await startRelay(command.address)
    const page = await openTab(relay.address, { viewport: { width: 100, height: 200 } })
    await page.evaluate(() => {
      const { send } = WebSocket.prototype
      WebSocket.prototype.send = function (message) {
        window.socket = this
        send.call(this, message)
      }
    })
    const bytesBefore = relay.bytesFromPage
    command.child.kill('SIGSTOP')
    await press(page, 'Enter')
    await wait(page, 2400 * TICK_MS)
    // The minutes took a second, so the browser may still be sending their moves, and would drop the rest as it closes.
    // They are far less than a megabyte. Once that much has left it, the padding behind them has begun.
    await page.evaluate(() => window.socket.send(JSON.stringify({ name: 'padding', args: [' '.repeat(1e6)] })))
    await until(() => expect(relay.bytesFromPage).toBeGreaterThan(1e6 + bytesBefore))
    await page.close()
    command.child.kill('SIGCONT')
    await untilStored(command.home, [2400])
  })

  it('says why it is not saved, also after a reload, and is saved as the player\'s own once it can be', async () => {
    const file = join(scratchFolder(), 'file')
    writeFileSync(file, '')
    const command = await startWindow(['--seed', SEED], { home: join(file, 'data') })
    const page = await openTab(command.address)
    await steer(page, 'llu')
    await page.reload()
    await see(page, 'Not saved: the data folder cannot be created')
    rmSync(file)
    await press(page, 'q')
    await command.ended
    expect(await storeIn(command.home).list()).toMatchObject([{ ticks: 3, imported: false }])
    expect(command.output).not.toContain('Not saved')
  })

  it('is not called saved, by the page or the command, once another copy has deleted it', async () => {
    const command = await startWindow(['--seed', SEED])
    const page = await openTab(command.address)
    await steer(page, 'llu')
    await press(page, 'p')
    await untilStored(command.home, [3])
    await storeIn(command.home).remove(storedGames(command.home)[0].id)
    await press(page, 'q')
    await command.ended
    await see(page, 'This game is not in the records.')
    expect(command.output).toContain('This game is not in the records.')
    expect(command.output + await textOf(page)).not.toMatch(/Saved|temir-sg continue/)
    expect(await ticksIn(command.home)).toEqual([])
  })

  it('leaves the reason in the terminal when it was never saved', async () => {
    const command = await startWindow(['--seed', SEED], { home: join(fileOf(circlingRecord(0)), 'data') })
    const page = await openTab(command.address)
    await steer(page, 'l')
    await press(page, 'q')
    await command.ended
    expect(command.output).toContain('Not saved: the data folder cannot be created')
    expect(command.output).not.toContain('Saved')
  })
})
