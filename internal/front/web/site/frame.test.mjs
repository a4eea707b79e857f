// A shared link in the iframe of a blog, on another origin.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen, until, visit, visitorOf } from './visitor.mjs';

function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage', 'caches']) {
    Object.defineProperty(window, name, { get() { throw new DOMException('blocked', 'SecurityError'); } });
  }
}

test("the HTML of :share plays where storage is blocked, and leaves the blog's focus and scrolling alone", async (t) => {
  const author = await visit(t);
  await author.see('f8');
  await author.type('SET shared 1');
  await author.type(':share --html');
  await until(() => 'the HTML', () => author.shown('#link'));
  const html = await author.page.$eval('#link', (link) => link.value);
  const blog = await listen((_, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(`<!doctype html><input id="search" autofocus><div style="height:60px"></div>${html}<div style="height:3000px"></div>`);
  });

  const { page, dialogs, picture } = await visit(t, blog, { viewport: { width: 760, height: 720 }, prepare: blockStorage });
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
