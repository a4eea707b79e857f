// The page starts here. It shows the recorded demo, fetches the rest, and hands over to page.js.
import { downloadFailed, offerRetry, showLoading, stop } from './notices.js';
import { fetchProgram, keepProgram } from './program.js';
import { keptBefore } from './storage.js';
import { askedLang, byId, either, setLang } from './surroundings.js';

// A connection may fall silent without failing. The download goes on, in case it comes back.
function watchForStall() {
  const patience = 10_000;
  let received = -1;
  return setInterval(() => {
    if (byId('progress').value === received) offerRetry(either('The download has stalled. You can wait, or try again.', '下载卡住了。可以再等等，也可以重试。'));
    received = byId('progress').value;
  }, patience);
}

async function start() {
  setLang(askedLang() ?? keptBefore.lang ?? navigator.language);
  showLoading();
  const watch = watchForStall();
  const fetched = await Promise.all([fetchProgram(), import('./page.js')]).catch(downloadFailed);
  clearInterval(watch);
  if (!fetched) return;
  const [{ bytes, isNew }, page] = fetched;
  try {
    const program = await WebAssembly.compile(bytes);
    if (isNew) keepProgram(bytes);
    page.run(program);
  } catch {
    stop(either('keyfall was downloaded, but this browser could not start it.', 'keyfall 已下载，但这个浏览器无法启动它。'));
  }
}

// Without these, the page's own sentence stays.
if (window.WebAssembly && window.Worker) start();
