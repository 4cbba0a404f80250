import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { screenToContinue } from '../../src/app/round/start-game.ts'
import { offerFor } from '../../src/app/sharing/file-offer.ts'
import { snakeNames } from '../../src/cli/flags/tick-and-seat.ts'
import { simulate } from '../../src/index.ts'
import { backupText, MAX_BACKUP_BYTES } from '../../src/records/backup/format.ts'
import { importFile } from '../../src/records/backup/import.ts'
import { toCode } from '../../src/records/code/index.ts'
import { guestRoundId } from '../../src/records/id.ts'
import { shareableText } from '../../src/records/parse.ts'
import { serializeRecord } from '../../src/records/record.ts'
import { seenFrom } from '../../src/records/recorder.ts'
import { playedOut, seedWithNoMeal, storeIn } from '../support/games.ts'
import { openStore as openDiskStore, scratchFolder } from './folders.ts'
import { begin, finished, fixture, minute, strayed, unfinished } from './games.ts'
import { openStore } from './places.ts'

const FIXTURES = join(import.meta.dirname, '../fixtures')
const ID = 'abcdefgh'

const backupOf = async store => backupText(await store.contents())
const bring = (store, text, options?) => importFile(store, Buffer.from(text), options)
const ticksIn = async store => (await store.list()).map(({ ticks }) => ticks).sort((a, b) => a - b)
const mazesIn = async store => (await store.contents()).mazes

/** All that a player sees of a store. */
async function factsOf(store) {
  const [games, days, stars] = await Promise.all([store.list(), store.dailyDays(), store.stars()])
  return { games, days: days.sort(), stars, next: await store.newestUnfinished() }
}

async function storeWith(...records) {
  const opened = await openStore()
  for (const record of records)
    await opened.save(record, ID)
  return opened
}

test.each(['0.1.0', '0.2.0', '0.3.0', '0.4.0'])('data of %s comes through a backup whole, once', async (version) => {
  const folder = scratchFolder()
  cpSync(join(FIXTURES, `data-${version}`), folder, { recursive: true })
  const [old, { store, paths }] = [storeIn(folder), await openStore()]
  const [backup, facts] = [await backupOf(old), await factsOf(old)]
  expect(await bring(store, backup)).toMatchObject({ newGames: facts.games.length, problems: [] })
  expect(await factsOf(store)).toEqual(facts)
  expect(await mazesIn(store)).toEqual(expect.arrayContaining(await mazesIn(old)))

  const [before, nothingNew] = [await paths(), { newGames: 0, newMazes: 0, knownGames: facts.games.length }]
  expect(await bring(store, backup)).toMatchObject(nothingNew)
  expect(await bring(old, await backupOf(store))).toMatchObject(nothingNew)
  expect(await paths()).toEqual(before)
})

test('a backup of version 1 is imported whole', async () => {
  const text = readFileSync(join(FIXTURES, 'backup-1.jsonl'), 'utf8')
  const [header, ...lines] = text.trim().split('\n').map(line => JSON.parse(line))
  const { store } = await openStore()
  expect(await bring(store, text)).toMatchObject({ newGames: header.games, newMazes: header.mazes, problems: [] })
  expect((await store.contents()).games).toEqual(lines.filter(line => line.record))
  expect((await store.dailyDays()).length).toBeGreaterThan(3)
})

test('of two states of a game the further one is listed, whatever their dates, and no file goes', async () => {
  const [behind, ahead] = [await storeWith(unfinished(10, minute(5))), await storeWith(unfinished(20, minute(1)))]
  const [file] = await behind.paths()
  expect(await bring(ahead.store, await backupOf(behind.store))).toMatchObject({ newGames: 0, knownGames: 1 })
  expect(await bring(behind.store, await backupOf(ahead.store))).toMatchObject({ newGames: 1 })
  expect([await ticksIn(behind.store), await ticksIn(ahead.store)]).toEqual([[20], [20]])
  expect(await behind.paths()).toContain(file)
})

test('a game that went two ways is two games on both sides, however often backups go to and fro', async () => {
  const [here, there] = [await storeWith(unfinished(20)), await storeWith(strayed(10, 2))]
  for (const newGames of [1, 0]) {
    expect(await bring(there.store, await backupOf(here.store))).toMatchObject({ newGames })
    expect(await bring(here.store, await backupOf(there.store))).toMatchObject({ newGames })
  }
  await here.save(unfinished(30, minute(1)), ID)
  await bring(here.store, await backupOf(there.store))
  await bring(there.store, await backupOf(here.store))
  expect([await ticksIn(here.store), await ticksIn(there.store)]).toEqual([[13, 30], [13, 30]])
})

test('an exported record is one game, also beside a backup that has it under its own ID', async () => {
  const record = finished(30)
  const [first, second] = [await storeWith(record), await openStore()]
  const counts = []
  for (const text of [serializeRecord(record), serializeRecord(record), await backupOf(first.store)])
    counts.push((await bring(second.store, text)).newGames)
  for (const text of [serializeRecord(record), await backupOf(second.store)])
    counts.push((await bring(first.store, text)).newGames)
  counts.push((await bring(second.store, serializeRecord(finished(30, {}, minute(1))))).newGames)
  expect(counts).toEqual([1, 0, 0, 0, 0, 1])
})

