import type { ReactNode } from 'react';
import type { Models } from '../../shared/api/schemas/service.ts';
import { PERSONA_NAMES } from '../../shared/domain/personas.ts';
import { dotted } from '../text/format.ts';
import { local, t } from '../text/language.ts';
import { Note } from '../ui/note.tsx';

const DUTY_NAMES = {
  generator: { en: 'Drafts', zh: '起草' },
  vision: { en: 'Reads pictures', zh: '识图' },
  ...PERSONA_NAMES,
};

export function RulesEngineNote(): ReactNode {
  return (
    <Note
      tone="info"
      title={t('No model is configured, so the rules engine runs', '未配置模型，当前使用规则引擎')}
    >
      {t(
        'It drafts from the specification’s wording, for free, with no review or score. To add a model, put a key such as ANTHROPIC_API_KEY in the server’s .env file and restart it. On AWS, fill in the settings secret.',
        '它根据规格的措辞免费起草用例，没有评审和评分。如需添加模型，请在服务器的 .env 文件中填写 ANTHROPIC_API_KEY 等密钥并重启；在 AWS 上请填写设置密钥（secret）。',
      )}
    </Note>
  );
}

/** Which models a job calls, for what, and where the specification goes. */
export function ModelsList({ models, withReview }: { models: Models; withReview: boolean }): ReactNode {
  if (models.engine === 'rules') {
    return <RulesEngineNote />;
  }
  const working = models.models
    .map((slot) => ({ ...slot, roles: slot.roles.filter((role) => withReview || !(role in PERSONA_NAMES)) }))
    .filter(({ roles }) => roles.length > 0);
  return (
    <ul className="stack tight">
      {working.map(({ id, model, host, roles, used }) => (
        <li key={id} className="lines">
          <strong>{model}</strong>
          <small>
            {dotted(!used && t('Stands by', '备用'), ...roles.map((role) => local(DUTY_NAMES[role])))}
          </small>
          <small>{t(`Sent to ${host}`, `发送至 ${host}`)}</small>
        </li>
      ))}
    </ul>
  );
}
