// A board part of the way through a list of moves. It knows nothing of the page.
// A move is the blank's letter, repeated if it slides several tiles at once: 'U', or 'RRR'.

const TILE_WAYS = {U: 'down', D: 'up', L: 'right', R: 'left'};

class Replay {
  made = 0;
  #strides;

  constructor(start, cols, moves) {
    this.cells = [...start];
    this.blank = start.indexOf(0);
    [this.cols, this.moves] = [cols, moves];
    this.#strides = {U: -cols, D: cols, L: -1, R: 1};
  }

  get finished() { return this.made === this.moves.length; }
  get next() { return this.moves[this.made]; }

  seek(made) {
    made = Math.max(0, Math.min(this.moves.length, made));
    while (this.made < made) this.#slide(this.moves[this.made++], 1);
    while (this.made > made) this.#slide(this.moves[--this.made], -1);
    return this;
  }

  // The tile that a hand would push to make this move now, and which way.
  push(move) {
    return {tile: this.cells[this.blank + move.length * this.#strides[move[0]]], way: TILE_WAYS[move[0]]};
  }

  #slide(move, sign) {
    for (const letter of move) {
      const from = this.blank + sign * this.#strides[letter];
      [this.cells[this.blank], this.cells[from]] = [this.cells[from], 0];
      this.blank = from;
    }
  }
}
