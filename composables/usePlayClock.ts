import { computed, watch } from 'vue'
import type { Steering } from '../src/app/controls/keys.ts'
import type { Phase } from '../src/app/round/phase.ts'
import { Turns } from '../src/app/round/turn-queue.ts'
import type { Direction } from '../src/engine/types.ts'
import { HUMAN } from '../src/modes/series.ts'
import type { ClockOptions, SteeredClock } from './round-clock.ts'
import { useRoundState } from './useRoundState.ts'
import { useTicker } from './useTicker.ts'

const COUNT_FROM = 3
const COUNT_MS = 700
/** Ticks per second once every person's snake is dead, so that nobody waits long for the bots to finish. */
const HURRIED_SPEED = 40

interface PlayClock extends SteeredClock {
  /** Queues a turn for any person's seat. Unlike `steer`, it never starts the round or ends a pause. */
  addTurn: (seat: number, direction: Direction) => void
}

/** The clock of a round that people steer. Keys fill each person's `Turns`, and each tick takes one turn from them. */
export function usePlayClock(options: ClockOptions): PlayClock {
  const { platform: { clock }, recorder, seating: { seats, steeredSeats }, opening = { name: 'waiting' } } = options
  const moving: Phase = seats.length > 1 ? { name: 'countdown', count: COUNT_FROM } : { name: 'running' }
  const { engine, phase, isOverdue, bots, afterBots, announce, pause }
    = useRoundState(options, opening.name === 'running' ? moving : opening)
  const people = seats.flatMap((who, seat) => who === HUMAN ? new Turns(recorder.game, seat) : [])

  const turnsOf = (seat: number) => people.find(turns => turns.seat === seat)!
  const isAboutToCrash = () => people.some(turns => turns.isAboutToCrash)
  const counter = useTicker({ clock, interval: () => COUNT_MS, onTick: countDown, onStall: pause })
  const ticker = useTicker({ clock, interval, onTick, shouldHold: isAboutToCrash, onStall: pause })

  function interval(): number {
    const { speed, snakes } = engine.value
    const isAnyoneSteering = people.some(({ seat }) => snakes[seat].died === null)
    return 1000 / (isAnyoneSteering ? speed : Math.max(speed, HURRIED_SPEED))
  }

  function countDown(): void {
    const count = phase.value.name === 'countdown' ? phase.value.count - 1 : 0
    phase.value = count > 0 ? { name: 'countdown', count } : { name: 'running' }
  }

  /** If a bot is slow, the game waits for it. The tick after that still gets its full time. */
  function onTick(): void {
    if (bots.ask())
      return tick()
    ticker.stop()
    afterBots(() => {
      ticker.start()
      tick()
    })
  }

  function tick(): void {
    const moves = bots.take()
    for (const turns of people)
      moves[turns.seat] = turns.take()
    recorder.tick(moves)
    announce()
    // Ask for the next moves now, so that the bots can think until the next tick.
    bots.ask()
  }

  function go(): void {
    if (phase.value.name === 'waiting' || phase.value.name === 'paused')
      phase.value = moving
  }

  function unpause(): void {
    if (phase.value.name === 'paused')
      phase.value = phase.value.wasWaiting ? { name: 'waiting' } : moving
  }

  function addTurn(seat: number, direction: Direction): void {
    const turns = turnsOf(seat)
    if (phase.value.name !== 'running')
      return void turns.addOrReplace(direction)
    const result = steeredSeats.includes(seat) ? turns.add(direction) : turns.addRemote(direction)
    if (result === 'turned' && !isAboutToCrash())
      ticker.release()
  }

  function steer({ person, direction }: Steering): void {
    const [seat, now] = [steeredSeats[person], phase.value]
    // While the snake stands still, this turn replaces any queued one, since the player sees only its heading.
    if (now.name === 'waiting' || now.name === 'paused')
      phase.value = turnsOf(seat).replace(direction) === 'refused' ? { ...now, isReverseRefused: true } : moving
    else
      addTurn(seat, direction)
  }

  watch(() => phase.value.name, (name, _, onCleanup) => {
    if (name !== 'countdown' && name !== 'running')
      return
    const timer = name === 'countdown' ? counter : ticker
    timer.start()
    bots.ask()
    onCleanup(timer.stop)
  }, { immediate: true, flush: 'sync' })

  const intervalMs = computed(() => phase.value.name === 'running' ? interval() : null)
  return { isAutopilot: false, engine, phase, intervalMs, isOverdue, go, pause, unpause, steer, addTurn }
}
