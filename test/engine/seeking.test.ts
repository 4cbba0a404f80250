import { expect, test } from 'vitest'
import { createSetup } from '../../src/index.ts'
import { Playback } from '../../src/records/playback.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'

const TICKS = 300_000

test.each([200, 1000])('on a board of side %i, seeks are exact, and steps back replay little', (side) => {
  const recorder = new Recorder(newRecord(createSetup({ mode: 'arcade', cols: side, rows: side }), new Date()))
  const stops = [TICKS, 250_001, 10_000, 0, 9999, 123_456, 123_455, 299_999]
  const seen = new Map([[0, recorder.game.position()]])
  for (let tick = 1; tick <= TICKS; tick++) {
    recorder.game.turn(tick % side === 0 ? 'down' : 'left')
    recorder.tick()
    if (stops.includes(tick))
      seen.set(tick, recorder.game.position())
  }
  const playback = new Playback(recorder.toRecord(new Date()))
  for (const tick of stops) {
    playback.seek(tick)
    expect(playback.game.position()).toEqual(seen.get(tick))
  }

  let played = 0
  playback.step = () => {
    played++
    return Playback.prototype.step.call(playback)
  }
  for (let back = 1; back <= 30; back++)
    playback.seek(TICKS - back)
  expect(playback.game.ticks).toBe(TICKS - 30)
  expect(played).toBeLessThan(30 * 20_000)
})
