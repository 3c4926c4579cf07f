/** @import {ComponentType} from "preact" */

/** @typedef {ComponentType<{}>} Icon */

/**
 * A disabled button keeps the focus, so that undoing to the end does not strand a keyboard.
 * @param {object} props
 * @param {string} props.label
 * @param {Icon} [props.icon]
 * @param {"always" | "wide" | "never"} [props.text]  When the label is written out.
 * @param {string} [props.kind]
 * @param {boolean} [props.disabled]
 * @param {boolean} [props.pressed]
 * @param {() => unknown} props.onClick
 */
export function Button({ label, icon: Icon, text = "always", kind = "", disabled, pressed, onClick }) {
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
      {Icon && <Icon />}
      {text !== "never" && <span>{label}</span>}
    </button>
  );
}

/**
 * One of a few options, side by side.
 * @template Value
 * @param {object} props
 * @param {string} props.label
 * @param {{value: Value, label: string, icon?: Icon}[]} props.options
 * @param {Value} props.value
 * @param {"always" | "wide" | "never"} [props.text]
 * @param {(value: Value) => void} props.onChoose
 */
export function Choice({ label, options, value, text, onChoose }) {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.value}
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
