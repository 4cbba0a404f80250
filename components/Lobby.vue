<!-- The lobby of live play: the link with its QR code, the rules, and who has joined. -->
<script setup lang="ts">
import { computed } from 'vue'
import { adviceFor } from '../src/app/live/advice.ts'
import { Box, Lines, Text } from '../src/terminal/index.ts'
import { clip, fold } from '../src/terminal/text.ts'
import { HEADER_AND_FOOTER } from '../src/terminal-layout/room.ts'
import { drawQrCode } from './art/qr-code.ts'
import { useContext } from './context.ts'
import LobbyPlayers from './LobbyPlayers.vue'

const NARROW = 40
/** Room for the longest name in large letters. */
const WIDE = 104
const ADVICE_LINES = 4
const QR_GAP = 2
const TALLER_HINT = 'A taller window shows a QR code.'

const { game, theme, size, look, colours, smallestScale } = useContext()
const live = game.live!
const hosting = live.isHost ? live : null

const linkLines = computed(() => hosting?.invitation ? fold(hosting.invitation.link, size.value.columns, 3) : [])
const roomBelowLink = computed(() => size.value.rows - HEADER_AND_FOOTER - linkLines.value.length)
const gap = computed(() => Number(roomBelowLink.value >= 20))
/** At 80 by 24, the QR code leaves no row for a gap above the footer. */
const lastGap = computed(() => Number(roomBelowLink.value >= 24))
const rows = computed(() => roomBelowLink.value - gap.value - lastGap.value)

/** The code needs half blocks and colour. It is as large as fits, and is left out where it does not fit whole. */
const qr = computed(() => {
  const modules = smallestScale === 1 ? hosting?.invitation?.qrCode ?? [] : []
  const fitsAcross = (scale: number) => scale * modules.length + QR_GAP + NARROW <= size.value.columns
  const scale = [2, 1].find(scale => fitsAcross(scale) && scale * modules.length <= 2 * rows.value) ?? 0
  return {
    lines: scale > 0 ? drawQrCode(modules, scale, look.value.depth) : [],
    width: scale > 0 && modules.length > 0 ? scale * modules.length + QR_GAP : 0,
    needsHeight: scale === 0 && modules.length > 0 && fitsAcross(1),
  }
})
const width = computed(() => rows.value >= 36 ? Math.min(WIDE, size.value.columns - qr.value.width) : NARROW)

const advice = computed(() => adviceFor(live))
const adviceLines = computed(() => fold(advice.value.text, width.value, ADVICE_LINES))
const rowsForLists = computed(() => {
  return rows.value - Number(qr.value.needsHeight) - adviceLines.value.length - 2 * gap.value
})

/** A low screen shows one setting at a time. */
const settings = computed(() => {
  const all = hosting?.settings ?? []
  const isRoomForAll = all.length + live.players.length <= rowsForLists.value
  return isRoomForAll ? all : [hosting?.chosenSetting ?? all.at(0) ?? []].flat()
})
</script>

<template>
  <Box flex-direction="column" align-items="center">
    <Text v-for="line in linkLines" :key="line" bold>{{ line }}</Text>
    <Text v-if="qr.needsHeight" dim>{{ TALLER_HINT }}</Text>
    <Box :margin-top="gap" :margin-bottom="lastGap" align-items="center">
      <Box v-if="qr.width > 0" :width="qr.width">
        <Lines :lines="qr.lines" />
      </Box>
      <Box :width="width" :min-height="qr.lines.length" flex-direction="column">
        <Text v-if="!hosting" bold>{{ clip(live.rules, width) }}</Text>
        <Text v-for="setting in settings" :key="setting.label" separator=" ">
          <Text :color="colours.accent">{{ setting === hosting?.chosenSetting ? theme.pointer : ' ' }}</Text>
          <Text :width="6" :dim="setting !== hosting?.chosenSetting">{{ setting.label }}</Text>
          <Text :color="setting === hosting?.chosenSetting ? colours.accent : undefined">
            {{ `< ${clip(setting.value, width - 13)} >` }}
          </Text>
        </Text>
        <Box :margin-y="gap" :flex-grow="1">
          <LobbyPlayers :width="width" :rows="rowsForLists - Math.max(1, settings.length)" />
        </Box>
        <Text v-for="line in adviceLines" :key="line" :color="advice.isWarning ? colours.accent : undefined">
          {{ line }}
        </Text>
      </Box>
    </Box>
  </Box>
</template>
