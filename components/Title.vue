<!-- The game's name. -->
<script setup lang="ts">
import { computed } from 'vue'
import { Lines } from '../src/terminal/index.ts'
import { hasPaintedFloor } from './art/board.ts'
import { paintTitle } from './art/samples.ts'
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
const SMALL_ASCII = ['S  N  A  K  E'.padStart(16), '-===========>>   ()']

const props = defineProps<{ isLarge: boolean }>()
const { theme, look, colours } = useContext()

const lines = computed(() => {
  const { title, frame } = theme.value
  if (props.isLarge && hasPaintedFloor(look.value))
    return paintTitle(LARGE, look.value)
  if (props.isLarge)
    return LARGE.map(row => Array.from(row, mark => title[mark] ?? '  ').join(''))
  return (frame.style === 'classic' ? SMALL_ASCII : SMALL).map(colours.accent)
})
</script>

<template>
  <Lines :lines="lines" />
</template>
