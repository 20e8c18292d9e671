// The counts, each with a chart to its own scale. A line stands beside its name, so no colour has to be told apart.

import { Series } from "generated/core.js";
import { element, write } from "../dom.ts";
import { everyFrame, onChange } from "../frame.ts";
import { clamp, grouped, LAST_TURN } from "../numbers.ts";
import { stopAt } from "../state/playback.ts";
import { scene } from "../state/scene.ts";

const CHARTS = { sheep: Series.Sheep, wolves: Series.Wolves, grass: Series.Grass, carcass: Series.Carcass };
const MIN_SPAN = 40;

/** The turns from the charts' left edge to their right. */
let span = MIN_SPAN;

function drawChart(name: string, counts: number[], present: number): void {
  const peak = Math.max(...counts, 1);
  const point = (count: number, turn: number): string => `${(100 * turn) / span},${100 - (100 * count) / peak}`;
  const [area, line, dot] = element(`${name}-chart`, SVGSVGElement).children;
  const points = counts.map(point).join(" ");
  area?.setAttribute("d", `M0,100 ${points} V100`);
  line?.setAttribute("d", `M${points}`);
  dot?.setAttribute("d", `M${point(counts[present] ?? 0, present)} h0`);
  write(`${name}-count`, grouped(counts[present] ?? 0));
}

const abridged = (turn: bigint): string => grouped(turn).replace(/^.{5,}(?=,\d{3},\d{3}$)/, "…");

function drawCharts(): void {
  const { run } = scene();
  for (const [name, series] of Object.entries(CHARTS)) {
    const counts = Array.from(run.counts(series));
    // A click past the run's reach would jump, and so start the charts at another turn.
    span = Math.max(counts.length - 1, Math.min(MIN_SPAN, Number(run.reach)));
    drawChart(name, counts, Number(run.turn - run.countsFrom));
  }
  write("census-from", `turn ${abridged(run.countsFrom)}`);
  write("census-to", abridged(clamp(run.countsFrom + BigInt(span), 0n, LAST_TURN)));
}

everyFrame(onChange(() => [scene().run, scene().run.turn], drawCharts));

/** On a narrow screen the panels above a chart change their height with the turn, so the page scrolls to make up. */
function holdInPlace(chart: Element): void {
  const { top } = chart.getBoundingClientRect();
  // This comes after the redrawing that the click has asked for.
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
