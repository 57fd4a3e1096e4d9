import { countSuite } from '../domain/coverage.ts';
import type { Localised } from '../domain/options.ts';
import type { Suite } from '../domain/suite.ts';
import { HEADINGS } from './headings.ts';

/** What a reader must know before trusting the cases. */
export interface Notice {
  label: string;
  text: string;
  tone: 'bad' | 'warning';
}

const PARTIAL: Localised<Omit<Notice, 'tone'>> = {
  en: {
    label: 'Partial suite',
    text: `Part of the specification could not be read or processed, and has no cases. The warnings and ${HEADINGS.account.en} say which.`,
  },
  zh: {
    label: '用例集不完整',
    text: `需求文档有一部分未能读取或处理，尚无对应用例。详见警告与“${HEADINGS.account.zh}”。`,
  },
};

const RULES: Localised<Omit<Notice, 'tone'>> = {
  en: {
    label: 'Rules engine',
    text: 'These cases were drafted by fixed rules from the wording of the specification. No model wrote or reviewed them, so there is no score.',
  },
  zh: { label: '规则引擎', text: '这些用例由固定规则根据需求原文生成，未经模型编写或评审，因此没有评分。' },
};

const UNCOVERED: Localised<(missing: number, total: number) => Omit<Notice, 'tone'>> = {
  en: (missing, total) => ({
    label: 'Gaps',
    text: `No case covers ${missing} of the ${total} testable requirements. ${HEADINGS.traceability.en} gives the reasons.`,
  }),
  zh: (missing, total) => ({
    label: '覆盖缺口',
    text: `${total} 条可测需求中有 ${missing} 条尚无用例，原因见“${HEADINGS.traceability.zh}”。`,
  }),
};

export function noticesOf(suite: Suite): Notice[] {
  const { language } = suite;
  const { testable, covered } = countSuite(suite);
  const notices: Notice[] = [];
  if (suite.status === 'partial') {
    notices.push({ ...PARTIAL[language], tone: 'bad' });
  }
  if (suite.engine === 'rules') {
    notices.push({ ...RULES[language], tone: 'warning' });
  }
  if (covered < testable) {
    notices.push({ ...UNCOVERED[language](testable - covered, testable), tone: 'warning' });
  }
  return notices;
}
