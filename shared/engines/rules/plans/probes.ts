import { anyWord } from '../../../test-design/patterns.ts';
import { isMachine, isPerson, thingIn } from '../grammar/english-clauses.ts';
import { fromGerund, splitVerb } from '../grammar/english-verbs.ts';
import { isInChinese, resultOfCommand } from '../grammar/read-sentence.ts';
import type { Statement } from '../grammar/statement.ts';
import type { Phrases } from '../phrases/english.ts';
import type { Plan, Setting } from '../plan.ts';

/** How to make a rule show itself, when its sentence names no trigger. */
export type Probe = Pick<Plan, 'setup' | 'outcomes' | 'intent'> & { command: string; title?: string };

const VERBS: Record<keyof Phrases['probes'], RegExp> = {
  show: anyWord`display, show, list, present, render, highlight, 展示, 显示, 列出, 呈现`,
  hide: anyWord`hide, exclude, omit, mask`,
  answer: anyWord`return, retrieve, 返回`,
  store: anyWord`store, save, persist, record, log, encrypt, hash, 存储, 保存, 记录, 持久化, 加密`,
  send: anyWord`send, transmit, publish, broadcast, forward, deliver, 发送, 推送, 上报, 报告`,
  produce: anyWord`generate, create, produce, export, report, print, issue, 生成`,
  detect: anyWord`detect, identify, recogni[sz]e, mitigate, 检测, 识别, 监听`,
  calculate: anyWord`calculate, compute, count, sort, convert, estimate, predict, 计算, 统计, 预测, 比较, 排序, 转换`,
  refuse: anyWord`reject, refuse, deny, block, prevent, prohibit, disallow, 拒绝, 拦截, 阻止`,
  accept: anyWord`accept, support, allow, 支持`,
  receive: anyWord`receive, ingest, import, acquire, collect, 接收, 采集, 读取`,
  require: anyWord`require`,
};
const KINDS = Object.keys(VERBS) as (keyof typeof VERBS)[];

/** What a Chinese sentence says that the system can do, a person does with the same words. */
const OPERATED =
  /^(?:查看|查询|搜索|浏览|导[入出]|[上下][传载]|创建|新增|添加|修改|编辑|删除|取消|选择|切换|设置|配置|控制|登录|注册|支付)$/;
const UNIQUE = /^be unique\b|^(?:保持|全局)?唯一|^重复$/;
const REQUIRED = /^be (?:required|mandatory)$|^(?:填写|必填)$/;
const ONE_OF =
  /^be (?:one of:? |either |in )?((?:[\w.+-]{1,20}, ){1,7}[\w.+-]{1,20},? or [\w.+-]{1,20})(?: format)?$/;
const EMPTY = /^be (?:left )?(?:empty|blank)$|^为空$/;
const BAD = '(?:invalid|malformed|unknown|unauthenticated|unauthori[sz]ed|expired|duplicate|unsupported)';
const BAD_INPUT = new RegExp(` (?:for|on) ((?:an? |any )?${BAD} [^,;]{2,60})$`);
const BAD_SUBJECT = new RegExp(`^${BAD} .+`, 'i');
const RUNS_ON =
  /^(?:run|operate|execute|work) (?:on|in|within|under) ([^,;]{2,80})$|^[^，,]{0,10}在 ?([^，,]{2,30}?) ?上[^，,]{0,8}(?:运行|启动)/;
const VISIBLE =
  /^(?:an?|the) (?:[\w-]+ ){0,3}(?:list|report|page|view|screen|button|link|menu|summary|dashboard|indicator)(?: of .*)?$/;
const HOLDS = /^(?:include|contain|包含)$/;

function ruleOnValue({ subject, object, predicate, negated }: Statement, say: Phrases): Probe | undefined {
  const name = subject || object;
  const refusal = { outcomes: [say.refused(say.theAttempt), say.unchanged], intent: 'refusal' as const };
  if (UNIQUE.test(predicate) && negated === (predicate === '重复')) {
    return { ...refusal, setup: [say.exists(name)], command: say.repeatValue(name) };
  }
  const allowed = negated ? undefined : ONE_OF.exec(predicate)?.[1];
  if (allowed) {
    const title = say.accepted(say.valued(name, allowed));
    const outcomes = [say.accepted(say.theValue), say.noError];
    return { title, setup: [say.restValid], command: say.submit(name, allowed), outcomes, intent: 'success' };
  }
  if ((negated ? EMPTY : REQUIRED).test(predicate)) {
    const command = say.leaveOut(name);
    return {
      ...refusal,
      setup: [say.restValid],
      command,
      title: say.title(command, say.refused(say.theAttempt)),
    };
  }
  return undefined;
}

/** "Show a customer their invoices" shows the invoices. */
function withoutRecipient(object: string): string {
  const [, recipient = '', thing = ''] =
    /^((?:[\w-]+ ){1,3}?[\w-]+) ((?:an?|the|their) .+)/.exec(object) ?? [];
  return isPerson(recipient) && !/ (?:of|for|with|in|on|from)$/.test(recipient) ? thing : object;
}

