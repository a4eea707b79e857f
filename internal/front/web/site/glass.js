// The glass lies over the terminal while there is no keyboard: on a phone, and in a frame that has
// not been clicked. It keeps the terminal from taking the focus, and turns a finger into taps and swipes.
import { byId, framed } from './surroundings.js';
import { cellSize, terminal } from './terminal.js';

// A finger that moves no further than this, in pixels, has tapped.
const slop = 10;

function cellAt({ clientX, clientY }) {
  const { left, top } = terminal.element.getBoundingClientRect();
  const { width, height } = cellSize();
  return { x: Math.floor((clientX - left) / width), y: Math.floor((clientY - top) / height) };
}

// followGlass calls tap with a cell and whether a mouse clicked it, and swipe with a cell and some rows.
export function followGlass({ tap, swipe }) {
  const glass = byId('glass');
  let stroke = {};
  glass.onpointerdown = (e) => {
    stroke = { pointer: e.pointerId, from: e, cell: cellAt(e), rows: 0, swiped: false, byMouse: e.pointerType === 'mouse' };
  };
  glass.onpointermove = (e) => {
    if (e.pointerId !== stroke.pointer || stroke.byMouse || document.body.classList.contains('passive')) return;
    const distance = stroke.from.clientY - e.clientY;
    const rows = Math.trunc(distance / cellSize().height);
    stroke.swiped ||= Math.abs(distance) > slop;
    if (rows !== stroke.rows) swipe(stroke.cell, rows - stroke.rows);
    stroke.rows = rows;
  };
  glass.onclick = (e) => {
    if (stroke.swiped) return;
    document.body.classList.remove('passive');
    tap(cellAt(e), stroke.byMouse);
  };
  if (framed) leaveSwipesToThePage(glass);
}

// A reader scrolls past a frame. So its swipes are the page's, except from a tap on its screen until it is half out of sight.
function leaveSwipesToThePage(glass) {
  const becomePassive = () => document.body.classList.add('passive');
  becomePassive();
  new IntersectionObserver(becomePassive, { threshold: 0.5 }).observe(glass);
}
