export const STYLE = `
:root { color-scheme: light dark; --ink: #1b1f24; --soft: #59636e; --line: #d8dee4; --page: #fff; --panel: #f6f8fa;
  --good: #1a7f37; --warn: #8a5a00; --held: #0b5cad; --bad: #c1121f; --mark: #ffe0dc }
@media (prefers-color-scheme: dark) { :root { --ink: #e6edf3; --soft: #9aa7b4; --line: #333c46; --page: #0f1318;
  --panel: #181e25; --good: #56d364; --warn: #e3b341; --held: #79b8ff; --bad: #ff8a80; --mark: #5a1e1e } }
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 62rem; padding: 2rem 1.25rem 4rem; font: 15px/1.5 system-ui, sans-serif;
  color: var(--ink); background: var(--page); overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.6rem }
h2 { margin: 2.5rem 0 .5rem; padding-top: 1.25rem; border-top: 1px solid var(--line); font-size: 1.2rem }
h3 { margin: 1.5rem 0 .5rem; font-size: 1rem }
p, ul, ol { margin: .5rem 0 }
code, pre { font: 13px/1.5 ui-monospace, monospace }
pre { margin: .5rem 0; padding: .6rem .75rem; border-radius: 6px; background: var(--panel); white-space: pre-wrap;
  overflow: hidden }
mark { background: var(--mark); color: inherit; border-bottom: 2px solid var(--bad) }
table { width: 100%; margin: .5rem 0; border-collapse: collapse; table-layout: fixed }
th, td { padding: .35rem .75rem .35rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
th, dt, .soft { color: var(--soft); font-weight: 400 }
dl { display: grid; grid-template-columns: 8rem 1fr; gap: .15rem .75rem; margin: .5rem 0 }
dd { margin: 0; min-width: 0; overflow: hidden }
article { margin: .5rem 0; padding: .1rem 0 .1rem .9rem; border-left: 3px solid var(--line); break-inside: avoid }
article.flagged { border-color: var(--bad) }
.badge { padding: 0 .5rem; border: 1px solid; border-radius: 1rem; font-size: .8rem; font-weight: 600;
  white-space: nowrap; vertical-align: middle; color: var(--soft) }
.good { color: var(--good) } .warn { color: var(--warn) } .held { color: var(--held) } .bad { color: var(--bad) }
.alarm { margin: 1rem 0; padding: .75rem 1rem; border: 2px solid var(--bad); border-radius: 6px }
.unseen { padding: 0 .2rem; border: 1px dashed var(--warn); border-radius: 3px; color: var(--warn); font-size: .85em }
.way { margin: .3rem 0 } .way span.step { padding: .1rem .45rem; border-radius: 4px; background: var(--panel) }
`;
