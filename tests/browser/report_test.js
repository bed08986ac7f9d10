// The report of compare --html.
'use strict';
const assert = require('node:assert/strict');
const {test} = require('node:test');
const {pathToFileURL} = require('node:url');
const {viewer} = require('./viewer.js');

const ASSIGNED = ['--algorithm', 'bfs,astar,idastar:manhattan', '--heuristic', 'misplaced,manhattan'];
const PATIENT = ['--time-limit', '600'];

const boards = (distances) => viewer.write('boards.txt', distances.map(
    (distance) => viewer.npuzzle('generate', '--distance', distance, '--count', '2', '--seed', '1')).join(''));

// The 13 usual methods. Greedy finds longer solutions, and those that keep every state give up.
let survey;
async function openSurvey(screen) {
  survey ??= viewer.npuzzle('compare', boards([2, 10, 24]), '--memory-limit', '1', ...PATIENT, '--html');
  await viewer.show(survey, screen);
}

const cells = (selector) => viewer.page.$eval(selector,
    (table) => [...table.rows].slice(1).map((row) => [...row.cells].map((cell) => cell.textContent)));

// Each method's name, line and marks, the last of which is in the key.
const curves = () => viewer.page.$$eval('.method', (all) => all.map((method) => ({
  name: method.querySelector('text').textContent,
  dashes: getComputedStyle(method.firstChild).strokeDasharray,
  marks: [...method.querySelectorAll('title')].map(({textContent, parentNode}) => ({
    tooltip: textContent,
    shape: parentNode.getAttribute('d').match(/m.*/)[0],
    isHollow: getComputedStyle(parentNode).fill === 'rgb(255, 255, 255)',
    box: parentNode.getBoundingClientRect().toJSON(),
  })),
})));

test('under the plot is a table with a row for each depth and a column for each method', async () => {
  const compare = ['compare', boards([4, 8]), ...ASSIGNED, ...PATIENT];
  await viewer.open([...compare, '--plot', 'expanded']);
  const means = viewer.npuzzle(...compare).trim().split('\n').slice(1).map((line) => line.trim().split(/ +/)[7]);
  assert.deepEqual(await cells('table'), [
    ['d', 'boards', 'BFS', 'A*, misplaced', 'A*, manhattan', 'IDA*, manhattan'],
    ['4', '2', ...means.slice(0, 4)],
    ['8', '2', ...means.slice(4)],
  ]);
  assert.equal(await viewer.text('th'), 'Nodes expanded');
  assert.match(await viewer.text('body'), /4 boards\. The goal is snail \(123804765\)\. Each run had 600 s, 1 thread/);
});

test('in grey, no two methods look alike', async () => {
  await openSurvey();
  const looks = (await curves()).map(({dashes, marks}) => dashes + marks[0].shape);
  assert.equal(new Set(looks).size, 13);
});

test('a method that gave up, or found longer solutions, does not look like a winner', async () => {
  await openSurvey();
  const all = await curves();
  const marks = all.flatMap((curve) => curve.marks);
  const gaveUp = marks.filter(({tooltip}) => tooltip.includes('>')).map(({box}) => box);
  const highest = Math.min(...marks.filter(({tooltip}) => /: \d/.test(tooltip)).map(({box}) => box.top));
  assert.ok(gaveUp.length >= 2);
  for (const box of gaveUp) {
    assert.ok(box.bottom < highest);
    const hides = (other) => Math.hypot(other.x - box.x, other.y - box.y) < 11;
    assert.deepEqual(gaveUp.filter(hides), [box]);
  }
  const greedy = all.at(-1);
  assert.equal(greedy.name, 'greedy, manhattan †');
  assert.deepEqual(greedy.marks.map(({isHollow}) => isHollow), [false, true, true, true]);
  assert.deepEqual((await cells('.scroll + .scroll table')).map((row) => row.at(-1).endsWith('†')), [false, false, true, true]);
});

test('no line covers the tooltip of a mark', async () => {
  await openSurvey();
  const points = (await curves()).flatMap(({marks}) => marks).map(({box}) => [box.x + box.width / 2, box.y + box.height / 3]);
  const covered = await viewer.page.evaluate((all) => all.filter(([x, y]) => {
    const top = document.elementFromPoint(x, y);
    return y < innerHeight && top.firstChild?.nodeName !== 'title';
  }), points);
  assert.deepEqual(covered, []);
});

test('the saved plot, and that of --svg, are valid alone and hold all their text', async () => {
  await openSurvey();
  const saved = await (await fetch(await viewer.page.$eval('a[download]', (link) => link.getAttribute('href')))).text();
  const longest = ['--algorithm', 'idastar', '--heuristic', 'misplaced-with-blank,manhattan-with-blank'];
  const printed = viewer.npuzzle('compare', '283104765', ...longest, '--plot', 'branching', '--svg');
  for (const [text, methods] of [[saved, 13], [printed, 2]]) {
    await viewer.page.goto(pathToFileURL(viewer.write(`${methods}.svg`, text)).href);
    assert.deepEqual(await viewer.page.evaluate(() => {
      const svg = document.documentElement;
      const {x, y, width, height} = svg.viewBox.baseVal;
      const isCut = (box) => box.x < x || box.y < y || box.x + box.width > x + width || box.y + box.height > y + height;
      const cut = [...svg.querySelectorAll('svg > text, .method text')].filter((text) => isCut(text.getBBox()));
      return [svg instanceof SVGSVGElement, svg.querySelectorAll('parsererror').length,
              svg.querySelectorAll('.method').length, cut.map((text) => text.textContent)];
    }), [true, 0, methods, []]);
  }
});

test('on A4 and Letter, no figure is cut, and a table repeats its header', async () => {
  for (const paper of ['a4', 'letter']) {
    await openSurvey(paper);
    await viewer.applyMedia('print');
    // As wide as the count of a search that has run for minutes.
    await viewer.page.$$eval('td:not(:nth-child(2))', (all) => all.forEach((cell) => { cell.textContent = '>123456789.0†'; }));
    assert.ok(await viewer.page.$$eval('svg, th, td',
        (all) => all.every((part) => part.getBoundingClientRect().right <= innerWidth)), paper);
    assert.ok(await viewer.page.$$eval('table', (all) => all.every((table) =>
      getComputedStyle(table.tHead).display === 'table-header-group' && getComputedStyle(table.parentNode).overflow === 'visible')));
  }
});

test('on a phone, the whole plot is in view, and so are the method and depth of any figure', async () => {
  await openSurvey('narrow');
  assert.ok(await viewer.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.deepEqual(await viewer.page.$eval('table', (table) => {
    for (let copy = 0; copy < 60; ++copy) table.tBodies[0].append(table.rows[4].cloneNode(true));
    const row = table.rows[table.rows.length - 1];
    row.lastChild.scrollIntoView({block: 'end', inline: 'end'});
    return [table.rows[1].lastChild, row.firstChild, row.lastChild].map((cell) => {
      const {x, y, width, height} = cell.getBoundingClientRect();
      return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  }), [true, true, true]);
});
