import { useFileDialog } from '@vueuse/core'
import type { PickFile } from '../../app/platform.ts'
import { MAX_BACKUP_BYTES } from '../../records/backup/format.ts'

// One input serves the whole page, so it cannot be collected as garbage while its dialog is open.
const picker = useFileDialog({ multiple: false, reset: true })
let onChosen: Parameters<PickFile>[0]

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    // One byte over the largest limit is enough to refuse a huge file.
    return new Uint8Array(await file.slice(0, MAX_BACKUP_BYTES + 1).arrayBuffer())
  }
  catch (error) {
    throw new Error('The browser could not read the file.', { cause: error })
  }
}

picker.onChange((files) => {
  const file = files?.[0]
  if (file)
    onChosen(() => bytesOf(file))
})

export const pickFile: PickFile = (use) => {
  onChosen = use
  picker.open()
}
