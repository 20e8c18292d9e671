// The page is redrawn as a whole, at most once a frame, after anything has changed.

const painters: ((time: number) => void)[] = [];
let isDue = false;

export function everyFrame(painter: (time: number) => void): void {
  painters.push(painter);
}

export function refresh(): void {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame((time) => {
    isDue = false;
    for (const painter of painters) painter(time);
  });
}
