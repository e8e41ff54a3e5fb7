import type { VNode } from 'preact';

export function Icon({ name }: { name: string }): VNode {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

interface IconButtonProps {
  icon: string;
  label: string;
  /** The key that does the same. */
  shortcut?: string;
  expanded?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, shortcut, expanded, onClick }: IconButtonProps): VNode {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button class="icon-button" aria-label={label} aria-expanded={expanded} title={title} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
