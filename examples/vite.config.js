// For a project of your own: see "From an empty folder to a command" in docs/terminal.md.

export default async function config({ command }) {
  // @temir/cli loads this file into its own Vite 3, which has its own Vue plugin and crashes on a newer one.
  if (command === 'serve')
    return { server: { preTransformRequests: false } } // Vite would print each compile error again.
  const { default: vue } = await import('@vitejs/plugin-vue')
  return {
    plugins: [vue()],
    build: {
      target: 'node20',
      lib: { entry: 'app/main.ts', formats: ['cjs'], fileName: 'main' },
      rolldownOptions: {
        // Temir's layout engine breaks when it is bundled, and the app must share Temir's Vue and chalk.
        external: [/^node:/, '@temir/core', 'vue', 'chalk'],
        output: { codeSplitting: false, banner: '#!/usr/bin/env node\nprocess.env.NODE_ENV ??= "production"' },
      },
    },
  }
}
