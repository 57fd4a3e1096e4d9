import { Search } from 'lucide-react';
import { type ReactNode, type Ref, useEffect, useState } from 'react';
import { SearchField as AriaSearchField, Input } from 'react-aria-components/SearchField';
import { changeAddress, useAddress } from '../state/use-address.ts';
import { useSettled } from '../state/use-settled.ts';

const TYPING_MS = 250;

/** A view's search words. The address follows a moment later, since browsers ration changes to it. */
export function useSearchWords(): [string, (words: string) => void] {
  const [inAddress] = useAddress('q');
  const [words, setWords] = useState(inAddress);
  const settled = useSettled(words, TYPING_MS);
  useEffect(() => changeAddress({ q: settled }), [settled]);
  return [words, setWords];
}

export function SearchField(props: {
  label: string;
  value: string;
  onChange(value: string): void;
  inputRef?: Ref<HTMLInputElement>;
}): ReactNode {
  return (
    <AriaSearchField
      aria-label={props.label}
      value={props.value}
      onChange={props.onChange}
      className="search"
    >
      <Search />
      <Input placeholder={props.label} ref={props.inputRef} />
    </AriaSearchField>
  );
}
