// What the page says.

const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const pushed = ({tile, way}) => `${tile} ${way}`;

function summary({moves, shorter, optimal, lowerBound, multiTile, partial}) {
  if (moves === null) return 'This board cannot reach the goal';
  if (moves.length === 0) return partial ? 'This board already matches the goal' : 'This board is already solved';
  const length = counted(moves.length, multiTile ? 'multi-tile move' : 'move');
  if (shorter.length === moves.length) {
    return optimal ? `${length}, proven shortest` : `${length}; the shortest has at least ${lowerBound}`;
  }
  return optimal ? `${length}; the shortest has ${shorter.length}` :
                   `${length}; ${shorter.length} will do, and the shortest has at least ${lowerBound}`;
}

// The replay stands just before the mistake.
function verdict(replay, {first, last, better}) {
  if (last > first) {
    const way = better.length === 0 ? 'lead nowhere' : `can be done in ${better.length}`;
    return `Moves ${first} to ${last} ${way}`;
  }
  const instead = better.length === 0 ? 'to stop' : pushed(replay.push(better[0]));
  return `Move ${first} is a mistake: ${pushed(replay.push(replay.next))}; better is ${instead}`;
}

function progress(replay, unjudged, partial) {
  const count = `Move ${replay.made} of ${replay.moves.length}`;
  if (replay.finished) return `${count}: ${partial ? 'the goal is reached' : 'solved'}`;
  const {tile, way} = replay.push(replay.next);
  return `${count}; next, ${tile} slides ${way}${replay.made < unjudged ? ' (not judged)' : ''}`;
}
