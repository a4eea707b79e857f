// A phone, by touch alone. No test here presses a key, except in the text field.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { inRepo, isFirefox, linkTo, sideways, until, upright, visit } from './visitor.mjs';

// Firefox cannot pretend to be a phone, so there the page learns of the finger from a first touch.
async function pickUp(t, rest, viewport) {
  const visitor = await visit(t, rest, { viewport });
  await until(visitor.screen, async () => !(await visitor.shown('#cover')));
  if (isFirefox) await visitor.page.touchscreen.tap(2, 2);
  await until(() => 'the glass', () => visitor.shown('#glass'));
  // The first frame may be of another size than the screen has by now.
  await until(visitor.screen, async () => /^.*noeviction.*\n[^]*─╯? *$/.test(await visitor.screen()));
  return visitor;
}

// A phone's keyboard leaves the page its size, and shrinks only the visual viewport.
const coverWithKeyboard = (page, height) => page.evaluate((height) => {
  Object.defineProperty(visualViewport, 'height', { value: height, configurable: true });
  visualViewport.dispatchEvent(new Event('resize'));
}, height);

const hasKeyboard = (page) => page.evaluate(() => document.activeElement.matches('input, textarea'));
const offers = (page) => page.$$eval('#offers button', (all) => all.map((button) => button.dataset.id));

// goOn taps the first of some buttons that is on offer, and waits for what it does. It gives that button's id.
async function goOn({ page, tap, text, screen }, ids) {
  const said = async () => await text('#caption') + await text('#reply');
  const before = await said();
  const offered = await offers(page);
  const id = ids.find((id) => offered.includes(id));
  await tap(id);
  await until(screen, async () => await said() !== before);
  return id;
}

async function checkFit({ page, onTerminal }) {
  assert.ok(await onTerminal((terminal) => terminal.options.fontSize >= 12 && terminal.cols >= 44 && terminal.rows >= 18));
  const misfits = await page.$$eval('#offers button, #tools button', (all) => all.filter((button) => {
    const box = button.getBoundingClientRect();
    const isInSight = box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    return !isInSight || Math.min(box.width, box.height) < 44 || !/[\p{L}]/u.test(button.ariaLabel ?? button.textContent);
  }).map((button) => button.outerHTML));
  assert.deepEqual(misfits, []);
  assert.ok(!(await hasKeyboard(page)));
}

const words = {
  en: { welcome: 'See why', step: (n) => `step ${n} of`, over: 'That was the demo' },
  zh: { welcome: '看清', step: (n) => `第 ${n}/`, over: '演示结束' },
};

for (const [held, viewport] of Object.entries({ upright, sideways })) {
  for (const [lang, said] of Object.entries(words)) {
    test(`${held}, in ${lang}: the demo, a link and a lesson's questions`, async (t) => {
      const phone = await pickUp(t, '', viewport);
      const { page, see, read, text, tap, picture } = phone;
      if (lang === 'zh') await tap(':lang zh');
      await see(said.welcome);
      await picture(`${held}-${lang}-first`);
      for (const step of [1, 2, 3, 4]) {
        await tap('enter');
        await see(said.step(step));
        await checkFit(phone);
      }
      await see('15/15');
      await tap('step-back');
      await see('14/15');
      await picture(`${held}-${lang}-demo`);
      assert.equal(await phone.shown('.xterm-screen canvas'), viewport === sideways && !isFirefox, 'WebGL');
      await tap('enter');
      await see(said.over);

      await page.evaluate((hash) => { location.hash = hash; }, linkTo('# A caption\nSET a 1 EX 5\n:skip 6s\nGET a\n'));
      await read('#caption', 'A caption');
      await tap('enter');
      await read('#reply', 'OK');
      await tap('enter');
      await read('#reply', '(nil)');

      await tap(':lesson');
      await picture(`${held}-${lang}-list`);
      await tap(':lesson sort');
      await see(said.step(1));
      let answered = 0;
      while (!/Next lesson|下一课/.test(await text('#offers'))) {
        await checkFit(phone);
        if ((await offers(page)).includes('b')) await picture(`${held}-${lang}-question`);
        const id = await goOn(phone, ['b', 'enter', ':next']);
        answered += id === 'b';
      }
      const progress = await page.evaluate(() => localStorage.getItem('keyfall/progress.json'));
      assert.ok(answered > 1);
      assert.equal(progress.match(/"b"/g).length, answered, progress);
    });
  }
}

test('the smallest phone has room, both ways up', async (t) => {
  const phone = await pickUp(t, '', { ...upright, width: 360, height: 560 });
  await phone.tap('enter');
  await phone.see('step 1 of 4');
  await checkFit(phone);
  await phone.picture('small-upright');
  await phone.page.setViewport({ ...upright, width: 640, height: 290 });
  await phone.see('╭');
  await checkFit(phone);
  await phone.picture('small-sideways');
});

