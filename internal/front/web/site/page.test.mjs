// A desktop, with a keyboard and a mouse.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { desktop, host, inRepo, isFirefox, linkTo, site, until, visit } from './visitor.mjs';

test('it takes keys, the mouse, a paste and a new size', async (t) => {
  const { page, see, type, press, paste, screen, placeOf, picture } = await visit(t);
  await see('f8');
  await picture('first');
  await paste('SET pasted 1 EX 500\nSET other 2\n');
  await see('2 keys');
  await press('F8');
  await see('paused');
  await page.keyboard.type('GET wrong', { delay: 50 });
  await see('alt+backspace');
  await press('Alt+Backspace');
  await type('other');
  await see('"2"');
  await page.mouse.click(...await placeOf('pasted  "1"'));
  await see('pasted is alive');
  await page.setViewport({ width: 1100, height: 640 });
  await until(screen, async () => /^.{110,}╮$/m.test(await screen()));
  await press('Escape');
  await type('keyfall --listen 6380');
  await see('cannot open a port');
});

const rightEdge = (terminal) => Array.from({ length: terminal.rows - 2 }, (_, y) => terminal.buffer.active.getLine(y + 1).getCell(terminal.cols - 1).getChars() || ' ').join('');

test('Chinese can be typed, and its borders line up', async (t) => {
  const { page, see, press, insert, onTerminal, picture } = await visit(t, '#lang=zh&lesson=lru', { viewport: { width: 1100, height: 640 } });
  await see('第 1/');
  await insert('SET ');
  if (!isFirefox) { // Only Chromium can be given an input method.
    const input = await page.createCDPSession();
    await input.send('Input.imeSetComposition', { text: 'yonghu', selectionStart: 6, selectionEnd: 6 });
    await input.send('Input.insertText', { text: '用户' });
    assert.ok(await page.$('.xterm-screen canvas'), 'it is drawn by WebGL');
  } else {
    await insert('用户');
  }
  await see('SET 用户');
  await insert(' 1');
  await see('SET 用户 1');
  await press('Enter');
  await see('OK');
  await picture('chinese');
  assert.match(await onTerminal(rightEdge), /^╮[│┤]+╯$/);
});

// keyfall hears nothing from the terminal for a while, as on a busy machine.
function delayKeys() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (event) {
    setTimeout(() => postMessage.call(this, event), event.kind === 'keys' ? 1500 : 0);
  };
}

test('emoji shift no row, from the first frame on', async (t) => {
  const emoji = ['😀🔥', '👨‍👩‍👧', '❤️', '👍🏽', '🇨🇳', '1️⃣', '🫠', '🫩', '⚠️', '✅', 'ｶﾞ', 'हिन्दी'];
  const script = `# ${emoji.join(' ')}\n${emoji.map((one) => `SET ${one} ${one}`).join('\n')}`;
  const { see, type, onTerminal, screen, picture } = await visit(t, linkTo(script), { viewport: { width: 1100, height: 640 }, prepare: delayKeys });
  await see('👨‍👩‍👧');
  assert.match(await onTerminal(rightEdge), /^╮[│┤]+╯$/, await screen());
  await type(':next end');
  await see('12 keys');
  await see('last line');
  await picture('emoji');
  assert.match(await onTerminal(rightEdge), /^╮[│┤]+╯$/, await screen());
});

test('the page says whether the clipboard took a selection', async (t) => {
  const { page, context, screen, read, placeOf } = await visit(t);
  if (!isFirefox) await context.overridePermissions(site, ['clipboard-read', 'clipboard-sanitized-write']);
  const select = async () => {
    await page.mouse.move(...await placeOf('See why'));
    await page.mouse.down();
    await page.mouse.move(...await placeOf('go.'), { steps: 4 });
    await page.mouse.up();
  };
  await select();
  await read('#words', 'Copied');
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /why Redis keys come/);
  await page.evaluate(() => { navigator.clipboard.writeText = () => Promise.reject(new Error('refused')); });
  await select();
  await read('#words', 'Not copied');
  assert.doesNotMatch(await screen(), /Copied/);
  await page.evaluate(() => delete navigator.clipboard.writeText);
  await page.click('#copy');
  await read('#words', 'Copied');
});

test("the keyboard stays keyfall's after a click on the edge, and the browser keeps its own keys", async (t) => {
  const { page, see, type, screen, placeOf, press } = await visit(t);
  await see('f8');
  await page.mouse.click(1, desktop.height - 1);
  await page.keyboard.type('PING', { delay: 50 });
  await press('Enter');
  await see('PONG');
  const swallows = (init) => page.evaluate((init) => !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true })), init);
  assert.ok(await swallows({ key: 'e', keyCode: 69, ctrlKey: true }));
  for (const key of [{ key: 'F11', keyCode: 122 }, { key: 'F12', keyCode: 123 }, { key: 'f', keyCode: 70, ctrlKey: true }]) assert.ok(!(await swallows(key)), key.key);
  await page.mouse.click(...await placeOf(':demo sort'));
  await see('> :demo sort');
  await press('Control+u');
  await type('help prompt');
  await see('Alt-Backspace');
  assert.doesNotMatch(await screen(), /Ctrl-[WD]/);
});

