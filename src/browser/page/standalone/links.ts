// A link to this page with a code after the `#`: how one is sent, and how one is opened.
import { raceCommand } from '../../../app/challenge.ts'
import type { Sharing } from '../../../app/host.ts'
import type { GameModel } from '../../../app/model.ts'
import { clipboardSharing } from '../clipboard.ts'

const addressOfPage = () => location.origin + location.pathname + location.search

export const linkSharing: Sharing = {
  // A path on this disk is of no use to a friend.
  invite: code => location.protocol.startsWith('http') ? `${addressOfPage()}#${code}` : raceCommand(code),
  async send(text) {
    if (!navigator.share)
      return clipboardSharing.send(text)
    try {
      await navigator.share({ text })
      return 'handedOver'
    }
    catch (error) {
      const wasCancelled = (error as Error).name === 'AbortError'
      return wasCancelled ? 'handedOver' : clipboardSharing.send(text)
    }
  },
}

/** Opens the code in the address now, and whenever the address gets a new one. */
export function followLinks(game: GameModel): void {
  function openLink(): void {
    // The browser writes a space or a line break in a wrapped code as `%20` or `%0A`.
    const text = location.hash.slice(1).replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    if (text === '')
      return
    // Without the code in the address, a reload does not start the race again, and the same link works twice.
    history.replaceState(null, '', location.href.split('#')[0])
    game.pause()
    game.openCode(text)
  }

  openLink()
  addEventListener('hashchange', openLink)
}
