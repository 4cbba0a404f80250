// The entry of dist/guest.html, which a host serves. It comes over plain HTTP, so it has no `crypto.randomUUID`.
import { useSessionStorage } from '@vueuse/core'
import { useJoining } from '../../../composables/live/useJoining.ts'
import { joinLobby } from '../../live/join.ts'
import { readLink } from '../../live/link.ts'
import { newId } from '../../records/id.ts'
import { clipboardSharing } from '../tab/clipboard.ts'
import { startStandalone } from './start.ts'

/** It outlasts a reload, so the guest gets its seat back. */
const key = useSessionStorage('temir-sg/guest-key', newId() + newId())
const address = readLink(location.href) ?? { host: location.host, word: '', isSecure: location.protocol === 'https:' }

// The link of a new lobby may differ only after the #, and that does not reload the page.
addEventListener('hashchange', () => location.reload())
startStandalone({
  // A link to this page would be of no use later, so a shared message has a command instead.
  sharing: clipboardSharing,
  joinLobby: name => joinLobby({ address, key: key.value, name }).connection,
  useLobby: useJoining,
}, game => game.open({ name: 'lobby' }))
