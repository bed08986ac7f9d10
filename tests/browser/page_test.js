'use strict';
const assert = require('node:assert/strict');
const {after, afterEach, before, test} = require('node:test');
const {setTimeout: sleep} = require('node:timers/promises');
const {Viewer, SCREENS} = require('./viewer.js');

const START = '5 1 2 4/9 6 3 7/0 10 11 8';
const AFTER_ONE = '5 1 2 4/0 6 3 7/9 10 11 8';
const AFTER_TWO = '0 1 2 4/5 6 3 7/9 10 11 8';
const LAST_BUT_ONE = '1 2 3 4/5 6 7 0/9 10 11 8';
const GOAL = '1 2 3 4/5 6 7 8/9 10 11 0';

const RED_GIF = Buffer.from('R0lGODlhAQABAIAAAP8AAAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==', 'base64');
const svg = (attributes, content) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;

const viewer = new Viewer();
before(() => viewer.start(process.env.BROWSER_NAME));
afterEach(() => assert.deepEqual(viewer.errors.splice(0), []));
after(() => viewer.stop());

async function showPicture(name, content) {
  const picture = () => getComputedStyle(document.querySelector('.tile')).backgroundImage;
  const old = await viewer.page.evaluate(picture);
  await viewer.choose(name, content);
  await viewer.page.waitForFunction(`(${picture})() !== ${JSON.stringify(old)}`, {polling: 20});
  await viewer.page.evaluate(`Object.assign(new Image(), {src: (${picture})().slice(5, -2)}).decode()`);
}

async function assertLegible() {
  const {pixels, contrast, spills} = await viewer.legibility();
  assert.ok(pixels >= 12, `text of ${pixels} px`);
  assert.ok(contrast >= 4.5, `a contrast of ${contrast}`);
  assert.deepEqual(spills, []);
}

test('keys step, jump, play and pause', async () => {
  await viewer.open([START]);
  assert.equal(await viewer.text('h1'), '7 moves, proven shortest');
  assert.equal(await viewer.board(), START);
  assert.equal(await viewer.controls(), 'position play step last speed choose numbers');
  await viewer.press('End', 'ArrowRight', 'ArrowLeft');
  assert.equal(await viewer.board(), LAST_BUT_ONE);
  await viewer.press('Home', 'ArrowRight', 'Space', 'Space');
  const paused = await viewer.board();
  await sleep(400);
  assert.equal(await viewer.board(), paused);
  await viewer.page.select('#speed', '15');
  await viewer.press('Space');
  await viewer.waitForText('#status', 'Move 7 of 7: solved');
  assert.equal(await viewer.board(), GOAL);
  assert.equal(await viewer.controls(), 'position first back play speed choose numbers');
});

