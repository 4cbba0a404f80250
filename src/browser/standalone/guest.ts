// The entry of dist/guest.html, which a host serves.
import { useJoining } from '../../../composables/live/useJoining.ts'
import { press } from '../../app/controls/index.ts'
import { isInMatch } from '../../app/controls/live.ts'
import type { GameModel } from '../../app/model.ts'
import { systemClock } from '../../app/platform.ts'
import type { JoinLobby } from '../../live/connections.ts'
import { joinLobby } from '../../live/join.ts'
import { newDeviceId } from '../../live/key.ts'
import { readLink } from '../../live/link.ts'
import { clipboardSharing } from '../tab/clipboard.ts'
import { withLocalStorage } from './local-storage.ts'
import { startStandalone } from './start.ts'

const DEVICE = 'temir-sg/device'

const deviceId = withLocalStorage(storage => storage.getItem(DEVICE)) ?? newDeviceId()
withLocalStorage(storage => storage.setItem(DEVICE, deviceId))

/** The address is read for each connection, since the player can type the word into the lobby. */
const connect: JoinLobby = (name, onEvent) => {
  const address = readLink(location.href) ?? { host: location.host, word: '', isSecure: location.protocol === 'https:' }
  return joinLobby({ address, deviceId, name, onEvent, clock: systemClock })
}

/** On a phone, a swipe from the edge is Back. In a match, a spare entry in the history keeps that on this page. */
function followAddress(game: GameModel): void {
  // Browsers skip an entry that a page adds without a tap or a key.
  for (const event of ['keydown', 'pointerup']) {
    addEventListener(event, () => {
      if (!isInMatch(game) || history.state === 'spare')
        return
      history.replaceState('link', '')
      history.pushState('spare', '')
    })
  }
  addEventListener('popstate', ({ state }) => {
    if (state === 'link')
      return isInMatch(game) ? press(game, 'm') : history.back()
    // Opening the link again, or one with another word, does not reload the page.
    if (game.live?.isHost !== false)
      game.enter('rejoin')
    else if (game.live.isConnecting || game.live.endReason)
      game.live.retry()
  })
}

// A link to this page would be of no use later, so a shared message has a command instead.
startStandalone({ sharing: clipboardSharing, joinLobby: connect, useLobby: useJoining }, (game) => {
  game.enter('rejoin')
  followAddress(game)
})
