import type { Skin } from './skin.ts'

export interface Palette {
  ground: readonly [string, string]
  wall: string
  wallSide: string
  /** By seat. */
  snakes: Skin[]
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
  snakes: [
    { hues: [142, 200], saturation: 68, lightness: 42, mark: 'spot' },
    { hues: [305, 270], saturation: 62, lightness: 52, mark: 'band' },
    { hues: [36, 20], saturation: 92, lightness: 47, mark: 'diamond' },
    { hues: [222, 235], saturation: 30, lightness: 42, mark: 'cross' },
  ],
  winner: { hues: [44, 22], saturation: 96, lightness: 52, mark: 'spot' },
  ghost: { hues: [255, 255], saturation: 55, lightness: 62, mark: 'spot' },
  text: '#17332a',
  danger: '#e02d3c',
}

export const DARK: Palette = {
  ground: ['#15222f', '#192837'],
  wall: '#566c96',
  wallSide: '#384a6e',
  snakes: [
    { hues: [105, 195], saturation: 66, lightness: 54, mark: 'spot' },
    { hues: [310, 275], saturation: 72, lightness: 62, mark: 'band' },
    { hues: [38, 22], saturation: 94, lightness: 53, mark: 'diamond' },
    { hues: [215, 230], saturation: 32, lightness: 64, mark: 'cross' },
  ],
  winner: { hues: [48, 24], saturation: 96, lightness: 57, mark: 'spot' },
  ghost: { hues: [250, 250], saturation: 80, lightness: 84, mark: 'spot' },
  text: '#f2f8f4',
  danger: '#ff6470',
}
