import type { Localised } from './options.ts';

export const PERSONAS = ['test_manager', 'dev_manager', 'product_manager'] as const;
export type Persona = (typeof PERSONAS)[number];

export const PERSONA_NAMES: Record<Persona, Localised> = {
  test_manager: { en: 'Test Manager', zh: '测试经理' },
  dev_manager: { en: 'Dev Manager', zh: '开发经理' },
  product_manager: { en: 'Product Manager', zh: '产品经理' },
};
