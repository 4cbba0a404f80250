import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { storeIn } from '../support/games.ts'
import { play, scratchFolder, storedGames, until } from '../support/terminal.ts'
import { press, see, seedWithFoodAhead, steer, useBrowser } from './browser.ts'
import { circlingRecord, recordFile, startWindow } from './command.ts'

const openTab = useBrowser()
const SEED = seedWithFoodAhead()

/** The page's saves reach the server, but their answers never come back. */
function withholdAnswers(page) {
  return page.evaluate(() => {
    const send = window.fetch
    window.fetch = (url, init) => url.endsWith('/save') ? send(url, init).then(() => new Promise(() => {})) : send(url, init)
  })
}

describe('a game in the window', () => {
  it('goes on in the terminal after q, and then in the window again', async () => {
    const command = await startWindow(['--seed', SEED])
    const { home } = command
    const page = await openTab(command.address)
    await steer(page, 'llu')
    await press(page, 'q')
    expect(await command.ended).toEqual({ status: 0, signal: null })
    const [{ id, ...saved }] = storedGames(home)
    expect(saved).toMatchObject({ score: 10, ticks: 3, cause: null })
    await see(page, `temir-sg continue ${id}`)
    expect(command.output).toContain(`temir-sg continue ${id}`)

    const terminal = play(['continue'], { home })
    await terminal.waitFor('Score 10')
    terminal.type('q')
    await terminal.ended()

    const again = await openTab((await startWindow(['continue'], { home })).address)
    await steer(again, 'r')
    await press(again, 'p')
    await until(() => expect(storedGames(home)).toMatchObject([{ id, ticks: 4 }]))
  })

  it('is saved once by closing the tab, when it is over 64 KB and its first save is in flight; then the command ends', async () => {
    const command = await startWindow(['continue', recordFile(circlingRecord(100_000))])
    const page = await openTab(command.address)
    await withholdAnswers(page)
    await steer(page, 'ur')
    await press(page, 'p')
    await steer(page, 'dlu')
    await page.close()
    expect(await command.ended).toEqual({ status: 0, signal: null })
    expect(storedGames(command.home)).toMatchObject([{ ticks: 100_005, cause: null }])
  })

  it('comes back from a reload as the same game, standing still', async () => {
    const command = await startWindow(['--seed', SEED])
    const page = await openTab(command.address)
    await withholdAnswers(page)
    await steer(page, 'llu')
    await page.reload()
    await see(page, 'Score 10')
    await see(page, 'Enter start')
    await steer(page, 'rr')
    await press(page, 'p', 'm')
    await see(page, 'Continue (10 pts)')
    expect(storedGames(command.home)).toMatchObject([{ ticks: 5 }])

    // The command line's game has been played, so a second tab does not start it again.
    await see(await openTab(command.address), 'Continue (10 pts)')
  })

  it('is saved to its last tick by Ctrl-C of the command, and the page says that saving is over', async () => {
    const command = await startWindow(['--seed', SEED])
    const page = await openTab(command.address)
    await steer(page, 'llu')
    command.child.kill('SIGINT')
    expect((await command.ended).signal).toBe('SIGINT')
    expect(storedGames(command.home)).toMatchObject([{ ticks: 3 }])
    await see(page, 'cannot be saved')
  })

  it('can be played on when the command has been killed, with nothing said to be saved', async () => {
    const command = await startWindow(['--seed', SEED])
    const page = await openTab(command.address)
    command.child.kill('SIGKILL')
    await see(page, 'cannot be saved')
    await steer(page, 'll')
    await see(page, 'Score 10')
    await press(page, 'q')
    await see(page, 'Not saved: the command has ended')
    expect(await page.textContent('#app')).not.toContain('temir-sg continue')
  })

  it('is still known to be unsaved after a reload, and is saved as the player\'s own once it can be', async () => {
    const file = join(scratchFolder(), 'file')
    writeFileSync(file, '')
    const command = await startWindow(['--seed', SEED], { home: join(file, 'data') })
    const page = await openTab(command.address)
    await steer(page, 'llu')
    await page.reload()
    await see(page, 'Not saved')
    rmSync(file)
    await press(page, 'q')
    await command.ended
    expect(await storeIn(command.home).list()).toMatchObject([{ ticks: 3, imported: false }])
  })

  it('says why when the data folder cannot be written', async () => {
    const file = join(scratchFolder(), 'file')
    writeFileSync(file, '')
    const command = await startWindow(['--seed', SEED], { home: join(file, 'data') })
    const page = await openTab(command.address)
    await steer(page, 'l')
    await press(page, 'q')
    await see(page, 'Not saved: the data folder cannot be created')
    await command.ended
    expect(command.output).toContain('Not saved: the data folder cannot be created')
  })
})
