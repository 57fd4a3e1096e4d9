import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, Heading } from 'react-aria-components/Dialog';
import { Form } from 'react-aria-components/Form';
import { Modal, ModalOverlay } from 'react-aria-components/Modal';
import { t } from '../text/language.ts';
import { Button, IconButton } from './button.tsx';

interface Props {
  title: string;
  isWide?: boolean;
  /** Leaves, and keeps whatever was typed for the next time. */
  onClose(): void;
  /** What the Cancel button does, if that is more than leaving. */
  onCancel?(): void;
  submit?: { label: string; run(): void; isPending?: boolean; isDisabled?: boolean; isDangerous?: boolean };
  children: ReactNode;
}

export function FormDialog({ title, isWide, onClose, onCancel, submit, children }: Props): ReactNode {
  return (
    <ModalOverlay isOpen onOpenChange={onClose} className="overlay">
      <Modal className={isWide ? 'dialog wide' : 'dialog'}>
        <Dialog>
          <Form
            onSubmit={(event) => {
              event.preventDefault();
              submit?.run();
            }}
          >
            <div className="dialog-head">
              <Heading slot="title">{title}</Heading>
              <IconButton icon={X} label={t('Close', '关闭')} onPress={onClose} />
            </div>
            <div className="dialog-body stack">{children}</div>
            {submit && (
              <div className="dialog-foot">
                <Button onPress={onCancel ?? onClose}>{t('Cancel', '取消')}</Button>
                <Button
                  type="submit"
                  look={submit.isDangerous ? 'danger' : 'primary'}
                  isPending={submit.isPending}
                  isDisabled={submit.isDisabled}
                >
                  {submit.label}
                </Button>
              </div>
            )}
          </Form>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
