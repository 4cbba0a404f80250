import { once } from 'node:events'
import { connect } from 'node:net'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { watch } from 'vue'
import { WebSocketServer } from 'ws'
import { createInbox } from '../../src/live/inbox.ts'
import { readLink } from '../../src/live/link.ts'
import { VERSION } from '../../src/live/protocol.ts'
import { Gate } from '../../src/live/server/gate.ts'
import { printable, setupFor } from '../../src/modes/index.ts'
import { newId } from '../../src/records/id.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'
import { until } from '../support/terminal.ts'
import { advance, COUNTDOWN_MS, openGuest, openHost, openSocket, startGuest, TICK_MS } from './support.ts'

const UNSAFE_TEXT = fc.constant('\x1B[2J\u202E')
const reasonOf = async ({ next }) => (await next('dismissed')).reason

/** A host that is not the game's. It answers each hello with `messages`. */
async function openFalseHost(messages) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  server.on('connection', (socket) => {
    socket.once('message', () => messages().forEach(message => socket.send(JSON.stringify(message))))
  })
  await once(server, 'listening')
  onTestFinished(() => server.close())
  return { host: `127.0.0.1:${server.address().port}`, word: 'word' }
}

test.each([
  ['http://192.168.1.5:7625/#k7m2xq', '192.168.1.5:7625'],
  [' 192.168.1.5:7625/#K7M2XQ. ', '192.168.1.5:7625'],
  ['localhost:9000#k7m2xq', 'localhost:9000'],
  ['HTTP://[::1]:80/?from=chat#k7m2xq', '[::1]'],
])('the link %s is read', (link, host) => {
  expect(readLink(link)).toEqual({ host, word: 'k7m2xq', isSecure: false })
})

test('the server has one page, refuses other sites\' sockets, and stops when the host leaves', async () => {
  const host = await openHost()
  const get = (path, options) => fetch(`http://${host.address.host}${path}`, options)
  expect(await (await get('/?from=chat')).text()).toBe('the page')
  for (const path of ['/../package.json', '/window.js', '/k7m2xq'])
    expect(await (await get(path)).text()).toBe('the page')
  expect((await get('/', { method: 'POST' })).status).toBe(405)
  await expect(openSocket(host.address, {}, { origin: 'http://other.test' })).rejects.toThrow('403')
  host.press('m')
  await expect(get('/')).rejects.toThrow()
})

test('a wrong word and another version are refused, with the cause', async () => {
  const host = await openHost()
  const guest = startGuest({ ...host.address, word: 'wrong' }, 'Ann')
  await until(() => expect(guest.game.live.problem).toContain('word after the # is wrong'))
  const other = await openSocket(host.address, { version: '9.9.9' })
  const dismissal = await other.next('dismissed')
  expect(other.messages).toEqual([{ type: 'dismissed', reason: 'version', version: VERSION }])
  const ofOtherHost = startGuest(await openFalseHost(() => [{ ...dismissal, version: '9.9.9' }]), 'Ann')
  await until(() => expect(ofOtherHost.game.live.problem).toContain(`temir-sg 9.9.9, and this is ${VERSION}`))
})

test('ten wrong words block an address for a minute, but not a guest that is reconnecting', () => {
  const gate = new Gate()
  const judge = (word, key, address, at) => gate.judge({ word, key, version: VERSION }, address, at)
  expect(judge(gate.word, 'known', 'a', 0)).toBeNull()
  expect(Array.from({ length: 11 }, () => judge('wrong', 'new', 'a', 0)).slice(9)).toEqual(['word', 'guesses'])
  expect(judge(gate.word, 'new', 'a', 59_000)).toBe('guesses')
  expect([judge(gate.word, 'known', 'a', 0), judge(gate.word, 'other', 'b', 0)]).toEqual([null, null])
  // Having been let in once does not allow more guesses at a new word.
  gate.changeWord()
  expect(judge(gate.word, 'known', 'a', 0)).toBe('guesses')
  expect(judge(gate.word, 'new', 'a', 60_000)).toBeNull()
  expect(new Gate().word).not.toBe(gate.word)
})

test('the guests and the connections from one address are limited', async () => {
  const host = await openHost()
  for (let count = 0; count < 8; count++)
    await (await openSocket(host.address)).next('lobby')
  expect(await reasonOf(await openSocket(host.address))).toBe('full')
  const sockets = Array.from({ length: 30 }, () => connect(host.address.host.split(':')[1], '127.0.0.1').resume())
  onTestFinished(() => sockets.forEach(socket => socket.destroy()))
  await until(() => expect(sockets.filter(({ closed }) => closed).length).toBeGreaterThanOrEqual(5), 5000)
})

test.each([
  ['floods', ({ send }) => Array.from({ length: 5000 }, () => send({ type: 'turn', direction: 'up' }))],
  ['floods with pings', ({ socket }) => Array.from({ length: 5000 }, () => socket.ping())],
  ['sends too much at once', ({ send }) => send({ type: 'name', name: 'x'.repeat(2000) })],
  ['makes a call of the window', ({ send }) => send({ name: 'remove', args: ['abcdefgh'], number: 1 })],
])('a guest that %s is disconnected, and the round does not wait for it', async (_, misbehave) => {
  const host = await openHost()
  const ann = await openGuest(host, 'Ann')
  const other = await openSocket(host.address)
  await other.next('lobby')
  host.press('enter')
  misbehave(other)
  await until(() => expect(host.game.live.players).toHaveLength(2))
  await advance(host, COUNTDOWN_MS + TICK_MS, ann)
  expect(ann.engine().ticks).toBe(1)
})

