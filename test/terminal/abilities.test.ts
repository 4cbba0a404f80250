import { WriteStream } from 'node:tty'
import { expect, onTestFinished, test, vi } from 'vitest'
import { canShowUnicode, colourDepthOf } from '../../src/terminal/abilities.ts'
import { dieOf } from '../../src/terminal/signals.ts'

test.each([
  [{}, true],
  [{ LANG: 'en_US.UTF-8', TERM: 'xterm' }, true],
  [{ LC_ALL: '', LC_CTYPE: 'de_DE.utf8', LANG: 'C' }, true],
  [{ LC_CTYPE: 'UTF-8', TERM: 'vte-256color' }, true],
  [{ LC_ALL: 'C', LANG: 'en_US.UTF-8' }, false],
  [{ LANG: 'en_US.ISO-8859-1' }, false],
  [{ LANG: 'C.UTF-8', TERM: 'vt100' }, false],
  [{ TERM: 'vt220-8bit' }, false],
  [{ TERM: 'linux' }, false],
])('Unicode with %j: %s', (env, can) => {
  expect(canShowUnicode(env)).toBe(can)
})

test.each([
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', NO_COLOR: '1' }, 0],
  [{ TERM: 'xterm' }, 4],
  [{ TERM: 'unheard-of' }, 4],
  [{ TERM: 'xterm-256color', NO_COLOR: '' }, 8],
  [{ TERM: 'screen-256color' }, 8],
  [{ TERM: 'screen', TMUX: 'socket' }, 8],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', CI: 'true' }, 24],
  [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor', STY: '1.pts-0' }, 8],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', STY: '1.pts-0' }, 8],
  [{ TERM: 'screen', COLORTERM: 'truecolor' }, 8],
  [{ TERM: 'screen-256color', COLORTERM: 'truecolor', TMUX: 'socket' }, 24],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', FORCE_COLOR: '0' }, 0],
  [{ TERM: 'xterm-256color', FORCE_COLOR: 'false' }, 0],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '1' }, 4],
  [{ TERM: 'screen', STY: '1.pts-0', FORCE_COLOR: '3' }, 24],
])('the colour depth with %j is %i', (env, depth) => {
  expect(colourDepthOf(WriteStream.prototype, env)).toBe(depth)
})

test('on Windows, Ctrl-C ends with 130, not with the status of a fault', () => {
  const exit = vi.fn(() => { throw new Error('exited') })
  vi.stubGlobal('process', { platform: 'win32', exit })
  onTestFinished(() => vi.unstubAllGlobals())
  expect(() => dieOf('SIGINT')).toThrow('exited')
  expect(exit).toHaveBeenCalledWith(130)
})
