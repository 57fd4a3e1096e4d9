import { Component, type ReactNode } from 'react';
import { type Failure, failureOf } from '../../shared/domain/errors.ts';
import { t } from '../text/language.ts';
import { Button } from '../ui/button.tsx';
import { Note } from '../ui/note.tsx';

interface Props {
  path: string;
  children: ReactNode;
}

/** A fault in one view leaves a message and the top bar, not a blank page. */
export class CrashGuard extends Component<Props, { failure?: Failure }> {
  override state: { failure?: Failure } = {};

  static getDerivedStateFromError(error: unknown): { failure: Failure } {
    return { failure: failureOf(error) };
  }

  override componentDidUpdate({ path }: Props): void {
    if (this.state.failure && path !== this.props.path) {
      this.setState({ failure: undefined });
    }
  }

  override render(): ReactNode {
    if (!this.state.failure) {
      return this.props.children;
    }
    return (
      <div className="load-failure">
        <Note
          tone="bad"
          title={t('This view cannot be shown. Reload the page.', '无法显示此视图。请刷新页面。')}
          action={<Button onPress={() => location.reload()}>{t('Reload', '刷新')}</Button>}
        >
          {this.state.failure.message}
        </Note>
      </div>
    );
  }
}
