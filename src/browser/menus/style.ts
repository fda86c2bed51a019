/** It applies inside a shadow root, so it neither affects the page nor is affected by it. */
export const STYLE = `
* { box-sizing: border-box; }
:host { position: absolute; inset: 0; container-type: size; }
dialog {
  all: initial; position: absolute; inset: 0; display: flex; overflow: auto; overscroll-behavior: contain;
  padding: max(12px, env(safe-area-inset-top)) max(12px, env(safe-area-inset-right))
    max(12px, env(safe-area-inset-bottom)) max(12px, env(safe-area-inset-left));
  background: #03040cb0; color: #e8ecff; color-scheme: dark; accent-color: #4ef;
  font: 600 clamp(14px, 2.4cqmin, 30px) / 1.3 ui-monospace, Menlo, Consolas, monospace;
}
section {
  margin: auto; width: min(100%, 20em); display: grid; grid-template-columns: 100%; gap: 6px; padding: 1em;
  background: #0d1230f8; border: solid #4ef; border-width: 2px 0; box-shadow: 0 0 4em #000;
}
section.wide { width: min(100%, 32em); }
h2 { margin: 0 0 .5em; font-size: 1.4em; letter-spacing: .15em; text-align: center; text-transform: uppercase; color: #4ef; }
p { margin: .3em 0; text-align: center; color: #b4bce0; font-weight: 400; overflow-wrap: anywhere; }
p:empty { display: none; }
[role=alert] { color: #f9b; }
button, select {
  min-height: max(44px, 2.4em); min-width: 44px; padding: 0 .7em; border: 1px solid #36427c; border-radius: 3px;
  background: #1a2350; color: inherit; font: inherit; cursor: pointer;
}
input { min-height: 44px; margin: 0; }
@media (pointer: fine) { button, select, input { min-height: 2.2em; } }
button:hover, select:hover { border-color: #4ef; }
:focus { outline: 2px solid #fe4; outline-offset: 1px; }
button:focus { background: #2c3a80; color: #fe4; }
.row { display: flex; align-items: center; gap: 6px; }
.row > span:first-child { flex: 1; min-width: 4em; }
.row > span::first-letter { text-transform: uppercase; }
label > :last-child { width: 50%; }
.bound { width: 68%; font-size: .85em; }
.dim { color: #b4bce0; font-weight: 400; white-space: pre; }
section.theatre { position: absolute; inset: 0; width: auto; display: flex; flex-flow: row wrap; align-content: end; padding: 6px; border: 0; background: #000; }
.theatre h2 { display: none; }
.theatre .screen { position: absolute; inset: 0 0 106px; }
.theatre .bar { width: 100%; }
.theatre input { flex: 1; min-width: 0; }
.theatre > :is(button, select) { flex: 1; height: 44px; min-height: 0; }
`;
