import { availableParallelism } from 'node:os'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { constantImports } from './test/support/constant-imports.ts'

const COMPONENT_TESTS = 'test/components/**/*.test.ts'
/** `vi.mock` has no effect on modules that an earlier file has loaded. */
const MOCKING_TESTS = 'test/records/{faults,many-games}.test.ts'
/** The tests of the store's rules run over the disk, and again over IndexedDB. */
const STORE_TESTS = 'test/records/{store,states,rounds,released,backups}.test.ts'

/** Projects start in the order of their names, so the one with the slow files is first. */
const PROJECTS = [
  { name: 'common', include: ['test/**/*.test.ts'], exclude: [COMPONENT_TESTS, MOCKING_TESTS] },
  { name: 'components', include: [COMPONENT_TESTS], environment: './test/support/client-environment.ts' },
  { name: 'mocks', include: [MOCKING_TESTS], isolate: true },
  { name: 'over IndexedDB', include: [STORE_TESTS], provide: { place: 'IndexedDB' } },
]

/** The files that a worker runs share their modules, so a test must undo any change to a global. */
const SETTINGS = { isolate: false, testTimeout: 120_000, hookTimeout: 120_000 }

export default defineConfig({
  test: {
    // Many tests wait for a game that plays in real time, and the extra workers use the cores meanwhile.
    maxWorkers: availableParallelism() + 2,
    projects: PROJECTS.map(project => ({ plugins: [vue(), constantImports], test: { ...SETTINGS, ...project } })),
  },
})
