// What the page says. A move is known by its own number while it is about to be made.

const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const pushed = ({tile, way}) => `tile ${tile} ${way}`;

function summary({moves, shorter, optimal, lowerBound, multiTile, partial, isFaultless}) {
  if (moves === null) return 'This board cannot reach the goal';
  if (moves.length === 0) return partial ? 'This board already matches the goal' : 'This board is already solved';
  const length = counted(moves.length, multiTile ? 'multi-tile move' : 'move') +
                 (isFaultless ? `, no mistakes${optimal && shorter.length === moves.length ? '' : ' found'}` : '');
  if (shorter.length === moves.length) {
    return optimal ? `${length}, proven shortest` : `${length}; the shortest has at least ${lowerBound}`;
  }
  return optimal ? `${length}; the shortest has ${shorter.length}` :
                   `${length}; ${shorter.length} will do, and the shortest has at least ${lowerBound}`;
}

// The replay stands just before the mistake.
function verdict(replay, {first, last, better, isShortcut}) {
  if (better.length === 0) return isShortcut ? `moves ${first} to ${last} lead nowhere` : 'the goal was already reached';
  if (!isShortcut) return `you slid ${pushed(replay.push(replay.next))}; better is ${pushed(replay.push(better[0]))}`;
  const way = new Replay(replay.cells, replay.cols, better);
  const tiles = better.map((move, made) => way.seek(made).push(move).tile);
  return `moves ${first} to ${last} can be done in ${better.length}, by tiles ${tiles.join(' ')}`;
}

function progress(replay, unjudged, partial, mistake, mistakes) {
  if (replay.finished) return `${partial ? 'The goal is reached' : 'Solved'} in ${counted(replay.made, 'move')}`;
  const count = `Move ${replay.made + 1} of ${replay.moves.length}`;
  // The list has all the tiles of a long shortcut.
  if (mistake) return `${count}, mistake ${mistake.number} of ${mistakes}: ${mistake.text.replace(/(( \d+){6}) .+/, '$1 …')}`;
  return `${count}: slide ${pushed(replay.push(replay.next))}${replay.made < unjudged ? ' (not judged)' : ''}`;
}
