/** The report's style sheet. It follows the reader's light or dark setting; pictures stay dark. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #eceef2; --card: #fff; --border: #d8dce3; --text: #20242c; --faint: #666e7d;
  --link: #a94f00; --error: #c62f2c; --warning: #946c00; --note: #1668c0;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #1b1d22; --card: #22252b; --border: #32363f; --text: #dfe2e8; --faint: #8d95a3;
    --link: #f6ad63; --error: #f2726f; --warning: #e8c04f; --note: #6cb2f5;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 1240px; margin: 0 auto; padding: 32px 20px; overflow-wrap: anywhere;
  background: var(--page); color: var(--text); font: 14px/1.45 Inter, system-ui, sans-serif;
}
h1, h2, p, ul, figure { margin: 0; padding: 0; }
h1 { font-size: 28px; }
h2 { margin-bottom: 14px; font-size: 19px; }
h2 small { margin-left: 8px; color: var(--faint); font-size: 13px; font-weight: 400; }
a { color: var(--link); font-weight: 600; text-decoration: none; }
code { margin-left: 6px; font-size: 12px; }
nav, section {
  margin-top: 20px; padding: 16px 20px;
  border: 1px solid var(--border); border-radius: 10px; background: var(--card);
}
section { content-visibility: auto; contain-intrinsic-size: auto 800px; }
.kicker, thead th {
  color: var(--faint); font-size: 11px; font-weight: 600; letter-spacing: .04em; text-transform: uppercase;
}
table { width: 100%; border-collapse: collapse; font-size: 13px; }
th, td { padding: 3px 0; font-weight: 400; text-align: left; overflow-wrap: normal; }
tbody tr { border-top: 1px solid var(--border); }
.figure, .place { padding-left: 14px; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
.verdict { width: 68%; padding-left: 28px; }
.faint { color: var(--faint); }
.error { color: var(--error); --mark: #f2726f; }
.warning { color: var(--warning); --mark: #e8c04f; }
.note { color: var(--note); }
.sheet { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 24px; margin-bottom: 16px; }
.sheet table { margin-top: 14px; }
.sheet p { font-weight: 600; }
.sheet p.faint { font-size: 12px; font-weight: 400; }
figure { display: grid; align-items: center; overflow: hidden; border-radius: 6px; background: #14171c; }
figure svg { width: 100%; height: auto; max-height: 680px; }
.mark circle { fill: var(--mark); stroke: #14171c; stroke-width: 4; }
.mark text { fill: #14171c; font-size: 24px; font-weight: 700; text-anchor: middle; dominant-baseline: central; }
.gauge { width: 30%; padding-left: 14px; }
.gauge span { display: block; overflow: hidden; border-radius: 3px; background: var(--border); }
.gauge i { display: block; min-width: 2px; height: 6px; background: currentcolor; }
details { padding: 6px 0; border-top: 1px solid var(--border); }
summary { cursor: pointer; }
.tag {
  margin-right: 4px; padding: 1px 8px; border-radius: 10px; font-size: 12px; font-weight: 600;
  background: color-mix(in srgb, currentcolor 14%, transparent);
}
li { display: flex; gap: 8px; margin: 4px 0 0 16px; font-size: 13px; }
li b { flex: none; width: 20px; height: 20px; font-size: 11px; line-height: 20px; text-align: center; }
li .number { border-radius: 50%; background: var(--mark); color: #14171c; }
.place { margin-left: auto; }
@media (max-width: 860px) { .sheet { grid-template-columns: minmax(0, 1fr); } }
@media print { section { content-visibility: visible; break-before: page; } }
`;
