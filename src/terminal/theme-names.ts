export const THEME_NAMES = ['emoji', 'blocks', 'ascii'] as const
export type ThemeName = typeof THEME_NAMES[number]