test('an import that stops halfway is finished by the next', async () => {
  const record = unfinished(3)
  const games = Array.from({ length: 120 }, (_, n) => ({ id: `game${1000 + n}`, record }))
  const backup = backupText({ games, mazes: [] })
  const { store } = await openStore()
  const stop = new AbortController()
  const options = { signal: stop.signal, onProgress: progress => progress > 0.9 && stop.abort() }
  expect(await bring(store, backup, options)).toMatchObject({ newGames: 99, isAborted: true })
  expect(await bring(store, backup)).toMatchObject({ newGames: 21, knownGames: 99, problems: [] })
})

test('a long game is checked in slices, and its import can be stopped', async () => {
  const record = { ...begin({ mode: 'arcade', seed: seedWithNoMeal() }).toRecord(), ticks: 10_000_000 }
  for (const text of [serializeRecord(record), backupText({ games: [{ id: ID, record }], mazes: [] })]) {
    const [{ store }, stop] = [await openStore(), new AbortController()]
    setImmediate(() => stop.abort())
    expect(await bring(store, text, { signal: stop.signal })).toMatchObject({ newGames: 0, isAborted: true })
  }
})

test('two imports at once keep all their mazes of one name, and each maze once', async () => {
  const first = await openStore()
  const stores = [first.store, (await openStore(first.place)).store]
  const reports = await Promise.all(stores.map((store, side) => {
    const mazes = [0, 1, 2, 3].map(n => ({ name: `maze${n}`, text: n === 0 ? 'same' : `${side} ${n}` }))
    return bring(store, backupText({ games: [], mazes }))
  }))
  expect(reports[0].newMazes + reports[1].newMazes).toBe(7)
  expect((await mazesIn(first.store)).map(({ text }) => text).sort())
    .toEqual(['0 1', '0 2', '0 3', '1 1', '1 2', '1 3', 'same'])
})

test('a binary file among the mazes is reported, and is left out of a backup', async () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'mazes'))
  const files = { 'large.jpg': Buffer.alloc(500_000, 0xFF), 'small.png': '\x89PNG\0', 'yard.txt': '#,'.repeat(20_000) }
  Object.entries(files).forEach(([name, content]) => writeFileSync(join(folder, 'mazes', name), content))
  const { store, skipped } = openDiskStore(folder)
  expect(await bring((await openStore()).store, await backupOf(store))).toMatchObject({ newMazes: 1, problems: [] })
  expect(skipped.map(({ file }) => basename(file))).toEqual(['large.jpg', 'small.png'])
})

test('a friend\'s copy of a live match that you played is not added, but your own other rounds are', async () => {
  const roundOf = (seed, seat) => {
    const round = playedOut({ mode: 'versus', seed, seats: ['human', 'human'] }, game => game.ticks === 3)
    return seenFrom({ ...round, match: { ...round.match, live: { seat: 0, names: ['Ann', 'Bob'] } } }, seat)
  }
  const { store } = await storeWith(roundOf('party', 1))
  const counts = []
  for (const round of [['party', 0], ['party#2', 0], ['party', null], ['party#2', 1], ['other', null], ['other#2', 0]])
    counts.push((await bring(store, serializeRecord(roundOf(...round)))).newGames)
  expect(counts).toEqual([0, 0, 0, 1, 1, 1])
})

test('a host and a guest that share a data folder can each export, delete and import their copy', async () => {
  const round = playedOut({ mode: 'versus', seats: ['human', 'human'] }, game => game.ticks === 3)
  const live = { ...round, match: { ...round.match, live: { seat: 0, names: ['Ann', 'Bob'] } } }
  const { store } = await openStore()
  const ids = [0, 1].map(seat => guestRoundId(ID, seat))
  await Promise.all(ids.map((id, seat) => store.save({ id, record: seenFrom(live, seat) })))
  const before = await store.list()
  const guests = await store.load(ids[1])
  for (const text of [shareableText(guests.record, guests), backupText(await store.contents())]) {
    await store.remove(ids[1])
    await bring(store, text)
    expect(await store.list()).toEqual(before)
  }
})

test('a bot\'s solo game is refused, alone and in a backup, but not once a person has continued it', async () => {
  let record
  await simulate({ bot: 1, games: 1, seed: 'a', cols: 8, rows: 8, onGame: (_, played) => { record = played } })
  expect(record.player).toBe('1')
  const { store } = await openStore()
  for (const text of [shareableText(record), backupText({ games: [{ id: ID, record }], mazes: [] })])
    expect(await bring(store, text)).toMatchObject({ newGames: 0, problems: [expect.stringContaining('Only bots')] })
  const continued = screenToContinue({ id: null, record: { ...unfinished(5), player: '1' } }, minute(0))
  expect(await bring(store, shareableText(continued.record))).toMatchObject({ newGames: 1 })
})

