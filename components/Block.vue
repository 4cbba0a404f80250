<!--
  Lines of text that change. They go into one text node, because Temir shifts whatever it draws
  to the right of an emoji, and the node is told its size, so that Temir never measures it.
-->
<script setup lang="ts">
import { TBox } from '@temir/core'
import { computed } from 'vue'
import { TSizedText } from '../src/terminal/temir.ts'
import { widthOf } from '../src/terminal/text.ts'

const props = defineProps<{ lines: string[], width?: number }>()

const fixedWidth = computed(() => props.width ?? Math.max(1, ...props.lines.map(widthOf)))
// Temir never shows a text that began empty.
const text = computed(() => props.lines.join('\n') || ' ')
</script>

<template>
  <TBox>
    <TSizedText :width="fixedWidth" :height="lines.length">{{ text }}</TSizedText>
  </TBox>
</template>
