import { computed, proxyRefs, shallowRef, watch } from 'vue'
import type { Host } from '../src/app/host.ts'
import type { Entry, Game, Records, Replay, Round } from '../src/app/model.ts'
import {
  isGameScreen, type Screen, screenToContinue, screenToPlay, screenToPlayAgain, screenToRace, stackOf, statusOf,
} from '../src/app/screen.ts'
import { isFinishedDaily } from '../src/app/verdict.ts'
import { createQueue } from '../src/records/queue.ts'
import type { Preferences, StoredGame } from '../src/records/store.ts'
import { useMenu } from './useMenu.ts'
import { useRecords } from './useRecords.ts'
import { useReplay } from './useReplay.ts'
import { useRound } from './useRound.ts'
import { useSaves } from './useSaves.ts'
import { useScoped } from './useScoped.ts'

export interface UseGameOptions {
  host: Host
  /** Where to open. */
  screen: Screen
  /** What Home remembers. */
  preferences: Preferences
  /** Choices that hold for this run alone, such as the theme of a flag. */
  overrides?: Preferences
  /** Games that the app before this one had not yet stored. */
  unsaved?: StoredGame[]
}

/** The whole app as state and actions. Views read the one and call the other; they hold no rules. */
export function useGame({ host, screen: opening, preferences, overrides = {}, unsaved = [] }: UseGameOptions): Game {
  const { clock, store } = host
  const queue = createQueue()
  const screen = shallowRef(opening)
  const menu = useMenu({ host, queue, preferences, overrides, isOpen: () => screen.value.name === 'home' })
  const saves = useSaves({ host, queue })
  const { state: records, follow: followRecords } = useScoped<Records>()
  const { state: round, follow: followRound } = useScoped<Round>()
  const { state: replay, follow: followReplay } = useScoped<Replay>()
  const lastRound = shallowRef<Round | null>(null)
  const lastDaily = shallowRef<Round | null>(null)

  const scene = computed(() => {
    if (isGameScreen(screen.value))
      return round.value!.scene
    return screen.value.name === 'replay' ? replay.value!.scene : null
  })
  const isCramped = computed(() => screen.value.name !== 'exit' && !host.fits(scene.value?.engine.options ?? null))

  /** Every change of screen comes through here, and all else follows from it. */
  function open(next: Screen): void {
    const stack = stackOf(next)
    const listed = stack.find(({ name }) => name === 'records')
    const played = stack.find(isGameScreen)
    const replayed = stack.find(layer => layer.name === 'replay')
    if (round.value)
      remember(round.value)

    followRecords(listed, () => useRecords({ store, queue }))
    followRound(played?.record, () => useRound({ host, queue, saves, screen: played!, onFinish }))
    followReplay(replayed, () => useReplay({ clock, screen: replayed! }))
    screen.value = next
    if (next.name === 'home')
      menu.refresh()
  }

  /** Notes what the exit will speak of. */
  function remember(left: Round): void {
    if (newsIn(left) >= newsIn(lastRound.value))
      lastRound.value = left
    if (!left.isAutopilot && isFinishedDaily(left.bookmark().record))
      lastDaily.value = left
  }

  function onFinish(): void {
    if (screen.value.name === 'playing')
      open({ ...screen.value, name: 'over' })
  }

  async function load(id: string): Promise<StoredGame | null> {
    return saves.unsaved.find(game => game.id === id) ?? store.load(id)
  }

  /** Opens a stored game, unless the player has gone elsewhere by the time that it has loaded. */
  async function openStored(findId: () => string | null | undefined, screenFor: (game: StoredGame) => Screen | null) {
    const from = screen.value
    const id = findId() ?? await queue.settled().then(findId)
    const game = id ? await queue.add(() => load(id)).catch(() => null) : null
    if (screen.value !== from)
      return
    const next = game && screenFor(game)
    if (next)
      open(next)
    else // Another copy has finished it or taken it away.
      (records.value ?? menu).refresh()
  }

  const toContinue = (game: StoredGame) => game.record.cause === null ? screenToContinue(game, clock.date()) : null
  const chosenId = () => records.value?.chosen?.id

  function enter(entry: Entry['name']): void {
    if (entry === 'records')
      open({ name: 'records' })
    else if (entry === 'watch')
      open({ ...screenToPlay(menu.newSetup(), clock.date()), autopilot: { bot: 3 } })
    else
      void openStored(() => menu.unfinishedId, toContinue)
  }

  function replayEnding(): void {
    open({ name: 'replay', record: round.value!.bookmark().record, back: screen.value })
    replay.value!.playEnding()
  }

  function pause(): void {
    round.value?.pause()
    replay.value?.pause()
  }

  function quit(): void {
    open({ name: 'exit' })
    saves.retry()
    lastDaily.value?.refreshStanding()
  }

  function bookmarkOf(layer: Screen): Screen {
    const now = layer.name === 'replay' ? { ...layer, tick: replay.value!.engine.ticks } : layer
    if ('back' in now)
      return { ...now, back: bookmarkOf(now.back) }
    return isGameScreen(now) ? round.value!.bookmark() : now
  }

  unsaved.forEach(saves.keep)
  open(opening)
  watch([isCramped, screen], () => isCramped.value && pause(), { immediate: true })

  // Like `reactive`, this spares readers the `.value`. Unlike it, it wraps nothing deeper.
  return proxyRefs({
    screen,
    status: computed(() => statusOf(screen.value)),
    scene,
    isCramped,
    isRoomy: computed(host.isRoomy),
    canQuitByEscape: !host.isBrowser,
    menu,
    saves,
    records,
    round,
    replay,
    verdict: computed(() => (round.value ?? lastRound.value)?.verdict ?? null),
    dailyBest: computed(() => (round.value ?? lastDaily.value)?.dailyBest ?? null),
    open,
    goBack: () => open('back' in screen.value ? screen.value.back : { name: 'home' }),
    start: () => open(screenToPlay(menu.newSetup(), clock.date())),
    enter,
    playAgain: () => open(screenToPlayAgain(round.value!.bookmark(), host.newSeed(), clock.date())),
    replayEnding,
    replayChosen: () => openStored(chosenId, ({ record }) => ({ name: 'replay', record, back: screen.value })),
    raceChosen: () => openStored(chosenId, ({ record }) => screenToRace(record, clock.date())),
    continueChosen: () => openStored(chosenId, toContinue),
    pause,
    blur: () => round.value?.isAutopilot || round.value?.pause(),
    quit,
    bookmark: () => bookmarkOf(screen.value),
    settled: queue.settled,
  })
}

/** A game that never moved, or the autopilot's, does not take the place of one that the player played. */
function newsIn(round: Round | null): number {
  if (!round || round.engine.ticks === 0)
    return 0
  return round.isAutopilot ? 1 : 2
}