const THREE = backupText({ games: [20, 30, 40].map(n => ({ id: `game00${n}`, record: finished(n) })), mazes: [] })
const withLine = (index, edit) => THREE.split('\n').map((line, at) => at === index ? edit(line) : line).join('\n')

test.each([
  ['a BOM, CRLF and blank lines', `\uFEFF${THREE.replaceAll('\n', '\r\n\r\n')}`, 3, []],
  ['a false score', withLine(2, line => line.replace(/"score":/, '$&9')), 2, [/^Line 3: .* claims a score/]],
  // It is replayed, where a shared record would be refused for its length.
  ['a long game', withLine(1, line => line.replace(/"ticks":\d+/, '"ticks":1e8')), 2, [/^Line 2: .* do not play out/]],
  ['too long a game', withLine(1, line => line.replace(/"ticks":\d+/, '"ticks":2e8')), 2, [/over 100,000,000 ticks/]],
  ['a path for an ID', withLine(1, line => line.replace('game00', '../../')), 2, [/^Line 2: .* damaged/]],
  ['a newer game', withLine(1, line => line.replace('"version":', '$&9')), 2, [/^Line 2: .* newer version/]],
  ['a damaged first line', withLine(0, () => '#'), 3, [/^Line 1: .* not valid JSON/]],
  ['a count as text', THREE.replace('"games":3', '"games":"3"'), 3, [/^Line 1: .* field "games"/]],
  ['millions of values', withLine(1, () => `[${'{},'.repeat(2_000_000)}{}]`), 2, [/^Line 2: .* not valid JSON/]],
  ['only a photo', Buffer.from([0xFF, 0xD8, 0xFF, 0xE0, 0, 16, 74]), 0, [/^The file is not a temir-sg record\.$/]],
  ['only a code', `Beat this: ${toCode(finished(20))}`, 0, [/has a game's code.* paste/]],
  ['nothing in it', '', 0, [/is empty/]],
  ['no first line', withLine(0, () => ''), 3, [/lost its first line/]],
  ['no last line', withLine(3, () => ''), 2, [/cut short: it has 3 of its 4 lines/]],
  ['half a last line', THREE.slice(0, -9), 2, [/^Line 4/, /cut short/]],
  ['a newer version', THREE.replace('"version":1', '"version":2'), 0, [/backup is from a newer version/]],
  ['too many bytes', THREE.padEnd(MAX_BACKUP_BYTES + 1), 0, [/over 64 MB/]],
].map(([name, ...rest]) => ({ name, rest })))('a backup with $name', async ({ rest: [text, newGames, problems] }) => {
  const report = await bring((await openStore()).store, text)
  expect(report).toMatchObject({ newGames, problems: problems.map(problem => expect.stringMatching(problem)) })
})

test('a maze keeps its text, stays in its folder, and never takes the name of another', async () => {
  const names = ['yard', 'yard', 'YARD', '..', '..\\up', 'nul.txt', 'é'.repeat(200), 'a/../../b']
  const backup = backupText({ games: [], mazes: names.map((name, n) => ({ name, text: `\uFEFF${n}` })) })
  const { store } = await openStore()
  expect(await bring(store, backup)).toMatchObject({ newMazes: 7, problems: [expect.stringMatching(/^Line 9/)] })
  expect(await bring(store, backup)).toMatchObject({ newMazes: 0 })
  const mazes = (await mazesIn(store)).sort((a, b) => a.text.localeCompare(b.text))
  const kept = ['yard', 'yard (2)', 'YARD (3)', '__', '_._up', '_nul.txt', 'é'.repeat(60)]
  expect(mazes).toEqual(kept.map((name, n) => ({ name, text: `\uFEFF${n}` })))
})

test.each([
  ['server', ['http://b.org&token=SECRET', 'http://SECRET', 'http://secret', 'http://ya29.SECRET', 'http://a.s3cret']],
  ['itself', ['http://Box:8000', 'https://a.b.org', 'http://10.0.0.1', 'http://localhost', 'http://[::1]', 'bot.js']],
])('a name that 0.2.0 gave a rival leaves the machine as %s', (kept, names) => {
  const round = playedOut({ mode: 'versus', seats: ['human', '1'] }, game => game.ticks === 2)
  for (const name of names) {
    const record = { ...round, version: 2, match: { ...round.match, seats: ['human', name] } }
    for (const text of [backupText({ games: [{ id: ID, record }], mazes: [] }), shareableText(record)])
      expect(text).toContain(JSON.stringify(['human', kept === 'itself' ? name : kept]))
    expect(snakeNames({ id: ID, record })[1]).toBe(kept === 'itself' ? name : kept)
  }
})

test.each([
  ['expert', ['Race', 'Replay']],
  ['tiny-board', ['Replay']],
])('the %s round, which only bots played, is not added to the records', async (name, labels) => {
  const report = await bring((await openStore()).store, fixture(name))
  expect(report).toMatchObject({ newGames: 0, problems: [expect.stringContaining('Only bots')] })
  const { choices, canAdd } = offerFor(fixture(name), () => null, minute(0), [])
  expect([choices.map(({ label }) => label), canAdd]).toEqual([labels, false])
})
