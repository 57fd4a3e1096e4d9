import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../text/language.ts';

export function Steps({ current }: { current: 1 | 2 | 3 }): ReactNode {
  const labels = [
    t('Specification', '需求规格'),
    t('Progress', '生成进度'),
    t('Review and import', '审阅与导入'),
  ];
  return (
    <ol className="steps" aria-label={t('Steps', '步骤')}>
      {labels.map((label, index) => (
        <li key={label} aria-current={index + 1 === current ? 'step' : undefined}>
          <span className="step-number">{index + 1 < current ? <Check /> : index + 1}</span>
          <span className="step-label">{label}</span>
        </li>
      ))}
    </ol>
  );
}
