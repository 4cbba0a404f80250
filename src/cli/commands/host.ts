import type { LobbyServer } from '../../live/connections.ts'
import { HUMAN } from '../../modes/series.ts'
import { sizeOf } from '../../terminal/size.ts'
import { defaultSizeIn } from '../../terminal-layout/room.ts'
import { type Flags, playersOf } from '../flags/flags.ts'
import { choiceOf } from '../flags/game-choice.ts'
import { openLobby } from '../front-ends/lobby-server.ts'
import { present, requireTerminal } from '../front-ends/show-app.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'
import { withBotLogs } from './play.ts'

export async function host(system: System, flags: Flags): Promise<void> {
  if (flags.rival?.includes(HUMAN))
    throw new Refusal('--rival human is not needed here: each friend who opens the link gets a seat.')
  const choice = await choiceOf(system, flags, defaultSizeIn(sizeOf(system.stdout)), playersOf(flags))
  const { mode = 'versus', cols, rows, maze, speed, wrap } = choice
  const { rival: rivals = [], seed, spectate: isSpectating } = flags
  const rules = { mode, cols, rows, maze, speed, wrap, rivals, seed, isSpectating }
  requireTerminal(system)
  // The server is opened here, so that an address that cannot be used ends the command with its cause.
  const first = await openLobby(system, flags)
  const unused: LobbyServer[] = [first]
  const services = { openLobby: async () => unused.pop() ?? openLobby(system, flags) }
  await withBotLogs(system, flags, () => present(system, flags, async () => ({ name: 'lobby', rules }), services))
    .finally(first.close)
}