test("a German Mac types { with the Option key", async (t) => {
  const { page, see } = await visit(t, '', { prepare: () => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }) });
  await see('f8');
  await page.evaluate(() => {
    const key = { key: '{', code: 'Digit8', altKey: true, bubbles: true, cancelable: true };
    const passed = document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...key, keyCode: 56 }));
    if (passed) document.activeElement.dispatchEvent(new KeyboardEvent('keypress', { ...key, charCode: 123 }));
  });
  await see('> {');
});

test('Ctrl-C stops long work', async (t) => {
  const { see, type, press } = await visit(t);
  await see('f8');
  for (const line of [':repeat 10000000 SET k{i} v', ':lab policies --requests 5000000']) {
    await type(line);
    await see('%');
    await press('Control+c');
    await see('Stopped');
    await type('clear');
  }
  await type('PING');
  await see('PONG');
});

test('progress and history outlast a reload, and what is saved downloads', async (t) => {
  const { page, see, type, press, paste, downloaded, downloads } = await visit(t, '?lesson=ttl');
  await see('step 1 of');
  await type(':next');
  await see('step 2 of');
  await type('SET kept 1');
  await see('OK');
  await page.reload();
  await see('step 2 of');
  await press('ArrowUp');
  await see('> SET kept 1');
  await press('Enter');
  await type(':save mine.txt');
  assert.match(await downloaded('mine.txt'), /^:reset seed 1 [^]*SET kept 1\n/);
  await type(':save mine.svg');
  assert.match(await downloaded('mine.svg'), /^<svg [^]*>SET kept 1</);
  await type(':results');
  assert.equal(JSON.parse(await downloaded('results.json')).lessons[0].id, 'ttl');
  await paste(':save pasted.txt\n');
  await see('Only a line that you type');
  assert.deepEqual((await downloads()).sort(), ['mine.svg', 'mine.txt', 'results.json']);
});

test('keys, the language and the lesson outlast a reload, Back, a link and Ctrl-D', async (t) => {
  const { page, see, at, type, press, dialogs, picture } = await visit(t);
  const hasKey = async () => {
    await type('clear');
    await type('GET mine');
    await see('"kept"');
  };
  await see('f8');
  await type('SET mine kept EX 900');
  await see('1 key');
  await press('Control+d');
  await type(':lang zh');
  await see('已切换');
  await page.reload();
  await see('已恢复');
  await picture('reloaded');
  await hasKey();

  await page.goto(`${site}xterm.css`);
  await page.evaluate(() => { setTimeout(() => history.back()); });
  await see('mine');
  await hasKey();

  await page.evaluate(() => { location.hash = 'lesson=sort'; });
  await see('第 1/');
  await page.evaluate(() => { setTimeout(() => history.back()); });
  await see('mine');
  await at('');

  await page.evaluate(() => { location.hash = 'lesson=ttl&lang=en'; });
  await see('step 1 of');
  await type(':lesson lru 2');
  await at('#lesson=lru&lang=en');
  await page.reload();
  await see('step 2 of');
  await at('#lesson=lru&lang=en');
  await page.goto(`${site}?${linkTo('PING\n').slice(1)}`);
  await see('Nothing runs');
  await type(':leave');
  await at('');
  await hasKey();
  assert.deepEqual(dialogs, []);
});

test('where the keys cannot be kept, it asks before leaving', async (t) => {
  const { page, see, type, paste, dialogs } = await visit(t);
  await see('f8');
  await paste(`SET large ${'x'.repeat(1.1e6)}\n`);
  await see('1 key');
  await page.mouse.click(1, 1); // A browser asks only someone who has used the page.
  await page.reload();
  await see('too much to keep');
  assert.deepEqual(dialogs, ['beforeunload']);

  await page.evaluate(() => { Storage.prototype.setItem = () => { throw new Error('full'); }; });
  await type('SET small 1');
  await see('1 key');
  await page.reload();
  assert.equal(dialogs.length, 2);
});

test('two tabs share their progress, and keep their own keys', async (t) => {
  const older = await visit(t, '#lesson=ttl');
  await older.see('step 1 of');
  await older.type(':leave');
  await older.type('SET older 1');
  const newer = await older.anotherTab('#lesson=ttl');
  await newer.see('step 1 of');
  await newer.press('Enter');
  await newer.type('b');
  await newer.see('Right');
  await newer.type(':lesson ttl 4');
  await newer.see('step 4 of');
  await newer.type(':leave');
  await newer.see('0 keys');

  await older.page.bringToFront();
  await older.type(':results');
  assert.equal(JSON.parse(await older.downloaded('results.json')).lessons[0].answers[0].first_answer, 'b');
  await older.page.reload();
  await older.see('1 key');
  await older.type(':lesson ttl');
  await older.see('step 4 of');
});

