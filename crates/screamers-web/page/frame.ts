// The page is redrawn as a whole, at most once a frame, after anything has changed.

const painters: ((time: number) => void)[] = [];
let isDue = false;

export function everyFrame(painter: (time: number) => void): void {
  painters.push(painter);
}

/** A painter that does its work only when one of its `inputs` differs from the last time. */
export function onChange(inputs: () => unknown[], painter: () => void): () => void {
  let last: unknown[] = [];
  return () => {
    const current = inputs();
    if (current.every((input, index) => input === last[index])) return;
    last = current;
    painter();
  };
}

export function refresh(): void {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame((time) => {
    isDue = false;
    for (const painter of painters) painter(time);
  });
}
