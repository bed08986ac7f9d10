// Someone in front of a browser, who knows the page only by what is on the screen.
'use strict';
const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const {after, afterEach, before} = require('node:test');
const {pathToFileURL} = require('node:url');
const puppeteer = require('puppeteer-core');

const PATIENCE = 90000;  // Milliseconds. Not a speed test: only a hang gets there.

const SCREENS = {
  desktop: {width: 1280, height: 720},
  narrow: {width: 360, height: 640},
  sideways: {width: 640, height: 360},
  low: {width: 667, height: 331},
};

// What is left of a sheet within margins of 15 mm.
const PAPERS = {a4: {width: 680, height: 1009}, letter: {width: 702, height: 942}};

const LAUNCH_OPTIONS = {
  chrome: {
    executablePath: process.env.CHROMIUM,
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
           '--disable-component-update', '--disable-sync',
           ...process.getuid?.() === 0 ? ['--no-sandbox'] : []],  // It will not start as root otherwise.
  },
  firefox: {
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'dom.w3c_touch_events.enabled': 1,
      'browser.sessionhistory.max_total_viewers': 0,  // Back then loads the page anew, as Chromium's does.
    },
  },
};

class Viewer {
  errors = [];
  #folder = fs.mkdtempSync(path.join(os.tmpdir(), 'npuzzle-page-'));
  #pages = 0;

  async start(name) {
    if (!LAUNCH_OPTIONS[name].executablePath) throw new Error(`${name} is not on the PATH; see run.sh`);
    this.browser = await puppeteer.launch({browser: name, timeout: PATIENCE, ...LAUNCH_OPTIONS[name]});
    this.page = await this.browser.newPage();  // In Firefox, the first one never has the focus.
    this.page.setDefaultTimeout(PATIENCE);
    this.page.on('pageerror', (error) => this.errors.push(error.message));
  }

