// What the app sees of the network. The code behind these types is loaded only to host or to join.
import type { GameRecord } from '../records/record.ts'
import type { Dismissal, GuestMessage, Hello, HostMessage } from './protocol.ts'

/** What the host's app hears from one guest. Nothing follows `leave` or `dropped`. */
export type GuestEvent
  = | Exclude<GuestMessage, { type: 'hello' | 'pong' }>
    | { type: 'measured', ping: number }
    | { type: 'dropped' }

/** The host's end of the connection to a guest that has given a right word. */
export interface GuestConnection extends Readonly<Pick<Hello, 'key' | 'name' | 'terminal'>> {
  /** It gave the word that it first came in with, which has changed since. So it can return, but not join anew. */
  readonly hasOldWord: boolean
  /** Replaces the earlier listener, if there was one. */
  listen: (onEvent: (event: GuestEvent) => void) => void
  send: (message: HostMessage) => void
  /** Tells the guest why, and closes the connection. No event follows. */
  dismiss: (reason: Dismissal) => void
}

export interface LobbyServer {
  /** One link for each address that this computer has now, with the most likely one first. */
  links: () => string[]
  /** The rows of a link's QR code, with the margin that a scanner needs. `true` is dark. */
  qrCodeOf: (link: string) => boolean[][]
  /** Why friends may be unable to reach those links, in a sentence. */
  warning: () => string | null
  /** From now on, a newcomer needs a new word, which `links` has. */
  changeWord: () => void
  /** Guests are let in from the moment that this is called. */
  listen: (onGuest: (guest: GuestConnection) => void) => void
  close: () => void
}

/** Why a guest is not in the lobby: the host has dismissed it, does not answer, or has sent something invalid. */
export type EndReason = Dismissal | 'silent' | 'invalid'

/** What a guest's app hears from the host. After `lost` the connection is tried again. Nothing follows `ended`. */
export type HostEvent
  = | Extract<HostMessage, { type: 'lobby' | 'phase' | 'tick' }>
    /** The record has been checked, and has the guest's own point of view. */
    | { type: 'round' | 'missed', id: string, record: GameRecord, savedId: string | null }
    | { type: 'lost' }
    | { type: 'ended', reason: EndReason, why: string }

/** A guest's end of the connection. */
export interface HostConnection {
  /** While the connection is lost, a message is dropped. */
  send: (message: Exclude<GuestMessage, { type: 'hello' | 'pong' | 'leave' }>) => void
  leave: () => void
}

/** `name` is empty if the player has not chosen one. `onEvent` is never called before this function has returned. */
export type JoinLobby = (name: string, onEvent: (event: HostEvent) => void) => HostConnection
