import type { Localised, Stage } from './options.ts';

export interface StageGuide {
  name: string;
  description: string;
  checkList: string[];
}

/** Users see these when they pick a stage, and the models get the same words. */
export const STAGE_GUIDES: Record<Stage, Localised<StageGuide>> = {
  requirement: {
    en: {
      name: 'Requirement review',
      description: 'Nothing is built yet. Acceptance cases that expose what the specification leaves open.',
      checkList: [
        'Each business rule has an acceptance case',
        'Main and alternative flows are both walked',
        'Every stated limit is tried on both sides',
        'Each role gets what it may do, and no more',
        'Gaps and contradictions become questions',
      ],
    },
    zh: {
      name: '需求评审',
      description: '尚未开发。用验收用例找出需求中没有说清的地方。',
      checkList: [
        '每条业务规则都有验收用例',
        '主流程与备选流程都走到',
        '每个限制值的两侧都验证',
        '每个角色只能做被允许的事',
        '遗漏与矛盾整理为问题',
      ],
    },
  },
  development: {
    en: {
      name: 'Development',
      description: 'Features are arriving. Detailed functional cases with concrete data.',
      checkList: [
        'Each function works with valid data',
        'Invalid, missing and boundary input is handled',
        'Interfaces and state changes behave as specified',
        'Permissions hold and free text stays text',
        'Failures leave data consistent',
      ],
    },
    zh: {
      name: '开发测试',
      description: '功能陆续交付。带具体数据的详细功能用例。',
      checkList: [
        '每个功能在有效数据下正常工作',
        '无效、缺失与边界输入得到处理',
        '接口与状态变化符合需求',
        '权限有效,自由文本不被执行',
        '失败后数据保持一致',
      ],
    },
  },
  prerelease: {
    en: {
      name: 'Pre-release',
      description: 'The release is near. Smoke and regression cases, ordered by risk.',
      checkList: [
        'A short smoke set proves the critical paths',
        'Regression cases guard the riskiest rules',
        'Stated performance targets are measured',
        'Stated platforms and browsers are tried',
        'Security and recovery hold in a production-like setup',
      ],
    },
    zh: {
      name: '上线前验证',
      description: '即将发布。按风险排序的冒烟与回归用例。',
      checkList: [
        '用少量冒烟用例验证关键路径',
        '回归用例覆盖风险最高的规则',
        '度量需求中给出的性能指标',
        '覆盖需求中列出的平台与浏览器',
        '在类生产环境中验证安全与恢复',
      ],
    },
  },
};
