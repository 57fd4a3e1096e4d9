import type { Language, Localised } from '../domain/options.ts';
import type { Aim } from './aims.ts';
import { limitInWords } from './boundary-values.ts';

const WORDS = {
  accepted: { en: 'accepted', zh: '接受' },
  refused: { en: 'refused', zh: '拒绝' },
  applies: { en: 'the rule applies', zh: '规则生效' },
  doesNotApply: { en: 'the rule does not apply', zh: '规则不生效' },
  measure: { en: 'measure against the target', zh: '对照指标度量' },
  allowed: { en: 'allowed', zh: '允许' },
  not: { en: 'NOT', zh: '不满足' },
  unchanged: {
    en: 'refused and the state stays, unless another requirement allows it',
    zh: '拒绝且状态不变（其他需求允许的除外）',
  },
} satisfies Record<string, Localised>;

function boundaryVerdict({ limit, side }: Extract<Aim, { kind: 'boundary' }>): keyof typeof WORDS {
  if (limit.kind === 'target') {
    return 'measure';
  }
  if (limit.kind === 'trigger') {
    return side.inside ? 'applies' : 'doesNotApply';
  }
  return side.inside ? 'accepted' : 'refused';
}

/** One short line: what to try → what should happen. */
export function describeAim(aim: Aim, language: Language): string {
  const say = (word: keyof typeof WORDS): string => WORDS[word][language];
  switch (aim.kind) {
    case 'boundary': {
      const subject = aim.limit.subject ? `${aim.limit.subject}: ` : '';
      const range = aim.limit.kind === 'input' ? '' : ` (${limitInWords(aim.limit)})`;
      return `${subject}${aim.side.text} → ${say(boundaryVerdict(aim))}${range}`;
    }
    case 'class':
      return `${aim.input}: ${aim.value} → ${say(aim.valid ? 'accepted' : 'refused')}`;
    case 'combination':
      return `${aim.choices.map(({ input, value }) => `${input}: ${value}`).join('; ')} → ${say('accepted')}`;
    case 'decision': {
      const stated = (text: string, holds: boolean): string => (holds ? text : `${say('not')} (${text})`);
      const conditions = aim.conditions.map(({ text, holds }) => stated(text, holds));
      return `${conditions.join('; ')} → ${stated(aim.outcome, aim.happens)}`;
    }
    case 'transition':
      return `${aim.from} + ${aim.event} → ${aim.to ?? say('unchanged')}`;
    case 'permission':
      return `${aim.role}: ${aim.action} → ${say(aim.allowed ? 'allowed' : 'refused')}`;
  }
}
