import { expect, test } from 'vitest'
import { createKeyboard } from '../../src/terminal/keyboard.ts'
import { fakeClock } from '../support/app.ts'

/** What the keyboard makes of some reads. A number among them is a wait, in ms. */
function decode(...reads) {
  const clock = fakeClock()
  const events = []
  const note = name => () => events.push(name)
  const { read } = createKeyboard({ clock, escapeDelay: () => 25, onKey: key => events.push(key), onInterrupt: note('interrupt'), onSuspend: note('suspend'), onBlur: note('blur') })
  for (const each of reads) {
    if (typeof each === 'number')
      clock.advance(each)
    else
      read(Buffer.from(each))
  }
  return events
}

test.each([
  ['keys in one read', ['\x1B[A\x1B[Cp \r+,'], ['up', 'right', 'p', 'space', 'enter', '+', ',']],
  ['application-mode and modified arrows', ['\x1BOA\x1BOD\x1B[1;5B'], ['up', 'left', 'down']],
  ['capitals', ['WQ'], ['w', 'q']],
  ['control keys, which are not their letters', ['\x04\x17\x13'], []],
  ['a lone Esc', ['\x1B', 25], ['escape']],
  ['Esc twice', ['\x1B', 100, '\x1B', 100], ['escape', 'escape']],
  ['Esc, then a letter', ['\x1B', 100, 'm'], ['escape', 'm']],
  ['Esc, and a key before it has been reported', ['\x1B', 5, '\r', 100], ['escape', 'enter']],
  ['Esc twice, then an arrow', ['\x1B', 250, '\x1B', 250, '\x1B[D'], ['escape', 'escape', 'left']],
  ['Esc twice and an arrow in one read', ['\x1B\x1B\x1B[D'], ['escape', 'escape', 'left']],
  ['an arrow after an unfinished sequence', ['\x1B[', '\x1B[A\x1B[\x1B[D'], ['up', 'left']],
  ['a paste that ends in half a sequence', ['\x1B[200~a\x1B[\x1B', '[201~p'], ['p']],
  ['an arrow split quickly', ['\x1B', 5, '[D', 100], ['left']],
  ['an arrow split slowly after Esc', ['\x1B', 200, '[A'], ['escape', 'up']],
  ['an arrow split slowly after the bracket', ['\x1B[', 200, 'D'], ['left']],
  ['Ctrl-C in an unfinished sequence', ['\x1B[\x03'], ['interrupt']],
  ['Ctrl-Z after Esc', ['\x1B\x1A'], ['suspend']],
  ['a key long after an unfinished sequence', ['\x1B[', 1000, 'q'], ['q']],
  ['focus reports', ['\x1B[I\x1B[O'], ['blur']],
  ['a paste', ['\x1B[200~q\x03\x1B[A\x1B', 100, 'x\x1B[201~p'], ['p']],
  ['a paste that halts on the way', ['\x1B[200~ab', 5000, 'quit\x1B[201~'], []],
  ['a key typed after a paste that never ended', ['\x1B[200~ab', 1000, '\x03'], ['interrupt']],
])('%s', (_, reads, events) => {
  expect(decode(...reads)).toEqual(events)
})

test('the start of a slow arrow does not dismiss a game that ended while Esc waited', () => {
  const clock = fakeClock()
  const keys = []
  let delay = 25
  const { read } = createKeyboard({ clock, escapeDelay: () => delay, onKey: key => keys.push(key) })
  read(Buffer.from('\x1B'))
  delay = 350
  clock.advance(200)
  read(Buffer.from('[A'))
  expect(keys).toEqual(['up'])
})
