import { computed, type Ref, shallowRef } from 'vue'
import type { Host } from '../src/app/host.ts'
import type { Steering } from '../src/app/keys.ts'
import type { Pace } from '../src/app/model.ts'
import type { GameScreen } from '../src/app/screen.ts'
import type { Direction } from '../src/engine/types.ts'
import type { Engine } from '../src/engine/engine.ts'
import type { Player } from '../src/modes/index.ts'
import { useMoves } from './useMoves.ts'
import { usePace } from './usePace.ts'
import { useTicker } from './useTicker.ts'

const COUNT_FROM = 3
const COUNT_MS = 700

export interface UseFlowOptions {
  host: Host
  screen: GameScreen
  engine: Engine
  seats: readonly Player[]
  isOver: () => boolean
  /** Plays one tick. */
  tick: (moves: (Direction | null)[]) => void
  /** After the ticks of one frame. */
  onMove: () => void
  onPause: () => void
}

export interface Flow {
  isStarted: Readonly<Ref<boolean>>
  isPaused: Readonly<Ref<boolean>>
  isRunning: Readonly<Ref<boolean>>
  isReverseRefused: Readonly<Ref<boolean>>
  countdown: Readonly<Ref<number>>
  isOverdue: Readonly<Ref<boolean>>
  problem: Readonly<Ref<string | null>>
  pace: Pace
  interval: () => number
  go: () => void
  pause: () => void
  unpause: () => void
  steer: (steering: Steering) => void
  stepOnce: () => void
}

/** When a game moves: its start, its countdown, its pauses and its clock. */
export function useFlow({ host, screen, engine, seats, isOver, tick, onMove, onPause }: UseFlowOptions): Flow {
  const { clock } = host
  const isWatched = screen.autopilot !== undefined
  const isStarted = shallowRef(screen.isStarted ?? isWatched)
  const isPaused = shallowRef(screen.isPaused ?? false)
  const isReverseRefused = shallowRef(false)
  const countdown = shallowRef(0)
  const problem = shallowRef<string | null>(null)
  const isRunning = computed(() => isStarted.value && !isPaused.value && !isOver())

  const moves = useMoves({ host, engine, seats, onProblem })
  const pace = usePace({ clock, speed: () => engine.speed, onChange: () => isRunning.value && ticker.start() })
  const interval = isWatched ? pace.interval : () => 1000 / engine.speed
  const counter = useTicker({ clock, interval: () => COUNT_MS, onTick: count, onStall: pause })
  const ticker = useTicker(isWatched
    ? { clock, interval, onTick: watchFrame }
    : { clock, interval, onTick: playTick, shouldHold: moves.isAboutToCrash, onStall: pause })

  function step(): void {
    tick(moves.take())
  }

  function advance(steps: () => void): void {
    steps()
    if (isOver()) {
      ticker.stop()
      moves.end()
    }
    onMove()
  }

  /** The computers think between ticks. One that is late holds the game, and the tick after has its full time. */
  function playTick(): void {
    const isLate = !moves.ask()
    if (isLate)
      ticker.stop()
    moves.whenReady(() => {
      if (isLate)
        ticker.start()
      advance(step)
      if (!isOver())
        moves.ask()
    })
  }

  function watchFrame(): void {
    pace.beginFrame()
    if (!moves.isWaiting())
      catchUp()
  }

  /** Plays the frame's ticks as the computers answer, which may be at once. */
  function catchUp(): void {
    moves.whenReady(() => {
      advance(() => pace.runFrame(() => {
        step()
        return !isOver() && pace.hasTicksLeft() && moves.ask()
      }))
      if (!isOver() && pace.hasTicksLeft())
        catchUp()
    })
  }

  function count(): void {
    if (--countdown.value > 0)
      return
    counter.stop()
    ticker.start()
  }

  function begin(): void {
    if (isWatched || seats.length === 1)
      return ticker.start()
    countdown.value = COUNT_FROM
    counter.start()
    moves.ask()
  }

  function go(): void {
    if (isRunning.value || isOver())
      return
    isStarted.value = true
    isPaused.value = isReverseRefused.value = false
    problem.value = null
    begin()
  }

  function pause(): void {
    if (isOver())
      return
    isPaused.value = true
    countdown.value = 0
    counter.stop()
    ticker.stop()
    moves.whenReady(null)
    onPause()
  }

  function onProblem({ message }: Error): void {
    pause()
    problem.value = message
  }

  function unpause(): void {
    if (isStarted.value)
      go()
    isPaused.value = false
  }

  /** While the snake stands, the player goes by the heading on screen, and not by a turn from before. */
  function steer({ person, direction }: Steering): void {
    const outcome = moves.turn(person, direction, !isRunning.value || countdown.value > 0)
    isReverseRefused.value = outcome === 'refused' && !isRunning.value
    if (outcome !== 'refused')
      go()
    if (outcome === 'turned' && !moves.isAboutToCrash())
      ticker.release()
  }

  function stepOnce(): void {
    pause()
    moves.whenReady(() => advance(step))
  }

  if (isRunning.value)
    begin()
  const state = { isStarted, isPaused, isRunning, isReverseRefused, countdown, isOverdue: moves.isOverdue, problem }
  return { ...state, pace, interval, go, pause, unpause, steer, stepOnce }
}
