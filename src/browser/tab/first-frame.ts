import { promiseTimeout } from '@vueuse/core'

const PATIENCE_MS = 1000

/** The first frame waits for the best score and Continue, so that nothing in it jumps, but only until this resolves. */
export const firstFrameDeadline = () => promiseTimeout(PATIENCE_MS)
