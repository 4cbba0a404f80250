import { useMediaQuery } from '@vueuse/core'

/** A laptop with a touch screen has touch, but only a phone or a tablet is used by touch first. */
export const hasTouch = useMediaQuery('(any-pointer: coarse)')
export const isTouchFirst = useMediaQuery('(pointer: coarse)')
export const isUpright = useMediaQuery(
  '(orientation: portrait) and (any-pointer: coarse), (orientation: portrait) and (max-width: 559px)',
)
