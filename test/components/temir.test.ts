// Each of these fails on Temir's stock `render()`.
import { TBox, TText } from '@temir/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { h, nextTick, ref } from 'vue'
import { mount, TSizedText } from '../../src/terminal/temir.ts'

function show(render) {
  const frames = []
  const errors = []
  const view = mount({ render }, {}, { columns: () => 20, onFrame: frame => frames.push(frame), onError: error => errors.push(error) })
  onTestFinished(view.unmount)
  return { frames, errors }
}

const text = (content, props = {}) => h(TBox, () => h(TText, props, content))

test('one whole frame comes for each flush that changed something, and no timer runs', async () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const [left, right] = [ref('a'), ref('b')]
  const { frames } = show(() => h(TBox, () => [text(() => left.value), text(() => right.value)]))
  left.value = 'c'
  right.value = 'd'
  await nextTick()
  expect(frames).toEqual(['ab', 'cd'])
  expect(vi.getTimerCount()).toBe(0)
})

test('two apps do not take each other\'s place', () => {
  const apps = ['one', 'two'].map(word => show(() => text(() => word)))
  expect(apps.map(app => app.frames)).toEqual([['one'], ['two']])
})

test('no handler is left on signals or uncaught errors', () => {
  const before = process.listenerCount('SIGTERM')
  show(() => text(() => 'a'))
  expect(process.listenerCount('SIGTERM')).toBe(before)
  expect(process.listeners('uncaughtException').join()).not.toContain('ExitStatus')
})

test('a warning from Vue is an error', () => {
  const { errors } = show(() => h({ props: { count: Number }, render: () => text(() => 'a') }, { count: 'many' }))
  expect(String(errors[0])).toContain('Invalid prop')
})

test('colour does not depend on the environment', () => {
  expect(show(() => text(() => 'a', { color: 'red' })).frames).toEqual(['\x1B[31ma\x1B[39m'])
})

test('sized text takes the size that it is told, not its own', async () => {
  const word = ref('unmeasured')
  const { frames } = show(() => h(TBox, () => [h(TSizedText, { width: word.value.length + 1, height: 1 }, () => word.value), text(() => '|')]))
  word.value = 'new'
  await nextTick()
  expect(frames).toEqual(['unmeasured |', 'new |'])
})
