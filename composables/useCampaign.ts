import { computed, proxyRefs, shallowRef } from 'vue'
import type { Campaign } from '../src/app/model.ts'
import type { CampaignScreen } from '../src/app/screen.ts'
import { newestOpenStage, STAGE_COUNT } from '../src/modes/campaign/index.ts'
import type { Store } from '../src/records/store.ts'

/** The map of the stages. The stars and the open stages are worked out from the stored games. */
export function useCampaign(store: Store, screen: CampaignScreen): Campaign {
  const stars = shallowRef<number[]>([])
  const problem = shallowRef<string | null>(null)
  const picked = shallowRef(screen.stage)
  const newestOpen = computed(() => newestOpenStage(stars.value))

  function refresh(): void {
    store.stars().then(
      (read) => { stars.value = read },
      (error: Error) => { problem.value = `Cannot read the records: ${error.message}` },
    )
  }

  function choose(number: number): void {
    if (number >= 1 && number <= STAGE_COUNT)
      picked.value = number
  }

  refresh()
  const chosen = computed(() => picked.value ?? newestOpen.value)
  return proxyRefs({ stars, newestOpen, chosen, problem, choose, refresh })
}
