import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeScratch } from '../../support/games.ts'
import { play, ROOT, runPiped, scratchFolder } from '../../support/terminal.ts'

function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^temir-sg: .*\n$/)
  expect(stderr).toContain(cause)
  expect([status, stdout]).toEqual([2, ''])
}

test.each([
  ['--colour', 'unknown option \'--colour\''],
  ['--sed x', '(Did you mean --seed?)'],
  ['--seed', 'argument missing'],
  ['score', '"score" is not a command or a mode. Did you mean scores?'],
  ['dialy', 'Did you mean daily?'],
  ['xyzzy', 'Try host, join, continue, scores'],
  ['daily --seed x', '--seed cannot change the daily'],
  ['daily --mode arcade', '--mode arcade cannot go with daily'],
  ['daily 2027-01-02', '"2027-01-02" cannot follow daily'],
  ['--mode arcad', 'Did you mean arcade?'],
  ['--maze spirl', 'Did you mean spiral?'],
  ['--keys was', '--keys must be four different characters'],
  ['--keys wWsd', '--keys must be four different characters'],
  ['scores extra', 'too many arguments'],
  ['--size huge', '--size must be small, standard, arena or large, not "huge"'],
  ['--cols 5', '--cols must be a whole number from 6 to 1000'],
  ['--rows 1e2', '--rows must be a whole number'],
  ['--speed 0', '--speed must be slow, normal, fast or a number from 1 to 1000'],
  ['--speed constructor', '--speed must be'],
  ['--seed=', '--seed must be 1 to 256 characters long'],
  [`--seed ${'x'.repeat(257)}`, '--seed must be 1 to 256 characters long'],
  ['--theme neon', '--theme must be auto, emoji, blocks or ascii'],
  ['--mode daily --seed x', '--seed cannot change the daily'],
  ['--mode daily --speed fast', '--speed cannot change the daily'],
  ['--mode daily --size small', '--size cannot change the daily'],
  ['--mode arcade --maze x', '--maze cannot go with --mode arcade'],
  ['--mode maze --cols 20', '--cols cannot go with a maze'],
  ['--size small --rows 9', '--rows cannot go with --size'],
  ['--maze nowhere', 'no maze or file called "nowhere"'],
  ['--maze .', 'it is a folder'],
  ['--maze /dev/zero', 'over 1 MB'],
  ['--rival 5', '--rival must be 1, 2, 3, 4, human, a bot\'s file or a URL, not "5"'],
  ['--rival humen', 'Did you mean human?'],
  ['--rival 1 '.repeat(8).trim(), '--rival can be given 7 times at most'],
  ['--rival human '.repeat(4).trim(), '4 people at most can share a keyboard'],
  [`sim --cols 7 --rows 7${' --rival 1'.repeat(7)}`, 'a 7x7 board has no room for 8 snakes, each with a lane'],
  ['rank 1 2 --players 9', '--players must be a whole number from 2 to 8'],
  ['arcade --rival 1', '--rival cannot go with --mode arcade'],
  ['--watch --rival human', '--watch cannot go with --rival human'],
  ['battlesnake --cols 20', 'in battlesnake, cols and rows must be the same odd number, from 7 to 25.'],
  ['battlesnake --cols 11 --rows 13', 'must be the same odd number'],
  ['arcade --wrap', '--wrap does nothing in arcade'],
  ['daily --wrap', '--wrap cannot change the daily'],
  ['--stage 2', 'stage 2 is closed until stage 1 is cleared'],
  ['--stage 1 --speed 3', '--speed cannot change a stage'],
  ['campaign --seed x', '--seed cannot change a stage'],
  ['versus --stage 1', '--stage cannot go with --mode versus'],
  ['--level 2', '--level needs --watch'],
  ['--watch --level 5', '--level must be 1, 2, 3, 4, easy, normal, hard or expert'],
  ['--watch --level 4', 'expert plays only matches'],
  ['sim --bot hard --bot new=expert', 'expert plays only matches'],
  ['--no-open', '--no-open needs --window'],
  ['--seed x scores', '--seed does not apply to scores'],
  ['continue', 'no unfinished game'],
  ['replay --quiet', 'no games yet'],
  ['race', 'missing required argument'],
  ['race abc', 'no game or file called "abc"'],
  ['replay /dev/zero', 'over 16 MB'],
  ['export ../../etc/passwd', 'no game with the ID'],
  ['sim --games 0', '--games must be'],
  ['sim --bot nowhere.mjs', 'there is no such file'],
])('%s', (line, cause) => {
  expectRefusal(runPiped(line.split(' ')), cause)
})

test.each([
  ['a tab', '......\n..\t...\n', ':2:3:'],
  ['UTF-16', Buffer.from('\uFEFF......\n', 'utf16le'), 'UTF-8'],
])('a maze file with %s is named, with the cause', (_, content, cause) => {
  const file = writeScratch('maze.txt', content)
  const result = runPiped(['--maze', file])
  expectRefusal(result, cause)
  expect(result.stderr).toContain(file)
})

test.each([
  ['--size large', '42x17', ''],
  ['--cols 60', '62x12', ''],
  ['--size large --no-color', '82x32', ''],
  ['--mode daily --no-color', '58x22', ' With colour and Unicode it fits.'],
])('%s does not fit, and both sizes are named', async (line, needed, hint) => {
  const terminal = play(line.split(' '), { columns: 57, rows: 16 })
  expect((await terminal.ended()).status).toBe(2)
  expect(terminal.output).toMatch(new RegExp(`^temir-sg: .* ${needed}, .* 57x16\\.${hint}\r\n$`))
})

test('--help and --version answer without loading the renderer', () => {
  const log = join(scratchFolder(), 'read')
  const spy = writeScratch('spy.cjs', `
    const fs = require('node:fs'), { readFileSync } = fs
    fs.readFileSync = (...args) => {
      const content = readFileSync(...args)
      fs.appendFileSync(${JSON.stringify(log)}, content)
      return content
    }`)
  const env = { NODE_OPTIONS: `--require "${spy}"` }
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  expect(runPiped(['--version'], { env }).stdout).toBe(`${version}\n`)
  expect(runPiped(['--help'], { env })).toMatchObject({ status: 0, stdout: expect.stringContaining('--size <size>') })
  const loaded = readFileSync(log, 'latin1')
  expect([loaded.includes('CommanderError'), loaded.includes('yogaNode')]).toEqual([true, false])
})
