// The text field that a phone types into. A terminal's own input repeats and jumbles the words of a
// phone's keyboard, which edits text that it has already sent. A real field has no such trouble.
import { byId, either, framed } from './surroundings.js';
import { terminal } from './terminal.js';

const field = byId('field');
let send;
let promptLine = ''; // What keyfall's prompt holds.

export const isTyping = () => document.body.classList.contains('typing');

// fitAboveKeyboard keeps the page within what a phone's keyboard leaves of the window.
function fitAboveKeyboard() {
  const { style } = document.body;
  const covered = isTyping() && Math.abs(visualViewport.scale - 1) < 0.01; // A pinch also shrinks the viewport.
  style.setProperty('--top', covered ? `${visualViewport.offsetTop}px` : '');
  style.setProperty('--height', covered ? `${visualViewport.height}px` : '');
}

// openField must be called from a tap, or the keyboard stays shut.
export function openField() {
  field.value = promptLine;
  field.ariaLabel = either('Command', '命令');
  byId('send').ariaLabel = either('Run', '执行');
  byId('done').ariaLabel = either('Close the keyboard', '收起键盘');
  document.body.classList.add('typing');
  fitAboveKeyboard();
  field.focus({ preventScroll: !framed }); // Only the page around a frame can lift it above the keyboard.
}

export function closeField() {
  document.body.classList.remove('typing');
  fitAboveKeyboard();
  field.blur();
}

const afterCursor = () => field.value.slice(field.selectionStart);

function sendLine(pasted = false) {
  send({ kind: 'type', before: field.value.slice(0, field.selectionStart), after: afterCursor(), pasted });
}

function complete(before) {
  field.value = before + afterCursor();
  field.setSelectionRange(before.length, before.length);
  sendLine();
}

// The keyboard may hide the caption. So what a task still needs stands above the field, and the
// keyboard closes once the task is done.
function showTask(task) {
  if (byId('task').textContent && !task) closeField();
  byId('task').textContent = task;
}

let shownCompletions;

export function showField({ line, completions, task }) {
  promptLine = line;
  showTask(task);
  if (JSON.stringify(completions) === shownCompletions) return;
  shownCompletions = JSON.stringify(completions);
  const button = ({ word, before }) => Object.assign(document.createElement('button'), { textContent: word, onclick: () => complete(before) });
  byId('completions').replaceChildren(...(completions ?? []).map(button));
  byId('completions').scrollLeft = 0;
  byId('completions').ariaLabel = either('Completions', '补全');
}

// pasteLines runs a paste of several lines, such as a server's INFO, which a field would join.
function pasteLines(event, pasted) {
  if (!/[\r\n]/.test(pasted)) return;
  event.preventDefault();
  closeField();
  terminal.paste(pasted);
}

// A keyboard's own clipboard sends no paste, only more text at once than a word.
const longestWord = 30;
const isPaste = ({ inputType, data }) => /^insertFrom(Paste|Drop)/.test(inputType) || data?.length > longestWord;

export function followField(sendToKeyfall) {
  send = sendToKeyfall;
  field.oninput = (e) => sendLine(isPaste(e));
  field.onselectionchange = () => {
    if (isTyping()) sendLine();
  };
  field.onblur = (e) => {
    if (!byId('controls').contains(e.relatedTarget)) closeField();
  };
  field.onkeydown = (e) => {
    if (e.key === 'Escape' && !e.isComposing) closeField();
  };
  field.onpaste = (e) => pasteLines(e, e.clipboardData.getData('text'));
  field.onbeforeinput = (e) => pasteLines(e, e.data ?? '');
  byId('done').onclick = closeField;
  byId('typing').onsubmit = (e) => {
    e.preventDefault();
    sendLine();
    send({ kind: 'enter' });
    field.value = '';
  };
  visualViewport.onresize = fitAboveKeyboard;
  visualViewport.onscroll = fitAboveKeyboard;
}
