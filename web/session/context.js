/** @import {Undoing} from "./session.js" */
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

export const SessionContext = createContext(/** @type {Session | null} */ (null));

export function useSession() {
  return /** @type {Session} */ (useContext(SessionContext));
}

/** A feature's own state, which is made for each session on first use.
 * @template State @param {(session: Session) => State} create */
export function perSession(create) {
  /** @type {WeakMap<Session, State>} */
  const states = new WeakMap();
  /** @param {Session} session */
  return (session) => {
    const state = states.get(session) ?? create(session);
    states.set(session, state);
    return state;
  };
}

/** Makes Ctrl+Z act on this for as long as the component is on show.
 * @param {Undoing} undoing */
export function useUndo(undoing) {
  const { claimUndo } = useSession();
  useLayoutEffect(() => claimUndo(undoing), [undoing]);
}
