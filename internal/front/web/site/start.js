// The page starts here. It shows the recorded demo, fetches the rest, and hands over to page.js.
import { downloadFailed, showLoading, stop } from './notices.js';
import { fetchProgram, keepProgram } from './program.js';
import { keptBefore } from './storage.js';
import { askedLang, either, setLang } from './surroundings.js';

async function start() {
  setLang(askedLang() ?? keptBefore.lang ?? navigator.language);
  showLoading();
  const fetched = await Promise.all([fetchProgram(), import('./page.js')]).catch(downloadFailed);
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
