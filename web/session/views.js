// How features show themselves. The shell asks here, so it needs no feature that has not loaded yet.

/** @import {ComponentChildren, ComponentType} from "preact" */
/** @import {Scene} from "../board/Stage.jsx" */
/** @import {Activity} from "./activity.js" */
/** @import {Mode} from "./desk.js" */
/** @import {Session} from "./session.js" */

/**
 * @template {Activity} [Shown=any]
 * @typedef {object} View
 * @property {ComponentType<{activity: Shown, children?: ComponentChildren}>} Card  Takes the place of the mode's card.
 * @property {(activity: Shown, scene: Scene, session: Session) => Scene} scene  Given the mode's own.
 * @property {(activity: Shown, mode: Mode) => boolean} [locksBoard]  Whether a press on the board then changes nothing.
 */

/** Whoever begins an activity has put its view here. @type {Partial<Record<Activity["kind"], View>>} */
export const VIEWS = {};

/** Whether a press on the board changes nothing now. @param {Session} session */
export function isLocked({ activity: { value: activity }, mode }) {
  return Boolean(activity && VIEWS[activity.kind]?.locksBoard?.(activity, mode.value));
}
