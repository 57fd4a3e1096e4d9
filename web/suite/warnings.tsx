import type { ReactNode } from 'react';
import { Gradual } from '../ui/lists.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Note } from '../ui/note.tsx';
import { useList } from './open-suite.tsx';

export function Warnings(): ReactNode {
  return (
    <Loaded query={useList('warnings')}>
      {(warnings) => (
        <Note tone="warning">
          <div className="stack tight">
            <Gradual items={warnings} step={8}>
              {({ message }) => <p key={message}>{message}</p>}
            </Gradual>
          </div>
        </Note>
      )}
    </Loaded>
  );
}
