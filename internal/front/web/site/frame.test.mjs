// A shared link in the iframe of a blog, on another origin.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { isFirefox, linkTo, listen, site, until, upright, visit, visitorOf } from './visitor.mjs';

function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage', 'caches']) {
    Object.defineProperty(window, name, { get() { throw new DOMException('blocked', 'SecurityError'); } });
  }
}

const blogWith = (html) => listen((_, response) => {
  response.setHeader('Content-Type', 'text/html');
  response.end(`<!doctype html><meta name="viewport" content="width=device-width">
    <input id="search" autofocus><div style="height:60px"></div>${html}<div style="height:3000px"></div>`);
});

test("the HTML of :share plays where storage is blocked, and leaves the blog's focus and scrolling alone", async (t) => {
  const author = await visit(t);
  await author.see('f8');
  await author.type('SET shared 1');
  await author.type(':share --html');
  await until(() => 'the HTML', () => author.shown('#link'));
  const html = await author.page.$eval('#link', (link) => link.value);

  const { page, dialogs, picture } = await visit(t, await blogWith(html), { viewport: { width: 760, height: 720 }, prepare: blockStorage });
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  const reader = visitorOf(page, frame);
  const blogState = () => page.evaluate(() => [document.activeElement.id, scrollY]);
  await reader.see('Nothing runs');
  assert.deepEqual(await blogState(), ['search', 0]);
  await frame.click('[data-id="enter"]');
  await reader.see('1 key');
  await picture('frame');
  assert.ok(!(await reader.shown('#bar')));

  await page.mouse.move(300, 300);
  await page.mouse.wheel({ deltaY: 50 });
  await until(() => 'the blog to scroll', async () => (await blogState())[1] > 0);
  await sleep(500);
  await page.mouse.click(300, 300);
  await reader.see('f1 help');
  await reader.type('GET shared');
  await reader.read('#reply', '"1"');
  await page.reload();
  assert.deepEqual(dialogs, []);
});

test("in a blog's narrow column on a phone it still draws, and a swipe is the blog's until a tap", async (t) => {
  const html = `<iframe src="${site}${linkTo('PING\n')}" width="296" height="600" style="border:0"></iframe>`;
  const { page } = await visit(t, await blogWith(html), { viewport: upright });
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  const reader = visitorOf(page, frame);
  const swipes = () => frame.$eval('#glass', (glass) => getComputedStyle(glass).touchAction);
  await reader.see('Shared script');
  await reader.tap('enter');
  await reader.see('PONG');
  if (!isFirefox) { // Firefox's pretended finger scrolls nothing.
    await reader.swipe([150, 300], -60);
    await until(() => 'the blog to scroll', () => page.evaluate(() => scrollY > 0));
    await sleep(1000);
    await page.evaluate(() => scrollTo(0, 0));
    await sleep(500);
  }
  assert.equal(await swipes(), 'manipulation');
  await page.touchscreen.tap(...await reader.placeOf('PONG'));
  await until(swipes, async () => await swipes() === 'pinch-zoom');
});
