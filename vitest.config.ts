import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'

const COMPONENT_TESTS = 'test/components/**/*.test.ts'
/** These leave nothing behind, so they can share their modules and the JIT's work. */
const PURE_TESTS = 'test/{bots,engine,modes}/**/*.test.ts'
/** The tests of the store's rules run over the disk, and again over IndexedDB. */
const STORE_TESTS = 'test/records/{store,states,rounds,released,backups}.test.ts'

export default defineConfig({
  plugins: [vue()],
  test: {
    // By default one core is spared, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'node', include: ['test/**/*.test.ts'], exclude: [COMPONENT_TESTS, PURE_TESTS] } },
      { extends: true, test: { name: 'pure', include: [PURE_TESTS], isolate: false } },
      { extends: true, test: { name: 'IndexedDB', include: [STORE_TESTS], provide: { place: 'IndexedDB' } } },
      {
        extends: true,
        test: { name: 'components', include: [COMPONENT_TESTS], environment: './test/support/client-environment.ts' },
      },
    ],
  },
})
