import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button as AriaButton, Disclosure, DisclosurePanel } from 'react-aria-components/Disclosure';
import { number } from '../text/format.ts';
import { t } from '../text/language.ts';
import { Button } from './button.tsx';
import { Loaded } from './loaded.tsx';

/** Draws the start of a list that may be long, and more on request. */
export function Gradual<T>(props: {
  items: T[];
  step?: number;
  children(item: T, index: number): ReactNode;
}): ReactNode {
  const { items, step = 100, children } = props;
  const [shown, setShown] = useState(step);
  const left = number(items.length - shown);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <div className="more">
          <Button look="quiet" onPress={() => setShown(shown * 3)}>
            {t(`Show more (${left} left)`, `显示更多（还有 ${left} 项）`)}
          </Button>
        </div>
      )}
    </>
  );
}

export function LongList<T>(props: {
  query: UseQueryResult<T[]>;
  children(item: T, index: number): ReactNode;
}): ReactNode {
  return <Loaded query={props.query}>{(items) => <Gradual items={items}>{props.children}</Gradual>}</Loaded>;
}

export function NextPage({ query }: { query: UseInfiniteQueryResult }): ReactNode {
  return (
    query.hasNextPage && (
      <div className="more">
        <Button look="quiet" isPending={query.isFetchingNextPage} onPress={() => query.fetchNextPage()}>
          {t('Show more', '显示更多')}
        </Button>
      </div>
    )
  );
}

/** Its content is drawn only while it is open. */
export function Fold(props: { summary: ReactNode; isOpenAtFirst?: boolean; children: ReactNode }): ReactNode {
  return (
    <Disclosure className="fold" defaultExpanded={props.isOpenAtFirst}>
      {({ isExpanded }) => (
        <>
          <AriaButton slot="trigger" className="fold-summary">
            <ChevronRight />
            {props.summary}
          </AriaButton>
          <DisclosurePanel>
            {isExpanded && <div className="fold-content">{props.children}</div>}
          </DisclosurePanel>
        </>
      )}
    </Disclosure>
  );
}
