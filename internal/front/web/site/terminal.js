// The terminal that keyfall draws on.
import { FitAddon } from './addon-fit.js';
import { UnicodeGraphemesAddon } from './addon-unicode-graphemes.js';
import { WebglAddon } from './addon-webgl.js';
import { copy } from './notices.js';
import { byId, framed } from './surroundings.js';
import { Terminal } from './xterm.js';

const least = { columns: 44, rows: 18 }; // keyfall draws in no smaller screen.
const fonts = { usual: 15, readable: 12, last: 9 };

export const terminal = new Terminal({
  allowProposedApi: true, // The widths of emoji need it.
  convertEol: true,
  scrollback: 0,
  fontSize: fonts.usual,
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
  terminal.loadAddon(new UnicodeGraphemesAddon()); // An emoji takes two cells, whatever its parts.
  terminal.attachCustomKeyEventHandler((e) => !isBrowsersKey(e));
  terminal.parser.registerOscHandler(52, copyFromKeyfall);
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
  const doWithout = () => {
    webgl.dispose();
    fit(); // The cells now have another size.
  };
  webgl.onContextLoss(doWithout);
  // A desktop's preview of a phone misreports its pixels, and WebGL would then draw at the wrong size.
  new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    const ratio = devicePixelContentBoxSize?.[0].inlineSize / contentRect.width;
    if (Math.abs(ratio - devicePixelRatio) > 0.1) doWithout();
  }).observe(terminal.element);
}

// keyfall has no use for these, or has another key for the same.
function isBrowsersKey(e) {
  if (['F5', 'F7', 'F9', 'F10', 'F11', 'F12'].includes(e.key)) return true;
  if (framed && e.key === 'Tab' && e.shiftKey) return true; // This is the keyboard's way out of a frame.
  if (!e.ctrlKey || e.altKey) return false; // Windows reports AltGr as both.
  if (e.key === 'c') return terminal.hasSelection();
  return e.shiftKey ? e.key.length === 1 : /^[vdf0-9=+-]$/.test(e.key);
}

export function cellSize() {
  const { width, height } = terminal.element.querySelector('.xterm-screen').getBoundingClientRect();
  return { width: width / terminal.cols, height: height / terminal.rows };
}

// fontFor is the largest that gives a phone its columns and rows. It is under the readable size only
// where keyfall could otherwise not draw at all, as in a blog's narrow column. A desktop's zoom is left alone.
function fontFor({ clientWidth, clientHeight }) {
  if (!document.body.classList.contains('buttons')) return fonts.usual;
  const fitting = ({ columns, rows }) => Math.floor(Math.min(clientWidth / (columns * 0.605), clientHeight / (rows * 1.2)));
  const wanted = fitting({ columns: clientWidth < 600 ? 48 : 80, rows: 24 });
  const floor = Math.max(Math.min(fitting(least), fonts.readable), fonts.last);
  return Math.max(Math.min(wanted, fonts.usual), floor);
}

function fit() {
  if (!document.body.classList.contains('typing')) terminal.options.fontSize = fontFor(byId('screen'));
  fitter.fit();
  document.body.style.setProperty('--least-height', `${Math.ceil(least.rows * cellSize().height) + 1}px`);
}

// copyFromKeyfall takes the mouse's selection, and the link or the HTML of :share.
function copyFromKeyfall(data) {
  const base64 = data.slice(data.indexOf(';') + 1);
  copy(new TextDecoder().decode(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))));
  return true;
}
