// The page is a terminal, and no more. keyfall itself runs in worker.js.
'use strict';

const byId = (id) => document.getElementById(id);
const asked = () => [location.hash, location.search].map((part) => part.slice(1)).join('&');
const askedLang = () => new URLSearchParams(asked()).get('lang');
// Session storage is this tab's alone, and outlasts a reload, Back and a link.
const tabItem = 'keyfall-tab';
const keptBefore = readKept();
let chinese = /^zh/i.test(askedLang() ?? keptBefore.lang ?? navigator.language);
const either = (english, translated) => (chinese ? translated : english);
const maxFileMB = 256;
const theme = {
  background: '#181818', foreground: '#dddddd',
  red: '#ff6b6b', green: '#4ccf5a', yellow: '#f0d860', blue: '#62a8ff', magenta: '#e87ae8', cyan: '#36cfcf',
};

let terminal;

function cover(words) {
  byId('status').textContent = words;
  byId('cover').hidden = false;
  byId('progress').hidden = true;
}

function tell(words, link = '') {
  byId('words').textContent = words;
  byId('link').value = link;
  byId('link').hidden = !link;
  byId('bar').hidden = false;
}

function storedFiles() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([name]) => name.startsWith('keyfall/')));
  } catch {
    return {}; // store() tells of it, once there is something to keep
  }
}

const seen = {};

// changedFiles leaves out what this tab has seen. If its own writes have failed, its copy is the newer.
function changedFiles() {
  const changed = Object.fromEntries(Object.entries(storedFiles()).filter(([name, content]) => seen[name] !== content));
  Object.assign(seen, changed);
  return changed;
}

let keeps = true;

function store({ name, content }) {
  try {
    localStorage.setItem(name, content);
    seen[name] = content;
  } catch {
    if (keeps) tell(either('This browser keeps nothing, so your progress ends with the page. :results saves it.', '浏览器不允许保存数据，关闭页面后进度会丢失。可以用 :results 下载。'));
    keeps = false;
  }
}

function readKept() {
  try {
    return JSON.parse(sessionStorage.getItem(tabItem)) ?? {};
  } catch {
    return {};
  }
}

const askBeforeLeaving = (e) => e.preventDefault();

function keep({ kept, address, hasKeys, tooMuch }) {
  let lost = tooMuch;
  try {
    sessionStorage.removeItem(tabItem); // If there is no room for the new keys, the old must not come back.
    sessionStorage.setItem(tabItem, kept);
  } catch {
    lost ||= hasKeys;
  }
  (lost ? addEventListener : removeEventListener)('beforeunload', askBeforeLeaving);
  const { lang } = JSON.parse(kept);
  chinese = lang === 'zh';
  document.documentElement.lang = lang;
  showAddress(address, askedLang() && `lang=${lang}`);
}

// showAddress has the address follow the lesson, so that a reload or a bookmark leads to it.
function showAddress(...parts) {
  const address = new URL(location);
  for (const name of ['lesson', 'lang', 'script', 'listen']) address.searchParams.delete(name);
  address.hash = parts.filter(Boolean).join('&');
  if (address.href !== location.href) history.replaceState(null, '', address);
}

function download({ name, bytes }) {
  // With no type, the browser would add .txt to a name that has no ending.
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function fetchProgram() {
  const response = await fetch('keyfall.wasm');
  if (!response.ok) throw new Error(response.statusText);
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, next) {
      byId('progress').value += chunk.length;
      next.enqueue(chunk);
    },
  }));
  return WebAssembly.compileStreaming(new Response(counted, { headers: { 'Content-Type': 'application/wasm' } }));
}

