import { existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { start } from './measure.js'

/** The path of Debian's nsnake, or `null` if it is not installed. */
export const NSNAKE = existsSync('/usr/games/nsnake') ? '/usr/games/nsnake' : null

export async function measureNsnake(report) {
  if (!NSNAKE)
    return report('nsnake', 'skipped', 'not installed')
  const nsnake = start(NSNAKE, [])
  await nsnake.seen('Quit')
  await sleep(500)
  const idle = await nsnake.observe(3)
  nsnake.pty.write('\r')
  await nsnake.seen('Score')
  let writes = 0
  nsnake.pty.onData(() => writes++)
  // Short enough that nsnake's snake does not reach the wall.
  const seconds = 5
  const playing = await nsnake.observe(seconds)
  await nsnake.stop()
  const pace = `${(writes / seconds).toFixed(1)} writes a second`
  report('nsnake: bytes a write', playing.bytes * seconds / writes, pace)
  report('nsnake: CPU in play, ms a second', playing.cpuMs, `on its menu ${idle.cpuMs.toFixed(1)}`)
}
