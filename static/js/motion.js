/** Waiting and animating. All of it ends at once, without throwing, when `signal` is aborted: that is "skip". */

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const easeInOut = (t) => (t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) ** 2);

/** A pause for reading. It is kept under reduced motion, since nothing moves. */
export function sleep(ms, signal) {
  return new Promise((resolve) => {
    if (signal?.aborted) {
      resolve();
      return;
    }
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener("abort", wake);
  });
}

const isStill = (signal) => reducedMotion() || document.hidden || signal?.aborted;

/** Call `onFrame(t)` as t goes from 0 to 1. The last call is always `onFrame(1)`. */
export async function tween(ms, onFrame, { signal, ease = easeInOut } = {}) {
  if (!isStill(signal)) {
    const start = performance.now();
    let frame;
    const draw = () => {
      onFrame(ease(Math.min(1, (performance.now() - start) / ms)));
      frame = requestAnimationFrame(draw);
    };
    draw();
    // A timer ends it, because a tab that goes into the background gets no more frames.
    await sleep(ms, signal);
    cancelAnimationFrame(frame);
  }
  onFrame(1);
}

/** `node.animate()` as a promise. It leaves no style behind, so set the final state yourself. */
export async function animate(node, keyframes, { signal, duration = 300, delay = 0, ...options } = {}) {
  if (isStill(signal)) return;
  const animation = node.animate(keyframes, { easing: "ease-out", fill: "both", duration, delay, ...options });
  await sleep(delay + duration * (options.iterations ?? 1), signal);
  animation.cancel();
}
