import type { Component } from 'vue'
import { withConsoleOn } from './console.ts'
import type { StartApp } from './dev/hot-reload.ts'
import { createRunner } from './runner.ts'
import { dieOf } from './signals.ts'

/**
 * Shows a component full-screen, and exits when it has ended. Under @temir/cli, each save reloads it.
 *
 *     runApp(() => import('./App.vue'))
 */
export async function runApp(load: () => Promise<{ default: Component }>): Promise<void> {
  async function compile(): Promise<StartApp> {
    const { default: root } = await load()
    return async (onStart) => {
      const runner = createRunner()
      const running = withConsoleOn(process.stderr, { hold: process.stderr.isTTY }, () => runner.run(root))
      onStart(() => runner.end({ by: 'reload' }))
      const ending = await running
      if (ending.by === 'error')
        throw ending.error
      if (ending.by === 'signal')
        await dieOf(ending.signal)
      // The dev server would keep the process alive.
      if (ending.by === 'player')
        process.exit(0)
    }
  }

  if (import.meta.env.DEV)
    return (await import('./dev/hot-reload.ts')).hotReload(compile)
  const start = await compile()
  return start(() => {})
}
