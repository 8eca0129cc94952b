import { type Fields, isFields } from "@tenon/contract/json";
import { listIn } from "@tenon/contract/loose";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { ChoiceInput, type InputProps, ParsedInput, parseNumber, parseTyped, TextInput } from "./inputs.tsx";
import { fits, initialValue, type Member, type Shape } from "./shape.ts";

interface FieldProps extends Omit<InputProps, "id"> {
  name: string;
  shape: Shape;
  /** A button beside the name. */
  action?: ComponentChildren;
}

const yesOrNo = [true, false].map((value) => ({ label: String(value), value }));
const stray: Shape = { kind: "json", description: "The schema has no such field. Clear it to leave it out." };

/** A field for each member, and for anything else that the value holds, so that nothing is sent unseen. */
export function Members(props: { members: Member[]; value: Fields; onChange(value: Fields): void }): JSX.Element {
  const { members, value, onChange } = props;
  const given = new Map(Object.entries(value).filter(([, member]) => member !== undefined));
  const strays = [...given.keys()].filter((name) => !members.some((member) => member.name === name));
  return (
    <div class="fields">
      {[...members, ...strays.map((name) => ({ name, required: false, shape: stray }))].map((member) => (
        <Field
          key={member.name}
          {...member}
          value={given.get(member.name)}
          onChange={(next) => onChange({ ...value, [member.name]: next })}
        />
      ))}
    </div>
  );
}

function Field(props: FieldProps): JSX.Element {
  const { name, required, value, onChange, action } = props;
  const id = useId();
  const shape: Shape = fits(props.shape, value) ? props.shape : { ...props.shape, kind: "json" };
  const title = shape.title ?? name;
  const kind = <span class="kind">{[shape.kind, !required && "optional"].filter(Boolean).join(", ")}</span>;
  const description = shape.description && <p class="muted small">{shape.description}</p>;

  if (shape.kind !== "object" && shape.kind !== "list") {
    return (
      <div class="field">
        <div class="field-name">
          <label for={id}>{title}</label> {kind} {action}
        </div>
        {description}
        <Input id={id} shape={shape} required={required} value={value} onChange={onChange} />
      </div>
    );
  }
  return (
    <fieldset class="field" aria-labelledby={id}>
      <div class="field-name">
        <span id={id}>{title}</span> {kind} {action}
        {value === undefined && shape.kind === "object" && (
          <Action verb="Set" subject={title} onClick={() => onChange(initialValue(shape))} />
        )}
        {value !== undefined && !required && (
          <Action verb="Leave out" subject={title} onClick={() => onChange(undefined)} />
        )}
      </div>
      {description}
      {shape.kind === "list" && <Items name={title} item={shape.item()} items={listIn(value)} onChange={onChange} />}
      {shape.kind === "object" && isFields(value) && (
        <Members members={shape.members()} value={value} onChange={onChange} />
      )}
    </fieldset>
  );
}

function Input({ shape, ...props }: InputProps & { shape: Shape }): JSX.Element {
  if (shape.kind === "string") return <TextInput {...props} />;
  if (shape.kind === "choice") return <ChoiceInput {...props} choices={shape.choices} />;
  if (shape.kind === "boolean") return <ChoiceInput {...props} choices={yesOrNo} />;
  if (shape.kind === "json") return <ParsedInput {...props} parse={parseTyped} />;
  return <ParsedInput {...props} parse={parseNumber} oneLine />;
}

function Items(props: { name: string; item: Shape; items: unknown[]; onChange(items: unknown[]): void }): JSX.Element {
  const { name, item, items, onChange } = props;
  return (
    <div class="fields">
      {items.map((value, index) => (
        <Field
          key={index}
          name={`${name} ${index + 1}`}
          shape={{ ...item, title: undefined }}
          required
          value={value}
          onChange={(next) => onChange(items.with(index, next))}
          action={
            <Action
              verb="Remove"
              subject={`${name} ${index + 1}`}
              onClick={() => onChange(items.toSpliced(index, 1))}
            />
          }
        />
      ))}
      <Action verb="Add" subject={`to ${name}`} onClick={() => onChange([...items, initialValue(item)])} />
    </div>
  );
}

function Action({ verb, subject, onClick }: { verb: string; subject: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={`${verb} ${subject}`} onClick={onClick}>
      {verb}
    </button>
  );
}
