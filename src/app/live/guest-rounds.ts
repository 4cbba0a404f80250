import type { RoundMessage } from '../../live/protocol.ts'
import { guestRoundId, matchOf } from '../../records/id.ts'
import type { Recorder } from '../../records/recorder.ts'

/** More rounds than can be played while a guest is away. A guest refuses more than 100 at once. */
const ROUNDS_KEPT = 60

export interface HostedRound {
  id: string
  recorder: Recorder
}

interface SeatedRound<Device> extends HostedRound {
  seat: number
  /** The ID that the guest saves it with. */
  ownId: string
  savedTicks: Map<Device, number>
}

/** The latest rounds in which one guest had a seat, and how much of each its devices have saved. */
export class GuestRounds<Device> {
  private rounds: SeatedRound<Device>[] = []

  get isEmpty(): boolean {
    return this.rounds.length === 0
  }

  add({ id, recorder }: HostedRound, seat: number): void {
    const round = { id, recorder, seat, ownId: guestRoundId(id, seat), savedTicks: new Map() }
    this.rounds = [...this.rounds, round].slice(-ROUNDS_KEPT)
  }

  noteSaved(device: Device, ownId: string, ticks: number): void {
    this.rounds.find(round => round.ownId === ownId)?.savedTicks.set(device, ticks)
  }

  /** The rounds that none of these devices has saved to their end. */
  missedBy(devices: Device[]): HostedRound[] {
    return this.rounds.filter(({ recorder, savedTicks }) => {
      return devices.every(device => (savedTicks.get(device) ?? 0) < recorder.game.ticks)
    })
  }

  messageFor(device: Device, type: RoundMessage['type'], { id, recorder }: HostedRound): RoundMessage {
    const own = this.rounds.find(round => round.id === id)
    const saved = this.rounds.filter(round => matchOf(round.id) === matchOf(id) && round.savedTicks.has(device))
    const savedId = (own && saved.includes(own) ? own : saved.at(-1))?.ownId ?? null
    return { type, id, record: recorder.toRecord(), seat: own?.seat ?? null, savedId }
  }
}
