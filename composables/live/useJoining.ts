import { computed, onScopeDispose, proxyRefs, shallowRef } from 'vue'
import type { Joining } from '../../src/app/live/model.ts'
import { type LobbyScreen, stackOf } from '../../src/app/screen.ts'
import type { HostEvent } from '../../src/live/connections.ts'
import type { LobbyPlayer } from '../../src/live/protocol.ts'
import { guestRoundId } from '../../src/records/id.ts'
import type { StoredGame } from '../../src/records/store.ts'
import type { ClockOptions } from '../round-clock.ts'
import type { LiveCore, LiveSession } from './useLive.ts'
import { useGuestClock } from './useGuestClock.ts'

const LOBBY: LobbyScreen = { name: 'lobby' }
const NOBODY = { rules: '', players: [] as readonly LobbyPlayer[], you: -1 }

/** A guest's side of live play. The host decides which screen is open: the lobby, or a round. */
export function useJoining(core: LiveCore): Joining & LiveSession {
  const { platform, saves, screen, open } = core
  const connection = platform.joinLobby!(core.ownName())
  const lobby = shallowRef(NOBODY)
  const isConnecting = shallowRef(true)
  const problem = shallowRef<string | null>(null)
  const draftName = shallowRef<string | null>(null)
  let round: ReturnType<typeof useGuestClock> | null = null

  function showLobby(): void {
    round = null
    if (!stackOf(screen.value).some(({ name }) => name === 'lobby'))
      open(LOBBY)
  }

  /** Gives a round this guest's own ID and date. */
  function adopt({ id, record }: StoredGame): StoredGame {
    const date = platform.clock.date().toISOString()
    return { id: guestRoundId(id, record.match?.live?.seat ?? null), record: { ...record, date } }
  }

  /** A round saves its own ticks. These are the ones that were played while this guest was away. */
  function keep(game: StoredGame): void {
    if (game.record.ticks > 0 && game.record.match?.live?.seat !== null)
      saves.keep(game)
  }

  function onEvent(event: HostEvent): void {
    isConnecting.value = event.type === 'lost'
    switch (event.type) {
      case 'lobby':
        lobby.value = event
        return showLobby()
      case 'round': {
        const game = adopt(event)
        open({ name: 'playing', ...game })
        return keep(game)
      }
      case 'played': return keep(adopt(event))
      case 'phase': return round?.setPhase(event.phase)
      case 'tick': return round?.playTick(event)
      case 'lost': return round?.setPhase({ name: 'paused' })
      case 'ended':
        lobby.value = NOBODY
        problem.value = event.why
        draftName.value = null
        return showLobby()
    }
  }

  function rename(name: string): void {
    connection.send({ type: 'name', name: core.rename(name) })
  }

  function useClock(options: ClockOptions) {
    round = useGuestClock(options, connection)
    return round.clock
  }

  // An event opens a screen, so none may come while the lobby's own screen is still opening.
  queueMicrotask(() => connection.listen(onEvent))
  onScopeDispose(connection.leave)

  return proxyRefs({
    isHost: false as const,
    rules: computed(() => lobby.value.rules),
    players: computed(() => lobby.value.players),
    you: computed(() => lobby.value.you),
    problem,
    isConnecting,
    draftName,
    rename,
    useClock,
    bookmark: () => LOBBY,
  })
}
