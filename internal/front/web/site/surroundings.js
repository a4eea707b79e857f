// What the page knows before keyfall runs: its address, its language, and whether it is in a frame.

export const byId = (id) => document.getElementById(id);

// In a frame, the focus, the scrolling and the tab's storage belong to the page around it.
export const framed = window !== window.top;

export const asked = ({ hash, search } = location) => [hash, search].map((part) => part.slice(1)).join('&');
export const askedLang = () => new URLSearchParams(asked()).get('lang');

export function setLang(lang) {
  document.documentElement.lang = /^zh/i.test(lang) ? 'zh' : 'en';
}

export const either = (english, chinese) => (document.documentElement.lang === 'zh' ? chinese : english);
