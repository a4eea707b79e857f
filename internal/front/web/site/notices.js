// What the page says itself: on the cover, which hides the screen, and in the bar, which does not.
import { byId, either } from './surroundings.js';

export function showLoading() {
  const demo = (size) => `demo.${either('en', 'zh')}.${size}.svg`;
  byId('narrow-demo').srcset = demo('48x36');
  byId('demo').src = demo('80x24');
  byId('demo').alt = either(byId('demo').alt, '演示的录像：删除过期的键，淘汰时采样，SORT 查找权重。');
  byId('status').textContent = either('Loading… Here is a recording meanwhile.', '正在加载…先看一段录像。');
  byId('progress').hidden = false;
}

// A reload is the way to try again, since it keeps the learner's keys.
export function offerRetry(words, button = either('Try again', '重试')) {
  byId('status').textContent = words;
  byId('retry').textContent = button;
  byId('retry').onclick = () => location.reload();
  byId('retry').hidden = false;
}

// stop says why keyfall is not running.
export function stop(words, button) {
  offerRetry(words, button);
  byId('progress').hidden = true;
  byId('cover').hidden = false;
  byId('app').inert = true;
}

export function downloadFailed() {
  stop(either('keyfall could not be downloaded. Check your connection.', 'keyfall 下载失败，请检查网络连接。'));
}

export function uncover() {
  byId('cover').hidden = true;
  byId('app').inert = false;
}

// tell shows some words in the bar, and perhaps a text beside them.
export function tell(words, shown = '') {
  byId('words').textContent = words;
  byId('link').value = shown;
  byId('link').hidden = !shown;
  byId('link').ariaLabel = words;
  byId('copy').hidden = true;
  byId('close').ariaLabel = either('Close', '关闭');
  byId('bar').hidden = false;
}

// copy says "Copied" only once the clipboard has taken the text. Safari allows that only during a
// tap, so after a refusal there is a button to try again.
export async function copy(text) {
  const isShared = /^(<iframe src=")?https?:\S*#script=/.test(text);
  try {
    await navigator.clipboard.writeText(text);
    tell(either('Copied', '已复制'), isShared ? text : '');
  } catch {
    tell(either('Not copied', '未能复制'), text);
    byId('copy').textContent = either('Copy', '复制');
    byId('copy').onclick = () => copy(text);
    byId('copy').hidden = false;
  }
}

export function hideBar() {
  byId('bar').hidden = true;
}
