/** @import {Glyph} from "./Icon.jsx" */
/** @import {Signal} from "@preact/signals" */
/** @import {JSX} from "preact" */
import { Undo2 } from "lucide";
import { useId } from "preact/hooks";
import { t } from "../locales/index.js";
import { Icon } from "./Icon.jsx";

/**
 * A disabled button keeps the focus, so that undoing to the end does not strand a keyboard.
 * @param {object} props
 * @param {string} props.label
 * @param {string} [props.name]  For a screen reader, where the label alone says too little.
 * @param {Glyph} [props.icon]
 * @param {"always" | "wide" | "never"} [props.text]  When the label is written out: "wide" leaves it out on a narrow screen.
 * @param {string} [props.kind]
 * @param {boolean} [props.disabled]
 * @param {boolean} [props.pressed]
 * @param {boolean} [props.current]  For the link to the screen on show.
 * @param {() => unknown} props.onClick
 */
export function Button(props) {
  const { label, name, icon, text = "always", kind = "", disabled, pressed, current, onClick } = props;
  return (
    <button
      type="button"
      class={`button text-${text} ${kind}`}
      title={text === "always" ? name : label}
      aria-label={text === "always" ? name : label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-current={current ? "page" : undefined}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon of={icon} />}
      {text !== "never" && <span>{label}</span>}
    </button>
  );
}

/** @param {Parameters<typeof Button>[0]} props */
export const IconButton = (props) => <Button text="never" kind="quiet" {...props} />;

/** @param {{of: {canUndo: () => boolean, undo: () => unknown} | null, kind?: string, text?: "never"}} props */
export const UndoButton = ({ of, ...look }) => (
  <Button {...look} icon={Undo2} label={t("undo")} disabled={!of?.canUndo()} onClick={() => of?.undo()} />
);

/**
 * One of a few options, side by side.
 * @template Value
 * @param {object} props
 * @param {string} props.label
 * @param {{value: Value, label: string, icon?: Glyph}[]} props.options
 * @param {Value} props.value
 * @param {string} [props.kind]
 * @param {(value: Value) => void} props.onChoose
 */
export function Choice({ label, options, value, kind = "", onChoose }) {
  return (
    <fieldset class={`choice ${kind}`} aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.label}
          label={option.label}
          icon={option.icon}
          pressed={option.value === value}
          onClick={() => onChoose(option.value)}
        />
      ))}
    </fieldset>
  );
}

/** @param {{label: string, onText: (text: string) => unknown} & JSX.IntrinsicElements["input"]} props */
export function TextField({ label, onText, ...rest }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        dir="auto"
        autocomplete="off"
        {...rest}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </div>
  );
}

/** For boards, moves and a program's output.
 * @param {{label: string, text: Signal<string>} & JSX.IntrinsicElements["textarea"]} props */
export function TextBox({ label, text, ...rest }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        {...rest}
        id={id}
        rows={3}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
    </div>
  );
}
