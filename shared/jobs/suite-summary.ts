import { type Changes, countCaseChanges } from '../domain/changes.ts';
import { countSuite } from '../domain/coverage.ts';
import type { SuiteReview } from '../domain/review.ts';
import type { Suite } from '../domain/suite.ts';
import type { Spend, Usage } from '../domain/usage.ts';
import { plural } from './progress-text.ts';

const WARNINGS_SHOWN = 10;

function scoreLine({ score, passed, threshold, weakestSection, sections }: SuiteReview): string {
  if (score === null) {
    return 'none: no model reviewed';
  }
  const weakest = sections.length > 1 && weakestSection;
  const outcome = `${score} of 100, ${passed ? 'passed' : 'not passed'} (threshold ${threshold})`;
  return weakest ? `${outcome}; weakest section "${weakest.title}" at ${weakest.score}` : outcome;
}

function dollars({ costUsd }: Spend): string {
  return costUsd === null ? 'unpriced' : `$${costUsd.toFixed(2)}`;
}

function tokensLine(usage: Usage): string {
  const { calls, reusedCalls, inputTokens, outputTokens } = usage;
  const slots = Object.entries(usage.bySlot).map(([id, spend]) => `${id} ${dollars(spend)}`);
  const bySlot = slots.length > 1 ? ` (${slots.join(', ')})` : '';
  const tokens = `${inputTokens.toLocaleString('en-US')} in, ${outputTokens.toLocaleString('en-US')} out`;
  const reused = reusedCalls > 0 ? ` (${reusedCalls} more reused)` : '';
  return `${tokens}, ${plural(calls, 'call')}${reused}, ${dollars(usage)}${bySlot}`;
}

function changeRows(changes: Changes | undefined): [string, string][] {
  if (!changes) {
    return [];
  }
  const { fromVersion, toVersion, keptCases, affected } = changes;
  const counts = countCaseChanges(changes);
  const cases = `${keptCases} kept, ${counts.changed} changed, ${counts.new} new, ${counts.obsolete} obsolete, ${counts['needs-review']} to review`;
  const leaning = new Set(affected.flatMap(({ caseIds }) => caseIds)).size;
  const toCheck = leaning > 0 ? `; ${leaning} more affected by what they refer to` : '';
  return fromVersion === toVersion
    ? [['Changes', `none: it stays at version ${toVersion}`]]
    : [['Changes', `version ${fromVersion} to ${toVersion}: ${cases}${toCheck}`]];
}

/** What a finished job came to, in a few lines of plain text. */
export function suiteSummary(suite: Suite, files: string[]): string {
  const counts = countSuite(suite);
  const notTestable = counts.requirements - counts.testable;
  const hidden = suite.warnings.length - WARNINGS_SHOWN;
  const rows: [string, string][] = [
    ['Cases', `${counts.ready} ready (${counts.generated} generated, ${counts.filteredOut} filtered out)`],
    [
      'Coverage',
      `${counts.covered} of ${plural(counts.testable, 'testable requirement')}; ${notTestable} not testable`,
    ],
    ...changeRows(suite.changes),
    ['Score', scoreLine(suite.review)],
    ['Questions', `${counts.questions} for the specification's author`],
    ['Tokens', suite.engine === 'rules' ? 'none: the rules engine ran' : tokensLine(suite.usage)],
    ...files.map((file, index): [string, string] => [index === 0 ? 'Files' : '', file]),
  ];
  return [
    suite.status === 'complete'
      ? 'The suite is complete.'
      : 'The suite is partial: the warnings say what is missing.',
    ...rows.map(([label, value]) => `  ${label.padEnd(10)} ${value}`),
    ...suite.warnings.slice(0, WARNINGS_SHOWN).map(({ message }) => `Warning: ${message}`),
    ...(hidden > 0 ? [`${plural(hidden, 'more warning')} in suite.json.`] : []),
  ].join('\n');
}
