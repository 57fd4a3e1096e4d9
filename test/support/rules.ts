import { rulesEngine } from '../../shared/engines/rules/rules-engine.ts';
import { readFiles } from './specification.ts';

/** Reads a file and runs the rules engine on each of its sections. */
export async function byRules(content, { file = 'spec.md', ...options } = {}) {
  const engine = rulesEngine({
    style: 'procedural',
    stage: 'development',
    language: 'en',
    focus: '',
    ...options,
  });
  const { sections } = await readFiles({ [file]: content });
  const results = await Promise.all(
    sections.map(async (section) => {
      const brief = { section, context: '' };
      const { requirements } = await engine.analyse(brief);
      const testable = requirements.filter(({ gap }) => !gap);
      return { requirements, ...(await engine.draft(brief, testable)) };
    }),
  );
  const all = (key) => results.flatMap((result) => result[key]);
  return {
    requirements: all('requirements'),
    cases: all('drafts'),
    gaps: all('gaps'),
    warnings: all('warnings'),
  };
}

export function markdownTable(header, ...rows) {
  return [header, header.replace(/[^|]+/g, '---'), ...rows].map((line) => `| ${line} |`).join('\n');
}
