import type { SnakeGame } from '../engine/game.ts'
import type { Cause } from '../engine/types.ts'
import type { Bot } from '../bots/index.ts'
import { playTurn } from './turn.ts'

/** Visiting every cell takes one board of ticks, so a bot that has had this many without a meal is circling. */
const BOARDS_WITHOUT_A_MEAL = 4

export type End = Cause | 'stall'

/** A bot's game, played unseen a stretch at a time, so that its caller can look up in between. */
export class PlayOut {
  readonly game: SnakeGame
  end: End | null = null
  private readonly bot: Bot
  private readonly stallLimit: number
  private lastMealAt = 0

  constructor(game: SnakeGame, bot: Bot) {
    this.game = game
    this.bot = bot
    this.stallLimit = BOARDS_WITHOUT_A_MEAL * game.cols * game.rows
  }

  get hungryTicks(): number {
    return this.game.ticks - this.lastMealAt
  }

  /** Returns how many ticks it played. */
  play(maxTicks: number): number {
    const { game } = this
    let played = 0
    for (; played < maxTicks && this.end === null; played++) {
      playTurn(this.bot, game)
      const { ate, died } = game.tick()
      if (ate)
        this.lastMealAt = game.ticks
      this.end = died ?? (this.hungryTicks >= this.stallLimit ? 'stall' : null)
    }
    return played
  }
}
