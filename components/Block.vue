<!--
  Lines of text that change. They go into one text node, because Temir shifts whatever it draws
  to the right of an emoji, and the box and the node are told their size, so that nothing measures them.
-->
<script setup lang="ts">
import { TBox } from '@temir/core'
import { computed } from 'vue'
import { TSizedText } from '../src/terminal/temir.ts'
import { widthOf } from '../src/terminal/text.ts'

const props = defineProps<{ lines: string[] }>()

const width = computed(() => Math.max(1, ...props.lines.map(widthOf)))
// Temir never shows a text that began empty.
const text = computed(() => props.lines.join('\n') || ' ')
</script>

<template>
  <TBox :width="width" :height="lines.length">
    <TSizedText :width="width" :height="lines.length">{{ text }}</TSizedText>
  </TBox>
</template>
