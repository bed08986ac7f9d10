// Connects the controls to the solution.

const element = (id) => document.getElementById(id);
const data = JSON.parse(element('solution').textContent);
const {cols, start, goal, wanted = goal} = data;  // A partial goal wants null on its open cells.
const partial = wanted !== goal;
const rows = goal.length / cols;
const multiTile = data.metric === 'multi';
const split = (letters) => letters.match(multiTile ? /(.)\1*/g : /./g) ?? [];
const moves = data.moves === null ? null : split(data.moves);
const shorter = split(data.shorter ?? data.moves ?? '');
// By the number of moves before them. A mistake is one move, or a stretch that has a shortcut.
const mistakes = new Map(data.mistakes?.map((found) => [found.first - 1, {...found, better: split(found.better)}]));

const boards = document.querySelector('main');
const view = new BoardView(element('board'), goal, wanted, cols);
const played = new Replay(start, cols, moves ?? []);
const improved = new Replay(start, cols, shorter);
let replay = played;
let timer = null;

function marks(mistake) {
  if (replay.finished) return {};
  if (!mistake) return {next: replay.push(replay.next)};
  const [better] = mistake.better;
  return {mistake: replay.push(replay.next), ...better && {better: replay.push(better)}};
}

// Where each button leads from here; undefined if nowhere.
function destinations() {
  const {made, finished} = replay;
  const wrong = replay === played ? [...mistakes.keys()] : [];
  return {
    first: made > 0 ? 0 : undefined,
    back: made > 0 ? made - 1 : undefined,
    step: finished ? undefined : made + 1,
    last: finished ? undefined : replay.moves.length,
    previous: wrong.findLast((at) => at < made),
    next: wrong.find((at) => at > made),
  };
}

function show(made) {
  replay.seek(made);
  if (replay.finished) pause();
  element('position').max = replay.moves.length;
  element('position').value = replay.made;
  const [mistake, unjudged] = replay === played ? [mistakes.get(replay.made), data.unjudged] : [];
  element('status').textContent = mistake ? verdict(replay, mistake) : progress(replay, unjudged, partial);
  for (const [id, to] of Object.entries(destinations())) element(id)?.setAttribute('aria-disabled', to === undefined);
  view.show(replay.cells, marks(mistake));
}

function pause() {
  clearInterval(timer);
  timer = null;
  element('play').textContent = 'Play';
  element('status').setAttribute('aria-live', 'polite');
  boards.style.setProperty('--slide', '180ms');
}

function play() {
  pause();
  if (replay.finished) show(0);
  const perSecond = Number(element('speed').value);
  const stride = Math.ceil(perSecond / 30);
  const interval = 1000 * stride / perSecond;
  boards.style.setProperty('--slide', `${Math.min(180, 0.8 * interval)}ms`);
  element('play').textContent = 'Pause';
  element('status').setAttribute('aria-live', 'off');
  timer = setInterval(() => show(replay.made + stride), interval);
}

function jump(made) {
  pause();
  show(made ?? replay.made);
}

function offerPlayback() {
  const toggle = () => timer === null ? play() : pause();
  const go = (id) => () => jump(destinations()[id]);
  for (const id of Object.keys(destinations())) element(id)?.addEventListener('click', go(id));
  element('play').onclick = toggle;
  element('position').oninput = (event) => jump(Number(event.target.value));
  element('speed').onchange = () => timer !== null && play();
  bindKeys({
    ' ': toggle, arrowleft: go('back'), arrowright: go('step'), home: go('first'), end: go('last'),
    ...mistakes.size > 0 && {p: go('previous'), n: go('next')},
  });
  jump(0);
}

function follow(chosen, made) {
  replay = chosen;
  element('shorter').checked = replay === improved;
  element('ticks')?.toggleAttribute('hidden', replay === improved);
  jump(made);
}

function listMistakes() {
  for (const [made, mistake] of mistakes) {
    played.seek(made);
    const {style} = element('ticks').appendChild(document.createElement('i'));
    style.left = `${100 * made / moves.length}%`;
    style.width = `${100 * (mistake.last - mistake.first) / moves.length}%`;
    const button = Object.assign(document.createElement('button'), {
      type: 'button', textContent: verdict(played, mistake), onclick: () => follow(played, made),
    });
    element('mistakes').appendChild(document.createElement('li')).append(button);
  }
}

const has = {
  unsolvable: moves === null, moves: moves?.length > 0, shorter: shorter.length < moves?.length, mistakes: mistakes.size > 0,
};
for (const part of document.querySelectorAll('[data-needs]')) {
  if (!has[part.dataset.needs]) part.remove();
}
const sizes = {rows, cols, digits: String(goal.length - 1).length, boards: has.unsolvable ? 2 : 1};
for (const [name, value] of Object.entries(sizes)) document.body.style.setProperty(`--${name}`, value);
element('summary').textContent = summary({
  moves, shorter, multiTile, partial, optimal: data.optimal, lowerBound: data.lower_bound,
});

view.show(start);
if (has.unsolvable) {
  new BoardView(element('goal'), goal, wanted, cols).show(goal);
  element('status').textContent = 'Its parity differs from the goal’s, and no move changes that.';
}
if (has.shorter) element('shorter').onchange = (event) => follow(event.target.checked ? improved : played, 0);
listMistakes();
if (has.moves) offerPlayback();
offerPictures({chooser: element('file'), notice: element('notice'), boards, rows, cols});
element('choose').onclick = () => element('file').click();
element('numbers').onchange = (event) => {
  boards.classList.toggle('unnumbered', !event.target.checked);
  view.followGap();
};
window.onresize = () => view.followGap();
