<script setup lang="ts">
import { TBox } from '@temir/core'
import Board from './Board.vue'
import { useContext } from './context.ts'

const { scene } = useContext().game
</script>

<template>
  <TBox>
    <Board :scene="scene!" />
  </TBox>
</template>
