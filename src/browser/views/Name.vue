<!-- A name on one line. Without room for all of it, the part that differs from the other names stays in view. -->
<script setup lang="ts">
import { computed } from 'vue'
import { splitName } from '../../modes/short-name.ts'

/** In characters. */
const SHORTEST_START = 4
const ALWAYS_SHOWN = 3

const { name, among } = defineProps<{ name: string, among: readonly string[] }>()

const parts = computed(() => {
  const [start, [...end]] = splitName(name, among)
  return start.length < SHORTEST_START ? [name] : [start, end.splice(0, ALWAYS_SHOWN).join(''), end.join('')]
})
</script>

<template>
  <bdi><span v-for="(part, index) in parts" :key="index">{{ part }}</span></bdi>
</template>

<style scoped>
bdi {
  display: inline-flex;
  min-width: 0;
  max-width: 100%;
}

span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}

span:nth-child(2) {
  flex: none;
}

/* So large that the start gives up nothing until the end has gone. */
span:nth-child(3) {
  flex-shrink: 1000000;
}
</style>
