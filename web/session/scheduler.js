// All work in the solver. A job names what it is for, and is cancelled when that ends.

/** @import {Progress, Request, Solver} from "../solver/client.js" */
import { computed, signal } from "@preact/signals";

/**
 * What a job lasts no longer than. An edit ends a "board"; only going elsewhere ends a "place".
 * @typedef {"activity" | "dialog" | "board" | "place" | "page"} Scope
 * @typedef {object} JobOptions
 * @property {Scope} scope
 * @property {string} [slot]  A later job for the same slot takes its place.
 * @property {boolean} [unasked]  It then rests while any job runs that the user waits for.
 * @property {ReadonlySignal<boolean>} [paused]
 * @property {(progress: Progress) => void} [onProgress]
 * @typedef {JobOptions & {work: AbortController}} Job
 */

/** @param {Pick<Solver, "ask">} solver */
export function createScheduler(solver) {
  const jobs = signal(/** @type {Job[]} */ ([]));
  const isAwaited = computed(() => jobs.value.some((job) => !job.unasked && !job.paused?.value));

  /** @param {Job} job */
  function forget(job) {
    jobs.value = jobs.peek().filter((each) => each !== job);
  }

  /** @param {Scope | string} name  A scope or a slot. */
  function cancel(name) {
    for (const job of jobs.peek().filter(({ scope, slot }) => scope === name || slot === name)) {
      forget(job);
      job.work.abort();
    }
  }

  /**
   * A cancelled job never settles, so the code that awaits it needs no guard against a late answer.
   * @template Result @param {Request} request @param {JobOptions} options @returns {Promise<Result>}
   */
  function ask(request, options) {
    const { slot, unasked, paused, onProgress } = options;
    if (slot) cancel(slot);
    const job = { ...options, work: new AbortController() };
    const { signal: ended } = job.work;
    jobs.value = [...jobs.peek(), job];
    return new Promise((resolve, reject) => {
      /** @param {(outcome: any) => void} settle @returns {(outcome: any) => void} */
      const unlessEnded = (settle) => (outcome) => {
        if (ended.aborted) return;
        forget(job);
        settle(outcome);
      };
      solver
        .ask(request, {
          signal: ended,
          paused: computed(() => Boolean(paused?.value || (unasked && isAwaited.value))),
          onProgress: (progress) => ended.aborted || onProgress?.(progress),
        })
        .then(unlessEnded(resolve), unlessEnded(reject));
    });
  }

  return {
    ask,
    cancel,
    /** @param {string} slot */
    isBusy: (slot) => jobs.value.some((job) => job.slot === slot),
  };
}
