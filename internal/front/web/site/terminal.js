// The terminal that keyfall draws on.
import { FitAddon } from './addon-fit.js';
import { UnicodeGraphemesAddon } from './addon-unicode-graphemes.js';
import { WebglAddon } from './addon-webgl.js';
import { tell } from './notices.js';
import { byId, either } from './surroundings.js';
import { Terminal } from './xterm.js';

const leastRows = 18; // keyfall draws in no fewer.
const [leastFont, usualFont] = [12, 15];

export const terminal = new Terminal({
  allowProposedApi: true, // The widths of emoji need it.
  convertEol: true,
  scrollback: 0,
  fontSize: usualFont,
  fontFamily: 'Menlo, Consolas, "DejaVu Sans Mono", monospace',
  theme: {
    background: '#181818', foreground: '#dddddd',
    green: '#4ccf5a', cyan: '#36cfcf', brightRed: '#ff6b6b', brightYellow: '#f0d860', brightMagenta: '#e87ae8',
  },
});
const fitter = new FitAddon();

export function openTerminal() {
  terminal.loadAddon(fitter);
  terminal.open(byId('terminal'));
  drawWithWebGL();
  measureByCluster();
  terminal.attachCustomKeyEventHandler((e) => !isBrowsersKey(e));
  terminal.parser.registerOscHandler(52, copy);
  fit();
  new ResizeObserver(fit).observe(byId('terminal'));
}

// WebGL draws bars and borders without gaps. Where it cannot be used, the terminal draws without it.
function drawWithWebGL() {
  const webgl = new WebglAddon();
  try {
    terminal.loadAddon(webgl);
  } catch {
    return;
  }
  webgl.onContextLoss(() => webgl.dispose());
  // A desktop's preview of a phone misreports its pixels, and WebGL would then draw at the wrong size.
  new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    const ratio = devicePixelContentBoxSize?.[0].inlineSize / contentRect.width;
    if (Math.abs(ratio - devicePixelRatio) > 0.1) webgl.dispose();
  }).observe(terminal.element);
}

// measureByCluster makes an emoji two cells wide, whatever its parts, and says so when keyfall asks.
function measureByCluster() {
  const mode = 2027;
  terminal.loadAddon(new UnicodeGraphemesAddon());
  terminal.parser.registerCsiHandler({ prefix: '?', intermediates: '$', final: 'p' }, ([askedMode]) => {
    if (askedMode === mode) terminal.input(`\x1b[?${mode};1$y`, false);
    return askedMode === mode;
  });
}

// keyfall has no use for these, or has another key for the same.
function isBrowsersKey(e) {
  if (['F5', 'F7', 'F9', 'F10', 'F11', 'F12'].includes(e.key)) return true;
  return e.ctrlKey && !e.altKey && (e.shiftKey && e.key.length === 1 || /^[vdf0-9=+-]$/i.test(e.key) || e.key === 'c' && terminal.hasSelection());
}

export function cellSize() {
  const { width, height } = terminal.element.querySelector('.xterm-screen').getBoundingClientRect();
  return { width: width / terminal.cols, height: height / terminal.rows };
}

// fontFor is the largest that gives a phone its columns and rows. A desktop's zoom is left alone.
function fontFor({ clientWidth, clientHeight }) {
  if (!document.body.classList.contains('buttons')) return usualFont;
  const columns = clientWidth < 600 ? 48 : 80;
  const fits = Math.min(clientWidth / (columns * 0.61), clientHeight / (24 * 1.2));
  return Math.max(leastFont, Math.min(Math.floor(fits), usualFont));
}

function fit() {
  if (!document.body.classList.contains('typing')) terminal.options.fontSize = fontFor(byId('screen'));
  fitter.fit();
  document.body.style.setProperty('--least-height', `${Math.ceil(leastRows * cellSize().height) + 1}px`);
}

// copy takes what keyfall copies: the mouse's selection, and the link or the HTML of :share.
function copy(data) {
  const copied = new TextDecoder().decode(Uint8Array.from(atob(data.slice(data.indexOf(';') + 1)), (c) => c.charCodeAt(0)));
  const isShared = /^(<iframe src=")?https?:\S*#script=/.test(copied);
  // Where a page has no clipboard at all, the promise turns that into a refusal too.
  new Promise((resolve) => { resolve(navigator.clipboard.writeText(copied)); }).then(
    () => (isShared ? tell(either('Copied:', '已复制：'), copied) : tell(either('Copied.', '已复制。'))),
    () => tell(either('Copy it from here:', '请从这里复制：'), copied),
  );
  return true;
}
