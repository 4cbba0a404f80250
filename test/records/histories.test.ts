import { expect, test } from 'vitest'
import { historiesOf } from '../../src/records/histories.ts'
import { minute } from './games.ts'

/** `2 lost 1-1` is a second round that was lost, and left the match at 1-1. The rounds are given oldest first. */
function historiesAmong(...texts) {
  const rounds = texts.map((text, index) => {
    const [number, cause, wins] = text.split(' ')
    const match = { seats: ['human', '1'], wins: wins.split('-').map(Number) }
    const date = minute(index).toISOString()
    return { id: `abcdef0${index}`, seed: `s#${number}`, date, cause: cause === 'saved' ? null : cause, match }
  })
  return historiesOf(rounds.toReversed()).map(history => history.rounds.map(round => rounds.indexOf(round)).join(''))
}

test.each([
  ['one copy', ['1 won 1-0', '2 draw 1-0', '3 lost 1-1', '4 saved 1-1'], ['0123']],
  ['a deleted round', ['1 won 1-0', '3 lost 2-1'], ['01']],
  ['two results of one round', ['3 won 2-1', '4 lost 2-2', '4 won 3-1', '5 lost 2-3'], ['013', '02']],
  ['two ways to one score', ['1 won 1-0', '1 lost 0-1', '2 won 1-1', '2 lost 1-1'], ['03', '12']],
  ['equal results that both go on', ['1 won 1-0', '1 won 1-0', '2 won 2-0', '2 lost 1-1'], ['03', '12']],
  ['a round that another copy left', ['1 won 1-0', '2 saved 1-0', '2 won 2-0', '3 won 3-0'], ['01', '023']],
  ['a draw beside a win', ['1 won 1-0', '2 draw 1-0', '2 won 2-0', '3 won 3-0'], ['01', '023']],
])('the rounds of a match are sorted into histories, with %s', (_, rounds, histories) => {
  expect(historiesAmong(...rounds)).toEqual(histories)
})
