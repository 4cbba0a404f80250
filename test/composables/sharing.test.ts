import { expect, test } from 'vitest'
import { tagsOf } from '../../src/app/board/tags.ts'
import { controlsOf, paste } from '../../src/app/controls/index.ts'
import { KEY_SETS } from '../../src/app/controls/keys.ts'
import { LOG_TAB } from '../../src/app/records/tabs.ts'
import { exitLines } from '../../src/app/result/exit-wording.ts'
import { screenToPlayDaily } from '../../src/app/round/start-game.ts'
import { messageLines, raceCommand, raceLink, shareMessage } from '../../src/app/sharing/message.ts'
import { fromCode, parseRecord, toCode } from '../../src/index.ts'
import { fixture } from '../records/games.ts'
import { openApp, playing, START } from '../support/app.ts'
import { homeWith, playedOut, recordOf, storeIn } from '../support/games.ts'
import { until } from '../support/terminal.ts'

const TODAY = '2026-03-14'

function dailyOf(score, minutesAgo) {
  const record = recordOf({ mode: 'daily', day: TODAY }, game => game.score === score, { crash: true })
  return { ...record, date: new Date(START - minutesAgo * 60_000).toISOString() }
}

async function storeWith(...records) {
  return storeIn((await homeWith(...records)).home)
}

async function crash(app) {
  app.press('enter')
  app.clock.advance(20_000)
  await app.settle()
}

async function share(app) {
  app.press('y')
  await app.settle()
  return app.sent.at(-1)
}

test.each([
  ['classic', 'classic 28x18: 300 points, silver', '🟩🟩🥉🟩🟩🥈🟩🐍🍎🍎🍎🍎🍎'],
  ['maze', 'maze rooms: 230 points, silver', '🟩🟩🥉🟩🟩🥈🐍🍎🍎🍎🍎🍎🍎'],
  ['unfinished', 'classic 28x18: 30 points, bronze, unfinished', '🟩🟩🥉🐍🍎🍎🍎🍎🍎🍎🍎🍎🍎'],
  ['stage', 'stage 1: cleared in 82 moves, 3 of 3 stars', '🟩🟩🟩🟩🟩🟩🟩🟩🟩🐍 ⭐⭐⭐'],
  ['versus', 'versus pinwheel, open edges: lost against Easy, Normal in 151 moves', '🟧🟧🟧🟧💥 🟦🟦💥 🟩🟩🟩🟩👑'],
])('the message for the %s record', (name, result, picture) => {
  const record = parseRecord(fixture(name))
  const lines = [`temir-sg ${result}`, picture, `temir-sg race ${toCode(record)}`]
  expect(messageLines(shareMessage({ record }))).toEqual(lines)
})

