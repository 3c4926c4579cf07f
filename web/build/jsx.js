// What the bundle's JSX compiles to. Children as arguments take less room than as properties.

export { Fragment as JsxFragment, h as jsxElement } from "preact";
