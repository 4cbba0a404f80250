import type { Engine } from '../../engine/engine.ts'
import type { Direction } from '../../engine/types.ts'
import type { Player } from '../../modes/index.ts'
import { HUMAN, isLevel } from '../../modes/series.ts'
import type { SeatedBot } from '../../players/seated-bot.ts'
import type { Platform } from '../platform.ts'

/** Asks the bots of one round for their moves. A bot may answer at once or with a promise. */
export class BotMoves {
  /** By seat. A person's seat has none. */
  private readonly bots: (SeatedBot | null)[]
  private state: 'not asked' | 'asked' | 'answered' | 'ended' = 'not asked'
  private answers: (Direction | null)[] = []
  private callback: (() => void) | null = null

  /** After `onFailure`, the next call to `ask` or `whenReady` asks the bots again. */
  constructor(
    platform: Platform,
    private readonly engine: Engine,
    seats: readonly Player[],
    private readonly onFailure: (error: Error) => void,
  ) {
    this.bots = seats.map((who, seat) => {
      return who === HUMAN ? null : platform.seatBot(isLevel(who) ? who : platform.players[seat], seat)
    })
  }

  /** Asks for the next tick's moves, unless that has been done. Returns whether all of them have come. */
  ask(): boolean {
    if (this.state === 'not asked') {
      const { engine } = this
      const asked = this.bots.map((bot, seat) => bot && !engine.snakes[seat].died ? bot.move(engine) : null)
      this.state = 'asked'
      if (asked.every(isImmediate))
        this.receive(asked)
      else
        Promise.all(asked).then(answers => this.receive(answers), error => this.fail(error))
    }
    return this.state === 'answered'
  }

  /** Runs `callback` when all moves have come, which may be at once. It replaces any earlier callback. */
  whenReady(callback: () => void): void {
    this.cancel()
    if (this.ask())
      callback()
    else
      this.callback = callback
  }

  cancel(): void {
    this.callback = null
  }

  /** The moves that have come, by seat. */
  take(): (Direction | null)[] {
    this.state = 'not asked'
    return this.answers
  }

  /** Tells the bots that the round is over, or has been left. */
  end(): void {
    if (this.state !== 'ended')
      this.bots.forEach(bot => bot?.end?.(this.engine))
    this.state = 'ended'
  }

  private receive(answers: (Direction | null)[]): void {
    if (this.state === 'ended')
      return
    this.state = 'answered'
    this.answers = answers
    if (this.callback)
      this.whenReady(this.callback)
  }

  private fail(error: Error): void {
    if (this.state === 'ended')
      return
    this.state = 'not asked'
    this.onFailure(error)
  }
}

function isImmediate(answer: Direction | null | Promise<Direction>): answer is Direction | null {
  return !(answer instanceof Promise)
}
