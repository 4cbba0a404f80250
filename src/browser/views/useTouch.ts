import { useMediaQuery } from '@vueuse/core'

/** A laptop with a touch screen has touch, but only a phone or a tablet is used by touch first. */
export function useTouch() {
  return {
    hasTouch: useMediaQuery('(any-pointer: coarse)'),
    isTouchFirst: useMediaQuery('(pointer: coarse)'),
  }
}