test('keys drive the playback after any control has been used', async () => {
  await viewer.open([START]);
  const uses = {
    speed: async () => { await viewer.page.focus('#speed'); await viewer.press('ArrowDown'); },
    picture: async () => { await viewer.page.focus('#choose'); await showPicture('red.gif', RED_GIF); },
    numbers: () => viewer.click('#numbers'),
    slider: () => viewer.click('#position'),
    step: () => viewer.click('#step'),
  };
  const settings = () => viewer.page.$eval('form', ({speed, numbers}) => [speed.value, numbers.checked]);
  for (const [name, use] of Object.entries(uses)) {
    await use();
    const chosen = await settings();
    await viewer.press('Space');
    await viewer.waitForText('#status', 'solved');
    await viewer.press('Home', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    assert.equal(await viewer.board(), AFTER_ONE, name);
    assert.deepEqual(await settings(), chosen, name);
  }
  assert.deepEqual(await settings(), ['15', false]);
});

test('Tab and Space work the controls without a mouse', async () => {
  await viewer.open([START]);
  await viewer.page.focus('#play');
  await viewer.press('Tab', 'Space', 'Space');
  assert.equal(await viewer.board(), AFTER_TWO);
  await viewer.press('Tab', 'Tab', 'Tab', 'Tab', 'Space');
  assert.equal(await viewer.text('.tile'), '');
});

test('a finger works the buttons, the slider and the checkbox', async () => {
  await viewer.open([START], 'narrow');
  await viewer.tap('#step');
  await viewer.waitForText('#status', 'Move 1 of');
  await viewer.tap('#step');
  await viewer.waitForText('#status', 'Move 2 of');
  assert.equal(await viewer.board(), AFTER_TWO);
  const finger = await viewer.page.touchscreen.touchStart(...await viewer.point('#position', 2 / 7));
  for (const across of [0.5, 0.84]) await finger.move(...await viewer.point('#position', across));
  await finger.end();
  await viewer.waitForText('#status', 'Move 6 of');
  await viewer.tap('#numbers');
  await viewer.tap('#play');
  await viewer.waitForText('#status', 'solved');
  assert.equal(await viewer.text('.tile'), '');
});

test('a solved or an unsolvable board has only the controls that work', async () => {
  await viewer.open([GOAL]);
  assert.equal(await viewer.controls(), 'choose numbers');
  assert.doesNotMatch(await viewer.text('body'), /Space/);
  await viewer.open(['2 1 3/4 5 0'], 'narrow');
  assert.equal(await viewer.controls(), 'choose numbers');
  await viewer.press('Space', 'ArrowRight');
  assert.equal(await viewer.board(), '2 1 3/4 5 0');
  assert.equal(await viewer.board('#goal'), '1 2 3/4 5 0');
  assert.ok((await viewer.layout()).fits);
});

test('the tile to slide is marked, and a picture ends up whole', async () => {
  await viewer.open([START], 'narrow');
  await showPicture('red.gif', RED_GIF);
  await assertLegible();
  await viewer.click('#numbers');
  assert.deepEqual(await viewer.rings(), {9: 'solid'});
  await viewer.press('End');
  assert.deepEqual(await viewer.rings(), {});
  const [gap, seam] = [[7 / 8, 5 / 6], [0.5, 0.5]];
  assert.deepEqual(await viewer.colours(gap, seam), ['f00', 'f00']);
  await viewer.press('Home');
  assert.notDeepEqual(await viewer.colours([1 / 8, 5 / 6]), ['f00']);
});

test('an SVG is shown, with or without a size, cropped and not stretched', async () => {
  await viewer.open(['1 2/3 0'], 'narrow');
  const stripes = '<rect width="3" height="1" fill="#f00"/><rect x="1" width="1" height="1" fill="#0f0"/>';
  await showPicture('wide.svg', svg('viewBox="0 0 3 1"', stripes));
  assert.deepEqual(await viewer.colours([0.1, 0.4], [0.9, 0.4]), ['0f0', '0f0']);
  await showPicture('bare.svg', svg('', '<rect width="100%" height="100%" fill="#00f"/><foreignObject/>'));
  assert.deepEqual(await viewer.colours([0.1, 0.4], [0.9, 0.9]), ['00f', '00f']);
});

test('a file that is no picture gets a message, every time, which moves nothing', async () => {
  await viewer.open([START], 'narrow');
  const layout = await viewer.layout();
  const name = `<b>${'W'.repeat(200)}.png`;
  await viewer.press('Space');
  await viewer.choose(name, 'no picture');
  await viewer.waitForText('#notice', 'Cannot read <b>WWW');
  await viewer.press('End');
  assert.match(await viewer.text('#notice'), /W\.png as a picture/);
  assert.deepEqual(await viewer.layout(), layout);
  await assertLegible();
  await viewer.page.$eval('#notice', (notice) => notice.replaceChildren());
  await viewer.choose(name, 'no picture');
  await viewer.waitForText('#notice', 'Cannot read');
  await showPicture('red.gif', RED_GIF);
  assert.equal(await viewer.text('#notice'), '');
});

test('after Back or Reload, the controls agree with the board', async () => {
  await viewer.open([START]);
  const leaveAndReturn = async () => {
    await viewer.page.goto(`file://${viewer.write('elsewhere.html', 'Elsewhere')}`);
    await viewer.page.goBack();
  };
  for (const interrupt of [leaveAndReturn, () => viewer.page.reload()]) {
    await viewer.click('#position');
    await viewer.click('#numbers');
    await interrupt();
    const [position, numbers] = await viewer.page.$eval('form', (form) => [form.position.value, form.numbers.checked]);
    assert.match(await viewer.text('#status'), new RegExp(`^Move ${position} of`));
    assert.equal(await viewer.board() === START, position === '0');
    assert.equal(await viewer.text('.tile'), numbers ? '1' : '');
  }
});

test('a review marks each mistake and the better move, and plays the shorter solution', async () => {
  await viewer.open(['review', START, '--moves', 'RLUURLRRDRD']);
  assert.equal(await viewer.text('h1'), '11 moves; the shortest has 7');
  assert.equal(await viewer.text('#status'), 'Move 1 is a mistake: 10 left; better is 9 down');
  assert.deepEqual(await viewer.rings(), {9: 'solid', 10: 'dashed'});
  await viewer.press('n');
  assert.equal(await viewer.text('#status'), 'Move 6 is a mistake: 1 right; better is 2 left');
  await viewer.press('End');
  assert.equal(await viewer.board(), GOAL);
  await viewer.tap('#previous');
  await viewer.waitForText('#status', 'Move 6 is');
  await viewer.click('#shorter');
  await viewer.press('ArrowRight');
  assert.equal(await viewer.board(), AFTER_ONE);
  await viewer.click('#mistakes li:last-child button');
  assert.deepEqual(await viewer.rings(), {1: 'dashed', 2: 'solid'});

  for (const screen of Object.keys(SCREENS)) {
    await viewer.resize(screen);
    const layout = await viewer.layout();
    for (const key of ['End', 'Home']) {
      await viewer.press(key);
      assert.deepEqual(await viewer.layout(), {...layout, fits: true}, screen);
    }
    await viewer.settle();
    assert.equal(await viewer.scrolls(), false, screen);
    await assertLegible();
  }
  await viewer.darken();
  await assertLegible();
});

test('a review that is cut short shows its shortcuts, and says what it has not judged', async () => {
  const board = viewer.write('board.txt', viewer.npuzzle('generate', '--size', '8', '--seed', '1'));
  const [, moves] = viewer.npuzzle(board, '--fast', '--moves', '--time-limit', '0.05').trim().split(/\s+/);
  const thereAndBack = moves[0] + {U: 'D', D: 'U', L: 'R', R: 'L'}[moves[0]];
  await viewer.open(['review', board, '--moves', thereAndBack + moves, '--time-limit', '0.2'], 'sideways');
  assert.match(await viewer.text('h1'), /\d+ will do, and the shortest has at least/);
  assert.match(await viewer.page.$eval('#mistakes li', (item) => item.textContent), /^Moves \d+ to \d+ (lead|can be)/);
  const statuses = [];
  for (const key of ['Home', 'ArrowRight']) statuses.push(await viewer.press(key).then(() => viewer.text('#status')));
  assert.match(statuses.join(), /not judged/);
  assert.ok((await viewer.layout()).fits);
  await assertLegible();
});

test('in the multi-tile metric, a step slides a whole line', async () => {
  await viewer.open(['1 2 3/0 4 5', '--metric', 'multi']);
  assert.equal(await viewer.text('h1'), '1 multi-tile move, proven shortest');
  assert.deepEqual(await viewer.rings(), {5: 'solid'});
  await viewer.press('ArrowRight');
  assert.equal(await viewer.board(), '1 2 3/4 5 0');
  await viewer.open(['review', '1 2 3/0 4 5', '--metric', 'multi', '--moves', 'R2 L2 R2']);
  await viewer.press('n');
  assert.equal(await viewer.text('#status'), 'Move 2 is a mistake: 4 right; better is to stop');
});

test('on any screen, 32x32 is steady and readable, and the tile to slide is in view', async () => {
  await viewer.open([viewer.write('large.txt', viewer.npuzzle('generate', '--size', '32', '--seed', '1')), '--fast',
                     '--time-limit', '0.1']);
  for (const screen of Object.keys(SCREENS)) {
    await viewer.resize(screen);
    const layout = await viewer.layout();
    assert.ok(layout.fits, screen);
    for (const keys of [['Home'], ['End', 'ArrowLeft']]) {
      await viewer.press(...keys);
      await viewer.settle();
      assert.deepEqual(await viewer.layout(), layout, screen);
      const [x, y] = await viewer.point('[data-mark]');
      assert.ok(await viewer.page.evaluate(`!!document.elementFromPoint(${x}, ${y}).closest('[data-mark]')`), screen);
    }
    await assertLegible();
  }
  await viewer.click('#numbers');
  assert.equal(await viewer.scrolls(), false);
});
