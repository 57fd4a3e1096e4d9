import { oneOf, pattern } from '../../../test-design/patterns.ts';
import type { Ability, Condition, Statement } from './statement.ts';

const PERSON = oneOf`用户(?![名数信列界账]), 管理员, [会成]员, 员工, [顾游访乘]客, 客户(?!端), [买卖商]家, 学[生员], 教师, 老师, 医生, 护士, 患者,
  司机, 经理, 主管, 客服, 财务, 人员, 审[核批][人员], 操作员, [作读]者, 学习者, 参与者, 申请人, 负责人, 我`;
const BY_PERSON = pattern`^([^，,]{0,8}?${PERSON})(?!的)(.{2,})$`;
const VERB = oneOf`展示, 显示, 列出, 呈现, 提示, 查看, 查询, 搜索, 浏览, 返回, 存储, 保存, 记录, 持久化, 加密, 发送, 推送, 上报, 报告, 通知,
  导出, 导入, 上传, 下载, 检测, 识别, 监控, 监听, 捕获, 计算, 统计, 预测, 比较, 排序, 转换, 拒绝, 拦截, 阻止, 接收, 采集, 读取, 生成, 创建,
  新增, 添加, 修改, 编辑, 删除, 取消, 提交, 选择, 输入, 点击, 打开, 关闭, 切换, 设置, 配置, 控制, 跳转, 锁定, 回退, 降级, 恢复, 登录, 注册,
  支付, 审[核批], 包含, 调用, 更新, 清空, 扣[除减], 重试, 校验, 退[款出回], 发[放布起], 标记, 启动`;
const FIRST_VERB = pattern`(${VERB})(?!的)(.*)$`;
const MUST = oneOf`必须, 应当, 应该, (?<![响相对适反供效回感答])应(?![用答急]), (?<![无必])须, (?<![无所按])需要?(?!求), 将会?(?=自动|${VERB})`;
const CAN = oneOf`可以, 能够, (?<![功性智可才])能(?!力), (?<![许认])可(?![用靠见能选视调交])`;
const CANNOT = oneOf`不得, 不能, 不可以?, 不应该?, 不允许, 禁止, 严禁, 无法, 无权`;
const MODAL = pattern`(${CANNOT})|${MUST}(?:${CAN}|支持)?|(${CAN}|支持|允许)`;
const TIME_WORD = oneOf`(?<![小同超及实临暂按计耗定即])时候?(?![间长段区效钟]), (?<![最前然先以])[之以]?后(?![台端续缀者]), 的情况下, 的话`;
const LEAD = [
  pattern`^(?:如果|若|假如|一旦|每?当(?![前天日月]))(.{2,80}?)(?:${TIME_WORD}[，,]?|[，,](?!且|并且|或)|(?=则))(?:则|那么|就)?(.{2,})$`,
  pattern`^在?([^，,；;]{2,60}?)(?:${TIME_WORD}[，,]?则?|[，,]?(?<![规原否准细])则)(.{2,})$`,
];
const ONLY = pattern`^(?:只有|仅限?|只允许)(.{2,20}?)(?:才?(?:${CAN}|有权|允许)|才)(.{2,})$`;
const STATE = /^[^，,]*(?:[为是]|处于|已|存在|不足|[大小高低多少]于|超过|未|无|没有)/;

export function conditionInChinese(text: string): Condition {
  const [, actor, command] = BY_PERSON.exec(text) ?? [];
  if (STATE.test(text)) {
    return { text, kind: 'state' };
  }
  if (command) {
    return { text, kind: 'event', actor, command };
  }
  return { text, kind: 'event', command: FIRST_VERB.exec(text)?.index === 0 ? text : undefined };
}

function splitLead(sentence: string): Pick<Statement, 'conditions' | 'needs'> & { main: string } {
  const [, lead, main] = LEAD.map((form) => form.exec(sentence)).find(Boolean) ?? [];
  // In "系统应在提交后发送邮件" the condition stands between the modal and its verb.
  const inner = lead ? pattern`^(.{0,12}?(?:${MUST}|${CAN}))在(.+)$`.exec(lead) : null;
  if (!lead || !main || (!inner && pattern`${MUST}|可以`.test(lead))) {
    return { conditions: [], needs: 'all', main: sentence };
  }
  const own = inner?.[2] ?? lead;
  const needs = /或/.test(own) && !/且/.test(own) ? 'any' : 'all';
  const parts = own.split(needs === 'any' ? /[，,]?或者?/ : /[，,]?[并而]?且/);
  const conditions = (parts.every(({ length }) => length >= 4) ? parts : [own]).map(conditionInChinese);
  return { conditions, needs, main: (inner?.[1] ?? '') + main };
}

function abilityIn(main: string, subject: string, predicate: string, permits: boolean): Ability | undefined {
  const [, sole, reserved] = ONLY.exec(main) ?? [];
  if (sole && reserved) {
    return { actor: sole, command: reserved, result: '', only: true };
  }
  if (!permits) {
    return undefined;
  }
  const [, actor, command] = BY_PERSON.exec(predicate) ?? [];
  if (pattern`${PERSON}$`.test(subject)) {
    return { actor: subject, command: predicate, result: '', only: false };
  }
  return actor && command && !FIRST_VERB.test(actor)
    ? { actor, command, result: '', only: false }
    : undefined;
}

/** Takes apart a Chinese sentence, which may have neither a subject nor a modal. */
export function readChinese(sentence: string): Statement | undefined {
  const { main, conditions, needs } = splitLead(sentence);
  const modal = MODAL.exec(main.split(/[，,]/)[0] ?? '');
  const start = modal?.index ?? FIRST_VERB.exec(main)?.index;
  if (start === undefined && conditions.length === 0) {
    return undefined;
  }
  const subject = main.slice(0, start ?? 0).replace(/(?:均|都|仍|才|自动)$/, '');
  const predicate = main.slice((start ?? 0) + (modal?.[0].length ?? 0));
  const negated = Boolean(modal?.[1]) || (!modal && /不会?$/.test(subject));
  const permits = modal !== null && !pattern`^${MUST}$`.test(modal[0]);
  const [, verb = '', object = ''] = FIRST_VERB.exec(predicate) ?? [];
  const supports = verb === '' && /支持$/.test(modal?.[0] ?? '');
  const keepsModal = !modal || supports || /允许|禁止|严禁/.test(modal[0]);
  const stated = keepsModal ? main : `${main.slice(0, start)}${negated ? '不会' : ''}${predicate}`;
  return {
    conditions,
    needs,
    exclusive: /^(?:只有|仅当|仅在)/.test(sentence) && conditions.length > 0,
    subject,
    verb: supports ? '支持' : verb,
    object: supports ? predicate : object,
    predicate,
    negated,
    outcome: stated,
    opposite: '',
    ability: abilityIn(main, subject, predicate, permits),
  };
}
