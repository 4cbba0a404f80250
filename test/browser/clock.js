/** Runs in a page before its own code. Time then stands still there, and moves only by `runClock(ms)`. */
export function stopClock() {
  const FRAME_MS = 16
  /** Drawing is most of what a wait costs. So until its last part, frames are as rare as on a very slow device. */
  const SMOOTH_MS = 250
  const timers = new Map()
  const channel = new MessageChannel()
  let [now, end, count] = [0, 0, 0]

  performance.now = () => now
  window.setTimeout = (task, ms = 0) => {
    timers.set(++count, { task, due: now + Math.max(0, ms) })
    return count
  }
  window.requestAnimationFrame = (task) => {
    const delay = end - now > SMOOTH_MS ? Math.ceil((end - now) / 4) : FRAME_MS - now % FRAME_MS
    return window.setTimeout(() => task(now), delay)
  }
  window.clearTimeout = window.cancelAnimationFrame = id => timers.delete(id)

  window.runClock = async (ms) => {
    end = now + ms
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? []
      if (!timer || timer.due > end)
        break
      timers.delete(id)
      now = timer.due
      timer.task()
      // As between real timers, promises and rendering get their turn.
      await new Promise((resolve) => {
        channel.port1.onmessage = resolve
        channel.port2.postMessage(null)
      })
    }
    now = end
  }
}
