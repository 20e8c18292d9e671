// The census panel. Each count has a separate chart with its own scale, so nobody has to tell lines apart by colour.

import { Series } from "generated/core.js";
import { element, setText } from "../dom.ts";
import { onChange } from "../frame.ts";
import { clamp, grouped, LAST_TURN } from "../numbers.ts";
import { stopAt } from "../state/playback.ts";
import { scene } from "../state/scene.ts";

const CHARTS = { sheep: Series.Sheep, wolves: Series.Wolves, grass: Series.Grass, carcass: Series.Carcass };
const MIN_SPAN = 40;

/** The number of turns between the charts' left and right edges. */
let span = MIN_SPAN;

function drawChart(name: string, counts: number[], current: number): void {
  const peak = Math.max(...counts, 1);
  const point = (count: number, turn: number): string => `${(100 * turn) / span},${100 - (100 * count) / peak}`;
  const [area, line, dot] = element(`${name}-chart`, SVGSVGElement).children;
  const points = counts.map(point).join(" ");
  area?.setAttribute("d", `M0,100 ${points} V100`);
  line?.setAttribute("d", `M${points}`);
  dot?.setAttribute("d", `M${point(counts[current] ?? 0, current)} h0`);
  setText(`${name}-count`, grouped(counts[current] ?? 0));
}

const abridged = (turn: bigint): string => grouped(turn).replace(/^.{5,}(?=,\d{3},\d{3}$)/, "…");

function drawCharts(): void {
  const { run } = scene();
  for (const [name, series] of Object.entries(CHARTS)) {
    const counts = Array.from(run.counts(series));
    // The charts extend past their data only as far as the page can play at once. A click further out would need a
    // jump in a worker, after which the charts would lose their earlier turns.
    span = Math.max(counts.length - 1, Math.min(MIN_SPAN, Number(run.reach)));
    drawChart(name, counts, Number(run.turn - run.countsFrom));
  }
  setText("census-from", `turn ${abridged(run.countsFrom)}`);
  setText("census-to", abridged(clamp(run.countsFrom + BigInt(span), 0n, LAST_TURN)));
}

onChange(() => [scene().run, scene().run.turn], drawCharts);

/** Keeps a chart under the pointer. On a narrow screen, the panels above it change their height with the turn. */
function holdInPlace(chart: Element): void {
  const { top } = chart.getBoundingClientRect();
  // This callback runs after the frame that the click has already requested.
  requestAnimationFrame(() => scrollBy(0, chart.getBoundingClientRect().top - top));
}

for (const name of Object.keys(CHARTS)) {
  const chart = element(`${name}-chart`, SVGSVGElement);
  chart.onclick = (event) => {
    const { left, width } = chart.getBoundingClientRect();
    const turns = BigInt(Math.round(clamp((event.clientX - left) / width, 0, 1) * span));
    const turn = clamp(scene().run.countsFrom + turns, 0n, LAST_TURN);
    stopAt(() => turn);
    holdInPlace(chart);
  };
}
