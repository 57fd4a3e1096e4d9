import type { Job } from '../../shared/domain/job.ts';
import type { Role } from '../../shared/domain/project.ts';
import type { Priority } from '../../shared/domain/test-case.ts';
import type { Names } from '../../shared/exporters/names.ts';

export const PRIORITY_NAMES: Names<Priority> = {
  P0: { en: 'P0', zh: 'P0' },
  P1: { en: 'P1', zh: 'P1' },
  P2: { en: 'P2', zh: 'P2' },
  P3: { en: 'P3', zh: 'P3' },
};

export const JOB_STATUS_NAMES: Names<Job['status']> = {
  queued: { en: 'Queued', zh: '排队中' },
  running: { en: 'Running', zh: '运行中' },
  complete: { en: 'Complete', zh: '已完成' },
  partial: { en: 'Partial', zh: '部分完成' },
  failed: { en: 'Failed', zh: '失败' },
  cancelled: { en: 'Cancelled', zh: '已取消' },
};

export const ROLE_NAMES: Names<Role> = {
  viewer: { en: 'Viewer', zh: '查看者' },
  developer: { en: 'Developer', zh: '开发者' },
  admin: { en: 'Admin', zh: '管理员' },
};

export const CASE_FIELD_NAMES = {
  title: { en: 'Title', zh: '标题' },
  module: { en: 'Module', zh: '模块' },
  feature: { en: 'Feature', zh: '功能点' },
  requirementIds: { en: 'Requirements', zh: '需求' },
  preconditions: { en: 'Preconditions', zh: '前置条件' },
  steps: { en: 'Steps', zh: '步骤' },
  examples: { en: 'Examples', zh: '示例' },
  expectedResult: { en: 'Expected result', zh: '预期结果' },
  assumptions: { en: 'Assumptions', zh: '假设' },
  priority: { en: 'Priority', zh: '优先级' },
  type: { en: 'Type', zh: '类型' },
  technique: { en: 'Technique', zh: '设计方法' },
  automated: { en: 'Automated', zh: '自动化' },
} satisfies Names;
