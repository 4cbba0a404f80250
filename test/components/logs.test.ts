import { expect, test } from 'vitest'
import { readOfficialGame } from '../../src/battlesnake/read.ts'
import { editedLog } from '../support/log.ts'
import { show } from '../support/screens.ts'

test('long names are cut to fit the header, and a log plays at the normal speed', async () => {
  const text = editedLog(({ board }) => board.snakes.forEach(snake => snake.name += ' the Magnificent'))
  const { lines, clock, engine } = show({ name: 'replay', record: readOfficialGame(text).log, back: { name: 'home' } })
  expect((await lines()).join('\n')).toMatch(/bo the M\.\. \d.*cy the M\.\. \d.*ada the \.\. \d.*Replay 14\/26/)
  clock.advance(1000)
  expect(engine().ticks).toBe(22)
})
