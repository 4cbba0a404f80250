import type { ConfigEnv, UserConfig } from 'vite'

export default async function config({ mode }: ConfigEnv): Promise<UserConfig> {
  // `npm run dev` loads this into the Vite 3 inside @temir/cli, which has its own Vue plugin and crashes on ours.
  if (mode === 'development')
    return { server: { preTransformRequests: false } } // Vite would print each compile error again.
  return (await import('./build/config.ts')).buildConfig()
}
