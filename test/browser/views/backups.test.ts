import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { storeIn } from '../../support/games.ts'
import { KEYS, play, ROOT, runPiped, scratchFolder, until } from '../../support/terminal.ts'
import { click, press, see, useBrowser } from '../browser.ts'
import { startWindow } from '../command.ts'
import { hostPage } from '../static-host.ts'

const FIXTURES = join(ROOT, 'test/fixtures')
const BACKUP = join(FIXTURES, 'backup-1.jsonl')
const ALL_NEW = 'Games: 73 new, 0 already there, 0 refused. Added 2 mazes.'

const openTab = useBrowser()

async function pick(page, button, file) {
  const [picker] = await Promise.all([page.waitForFileChooser(), click(page, button)])
  await picker.accept([file])
}

function backupIn(folder) {
  return until(() => join(folder, readdirSync(folder).find(name => /^temir-sg-backup-[\d-]+\.jsonl$/.test(name))))
}

test('records go from a terminal to a browser and on to another terminal, unchanged', async () => {
  const [first, last, cwd, downloads] = Array.from({ length: 4 }, scratchFolder)
  runPiped(['import', BACKUP], { home: first })
  const sender = play([], { home: first, cwd })
  await sender.waitFor('quit')
  sender.type('g')
  await sender.waitFor('b backup')
  sender.type('b')
  await sender.waitFor('Wrote')

  const page = await openTab((await hostPage()).address)
  const session = await page.createCDPSession()
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: downloads })
  await pick(page, 'Import', await backupIn(cwd))
  await see(page, 'A backup', 'dialog')
  await click(page, 'Add to my records')
  await see(page, ALL_NEW)
  await press(page, 'Enter')
  await page.reload()
  await see(page, 'Medal')
  await click(page, 'backup')
  await backupIn(downloads)

  const receiver = play([], { home: last, cwd: downloads })
  await receiver.waitFor('quit')
  receiver.type('gi')
  await receiver.waitFor('./temir-sg-backup-')
  receiver.type(KEYS.enter)
  await receiver.waitFor(ALL_NEW)
  expect(runPiped(['export', '--all'], { home: last }).stdout).toBe(readFileSync(BACKUP, 'utf8'))
})

test('the window imports in Records, writes a backup, and opens a Battlesnake log', async () => {
  const cwd = scratchFolder()
  const command = await startWindow([], { cwd })
  const page = await openTab(command.address)
  await press(page, 'g')
  await see(page, 'backup')
  await pick(page, 'import', BACKUP)
  await see(page, ALL_NEW)
  expect(await storeIn(command.home).list()).toHaveLength(73)
  expect(existsSync(join(command.home, 'mazes/yard.txt'))).toBe(true)
  await press(page, 'Enter', 'b')
  await see(page, 'Wrote')
  expect(readFileSync(await backupIn(cwd), 'utf8')).toBe(readFileSync(BACKUP, 'utf8'))

  await press(page, 'm')
  await pick(page, 'Import', join(FIXTURES, 'battlesnake-log.jsonl'))
  await see(page, 'A Battlesnake game', 'dialog')
  await click(page, 'Replay')
  await see(page, 'royale 11×11', 'header')
})
