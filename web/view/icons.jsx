// The page's own icons, drawn with the shapes of the board.

/** @import {ComponentChildren} from "preact" */
import { Frog } from "./board/Frog.jsx";
import { leafShape } from "./board/shapes.js";

/** @param {{children: ComponentChildren}} props */
function CellIcon({ children }) {
  return (
    <svg class="cell-icon" viewBox="-0.42 -0.42 0.84 0.84" aria-hidden="true">
      {children}
    </svg>
  );
}

export function LeafIcon() {
  return (
    <CellIcon>
      <path class="leaves" d={leafShape(0, 0)} />
    </CellIcon>
  );
}

export function FrogIcon() {
  return (
    <CellIcon>
      <Frog />
    </CellIcon>
  );
}

export function WallIcon() {
  return (
    <CellIcon>
      <rect class="wall-sample" x="-0.33" y="-0.33" width="0.66" height="0.66" rx="0.12" />
    </CellIcon>
  );
}

export function StartIcon() {
  return (
    <CellIcon>
      <circle class="start-ring" r="0.28" />
    </CellIcon>
  );
}

export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="9" />
      <path d="M8.5 23.5v-15h15v15H16V17" />
      <circle cx="16" cy="16" r="3" />
    </svg>
  );
}
