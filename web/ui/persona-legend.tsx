import type { ReactNode } from 'react';
import { PERSONA_NAMES, PERSONAS } from '../../shared/domain/personas.ts';
import { local } from '../text/language.ts';

export function PersonaLegend(): ReactNode {
  return (
    <small className="row legend">
      {PERSONAS.map((persona) => (
        <span key={persona} className={`persona ${persona}`}>
          {local(PERSONA_NAMES[persona])}
        </span>
      ))}
    </small>
  );
}
