// The first seconds: the download, the recording that plays meanwhile, and what may go wrong.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { host, inRepo, launch, site, until, upright, visit } from './visitor.mjs';

const built = (name) => readFileSync(inRepo(`dist/web/${name}`));

test('the site is small, and has its notices and a preview', () => {
  const names = readdirSync(inRepo('dist/web'));
  const bytes = names.reduce((sum, name) => sum + gzipSync(built(name)).length, 0);
  assert.ok(bytes <= 6.5e6, `${bytes} bytes`);
  const recordings = names.filter((name) => name.endsWith('.svg'));
  assert.deepEqual(recordings.map((name) => built(name).length < 300e3), [true, true, true, true]);
  const mode = (name) => statSync(inRepo(`dist/web/${name}`)).mode;
  assert.equal(mode(recordings[0]), mode('index.html'), 'a web server can read it');
  const notices = built('THIRD_PARTY_NOTICES').toString();
  for (const included of ['Go go1', 'gopher-lua', 'bubbletea', '@xterm/xterm']) assert.match(notices, new RegExp(`==== .*${included}`));
  assert.doesNotMatch(notices, /==== .*(cobra|puppeteer|go-redis)/);
  assert.match(built('index.html').toString(), /"og:title" content="keyfall.*\n.*"og:description" content="\w/);
});

test('a recording plays during the download, which a second visit does without', async (t) => {
  let finish;
  host.answers['keyfall.wasm'] = (response, body) => {
    response.write(body.subarray(0, body.length >> 1));
    finish = () => response.end(body.subarray(body.length >> 1));
  };
  const { page, see, picture, anotherTab } = await visit(t, '#lang=zh', { viewport: upright });
  await until(() => 'half of the bar', () => page.$eval('#progress', (bar) => Math.abs(bar.position - 0.5) < 0.05));
  await until(() => 'the recording', () => page.$eval('#demo', (img) => img.naturalWidth > 0 && img.currentSrc.endsWith('demo.zh.48x36.svg')));
  await picture('loading');
  finish();
  await see('看清');
  await until(() => 'the cache', () => page.evaluate(() => caches.match(document.querySelector('#progress').dataset.program).then(Boolean)));
  host.requests = [];
  await (await anotherTab()).see('See why');
  assert.ok(host.requests.includes('index.html') && !host.requests.includes('keyfall.wasm'), host.requests.join());
});

const faults = {
  'a broken connection': ['keyfall.wasm', (response, body) => response.write(body.subarray(0, 1e6), () => response.destroy())],
  "the host's own page": ['keyfall.wasm', (response) => response.end('<!doctype html>')],
  'a missing script': ['xterm.js', (response) => response.writeHead(503).end()],
  'a missing worker': ['worker.js', (response) => response.writeHead(404).end()],
};
for (const [fault, [name, answer]] of Object.entries(faults)) {
  test(`${fault} is told as a failed download, which can be tried again`, async (t) => {
    host.answers[name] = answer;
    const { page, see, picture } = await visit(t, '#lesson=ttl', { viewport: upright });
    await see('could not be downloaded');
    await picture('failed');
    host.answers = {};
    await page.tap('#retry');
    await see('step 1 of');
  });
}

test('a download that stalls offers a retry', async (t) => {
  host.answers['keyfall.wasm'] = (response, body) => response.write(body.subarray(0, 1e6));
  const hurried = () => {
    const { setInterval } = window;
    window.setInterval = (act, every) => setInterval(act, every / 50);
  };
  const { see, shown } = await visit(t, '', { prepare: hurried });
  await see('has stalled');
  assert.ok(await shown('#retry'));
});

test('a browser that cannot run it is told so', async (t) => {
  const { page, text } = await visit(t, '', { prepare: () => delete window.WebAssembly });
  await page.reload();
  assert.match(await text('#status'), /needs a recent browser/);
});

// An image is how a README shows a recording. It runs no script, and fetches nothing.
test('a recording moves in an image, and under reduced motion it shows its last frame', async (t) => {
  for (const reducedMotion of [false, true]) {
    const browser = await launch({ reducedMotion });
    t.after(() => browser.close());
    const page = await browser.newPage();
    const shot = () => page.screenshot({ encoding: 'base64' });
    await page.setContent(`<img src="data:image/svg+xml;base64,${built('demo.en.80x24.svg').toString('base64')}">`);
    const first = await shot();
    if (!reducedMotion) {
      await until(() => 'another frame', async () => await shot() !== first);
      continue;
    }
    await sleep(5000);
    assert.ok(await shot() === first, 'it has moved');
    await page.goto(`${site}demo.en.80x24.svg`);
    const inSight = await page.$$eval('text', (all) => all.filter((text) => getComputedStyle(text).visibility === 'visible').map((text) => text.textContent));
    assert.deepEqual(inSight.filter((words) => /^step \d of 4$|^\d+\/\d+$/.test(words)).sort(), ['15/15', 'step 4 of 4']);
  }
});
