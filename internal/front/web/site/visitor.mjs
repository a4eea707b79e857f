// What the site's tests share: a host on loopback, a browser, and a visitor who looks at the screen.
// Run them with: scripts/web && node --test internal/front/web/site/*.test.mjs
// BROWSER=firefox-esr chooses another browser than chromium. PICTURES names a folder for screenshots.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';

export const inRepo = (path) => new URL(`../../../../${path}`, import.meta.url);
export const linkTo = (script) => `#script=${gzipSync(script).toString('base64url')}`;

export async function until(what, holds) {
  for (const start = Date.now(); !(await holds()); await sleep(30)) {
    if (Date.now() - start > 60_000) assert.fail(`waited in vain for ${await what()}`);
  }
}

// listen serves on loopback, and gives the address.
export async function listen(answer) {
  const server = createServer(answer);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

// The host forbids caching, and has the site in a folder. A test may answer for a file in its place.
export const host = { requests: [], answers: {} };
const folder = '/some/sub/path/';
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

export const site = await listen(async (request, response) => {
  const name = request.url.split('?')[0].replace(folder, '') || 'index.html';
  host.requests.push(name);
  const body = await readFile(inRepo(`dist/web/${name}`)).catch(() => null);
  if (!body || !request.url.startsWith(folder)) return response.writeHead(404).end();
  response.setHeader('Content-Type', types[extname(name)] ?? 'application/octet-stream');
  response.setHeader('Cache-Control', 'no-store');
  return host.answers[name] ? host.answers[name](response, body) : response.end(body);
}) + folder;

const program = process.env.BROWSER || 'chromium';
export const isFirefox = program.includes('firefox');

export function launch({ reducedMotion = false } = {}) {
  const executablePath = execFileSync('which', [program], { encoding: 'utf8' }).trim();
  if (isFirefox) {
    const extraPrefsFirefox = { 'dom.events.testing.asyncClipboard': true, 'dom.disable_beforeunload': false, 'ui.prefersReducedMotion': Number(reducedMotion) };
    return puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
  }
  const args = ['--disable-quic', '--enable-unsafe-swiftshader', '--lang=en'];
  if (reducedMotion) args.push('--force-prefers-reduced-motion');
  if (process.getuid?.() === 0) args.push('--no-sandbox'); // Chromium does not start as root without it.
  return puppeteer.launch({ executablePath, args });
}

const browser = await launch();
after(() => browser.close());

export const desktop = { width: 740, height: 430 };
export const upright = { width: 390, height: 844, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
// Under a pretended scale the page draws without WebGL. So these two between them try both ways of drawing.
export const sideways = { ...upright, width: 844, height: 390, deviceScaleFactor: 1 };

// visit opens the site, or another address, in a fresh profile. prepare runs in each page before its scripts.
// The test fails if a page throws, or asks a host that is not on loopback.
export async function visit(t, rest = '', { viewport = desktop, prepare = () => {} } = {}) {
  const downloadPath = await mkdtemp(join(tmpdir(), 'keyfall-downloads-'));
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: 'allow', downloadPath } });
  const faults = [];
  t.after(async () => {
    host.answers = {};
    await context.close();
    await rm(downloadPath, { recursive: true });
    assert.deepEqual(faults, []);
  });
  const openTab = async (rest = '') => {
    const page = await context.newPage();
    const dialogs = [];
    page.on('dialog', (dialog) => dialogs.push(dialog.type()) && dialog.accept());
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on('request', (r) => /^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(r.url()) || faults.push(r.url()));
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(prepare);
    await page.goto(rest.startsWith('http') ? rest : site + rest, { waitUntil: 'domcontentloaded' });
    return { ...visitorOf(page, page.mainFrame()), ...downloadsIn(downloadPath), context, dialogs, anotherTab: openTab };
  };
  return openTab(rest);
}

function downloadsIn(path) {
  const downloads = () => readdir(path);
  const downloaded = async (name) => {
    const read = () => readFile(join(path, name), 'utf8').catch(() => '');
    await until(() => `the download ${name}`, read);
    return read();
  };
  return { downloads, downloaded };
}

// visitorOf works keyfall in a frame of a page.
export function visitorOf(page, frame) {
  // onTerminal runs a function in the page, and hands it the terminal.
  const onTerminal = (use) => frame.evaluate(`(${use})(terminal)`);
  const shown = (selector) => frame.evaluate((selector) => Boolean(document.querySelector(selector)?.checkVisibility()), selector);
  const text = (selector) => frame.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector);
  const screen = async () => {
    if (await shown('#cover') || !(await shown('#terminal'))) return text('#status');
    return onTerminal((terminal) => Array.from({ length: terminal.rows }, (_, y) => terminal.buffer.active.getLine(y).translateToString()).join('\n'));
  };
  const see = (words) => until(async () => `${words} on\n${await screen()}`, async () => (await screen().catch(() => '')).includes(words));
  const read = (selector, words) => until(async () => `${words} in ${await text(selector)}`, async () => (await text(selector)).includes(words));
  const press = async (keys) => {
    const [key, ...modifiers] = keys.split('+').reverse();
    for (const modifier of modifiers) await page.keyboard.down(modifier);
    await page.keyboard.press(key);
    for (const modifier of modifiers) await page.keyboard.up(modifier);
    await sleep(150); // Keys that come together count as a paste.
  };
  const insert = (words) => frame.evaluate((words) => document.execCommand('insertText', false, words), words);
  const type = async (line) => {
    await insert(line);
    await see(line.slice(-12));
    await press('Enter');
  };
  const paste = (words) => frame.evaluate((words) => {
    const event = Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData: { getData: () => words } });
    document.activeElement.dispatchEvent(event);
  }, words);
  const drop = (name, bytes) => frame.evaluate((name, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, name, Buffer.from(bytes).toString('base64'));
  // placeOf is the point of the page at which some words of ASCII last stand on the screen.
  const placeOf = async (words) => {
    const cells = (terminal) => Array.from({ length: terminal.rows }, (_, y) => (
      Array.from({ length: terminal.cols }, (_, x) => terminal.buffer.active.getLine(y).getCell(x).getChars()[0] ?? ' ').join('')));
    await see(words);
    let rows, y;
    await until(screen, async () => { // A new size may have wiped the screen meanwhile.
      rows = await onTerminal(cells);
      y = rows.findLastIndex((row) => row.includes(words));
      return y >= 0;
    });
    const box = await (await frame.$('.xterm-screen')).boundingBox();
    return [box.x + box.width * (rows[y].lastIndexOf(words) + 1.5) / rows[y].length, box.y + box.height * (y + 0.5) / rows.length];
  };
  const tap = async (id) => {
    const button = `[data-id="${id}"]`;
    await until(async () => `the button ${id} under\n${await screen()}`, () => shown(button));
    await frame.tap(button);
    await sleep(500); // A tap that comes much sooner counts as the second half of a double tap.
  };
  const swipe = async ([x, y], down) => {
    await page.touchscreen.touchStart(x, y);
    for (let step = 1; step <= 5; step++) await page.touchscreen.touchMove(x, y + down * step / 5);
    await page.touchscreen.touchEnd();
  };
  const at = (hash) => until(() => `the address ${hash}, and not ${page.url()}`, async () => await page.evaluate(() => location.href) === site + hash);
  const picture = (name) => process.env.PICTURES && sleep(500).then(() => page.screenshot({ path: `${process.env.PICTURES}/${program}-${name}.png` }));
  return { page, onTerminal, shown, text, screen, see, read, press, insert, type, paste, drop, placeOf, tap, swipe, at, picture };
}
