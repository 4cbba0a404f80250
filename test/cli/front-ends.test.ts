import { Server } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { smallestScaleOf, themeOf } from '../../src/cli/front-ends/session.ts'
import { DEFAULT_PORT } from '../../src/live/link.ts'
import { serveLobby } from '../../src/live/server/serve.ts'

/** Makes this process look like one on another system, until the test ends. */
function pretend(platform, env) {
  for (const [name, value] of Object.entries({ platform, env })) {
    const real = Object.getOwnPropertyDescriptor(process, name)
    Object.defineProperty(process, name, { ...real, value })
    onTestFinished(() => void Object.defineProperty(process, name, real))
  }
  return { env, stdout: { getColorDepth: () => 24 } }
}

test.each([
  ['win32', {}, undefined, undefined, 'blocks', 1],
  ['win32', {}, undefined, 'emoji', undefined, 1],
  ['win32', { LANG: 'C' }, 'emoji', undefined, 'emoji', 1],
  ['win32', { WT_SESSION: 'a' }, undefined, undefined, undefined, 1],
  ['linux', { LANG: 'C' }, undefined, 'emoji', 'ascii', 2],
  ['linux', { LANG: 'C' }, 'auto', undefined, 'ascii', 2],
  ['linux', { LANG: 'C' }, 'ascii', undefined, 'ascii', 2],
  ['linux', { LANG: 'C' }, 'emoji', undefined, 'emoji', 1],
])('on %s with %j, --theme %s and %s remembered', async (platform, env, flag, remembered, theme, scale) => {
  const [system, flags] = [pretend(platform, env), { theme: flag }]
  const store = { loadPreferences: async () => ({ theme: remembered }) }
  expect([await themeOf(system, flags, store), smallestScaleOf(system, flags)]).toEqual([theme, scale])
})

test('a lobby takes a free port if Windows has reserved the usual one, unless that was asked for', async () => {
  const { listen } = Server.prototype
  const reserved = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (port, ...rest) {
    if (port !== DEFAULT_PORT)
      return listen.call(this, port, ...rest)
    process.nextTick(() => this.emit('error', Object.assign(new Error('reserved'), { code: 'EACCES' })))
    return this
  })
  onTestFinished(() => reserved.mockRestore())
  const options = { page: Buffer.from('the page'), host: '127.0.0.1' }
  const lobby = await serveLobby(options)
  lobby.close()
  expect(reserved).toHaveBeenLastCalledWith(0, '127.0.0.1')
  await expect(serveLobby({ ...options, port: DEFAULT_PORT })).rejects.toThrow('reserved')
})
