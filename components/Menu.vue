<script setup lang="ts">
import { computed } from 'vue'
import { paint } from '../src/terminal/paint.ts'
import { padding } from '../src/terminal/text.ts'
import Block from './Block.vue'
import { useContext } from './context.ts'

const WIDTH = 24

const props = defineProps<{ isRoomy: boolean }>()
const { game: { menu }, theme } = useContext()

function write(label: string, value: string, index: number): string {
  const line = index === menu.cursor.value
    ? `${paint.green(theme.value.pointer)} ${label} ${paint.bold.green(value)}`
    : `  ${paint.dim(label)} ${value}`
  return line + padding(line, WIDTH)
}

const lines = computed(() => {
  const settings = menu.settings.value.map(({ label, value }, index) => write(label.padEnd(5), `< ${value} >`, index))
  const entries = menu.entries.value.map(({ key, label }, index) => write(key, label, settings.length + index))
  return [...settings, ...(props.isRoomy ? [''] : []), ...entries]
})
</script>

<template>
  <Block :lines="lines" />
</template>
