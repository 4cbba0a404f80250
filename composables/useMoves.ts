import { onScopeDispose, type Ref, shallowRef } from 'vue'
import type { Host } from '../src/app/host.ts'
import { peopleIn } from '../src/app/seats.ts'
import { uTurn } from '../src/app/u-turn.ts'
import { SnakeGame } from '../src/engine/game.ts'
import { TurnQueue } from '../src/engine/turn-queue.ts'
import type { Direction } from '../src/engine/types.ts'
import type { Engine } from '../src/engine/engine.ts'
import type { Player } from '../src/modes/index.ts'
import { HUMAN, isLevel } from '../src/modes/series.ts'

const PATIENCE_MS = 1500

type Move = Direction | null

export interface UseMovesOptions {
  host: Host
  engine: Engine
  seats: readonly Player[]
  /** A computer's move could not be had. The next `whenReady` asks again. */
  onProblem: (error: Error) => void
}

export interface Moves {
  /** A computer has kept the game waiting for so long that the player should be told. */
  isOverdue: Readonly<Ref<boolean>>
  /** Queues a person's turn. `isFirst` is for one that takes the place of any that wait, while the snake stands. */
  turn: (person: number, direction: Direction, isFirst: boolean) => 'turned' | 'straight on' | 'refused'
  /** A person's next step would kill, and they have pressed nothing. */
  isAboutToCrash: () => boolean
  /** Sets the computers thinking, unless they have been asked, and says whether all have answered. */
  ask: () => boolean
  /** Runs a task once they have, in place of any task that waited. */
  whenReady: (task: (() => void) | null) => void
  isWaiting: () => boolean
  /** By seat, for one tick. */
  take: () => Move[]
  end: () => void
}

/** Gathers a move for each seat: from the turn queues of the people, and from the computers. */
export function useMoves({ host, engine, seats, onProblem }: UseMovesOptions): Moves {
  const people = peopleIn(seats)
  const queues = seats.map(() => new TurnQueue())
  const bots = seats.map((who, seat) => {
    return who === HUMAN ? null : host.seatBot(isLevel(who) ? who : host.players[seat], seat)
  })
  let answers: Move[] | 'awaited' | null = null
  let waiting: (() => void) | null = null
  let hasEnded = false
  let cancelPatience: (() => void) | undefined
  const isOverdue = shallowRef(false)

  const snakeAt = (seat: number) => engine instanceof SnakeGame ? engine : engine.snakes[seat]
  const isAlive = (seat: number) => engine instanceof SnakeGame || engine.snakes[seat].died === null

  function turn(person: number, direction: Direction, isFirst: boolean): ReturnType<Moves['turn']> {
    const seat = people[person]
    const queue = queues[seat]
    if (isFirst)
      queue.clear()
    const isOneCell = !(engine instanceof SnakeGame) && engine.snakes[seat].body.length === 1
    const error = queue.add(direction, isOneCell ? null : snakeAt(seat).heading)
    if (error?.code !== 'reverse')
      return error ? 'straight on' : 'turned'
    // On a new board the reverse is as good a first key as any.
    const turns = isFirst && engine.ticks === 0 && engine instanceof SnakeGame ? uTurn(engine) : []
    turns.forEach(each => queue.add(each, snakeAt(seat).heading))
    return turns.length > 0 ? 'turned' : 'refused'
  }

  function isAboutToCrash(): boolean {
    return people.some((seat) => {
      const ahead = engine.peekFor(seat, snakeAt(seat).heading)
      return ahead !== null && queues[seat].length === 0
    })
  }

  function ask(): boolean {
    if (answers === null) {
      const asked = bots.map((bot, seat) => bot && isAlive(seat) ? bot.move(engine) : null)
      answers = asked.some(answer => answer instanceof Promise) ? 'awaited' : asked as Move[]
      if (answers === 'awaited')
        void Promise.all(asked).then(onAnswers, onFailure)
    }
    return answers !== 'awaited'
  }

  function onAnswers(all: Move[]): void {
    answers = all
    whenReady(waiting)
  }

  function onFailure(error: Error): void {
    answers = null
    if (!hasEnded)
      onProblem(error)
  }

  function whenReady(task: (() => void) | null): void {
    cancelPatience?.()
    isOverdue.value = false
    waiting = task && !ask() ? task : null
    if (waiting)
      cancelPatience = host.clock.after(PATIENCE_MS, () => { isOverdue.value = true })
    else
      task?.()
  }

  function take(): Move[] {
    const moves = (answers as Move[]).map((answer, seat) => answer ?? queues[seat].take())
    answers = null
    return moves
  }

  function end(): void {
    whenReady(null)
    if (!hasEnded)
      bots.forEach(bot => bot?.end?.(engine))
    hasEnded = true
  }

  onScopeDispose(end)
  return { isOverdue, turn, isAboutToCrash, ask, whenReady, isWaiting: () => waiting !== null, take, end }
}
