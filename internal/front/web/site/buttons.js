// Shows the controls that keyfall sends: rows of buttons, and the words for a screen reader.
import { byId, either } from './surroundings.js';

// A second tap that comes this soon, in milliseconds, was meant for the button that stood there before.
const doubleTap = 300;
let latest = { at: -Infinity, ids: [] }; // The latest press, and the buttons that there were then.

function make({ id }, press) {
  const element = document.createElement(id ? 'button' : 'h2');
  element.dataset.id = id;
  element.onclick = (e) => {
    const isSlip = e.timeStamp - latest.at < doubleTap && !latest.ids.includes(id);
    if (isSlip || !id) return;
    latest = { at: e.timeStamp, ids: [...document.querySelectorAll('[data-id]')].map((other) => other.dataset.id) };
    press(id);
  };
  return element;
}

function setLabel(element, { label, says, note, main }) {
  element.textContent = label;
  element.ariaLabel = says ?? null;
  element.classList.toggle('main', Boolean(main));
  if (note) element.append(' ', Object.assign(document.createElement('small'), { textContent: note }));
}

// showRow keeps the buttons that stay, so that neither a finger nor a screen reader loses its place.
function showRow(row, buttons, press) {
  const hadFocus = row.contains(document.activeElement);
  const staying = new Map([...row.querySelectorAll('button')].map((element) => [element.dataset.id, element]));
  const elements = buttons.map((button) => staying.get(button.id) ?? make(button, press));
  elements.forEach((element, i) => setLabel(element, buttons[i]));
  for (const element of [...row.children]) if (!elements.includes(element)) element.remove();
  for (const [i, element] of elements.entries()) {
    if (row.children[i] !== element) row.insertBefore(element, row.children[i] ?? null);
  }
  if (hadFocus && !row.contains(document.activeElement)) (row.querySelector('.main') ?? row.firstChild)?.focus();
}

function say(id, words) {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

export function showButtons({ offers, tools, list, caption, reply }, press) {
  showRow(byId('offers'), offers ?? [], press);
  showRow(byId('tools'), tools ?? [], press);
  showList(list, press);
  say('caption', caption);
  say('reply', reply);
  byId('offers').ariaLabel = either('What to do next', '下一步');
  byId('tools').ariaLabel = either('Tools', '工具');
}

function showList(lessons, press) {
  const list = byId('list');
  const was = list.querySelector('.main');
  list.hidden = !lessons;
  showRow(list, lessons ?? [], press);
  const chosen = list.querySelector('.main');
  if (chosen && chosen !== was) list.scrollTop = chosen.offsetTop - list.clientHeight / 2;
}
