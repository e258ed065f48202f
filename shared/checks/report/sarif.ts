import { identityOf, type Finding } from '../finding';
import { findingsOf, type ArchiveReport } from './archiveReport';
import { CATALOGUE } from './catalogue';
import { nameOfPlace } from './listing';

/** SARIF 2.1.0, whose levels have the names of our severities. `uri` locates the archive. */
export function sarifOf(report: ArchiveReport, uri: string, version: string): object {
  const rules = CATALOGUE.map(({ id, title, severity, isOptional }) => ({
    id,
    shortDescription: { text: title },
    defaultConfiguration: { level: severity, enabled: !isOptional },
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Wadwright', version, rules } },
        results: findingsOf(report).map((finding) => resultOf(finding, uri)),
      },
    ],
  };
}

function resultOf(finding: Finding, uri: string): object {
  const { rule, severity, map, message, at, elements } = finding;
  const text = `${map}${at ? ` (${nameOfPlace(at)})` : ''}: ${message}`;
  return {
    ruleId: rule,
    ruleIndex: CATALOGUE.findIndex(({ id }) => id === rule),
    level: severity,
    // In a SARIF message, brackets make a link and braces a placeholder.
    message: { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
    locations: [
      {
        physicalLocation: { artifactLocation: { uri } },
        logicalLocations: [{ name: map, kind: 'module' }],
      },
    ],
    partialFingerprints: { 'place/v1': identityOf(finding) },
    properties: { map, at, elements },
  };
}
