import { computed, readonly, shallowRef, watch } from 'vue'
import { createBot } from '../src/bots/index.ts'
import { createSetup, utcDay } from '../src/modes/index.ts'
import type { GameRecord } from '../src/records/record.ts'
import type { Preferences } from '../src/records/store.ts'
import type { BoardSize, Host } from '../src/app/host.ts'
import { type Launch, type Plan, planToContinue, planToRace } from './launch.ts'
import { createQueue } from '../src/records/queue.ts'
import { type Entry, useMenu } from './useMenu.ts'
import { useRecords } from './useRecords.ts'
import { type Replay, useReplay } from './useReplay.ts'
import { type Round, useRound } from './useRound.ts'
import { useSlot } from './useSlot.ts'

export type GameStatus = 'home' | 'playing' | 'over' | 'exit'
/** Records and a replay open on top of a status, and close back to it. */
export type Screen = GameStatus | 'records' | 'replay'

export interface Opening {
  launch: Launch
  preferences: Preferences
  theme: string
}

/** The whole app as state and actions. Views read the one and call the other; they hold no rules. */
export function useGame(host: Host, { launch, preferences, theme }: Opening) {
  const queue = createQueue()
  const status = shallowRef<GameStatus>('home')
  const menu = useMenu(host, queue, preferences, theme)
  const records = useRecords(host.store, queue)
  const roundSlot = useSlot<Round>()
  const replaySlot = useSlot<Replay>()
  const round = roundSlot.content
  const replay = replaySlot.content
  /** What Exit speaks of, oldest first: each finished daily, whose result is there to share, and the last game. */
  const left = shallowRef<Round[]>([])

  const screen = computed<Screen>(() => {
    if (replay.value)
      return 'replay'
    return status.value === 'home' && records.isOpen.value ? 'records' : status.value
  })
  const scene = computed(() => (replay.value ?? round.value)?.scene.value ?? null)
  const board = computed<BoardSize | null>(() => scene.value?.game.options ?? null)
  const isCramped = computed(() => status.value !== 'exit' && !host.fits(board.value))

  function leaveRound(): void {
    const leaving = round.value
    roundSlot.empty()
    if (leaving && left.value.every(earlier => newsIn(earlier) <= newsIn(leaving)))
      left.value = [...left.value.filter(isFinishedDaily), leaving]
  }

  function play(plan: Plan): Round {
    leaveRound()
    records.close()
    const started = roundSlot.fill(() => useRound(host, queue, plan, () => { status.value = 'over' }))
    status.value = started.game.value.status === 'finished' ? 'over' : 'playing'
    return started
  }

  function playAgain(): void {
    const { setup, keepSeed, ghost, autopilot } = round.value!.plan
    const seed = host.newSeed()
    const fresh = setup.mode === 'daily'
      ? createSetup({ mode: 'daily', day: utcDay(host.clock.date()), seed })
      : { ...setup, options: { ...setup.options, seed } }
    play({ setup: keepSeed ? setup : fresh, keepSeed, ghost, autopilot })
  }

  function openReplay(record: GameRecord): Replay {
    return replaySlot.fill(() => useReplay(host.clock, record))
  }

  function closeReplay(): void {
    replaySlot.empty()
    if (screen.value === 'home')
      menu.refresh()
  }

  function leaveFor(next: GameStatus): void {
    replaySlot.empty()
    leaveRound()
    records.close()
    status.value = next
  }

  function goHome(): void {
    leaveFor('home')
    menu.refresh()
  }

  /** Asks the store afresh: the game may still be on its way there, or another copy may have moved it on. */
  async function continueNewest(): Promise<void> {
    const saved = await queue.add(host.store.newestUnfinished)
    if (screen.value !== 'home')
      return
    if (saved)
      play(planToContinue(saved.record, saved))
    else
      menu.refresh()
  }

  function enter(entry: Entry['name']): void {
    if (entry === 'records')
      records.open()
    else if (entry === 'watch')
      play({ setup: menu.newSetup(), autopilot: { createBot: () => createBot(3), maxTicks: null } })
    else
      void continueNewest()
  }

  function pause(): void {
    round.value?.pause()
    replay.value?.pause()
  }

  /** The player has looked away. Only a game that they steer has to wait for them. */
  function blur(): void {
    if (!round.value?.plan.autopilot)
      round.value?.pause()
  }

  if (launch.to === 'play') {
    const started = play(launch.plan)
    if (launch.running)
      started.go()
    if (launch.paused)
      started.pause()
  }
  else if (launch.to === 'replay') {
    const opened = openReplay(launch.record)
    opened.seek(launch.tick ?? 0)
    opened.play()
  }
  else {
    menu.refresh()
    if (launch.withRecords)
      records.open()
  }

  watch([isCramped, round, replay], () => isCramped.value && pause(), { immediate: true })

  return {
    status: readonly(status),
    screen,
    scene,
    board,
    isCramped,
    menu,
    records,
    round,
    replay,
    left: computed(() => left.value),
    start: () => { play({ setup: menu.newSetup() }) },
    enter,
    playAgain,
    replayEnding: () => openReplay(round.value!.saving.toRecord()).playEnding(),
    replayChosen: () => records.withChosen(({ record }) => openReplay(record).play()),
    raceChosen: () => records.withChosen(({ record }) => play(planToRace(record))),
    continueChosen: () => records.withChosen(saved => play(planToContinue(saved.record, saved))),
    closeReplay,
    goHome,
    pause,
    blur,
    quit: () => leaveFor('exit'),
    /** Resolves once every save so far has ended, well or not. */
    settled: queue.settled,
  }
}

/** A game that never moved, or the autopilot's, does not take the place of one that the player played. */
function newsIn({ plan, game }: Round): number {
  return game.value.ticks === 0 ? 0 : plan.autopilot ? 1 : 2
}

function isFinishedDaily({ plan, game }: Round): boolean {
  return plan.setup.mode === 'daily' && game.value.status === 'finished'
}

export type Game = ReturnType<typeof useGame>
