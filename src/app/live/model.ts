// What the screens see of live play. It lasts from the lobby through every match, until the player leaves.
import type { EndReason } from '../../live/connections.ts'
import type { LobbyPlayer } from '../../live/protocol.ts'
import type { LobbySetting } from './rules.ts'

export type Live = Hosting | Joining

/** The footer asks it, in place of the usual controls. */
export interface Question {
  text: string
  onYes: () => void
  /** Asks the same about the next guest. */
  onNext?: () => void
}

export interface Invitation {
  link: string
  /** The rows of its QR code. `true` is dark. */
  qrCode: boolean[][]
  /** The computer has other addresses, which friends may need instead. */
  hasOtherLinks: boolean
}

interface AnyLive {
  /** The rules of the next match, in a few words. */
  readonly rules: string
  /** Who will play in the next match: the people, and then the rivals. */
  readonly players: readonly LobbyPlayer[]
  /** The index in `players` of the person at this screen. It is -1 for a host that only watches. */
  readonly you: number
  /** Why there can be no match, in a sentence or two. */
  readonly problem: string | null
  question: Question | null
  /** The new name that is being typed, or `null`. */
  draftName: string | null
  /** Takes the draft as the player's name, and remembers it for next time. */
  finishName: () => void
}

export interface Hosting extends AnyLive {
  readonly isHost: true
  /** It is `null` until the server listens. */
  readonly invitation: Invitation | null
  /** Why friends may be unable to open the link. */
  readonly networkWarning: string | null
  /** Who has just come or gone. */
  readonly news: string | null
  /** The lobby has been open for a while, and no guest has come. */
  readonly isUnvisited: boolean
  readonly hasGuests: boolean
  readonly canStart: boolean
  readonly settings: readonly LobbySetting[]
  /** The cursor runs through the settings, and then through the guests. At most one of these two is set. */
  readonly chosenSetting: LobbySetting | undefined
  readonly chosenGuest: LobbyPlayer | undefined
  moveCursor: (by: number) => void
  changeSetting: (by: number) => void
  /** Asks whether to remove the chosen guest, or else the first one. */
  askToRemove: () => void
  showNextLink: () => void
  startMatch: () => void
  /** Takes everyone to the lobby. */
  returnToLobby: () => void
}

export interface Joining extends AnyLive {
  readonly isHost: false
  /** The connection is being made, or made again. */
  readonly isConnecting: boolean
  /** Why this guest is not in the lobby. `problem` puts it into words. */
  readonly endReason: EndReason | null
  readonly isMatchOn: boolean
  /** The match began while the player was typing a name, so more letters may be on their way. */
  readonly isStillTyping: boolean
  /** The store has games. This is read only when the connection ends. */
  readonly hasGames: boolean
  retry: () => void
}
