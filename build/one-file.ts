// Puts a bundle's script, style, icon and licence notices into one HTML file.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Plugin } from 'vite'

export interface OneFileOptions {
  /** An HTML file with the places `{{policy}}`, `{{icon}}`, `{{style}}`, `{{script}}` and `{{notices}}`. */
  template: string
  icon: string
  fileName: string
}

const END_TAG = /<\/(script|style)/i
const COMMENT_END = /--!?>/

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`

/** The page can run only its own script, can request nothing, and cannot turn text into markup or code. */
function policyFor(script: string, style: string): string {
  return [
    'default-src \'none\'',
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    // These two are not requests: the icon is inside the file, and the worker is made from the script's own text.
    'img-src data:',
    'worker-src blob:',
    'base-uri \'none\'',
    'form-action \'none\'',
    'require-trusted-types-for \'script\'',
    'trusted-types vue default',
  ].join('; ')
}

export function oneFile({ template, icon, fileName }: OneFileOptions): Plugin {
  return {
    name: 'one-file',
    enforce: 'post',
    generateBundle(_, bundle) {
      function take(extension: string): string {
        const output = Object.values(bundle).find(({ fileName }) => fileName.endsWith(extension))!
        delete bundle[output.fileName]
        // A browser turns CRLF into LF before it checks a hash.
        return String(output.type === 'chunk' ? output.code : output.source).replace(/\r\n?/g, '\n')
      }

      // Vue has `<!--` in a string, and the HTML parser gives that a meaning even inside a script.
      const script = take('.js').replaceAll('<!--', '\\x3C!--')
      const style = take('.css')
      const notices = `${readFileSync('LICENSE', 'utf8')}\n${take('.md')}`
      if (END_TAG.test(script + style) || COMMENT_END.test(notices))
        this.error('The bundle has text that would end its element, or its comment, in the HTML file.')
      const parts: Record<string, string> = {
        script,
        style,
        notices,
        policy: policyFor(script, style),
        icon: `data:image/svg+xml;base64,${readFileSync(icon, 'base64')}`,
      }
      const source = readFileSync(template, 'utf8').replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name])
      this.emitFile({ type: 'asset', fileName, source })
    },
  }
}
