// Shows a board. Each tile has the colour, or the piece of the picture, of its cell in the goal.
// A tile that a partial goal does not name is grey.

const ARROW_ANGLES = {up: '0deg', right: '90deg', down: '180deg', left: '270deg'};
const MOST_SLIDING_TILES = 64;  // Animating more would stall a phone.

class BoardView {
  #element;
  #goal;
  #cols;
  #tiles = [];  // By number; the blank has one too, for the view to follow.
  #shown = [];

  constructor(element, goal, wanted, cols) {
    [this.#element, this.#goal, this.#cols] = [element, wanted, cols];
    goal.forEach((number, home) => {
      const across = home % cols / (cols - 1);
      const down = Math.floor(home / cols) / (goal.length / cols - 1);
      const tile = element.appendChild(document.createElement('div'));
      tile.className = number === 0 ? 'gap' : 'tile';
      if (number !== 0) tile.appendChild(document.createElement('span')).textContent = number;
      // Unlike HSL's, this lightness is the same to the eye at every hue, and so is the contrast.
      const chroma = wanted[home] === null ? 0 : .12;
      tile.style.setProperty('--colour', `oklch(${.44 + .09 * across} ${chroma} ${240 + 140 * down + 30 * across})`);
      tile.style.setProperty('--piece', `${100 * across}% ${100 * down}%`);
      this.#tiles[number] = tile;
    });
  }

  // `marks` says of some tiles what they are and where they go: {next: {tile: 5, way: 'up'}}.
  show(cells, marks = {}) {
    const changed = [...cells.keys()].filter((cell) => cells[cell] !== this.#shown[cell]);
    this.#element.classList.toggle('leaping', changed.length > MOST_SLIDING_TILES);
    for (const cell of changed) {
      const {style} = this.#tiles[cells[cell]];
      style.setProperty('--row', Math.floor(cell / this.#cols));
      style.setProperty('--col', cell % this.#cols);
    }
    this.#shown = [...cells];
    this.#element.classList.toggle('solved', cells.every((number, cell) => number === this.#goal[cell]));
    this.#element.setAttribute('aria-label', `Row by row: ${cells.join(' ')}`);

    for (const tile of this.#element.querySelectorAll('[data-mark]')) delete tile.dataset.mark;
    for (const [mark, {tile, way}] of Object.entries(marks)) {
      this.#tiles[tile].dataset.mark = mark;
      this.#tiles[tile].style.setProperty('--way', ARROW_ANGLES[way]);
    }
    this.followGap();
  }

  // Scrolls a board that is larger than its window as little as keeps the gap's neighbours in view.
  followGap() {
    const view = this.#element.parentElement;
    const {left, top} = view.getBoundingClientRect();
    const gap = this.#tiles[0].getBoundingClientRect();
    const shift = (at, room) => {
      const margin = Math.min(2.5 * gap.width, (room - gap.width) / 2);
      return Math.min(0, at - margin) + Math.max(0, at + gap.width + margin - room);
    };
    view.scrollBy(shift(gap.left - left, view.clientWidth), shift(gap.top - top, view.clientHeight));
  }
}
