// Random evenings of joining, dropping, renaming and pausing.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { paste } from '../../src/app/controls/index.ts'
import { turnsIn } from '../../src/records/turns.ts'
import { until } from '../support/terminal.ts'
import { advance, COUNTDOWN_MS, namesIn, openGuest, openHost, phaseIn, seatOf, TICK_MS } from './support.ts'

const ACTIONS = ['join', 'join', 'drop', 'rename', 'pause', 'steer', 'steer', 'play', 'play', 'newMatch']
const NAMES = ['', 'Ann', 'Ann', 'Bob', 'Host']
const STEP = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat({ max: 4 }), fc.constantFrom(...NAMES))
const EVENINGS = fc.sample(fc.array(STEP, { minLength: 70, maxLength: 70 }), { seed: 37, numRuns: 6 })

const summaryOf = ({ options, turns, ticks }) => [options.seed, turns, ticks]

/** A person is a device with a store. Each `join` opens a new tab on it. */
function openEvening(host) {
  const people = new Map()
  /** For each match, by its first seed, the seat that each person was given at its start. */
  const seatings = new Map()
  /** The records of the host's rounds, by seed. */
  const rounds = new Map()
  const present = () => [...people.values()].filter(({ isHere }) => isHere).map(({ app }) => app)
  const matchSeed = ({ options }) => options.seed.split('#')[0]

  async function pass(ms) {
    await advance(host, ms, ...present())
    if (host.game.round)
      rounds.set(host.game.round.record.options.seed, host.game.round.record)
  }

  /** The name of an absent guest would rightly claim its seat. seats.test.ts covers that. */
  function unclaimed(name) {
    return host.game.live.players.some(player => player.isAway && player.name === name) ? '' : name
  }

  async function run() {
    host.press(...!host.game.round || ['over', 'paused'].includes(phaseIn(host)) ? ['enter'] : [])
    const seed = matchSeed(host.game.round.record)
    // The lobby lists people in the order in which they came, after the host.
    if (!seatings.has(seed))
      seatings.set(seed, new Map([...people.keys()].map((id, index) => [id, index + 1])))
    await pass(0)
  }

  const actions = {
    async join(person, name, id) {
      const app = await openGuest(host, person ? '' : unclaimed(name), { deviceId: `${id}`, store: person?.app.store })
      await until(() => expect(person?.isHere ? person.app.game.live.endReason : 'replaced').toBe('replaced'))
      person?.app.scope.stop()
      people.set(id, { app, isHere: true })
    },
    async drop(person) {
      const index = person.app.game.live.you
      person.isHere = false
      person.app.cut()
      await until(() => expect(host.game.live.players[index].isAway).toBe(true))
    },
    rename({ app }, name) {
      if (app.game.screen.name !== 'lobby')
        return
      app.press('n')
      paste(app.game, unclaimed(name))
      app.press('enter')
    },
    pause: ({ app }) => app.game.round?.pause(),
    async steer({ app }, _, id) {
      await run()
      if (phaseIn(host) !== 'running')
        return
      const { record, engine: { snakes } } = host.game.round
      const seat = seatings.get(matchSeed(record)).get(id)
      app.game.round.steer({ person: 0, direction: ['up', 'down'].includes(snakes[seat]?.heading) ? 'left' : 'up' })
      const expected = seat && !snakes[seat].died ? [seat] : []
      await pass(2 * TICK_MS)
      const turned = [...turnsIn(host.game.round.record.turns)].filter(({ tick }) => tick > record.ticks)
      expect(turned.map(turn => turn.seat).filter(other => record.match.seats[other] === 'human')).toEqual(expected)
    },
    play: () => run().then(() => pass(COUNTDOWN_MS + 4 * TICK_MS)),
    newMatch: () => host.game.live.returnToLobby(),
  }

  async function step([action, id, name]) {
    const person = people.get(id)
    if (person?.isHere || ['join', 'play'].includes(action))
      await actions[action](person, name, id)
    await pass(0)
    expect(new Set(namesIn(host).map(each => each.toLowerCase())).size).toBe(namesIn(host).length)
    const seating = host.game.round && seatings.get(matchSeed(host.game.round.record))
    for (const [other, { app, isHere }] of seating ? people : [])
      expect(isHere && seatOf(app)).toBe(isHere && (seating.get(other) ?? null))
  }

  const roundsOf = id => [...rounds.values()].filter(record => record.ticks && seatings.get(matchSeed(record)).has(id))
  return { people, step, roundsOf }
}

test.each([...EVENINGS.keys()])('in evening %i, all steer only their own snake and store its rounds', async (index) => {
  const host = await openHost({ seed: undefined, cols: 16, rows: 12 })
  const { people, step, roundsOf } = openEvening(host)
  for (const each of EVENINGS[index])
    await step(each)
  host.game.live.returnToLobby()
  for (const id of people.keys()) {
    await step(['join', id, ''])
    const { store } = people.get(id).app
    await until(async () => {
      const stored = await Promise.all((await store.list()).map(game => store.load(game.id)))
      expect(stored.map(({ record }) => summaryOf(record)).sort()).toEqual(roundsOf(id).map(summaryOf).sort())
    })
  }
  expect([...people.keys()].flatMap(roundsOf).length).toBeGreaterThan(3)
})
