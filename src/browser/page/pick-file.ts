import { useFileDialog } from '@vueuse/core'
import type { PickFile } from '../../app/host.ts'
import { MAX_BACKUP_BYTES } from '../../records/backup/format.ts'

export const pickFile: PickFile = (use) => {
  const picker = useFileDialog({ multiple: false })
  picker.onChange((files) => {
    // One byte over the largest limit is enough to refuse a huge file.
    const start = files?.[0]?.slice(0, MAX_BACKUP_BYTES + 1)
    if (start) {
      use(() => start.arrayBuffer().then(bytes => new Uint8Array(bytes), () => {
        throw new Error('The browser could not read the file.')
      }))
    }
  })
  picker.open()
}