function thingFor(kind: keyof typeof VERBS, { object, predicate }: Statement): string {
  if (isInChinese(predicate)) {
    return object.split(/[，,；;]|[到至给](?=..)|并/)[0] ?? '';
  }
  // "Return HTTP 404 for deleted pages" is tried by asking for those pages.
  if (kind === 'answer' && /^(?:an? |\w+ )?(?:HTTP|\d{3}|error)/.test(object)) {
    return / for (.+)/.exec(object)?.[1] ?? '';
  }
  if (kind === 'hide') {
    return object.split(/ from /)[0] ?? '';
  }
  const keepsAll =
    kind === 'refuse' || kind === 'accept' || (kind === 'detect' && !/ (?:by )?using /.test(object));
  return keepsAll
    ? (object.split(/ with (?:the|an?) (?:message|error)| with HTTP| and (?:show|display)/)[0] ?? '')
    : thingIn(withoutRecipient(object));
}

function probeByVerb(statement: Statement, { say }: Setting): Probe | undefined {
  const { verb, outcome, predicate } = statement;
  // What a person receives, the system sends.
  const kind =
    verb === 'receive' && isPerson(statement.subject) ? 'send' : KINDS.find((each) => VERBS[each].test(verb));
  const thing = kind && thingFor(kind, statement).replace(/^(?:only|no) /i, '');
  if (!kind || !thing || /^(?:that|to|it|them|and|or|HTTP|the following|whether|if)\b/.test(thing)) {
    return undefined;
  }
  // "按小时展示结果" says how before its verb, and the tester needs that too.
  const manner = isInChinese(predicate) ? predicate.slice(0, Math.max(0, predicate.indexOf(verb))) : '';
  const worded = verb === 'allow' ? say.probes.refuse(thing) : say.probes[kind](thing);
  const command = worded + (/^(?:按|根据|基于|通过|以|对|向)./.test(manner) ? `（${manner}）` : '');
  switch (kind) {
    case 'calculate':
      return { command, setup: [say.knownSample], outcomes: [outcome, say.matchesSample], intent: 'success' };
    case 'refuse':
      return { command, setup: [], outcomes: [outcome], intent: 'refusal' };
    case 'require':
      return {
        command,
        setup: [],
        outcomes: [say.refused(say.theAttempt), say.unchanged],
        intent: 'refusal',
      };
    default:
      return {
        command,
        setup: kind === 'send' ? [say.captured] : [],
        outcomes: [outcome],
        intent: 'success',
      };
  }
}

/** Undefined for a verb such as "be", "use" or "comply", which suggests no action. */
export function probeFor(statement: Statement, setting: Setting): Probe | undefined {
  const { say } = setting;
  const { subject, verb, predicate, outcome, negated } = statement;
  const seen = { setup: [], outcomes: [outcome] };
  const onValue = ruleOnValue(statement, say);
  if (onValue) {
    return onValue;
  }
  if (negated) {
    const acts = subject !== '' && verb !== '' && verb !== 'be' && !/^no /i.test(subject);
    return acts ? { ...seen, command: say.provoke(subject, predicate), intent: 'refusal' } : undefined;
  }
  return probeByPhrase(statement, say) ?? probeByVerb(statement, setting);
}

/** "Allow adding units" → "add units". Empty for "allow recording of calls". */
function supportedDeed({ verb, object }: Statement): string {
  const { verb: doing, rest } = splitVerb(object);
  const deed = /^(?:support|allow)$/.test(verb) && fromGerund(doing);
  return deed && !/^ (?:of|and|or) /.test(rest) ? deed + rest : '';
}

function probeByPhrase(statement: Statement, say: Phrases): Probe | undefined {
  const { subject, verb, predicate, outcome } = statement;
  const seen = { setup: [], outcomes: [outcome] };
  const bad =
    BAD_INPUT.exec(predicate)?.[1] ?? (verb === 'receive' ? BAD_SUBJECT.exec(subject)?.[0] : undefined);
  if (bad) {
    return { ...seen, command: say.send(bad), intent: 'refusal' };
  }
  const platform = RUNS_ON.exec(predicate)?.slice(1).join('') ?? RUNS_ON.exec(outcome)?.slice(1).join('');
  if (platform) {
    return { setup: [], command: say.runOn(platform), outcomes: [say.runs, outcome], intent: 'success' };
  }
  if (/^(?:provide|offer|expose|have)$/.test(verb) && VISIBLE.test(thingIn(statement.object))) {
    return { ...seen, command: say.probes.show(thingIn(statement.object)), intent: 'success' };
  }
  const command = supportedDeed(statement);
  if (command) {
    return { setup: [], command, outcomes: [resultOfCommand(command) || outcome], intent: 'success' };
  }
  if (OPERATED.test(verb)) {
    return {
      setup: [],
      command: predicate,
      outcomes: [resultOfCommand(predicate) || say.succeeds(predicate), say.noError],
      intent: 'success',
    };
  }
  if (
    HOLDS.test(verb) &&
    subject !== '' &&
    (!isMachine(subject) || /response|page|screen|list|form/i.test(subject))
  ) {
    return { ...seen, command: say.probes.produce(subject), intent: 'success' };
  }
  return undefined;
}