/** A real message, with up to two of its values replaced by anything. */
function damaged(messages) {
  const pathsIn = value => value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map(path => [key, ...path])])
    : []
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -1, max: 5 }), UNSAFE_TEXT)
  const changes = fc.array(fc.tuple(fc.nat(), anything), { maxLength: 2 })
  return fc.tuple(fc.constantFrom(...messages), changes).map(([message, edits]) => {
    const copy = structuredClone(message)
    for (const [pick, value] of edits) {
      const path = pathsIn(copy)[pick % pathsIn(copy).length]
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value
    }
    return copy
  })
}

const isPrintable = value => typeof value === 'string'
  ? printable(value) === value
  : Object.values(value ?? {}).every(isPrintable)

test('whatever a guest sends, the host plays on and shows only text', async () => {
  const host = await openHost({ wrap: true })
  const ann = await openGuest(host, 'Ann')
  const requests = ['pause', 'resume', 'resend', 'pong', 'leave', 'hello'].map(type => ({ type }))
  const [name, saved] = [{ type: 'name', name: 'Ann', isFinal: true }, { type: 'saved', id: 'abcdefgh', ticks: 1 }]
  const messages = damaged([...requests, { type: 'turn', direction: 'up' }, name, saved])
  const runs = fc.sample(fc.array(messages, { maxLength: 6 }), { seed: 30, numRuns: 60 })
  for (const [number, run] of runs.entries()) {
    const other = await openSocket(host.address, { key: 'fuzz' })
    await other.next('ping')
    if (number === 20)
      host.press('enter')
    run.forEach(other.send)
    other.send({ type: 'leave' })
    await until(() => expect(other.socket.readyState).not.toBe(other.socket.OPEN))
    other.socket.terminate()
    await advance(host, 700, ann)
    expect(isPrintable([host.game.live.players, host.game.round?.names])).toBe(true)
  }
  expect(ann.engine().position()).toEqual(host.engine().position())
})

test('whatever a host sends, a guest shows only text and saves only real games', async () => {
  const host = await openHost()
  const spy = await openSocket(host.address)
  await spy.next('lobby')
  host.press('enter')
  await advance(host, COUNTDOWN_MS + 2 * TICK_MS)
  spy.send({ type: 'resend' })
  const round = await until(() => spy.messages.find(({ record }) => record?.ticks) ?? Promise.reject(new Error('none')))
  const messages = damaged([...spy.messages, round, round, { ...round, type: 'missed' }])
  const runs = fc.sample(fc.array(messages, { maxLength: 5 }), { seed: 30, numRuns: 60 })
  const first = await spy.next('round')
  const farewell = { type: 'dismissed', reason: 'closed', version: VERSION }
  const address = await openFalseHost(() => [first, ...runs.pop(), farewell])
  const problems = new Set()
  while (runs.length > 0) {
    const guest = startGuest(address, 'Ann', { store: host.store })
    await until(() => expect(guest.game.live.problem).not.toBeNull())
    problems.add(guest.game.live.problem)
    expect(isPrintable(guest.game.verdict)).toBe(true)
    await guest.settle()
    guest.scope.stop()
  }
  expect(problems).toEqual(new Set(['The host has left.', 'The host sent something that is not part of the game.']))
  // The tests' store throws if a game does not play out as it claims.
  const games = await host.store.list()
  expect(games.length).toBeGreaterThan(0)
  await Promise.all(games.map(({ id }) => host.store.load(id)))
})

test.each([
  ['gives it the seat of a bot', round => [{ ...round, seat: 1 }]],
  ['would fill its disk', round => Array(55).fill({ ...round, padding: 'x'.repeat(1_900_000) })],
])('a guest leaves a host that %s', async (_, messagesFrom) => {
  const host = await openHost({ rivals: ['1'] })
  const spy = await openSocket(host.address)
  await spy.next('lobby')
  host.press('enter')
  const messages = [...messagesFrom(await spy.next('round')), { type: 'dismissed', reason: 'closed', version: VERSION }]
  const guest = startGuest(await openFalseHost(() => messages), 'Ann')
  await until(() => expect(guest.game.live.problem).not.toBeNull())
  expect(guest.game.live.problem).toContain('not part of the game')
})

test('a guest can leave while it checks a pile of long rounds', async () => {
  const match = { seats: ['human', 'human'], wins: [0, 0], live: { names: ['A', 'B'], seat: 0 } }
  const setup = setupFor({ mode: 'versus', seats: match.seats, seed: 'long', wrap: true })
  const recorder = new Recorder(newRecord({ ...setup, match }))
  for (let tick = 0; tick < 20_000; tick++)
    recorder.tick(Array(2).fill(['up', 'left', 'down', 'right'][tick % 4]))
  const record = recorder.toRecord()
  const round = () => ({ type: 'missed', id: newId(), record, seat: 1, savedId: null })
  const guest = startGuest(await openFalseHost(() => Array.from({ length: 90 }, round)), 'Ann')
  // A key arrives as a task of its own, after the first round.
  watch(() => guest.game.saves.unsaved.length > 0, () => setTimeout(guest.press, 0, 'escape'), { once: true })
  await until(() => expect(guest.game.screen.name).toBe('home'))
  await guest.settle()
  expect([record.ticks, (await guest.store.list()).length < 10]).toEqual([20_000, true])
})

test('a key gets its turn while a guest plays a pile of slow ticks', async () => {
  let played = 0
  function playSlowly() {
    played++
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)
  }
  const inbox = createInbox(playSlowly, () => {})
  for (let count = 0; count < 100; count++)
    inbox.add({ type: 'tick', moves: '00', check: 0 })
  await new Promise(resolve => setTimeout(resolve))
  inbox.close()
  expect(played).toBeLessThan(50)
})
