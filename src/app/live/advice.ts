// What the lobby says below its list of players.
import type { LobbyPlayer } from '../../live/protocol.ts'
import type { Live } from './model.ts'

/** From this round trip on, a turn often comes a move late at the normal speed. */
const LAGGING_MS = 90

export const isLagging = ({ ping, isAway }: LobbyPlayer) => !isAway && ping !== null && ping >= LAGGING_MS

/** Such as `24 ms` or `watches`. */
export function statusOf({ seat, ping, isAway }: LobbyPlayer): string {
  return isAway ? 'away' : [ping !== null && `${ping} ms`, seat === null && 'watches'].filter(Boolean).join(', ')
}

export function adviceFor(live: Live): { text: string, isWarning: boolean } {
  const lagging = live.players.filter(isLagging).map(({ name }) => name).join(', ')
  const warning = live.problem ?? (lagging && `Lag: the turns of ${lagging} will come late. A slower speed helps.`)
  if (warning)
    return { text: warning, isWarning: true }
  if (!live.isHost)
    return { text: live.isConnecting ? 'Connecting to the host...' : 'The host starts the match.', isWarning: false }
  if (!live.isUnvisited)
    return { text: 'Friends on your network open the link, or run temir-sg join LINK.', isWarning: false }
  const otherAddress = live.hasOtherAddresses ? ' Or press a for another address.' : ''
  const text = 'Nobody yet? All must be on one Wi-Fi, and not a guest one. Let Node.js through the firewall.'
  return { text: text + otherAddress, isWarning: true }
}
