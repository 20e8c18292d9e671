// The counts, each with a chart to its own scale. A line stands beside its name, so no colour has to be told apart.

import { element, write } from "../dom.ts";
import { everyFrame } from "../frame.ts";
import { clamp, grouped, LAST_TURN } from "../numbers.ts";
import { scene } from "../scene.ts";
import { stopAt } from "../time.ts";

/** In the order of `Run.census`. */
const SERIES = ["sheep", "wolves", "grass", "carcass"];
const LEAST_TURNS = 40;

/** The turns from the charts' left edge to their right. */
let span = LEAST_TURNS;
let shown: unknown[] = [];

everyFrame(() => {
  const { run } = scene();
  if (shown[0] === run && shown[1] === run.turn) return;
  shown = [run, run.turn];
  const census = run.census();
  const present = Number(run.turn - run.censusFrom);
  span = Math.max(census.length / SERIES.length - 1, LEAST_TURNS);
  SERIES.forEach((name, index) => {
    const counts = Array.from(census.filter((_, place) => place % SERIES.length === index));
    const peak = Math.max(...counts, 1);
    const point = (count: number, turn: number): string => `${(100 * turn) / span},${100 - (100 * count) / peak}`;
    const [area, line, dot] = element(`${name}-chart`, SVGSVGElement).children;
    const points = counts.map(point).join(" ");
    area?.setAttribute("d", `M0,100 ${points} V100`);
    line?.setAttribute("d", `M${points}`);
    dot?.setAttribute("d", `M${point(counts[present] ?? 0, present)} h0`);
    write(`${name}-count`, grouped(counts[present] ?? 0));
  });
  const last = clamp(run.censusFrom + BigInt(span), 0n, LAST_TURN);
  const short = (turn: bigint): string => grouped(turn).replace(/^.{5,}(?=,\d{3},\d{3}$)/, "…");
  write("census-from", `turn ${short(run.censusFrom)}`);
  write("census-to", short(last));
});

for (const name of SERIES) {
  const chart = element(`${name}-chart`, SVGSVGElement);
  chart.onclick = (event) => {
    const { left, width } = chart.getBoundingClientRect();
    const turns = BigInt(Math.round(clamp((event.clientX - left) / width, 0, 1) * span));
    stopAt(clamp(scene().run.censusFrom + turns, 0n, LAST_TURN));
  };
}
