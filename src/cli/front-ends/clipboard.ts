import type { Environment } from '../../terminal/abilities.ts'

/** Puts text on this computer's clipboard, and says whether it got there. */
export async function copyToSystem(text: string, env: Environment): Promise<boolean> {
  // Over SSH, the player sits at another computer.
  if (env.SSH_CONNECTION || env.SSH_TTY)
    return false
  const { writeText } = await import('tinyclip')
  return writeText(text).then(() => true, () => false)
}
