// What the screens say about saves, bests and continuing, checked against the disk.
import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { LOG_TAB, TABS } from '../../src/app/records/tabs.ts'
import { screenToRace } from '../../src/app/round/start-game.ts'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { statsOf } from '../../src/app/status/header-stats.ts'
import { inOrder } from '../../src/records/in-order.ts'
import { act, confirm, fakeClock, openApp, playing, START } from '../support/app.ts'
import { homeWith, playedOut, recordOf, seedWithOneMeal, storeIn } from '../support/games.ts'
import { scratchFolder } from '../support/terminal.ts'
import { exitTextOf, wordsOf } from '../support/verdict.ts'

const TICK_MS = 125
const SEED = seedWithOneMeal()
const VERSUS = { mode: 'versus', seats: ['human', '1'] }

const labelsOf = ({ menu }) => menu.entries.map(({ label, detail }) => `${label} ${detail}`)
const rowsOf = (name, games) => TABS.find(tab => tab.name === name)
  .tableOf(games, { today: '2026-03-14', openGroups: [], unsaved: [] }).rows.map(row => row.cells().join(' '))

async function paused(options) {
  const app = openApp(playing({ seed: SEED }), options)
  await act(app, ['enter'], 3 * TICK_MS)
  await act(app, ['p'])
  return app
}

/** A store whose saves fail while `disk.isFull` is set. */
function flakyStore(folder, disk) {
  const store = storeIn(folder)
  const save = game => disk.isFull ? Promise.reject(new Error('the disk is full')) : store.save(game)
  return inOrder({ ...store, save })
}

test('the exit does not offer a game that another copy has deleted', async () => {
  const app = await paused()
  await app.store.remove(app.game.round.id)
  await act(app, ['q'])
  expect(exitTextOf(app.game)).toBe(`Score 10, length 4, unfinished\nSeed ${SEED}\nThis game is not in the records.`)
  expect(await app.store.list()).toEqual([])
})

test('the exit does not offer a game that another copy has finished', async () => {
  const app = await paused()
  const other = openApp({ name: 'home' }, { store: app.store })
  await act(other, ['c'])
  await act(other, ['enter'], 10_000)
  await act(app, ['q'])
  expect(exitTextOf(app.game)).toMatch(/\nThis game was continued elsewhere\.$/)
})

test('the exit mentions Continue only if that leads to its game', async () => {
  const app = await paused()
  await app.store.save({ id: 'another2', record: recordOf({}, game => game.ticks === 2) })
  await act(app, ['q'])
  expect(exitTextOf(app.game)).toContain(`Saved. To go on, run\ntemir-sg continue ${app.game.verdict.id}`)
})

test.each([
  ['its own game', 0, null, 'This game is not in the records.'],
  ['the better game', 1, null, null],
])('a result follows the deletion of %s', async (_, row, standing, warning) => {
  const better = recordOf({ cols: 28, rows: 18 }, game => game.score === 30, { crash: true })
  const best = { ...better, date: START.toISOString() }
  const app = openApp(playing({ seed: SEED }), { store: storeIn((await homeWith(best)).home) })
  await act(app, ['enter'], 10_000)
  expect(wordsOf(app.game).standing.text).toBe(`${best.score - 10} short of best`)
  await act(app, ['m', 'g'])
  await confirm(app, 'g', ...Array(row).fill('down'), 'd')
  await act(app, ['q'])
  expect([wordsOf(app.game).standing?.text ?? null, wordsOf(app.game).warning]).toEqual([standing, warning])
})

test('an answer about one result that comes late is not shown with the next', async () => {
  const disk = storeIn(scratchFolder())
  const answers = []
  const store = { ...disk, locate: game => new Promise(resolve => answers.push(() => resolve(disk.locate(game)))) }
  const app = openApp(playing({ seed: SEED }), { store })
  await act(app, ['enter'], 10_000)
  const late = answers.splice(0)
  await act(app, ['enter', 'enter'], 10_000)
  for (const batch of [answers, late]) {
    batch.forEach(answer => answer())
    await app.settle()
    expect(app.game.verdict.save).toMatchObject({ name: 'saved', id: app.game.round.id })
  }
})

