/** The installed package that a file is part of. */
export function packageOf(file: string): { folder: string, name: string } | null {
  const match = file.match(/^(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)/)
  return match && { folder: match[0], name: match[1] }
}
