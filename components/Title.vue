<script setup lang="ts">
import { computed } from 'vue'
import { Lines } from '../src/terminal/index.ts'
import { paint } from '../src/terminal/paint.ts'
import { useContext } from './context.ts'

// The word is made of the theme's own cells: the S is a snake, from its tail `t` to its head `h`.
const LARGE = [
  '##h.f.#..#.###.#..#.###',
  '#.....##.#.#.#.#.#..#..',
  '####..#.##.###.##...##.',
  '...#..#..#.#.#.#.#..#..',
  't###..#..#.#.#.#..#.###',
]
const SMALL = ['█▀▀ █▄ █ ▄▀▄ █▄▀ ██▀', '▄▄█ █ ▀█ █▀█ █ █ █▄▄']
const SMALL_ASCII = ['S  N  A  K  E'.padStart(16), '-=##########>>   ()']

const props = defineProps<{ isLarge: boolean }>()
const { theme } = useContext()

const lines = computed(() => {
  const { body, head, tail, food, frame } = theme.value
  const cells: Record<string, string> = { '#': body, 'h': head.right, 't': tail.right, 'f': food, '.': '  ' }
  if (props.isLarge)
    return LARGE.map(row => Array.from(row, mark => cells[mark]).join(''))
  return (frame === 'classic' ? SMALL_ASCII : SMALL).map(line => paint.green(line))
})
</script>

<template>
  <Lines :lines="lines" />
</template>