test('a copy saves only the settings that were changed in it, with those that it failed to save', async () => {
  const disk = storeIn(scratchFolder())
  const savePreferences = vi.fn(disk.savePreferences).mockRejectedValueOnce(new Error('the disk is full'))
  const [first, second] = [{ ...disk, savePreferences }, disk]
    .map(store => openApp({ name: 'home' }, { store, preferences: { rival: 'easy' } }))
  const steps = [
    [first, 'size', 'small'], [first, 'speed', 'slow'], [second, 'speed', 'fast'], [second, 'rival', 'hard'],
    [first, 'mode', 'digits'],
  ]
  for (const [app, name, value] of steps) {
    app.game.menu.choose(name, value)
    await app.settle()
  }
  expect(await disk.loadPreferences()).toEqual({ size: 'small', speed: 'fast', rival: 'hard', mode: 'digits' })
})

test('an open daily follows the best as another copy deletes or beats it', async () => {
  const choice = { mode: 'daily', day: '2026-03-14' }
  const [first, second] = [10, 20].map(score => recordOf(choice, game => game.score === score, { crash: true }))
  const { home, ids } = await homeWith(first)
  const app = openApp(playing(choice), { store: storeIn(home) })
  const shown = async () => {
    app.game.saves.refresh()
    await app.settle()
    return [app.game.round.best, app.game.scene.ghost !== null]
  }
  expect(await shown()).toEqual([first.score, true])
  await app.store.remove(ids[0])
  expect(await shown()).toEqual([null, false])
  await app.store.save({ id: 'another2', record: second })
  expect(await shown()).toEqual([second.score, true])
  // A terminal that does not report the focus learns of it with the first move.
  await app.store.remove('another2')
  await act(app, ['enter'])
  expect([app.game.round.best, app.game.scene.ghost]).toEqual([null, null])
})

test('the exit does not call a game unsaved that another copy has saved', async () => {
  const folder = scratchFolder()
  const app = await paused({ store: flakyStore(folder, { isFull: true }) })
  await act(app, ['r', 'up'], 10_000)
  await storeIn(folder).save(app.game.saves.unsaved[0])
  await act(app, ['q'])
  expect(exitTextOf(app.game)).toMatch(/Not saved: the disk is full$/)
})

test('a failed save is retried while nothing happens, and the card and its header follow', async () => {
  const disk = { isFull: true }
  const app = openApp(playing({ seed: SEED }), { store: flakyStore(scratchFolder(), disk) })
  await act(app, ['enter'], 10_000)
  await act(app, [], 2000)
  expect(wordsOf(app.game).warning).toBe('Not saved: the disk is full')
  disk.isFull = false
  await act(app, [], 2000)
  expect(wordsOf(app.game)).toMatchObject({ warning: null })
  expect(statsOf(app.game).map(({ label, detail }) => `${label} ${detail}`)).not.toContain('Not saved')
  expect(app.clock.timers.size).toBe(0)
})

test('a match goes on from its last finished round, even if a kill left that round\'s earlier save', async () => {
  const [home, killed] = [scratchFolder(), scratchFolder()]
  const app = openApp(playing({ ...VERSUS, seed: 'team' }), { store: storeIn(home) })
  await act(app, [], 2500)
  await act(app, ['p'])
  cpSync(home, killed, { recursive: true })
  await act(app, ['p'], 30_000)
  cpSync(home, killed, { recursive: true })
  const [first] = await app.store.list()
  expect(await app.store.list()).toMatchObject([{ cause: 'lost', canContinue: true }])

  const next = openApp({ name: 'home' }, { store: storeIn(killed), clock: app.clock })
  await next.settle()
  expect(labelsOf(next.game)).toContain('Continue versus (0-1)')
  await act(next, ['c'])
  expect(next.game.round.setup).toMatchObject({ options: { seed: 'team#2' }, match: first.match })
  while (next.game.round.record.match.wins[1] < 3)
    await act(next, ['enter'], 30_000)
  expect((await next.store.list()).filter(game => game.canContinue)).toEqual([])
  expect(await next.store.newestUnfinished()).toBeNull()
})

/** Two copies have both played the second round of a match. The first has then lost the match. */
async function partedMatch() {
  const first = openApp(playing({ ...VERSUS, seed: 'team' }))
  await act(first, [], 30_000)
  const second = openApp({ name: 'home' }, { store: first.store, clock: first.clock })
  await act(second, ['c'])
  await act(second, ['enter', 'up'], 30_000)
  await act(first, ['enter'], 30_000)
  await act(first, ['enter'], 30_000)
  first.game.open({ name: 'records', tab: LOG_TAB })
  await first.settle()
  return [first, second]
}

