import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components/Menu';

export interface Action {
  id: string;
  label: string;
  icon?: LucideIcon;
  run(): void;
}

/** Its child is the button that opens it. */
export function ActionMenu({ actions, children }: { actions: Action[]; children: ReactNode }): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className="menu" placement="bottom start">
        <Menu>
          {actions.map(({ id, label, icon: Icon, run }) => (
            <MenuItem key={id} id={id} textValue={label} onAction={run}>
              {Icon ? <Icon /> : <span className="lucide" />}
              {label}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
