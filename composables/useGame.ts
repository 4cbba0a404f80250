import { computed, onScopeDispose, proxyRefs, shallowRef, watch } from 'vue'
import type { EntryName } from '../src/app/home/entries.ts'
import type { Host } from '../src/app/host.ts'
import type { GameModel } from '../src/app/model.ts'
import {
  type Autopilot, type CampaignScreen, type GameScreen, isGameScreen, type RecordsScreen, type ReplayScreen,
  type Screen, stackOf, statusOf,
} from '../src/app/screen.ts'
import { screenToPlay, screenToPlayAgain, screenToPlayDaily } from '../src/app/round/start-game.ts'
import type { Remark } from '../src/app/words.ts'
import { stageSetup } from '../src/modes/campaign/index.ts'
import { type GameSetup, localDay, setupFor } from '../src/modes/index.ts'
import { positionText } from '../src/records/record.ts'
import type { Preferences, StoredGame } from '../src/records/store.ts'
import { useLive, type UseLobby } from './live/useLive.ts'
import { useBackups } from './useBackups.ts'
import { useCampaign } from './useCampaign.ts'
import { useMenu } from './useMenu.ts'
import { useReactions } from './useReactions.ts'
import { useRecords } from './useRecords.ts'
import { useReplay } from './useReplay.ts'
import { useRound } from './useRound.ts'
import { useSaves } from './useSaves.ts'
import { useScoped } from './useScoped.ts'
import { useSharing } from './useSharing.ts'
import { useStored } from './useStored.ts'
import { useVerdict } from './useVerdict.ts'

/** How long the result of a watched round stays on screen. */
const RESULT_MS = 2500

export interface UseGameOptions {
  host: Host
  /** The first screen to show. */
  screen: Screen
  /** The settings that were saved from earlier runs. */
  preferences: Preferences
  /** Settings for this run only, such as the one that `--theme` gives. */
  overrides?: Preferences
  /** Games that were not yet stored when the app was reloaded. */
  unsaved?: StoredGame[]
  /** Runs live play. It is passed in so that a front end without live play does not bundle it. */
  useLobby?: UseLobby
}

