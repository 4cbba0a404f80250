<script setup lang="ts">
import { computed } from 'vue'
import { type Control, controlsOf } from '../src/app/controls.ts'
import { paint } from '../src/terminal/paint.ts'
import { firstThatFits } from '../src/terminal/text.ts'
import Block from './Block.vue'
import { useContext } from './context.ts'

const { game, theme, size } = useContext()

function write(controls: Control[], gap: string): string {
  const isPaused = game.screen.value === 'playing' && game.round.value!.isPaused.value && !game.isCramped.value
  const hints = controls.map(({ name, label }) => `${paint.bold(theme.value.arrows[name] ?? name)} ${paint.dim(label)}`)
  return [...(isPaused ? [paint.bold.yellow('Paused')] : []), ...hints].join(gap)
}

const line = computed(() => {
  const all = controlsOf(game).filter(({ label }) => label !== null)
  const minors = all.filter(({ isMinor }) => isMinor)
  const shorter = minors.map((_, index) => all.filter(control => !minors.slice(0, index + 1).includes(control)))
  return firstThatFits([write(all, '   '), ...[all, ...shorter].map(controls => write(controls, '  '))], size.value.columns)
})
</script>

<template>
  <Block :lines="[line]" />
</template>
