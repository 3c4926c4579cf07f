/** @import {App} from "../app/app.js" */
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const AppContext = createContext(/** @type {App | null} */ (null));

export function useApp() {
  return /** @type {App} */ (useContext(AppContext));
}
