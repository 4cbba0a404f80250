import { raceCommand } from '../../app/challenge.ts'
import type { Sharing } from '../../app/host.ts'

export const clipboardSharing: Sharing = {
  invite: raceCommand,
  async send(message) {
    try {
      await navigator.clipboard.writeText(message)
      return 'copied'
    }
    catch {
      return 'refused'
    }
  },
}
