import type { ComponentChildren, JSX } from "preact";

interface Props {
  title: string;
  /** What to type. */
  command: string;
  children: ComponentChildren;
}

export function Empty({ title, command, children }: Props): JSX.Element {
  return (
    <section class="empty">
      <h2>{title}</h2>
      <p class="muted">{children}</p>
      <pre>{command}</pre>
    </section>
  );
}