const historiesIn = ({ records }) => records.table.rows.map(row => row.rounds.map(({ match }) => match.wins[1]))

test('a round that two copies played gives two matches in the log, and the undecided one can go on', async () => {
  const [{ game, store }, second] = await partedMatch()
  expect(historiesIn(game)).toEqual([[1, 2, 3], [1, 2]])
  expect(game.records.table.rows.map(row => row.game.canContinue)).toEqual([false, true])
  expect((await store.newestUnfinished()).id).toBe(second.game.round.id)
})

test('deleting one of those matches leaves the other whole', async () => {
  const [app] = await partedMatch()
  await confirm(app, 'd')
  expect(historiesIn(app.game)).toEqual([[1, 2]])
})

test('a match that 0.2.0 saved goes on from its empty round, and from no earlier one', async () => {
  const home = scratchFolder()
  cpSync(join(import.meta.dirname, '../fixtures/data-0.2.0'), home, { recursive: true })
  const app = openApp({ name: 'home' }, { store: storeIn(home), clock: fakeClock({ start: new Date(2027, 0, 1) }) })
  await act(app, ['c'])
  await act(app, ['enter'], 30_000)
  const rounds = (await app.store.list()).filter(({ seed }) => seed.startsWith('team'))
  expect(rounds.map(({ seed, match, canContinue }) => [seed, match.wins[1], canContinue]).sort())
    .toEqual([['team#7', 1, false], ['team#8', 2, false], ['team#9', 3, false]])
})

test('Continue does not bring back the earlier save of a game whose ending could not be saved', async () => {
  const disk = { isFull: false }
  const app = await paused({ store: flakyStore(scratchFolder(), disk) })
  disk.isFull = true
  await act(app, ['p'], 10_000)
  await act(app, ['m', 'c'])
  expect(noteOf(app.game).text).toBe('That game has already ended')
})

test('a new match after a match with the seed team#7 has that seed again', async () => {
  const app = openApp(playing({ ...VERSUS, seed: 'team#7' }, { keepsSeed: true }))
  await act(app, ['p', 'r'])
  expect(app.engine().seed).toBe('team#7')
  await act(app, [], 30_000)
  await act(app, ['enter'])
  expect(app.engine().seed).toBe('team#8')
  await act(app, ['p', 'r'])
  expect(app.engine().seed).toBe('team#7')
})

test('Continue offers a saved match, and not a try of a stage that was restarted and cleared', async () => {
  const stage = { mode: 'campaign', stage: 1, seed: 'stage-1' }
  const games = [playedOut(VERSUS), playedOut(stage, game => game.ticks === 2), playedOut(stage)]
  const dated = games.map((record, minute) => ({ ...record, date: new Date(2026, 0, 1, 0, minute).toISOString() }))
  const [before, after] = [await homeWith(...dated.slice(0, 2)), await homeWith(...dated)]
  expect((await storeIn(before.home).newestUnfinished()).id).toBe(before.ids[1])
  expect((await storeIn(after.home).newestUnfinished()).id).toBe(after.ids[0])
})

test('the empty folder of a daily that could not be saved does not count as played', async () => {
  const home = scratchFolder()
  mkdirSync(join(home, 'games/daily-2026-03-14'), { recursive: true })
  const app = openApp({ name: 'home' }, { store: storeIn(home) })
  await app.settle()
  expect(labelsOf(app.game)).toContain('Daily new today')
})

test.each(['c', 'v', 'r', 'x'])('%s in Records says why the game cannot be loaded', async (key) => {
  const disk = storeIn((await homeWith(recordOf({}, game => game.ticks === 2))).home)
  const store = { ...disk, load: () => Promise.reject(new Error('permission is denied')) }
  const app = openApp({ name: 'records', tab: LOG_TAB }, { store })
  await app.settle()
  await act(app, [key])
  expect(noteOf(app.game).text).toBe('Cannot read that game: permission is denied')
})

test('Continue says that its game has been deleted, and is no longer offered', async () => {
  const app = await paused()
  await act(app, ['m'])
  await app.store.remove(app.game.menu.unfinishedId)
  await act(app, ['c'])
  expect([noteOf(app.game).text, app.game.menu.unfinishedId]).toEqual(['That game has been deleted', null])
})

