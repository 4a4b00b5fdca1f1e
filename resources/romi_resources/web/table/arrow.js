import { middleOf } from "./elements.js";
import { shape } from "./faces.js";

const HEAD = 13;

/**
 * A hint's arrow, which bows a little on its way from one box to the other.
 * @param {DOMRect} from
 * @param {DOMRect} goal
 */
export function arrowBetween(from, goal) {
  const end = middleOf(goal);
  const start = {
    x: middleOf(from).x,
    y: end.y < from.top ? from.top : end.y > from.bottom ? from.bottom : from.top,
  };
  const bend = {
    x: (start.x + end.x) / 2 + (end.x - start.x) / 4,
    y: (start.y + end.y) / 2 - Math.abs(end.x - start.x) / 4,
  };
  const angle = Math.atan2(end.y - bend.y, end.x - bend.x);
  const [left, right] = [-0.55, 0.55].map(
    (turn) => `${end.x - HEAD * Math.cos(angle + turn)} ${end.y - HEAD * Math.sin(angle + turn)}`,
  );
  const d = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}M${left}L${end.x} ${end.y}L${right}`;
  const drawing = shape("svg", { class: "arrow", "aria-hidden": "true" });
  drawing.append(shape("path", { d, class: "edge" }), shape("path", { d }));
  return drawing;
}
