import { type Ref, shallowRef } from 'vue'
import type { Live, Question } from '../../src/app/live/model.ts'
import { tidyName } from '../../src/app/live/names.ts'
import { isGameScreen, type LobbyScreen, type Screen } from '../../src/app/screen.ts'
import type { StoredGame } from '../../src/records/store.ts'
import type { GameCore } from '../core.ts'
import type { ClockOptions, SteeredClock } from '../round-clock.ts'
import { useScoped } from '../useScoped.ts'

export interface LiveCore extends GameCore {
  /** It is empty until the player has chosen one. */
  ownName: () => string
  /** Remembers a name, and returns it in the form that others will see. */
  rename: (name: string) => string
  question: Ref<Question | null>
}

/** What `useGame` needs from the host's side or a guest's, besides what the screens see. */
export interface LiveSession {
  useClock: (options: ClockOptions) => SteeredClock
  /** Whether the next round may start without a key. */
  canGoOn: () => boolean
  /** Called each time that the open round is saved. */
  onSave?: (game: StoredGame) => void
  /** A live round cannot be restored from a screen. A reload opens the lobby, which joins again. */
  bookmark: () => LobbyScreen
}

export type UseLobby = (core: LiveCore, screen: LobbyScreen) => Live & LiveSession

const ANY_LOBBY: LobbyScreen = { name: 'lobby' }

/** Keeps the connection while the lobby or one of its rounds is open, even under the help or a replay. */
export function useLive(core: GameCore, useLobby: UseLobby | undefined, rememberedName: () => string | undefined) {
  const { store } = core.platform
  const typedName = shallowRef<string>()
  const question = shallowRef<Question | null>(null)
  const ownName = () => typedName.value ?? tidyName(rememberedName() ?? '')

  function rename(text: string): string {
    const name = typedName.value = tidyName(text) || ownName()
    store.savePreferences({ name }).catch(() => {})
    return name
  }

  const liveCore = { ...core, ownName, rename, question }
  const [live, follow] = useScoped((screen: LobbyScreen) => useLobby?.(liveCore, screen), () => ANY_LOBBY)

  function followLive(stack: Screen[]): void {
    question.value = null
    const hasLiveRound = stack.some(layer => isGameScreen(layer) && layer.record.match?.live)
    follow(hasLiveRound ? ANY_LOBBY : stack.find(layer => layer.name === 'lobby'))
  }

  return [live, followLive] as const
}
