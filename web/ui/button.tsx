import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps } from 'react-aria-components/Button';
import { Link } from 'wouter';

interface Appearance {
  look?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
  children?: ReactNode;
}

type Props = Appearance & Omit<ButtonProps, 'children' | 'className'>;

export function Button({ look = 'plain', icon: Icon, children, ...props }: Props): ReactNode {
  return (
    <AriaButton {...props} className={`button ${look}`}>
      {props.isPending ? <LoaderCircle className="spinning" /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: Omit<Props, keyof Appearance> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <span title={label} className="icon-button">
      <AriaButton {...props} aria-label={label} className="button quiet">
        <Icon />
      </AriaButton>
    </span>
  );
}

export function LinkButton({
  look = 'plain',
  icon: Icon,
  children,
  href,
}: Appearance & { href: string }): ReactNode {
  return (
    <Link href={href} className={`button ${look}`}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
