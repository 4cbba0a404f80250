<script setup lang="ts">
import Logo from './home/Logo.vue'

defineProps<{ reason: string }>()
</script>

<template>
  <main class="message" role="alert">
    <Logo />
    <h1>The game cannot open</h1>
    <p class="sentence dim">{{ reason }}</p>
  </main>
</template>
