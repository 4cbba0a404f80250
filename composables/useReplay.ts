import { computed, readonly, shallowReadonly, shallowRef, triggerRef } from 'vue'
import { Playback } from '../src/records/playback.ts'
import type { GameRecord } from '../src/records/record.ts'
import type { Clock } from '../src/app/host.ts'
import type { Scene } from '../src/app/scene.ts'
import { type Pace, usePace } from './usePace.ts'
import { useTicker } from './useTicker.ts'

const SEEK_SECONDS = 5
const ENDING_SECONDS = 3

/** Plays a record back. */
export function useReplay(clock: Clock, record: GameRecord) {
  const playback = new Playback(record)
  const engine = playback.game
  const game = shallowRef(engine)
  const isPlaying = shallowRef(false)
  const pace: Pace = usePace(clock, () => engine.speed, () => isPlaying.value && ticker.start())
  const ticker = useTicker({ clock, interval: pace.interval, onTick })

  const isAtEnd = computed(() => game.value.ticks >= record.ticks)
  const scene = computed<Scene>(() => ({ game: game.value, ghost: null, intervalMs: isPlaying.value ? pace.interval() : null }))

  function onTick(): void {
    pace.runFrame(() => playback.step() !== null)
    showMove()
  }

  function showMove(): void {
    triggerRef(game)
    if (playback.done)
      pause()
  }

  function seek(tick: number): void {
    playback.seek(tick)
    showMove()
  }

  function play(): void {
    if (playback.done)
      seek(0)
    isPlaying.value = true
    ticker.start()
  }

  function pause(): void {
    isPlaying.value = false
    ticker.stop()
  }

  function stepBy(ticks: number): void {
    pause()
    seek(engine.ticks + ticks)
  }

  function skip(sign: 1 | -1): void {
    seek(engine.ticks + sign * Math.ceil(SEEK_SECONDS * pace.ticksPerSecond()))
  }

  function playEnding(): void {
    // The speed at the end decides how many ticks the last seconds hold.
    playback.seek(record.ticks)
    seek(record.ticks - Math.ceil(ENDING_SECONDS * engine.speed))
    pace.reset()
    play()
  }

  return { record, game: shallowReadonly(game), scene, isPlaying: readonly(isPlaying), isAtEnd, pace, play, pause, seek, stepBy, skip, playEnding }
}

export type Replay = ReturnType<typeof useReplay>