/** The whole app as state and actions. Views read the state and call the actions. They hold no rules. */
export function useGame(options: UseGameOptions): GameModel {
  const { host, screen: opening, preferences, overrides = {}, unsaved = [] } = options
  const { clock, store } = host
  const screen = shallowRef(opening)
  const [menu, followMenu] = useMenu({ host, preferences, overrides, screen })
  const saves = useSaves(host)
  const status = computed(() => statusOf(screen.value))
  const notice = shallowRef<Remark | null>(null)
  const core = { host, saves, screen, notice, open }
  const [campaign, followCampaign] = useScoped((screen: CampaignScreen) => useCampaign(store, screen))
  const [records, followRecords] = useScoped((screen: RecordsScreen) => useRecords(host, screen))
  const [live, followLive] = useLive(core, options.useLobby, () => overrides.name ?? preferences.name)
  const [round, followRound] = useScoped(
    (screen: GameScreen) => useRound(core, screen, { onEnd: onRoundEnd, live: live.value }),
    screen => screen.record,
  )
  const [replay, followReplay] = useScoped((screen: ReplayScreen) => useReplay(clock, screen))
  const { verdict, dailyBest, followVerdict } = useVerdict(core, round)
  const { continueGame, exportJson, withChosen, ...storedActions } = useStored(core, records)
  const [backups, followBackups] = useBackups(core, exportJson)
  const sharing = useSharing(core, { verdict, dailyBest }, withChosen)
  let cancelNextRound: (() => void) | undefined
  let lastKeyAt = -Infinity

  const scene = computed(() => {
    const board = isGameScreen(screen.value) ? round.value : screen.value.name === 'replay' ? replay.value : null
    return board?.scene ?? null
  })
  const isCramped = computed(() => screen.value.name !== 'exit' && !host.fits(scene.value?.engine.options ?? null))

  /** Every change of screen comes through here, and all else follows from it. */
  function open(next: Screen): void {
    const stack = stackOf(next)
    followCampaign(stack.find(layer => layer.name === 'campaign'))
    followRecords(stack.find(layer => layer.name === 'records'))
    followLive(stack)
    followRound(stack.find(isGameScreen))
    followReplay(stack.find(layer => layer.name === 'replay'))
    // A round can end beneath the help.
    screen.value = next.name === 'playing' && round.value?.phase.name === 'over' ? { ...next, name: 'over' } : next
    notice.value = sharing.shareOutcome.value = null
    cancelNextRound?.()
    followMenu()
    followBackups()
    followVerdict()
  }

  /** A watched match goes on by itself, unless the viewer has stepped to the end of the round, to study it. */
  function onRoundEnd(wasRunning: boolean): void {
    if (screen.value.name === 'playing')
      open(screen.value)
    if (wasRunning && round.value?.isAutopilot && round.value.hasNextRound && screen.value.name === 'over')
      cancelNextRound = clock.after(RESULT_MS, playAgain)
  }

  function play(setup: GameSetup | null, autopilot?: Autopilot): void {
    if (setup)
      open({ ...screenToPlay(setup, clock.date()), autopilot })
  }

  function enter(entry: EntryName): void {
    switch (entry) {
      case 'play': return play(menu.setupToStart())
      case 'continue': return continueGame(() => menu.unfinishedId)
      case 'daily': return play(setupFor({ mode: entry, day: localDay(clock.date()), seed: host.newSeed() }))
      case 'watch': return play(menu.setupToWatch(), { bot: '3' })
      case 'versus':
      case 'settings': return open({ name: 'home', page: entry })
      default: return open({ name: entry })
    }
  }

  /** Opens a lobby with the rules of the Versus page. */
  function hostLive(): void {
    open({ name: 'lobby', rules: menu.liveRules() })
  }

  function playDaily(day: string): void {
    if (day <= localDay(clock.date()))
      open(screenToPlayDaily(day, clock.date()))
  }

  function playChosen(): void {
    const playable = records.value?.chosen?.playable
    if (playable && 'day' in playable)
      playDaily(playable.day)
    else if (playable)
      play(menu.setupOfMaze(playable.maze))
  }

  function playAgain(): void {
    if (round.value)
      open(screenToPlayAgain(round.value.bookmark(), host.newSeed(), clock.date()))
  }

  function replayEnding(): void {
    if (round.value)
      open({ name: 'replay', record: round.value.record, back: screen.value })
    replay.value?.playEnding()
  }

  function exportPosition(): void {
    if (!scene.value)
      return
    const { setup, engine } = scene.value
    const text = positionText(setup, engine)
    pause()
    exportJson(`tick-${engine.ticks}`, () => text)
  }

  /** What happens at one screen does not stop a live round. Only its pause key does. */
  function pause(): void {
    if (!live.value)
      round.value?.pause()
    replay.value?.pause()
  }

  function noteKey(): number {
    const before = lastKeyAt
    lastKeyAt = clock.now()
    return lastKeyAt - before
  }

  function quit(): void {
    open({ name: 'exit' })
    saves.refresh()
  }

  function bookmarkOf(layer: Screen): Screen {
    switch (layer.name) {
      case 'campaign': return { ...layer, stage: campaign.value?.chosen }
      case 'records': {
        const { tab, marks, cursor, openMatches } = records.value ?? {}
        return { ...layer, tab, marks, cursor, openMatches }
      }
      case 'replay': return { ...layer, tick: replay.value?.engine.ticks, back: bookmarkOf(layer.back) }
      case 'import':
      case 'help': return { ...layer, back: bookmarkOf(layer.back) }
      default: return isGameScreen(layer) && round.value ? round.value.bookmark() : layer
    }
  }

  unsaved.forEach(saves.keep)
  open(opening)
  onScopeDispose(() => cancelNextRound?.())
  watch(() => saves.revision, () => {
    const list = screen.value.name === 'home' ? menu : records.value ?? campaign.value
    list?.refresh()
  })
  watch([isCramped, screen], () => isCramped.value && pause(), { immediate: true })

  // `proxyRefs` lets views leave out `.value`. Unlike `reactive`, it does not wrap nested objects.
  return proxyRefs({
    screen,
    status,
    scene,
    ...useReactions(clock, scene, round),
    isCramped,
    isRoomy: computed(host.isRoomy),
    isBrowser: host.isBrowser,
    canHost: host.openLobby !== undefined,
    isStandalone: host.isStandalone ?? false,
    menu,
    saves,
    backups,
    notice,
    campaign,
    records,
    live,
    round,
    replay,
    verdict,
    dailyBest,
    noteKey,
    open,
    goBack: () => open('back' in screen.value ? screen.value.back : { name: 'home' }),
    enter,
    playAgain,
    replayEnding,
    playStage: (number: number) => play(stageSetup(number)),
    hostLive,
    playDaily,
    playChosen,
    exportPosition,
    ...storedActions,
    ...sharing,
    pause,
    blur: () => round.value?.isAutopilot === false && !live.value && round.value.pause(),
    quit,
    bookmark: () => live.value?.bookmark() ?? bookmarkOf(screen.value),
  })
}
