import { expect, test } from 'vitest'
import { snakeInk } from '../../components/art/inks.ts'
import { largeText, tallText } from '../../components/art/large-text.ts'
import { captionOf, scoresTable } from '../../src/app/records/log.ts'
import { tallyOf } from '../../src/app/round/scoreboard.ts'
import { roundWinner } from '../../src/modes/series.ts'
import { Recorder } from '../../src/records/recorder.ts'
import { homeWith, playedOut, storeIn } from '../support/games.ts'
import { show } from '../support/screens.ts'

const NAMES = ['Maximiliane', 'Bo', 'Charlemagne2', 'Dee', 'Evangelina', 'Fay', 'Gus', 'Hieronymus']
const SMALLEST = { columns: 40, rows: 12 }
const ROUND = playedOut({ mode: 'constrictor', cols: 11, rows: 11, seats: NAMES, seed: 'b' })
const WINNER = roundWinner(new Recorder(ROUND).game)

/** The winner of `ROUND` has this many wins. Each other snake has its seat's number of them, modulo 3. */
function showEnd(wins, options = {}, name = NAMES[WINNER]) {
  const match = { seats: NAMES.with(WINNER, name), wins: NAMES.map((_, seat) => seat === WINNER ? wins : seat % 3) }
  const platform = { seatBot: () => ({ move: () => 'up' }) }
  const screen = { name: 'over', id: 'a', record: { ...ROUND, match }, autopilot: { bot: '2' } }
  return { ...show(screen, { platform, theme: 'blocks', colourDepth: 24, ...options }), match }
}

test.each([{}, SMALLEST])('in %j, the card has all eight, each with its wins, and the leader first', async (size) => {
  const { lines, match } = showEnd(3, size)
  const shown = await lines()
  expect(Math.max(...shown.map(line => line.trimEnd().length))).toBeLessThanOrEqual(size.columns ?? 80)
  const cells = [...shown.filter(line => line.includes('│')).join('\n').matchAll(/\d ([A-Z][a-z])[\w.]* +([★☆]{3})/g)]
  const expected = NAMES.map((name, seat) => name.slice(0, 2) + '★'.repeat(match.wins[seat]).padEnd(3, '☆'))
  expect(cells.map(([, name, stars]) => name + stars).sort()).toEqual(expected.sort())
  expect(cells[0][2]).toBe('★★★')
})

test('at 80×24 the header has every name with its wins, and at 40×12 every snake\'s wins', async () => {
  const { lines, match } = showEnd(1)
  const header = (await lines()).filter(line => line.trim()).slice(0, 2).join(' ')
  const stars = match.wins.map(wins => '★'.repeat(wins))
  NAMES.forEach((name, seat) => expect(header).toMatch(new RegExp(`${name.slice(0, 2)}\\S* ${stars[seat]} ?(\\d|out)`)))
  const smallest = (await showEnd(1, SMALLEST).lines()).find(line => line.trim())
  expect(smallest.trim().split(/ +/)).toEqual(stars.map((text, seat) => `${seat + 1}${text}`))
})

test('at 80×24, only the end of the match shows the winner\'s name large, in their colour', async () => {
  const [top] = largeText('CHARLEMAGNE', ' ▀▄█')
  const app = showEnd(3, {}, 'Charlémagne')
  expect(await app.text()).toContain(top)
  expect(app.frame().find(line => line.includes(top))).toContain(`38;2;${snakeInk(WINNER).rgb.join(';')};`)
  expect(await showEnd(2, {}, 'Charlémagne').text()).not.toContain(top)
  expect(await showEnd(3, {}, 'Темир').text()).toContain('Темир wins the match')
})

test('a big terminal shows a round\'s winner large too, and the end of the match in large words', async () => {
  const size = { columns: 210, rows: 57 }
  const [round, match] = [await showEnd(2, size, 'Ann').text(), await showEnd(3, size, 'Ann').text()]
  const [name, words] = [tallText('ANN', '██')[3], largeText('WINS THE MATCH', ' ▀▄█')[1]]
  expect([round, match].map(text => [text.includes(name), text.includes(words)])).toEqual([[true, false], [true, true]])
})

test('in the header, a name that ends in a number stays apart from the size', async () => {
  expect(await showEnd(0, { columns: 210, rows: 57 }, 'Guest 2').text()).toMatch(/Guest 2: \d/)
})

test('a row of Records names those who have won, unless there are only two snakes', async () => {
  const { home } = await homeWith(ROUND)
  const games = await storeIn(home).list()
  expect(scoresTable(games, []).rows[0].cells()).toContain(`${NAMES[WINNER]} 1`)
  expect(captionOf(games[0])).toContain(`${NAMES[WINNER]} 1`)
  expect(tallyOf({ seats: ['human', '1', '3'], wins: [1, 0, 2] })).toBe('Hard 2, You 1')
  expect(tallyOf({ seats: ['human', '1'], wins: [1, 2] })).toBe('1-2')
})
