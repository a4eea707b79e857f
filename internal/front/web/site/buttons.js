// Shows the controls that keyfall sends: rows of buttons, and the words for a screen reader.
import { byId, either } from './surroundings.js';

// A tap on an offer that comes this soon after another, in milliseconds, is the second half of a
// double tap. It would answer a question, or pass a screen, that has not been seen.
const doubleTap = 400;
let pressedAt = -Infinity;

function make({ id }, press) {
  if (!id) return document.createElement('h2');
  const element = document.createElement('button');
  element.dataset.id = id;
  element.onclick = (e) => {
    if (element.parentElement.id === 'offers' && e.timeStamp - pressedAt < doubleTap) return;
    pressedAt = e.timeStamp;
    press(id);
  };
  return element;
}

function setLabel(element, button) {
  if (element.dataset.shows === JSON.stringify(button)) return; // A tap would be lost if its target were replaced.
  element.dataset.shows = JSON.stringify(button);
  const { label, says, note, main, waits } = button;
  element.replaceChildren(Object.assign(document.createElement('span'), { textContent: label }));
  element.ariaLabel = says ?? null;
  element.ariaDisabled = waits ?? null; // A button that is really disabled would lose a screen reader's focus.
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

export function showButtons({ offers, tools, list, caption, reply, panel, stepping }, press) {
  showRow(byId('offers'), offers ?? [], press);
  showRow(byId('tools'), tools ?? [], press);
  showList(list, press);
  say('caption', caption);
  say('reply', reply);
  byId('panel').ariaLive = stepping ? 'polite' : 'off';
  say('panel', panel);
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