test('a tap puts a command at the prompt, and a swipe scrolls', async (t) => {
  const { page, see, tap, placeOf, swipe } = await pickUp(t, '', upright);
  await page.touchscreen.tap(...await placeOf(':demo sort'));
  await see('> :demo sort');
  await tap('enter');
  await see('SORT looks up');
  await tap(':leave');
  await tap(':demo');
  await tap('enter');
  await swipe(await placeOf(':tick'), 60);
  await see('↓ ');
  assert.ok(!(await hasKeyboard(page)));
});

test('a task is done with the keyboard, above which the prompt and the picture stay', async (t) => {
  const phone = await pickUp(t, '#lesson=ttl', upright);
  const { page, see, read, tap, insert, placeOf, picture } = phone;
  const keyboardCloses = () => until(() => 'the keyboard to close', async () => !(await hasKeyboard(page)));
  await see('step 1 of');
  await tap(':leave');
  await tap('type');
  assert.ok(await hasKeyboard(page));
  await coverWithKeyboard(page, 400);
  await insert('set code 1 e');
  await read('#completions', 'EXAT');
  await page.tap('#completions button');
  await until(() => 'the completion', () => page.$eval('#field', (field) => field.value.endsWith(' ')));
  await insert('60');
  await page.tap('#send');
  await see('will die in 1m');
  assert.ok(await hasKeyboard(page));
  await picture('typing-upright');
  for (const [viewport, left] of [[upright, 400], [{ ...upright, width: 844, height: 390 }, 150]]) {
    await page.setViewport(viewport);
    await coverWithKeyboard(page, left);
    await until(() => 'the picture', async () => {
      const [[, top], [, bottom]] = [await placeOf('[Expiry]'), await placeOf(' now ')];
      return top > 0 && bottom < left && await page.$eval('#field', (field) => field.getBoundingClientRect().bottom) <= left;
    });
  }
  await picture('typing-sideways');
  await page.setViewport(upright);
  await page.tap('#done');
  await keyboardCloses();

  await tap(':lesson');
  await tap(':lesson ttl');
  await see('step 1 of');
  while (!(await offers(page)).includes(':hint')) await goOn(phone, ['enter', ':next']);
  await tap(':solution');
  await read('#reply', 'EXPIRE');
  const solution = (await page.$eval('#reply', (reply) => reply.textContent)).split('\n').filter((line) => /^[A-Z]{3,} /.test(line));
  await tap('type');
  await coverWithKeyboard(page, 290);
  await read('#task', 'Not yet');
  await picture('typing-task');
  for (const line of solution) {
    await insert(line);
    await page.keyboard.press('Enter');
  }
  await see('Solved');
  await keyboardCloses();
});

test('the second half of a double tap answers no question', async (t) => {
  const { page, see, tap, text } = await pickUp(t, '#lesson=ttl', upright);
  await see('step 1 of');
  await page.evaluate(() => new Promise((done) => {
    const clickAt = (button, timeStamp) => button.dispatchEvent(Object.defineProperty(new Event('click'), 'timeStamp', { value: timeStamp }));
    new MutationObserver(() => {
      const answer = document.querySelector('[data-id="a"]');
      if (answer) done(clickAt(answer, 100));
    }).observe(document.querySelector('#offers'), { childList: true });
    clickAt(document.querySelector('[data-id="enter"]'), 0);
  }));
  await tap('b');
  await until(() => 'the verdict', async () => (await text('#caption')).includes('Right'));
});

// Only Chromium can be given an input method.
if (!isFirefox) test("lines from the keyboard's own clipboard stay apart, and a long one stays whole", async (t) => {
  const { page, see, tap, read } = await pickUp(t, '', upright);
  const keyboard = await page.createCDPSession();
  await tap('type');
  await keyboard.send('Input.insertText', { text: 'SET p 1\nSET q 2\n' });
  await see('2 keys');
  await tap('type');
  await keyboard.send('Input.insertText', { text: `APPEND long ${'x'.repeat(100_000)}` });
  await page.tap('#send');
  await read('#reply', '(integer) 100000');
});

test("a pasted INFO leads to a finding's scene", async (t) => {
  const { page, see, tap, paste } = await pickUp(t, '', upright);
  await tap('type');
  await paste(readFileSync(inRepo('internal/analysis/findings/testdata/info-backlog.txt'), 'utf8'));
  await see('replication backlog');
  await tap('enter');
  await see('step 1 of');
  assert.ok(!(await hasKeyboard(page)));
});

test('during long work the buttons that must wait say so, and one stops it', async (t) => {
  const { page, see, tap, insert, shown, picture } = await pickUp(t, '', upright);
  const waiting = '[data-id=":lesson"][aria-disabled="true"]';
  await tap('type');
  await insert(':repeat 10000000 SET k{i} v');
  await page.tap('#send');
  await until(() => waiting, () => shown(waiting));
  await picture('long-work');
  await tap('stop');
  await see('Stopped');
  await until(() => 'the button to come back', async () => !(await shown(waiting)));
});

test('quit is no crash', async (t) => {
  const { page, see, tap, insert, text } = await pickUp(t, '', upright);
  await tap('type');
  await insert('quit');
  await page.tap('#send');
  await see('has ended');
  await page.setViewport({ ...upright, height: 500 });
  await sleep(500);
  assert.match(await text('#status'), /has ended/);
});