  async stop() {
    await this.browser?.close();
    fs.rmSync(this.#folder, {recursive: true});
  }

  write(name, content) {
    fs.writeFileSync(path.join(this.#folder, name), content);
    return path.join(this.#folder, name);
  }

  npuzzle(...words) {
    const env = {...process.env, NPUZZLE_CACHE_DIR: this.#folder, NPUZZLE_GOAL: ''};
    return execFileSync(process.env.NPUZZLE, words, {env, encoding: 'utf8', stdio: 'pipe'});
  }

  // Opens the page that npuzzle prints for these arguments.
  open(words, screen) { return this.show(this.npuzzle(...words, '--html'), screen); }

  async show(html, screen = 'desktop') {
    await this.resize(screen);
    await this.page.goto(pathToFileURL(this.write(`${++this.#pages}.html`, html)).href);
  }

  resize(screen) {
    return this.page.setViewport({...SCREENS[screen] ?? PAPERS[screen], hasTouch: process.env.BROWSER_NAME === 'chrome'});
  }

  // Applies the page's rules for 'dark' or 'print', which only Chromium could be told to do.
  applyMedia(name) {
    return this.page.evaluate((wanted) => {
      for (const {media} of document.styleSheets[0].cssRules) {
        if (media?.mediaText.includes(wanted)) media.mediaText = 'all';
        if (media?.mediaText === 'screen' && wanted === 'print') media.mediaText = 'not all';
      }
    }, name);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key === 'Space' ? ' ' : key);
  }

  // A point on an element, `across` of the way from its left edge to its right.
  point(selector, across = 0.5) {
    return this.page.$eval(selector, (element, share) => {
      const {left, top, width, height} = element.getBoundingClientRect();
      return [Math.round(left + share * width), Math.round(top + height / 2)];
    }, across);
  }

  async click(selector) { await this.page.mouse.click(...await this.point(selector)); }
  async tap(selector, across) { await this.page.touchscreen.tap(...await this.point(selector, across)); }
  async choose(name, content) { await (await this.page.$('#file')).uploadFile(this.write(name, content)); }

  text(selector) { return this.page.$eval(selector, (element) => element.innerText); }

  async waitForText(selector, part) {
    await this.page.waitForFunction(
        (where, what) => document.querySelector(where).innerText.includes(what), {polling: 20}, selector, part);
  }

  // Lets the tiles arrive.
  settle() { return this.page.evaluate(() => document.getAnimations().forEach((slide) => slide.finish())); }

  // The tiles as they lie on the screen: '1 2 3/4 0 5'.
  async board(selector = '#board') {
    await this.settle();
    return this.page.$eval(selector, (board) => {
      const tray = board.getBoundingClientRect();
      const side = board.querySelector('.tile').getBoundingClientRect().width;
      const cells = (length) => Math.round((length - board.clientLeft) / side);
      const rows = Array.from({length: cells(tray.height)}, () => Array(cells(tray.width)).fill(0));
      for (const tile of board.querySelectorAll('.tile')) {
        const {left, top} = tile.getBoundingClientRect();
        rows[cells(top - tray.top)][cells(left - tray.left)] = tile.textContent;
      }
      return rows.map((row) => row.join(' ')).join('/');
    });
  }

  // The tiles that have a ring around them, and its style: {5: 'solid'}.
  rings() {
    return this.page.$$eval('.tile', (tiles) => Object.fromEntries(tiles
        .map((tile) => [tile.textContent, getComputedStyle(tile).outlineStyle]).filter(([, style]) => style !== 'none')));
  }

  // The controls that are shown and look alive.
  controls() {
    return this.page.$$eval(':is(button, select, input)[id]:not([aria-disabled=true])',
        (all) => all.filter((control) => control.checkVisibility()).map(({id}) => id).join(' '));
  }

  // The colours on the screen, as in 'f00', at points of the board given as shares of its sides.
  async colours(...points) {
    await this.settle();
    const screenshot = await this.page.screenshot({encoding: 'base64'});
    return this.page.$eval('#board', async (board, png, shares) => {
      const image = Object.assign(new Image(), {src: `data:image/png;base64,${png}`});
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const {left, top, width, height} = board.getBoundingClientRect();
      return shares.map(([x, y]) => [...context.getImageData(left + x * width, top + y * height, 1, 1).data]
          .slice(0, 3).map((level) => Math.round(level / 17).toString(16)).join(''));
    }, screenshot, points);
  }

  // Where the board and the controls are, and whether all of them fit the screen.
  layout() {
    return this.page.evaluate(() => {
      const boxes = [...document.querySelectorAll('h1, .window, :is(button, select, input)[id]:not([hidden])')]
          .map((element) => element.getBoundingClientRect());
      return {
        places: boxes.map(({x, y, width, height}) => [x, y, width, height].map(Math.round).join()),
        fits: document.documentElement.scrollWidth <= innerWidth &&
              boxes.every((box) => box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight),
      };
    });
  }

  scrolls() {
    return this.page.$$eval('.window',
        (views) => views.some((view) => view.scrollHeight > view.clientHeight || view.scrollWidth > view.clientWidth));
  }

  // The worst of all the text on the page: its size, its contrast by WCAG 2, and any that spills over.
  legibility() {
    return this.page.evaluate(() => {
      const context = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
      const luminance = (colour) => {
        context.fillStyle = colour;
        context.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map((level) => level / 255)
            .map((level) => level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
      };
      const behind = (element) => {
        const colour = getComputedStyle(element).backgroundColor;
        return colour === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : colour;
      };
      const worst = {pixels: Infinity, contrast: Infinity, spills: []};
      for (const element of document.body.querySelectorAll('*')) {
        const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
        if (!hasText || !element.checkVisibility()) continue;
        const {color, fontSize, opacity} = getComputedStyle(element);
        const [dark, light] = [luminance(color), luminance(behind(element))].sort((a, b) => a - b);
        worst.contrast = Math.min(worst.contrast, opacity * (light + 0.05) / (dark + 0.05));
        worst.pixels = Math.min(worst.pixels, parseFloat(fontSize));
        const box = element.closest('footer, .tile') ?? element;
        const spills = box.matches('.tile') ? element.offsetWidth > box.offsetWidth :
                                              box.scrollHeight > box.clientHeight + 3 || box.scrollWidth > box.clientWidth + 1;
        if (spills) worst.spills.push(element.textContent);
      }
      return worst;
    });
  }
}

// One browser serves all the tests of a process.
const viewer = new Viewer();
before(() => viewer.start(process.env.BROWSER_NAME));
afterEach(() => assert.deepEqual(viewer.errors.splice(0), []));
after(() => viewer.stop());

module.exports = {viewer, SCREENS};
