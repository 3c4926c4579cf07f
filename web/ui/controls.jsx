/** @import {Drawing} from "./Icon.jsx" */
import { Icon } from "./Icon.jsx";

/**
 * A disabled button keeps the focus, so that undoing to the end does not strand a keyboard.
 * @param {object} props
 * @param {string} props.label
 * @param {Drawing} [props.icon]
 * @param {"always" | "wide" | "never"} [props.text]  When the label is written out: "wide" is small on a narrow screen.
 * @param {string} [props.short]  Written in its place where it is small.
 * @param {string} [props.note]  A small line above the label.
 * @param {string} [props.kind]
 * @param {boolean} [props.disabled]
 * @param {boolean} [props.pressed]
 * @param {() => unknown} props.onClick
 */
export function Button({ label, icon, text = "always", short, note, kind = "", disabled, pressed, onClick }) {
  return (
    <button
      type="button"
      class={`button text-${text} ${kind}`}
      title={text === "always" ? undefined : label}
      aria-label={text === "always" ? undefined : label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon of={icon} />}
      {text !== "never" && (
        <span class={short && "wide-only"}>
          {note && <small>{note} </small>}
          {label}
        </span>
      )}
      {short && <span class="narrow-only">{short}</span>}
    </button>
  );
}

/**
 * One of a few options, side by side.
 * @template Value
 * @param {object} props
 * @param {string} props.label
 * @param {{value: Value, label: string, icon?: Drawing}[]} props.options
 * @param {Value} props.value
 * @param {"always" | "wide" | "never"} [props.text]
 * @param {(value: Value) => void} props.onChoose
 */
export function Choice({ label, options, value, text, onChoose }) {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.label}
          label={option.label}
          icon={option.icon}
          text={text}
          pressed={option.value === value}
          onClick={() => onChoose(option.value)}
        />
      ))}
    </fieldset>
  );
}
