import { computed, onScopeDispose, proxyRefs, shallowRef, watch } from 'vue'
import type { Joining } from '../../src/app/live/model.ts'
import { tidyName } from '../../src/app/live/names.ts'
import { type GameScreen, isGameScreen, type LobbyScreen, stackOf } from '../../src/app/screen.ts'
import type { HostEvent } from '../../src/live/connections.ts'
import type { LobbyPlayer } from '../../src/live/protocol.ts'
import { guestRoundId } from '../../src/records/id.ts'
import type { StoredGame } from '../../src/records/store.ts'
import type { ClockOptions } from '../round-clock.ts'
import { useEvents } from './useEvents.ts'
import { useGuestClock } from './useGuestClock.ts'
import type { LiveCore, LiveSession } from './useLive.ts'

const LOBBY: LobbyScreen = { name: 'lobby' }
const NOBODY = { rules: '', players: [] as readonly LobbyPlayer[], you: -1, isMatchOn: false }
/** How long a guest waits before it tries a full or silent lobby again. */
const RETRY_MS = 3000
/** How long letters are ignored after a round has opened over a name that was being typed. */
const STILL_TYPING_MS = 2000

type RoundEvent = Extract<HostEvent, { type: 'round' | 'missed' }>
type Ending = Extract<HostEvent, { type: 'ended' }>

/** A guest's side of live play. The host decides which screen is open: the lobby, or a round. */
export function useJoining(core: LiveCore): Joining & LiveSession {
  const { platform: { clock, store, joinLobby }, saves, screen, open, question } = core
  const lobby = shallowRef(NOBODY)
  const isConnecting = shallowRef(true)
  const ending = shallowRef<Ending | null>(null)
  const draftName = shallowRef<string | null>(null)
  const isStillTyping = shallowRef(false)
  const hasGames = shallowRef(false)
  const { listen, emit } = useEvents<[HostEvent]>()
  let connection = joinLobby!(core.ownName(), onEvent)

  const isLobbyShown = () => stackOf(screen.value).some(({ name }) => name === 'lobby')
  const openRound = () => stackOf(screen.value).find(isGameScreen)

  function connectAgain(): void {
    connection.leave()
    connection = joinLobby!(core.ownName(), onEvent)
  }

  function retry(): void {
    ending.value = null
    isConnecting.value = true
    connectAgain()
  }

  function finishName(): void {
    if (draftName.value !== null)
      connection.send({ type: 'name', name: core.rename(draftName.value), isFinal: true })
    draftName.value = null
  }

  /** Gives a round this guest's own ID and date. */
  function adopt({ id, record }: RoundEvent): StoredGame {
    const date = clock.date().toISOString()
    return { id: guestRoundId(id, record.match!.live!.seat), record: { ...record, date } }
  }

  function onSave({ id, record }: StoredGame): void {
    connection.send({ type: 'saved', id, ticks: record.ticks })
  }

  async function isDeleted(id: string): Promise<boolean> {
    return !saves.unsaved.some(game => game.id === id) && !await store.load(id).catch(() => true)
  }

  /** An open round saves the ticks that it plays. This saves those that were played while the guest was away. */
  async function keep(game: StoredGame, { savedId }: RoundEvent): Promise<void> {
    const { ticks, match } = game.record
    if (ticks === 0 || match!.live!.seat === null || (savedId && await isDeleted(savedId)))
      return
    saves.keep(game)
    onSave(game)
  }

  /** Someone who joins late stays in the lobby while giving a name, with the round beneath it. */
  function showRound(game: StoredGame): void {
    const round: GameScreen = { name: 'playing', ...game }
    const isNaming = draftName.value !== null || !core.ownName()
    if (game.record.match!.live!.seat === null && isLobbyShown() && isNaming)
      return open({ name: 'lobby', back: round })
    isStillTyping.value = draftName.value !== null
    open(round)
    finishName()
  }

  function onEvent(event: HostEvent): void {
    isConnecting.value = event.type === 'lost'
    ending.value = event.type === 'ended' ? event : null
    emit(event)
    if (event.type === 'round' || event.type === 'missed') {
      const game = adopt(event)
      if (event.type === 'round')
        showRound(game)
      void keep(game, event)
    }
    else if (event.type === 'lobby' || event.type === 'ended') {
      lobby.value = event.type === 'lobby' ? event : NOBODY
      if (event.type === 'ended')
        draftName.value = null
      if (!lobby.value.isMatchOn && openRound())
        open(LOBBY)
    }
  }

  watch(draftName, (draft) => {
    connection.send({ type: 'name', name: tidyName(draft ?? '') || core.ownName(), isFinal: false })
  })
  watch(ending, (now, _, onCleanup) => {
    if (now)
      store.list().then((games) => { hasGames.value = games.length + saves.unsaved.length > 0 }, () => {})
    if (now?.reason === 'full' || now?.reason === 'silent')
      onCleanup(clock.after(RETRY_MS, connectAgain))
  })
  watch(isStillTyping, (isOn, _, onCleanup) => {
    if (isOn)
      onCleanup(clock.after(STILL_TYPING_MS, () => { isStillTyping.value = false }))
  })
  onScopeDispose(() => connection.leave())

  return proxyRefs({
    isHost: false as const,
    rules: computed(() => lobby.value.rules),
    players: computed(() => lobby.value.players),
    you: computed(() => lobby.value.you),
    isMatchOn: computed(() => lobby.value.isMatchOn),
    problem: computed(() => ending.value?.why ?? null),
    endReason: computed(() => ending.value?.reason ?? null),
    isConnecting,
    isStillTyping,
    hasGames,
    question,
    draftName,
    finishName,
    retry,
    useClock: (options: ClockOptions) => useGuestClock(options, { send: message => connection.send(message), listen }),
    canGoOn: () => false,
    onSave,
    bookmark: () => LOBBY,
  })
}
