import { shallowRef } from 'vue'

/** Home leaves its preview out of the app's first frame, so that the menu appears sooner. */
export const isFirstFrame = shallowRef(true)
