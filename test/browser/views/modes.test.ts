import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { stageSeed } from '../../../src/modes/campaign/index.ts'
import { homeWith, playedOut, recordOf, writeScratch } from '../../support/games.ts'
import { scratchFolder, storedGames, until } from '../../support/terminal.ts'
import { click, press, see, textOf, TICK_MS, useBrowser, wait } from '../browser.ts'
import { startWindow } from '../command.ts'

/** Lets the page's clock run until a text shows, as moves come from the command in real time. */
function playUntil(page, text) {
  return until(async () => {
    await wait(page, TICK_MS)
    expect(await textOf(page)).toContain(text)
  })
}

describe('the window', () => {
  const openTab = useBrowser()

  it('a friend has the letters, the command thinks for the rival, and a reload keeps the count', async () => {
    const command = await startWindow(['--rival', 'human', '--rival', '3', '--seed', 'window'])
    const page = await openTab(command.address)
    expect(await page.$$eval('.tag bdi', tags => tags.map(tag => tag.textContent)))
      .toEqual(['Player A: wasd', 'Player B: arrows', 'Hard'])
    expect(await page.$$eval('.tag', tags => tags.filter(tag => tag.scrollWidth > tag.clientWidth).length)).toBe(0)
    await press(page, 'w', 'ArrowUp')
    await playUntil(page, 'Hard wins the round')
    await see(page, 'Player A hit the wall')
    await until(() => expect(storedGames(command.home).map(({ cause }) => cause)).toEqual(['lost']))
    await page.reload()
    await see(page, 'Next round')
    await press(page, 'Enter')
    await see(page, 'Get ready')
    await see(page, 'Hard★', 'header')
  })

  it('has the command think for the eighth snake too', async () => {
    const rivals = ['1', '1', '1', '1', '1', '1', '3'].flatMap(level => ['--rival', level])
    const page = await openTab((await startWindow([...rivals, '--seed', 'window'])).address)
    await press(page, 'ArrowUp')
    await playUntil(page, 'You hit the wall')
    expect(await page.$$eval('.result li', rows => rows.length)).toBe(8)
  })

  it('plays a bot of the player\'s own, and its failure ends the command with the cause', async () => {
    const bot = writeScratch('bot.mjs', 'export default () => game => game.ticks < 3 ? "up" : game.nothing.here')
    const command = await startWindow(['--watch', '--bot', bot])
    await playUntil(await openTab(command.address), 'has ended')
    expect([(await command.ended).status, command.errors]).toEqual([2, expect.stringMatching(/at tick 3.*bot\.mjs:1/)])
  })

  it('maps the campaign, and plays only what is open', async () => {
    const { home } = await homeWith(playedOut({ mode: 'campaign', stage: 1, seed: stageSeed(1) }))
    const page = await openTab((await startWindow([], { home })).address)
    await click(page, 'Campaign')
    await see(page, 'Stage 2:')
    await click(page, 'Stage 3, closed')
    await see(page, 'Closed until stage 2 is cleared')
    await click(page, 'Stage 1, ★')
    await click(page, 'Play')
    await see(page, 'Steer to the food', '.tag')
    await press(page, 'm')
    await see(page, 'Stage 1:')
    await page.focus('[aria-label^="Stage 1,"]')
    await press(page, 'Tab', 'Enter')
    await see(page, 'Each edge leads to the other side', '.tag')
  })

  it('shows a maze\'s title as text, and names a bad file', async () => {
    const home = scratchFolder()
    mkdirSync(join(home, 'mazes'))
    writeFileSync(join(home, 'mazes/bad.txt'), '......\n..\t...\n')
    writeFileSync(join(home, 'mazes/good.txt'), `name = <b>Cave</b>\n${'......\n'.repeat(6)}`)
    const page = await openTab((await startWindow([], { home })).address)
    await click(page, 'maze')
    await see(page, 'bad.txt:2:3')
    await click(page, 'Options')
    await click(page, 'Previous')
    await see(page, '<b>Cave</b>', 'figcaption')
    await see(page, join(home, 'mazes'))
  })

  it('exports a best to the command\'s folder, and deletes it after asking', async () => {
    const record = recordOf({}, game => game.score === 30, { crash: true })
    const { home, ids: [id] } = await homeWith(record)
    const cwd = scratchFolder()
    writeFileSync(join(cwd, `temir-sg-${id}.json`), 'something else')
    const page = await openTab((await startWindow([], { home, cwd })).address)
    await click(page, 'Records')
    await see(page, 'bronze')
    await click(page, 'export')
    await see(page, `Wrote ${join(cwd, `temir-sg-${id}-2.json`)}`)
    expect(readdirSync(cwd).sort().map(file => readFileSync(join(cwd, file), 'utf8')))
      .toEqual([expect.stringContaining(record.turns), 'something else'])
    await click(page, 'delete')
    await click(page, 'yes')
    await see(page, `Deleted ${id}`)
    expect(storedGames(home)).toEqual([])
  })
})
