<script setup lang="ts">
import { TBox, TText } from '@temir/core'
import { describeSize, windowNeededFor } from '../src/terminal/size.ts'
import Block from './Block.vue'
import { useContext } from './context.ts'
import Footer from './Footer.vue'

const { game: { board }, size } = useContext()
</script>

<template>
  <TBox :width="size.columns" :min-height="size.rows">
    <!-- The size needed comes first, for a window that shows only one line. -->
    <TBox :min-width="size.columns" flex-direction="column" align-items="center" justify-content="center">
      <TText color="yellow" bold>Needs {{ describeSize(windowNeededFor(board)) }}</TText>
      <TText>Window too small</TText>
      <Block :lines="[`(${describeSize(size)})`]" />
      <Footer />
    </TBox>
  </TBox>
</template>
