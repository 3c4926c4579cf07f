import { batch } from "@preact/signals";

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** Runs one animation at a time. */
export function createAnimator() {
  let frame = 0;
  const halt = () => cancelAnimationFrame(frame);

  /** @param {number} duration @param {(share: number) => void} draw */
  function animate(duration, draw) {
    halt();
    const began = performance.now();
    frame = requestAnimationFrame(function tick() {
      const share = Math.min((performance.now() - began) / duration, 1);
      if (share < 1) frame = requestAnimationFrame(tick);
      batch(() => draw(share));
    });
  }

  return { animate, halt };
}
