import { randomBytes } from 'node:crypto';
import type { Surface } from '../../model/protocol';

interface PageOptions {
  surface: Surface;
  /** The origin of the extension's own files, as the policy must name it. */
  cspSource: string;
  script: string;
  style: string;
}

/** The webview's document. It holds nothing from the project, and can run only our script and reach no host. */
export function pageHtml({ surface, cspSource, script, style }: PageOptions): string {
  const nonce = randomBytes(16).toString('hex');
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${cspSource}`,
    `font-src ${cspSource}`,
    // A PNG is made by drawing the exported SVG as an image.
    'img-src data:',
  ].join('; ');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Diagram</title>
    <link rel="stylesheet" href="${style}" />
  </head>
  <body data-surface="${surface}" data-vscode-context='{"preventDefaultContextMenuItems": true}'>
    <script nonce="${nonce}" src="${script}"></script>
  </body>
</html>`;
}
