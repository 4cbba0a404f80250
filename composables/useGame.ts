import { computed, proxyRefs, shallowRef, watch } from 'vue'
import type { EntryName } from '../src/app/home/entries.ts'
import type { GameModel } from '../src/app/model.ts'
import type { Platform } from '../src/app/platform.ts'
import { type Interruption, pausesRound } from '../src/app/round/interruptions.ts'
import { isUnderWay } from '../src/app/round/phase.ts'
import { screenToPlay, screenToPlayAgain } from '../src/app/round/start-game.ts'
import {
  type Autopilot, type CampaignScreen, type GameScreen, isGameScreen, type RecordsScreen, type ReplayScreen,
  type Screen, stackOf, statusOf,
} from '../src/app/screen.ts'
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

/** How long the result of a watched round stays on screen. A room of live players needs longer to read theirs. */
const RESULT_MS = { bots: 2500, live: 5000 }

export interface UseGameOptions {
  platform: Platform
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

/**
 * The whole app as state and actions. Views read the state and call the actions. They hold no rules.
 *
 *     const game = useGame({ platform, screen: { name: 'home' }, preferences: {} })
 *     game.status // 'home'
 *     game.enter('play')
 *     game.status // 'playing', and 'over' after a crash
 *     game.snapshot // the board to draw, new after each tick
 *     game.quit() // the status is now 'exit'
 */
export function useGame(options: UseGameOptions): GameModel {
  const { platform, screen: opening, preferences, overrides = {}, unsaved = [] } = options
  const { clock, store } = platform
  const screen = shallowRef(opening)
  const [menu, followMenu] = useMenu({ platform, preferences, overrides, screen })
  const saves = useSaves(platform)
  const status = computed(() => statusOf(screen.value))
  const notice = shallowRef<Remark | null>(null)
  const core = { platform, saves, screen, notice, open }
  const [campaign, followCampaign] = useScoped((screen: CampaignScreen) => useCampaign(store, screen))
  const [live, followLive] = useLive(core, options.useLobby, () => overrides.name ?? preferences.name)
  const [round, followRound] = useScoped(
    (screen: GameScreen) => {
      return useRound(core, screen, { onEnd: onRoundEnd, live: screen.record.match?.live ? live.value : null })
    },
    screen => screen.record,
  )
  const [replay, followReplay] = useScoped((screen: ReplayScreen) => useReplay(clock, screen))
  const { verdict, dailyBest, followVerdict } = useVerdict(core, round)
  const stored = useStored(core)
  const [backups, followBackups] = useBackups(core, stored)
  const sharing = useSharing(core, { verdict, dailyBest })
  const rowServices = { menu, stored, share: sharing.share }
  const [records, followRecords] = useScoped((screen: RecordsScreen) => useRecords(core, screen, rowServices))
  /** The round ran to its end on this screen. The viewer did not step there, and has opened nothing since. */
  const hasRunOut = shallowRef(false)
  let lastKeyAt = -Infinity

  const scene = computed(() => {
    const board = isGameScreen(screen.value) ? round.value : screen.value.name === 'replay' ? replay.value : null
    return board?.scene ?? null
  })
  const frontEnd = proxyRefs({
    isBrowser: platform.isBrowser,
    isStandalone: platform.isStandalone ?? false,
    canHost: platform.openLobby !== undefined,
    isRoomy: computed(platform.isRoomy),
    isCramped: computed(() => screen.value.name !== 'exit' && !platform.fits(scene.value?.engine.options ?? null)),
  })

  /** Every change of screen goes through this function. */
  function open(next: Screen): void {
    const stack = stackOf(next)
    // Each screen's state is made first, so that no view ever sees a screen without its state.
    followCampaign(stack.find(layer => layer.name === 'campaign'))
    followRecords(stack.find(layer => layer.name === 'records'))
    followRound(stack.find(isGameScreen))
    // After the round, so that a guest who leaves can still tell the host what its round has saved.
    followLive(stack)
    followReplay(stack.find(layer => layer.name === 'replay'))

    // A round can end while the help covers it. Closing the help then leads to Game over.
    screen.value = next.name === 'playing' && round.value?.phase.name === 'over' ? { ...next, name: 'over' } : next
    notice.value = sharing.outcome = null
    hasRunOut.value = false

    // These read the new screen and the new round, so they come last.
    followMenu()
    followBackups()
    followVerdict()
  }

  function onRoundEnd(wasRunning: boolean): void {
    if (screen.value.name === 'playing')
      open({ ...screen.value, name: 'over' })
    hasRunOut.value = wasRunning
  }

  /** With no snake at this screen, a match goes on by itself. */
  function isNextRoundDue(): boolean {
    if (screen.value.name !== 'over' || round.value?.steeredSeats.length !== 0 || !round.value.hasNextRound)
      return false
    return live.value ? live.value.canGoOn() : hasRunOut.value
  }

  function play(setup: GameSetup | null, autopilot?: Autopilot): void {
    if (setup)
      open({ ...screenToPlay(setup, clock.date()), autopilot })
  }

  function enter(entry: EntryName): void {
    switch (entry) {
      case 'play': return play(menu.setupToStart())
      case 'continue': return stored.continueGame(() => menu.unfinishedId)
      case 'daily': return play(setupFor({ mode: entry, day: localDay(clock.date()), seed: platform.newSeed() }))
      case 'watch': return play(menu.setupToWatch(), { bot: '3' })
      case 'host': return open({ name: 'lobby', rules: menu.liveRules() })
      case 'rejoin': return open({ name: 'lobby' })
      case 'versus':
      case 'settings': return open({ name: 'home', page: entry })
      default: return open({ name: entry })
    }
  }

  function playAgain(): void {
    if (round.value)
      open(screenToPlayAgain(round.value.bookmark(), platform.newSeed(), clock.date()))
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
    stored.exportJson(`tick-${engine.ticks}`, () => text)
  }

  function pause(interruption: Interruption = 'covered'): void {
    if (round.value && pausesRound(interruption, round.value))
      round.value.pause()
    if (interruption !== 'blur')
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
        const { tab, marks, cursor, openGroups } = records.value ?? {}
        return { ...layer, tab, marks, cursor, openGroups }
      }
      case 'replay': return { ...layer, tick: replay.value?.engine.ticks, back: bookmarkOf(layer.back) }
      case 'import':
      case 'help': return { ...layer, back: bookmarkOf(layer.back) }
      default: return isGameScreen(layer) && round.value ? round.value.bookmark() : layer
    }
  }

  unsaved.forEach(saves.keep)
  open(opening)
  watch(isNextRoundDue, (isDue, _, onCleanup) => {
    if (isDue)
      onCleanup(clock.after(RESULT_MS[live.value ? 'live' : 'bots'], playAgain))
  }, { flush: 'sync' })
  watch(() => saves.revision, () => {
    const list = screen.value.name === 'home' ? menu : records.value ?? campaign.value
    list?.refresh()
  })
  // A question must not take the keys from someone whose snake has started to move.
  watch(() => round.value && isUnderWay(round.value.phase), (isMoving) => {
    if (isMoving && live.value)
      live.value.question = null
  })
  watch([() => frontEnd.isCramped, screen], () => frontEnd.isCramped && pause(), { immediate: true })

  // `proxyRefs` lets views leave out `.value`. Unlike `reactive`, it does not wrap nested objects.
  return proxyRefs({
    screen,
    status,
    scene,
    ...useReactions(clock, scene, round),
    frontEnd,
    menu,
    saves,
    backups,
    sharing,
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
    exportPosition,
    pause,
    quit,
    bookmark: () => live.value?.bookmark() ?? bookmarkOf(screen.value),
    settled: stored.settled,
  })
}
