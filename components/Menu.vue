<script setup lang="ts">
import { TBox, TText } from '@temir/core'
import { computed } from 'vue'
import { useContext } from './context.ts'

const props = defineProps<{ isRoomy: boolean }>()
const { game: { menu }, theme } = useContext()

const rows = computed(() => {
  const settings = menu.settings.value.map(({ label, value }) => ({ label: label.padEnd(6), value: `< ${value} >`, gap: 0 }))
  const entries = menu.entries.value.map(({ key, label }, index) => ({ label: `${key} `, value: label, gap: Number(props.isRoomy && index === 0) }))
  return [...settings, ...entries].map((row, index) => ({ ...row, isChosen: index === menu.cursor.value }))
})
</script>

<template>
  <TBox flex-direction="column" :width="24">
    <TBox v-for="(row, index) in rows" :key="index">
      <TBox :padding-top="row.gap">
        <TText color="green">{{ row.isChosen ? theme.pointer : ' ' }}</TText>
        <TText :dim-color="!row.isChosen">{{ ` ${row.label}` }}</TText>
        <!-- Temir takes `false` for bold too. -->
        <TText :color="row.isChosen ? 'green' : undefined" :bold="row.isChosen || undefined">{{ row.value }}</TText>
      </TBox>
    </TBox>
  </TBox>
</template>
