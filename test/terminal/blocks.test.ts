// Each of these fails on Temir's own components and `render()`.
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { nextTick, provide, reactive } from 'vue'
import { toText } from '../../src/terminal/cells.ts'
import { TERMINAL } from '../../src/terminal/context.ts'
import { Box, Lines, Text } from '../../src/terminal/index.ts'
import { Painter } from '../../src/terminal/painter.ts'
import { mount } from '../../src/terminal/temir.ts'

/** Mounts a template over some state. `after` changes the state, and gives the frame as it would be printed. */
function show(template, initial = {}, colourDepth = 4) {
  const state = reactive(initial)
  const frames = []
  const errors = []
  const columns = vi.fn(() => 20)
  function setup() {
    provide(TERMINAL, { terminal: { colourDepth } })
    return state
  }
  const root = { template, components: { Box, Lines, Text }, setup }
  const onFrame = frame => frames.push(frame.map(toText))
  const view = mount(root, { columns, onFrame, onError: error => errors.push(error) })
  onTestFinished(view.unmount)

  async function after(changes = {}, withStyle = false) {
    Object.assign(state, changes)
    await nextTick()
    expect(errors).toEqual([])
    return new Painter(withStyle).print(frames.at(-1)).slice(0, -1)
  }

  return { frames, errors, columns, after }
}

test('one whole frame comes for each flush that changed something, and no timer runs', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => vi.useRealTimers())
  const { frames, after } = show('<Box><Text>{{ a }}</Text><Text>{{ b }}</Text></Box>', { a: 'a', b: 'b' })
  await after({ a: 'c', b: 'd' })
  expect(frames).toEqual([['ab'], ['cd']])
  expect(vi.getTimerCount()).toBe(0)
})

test('two apps do not take each other\'s place', () => {
  expect(['one', 'two'].map(word => show(`<Text>${word}</Text>`).frames)).toEqual([[['one']], [['two']]])
})

test('no handler is left on signals or uncaught errors', () => {
  const before = process.listenerCount('SIGTERM')
  show('<Text>a</Text>')
  expect(process.listenerCount('SIGTERM')).toBe(before)
  expect(process.listeners('uncaughtException').join()).not.toContain('ExitStatus')
})

test.each([
  ['a warning from Vue', '<Lines :lines="[]" width="many" />', 'Invalid prop'],
  ['a Box in a Text', '<Text><Box /></Text>', 'A Text holds only'],
])('%s is an error', (_, template, message) => {
  expect(String(show(template).errors[0])).toContain(message)
})

test('children stand in the template\'s order, however they come, go and move', async () => {
  const { after } = show(`
    <Box>
      <Text v-if="isOpen">(</Text>
      <template v-for="word in words" :key="word"><Text>{{ word }}</Text><Text v-if="isOpen">,</Text></template>
      <Text>.</Text>
    </Box>`, { isOpen: false, words: [] })
  const state = fc.record({ isOpen: fc.boolean(), words: fc.shuffledSubarray(['a', '🟧', 'cd', '蛇', '']) })
  for (const { isOpen, words } of fc.sample(state, { seed: 3, numRuns: 100 })) {
    const list = words.map(word => isOpen ? `${word},` : word).join('')
    expect(await after({ isOpen, words })).toBe(`${isOpen ? '(' : ''}${list}.`)
  }
})

test('a border stays in line to the right of an emoji', async () => {
  const { after } = show('<Box><Box border-style="classic"><Text>😃❤️</Text></Box><Text>x</Text></Box>')
  expect(await after()).toBe('+----+x\n|😃❤️|\n+----+')
})

test('a text does not overlap a box when they are centred on half a row', async () => {
  const { after } = show(`
    <Box :height="3" flex-direction="column" justify-content="center"><Lines :lines="['a']" /><Text>b</Text></Box>`)
  expect(await after()).toBe('\na\nb')
})

test('a prop can be taken away', async () => {
  const { after } = show('<Box><Box :border-style="border" :width="width"><Text>a</Text></Box><Text>|</Text></Box>', {
    border: 'classic', width: 5,
  })
  expect(await after({ border: undefined, width: undefined })).toBe('a|')
})

test('the parts of a text have styles and widths of their own, whatever the environment', async () => {
  const template = '<Text color="red">a<Text :bold="isBold" :width="3" align="right">b</Text><Text dim>c</Text></Text>'
  const { after } = show(template, { isBold: true })
  expect(await after({}, true)).toBe('\x1B[31ma  \x1B[1mb\x1B[22;2mc\x1B[m')
  expect(await after({ isBold: false }, true)).toBe('\x1B[31ma  b\x1B[2mc\x1B[m')
})

test.each([[24, '38;2;255;136;0'], [8, '38;5;214'], [4, '93']])('hex at %i bits is %s', async (depth, code) => {
  const template = '<Box><Text color="#ff8800">a<Text color="red">b</Text>c</Text><Text>d</Text></Box>'
  const { after } = show(template, {}, depth)
  expect(await after({}, true)).toBe(`\x1B[${code}ma\x1B[31mb\x1B[${code}mc\x1B[md`)
})

test.each(['orange', '#ff88', 'bold'])('the colour %s is refused, with those that there are', (colour) => {
  expect(show(`<Text color="${colour}">a</Text>`).errors[0].message).toMatch(/Use hex.* red, green, .* cyanBright/)
})

test('ready-made lines keep their colours, and change with no layout', async () => {
  const { after, columns } = show('<Lines :lines="lines" />', { lines: ['ab'] })
  const layouts = columns.mock.calls.length
  const line = '\x1B[38;2;255;128;100;48;5;200m▀▀\x1B[m'
  expect(await after({ lines: [line] }, true)).toBe(line)
  expect(columns).toHaveBeenCalledTimes(layouts)
  expect(await after({ lines: ['abc', 'd'] })).toBe('abc\nd')
})

test('lines in an absolute box hide what lies under them, and give it back', async () => {
  const { after } = show(`
    <Box>
      <Lines :lines="['🟧🟧🟧🟧', '🟧🟧🟧🟧', '########']" />
      <Box v-if="isShown" position="absolute" :margin-left="1" :margin-top="1">
        <Lines :lines="['a    ', '😃   ']" />
      </Box>
    </Box>`, { isShown: true })
  expect(await after()).toBe('🟧🟧🟧🟧\n a    🟧\n#😃   ##')
  expect(await after({ isShown: false })).toBe('🟧🟧🟧🟧\n🟧🟧🟧🟧\n########')
})
