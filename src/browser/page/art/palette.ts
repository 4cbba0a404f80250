import type { Skin } from './skin.ts'

export interface Palette {
  ground: readonly [string, string]
  wall: string
  wallSide: string
  snake: Skin
  winner: Skin
  ghost: Skin
  text: string
  danger: string
}

export const INK = '#10202b'
export const APPLE = '#f4434f'
export const GEM = '#c05cf5'
export const GOLD = '#ffc531'

export const LIGHT: Palette = {
  ground: ['#fbfaef', '#f1f3e1'],
  wall: '#8d9bb8',
  wallSide: '#66759a',
  snake: { hues: [142, 200], saturation: 68, lightness: 42 },
  winner: { hues: [44, 22], saturation: 96, lightness: 52 },
  ghost: { hues: [255, 255], saturation: 55, lightness: 62 },
  text: '#17332a',
  danger: '#e02d3c',
}

export const DARK: Palette = {
  ground: ['#15222f', '#192837'],
  wall: '#566c96',
  wallSide: '#384a6e',
  snake: { hues: [105, 195], saturation: 66, lightness: 54 },
  winner: { hues: [48, 24], saturation: 96, lightness: 57 },
  ghost: { hues: [250, 250], saturation: 80, lightness: 84 },
  text: '#f2f8f4',
  danger: '#ff6470',
}
