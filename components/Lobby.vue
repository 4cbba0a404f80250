<!-- The lobby of live play: the link with its QR code, who has joined, and the rules. -->
<script setup lang="ts">
import { computed } from 'vue'
import { adviceFor, isLagging, statusOf } from '../src/app/live/advice.ts'
import { Box, Lines, Text } from '../src/terminal/index.ts'
import { clip, fold } from '../src/terminal/text.ts'
import { drawQrCode } from './art/qr-code.ts'
import { drawSwatch } from './art/samples.ts'
import { useContext } from './context.ts'
import { HEADER_AND_FOOTER } from '../src/terminal-layout/room.ts'

const WIDTH = 40
const NAME_WIDTH = 19
const ADVICE_LINES = 4
const QR_GAP = 2

const { game, theme, size, look, smallestScale } = useContext()
const live = game.live!
const hosting = live.isHost ? live : null

const linkLines = computed(() => hosting?.invitation ? fold(hosting.invitation.link, size.value.columns, 3) : [])
const rows = computed(() => size.value.rows - HEADER_AND_FOOTER - linkLines.value.length)
const gap = computed(() => Number(rows.value >= 18))

/** The code needs half blocks and colour, and is left out where it does not fit whole. */
const qrLines = computed(() => {
  const modules = smallestScale === 1 ? hosting?.invitation?.qrCode : undefined
  const fits = modules && modules.length + QR_GAP + WIDTH <= size.value.columns && modules.length / 2 <= rows.value - 1
  return fits ? drawQrCode(modules, look.value.depth) : null
})
const advice = computed(() => adviceFor(live))
const adviceLines = computed(() => fold(advice.value.text, WIDTH, ADVICE_LINES))
const adviceColour = computed(() => advice.value.isWarning ? 'yellow' : undefined)
const rowsForLists = computed(() => rows.value - ADVICE_LINES - 3 * gap.value)

/** A low screen shows one setting at a time, and the players that lead up to the chosen one. */
const settings = computed(() => {
  const all = hosting?.settings ?? []
  if (all.length + live.players.length <= rowsForLists.value)
    return all
  return hosting?.chosenSetting ? [hosting.chosenSetting] : all.slice(0, 1)
})
const players = computed(() => {
  const room = rowsForLists.value - Math.max(1, settings.value.length)
  const first = Math.max(0, live.players.findIndex(player => player === hosting?.chosenGuest) + 1 - room)
  return live.players.map((player, index) => {
    const isYou = index === live.you
    const name = isYou && live.draftName !== null ? `${live.draftName}_` : player.name + (isYou ? ' (you)' : '')
    return { player, name: clip(name, NAME_WIDTH), isYou }
  }).slice(first, first + room)
})
</script>

<template>
  <Box flex-direction="column" align-items="center">
    <Text v-for="line in linkLines" :key="line" bold>{{ line }}</Text>
    <Box :margin-top="gap" align-items="center">
      <Box v-if="qrLines" :margin-right="QR_GAP">
        <Lines :lines="qrLines" />
      </Box>
      <Box :width="WIDTH" flex-direction="column">
        <Text v-if="!hosting" bold>{{ clip(live.rules, WIDTH) }}</Text>
        <Text v-for="setting in settings" :key="setting.label" separator=" ">
          <Text color="green">{{ setting === hosting?.chosenSetting ? theme.pointer : ' ' }}</Text>
          <Text :width="6" :dim="setting !== hosting?.chosenSetting">{{ setting.label }}</Text>
          <Text :color="setting === hosting?.chosenSetting ? 'green' : undefined">
            {{ `< ${clip(setting.value, WIDTH - 13)} >` }}
          </Text>
        </Text>
        <Box :margin-y="gap" :min-height="4" flex-direction="column">
          <Text v-for="({ player, name, isYou }, index) in players" :key="index" separator=" ">
            <Text color="green">{{ player === hosting?.chosenGuest ? theme.pointer : ' ' }}</Text>
            <Text>{{ player.seat === null ? '  ' : drawSwatch(player.seat, look) }}</Text>
            <Text :width="NAME_WIDTH" :bold="isYou">{{ name }}</Text>
            <Text :color="isLagging(player) ? 'yellow' : undefined">{{ statusOf(player) }}</Text>
          </Text>
        </Box>
        <Box :min-height="ADVICE_LINES" flex-direction="column">
          <Text v-for="line in adviceLines" :key="line" :color="adviceColour">{{ line }}</Text>
        </Box>
      </Box>
    </Box>
  </Box>
</template>
