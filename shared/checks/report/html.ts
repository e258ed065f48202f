/** One page that needs no other file, no script and no network. */
import { counted } from '../../base/elements';
import { figure } from '../../base/figures';
import { escapeMarkup } from '../../base/markup';
import { capitalized } from '../../base/text';
import { countBySeverity, SEVERITIES, summaryOf, type Finding } from '../finding';
import type { Limit } from '../headroom';
import { findingsOf, mapCountOf, type ArchiveReport } from './archiveReport';
import { titleOfRule } from './catalogue';
import { byKind, nameOfPlace } from './listing';
import type { MapReport, Sheet } from './mapReport';
import { numberedOf } from './picture';
import { STYLE } from './style';
import type { Tally } from './tally';

const MOST_OF_A_KIND = 200;
const MOST_UNFOLDED = 12;
const NEAR_SHARE = 0.9;

/** Text that is already markup. */
class Markup {
  constructor(readonly text: string) {}
}

type Part = string | number | Markup | undefined | readonly Part[];

function textOfPart(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'object') return part.map(textOfPart).join('');
  return typeof part === 'number' ? figure(part) : escapeMarkup(part ?? '');
}

/** Escapes all that is put into it, so that no name from a file can become a tag. */
function markup(texts: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(texts.map((text, index) => text + textOfPart(parts[index])).join(''));
}

export function htmlOf(report: ArchiveReport): string {
  const { name, maps } = report;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${name}: release check</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>
<p class="kicker">Wadwright release check</p>
<h1>${name}</h1>
<p>${summaryOf(findingsOf(report))} in ${counted(mapCountOf(report), 'map')}</p>
</header>
${maps.length > 1 ? overviewOf(maps) : undefined}
${maps.map(sectionOf)}
</body>
</html>
`.text;
}

function overviewOf(maps: readonly MapReport[]): Markup {
  const rows = maps.map(({ name, findings, sheet }, index) => {
    const counts = countBySeverity(findings);
    const cells = SEVERITIES.map(
      (severity) =>
        markup`<td class="figure ${counts[severity] > 0 ? severity : 'faint'}">${counts[severity]}</td>`,
    );
    return markup`<tr><th><a href="#map${String(index)}">${name}</a></th>${cells}
<td class="verdict">${sheet?.verdicts.join(' ') ?? 'It cannot be read.'}</td></tr>\n`;
  });
  const headings = SEVERITIES.map((each) => markup`<th class="figure">${capitalized(each)}s</th>`);
  return markup`<nav><table>
<thead><tr><th>Map</th>${headings}<th class="verdict">Verdict</th></tr></thead>
<tbody>${rows}</tbody></table></nav>`;
}

function sectionOf({ name, findings, sheet }: MapReport, index: number): Markup {
  const numbered = numberedOf(findings);
  const kinds = [...byKind(findings).values()].map((alike) => kindOf(alike, numbered));
  return markup`<section id="map${String(index)}">
<h2>${name} <small>${sheet && `${sheet.game} · `}${summaryOf(findings)}</small></h2>
${sheet && sheetOf(sheet)}
${kinds}
</section>\n`;
}

function sheetOf({ picture, verdicts, tally, limits }: Sheet): Markup {
  return markup`<div class="sheet">
<figure>${new Markup(picture)}</figure>
<div>
${verdicts.map((verdict) => markup`<p>${verdict}</p>`)}
${tallyTable(tally)}
${limits.length > 0 ? limitsTable(limits) : undefined}
</div></div>`;
}

function tallyTable({ skills, rows }: Tally): Markup {
  const headings = skills.length > 0 ? skills : ['All'];
  const lines = rows.map(({ what, amounts }) => {
    const cells = amounts.map((amount) => markup`<td class="figure">${amount}</td>`);
    return markup`<tr><th>${what}</th>${cells}</tr>\n`;
  });
  return markup`<table>
<thead><tr><th>Single player${skills.length > 0 ? ', by skill' : ''}</th>
${headings.map((heading) => markup`<th class="figure">${heading}</th>`)}</tr></thead>
<tbody>${lines}</tbody></table>
<p class="faint">As placed: without what monsters drop or a skill adds.</p>`;
}

function limitsTable(limits: readonly Limit[]): Markup {
  const lines = limits.map(({ what, count, most }) => {
    const tone = count > most ? 'error' : count > most * NEAR_SHARE ? 'warning' : 'note';
    const width = Math.min(100, (100 * count) / most).toFixed(1);
    return markup`<tr><th>${capitalized(what)}</th>
<td class="figure">${count}</td><td class="figure faint">${most}</td>
<td class="gauge"><span><i class="${tone}" style="width:${width}%"></i></span></td></tr>\n`;
  });
  return markup`<table>
<thead><tr><th>Limits</th><th class="figure">Used</th><th class="figure">Most</th><td></td></tr></thead>
<tbody>${lines}</tbody></table>`;
}

function kindOf(alike: readonly Finding[], numbered: readonly Finding[]): Markup {
  const [{ rule, severity }] = alike;
  const items = alike.slice(0, MOST_OF_A_KIND).map((finding) => {
    const number = numbered.indexOf(finding) + 1;
    return markup`<li><b class="${number > 0 ? `number ${severity}` : ''}">${number || ''}</b>
<span>${finding.message}</span><span class="place faint">${finding.at ? nameOfPlace(finding.at) : ''}</span></li>\n`;
  });
  const left = alike.length - items.length;
  const isOpen = severity !== 'note' && alike.length <= MOST_UNFOLDED;
  return markup`<details${isOpen ? ' open' : ''}>
<summary><span class="tag ${severity}">${counted(alike.length, severity)}</span>
${titleOfRule(rule)} <code class="faint">${rule}</code></summary>
<ul>${items}${left > 0 ? markup`<li class="faint"><b></b>And ${left} more.</li>` : undefined}</ul>
</details>\n`;
}
