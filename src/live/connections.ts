// What the app sees of the network. The code behind these types is loaded only to host or to join.
import type { GameRecord } from '../records/record.ts'
import type { Dismissal, GuestMessage, HostMessage } from './protocol.ts'

/** What the host's app hears from one guest. Nothing follows `leave` or `dropped`. */
export type GuestEvent
  = | Exclude<GuestMessage, { type: 'hello' | 'pong' }>
    | { type: 'measured', ping: number }
    | { type: 'dropped' }

/** The host's end of the connection to a guest that has given the right word. */
export interface GuestConnection {
  readonly key: string
  readonly name: string
  /** The network address of its device. */
  readonly address: string
  listen: (onEvent: (event: GuestEvent) => void) => void
  send: (message: HostMessage) => void
  /** Tells the guest why, and closes the connection. No event follows. */
  dismiss: (reason: Dismissal) => void
}

export interface Invitation {
  link: string
  /** The rows of its QR code, with the margin that a scanner needs. `true` is dark. */
  qrCode: boolean[][]
}

export interface LobbyServer {
  /** One for each address of this computer, with the most likely one first. */
  readonly invitations: readonly Invitation[]
  /** Guests are let in from the moment that this is called. */
  listen: (onGuest: (guest: GuestConnection) => void) => void
  close: () => void
}

/** What a guest's app hears from the host. After `lost` the connection is tried again. Nothing follows `ended`. */
export type HostEvent
  = | Extract<HostMessage, { type: 'lobby' | 'phase' | 'tick' }>
    /** The record has been checked, and has the guest's own point of view. */
    | { type: 'round' | 'played', id: string, record: GameRecord }
    | { type: 'lost' }
    | { type: 'ended', why: string }

/** A guest's end of the connection. */
export interface HostConnection {
  /** Events that came earlier are passed on at once. */
  listen: (onEvent: (event: HostEvent) => void) => void
  /** While the connection is lost, a message is dropped. */
  send: (message: Exclude<GuestMessage, { type: 'hello' | 'pong' | 'leave' }>) => void
  leave: () => void
}
