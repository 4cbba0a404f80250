import { beforeEach, expect, test, vi } from 'vitest'
import { createKeyboard } from '../../src/terminal/keyboard.ts'

beforeEach(() => {
  vi.useFakeTimers()
  return () => vi.useRealTimers()
})

/** What the keyboard makes of some reads. A number among them is a wait, in ms. */
function decode(reads, options = {}) {
  const events = []
  const note = name => () => events.push(name)
  const { read } = createKeyboard({
    locale: '',
    escapeDelay: () => 25,
    onKey: key => events.push(key.name),
    onPaste() {},
    onInterrupt: note('interrupt'),
    onSuspend: note('suspend'),
    onFocus: note('focus'),
    onBlur: note('blur'),
    ...options,
  })
  for (const each of reads) {
    if (typeof each === 'number')
      vi.advanceTimersByTime(each)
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
  ['focus reports', ['\x1B[I\x1B[O'], ['focus', 'blur']],
  ['a paste', ['\x1B[200~q\x03\x1B[A\x1B', 100, 'x\x1B[201~p'], ['p']],
  ['a paste that halts on the way', ['\x1B[200~ab', 5000, 'quit\x1B[201~'], []],
  ['a key typed after a paste that never ended', ['\x1B[200~ab', 1000, '\x03'], ['interrupt']],
  ['Alt and a letter', ['\x1Bw', 100], ['w']],
  ['a question mark', ['?؟'], ['?', '?']],
  ['function keys', ['\x1BOP\x1B[15~\x1B[[A\x1B[7$p'], ['f1', 'f1', 'p']],
  ['the number pad with NumLock', ['8426\r\n'], ['8', '4', '2', '6', 'enter', 'enter']],
  ['the number pad in application mode', ['\x1BOx\x1BOt\x1BO2r\x1BOM\x1BOk'], ['8', '4', '2', 'enter', '+']],
  ['the number pad without NumLock', ['\x1B[A\x1B[E\x1B[1~\x1BOF\x1B[5;2~'], ['up', 'home', 'end', 'pageup']],
  ['Ctrl-C and Ctrl-Z with modifyOtherKeys', ['\x1B[27;5;99~\x1B[27;5;', '122~'], ['interrupt', 'suspend']],
  ['other keys with modifyOtherKeys', ['\x1B[27;2;63~\x1B[27;2;87~\x1B[27;5;113~\x1B[27;3;97~'], ['?', 'w', 'a']],
  ['kitty\'s Ctrl-C, with locks and in Russian', ['\x1B[99;197u\x1B[1089::99;5u'], ['interrupt', 'interrupt']],
  ['kitty\'s Esc, at once, and its text keys', ['\x1B[27u\x1B[13u\x1B[47:63;2;63u'], ['escape', 'enter', '?']],
  ['kitty\'s presses and releases', ['\x1B[1;1:1A\x1B[1;1:3A\x1B[112;1:2u\x1B[112;1:3u'], ['up', 'p']],
  ['kitty\'s number pad, Shift and Super-Q', ['\x1B[57407;129u\x1B[57417u\x1B[57441;2u\x1B[113;9u'], ['8', 'left']],
  ['a code that is no character, and Ctrl-C in a paste', ['\x1B[99999999999u\x1B[200~\x1B[99;5u\x1B[201~'], []],
  ['the wheel and a click', ['\x1B[<64;8;4M\x1B[<0;2;6m\x1B[M`qsp'], ['p']],
  ['a mouse report in pieces', ['\x1B[<64;', 50, '8;4M\x1B[M`', 50, 'qs'], []],
  ['a letter whose bytes come apart', [[0xD1], [0x8B]], ['s']],
])('%s', (_, reads, events) => {
  expect(decode(reads)).toEqual(events)
})

test('a paste is reported once and whole, however it is split', () => {
  const pastes = []
  const reads = ['\x1B[20', '0~> sg1\r', [0xF0, 0x9F], [0x90, 0x8D], 5000, 'ab\x1B[2', '01~q\x1B[201~']
  expect(decode(reads, { onPaste: text => pastes.push(text) })).toEqual(['q'])
  expect(pastes).toEqual(['> sg1\r🐍ab'])
})

test.each([[349, ['up']], [350, ['escape', 'up']]])('with a delay of 350 ms, an arrow split by %i ms', (ms, events) => {
  expect(decode(['\x1B', ms, '[A'], { escapeDelay: () => 350 })).toEqual(events)
})

test('the start of a slow arrow is no Esc if Esc stopped being harmless while it waited', () => {
  const delays = [25]
  expect(decode(['\x1B', 200, '[A'], { escapeDelay: () => delays.pop() ?? 350 })).toEqual(['up'])
})

// What the keys w, a, s, d, p, m and q type, by xkeyboard-config, and for Korean by the two-set keyboard.
test.each([
  ['Russian', '', 'цфывзьй'],
  ['Russian with Caps Lock', '', 'ЦФЫВЗЬЙ'],
  ['Ukrainian', '', 'цфівзьй'],
  ['Serbian', 'sr_RS.UTF-8', 'њасдпмљ'],
  ['Mongolian', 'mn_MN.UTF-8', 'цйыбзтф'],
  ['Greek', '', 'ςασδπμ;'],
  ['Hebrew', 'he_IL.UTF-8', '\'שדגפצ/'],
  ['Arabic', '', 'صشسيحةض'],
  ['Persian', '', 'صشسیحپض'],
  ['Korean', '', 'ㅈㅁㄴㅇㅔㅡㅂ'],
  ['Thai', '', 'ไฟหกยทๆ'],
  ['Georgian', '', 'წასდპმქ'],
  ['Armenian', '', 'ոասդպմք'],
])('%s letters act as the Latin keys in their places', (_, locale, typed) => {
  expect(decode([typed], { locale }).join('')).toBe('wasdpmq')
})

test('punctuation stays itself on a Latin layout, and so does a letter with an accent', () => {
  expect(decode([';/\'é', 'ςa;']).join('')).toBe(';/\'éwa;')
})

test('the character that was typed comes with the key', () => {
  const keys = []
  decode(['Ы\r'], { onKey: key => keys.push(key) })
  expect(keys).toEqual([{ name: 's', typed: 'ы', text: 'Ы' }, { name: 'enter', typed: 'enter', text: '\r' }])
})
