import type { Failure } from '../../shared/domain/errors.ts';
import type { Names } from '../../shared/exporters/names.ts';
import { local } from './language.ts';

const TOO_LARGE = {
  en: 'This is too large. Split it, or upload long text as a file.',
  zh: '内容过大。请拆分，或将长文本作为文件上传。',
};

/** What to do about each kind of failure. The server's own message gives the particulars. */
const ADVICE: Names = {
  NetworkError: {
    en: 'The server cannot be reached. Check your connection and that it is running, then try again.',
    zh: '无法连接服务器。请检查网络，确认服务器正在运行，然后重试。',
  },
  InputError: {
    en: 'This input cannot be used. Correct it and try again.',
    zh: '无法使用此输入。请修正后重试。',
  },
  UnauthorizedError: { en: 'Your sign-in is not valid. Sign in again.', zh: '登录已失效。请重新登录。' },
  ForbiddenError: {
    en: 'You may not do this. Ask a project admin.',
    zh: '无权执行此操作。请联系项目管理员。',
  },
  NotFoundError: {
    en: 'This does not exist. Check the link and the project.',
    zh: '内容不存在。请检查链接和所选项目。',
  },
  ConflictError: {
    en: 'Something else has changed. Look at the latest state, then try again.',
    zh: '内容已有变动。请查看最新状态后重试。',
  },
  BodyTooLargeError: TOO_LARGE,
  TooLargeError: TOO_LARGE,
  CostCapError: {
    en: 'The cost cap is too low for this job. An admin can raise it.',
    zh: '费用上限不足以完成此任务。管理员可以调高上限。',
  },
  RateLimitError: { en: 'Too many requests. Wait a minute and try again.', zh: '请求过多。请稍候重试。' },
  ModelAccessError: {
    en: 'A model refused access. Check its key and quota with “testgen doctor”, then resume.',
    zh: '模型拒绝访问。请用“testgen doctor”检查密钥与额度，然后继续。',
  },
  ModelCallError: {
    en: 'A model gave no usable reply. Resume the job: finished calls are not paid for again.',
    zh: '模型未给出可用的回复。请继续任务，已完成的调用不会重复计费。',
  },
  SettingsError: {
    en: 'The server’s settings need attention. Tell whoever runs it.',
    zh: '服务器设置有误。请联系运维人员。',
  },
};

const OTHERWISE = {
  en: 'Something went wrong. Try again, and if it goes on, look at the server’s log.',
  zh: '出错了。请重试；若仍然失败，请查看服务器日志。',
};

export function adviceFor({ name }: Failure): string {
  return local(ADVICE[name] ?? OTHERWISE);
}
