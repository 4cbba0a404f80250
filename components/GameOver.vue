<script setup lang="ts">
import { TBox } from '@temir/core'
import { computed } from 'vue'
import { verdictOf } from '../src/app/verdict.ts'
import { printable } from '../src/modes/printable.ts'
import { paint } from '../src/terminal/paint.ts'
import { clip, firstThatFits } from '../src/terminal/text.ts'
import Block from './Block.vue'
import Board from './Board.vue'
import { useContext } from './context.ts'
import CoveredBoard from './CoveredBoard.vue'

const PANEL_COLS = 20
const PANEL_ROWS = 6
const PANEL_TEXT_WIDTH = 2 * PANEL_COLS - 2
/** What the small board's border holds. */
const CAPTION_WIDTH = 34

const { game, theme, size } = useContext()
const verdict = computed(() => verdictOf(game.round.value!))
const hasSpareLines = computed(() => size.value.rows >= game.board.value!.rows + 6)
const fitsPanel = computed(() => game.board.value!.cols >= PANEL_COLS && game.board.value!.rows >= 2 * PANEL_ROWS)

const title = computed(() => {
  const { isWin, title } = verdict.value
  return isWin ? paint.bold.yellow(`${theme.value.cheer} ${title} ${theme.value.cheer}`) : paint.bold.red(title)
})

const medal = computed(() => {
  const { medal, next } = verdict.value
  return theme.value.medal(medal) + (next ? `, ${next.points} to ${next.medal}` : '')
})

const panel = computed(() => {
  const { cause, standing, streak, problem, seed } = verdict.value
  const last = problem === null
    ? [standing?.text, streak].filter(Boolean).join(theme.value.separator) || paint.dim(clip(`Seed ${printable(seed)}`, PANEL_TEXT_WIDTH))
    : paint.red(clip(`Not saved: ${problem}`, PANEL_TEXT_WIDTH))
  return [title.value, `The snake ${cause}`, medal.value, last]
})

const captions = computed(() => {
  const { cause, standing } = verdict.value
  const endings = standing ? [standing.text, standing.brief].map(text => theme.value.separator + text) : ['']
  return {
    top: `${title.value}${theme.value.separator}${cause}`,
    bottom: firstThatFits(endings.map(ending => medal.value + ending), hasSpareLines.value ? size.value.columns : CAPTION_WIDTH),
  }
})
</script>

<template>
  <TBox>
    <CoveredBoard v-if="fitsPanel" :panel-cols="PANEL_COLS" :panel-rows="PANEL_ROWS">
      <TBox :flex-grow="1" :border-style="theme.frame" :border-color="verdict.isWin ? 'yellow' : 'red'" flex-direction="column" align-items="center">
        <Block v-for="(line, index) in panel" :key="index" :lines="[line]" />
      </TBox>
    </CoveredBoard>
    <TBox v-else-if="hasSpareLines" flex-direction="column" align-items="center">
      <Block :lines="[captions.top]" />
      <Board />
      <Block :lines="[captions.bottom]" />
    </TBox>
    <Board v-else :top-caption="captions.top" :bottom-caption="captions.bottom" />
  </TBox>
</template>
