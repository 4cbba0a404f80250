<!-- The pages that the player sees between games. -->
<script setup lang="ts">
import type { Component } from 'vue'
import type { HomePage } from '../src/app/screen.ts'
import Campaign from './Campaign.vue'
import { useContext } from './context.ts'
import Lobby from './Lobby.vue'
import MainMenu from './MainMenu.vue'
import Records from './Records.vue'

const PAGES: Record<HomePage, Component> = { home: MainMenu, campaign: Campaign, records: Records, lobby: Lobby }

const { game } = useContext()
</script>

<template>
  <component :is="PAGES[game.screen.name as HomePage]" />
</template>
