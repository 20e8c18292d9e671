// The page updates its display at most once an animation frame, and only after something has called `refresh`.

const callbacks: ((time: number) => void)[] = [];
let isScheduled = false;

export function everyFrame(callback: (time: number) => void): void {
  callbacks.push(callback);
}

/** Calls `callback` in each frame in which one of the values that `inputs` returns has changed. */
export function onChange(inputs: () => unknown[], callback: () => void): void {
  let last: unknown[] = [];
  everyFrame(() => {
    const current = inputs();
    if (current.some((input, index) => input !== last[index])) callback();
    last = current;
  });
}

export function refresh(): void {
  if (isScheduled) return;
  isScheduled = true;
  requestAnimationFrame((time) => {
    isScheduled = false;
    for (const callback of callbacks) callback(time);
  });
}