test('a fast clock under traffic leaves the page alive', async (t) => {
  const { see, type } = await visit(t);
  await see('f8');
  await type(':traffic start --rate 100000');
  await type(':speed 10000');
  await see('slowed to');
  await type(':traffic stop');
  await type('ECHO alive');
  await see('"alive"');
});

test('Ctrl-C stops a script, and its writes are taken back', async (t) => {
  const { see, type, press } = await visit(t);
  await see('f8');
  await type(`EVAL "redis.call('SET','half',1) local t={x=1} for i=1,95 do t=setmetatable({},{__index=t}) end while t.x do end" 0`);
  await see('ctrl+c stops');
  await press('Control+c');
  await see('taken back');
  await see('0 keys');
});

test('a saved file or a dump becomes the own keys when it is dropped', async (t) => {
  const { page, see, type, press, drop, downloaded } = await visit(t);
  await see('f8');
  await type('SET saved 1');
  await type(':save work');
  const saved = await downloaded('work');
  await type('FLUSHALL');
  await type(':lesson ttl');
  await see('step 1 of');
  await drop('work', saved);
  await see('own keys now');
  await press('Enter');
  await type('GET saved');
  await see('"1"');
  await type(':lesson ttl');
  await see('step 1 of');
  await drop('shop.rdb', readFileSync(inRepo('internal/redis/dump/sample.rdb')));
  await see('2901 keys');
  await page.reload();
  await see('are back');
  await see('2901 keys');
});

test('a dropped dump, script or lesson opens, and is sent nowhere', async (t) => {
  const { see, drop, press, type, picture } = await visit(t);
  await see('f8');
  host.requests = [];
  await type(':load absent.txt');
  await see('drop the file');
  await drop('my shop.rdb', readFileSync(inRepo('internal/redis/dump/sample.rdb')));
  await see('2901 keys');
  await drop('info', readFileSync(inRepo('internal/analysis/findings/testdata/info-backlog.txt')));
  await see('The replication backlog takes');
  await press('Enter');
  await see('model of your server');
  await drop('talk.txt', '\ufeff# A caption\r\nECHO spoken\r\n');
  await see('A caption');
  await press('Enter');
  await see('"spoken"');
  await drop('mine.md', readFileSync(inRepo('internal/course/lesson/example.en.md')));
  await see('step 1 of 2');
  await picture('lesson');
  assert.deepEqual(host.requests, []);
});

test('a shared link plays only on Enter', async (t) => {
  const author = await visit(t);
  await author.see('f8');
  await author.press('F8');
  await author.type('SET shared "<img src=x>" EX 60');
  await author.type(':share');
  await until(() => 'the link', () => author.shown('#link'));
  await author.picture('share');
  const { see, press, screen, picture } = await visit(t, await author.page.$eval('#link', (link) => link.value));
  await see('Nothing runs');
  await see('SET shared');
  await see('0 keys');
  await picture('shared');
  await until(screen, async () => (await press('Enter'), (await screen()).includes('last line')));
  await see('1 key');
});

test("a link's talk waits under a lesson, through a reload too", async (t) => {
  const { page, see, type, at } = await visit(t, linkTo('# Its caption\nPING\n'));
  await see('Its caption');
  await type(':lesson sort');
  await see('Sorting a list');
  await at('#lesson=sort');
  await page.reload();
  await see('Sorting a list');
  await type(':leave');
  await see('Its caption');
});

test('a link changes no progress, starts no download and makes no markup', async (t) => {
  const lines = [':save x.txt', ':results', ':lesson ttl 2', ':share', ':quit!', 'ECHO "\x1b]52;c;aGk=\x07"', 'ECHO end'];
  const { page, see, press, shown, downloads } = await visit(t, linkTo(`# <b id="made">\x1b]52;c;aGk=\x07\n${lines.join('\n')}`));
  await see('<b id="made">');
  for (let i = 0; i < lines.length; i++) await press('Enter');
  await see('"end"');
  assert.deepEqual([await downloads(), await page.evaluate(() => localStorage.length), await page.$('#made'), await shown('#bar')], [[], 0, null, false]);
});

test('a link that cannot be followed says why', async (t) => {
  for (const [rest, words] of [
    [linkTo('PING\n').slice(0, -3), 'damaged'], ['#script=%zz', 'damaged'], [linkTo('PING\n'.repeat(1e6)), 'large to open'], ['#lesson=nope', 'there is none'],
  ]) await (await visit(t, rest)).see(words);
});

test('a laptop goes from the keyboard to a finger and back', async (t) => {
  const { page, see, type, press, placeOf, shown, screen } = await visit(t, '', { viewport: { width: 1100, height: 640 } });
  await see('f8');
  await type('help');
  await page.touchscreen.tap(...await placeOf(':skip 61s'));
  await until(screen, () => shown('#glass'));
  await see('> :skip 61s');
  await press('Enter');
  await see('1m 1s passed');
});
