import { type Fields, isFields } from "@tenon/contract/json";
import { listIn } from "@tenon/contract/loose";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { picked, pickedIn, typed, typedIn } from "./draft.ts";
import { ChoiceInput, type InputProps, leftOut, ParsedInput, TextInput } from "./inputs.tsx";
import { canShow, initialValue, labelOf, optionFor, type Shape, type ShapeMember } from "./shape.ts";

interface FieldProps extends Omit<InputProps, "id" | "fallback"> {
  name: string;
  shape: Shape;
  /** A button beside the name. */
  action?: ComponentChildren;
}

const yesOrNo = [true, false].map((value) => ({ label: String(value), value }));
const stray: Shape = { kind: "json", description: "The schema has no such field. Clear it to leave it out." };
/** A row with no value yet. `undefined` would be stored as null. */
const BLANK = typed("json", "");

/** A field for each member, and for anything else that the value holds, so that nothing is sent unseen. */
export function Members(props: { members: ShapeMember[]; value: Fields; onChange(value: Fields): void }): JSX.Element {
  const { members, value, onChange } = props;
  const given = new Map(Object.entries(value).filter(([, member]) => member !== undefined));
  const strays = [...given.keys()].filter((name) => !members.some((member) => member.name === name));
  return (
    <div class="fields">
      {[...members, ...strays.map((name) => ({ name, required: false, shape: stray }))].map((member) => (
        <FormField
          key={member.name}
          {...member}
          value={given.get(member.name)}
          onChange={(next) => onChange({ ...value, [member.name]: next })}
        />
      ))}
    </div>
  );
}

export function FormField(props: FieldProps): JSX.Element {
  const { name, required, onChange, action } = props;
  const id = useId();
  const value = typedIn(props.value)?.text === "" ? undefined : props.value;
  const shape: Shape = canShow(props.shape, value) ? props.shape : { ...props.shape, kind: "json" };
  const title = shape.title ?? name;
  const kind = <span class="kind">{[shape.kind, !required && "optional"].filter(Boolean).join(", ")}</span>;
  const description = shape.description && <p class="muted small">{shape.description}</p>;
  const leaveOut = value !== undefined && !required && (
    <Action verb="Leave out" subject={title} onClick={() => onChange(undefined)} />
  );
  const isNull = value === null && shape.nullable;
  const nullSwitch = shape.nullable && (
    <Action
      verb={isNull ? "Use a value" : "Use null"}
      subject={`for ${title}`}
      onClick={() => onChange(isNull ? initialValue(shape) : null)}
    />
  );

  if (shape.kind !== "object" && shape.kind !== "list") {
    return (
      <div class="field" tabIndex={-1}>
        <div class="field-name">
          <label for={id}>{title}</label> {kind} {action} {nullSwitch} {(value === "" || isNull) && leaveOut}
        </div>
        {description}
        {isNull ? (
          <output id={id} class="mono">
            null
          </output>
        ) : (
          <Input id={id} name={title} shape={shape} required={required} value={value} onChange={onChange} />
        )}
      </div>
    );
  }
  return (
    <fieldset class="field" aria-labelledby={id} tabIndex={-1}>
      <div class="field-name">
        <span id={id}>{title}</span> {kind} {action}
        {value === undefined && <Action verb="Set" subject={title} onClick={() => onChange(initialValue(shape))} />}
        {nullSwitch}
        {leaveOut}
      </div>
      {description}
      {value === undefined && shape.default !== undefined && <p class="muted small">{leftOut(shape.default)}</p>}
      {isNull && <output class="mono">null</output>}
      {shape.kind === "list" && !isNull && (
        <Items name={title} item={shape.item()} items={listIn(value)} onChange={onChange} />
      )}
      {shape.kind === "object" && isFields(value) && (
        <Members members={shape.members()} value={value} onChange={onChange} />
      )}
    </fieldset>
  );
}

function Input({ shape, name, ...given }: InputProps & { shape: Shape; name: string }): JSX.Element {
  const props = { ...given, fallback: shape.default };
  if (shape.kind === "string") return <TextInput {...props} />;
  if (shape.kind === "choice") return <ChoiceInput {...props} choices={shape.choices} />;
  if (shape.kind === "boolean") return <ChoiceInput {...props} choices={yesOrNo} />;
  if (shape.kind === "union") return <UnionInput {...props} name={name} options={shape.options()} />;
  return <ParsedInput {...props} syntax={shape.kind === "json" ? "json" : "number"} />;
}

/** A choice among the options, and under it the control of the one that is chosen. */
function UnionInput({ name, options, ...props }: InputProps & { name: string; options: Shape[] }): JSX.Element {
  const { option, value } = pickedIn(props.value) ?? { option: optionFor(options, props.value), value: props.value };
  const shape = options[option];
  const choices = options.map((each, index) => ({ label: labelOf(each), value: index }));
  const change = (next: unknown): void => props.onChange(picked(option, next));
  function choose(at: unknown): void {
    const chosen = options[Number(at)];
    props.onChange(chosen && picked(Number(at), initialValue(chosen)));
  }
  return (
    <>
      <ChoiceInput {...props} choices={choices} value={option} onChange={choose} />
      {shape?.kind === "object" && isFields(value) && canShow(shape, value) ? (
        <Members members={shape.members()} value={value} onChange={change} />
      ) : (
        shape && (
          <div class="fields">
            <FormField
              name={`${name} value`}
              shape={{ ...shape, title: undefined }}
              required
              value={value}
              onChange={change}
            />
          </div>
        )
      )}
    </>
  );
}

function Items(props: { name: string; item: Shape; items: unknown[]; onChange(items: unknown[]): void }): JSX.Element {
  const { name, item, items, onChange } = props;
  const row = (value: unknown): unknown => (value === undefined ? BLANK : value);
  return (
    <div class="fields">
      {items.map((value, index) => (
        <FormField
          key={index}
          name={`${name} ${index + 1}`}
          shape={{ ...item, title: undefined }}
          required
          value={value}
          onChange={(next) => onChange(items.with(index, row(next)))}
          action={
            <Action
              verb="Remove"
              subject={`${name} ${index + 1}`}
              onClick={() => onChange(items.toSpliced(index, 1))}
            />
          }
        />
      ))}
      <Action verb="Add" subject={`to ${name}`} onClick={() => onChange([...items, row(initialValue(item))])} />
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