test('Bests shows no result for a race that is only paused', async () => {
  const app = openApp(screenToRace(recordOf({ cols: 28, rows: 18, seed: SEED }, game => game.score === 40), START))
  await act(app, ['enter'], 3 * TICK_MS)
  await act(app, ['p'])
  expect(rowsOf('Bests', await app.store.list())).not.toContainEqual(expect.stringContaining('classic 28x18'))
  await act(app, ['p'], 10_000)
  expect(rowsOf('Bests', await app.store.list()).at(-1)).toBe('classic 28x18 10 40 2026-03-14')
})

test('Bests and the log say which of two friends lost', () => {
  const match = { seats: ['human', 'human'], wins: [0, 3] }
  const round = { id: 'abcdefgh', seed: 's', mode: 'versus', date: START.toISOString(), cause: 'lost', match }
  expect(rowsOf('Bests', [round]).slice(-2)).toEqual(['Player A against Matches Rounds Drawn', 'Player B 0-1 0-1 0'])
  expect(rowsOf('Log', [round])[0]).toContain('A lost')
})

/** In a match of two, a round adds its own result to the wins of the round before it, and comes only once. */
function checkHistory(rounds) {
  const numberOf = ({ seed }) => Number(seed.split('#')[1] ?? 1)
  rounds.slice(1).forEach((round, index) => {
    const before = rounds[index]
    expect([numberOf(round) > numberOf(before), before.cause]).toEqual([true, expect.any(String)])
    const gained = round.match.wins.map((count, seat) => count - before.match.wins[seat])
    if (numberOf(round) === numberOf(before) + 1)
      expect(gained).toEqual([Number(round.cause === 'won'), Number(round.cause === 'lost')])
  })
}

/** Compares what an app says with the games on disk, which are listed by a store of their own. */
function checkClaims({ game }, games, disk) {
  const bestOf = some => Math.max(0, ...some.filter(({ cause, match }) => cause && !match).map(({ score }) => score))
  const rounds = games.filter(({ match }) => match)
  const hasLaterRound = ({ id, match, cause }) => rounds.some(other => other.id !== id
    && other.id.slice(0, 6) === id.slice(0, 6) && other.match.wins[1] >= match.wins[1] + Number(!cause))
  if (game.screen.name === 'home') {
    expect(game.menu.entries[0].detail).toBe(bestOf(games) > 0 ? `best ${bestOf(games)}` : '')
    const open = games.filter(({ canContinue }) => canContinue).map(({ id }) => id)
    expect(open.length > 0 ? open : [null]).toContain(game.menu.unfinishedId)
  }
  if (game.screen.name === 'records') {
    const listed = game.records.table.rows.flatMap(row => row.rounds ?? row.game)
    expect(new Set(listed.map(({ id }) => id))).toEqual(new Set([...games, ...game.saves.unsaved].map(({ id }) => id)))
    game.records.table.rows.forEach(row => row.rounds && checkHistory(row.rounds))
  }
  if (game.screen.name === 'playing' && !game.round.setup.match)
    expect(game.round.best ?? 0).toBe(bestOf(games.filter(({ id }) => id !== game.round.id)))
  if (!['over', 'exit'].includes(game.status) || !game.verdict?.record.ticks)
    return null

  const { id, record, save } = game.verdict
  const { warning, standing, continueCommand } = wordsOf(game)
  const same = games.filter(other => other.id.startsWith(id.slice(0, 8)) && other.seed === record.options.seed
    && other.ticks === record.ticks && other.cause === record.cause && other.score === record.score)
  if (warning) {
    expect([standing, continueCommand]).toEqual([null, null])
    if (record.cause)
      expect(same.filter(({ date }) => date === record.date)).toEqual([])
    if (save.name === 'failed')
      expect(disk.isFull).toBe(true)
    return save.name
  }
  const stored = same.find(other => other.id === save.id)
  expect(stored).toBeDefined()
  if (!record.match || !record.cause)
    expect(continueCommand).toBe(record.cause ? null : `temir-sg continue ${stored.id}`)
  else if (!hasLaterRound(stored))
    expect(continueCommand).toBe(record.match.wins.includes(3) ? null : `temir-sg continue ${stored.id}`)
  if (record.cause && !record.match) {
    const lead = record.score - bestOf(games.filter(other => other !== stored))
    const isFirst = !games.some(other => other !== stored && other.cause && !other.match)
    const best = isFirst ? undefined : 'a new best!'
    const tie = record.score > 0 ? 'ties your best' : undefined
    expect(standing?.text).toBe(lead > 0 ? best : lead < 0 ? `${-lead} short of best` : tie)
  }
  return save.name
}

