import { spawn } from 'node:child_process'
import type { Environment } from '../../terminal/abilities.ts'

const TIMEOUT_MS = 3000

/** The commands to try, in order. tinyclip would run them too, but without the two options in `pipeTo`. */
function unixToolsOf(env: Environment): string[] {
  if (process.platform === 'darwin')
    return ['pbcopy']
  return env.WAYLAND_DISPLAY ? ['wl-copy'] : ['xsel --clipboard --input', 'xclip -selection clipboard']
}

function pipeTo(command: string, text: string, env: Environment): Promise<boolean> {
  const [tool, ...args] = command.split(' ')
  const child = spawn(tool, args, {
    // xclip stays behind to serve each paste. In our process group, Ctrl-Z would stop it too.
    detached: true,
    // pbcopy reads its input in the locale's encoding.
    env: { ...env, LC_ALL: 'en_US.UTF-8' },
    stdio: ['pipe', 'ignore', 'ignore'],
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  child.stdin.on('error', () => {}).end(text)
  return new Promise(resolve => child.on('error', () => resolve(false)).on('exit', status => resolve(status === 0)))
}

/** Puts text on this computer's clipboard, and says whether it got there. */
export async function copyToSystem(text: string, env: Environment): Promise<boolean> {
  // Over SSH, the player sits at another computer.
  if (env.SSH_CONNECTION || env.SSH_TTY)
    return false
  if (['win32', 'android'].includes(process.platform) || env.WSL_DISTRO_NAME)
    return (await import('tinyclip')).writeText(text).then(() => true, () => false)
  for (const command of unixToolsOf(env)) {
    if (await pipeTo(command, text, env))
      return true
  }
  return false
}