function openTerminal() {
  terminal = new Terminal({
    convertEol: true, scrollback: 0, fontSize: 15, macOptionIsMeta: true,
    fontFamily: 'Menlo, Consolas, "DejaVu Sans Mono", monospace', theme,
  });
  const fit = new FitAddon.FitAddon();
  terminal.loadAddon(fit);
  terminal.open(byId('terminal'));
  try { // only WebGL keeps Chinese rows exactly in their cells
    const webgl = new WebglAddon.WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  } catch { /* the terminal draws without it */ }
  fit.fit();
  new ResizeObserver(() => fit.fit()).observe(byId('terminal'));
  // Pasting, copying a selection, reloading and bookmarking stay the browser's.
  terminal.attachCustomKeyEventHandler((e) => !(e.key === 'F5' || e.ctrlKey && (e.key === 'v' || e.key === 'd' || e.key === 'c' && terminal.hasSelection())));
  // keyfall copies what the mouse selects, and the link of :share.
  terminal.parser.registerOscHandler(52, (data) => {
    const copied = new TextDecoder().decode(Uint8Array.from(atob(data.slice(data.indexOf(';') + 1)), (c) => c.charCodeAt(0)));
    const offer = (words) => /^https?:\S*#script=[\w-]+$/.test(copied) && tell(words, copied);
    offer(either('Your link:', '你的链接：'));
    navigator.clipboard?.writeText(copied).then(() => offer(either('Copied:', '已复制：')), () => {});
    return true;
  });
  terminal.focus();
}

function connect(program) {
  const worker = new Worker('worker.js');
  const failed = () => cover(either('keyfall has stopped, perhaps for lack of memory. Reload the page to start again.', 'keyfall 停止了，可能是内存不足。刷新页面即可重新开始。'));
  const handlers = {
    store, keep, download, failed,
    draw({ bytes }) {
      byId('cover').hidden = true;
      terminal.write(bytes);
    },
    ended() {
      addEventListener('hashchange', () => location.reload());
      cover(either('keyfall has ended. Reload the page to go on.', 'keyfall 已退出。刷新页面即可继续。'));
    },
  };
  worker.onmessage = ({ data }) => handlers[data.kind](data);
  worker.onerror = failed;
  worker.postMessage({
    kind: 'start', program, asked: asked(), kept: JSON.stringify(keptBefore), lang: either('en', 'zh'), site: location.origin + location.pathname,
    cols: terminal.cols, rows: terminal.rows, stored: changedFiles(),
  });
  terminal.onData((keys) => worker.postMessage({ kind: 'keys', bytes: new TextEncoder().encode(keys) }));
  terminal.onKey(() => { byId('bar').hidden = true; });
  terminal.onResize((size) => worker.postMessage({ kind: 'size', ...size }));
  // A page that the browser has put to sleep hears of nothing, so it looks again when it is shown.
  for (const event of ['storage', 'pageshow', 'focus']) addEventListener(event, () => worker.postMessage({ kind: 'stored', stored: changedFiles() }));
  addEventListener('hashchange', () => worker.postMessage({ kind: 'link', asked: asked() }));
  addEventListener('dragover', (e) => e.preventDefault());
  addEventListener('drop', async (e) => {
    e.preventDefault();
    terminal.focus();
    for (const file of [...e.dataTransfer.files]) {
      try {
        if (file.size > maxFileMB << 20) throw new RangeError();
        worker.postMessage({ kind: 'file', name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      } catch {
        tell(either(`Cannot open ${file.name}. It must be a file of at most ${maxFileMB} MB.`, `无法打开 ${file.name}：只能打开不超过 ${maxFileMB} MB 的文件。`));
      }
    }
  });
}

async function main() {
  // Without these, the page's own sentence stays.
  if (!window.WebAssembly?.compileStreaming || !window.Worker || !window.TransformStream) return;
  document.documentElement.lang = either('en', 'zh');
  cover(either('Loading…', '正在加载…'));
  byId('progress').hidden = false;
  byId('close').onclick = () => {
    byId('bar').hidden = true;
    terminal.focus();
  };
  byId('link').onfocus = () => byId('link').select();
  try {
    const program = await fetchProgram();
    openTerminal();
    connect(program);
  } catch {
    cover(either('keyfall could not be loaded. It needs a web server, and a browser that runs WebAssembly.', 'keyfall 加载失败。它需要通过网站服务器访问，并且浏览器要支持 WebAssembly。'));
  }
}

main();
