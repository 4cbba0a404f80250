import { isDirection } from '../engine/directions.ts'
import type { Engine } from '../engine/engine.ts'
import type { Direction } from '../engine/types.ts'
import type { SeatedBot } from '../players/seated-bot.ts'
import { botFault, describeAnswer, reasonOf } from './fault.ts'
import { createStandIn } from './stand-in.ts'

export const SMALLEST_BOT = 'export default () => game => \'up\''

/** A bot that the user wrote. It may throw, hang or return anything. */
export interface OwnBot {
  /** How error messages refer to it. */
  subject: string
  /** Called for each game. */
  make: () => unknown
  /** Returns the file and line of an error, to add to its message. */
  placeOf?: (error: unknown) => string
  /** `start` is called before its code runs, and `stop` when it has answered. */
  timer?: { start: (tick: number, task: 'make' | 'move') => void, stop: () => void }
}

type Think = (game: Engine, seat: number) => unknown

/** Seats a bot for one game. It sees only a stand-in, and may return a promise. Its faults become a `BotError`. */
export function seatOwnBot({ subject, make, placeOf, timer }: OwnBot, seat: number): SeatedBot {
  let think: Think | undefined
  let standIn: (real: Engine) => Engine

  function threw(game: Engine, error: unknown, when = ''): never {
    timer?.stop()
    throw botFault(game, `${subject} threw${when}: ${reasonOf(error)}${placeOf?.(error) ?? ''}`, error)
  }

  async function begin(game: Engine): Promise<Direction> {
    timer?.start(game.ticks, 'make')
    const made = await (async () => make())()
      .catch(error => threw(game, error, ' in the function that is called with no arguments to make it'))
    timer?.stop()
    if (typeof made !== 'function')
      throw botFault(game, `${subject} must be a function that returns the bot, as in: ${SMALLEST_BOT}`)
    think = made as Think
    standIn = createStandIn(game)
    return move(game)
  }

  function checked(game: Engine, answer: unknown): Direction {
    timer?.stop()
    if (!isDirection(answer))
      throw botFault(game, `${subject} returned ${describeAnswer(answer)}, not up, down, left or right`)
    return answer
  }

  function move(game: Engine): Direction | Promise<Direction> {
    if (!think)
      return begin(game)
    let answer: unknown
    try {
      const view = standIn(game)
      timer?.start(game.ticks, 'move')
      answer = think(view, seat)
    }
    catch (error) {
      threw(game, error)
    }
    if (typeof answer === 'string')
      return checked(game, answer)
    return Promise.resolve(answer).then(late => checked(game, late), error => threw(game, error))
  }

  return { move }
}
