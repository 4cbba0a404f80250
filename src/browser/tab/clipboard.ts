import type { ShareTargets } from '../../app/platform.ts'
import { raceCommand } from '../../app/sharing/message.ts'

/** Safari copies only during a click, so it gets the promise of the text at once. Firefox has this from 127. */
async function write(text: Promise<string>): Promise<void> {
  if (!('ClipboardItem' in window))
    return navigator.clipboard.writeText(await text)
  const type = 'text/plain'
  await navigator.clipboard.write([new ClipboardItem({ [type]: text.then(ready => new Blob([ready], { type })) })])
}

export const clipboardSharing: ShareTargets = {
  invite: raceCommand,
  copy: message => write(message).then(() => 'copied', () => 'refused'),
}
