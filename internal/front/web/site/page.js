// Joins the terminal and the buttons to keyfall, which runs in worker.js.
import { showButtons } from './buttons.js';
import { closeField, followField, isTyping, openField, showField } from './field.js';
import { download, takeDrops } from './files.js';
import { followGlass } from './glass.js';
import { downloadFailed, hideBar, stop, uncover } from './notices.js';
import { changedFiles, keep, keptBefore, store } from './storage.js';
import { asked, byId, either, framed } from './surroundings.js';
import { openTerminal, terminal } from './terminal.js';

const narrow = matchMedia('(max-width: 599px)');
let touched = matchMedia('(pointer: coarse)').matches; // A finger has been used, or is all that there is.
let noKeyboard = touched || framed;
let promptRows = [];
let send = () => {};

function showButtonsIfNeeded() {
  document.body.classList.toggle('buttons', touched || framed || narrow.matches);
}

function focusTerminal() {
  if (!noKeyboard) terminal.focus();
}

// setNoKeyboard puts the glass over the terminal, or takes it away and gives the terminal the keyboard.
function setNoKeyboard(now) {
  noKeyboard = now;
  byId('glass').hidden = !noKeyboard;
  terminal.element.inert = noKeyboard;
  focusTerminal();
  send({ kind: 'noKeyboard', noKeyboard });
}

// The screen changes for a finger only after this many milliseconds, so that the tap lands where it was aimed.
const tapTime = 200;

function useFinger() {
  touched = true;
  showButtonsIfNeeded();
  setNoKeyboard(true);
}

// followInput notices whether a finger, a mouse or a keyboard is in use, since one device may have all three.
function followInput() {
  addEventListener('pointerup', (e) => {
    if (e.pointerType !== 'mouse' && !(touched && noKeyboard)) setTimeout(useFinger, tapTime);
  }, true);
  addEventListener('keydown', (e) => {
    if (!noKeyboard || e.target !== document.body || e.key === 'Tab') return;
    setNoKeyboard(false);
    // A letter now reaches the terminal by itself, but a key such as Enter has already passed it.
    if (e.key.length > 1 && !terminal.textarea.dispatchEvent(new KeyboardEvent('keydown', e))) e.preventDefault();
  });
  // A click on the page's edge or on a button would take the focus from where the typing goes.
  addEventListener('mousedown', (e) => {
    if (e.target.closest('input, #terminal')) return;
    e.preventDefault();
    focusTerminal();
  });
  addEventListener('drop', focusTerminal);
  if (framed) addEventListener('blur', () => setNoKeyboard(true));
}

function startTyping() {
  if (touched) openField();
  else setNoKeyboard(false);
}

function press(id) {
  hideBar();
  if (id === 'type') startTyping();
  else send({ kind: 'press', id });
}

function pointAt(cell, byMouse) {
  hideBar();
  if (isTyping()) return closeField();
  if (!byMouse && promptRows.includes(cell.y)) return openField();
  send({ kind: 'tap', ...cell });
  if (byMouse) setNoKeyboard(false);
}

function startWorker(program) {
  const worker = new Worker('./worker.js');
  let started = false;
  const end = (words) => {
    closeField();
    stop(words, either('Start again', '重新开始'));
  };
  const failed = () => end(either('keyfall has stopped, perhaps for lack of memory.', 'keyfall 停止了，可能是内存不足。'));
  const handlers = {
    store, keep, download, failed,
    loaded() { started = true; },
    draw({ bytes }) { terminal.write(bytes); },
    controls({ encoded }) {
      if (!byId('cover').hidden) {
        uncover();
        setNoKeyboard(noKeyboard);
      }
      const controls = JSON.parse(encoded);
      showButtons(controls, press);
      showField(controls);
      if (isTyping() && controls.offers?.some(({ id }) => id === 'stop')) closeField(); // The field hides that button.
      promptRows = controls.promptRows ?? [];
    },
    ended() {
      addEventListener('hashchange', () => location.reload());
      end(either('keyfall has ended.', 'keyfall 已退出。'));
    },
  };
  worker.onmessage = ({ data }) => handlers[data.kind](data);
  worker.onerror = () => (started ? failed() : downloadFailed());
  worker.postMessage({
    kind: 'start', program, noKeyboard, asked: asked(), kept: JSON.stringify(keptBefore), stored: changedFiles(),
    lang: either('en', 'zh'), site: location.origin + location.pathname, cols: terminal.cols, rows: terminal.rows,
  });
  return (event) => worker.postMessage(event);
}

export function run(program) {
  showButtonsIfNeeded();
  narrow.onchange = showButtonsIfNeeded;
  openTerminal();
  window.terminal = terminal; // Tests read the screen here.
  send = startWorker(program);
  terminal.onData((keys) => send({ kind: 'keys', bytes: new TextEncoder().encode(keys) }));
  terminal.onKey(hideBar);
  terminal.onResize((size) => send({ kind: 'size', ...size }));
  // A page that the browser has put to sleep hears of nothing, so it looks again when it is shown.
  for (const event of ['storage', 'pageshow', 'focus']) addEventListener(event, () => send({ kind: 'stored', stored: changedFiles() }));
  addEventListener('hashchange', (e) => send({ kind: 'link', asked: asked(new URL(e.newURL)) }));
  byId('close').onclick = hideBar;
  byId('link').onfocus = () => byId('link').select();
  followInput();
  followGlass({ tap: pointAt, swipe: (cell, rows) => send({ kind: 'swipe', ...cell, rows }) });
  followField(send);
  takeDrops(send);
}
