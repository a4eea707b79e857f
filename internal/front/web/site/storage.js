// What outlasts the page: the progress and the history for all tabs, and this tab's own keys.
import { tell } from './notices.js';
import { askedLang, either, framed, setLang } from './surroundings.js';

// Session storage is this tab's alone, and outlasts a reload, Back and a link.
const tabItem = 'keyfall-tab';

function readKept() {
  try {
    return JSON.parse(sessionStorage.getItem(tabItem)) ?? {};
  } catch {
    return {};
  }
}

// All the frames of a page share the tab's storage, so a frame keeps nothing there.
export const keptBefore = framed ? {} : readKept();

function storedFiles() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([name]) => name.startsWith('keyfall/')));
  } catch {
    return {}; // store() tells of it, once there is something to keep.
  }
}

const seen = {};

// changedFiles leaves out what this tab has seen. If its own writes have failed, its copy is the newer.
export function changedFiles() {
  const changed = Object.fromEntries(Object.entries(storedFiles()).filter(([name, content]) => seen[name] !== content));
  Object.assign(seen, changed);
  return changed;
}

let warned = false;

export function store({ name, content }) {
  try {
    localStorage.setItem(name, content);
    seen[name] = content;
  } catch {
    if (warned || framed || !name.includes('progress')) return; // A frame's reader expects nothing to be kept.
    tell(either('This browser keeps nothing, so your progress ends with the page. :results saves it.', '浏览器不允许保存数据，关闭页面后进度会丢失。可以用 :results 下载。'));
    warned = true;
  }
}

const askBeforeLeaving = (e) => e.preventDefault();

export function keep({ kept, address, hasKeys, tooMuch }) {
  const { lang } = JSON.parse(kept);
  setLang(lang);
  if (framed) return;
  let lost = tooMuch;
  try {
    sessionStorage.removeItem(tabItem); // If there is no room for the new keys, the old must not come back.
    sessionStorage.setItem(tabItem, kept);
  } catch {
    lost ||= hasKeys;
  }
  (lost ? addEventListener : removeEventListener)('beforeunload', askBeforeLeaving);
  showAddress(address, askedLang() && `lang=${lang}`);
}

// showAddress has the address follow the lesson, so that a reload or a bookmark leads to it.
function showAddress(...parts) {
  const address = new URL(location);
  for (const name of ['lesson', 'lang', 'script', 'listen']) address.searchParams.delete(name);
  address.hash = parts.filter(Boolean).join('&');
  if (address.href !== location.href) history.replaceState(null, '', address);
}
