// Runs keyfall away from the page's own thread, so that no command can freeze the page.
importScripts('./wasm_exec.js');
postMessage({ kind: 'loaded' });

const events = [];
let stored, waiter;

function handOver() {
  if (!waiter || !events.length) return;
  const take = waiter;
  waiter = null;
  take(events.shift());
}

// What the Go program calls.
self.host = {
  next(take) {
    waiter = take;
    queueMicrotask(handOver);
  },
  draw: (bytes) => postMessage({ kind: 'draw', bytes }),
  controls: (encoded) => postMessage({ kind: 'controls', encoded }),
  download: (name, bytes) => postMessage({ kind: 'download', name, bytes }),
  keep: (kept, address, hasKeys, tooMuch) => postMessage({ kind: 'keep', kept, address, hasKeys, tooMuch }),
  load: (name) => stored[name] ?? '',
  store(name, content) {
    stored[name] = content;
    postMessage({ kind: 'store', name, content });
  },
};

async function run(start) {
  const go = new Go();
  let failed = false;
  go.exit = (code) => { failed = code !== 0; };
  host.start = start;
  stored = start.stored;
  try {
    await go.run(await WebAssembly.instantiate(start.program, go.importObject));
  } catch {
    failed = true;
  }
  postMessage({ kind: failed ? 'failed' : 'ended' });
  close(); // A message that is still waiting would be an error to a program that is over.
}

onmessage = ({ data }) => {
  if (data.kind === 'start') {
    run(data);
  } else if (data.kind === 'stored') {
    Object.assign(stored, data.stored);
  } else {
    events.push(data);
    handOver();
  }
};
