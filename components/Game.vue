<!-- A game in play, or a replay. Its figures are in the Header and its keys in the Footer, so the board stays clear. -->
<script setup lang="ts">
import Board from './Board.vue'
</script>

<template>
  <Board />
</template>
