// A link to this page with a code after the `#`: how one is sent, and how one is opened.
import { watch } from 'vue'
import type { GameModel, Round } from '../../app/model.ts'
import type { ShareOutcome, ShareTargets } from '../../app/platform.ts'
import { raceCommand, raceLink } from '../../app/sharing/message.ts'
import { clipboardSharing } from '../tab/clipboard.ts'

/** The query is left out. It is whatever a chat added to the link that this player opened, such as a tracker. */
const addressOfPage = () => location.origin + location.pathname

async function openSheet(message: Promise<string>): Promise<ShareOutcome> {
  const text = await message
  try {
    await navigator.share({ text })
    return 'handedOver'
  }
  catch (error) {
    return (error as Error).name === 'AbortError' ? 'closed' : clipboardSharing.copy(message)
  }
}

export const linkSharing: ShareTargets = {
  // A path on this disk is of no use to a friend.
  invite: code => location.protocol.startsWith('http') ? raceLink(addressOfPage(), code) : raceCommand(code),
  copy: clipboardSharing.copy,
  get openSheet() { return 'share' in navigator ? openSheet : undefined },
}

/**
 * Opens the code in the address now, and whenever the address gets a new one. The code stays there while its board
 * waits, because "Open in Safari" in a chat's own browser passes the address on.
 */
export function followLinks(game: GameModel): void {
  let linked: Round | null = null

  /** Without the code in the address, a reload does not start the race again, and the same link works twice. */
  function removeCode(): void {
    linked = null
    history.replaceState(history.state, '', location.href.split('#')[0])
  }

  function openLink(): void {
    // The browser writes a space or a line break in a wrapped code as `%20` or `%0A`.
    const text = location.hash.slice(1).replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    if (text === '')
      return
    const before = game.round
    linked = null
    game.pause()
    game.sharing.openCode(text)
    if (game.round === before)
      removeCode()
    else
      linked = game.round
  }

  watch([() => game.round, () => game.round?.engine.ticks], ([round, ticks]) => {
    if (linked && (round !== linked || ticks !== 0))
      removeCode()
  }, { flush: 'sync' })
  openLink()
  // An entry with a state is not a new link: Back or Forward has led to a code that was opened before.
  addEventListener('hashchange', () => history.state === null ? openLink() : removeCode())
}
