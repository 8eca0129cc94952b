import type { ComponentChildren, JSX } from "preact";

interface EmptyProps {
  title: string;
  /** What to type. */
  command: string;
  children: ComponentChildren;
}

export function Empty({ title, command, children }: EmptyProps): JSX.Element {
  return (
    <section class="empty">
      <h2>{title}</h2>
      <p class="muted">{children}</p>
      <pre>{command}</pre>
    </section>
  );
}

interface SwitchProps<Choice> {
  label: string;
  choices: Choice[];
  chosen: Choice;
  onChoose(choice: NoInfer<Choice>): void;
}

/** A row of buttons of which one is pressed. */
export function Switch<Choice extends string>({ label, choices, chosen, onChoose }: SwitchProps<Choice>): JSX.Element {
  return (
    <fieldset class="switch" aria-label={label}>
      {choices.map((choice) => (
        <button key={choice} type="button" aria-pressed={choice === chosen} onClick={() => onChoose(choice)}>
          {choice}
        </button>
      ))}
    </fieldset>
  );
}
