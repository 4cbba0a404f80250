<!-- A Vue app in a terminal. Run it with `npm run example`. -->
<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { Box, Text, useTerminal } from '../src/terminal/index.ts'

const items = reactive(['🍞 bread', '🧀 cheese', '🍋 lemons'].map(name => ({ name, isBought: false })))
const cursor = ref(0)
const missing = computed(() => items.filter(item => !item.isBought))

const { size, isLeaving, leave } = useTerminal({
  onKey({ name }) {
    if (name === 'up' || name === 'down')
      cursor.value = (cursor.value + items.length + (name === 'up' ? -1 : 1)) % items.length
    if (name === 'space')
      items[cursor.value].isBought = !items[cursor.value].isBought
    if (name === 'q')
      leave()
  },
})
</script>

<template>
  <Box>
    <!-- The last frame stays in the scrollback. -->
    <Text v-if="isLeaving">Still to buy: {{ missing.map(item => item.name).join(', ') || 'nothing' }}</Text>
    <Box v-else :width="size.columns" :height="size.rows" align-items="center" justify-content="center">
      <Box flex-direction="column" border-style="round" :padding-x="2">
        <Text v-if="missing.length === 0" color="green">All done!</Text>
        <Text v-for="(item, index) in items" :key="item.name" :color="index === cursor ? 'cyan' : undefined">
          <Text :width="2" bold>{{ index === cursor ? '>' : '' }}</Text>
          <Text :dim="item.isBought">[{{ item.isBought ? 'x' : ' ' }}] {{ item.name }}</Text>
        </Text>
        <Text dim>↑↓ pick, Space tick, q quit</Text>
      </Box>
    </Box>
  </Box>
</template>
