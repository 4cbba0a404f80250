// Drives WebKitGTK, which has Safari's engine, over plain W3C WebDriver. Puppeteer cannot.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:net'
import { delimiter, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { scratchFolder, until } from '../support/terminal.ts'

const KEYS = { Enter: '\uE007', Control: '\uE009', ArrowUp: '\uE013', ArrowDown: '\uE015' }

const isOnPath = name => process.env.PATH.split(delimiter).some(folder => existsSync(join(folder, name)))
export const hasWebKit = ['WebKitWebDriver', 'Xvfb'].every(isOnPath)

/** Starts a program, which ends with the test, as does all that it has started. */
function start(program, args, env = {}) {
  const options = { env: { PATH: process.env.PATH, ...env }, stdio: ['ignore', 'pipe', 'ignore'], detached: true }
  const child = spawn(program, args, options)
  const ended = once(child, 'exit')
  onTestFinished(async () => {
    process.kill(-child.pid)
    await ended
  })
  return child
}

async function freePort() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Returns as much of Puppeteer's `Page` as the helpers in browser.ts need. */
export async function openWebKit() {
  const [display] = await once(start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']).stdout, 'data')
  const port = await freePort()
  const env = { DISPLAY: `:${Number(display)}`, HOME: scratchFolder(), WEBKIT_DISABLE_COMPOSITING_MODE: '1' }
  start('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], env)

  async function post(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: 'POST', body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok)
      throw new Error(`${value.error}: ${value.message}`)
    return value
  }

  await until(() => fetch(`http://127.0.0.1:${port}/status`))
  const { sessionId } = await post('session', { capabilities: { alwaysMatch: {} } })
  const call = (command, body = {}) => post(`session/${sessionId}/${command}`, body)
  const act = (type, actions) => call('actions', { actions: [{ type, id: type, actions }] })

  return {
    goto: url => call('url', { url }),
    reload: () => call('refresh'),
    goBack: () => call('back'),
    evaluate: (task, ...args) => call('execute/sync', { script: `return (${task})(...arguments)`, args }),
    keyboard: {
      /** Takes one key, or a chord such as `Control+v`. */
      press(chord) {
        const each = type => chord.split('+').map(key => ({ type, value: KEYS[key] ?? key }))
        return act('key', [...each('keyDown'), ...each('keyUp').reverse()])
      },
    },
    mouse: {
      click: (x, y) => act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    },
  }
}
