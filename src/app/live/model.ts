// What the screens see of live play. It lasts from the lobby through every match, until the player leaves.
import type { Invitation } from '../../live/connections.ts'
import type { LobbyPlayer } from '../../live/protocol.ts'
import type { LobbySetting } from './rules.ts'

export type Live = Hosting | Joining

interface AnyLive {
  /** The rules of the next match, in a few words. */
  readonly rules: string
  readonly players: readonly LobbyPlayer[]
  /** The index in `players` of the person at this screen. */
  readonly you: number
  /** Why there can be no match, in a sentence or two. */
  readonly problem: string | null
  /** The new name that is being typed in a terminal, or `null`. */
  draftName: string | null
  /** Tells the others, and remembers the name for next time. */
  rename: (name: string) => void
}

export interface Hosting extends AnyLive {
  readonly isHost: true
  /** It is `null` until the server listens. */
  readonly invitation: Invitation | null
  readonly hasOtherAddresses: boolean
  /** The lobby has been open for a while, and no guest has come. */
  readonly isUnvisited: boolean
  readonly settings: readonly LobbySetting[]
  /** The cursor runs through the settings, and then through the guests. At most one of these two is set. */
  readonly chosenSetting: LobbySetting | undefined
  readonly chosenGuest: LobbyPlayer | undefined
  moveCursor: (by: number) => void
  changeSetting: (by: number) => void
  removeGuest: () => void
  showNextAddress: () => void
  startMatch: () => void
  /** Takes everyone to the lobby. */
  returnToLobby: () => void
}

export interface Joining extends AnyLive {
  readonly isHost: false
  /** The connection is being made, or made again. */
  readonly isConnecting: boolean
}
