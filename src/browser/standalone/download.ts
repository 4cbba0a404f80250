/** Some browsers read the file only after they have asked the player where to put it. */
const KEEP_MS = 10 * 60 * 1000

/** Hands `temir-sg-NAME.json` to the browser as a download, and resolves to that name. */
export async function downloadJson(name: string, text: string, extension = 'json'): Promise<string> {
  const link = document.createElement('a')
  link.download = `temir-sg-${name}.${extension}`
  link.href = URL.createObjectURL(new Blob([text], { type: `application/${extension}` }))
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS)
  return link.download
}
