import type { Ref } from 'vue'
import type { Saves } from '../src/app/model.ts'
import type { Platform } from '../src/app/platform.ts'
import type { Screen } from '../src/app/screen.ts'
import type { Remark } from '../src/app/words.ts'

/** What `useGame` shares with the composables that it is built from. `GameModel` describes the members. */
export interface GameCore {
  platform: Platform
  saves: Saves
  screen: Readonly<Ref<Screen>>
  notice: Ref<Remark | null>
  open: (screen: Screen) => void
}
