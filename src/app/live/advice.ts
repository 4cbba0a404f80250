// What the lobby says about its players.
import type { LobbyPlayer } from '../../live/protocol.ts'
import { counted } from '../words.ts'
import type { Hosting, Joining, Live } from './model.ts'

interface Advice {
  text: string
  isWarning: boolean
}

const hint = (text: string): Advice => ({ text, isWarning: false })
const warning = (text: string): Advice => ({ text, isWarning: true })

/** Such as `2 wins` or `away, 1 win`. */
export function statusOf({ lag, isAway, wins }: LobbyPlayer): string {
  return [isAway && 'away', lag !== null && `${lag} ms`, wins > 0 && counted(wins, 'win')].filter(Boolean).join(', ')
}

function adviceForHost({ invitation, networkWarning, isUnvisited, hasGuests }: Hosting): Advice {
  if (networkWarning && !hasGuests)
    return warning(networkWarning)
  if (!isUnvisited)
    return hint('Friends on your network open the link, or run temir-sg join LINK.')
  const otherLink = invitation?.hasOtherLinks ? ' Or press a for another address.' : ''
  const tips = 'All must be on one Wi-Fi, and not a guest one. Let Node.js through the firewall.'
  return warning(`Nobody yet? ${tips}${otherLink}`)
}

function adviceForGuest({ isConnecting, isMatchOn }: Joining): Advice {
  if (isConnecting)
    return hint('Connecting to the host...')
  return hint(isMatchOn ? 'A match is on. You play in the next one.' : 'The host starts the match.')
}

export function adviceFor(live: Live): Advice {
  const lagging = live.players.filter(({ lag }) => lag !== null).map(({ name }) => name).join(', ')
  if (live.problem)
    return warning(live.problem)
  if (lagging)
    return warning(`Lag: the turns of ${lagging} will come late. A slower speed helps.`)
  return live.isHost ? adviceForHost(live) : adviceForGuest(live)
}
