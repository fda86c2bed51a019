const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * A script tag inside a script could end it early, or keep it from ending. An escaped letter means the same in a
 * string, a template, a regular expression and a name.
 */
const escapeScript = (code: string): string =>
  code.replace(/(?<=<\/?)s(?=cript[\s/>])/gi, (letter) => `\\u00${letter.charCodeAt(0).toString(16)}`);

/** A page that one script fills. The empty icon saves the browser from asking for one. */
export function gamePage(title: string, script: string, saveAs = ''): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="#11121c">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>html, body { height: 100%; margin: 0; background: #11121c; color: #fff; overscroll-behavior: none }</style>
<body data-save-as="${escapeHtml(saveAs)}"><noscript>This game needs JavaScript.</noscript>
<script type="module">${escapeScript(script)}</script>
</body>
</html>
`;
}
