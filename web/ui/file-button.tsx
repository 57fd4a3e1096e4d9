import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { Button } from './button.tsx';

export function FileButton(props: {
  isPending: boolean;
  onFile(file: File): void;
  children: ReactNode;
}): ReactNode {
  return (
    <FileTrigger onSelect={(files) => files?.[0] && props.onFile(files[0])}>
      <Button icon={FileUp} isPending={props.isPending}>
        {props.children}
      </Button>
    </FileTrigger>
  );
}
