import { isDirection } from '../engine/directions.ts'
import type { SnakeGame } from '../engine/game.ts'
import type { Direction } from '../engine/types.ts'
import type { Bot } from '../bots/index.ts'

/** A bot misbehaved. The message says where, so that its writer can play that moment again. */
export class BotError extends Error {
  override name = 'BotError'
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function botFault({ seed, ticks }: SnakeGame, what: string): BotError {
  return new BotError(`on seed ${seed}, at tick ${ticks}, the bot ${what}`)
}

/** The file and line of the first module in an error's stack. */
function sourceOf(error: unknown): string {
  const place = error instanceof Error ? error.stack?.match(/file:\S*\/([^/]+:\d+):\d+/)?.[1] : undefined
  return place ? ` (${place})` : ''
}

function describe(answer: unknown): string {
  if (typeof answer === 'string')
    return JSON.stringify(answer.slice(0, 40))
  if (answer instanceof Promise) {
    answer.catch(() => {}) // The promise is the fault to report, however it ends.
    return 'a promise'
  }
  return Object(answer) === answer ? `a value of type ${typeof answer}` : String(answer)
}

/** Asks a bot for its direction, and gives it to the game. */
export function playTurn(bot: Bot, game: SnakeGame): void {
  const { ticks } = game
  let answer: Direction
  try {
    answer = bot(game)
  }
  catch (error) {
    throw error instanceof BotError ? error : botFault(game, `threw: ${reasonOf(error)}${sourceOf(error)}`)
  }
  if (!isDirection(answer))
    throw botFault(game, `returned ${describe(answer)}, not up, down, left or right`)
  if (game.ticks !== ticks || game.result !== null)
    throw botFault(game, 'moved the game on; it may only read it')
  game.turn(answer)
}
