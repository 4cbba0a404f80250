import { computed, proxyRefs, shallowRef, watch } from 'vue'
import type { Host } from '../src/app/host.ts'
import type { Campaign, Entry, GameModel, Records, Replay, Round } from '../src/app/model.ts'
import { type Autopilot, isGameScreen, type Screen, stackOf, statusOf } from '../src/app/screen.ts'
import { isFinishedDaily } from '../src/app/standing.ts'
import { screenToPlay, screenToPlayAgain } from '../src/app/starts.ts'
import type { Remark } from '../src/app/words.ts'
import { stageSetup } from '../src/modes/campaign/index.ts'
import type { GameSetup } from '../src/modes/index.ts'
import { positionText } from '../src/records/record.ts'
import type { Preferences, StoredGame } from '../src/records/store.ts'
import { useCampaign } from './useCampaign.ts'
import { useMenu } from './useMenu.ts'
import { useRecords } from './useRecords.ts'
import { useReplay } from './useReplay.ts'
import { useRound } from './useRound.ts'
import { useSaves } from './useSaves.ts'
import { useScoped } from './useScoped.ts'
import { useStored } from './useStored.ts'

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
export function useGame(options: UseGameOptions): GameModel {
  const { host, screen: opening, preferences, overrides = {}, unsaved = [] } = options
  const { clock, store } = host
  const screen = shallowRef(opening)
  const menu = useMenu({ host, preferences, overrides, isOpen: () => screen.value.name === 'home' })
  const saves = useSaves({ host })
  const { state: campaign, follow: followCampaign } = useScoped<Campaign>()
  const { state: records, follow: followRecords } = useScoped<Records>()
  const { state: round, follow: followRound } = useScoped<Round>()
  const { state: replay, follow: followReplay } = useScoped<Replay>()
  const lastRound = shallowRef<Round | null>(null)
  const lastDaily = shallowRef<Round | null>(null)
  const notice = shallowRef<Remark | null>(null)
  const { continueGame, exportJson, ...storedActions }
    = useStored({ host, saves, screen, records, notice, open, onStale })

  const scene = computed(() => {
    if (isGameScreen(screen.value))
      return round.value!.scene
    return screen.value.name === 'replay' ? replay.value!.scene : null
  })
  const isCramped = computed(() => screen.value.name !== 'exit' && !host.fits(scene.value?.engine.options ?? null))

  /** Every change of screen comes through here, and all else follows from it. */
  function open(next: Screen): void {
    const stack = stackOf(next)
    const mapped = stack.find(layer => layer.name === 'campaign')
    const listed = stack.find(layer => layer.name === 'records')
    const played = stack.find(isGameScreen)
    const replayed = stack.find(layer => layer.name === 'replay')
    if (round.value)
      remember(round.value)

    followCampaign(mapped, () => useCampaign({ store, screen: mapped! }))
    followRecords(listed, () => useRecords({ host, screen: listed! }))
    followRound(played?.record, () => useRound({ host, saves, screen: played! }))
    followReplay(replayed, () => useReplay({ clock, screen: replayed! }))
    screen.value = next
    notice.value = null
    if (next.name === 'home')
      menu.refresh()
  }

  /** Notes what the exit will speak of. */
  function remember(left: Round): void {
    if (newsIn(left) >= newsIn(lastRound.value))
      lastRound.value = left
    if (!left.isAutopilot && isFinishedDaily(left.record))
      lastDaily.value = left
  }

  /** The exit must not offer a game that has been deleted. */
  function onStale(deletedId?: string): void {
    if (deletedId && lastRound.value?.verdict.continueCommand?.includes(deletedId))
      lastRound.value = null
    const list = records.value ?? menu
    list.refresh()
  }

  function play(setup: GameSetup | null, autopilot?: Autopilot): void {
    if (setup)
      open({ ...screenToPlay(setup, clock.date()), autopilot })
  }

  function enter(entry: Entry['name']): void {
    switch (entry) {
      case 'continue': return continueGame(() => menu.unfinishedId)
      case 'daily': return play(menu.newSetup({ mode: 'daily' }))
      case 'watch': return play(menu.newSetup({ player: '3' }), { bot: '3' })
      case 'versus':
        menu.choose('mode', 'versus')
        return menu.moveCursor(1 - menu.cursor)
      default: return open({ name: entry })
    }
  }

  function replayEnding(): void {
    open({ name: 'replay', record: round.value!.record, back: screen.value })
    replay.value!.playEnding()
  }

  function exportPosition(): void {
    const { setup, engine } = scene.value!
    const text = positionText(setup, engine)
    pause()
    exportJson(`tick-${engine.ticks}`, () => text)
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
    switch (layer.name) {
      case 'campaign': return { ...layer, stage: campaign.value!.chosen }
      case 'records': return { ...layer, tab: records.value!.tab, cursor: records.value!.cursor }
      case 'replay': return { ...layer, tick: replay.value!.engine.ticks, back: bookmarkOf(layer.back) }
      case 'help': return { ...layer, back: bookmarkOf(layer.back) }
      default: return isGameScreen(layer) ? round.value!.bookmark() : layer
    }
  }

  unsaved.forEach(saves.keep)
  open(opening)
  // A round can end beneath the help, so the screen is watched too.
  watch([screen, () => round.value?.phase.name], ([shown, phase]) => {
    if (shown.name === 'playing' && phase === 'over')
      open({ ...shown, name: 'over' })
  }, { flush: 'sync' })
  watch([isCramped, screen], () => isCramped.value && pause(), { immediate: true })

  // Like `reactive`, this spares readers the `.value`. Unlike it, it wraps nothing deeper.
  return proxyRefs({
    screen,
    status: computed(() => statusOf(screen.value)),
    scene,
    isCramped,
    isRoomy: computed(host.isRoomy),
    isBrowser: host.isBrowser,
    menu,
    saves,
    notice,
    campaign,
    records,
    round,
    replay,
    verdict: computed(() => (round.value ?? lastRound.value)?.verdict ?? null),
    dailyBest: computed(() => (round.value ?? lastDaily.value)?.dailyBest ?? null),
    open,
    goBack: () => open('back' in screen.value ? screen.value.back : { name: 'home' }),
    start: () => play(menu.newSetup()),
    enter,
    playAgain: () => open(screenToPlayAgain(round.value!.bookmark(), host.newSeed(), clock.date())),
    replayEnding,
    playStage: (number: number) => play(stageSetup(number)),
    exportPosition,
    ...storedActions,
    pause,
    blur: () => round.value?.isAutopilot || round.value?.pause(),
    quit,
    bookmark: () => bookmarkOf(screen.value),
  })
}

/** A game that never moved, or the autopilot's, does not take the place of one that the player played. */
function newsIn(round: Round | null): number {
  if (!round || round.engine.ticks === 0)
    return 0
  return round.isAutopilot ? 1 : 2
}
