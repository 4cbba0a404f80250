import { computed, onScopeDispose, shallowRef } from 'vue'
import type { Invitation } from '../../src/app/live/model.ts'
import type { Platform } from '../../src/app/platform.ts'
import type { GuestConnection, LobbyServer } from '../../src/live/connections.ts'

/** How often the addresses are read again. The host may move to another network, such as a phone's hotspot. */
const RECHECK_MS = 2000

/** Runs the lobby's server, and keeps its link up to date. */
export function useInvitation({ clock, openLobby }: Platform, onGuest: (guest: GuestConnection) => void) {
  const links = shallowRef<string[]>([])
  const linkIndex = shallowRef(0)
  const warning = shallowRef<string | null>(null)
  const failure = shallowRef<string | null>(null)
  let server: LobbyServer | undefined
  let cancelRecheck: (() => void) | undefined
  let isClosed = false

  const invitation = computed<Invitation | null>(() => {
    const link = links.value.at(linkIndex.value % links.value.length)
    return link ? { link, qrCode: server!.qrCodeOf(link), hasOtherLinks: links.value.length > 1 } : null
  })

  function recheck(): void {
    const now = server!.links()
    if (String(now) !== String(links.value))
      links.value = now
    warning.value = server!.warning()
    cancelRecheck?.()
    cancelRecheck = clock.after(RECHECK_MS, recheck)
  }

  function changeWord(): void {
    server!.changeWord()
    recheck()
  }

  openLobby?.().then((opened) => {
    if (isClosed)
      return opened.close()
    server = opened
    recheck()
    opened.listen(onGuest)
  }, (error: Error) => { failure.value = `Cannot host: ${error.message}` })

  onScopeDispose(() => {
    isClosed = true
    cancelRecheck?.()
    server?.close()
  })

  return { invitation, warning, failure, changeWord, showNextLink: () => { linkIndex.value++ } }
}
