import { resolve } from 'node:path'
import envPaths from 'env-paths'

export function dataFolder(env: Record<string, string | undefined>): string {
  return resolve(env.TEMIR_SG_HOME || envPaths('temir-sg', { suffix: '' }).data)
}
