import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { DeletedCases, DroppedCases } from '../cases/set-aside-cases.tsx';
import { useSuite } from '../suite/open-suite.tsx';
import { t } from '../text/language.ts';
import { Card, Empty } from '../ui/page.tsx';

export function FilteredView(): ReactNode {
  const { filteredOut, deleted } = useSuite().suite.counts;
  return (
    <div className="page stack">
      {filteredOut + deleted === 0 && (
        <Empty
          icon={ListFilter}
          title={t('Nothing was filtered out', '没有被过滤的用例')}
          text={t(
            'Duplicates, unfounded drafts and deleted cases are kept here, and can be restored.',
            '重复的、缺乏依据的草稿以及已删除的用例会保留在这里，可随时恢复。',
          )}
        />
      )}
      {filteredOut > 0 && (
        <Card title={t('Drafts that were filtered out', '被过滤的草稿')}>
          <div className="divided">
            <DroppedCases />
          </div>
        </Card>
      )}
      {deleted > 0 && (
        <Card title={t('Deleted cases', '已删除的用例')}>
          <div className="divided">
            <DeletedCases />
          </div>
        </Card>
      )}
    </div>
  );
}
