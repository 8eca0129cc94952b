import type { JSX } from "preact";

interface Props<Choice> {
  label: string;
  choices: Choice[];
  chosen: Choice;
  onChoose(choice: NoInfer<Choice>): void;
}

/** A row of buttons of which one is pressed. */
export function Switch<Choice extends string>({ label, choices, chosen, onChoose }: Props<Choice>): JSX.Element {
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
