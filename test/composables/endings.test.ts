// Every sentence on a round's card, against what the snakes were seen to do.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { storyOf } from '../../src/app/result/ending-wording.ts'
import { namesOf } from '../../src/app/round/seats.ts'
import { cellAhead } from '../../src/engine/directions.ts'
import { setupFor } from '../../src/modes/index.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'

const DIRECTIONS = ['up', 'right', 'down', 'left']
const SIDE = 7
const CENTRE = [3, 3]
/** The first four are as far from the centre as each other, so they meet there. */
const STARTS = [[3, 1], [5, 3], [3, 5], [1, 3], [2, 2], [3, 4]]

const distance = ([x, y]) => Math.abs(x - CENTRE[0]) + Math.abs(y - CENTRE[1])
const has = (cells, cell) => cells.map(String).includes(String(cell))

/** Plays a round, and notes each dead snake's last step. A `null` in `script` is a step towards the centre. */
function play({ mode, snakes, food, script, people }) {
  const seats = snakes.map((_, seat) => seat < people ? 'human' : '2')
  const position = { snakes: snakes.map((snake, seat) => ({ ...snake, body: [STARTS[seat]] })), food }
  const setup = setupFor({ mode, cols: SIDE, rows: SIDE, seed: 's', seats })
  const recorder = new Recorder(newRecord({ ...setup, position }))
  const { game } = recorder
  const lastSteps = []
  for (let turn = 0; !recorder.ending;) {
    const steps = game.snakes.map(({ head, body, size, health, heading, died }) => {
      const inwards = DIRECTIONS.toSorted((a, b) => distance(cellAhead(head, a)) - distance(cellAhead(head, b)))[0]
      const direction = turn < script.length ? script[turn++] ?? inwards : heading
      return died ? null : { direction, head, body, size, health, target: cellAhead(head, direction) }
    })
    recorder.tick(steps.map(step => step?.direction))
    steps.forEach((step, seat) => step && game.snakes[seat].died && (lastSteps[seat] = steps))
  }
  return { game, lastSteps, record: recorder.toRecord() }
}

/** Each gets the last step of the snake that the sentence is about, and the steps of those that it names. */
const SENTENCES = {
  'hit the wall': ({ target }) => target.some(at => at < 0 || at >= SIDE),
  'bit (?:its|your) own body': ({ body, target }) => has(body, target),
  'starved': ({ health }) => health === 1,
  'ran into (.+)': ({ target }, [other]) => has(other.body, target),
  'met (.+) head-on: both are out': (own, [other]) => has([own.target], other.head) && has([other.target], own.head),
  'met (.+) head-on: equal size': (own, others) => {
    return others.every(step => has([step.target], own.target) && step.size === own.size)
  },
  'met (.+) head-on: \\1 (?:was|were) larger': (own, [big]) => has([big.target], own.target) && big.size > own.size,
}

/** The seats that a sentence about several snakes stands for: all that died in that way on one move. */
function toldTogether(text, names, lastSteps) {
  const [, subject, sentence] = /^(.+) (hit the wall|starved)$/.exec(text)
  const parts = subject.split(/, | and /)
  const count = parts.reduce((sum, part) => sum + (Number.parseInt(part) || 1), 0)
  const named = parts.filter(part => !/^\d/.test(part)).map(name => names.indexOf(name))
  const group = [...new Set(Object.values(lastSteps))].map((steps) => {
    const isWall = seat => SENTENCES['hit the wall'](steps[seat])
    return [...names.keys()].filter(seat => lastSteps[seat] === steps && (sentence === 'starved'
      ? SENTENCES.starved(steps[seat])
      : isWall(seat) && !SENTENCES.starved(steps[seat])))
  }).find(seats => seats.length === count && named.every(seat => seats.includes(seat)))
  expect(group, text).toBeDefined()
  expect(named.length, text).toBe(count <= 3 ? count : group.filter(seat => names[seat] === 'You').length)
  return group
}

const ROUNDS = fc.record({
  mode: fc.constantFrom('versus', 'battlesnake', 'constrictor'),
  snakes: fc.array(
    fc.record({ growing: fc.constantFrom(2, 2, 2, 3, 4), health: fc.constantFrom(2, 4, 100, 100, 100) }),
    { minLength: 2, maxLength: STARTS.length },
  ),
  food: fc.constantFrom([CENTRE], [[0, 0]]),
  script: fc.array(fc.constantFrom(...Array(12).fill(null), ...DIRECTIONS), { minLength: 12 }),
  people: fc.integer({ min: 0, max: 2 }),
})

test('each death is told once, and every sentence is true', () => {
  const seen = new Set()
  fc.assert(fc.property(ROUNDS, (round) => {
    const { game, lastSteps, record } = play(round)
    const { title, endings } = storyOf({ record })
    const names = namesOf(record.match)
    const deaths = endings.filter(({ text }) => !text.includes('largest left'))
    const told = deaths.flatMap(({ seat, text }) => {
      if (seat === undefined) {
        seen.add('shared')
        return toldTogether(text, names, lastSteps)
      }
      const matchOf = sentence => new RegExp(`^${names[seat]} ${sentence}$`).exec(text)
      const sentence = Object.keys(SENTENCES).find(matchOf)
      const named = matchOf(sentence)[1]?.split(/, | and /).map(name => names.indexOf(name.replace('you', 'You'))) ?? []
      const steps = lastSteps[seat]
      expect(SENTENCES[sentence](steps[seat], named.map(other => steps[other])), text).toBe(true)
      seen.add(sentence).add(named.length)
      return /(both are out|equal size)$/.test(text) ? [seat, ...named] : seat
    })
    expect(told.sort()).toEqual(Object.keys(lastSteps).map(Number))

    const sizes = game.snakes.map(({ died, size }) => died ? 0 : size)
    const largest = names.filter((_, seat) => sizes[seat] > 0 && sizes[seat] === Math.max(...sizes))
    const verb = largest[0] === 'You' ? 'win' : 'wins'
    expect(title).toBe(largest.length === 1 ? `${largest[0]} ${verb} the round` : 'A draw')
    const reason = largest.length === 1 ? `${largest[0]} is the largest left` : 'The largest left are the same size'
    expect(endings.slice(deaths.length).map(({ text }) => text))
      .toEqual(sizes.filter(Boolean).length > 1 ? [reason] : [])
  }), { seed: 1, numRuns: 500 })
  // Every sentence came up, and so did crashes of three and of four equal snakes.
  expect([...seen]).toEqual(expect.arrayContaining([...Object.keys(SENTENCES), 'shared', 2, 3]))
})
