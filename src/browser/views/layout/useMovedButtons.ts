import { onBeforeUpdate, onUpdated, type Ref } from 'vue'
import { markMoved } from '../../tab/pointer.ts'

function positionsIn(parent: HTMLElement | null): Map<Element, string> {
  const buttons = Array.from(parent?.querySelectorAll('button') ?? [])
  return new Map(buttons.map((button) => {
    const { x, y } = button.getBoundingClientRect()
    return [button, `${x},${y}`]
  }))
}

/** After each render of the calling component, reports the buttons in `parent` that have appeared or moved. */
export function useMovedButtons(parent: Readonly<Ref<HTMLElement | null>>): void {
  let before = new Map<Element, string>()

  onBeforeUpdate(() => { before = positionsIn(parent.value) })
  onUpdated(() => {
    for (const [button, position] of positionsIn(parent.value)) {
      if (position !== before.get(button))
        markMoved(button)
    }
  })
}
