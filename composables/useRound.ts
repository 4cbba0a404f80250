import { computed, onScopeDispose, proxyRefs, shallowRef, watch } from 'vue'
import type { Round, Scene } from '../src/app/model.ts'
import { seatingOf } from '../src/app/round/seats.ts'
import type { GameScreen } from '../src/app/screen.ts'
import { hasMedals } from '../src/modes/index.ts'
import { HUMAN } from '../src/modes/series.ts'
import { Playback } from '../src/records/playback.ts'
import { hasNextRound, type Run, setupOf } from '../src/records/record.ts'
import { figuresOf, Recorder } from '../src/records/recorder.ts'
import type { GameCore } from './core.ts'
import type { LiveSession } from './live/useLive.ts'
import type { ClockOptions, RoundClock } from './round-clock.ts'
import { usePlayClock } from './usePlayClock.ts'
import { useWatchClock } from './useWatchClock.ts'

const AUTOSAVE_MS = 3000

interface UseRoundOptions extends Pick<ClockOptions, 'onEnd'> {
  /** Set for a live round, whose clock comes from the lobby. */
  live: LiveSession | null
}

/** One game, from its first key to its end: the engine on a clock, with its ghost and its saves. */
export function useRound({ platform, saves }: GameCore, screen: GameScreen, { onEnd, live }: UseRoundOptions): Round {
  const { clock, store } = platform
  const { id, record: opening, autopilot } = screen
  const setup = setupOf(opening)
  const seating = seatingOf(opening.match ?? { seats: [autopilot?.bot ?? HUMAN] })
  const isOwnGame = seating.steeredSeats.length > 0
  const recorder = new Recorder(opening)
  let savedTicks = opening.ticks
  let savedAt = clock.now()

  const { intervalMs, ...roundClock } = useClock()
  const { engine, phase } = roundClock
  const ghost = shallowRef(opening.ghost ? playbackOf(opening.ghost) : null)
  const best = shallowRef<number | null>(null)
  let bestId: string | undefined

  const record = computed(() => engine.value.ticks === opening.ticks ? opening : recorder.toRecord(clock.date()))

  const ghostNow = computed(() => {
    ghost.value?.seek(engine.value.ticks)
    return ghost.value && { game: ghost.value.game, record: ghost.value.record }
  })
  const scene = computed<Scene>(() => ({
    setup,
    engine: engine.value,
    ghost: ghostNow.value && engine.value.ticks <= ghostNow.value.record.ticks ? ghostNow.value.game : null,
    intervalMs: intervalMs.value,
  }))
  /** While the race is on, the ghost's score so far. Afterwards, its final score. */
  const ghostScore = computed(() => {
    const now = ghostNow.value
    return now && (phase.value.name === 'over' ? now.record : figuresOf(now.game)).score
  })

  function useClock(): RoundClock {
    const events = { onTick, onPause: save, onEnd: saveAndEnd }
    const options = { platform, id, recorder, seating, opening: screen.phase, ...events }
    if (live)
      return live.useClock(options)
    return seating.seats.includes(HUMAN) ? usePlayClock(options) : useWatchClock(options, screen)
  }

  function playbackOf(ghostRun: Run): Playback {
    return new Playback({ ...opening, ...ghostRun })
  }

  function save(): void {
    if (!isOwnGame || recorder.game.ticks === savedTicks)
      return
    savedTicks = engine.value.ticks
    savedAt = clock.now()
    saves.keep({ id, record: record.value })
    live?.onSave?.({ id, record: record.value })
  }

  function saveAndEnd(wasRunning: boolean): void {
    save()
    onEnd(wasRunning)
  }

  function onTick(): void {
    if (isOwnGame)
      platform.onMove?.({ id, record: record.value })
    if (clock.now() - savedAt >= AUTOSAVE_MS)
      save()
  }

  function bookmark(): GameScreen {
    const name = phase.value.name === 'over' ? 'over' : 'playing'
    const paceFactor = roundClock.isAutopilot ? roundClock.pace.factor() : undefined
    return { ...screen, name, record: record.value, phase: phase.value, paceFactor }
  }

  /** Reads the score to beat and, for a daily, its ghost. Another copy of the app can change them at any time. */
  async function loadBest(): Promise<void> {
    const ownId = phase.value.name === 'over' ? (await store.locate({ id, record: record.value }))?.id : id
    const stored = await store.best(setup, ownId)
    best.value = stored?.record.score ?? null
    if (setup.day !== null && !opening.ghost && stored?.id !== bestId)
      ghost.value = stored && playbackOf(stored.record)
    bestId = stored?.id
  }

  // Reading the best replays it, which is too much work for each autosave.
  if (isOwnGame && hasMedals(setup.mode))
    watch(() => phase.value.name === 'running' || saves.revision, () => loadBest().catch(() => {}), { immediate: true })
  onScopeDispose(save)

  return proxyRefs({
    ...roundClock,
    ...seating,
    id,
    setup,
    record,
    scene,
    hasNextRound: computed(() => hasNextRound(record.value)),
    ghostScore,
    best,
    bookmark,
  })
}