test('a link has a hyphen after every 200 characters of its code, and opens the same game', () => {
  const record = recordOf({}, game => game.score >= 1500)
  const link = raceLink('https://example.com/', toCode(record))
  expect(link).toMatch(/^https:..example.com.#(\w{200}-){2,}\w{1,200}$/)
  expect(fromCode(link).turns).toBe(record.turns)
})

test('a message names no bot of your own, and says when the autopilot played', () => {
  expect(shareMessage({ record: parseRecord(fixture('battlesnake')) }).result).not.toContain('bot.js')
  expect(shareMessage({ record: dailyOf(10, 0), isAutopilot: true }).result).toMatch(/, by the autopilot$/)
})

test('two friends go back and forth with pastes and one key', async () => {
  const [ann, bob] = [openApp({ name: 'records' }, { store: await storeWith(dailyOf(60, 5)) }), openApp()]
  await ann.settle()
  const challenge = await share(ann)
  expect(ann.game.notice).toBe(null)

  paste(bob.game, `> ${challenge.replaceAll('\n', '\r> ')}\rok`)
  expect(bob.game.round.record.ghost.score).toBe(fromCode(challenge).score)
  await crash(bob)
  const answer = await share(bob)
  const lead = fromCode(challenge).score - fromCode(answer).score
  expect(answer).toMatch(new RegExp(`^temir-sg daily ${TODAY}: .*, first try. You won our race by ${lead}\n`))
  expect(await bob.store.dailyDays()).toEqual([TODAY])

  ann.press('m')
  paste(ann.game, answer)
  expect(ann.game.round.record.ghost.turns).toBe(bob.game.round.record.turns)
})

test('the daily\'s message is of the day\'s best, says which try that was, and is printed once', async () => {
  const best = dailyOf(60, 10)
  const app = openApp({ name: 'home' }, { store: await storeWith(dailyOf(20, 20), best) })
  app.press('d')
  await crash(app)
  const message = await share(app)
  expect(message).toContain(`${best.score} points, bronze, on try 2 of 3\n`)
  expect(fromCode(message).turns).toBe(best.turns)
  app.press('q')
  await app.settle()
  expect(exitLines({ ...app.game, unsaved: [] }).slice(3)).toEqual(['', ...message.split('\n')])
})

test('Records shares the chosen game, even if it is not the best', async () => {
  const app = openApp({ name: 'records', tab: LOG_TAB }, { store: await storeWith(dailyOf(60, 9), dailyOf(20, 5)) })
  await app.settle()
  expect(await share(app)).toContain('on try 2 of 2')
})

test('a daily that could not be saved is still shared', async () => {
  const app = openApp(playing({ mode: 'daily', day: TODAY }), { store: storeIn('/dev/null/nowhere') })
  await crash(app)
  expect(fromCode(await share(app)).ticks).toBe(app.engine().ticks)
})

test('a bad code on Home says what is wrong, and a paste anywhere else is ignored', () => {
  const code = toCode(dailyOf(20, 0))
  const { game, press } = openApp()
  paste(game, code.slice(0, -1))
  expect([game.screen.name, game.notice.brief]).toEqual(['home', 'The code is cut short or changed'])
  for (const key of ['g', 's']) {
    press('m', key)
    const { screen } = game
    paste(game, code)
    expect(game.screen).toBe(screen)
  }
})

test('a stage from a code is practice', () => {
  const { game } = openApp()
  game.sharing.openCode(toCode(parseRecord(fixture('stage'))))
  expect(game.round.record.practice).toBe(true)
})

test('the share key steers in no key set, and has a fallback for keys of your own', async () => {
  for (const keys of [...Object.keys(KEY_SETS), 'yghj']) {
    const app = openApp(playing(), { overrides: { keys } })
    await crash(app)
    expect(controlsOf(app.game).find(({ id }) => id === 'share').name).toBe(keys === 'yghj' ? 'F2' : 'y')
  }
})

test('a missed daily is practice, also when it is played again', async () => {
  const app = openApp(screenToPlayDaily('2026-03-01', START))
  await crash(app)
  expect(await share(app)).toMatch(/^temir-sg daily 2026-03-01: .*, as practice\n/)
  app.press('r')
  expect(app.game.round.record).toMatchObject({ day: '2026-03-01', practice: true, ticks: 0 })
  expect(await app.store.dailyDays()).toEqual([])
})

test('every message that was shared is printed at the exit, once', async () => {
  const app = openApp()
  app.press('enter')
  await crash(app)
  const first = await share(app)
  await share(app)
  app.press('m', 'd')
  await crash(app)
  const second = await share(app)
  app.press('q')
  await app.settle()
  const { verdict, dailyBest, sharing: { messages: sharedMessages } } = app.game
  const lines = exitLines({ verdict, dailyBest, sharedMessages, unsaved: [] })
  expect(lines.join('\n').split('\n\n').slice(1)).toEqual([first, second])
})

test.each([
  ['classic', 'Race the ghost: 300 points'],
  ['stage', 'Race the ghost: 82 moves'],
])('a race against the %s record says what to beat, until the first move', (name, text) => {
  const app = openApp()
  paste(app.game, toCode(parseRecord(fixture(name))))
  expect(tagsOf(app.game).at(-1)).toEqual({ seat: null, text })
  app.press('enter')
  app.clock.advance(300)
  expect(tagsOf(app.game)).toEqual([])
})

test('a second try at the daily says whose ghost it has', async () => {
  const app = openApp({ name: 'home' }, { store: await storeWith(dailyOf(60, 5)) })
  app.press('d')
  await app.settle()
  expect(tagsOf(app.game)).toEqual([{ seat: null, text: 'Race your best: 60 points' }])
})

test('the answer to a daily race is the game on the card, and no better try claims its win', async () => {
  const app = openApp({ name: 'home' }, { store: await storeWith(dailyOf(60, 5)) })
  paste(app.game, toCode(dailyOf(20, 0)))
  await crash(app)
  expect(await share(app)).toContain('on try 2 of 2. You won our race')
  app.press('q')
  await app.settle()
  expect(exitLines({ ...app.game, unsaved: [] }).join('\n')).toContain('on try 1 of 2\n')
})

test('a daily and a stored game are copied during the key press, as Safari demands', async () => {
  const asked = []
  const sharing = { invite: raceCommand, copy: message => asked.push(message) && Promise.resolve('copied') }
  const app = openApp(playing({ mode: 'daily', day: TODAY }), { platform: { sharing } })
  await crash(app)
  app.press('y')
  expect(asked).toHaveLength(1)
  app.press('m', 'g')
  await app.settle()
  app.press('y')
  expect(asked).toHaveLength(2)
  expect(await asked[1]).toBe(await asked[0])
})

test.each([[300, 'Copied. Paste it'], [12_000, 'Copied. It is over 2,000']])('%i ticks: %s', async (ticks, text) => {
  const platform = { sharing: { invite: raceCommand, copy: async () => 'copied' } }
  const store = await storeWith(recordOf({ cols: 28, rows: 18 }, game => game.ticks >= ticks))
  const app = openApp({ name: 'records', tab: LOG_TAB }, { platform, store })
  await app.settle()
  await share(app)
  await until(() => expect(app.game.notice?.text).toContain(text))
})

test.each([
  [['human', 'human'], 'A shared round, for 2 players'],
  [['human', '1'], 'A shared round: try it yourself'],
])('a code of a round between %j opens on a still board that says what it is', (seats, text) => {
  const app = openApp()
  paste(app.game, toCode(playedOut({ mode: 'versus', seats })))
  app.clock.advance(10_000)
  expect([app.game.round.phase.name, tagsOf(app.game)[0].text]).toEqual(['waiting', text])
})