test('every claim matches the disk, through play, deletions, failed saves, reloads and a second copy', async () => {
  const seen = new Set()
  const actions = [
    'solo', 'match', 'step', 'crash', 'continue', 'overtake', 'delete', 'disk', 'reload', 'quit',
    'setting', 'same round',
  ]
  const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...actions), fc.nat(2)), { minLength: 25, maxLength: 25 })
  await fc.assert(fc.asyncProperty(steps, async (steps) => {
    const [folder, disk, clock] = [scratchFolder(), { isFull: false }, fakeClock()]
    const chosen = {}
    function start(screen, unsaved) {
      return openApp(screen, { store: flakyStore(folder, disk), clock, unsaved, preferences: { ...chosen } })
    }
    const apps = [start(playing({ seed: SEED })), start({ name: 'home' })]

    async function play(app, key, ms) {
      if (app.game.screen.name === 'playing')
        await act(app, [key], ms + (app.game.round.setup.match ? 2100 : 0))
      app.game.pause()
    }

    function restart(copy, screen) {
      const { game, scope } = apps[copy]
      apps[copy] = start(...JSON.parse(JSON.stringify([screen, game.saves.unsaved])))
      scope.stop()
    }

    for (const [copy, action, choice] of steps) {
      if (apps[copy].game.status === 'exit')
        restart(copy, { name: 'home' })
      const app = apps[copy]
      const screenBefore = app.game.screen
      const key = ['enter', 'up', 'down'][choice]
      if (action === 'solo' || action === 'match') {
        app.game.open({ ...playing({ seed: SEED, ...action === 'match' && VERSUS }), phase: undefined })
        await play(app, key, 2 * TICK_MS)
      }
      if (action === 'step' || action === 'crash')
        await play(app, key, action === 'step' ? TICK_MS : 10_000)
      if (action === 'continue' || action === 'delete') {
        app.game.open(action === 'continue' ? { name: 'home' } : { name: 'records', tab: LOG_TAB })
        await app.settle()
        await (action === 'continue' ? act(app, ['c']) : confirm(app, ...Array(choice).fill('down'), 'd'))
        await play(app, key, choice * TICK_MS)
      }
      if (action === 'setting') {
        const settings = [['rival', ['easy', 'hard'][copy]], ['rivals', `${copy + 2}`], ['rules', 'royale']]
        const [name, value] = settings[choice]
        app.game.menu.choose(name, value)
        chosen[name] = value
      }
      if (action === 'same round') {
        restart(1 - copy, { name: 'home' })
        app.game.open({ ...playing({ seed: SEED, ...VERSUS }), phase: undefined })
        await play(app, key, 10_000)
        await act(apps[1 - copy], ['c'])
        await play(apps[1 - copy], 'up', choice * 5000)
        await act(app, ['enter'], 10_000)
        app.game.open({ name: 'records', tab: LOG_TAB })
      }
      if (action === 'overtake') {
        restart(1 - copy, { name: 'home' })
        await act(apps[1 - copy], ['c'])
        await play(apps[1 - copy], key, TICK_MS)
        await apps[1 - copy].settle()
      }
      if (action === 'disk')
        disk.isFull = !disk.isFull
      if (action === 'reload')
        restart(copy, app.game.bookmark())
      if (action === 'quit' || action === 'overtake')
        app.game.quit()

      // An app cannot see another copy's changes until it shows a new screen, or its window gets the focus.
      await Promise.all(apps.map(each => each.settle()))
      if (action === 'disk') {
        clock.advance(2000)
        await Promise.all(apps.map(each => each.settle()))
      }
      const { screen } = apps[copy].game
      if (screen === screenBefore || (screen.name === 'home' && screenBefore.name === 'home'))
        apps[copy].game.saves.refresh()
      await apps[copy].settle()
      seen.add(checkClaims(apps[copy], await storeIn(folder).list(), disk))
      expect(await storeIn(folder).loadPreferences()).toEqual(chosen)
      if (!disk.isFull)
        expect(apps.flatMap(({ game }) => game.saves.unsaved)).toEqual([])
    }
    apps.forEach(({ scope }) => scope.stop())
  }), { seed: 1, numRuns: 10, endOnFailure: true })
  expect([...seen]).toEqual(expect.arrayContaining(['saved', 'failed', 'missing', 'overtaken']))
}, 60_000)
