// Puts a bundle's script, style, icon and licence notices into one HTML file, and into the same page for the site.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Plugin } from 'vite'

export interface OneFileOptions {
  /** An HTML file with a place such as `{{script}}` for each of the `parts` below. */
  template: string
  icon: string
  /** The site's web app manifest, which has the page's description. */
  manifest: string
  /** The files to write. */
  pages: Partial<Record<PageKind, string>>
}

/** A file that needs nothing else, the site's index.html, or the page that a host serves to its guests. */
type PageKind = 'file' | 'site' | 'guest'

const END_TAG = /<\/(script|style)/i
const COMMENT_END = /--!?>/

const SITE_TAGS = [
  '<link rel="manifest" href="manifest.json">',
  '<link rel="apple-touch-icon" href="icon-192.png">',
  '<meta property="og:image" content="icon-512.png">',
].join('\n    ')

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`

/**
 * The page can run only its own script, and cannot turn text into markup or code. It can request nothing, except that
 * the site loads its own manifest, icons and service worker, and a guest connects to its host.
 */
function policyFor(script: string, style: string, kind: PageKind): string {
  return [
    'default-src \'none\'',
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    // The tab's icon is inside the file, and the rivals' worker is made from the script's own text.
    ...kind === 'site'
      ? ['img-src data: \'self\'', 'worker-src blob: \'self\'', 'manifest-src \'self\'']
      : ['img-src data:', 'worker-src blob:'],
    ...kind === 'guest' ? ['connect-src \'self\''] : [],
    'base-uri \'none\'',
    'form-action \'none\'',
    'require-trusted-types-for \'script\'',
    'trusted-types vue default',
  ].join('; ')
}

export function oneFile({ template, icon, manifest, pages }: OneFileOptions): Plugin {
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
      for (const [kind, fileName] of Object.entries(pages) as [PageKind, string][]) {
        const parts: Record<string, string> = {
          script,
          style,
          notices,
          policy: policyFor(script, style, kind),
          icon: `data:image/svg+xml;base64,${readFileSync(icon, 'base64')}`,
          description: JSON.parse(readFileSync(manifest, 'utf8')).description,
          siteTags: kind === 'site' ? SITE_TAGS : '',
        }
        const source = readFileSync(template, 'utf8').replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name])
        this.emitFile({ type: 'asset', fileName, source })
      }
    },
  }
}
