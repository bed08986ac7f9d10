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
// In order. A mistake is one move, all the moves after the goal, or a stretch that has a shortcut.
const mistakes = (data.mistakes ?? []).map(({first, last, better}, index) => (
  {first, last, better: split(better), number: index + 1, isShortcut: first <= data.unjudged}));

const boards = document.querySelector('main');
const view = new BoardView(element('board'), goal, wanted, cols);
const played = new Replay(start, cols, moves ?? []);
let replay = played;
let timer = null;

const mistakeAt = (made) => mistakes.find(({first, last}) => first - 1 <= made && made < last);

function marks(mistake) {
  if (replay.finished) return {};
  if (!mistake) return {next: replay.push(replay.next)};
  const better = replay.made < mistake.first && mistake.better[0];
  return {mistake: replay.push(replay.next), ...better && {better: replay.push(better)}};
}

// Where each button leads from here; undefined if nowhere.
function destinations() {
  const {made, finished} = replay;
  const wrong = replay === played ? mistakes.map(({first}) => first - 1) : [];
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
  const [mistake, unjudged] = replay === played ? [mistakeAt(replay.made), data.unjudged] : [];
  element('status').textContent = progress(replay, unjudged, partial, mistake, mistakes.length);
  document.querySelector('[aria-current]')?.removeAttribute('aria-current');
  mistake?.item.setAttribute('aria-current', true);
  mistake?.item.scrollIntoView({block: 'nearest'});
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
    ...mistakes.length > 0 && {p: go('previous'), n: go('next')},
  });
  jump(0);
}

function follow(chosen, made) {
  replay = chosen;
  element('shorter').checked = replay !== played;
  jump(made);
}

// Takes the better way of the mistake in view, or else the shorter solution. It starts where it
// parts from the moves that were played up to here.
function followShorter() {
  const {first, last, better, isShortcut} = mistakeAt(played.made) ?? {};
  const way = better ? [...moves.slice(0, first - 1), ...better, ...isShortcut ? moves.slice(last) : []] : shorter;
  follow(new Replay(start, cols, way), moves.findIndex((move, made) => made === played.made || move !== way[made]));
}

function listMistake(mistake) {
  const made = mistake.first - 1;
  const {style} = element('ticks').appendChild(document.createElement('i'));
  style.left = `${100 * made / moves.length}%`;
  style.width = `${100 * (mistake.last - mistake.first) / moves.length}%`;
  mistake.text = verdict(played.seek(made), mistake);
  mistake.item = element('mistakes').appendChild(document.createElement('li'));
  mistake.item.append(Object.assign(document.createElement('button'), {
    type: 'button', textContent: `Move ${mistake.first}: ${mistake.text}`, onclick: () => follow(played, made),
  }));
}

const has = {
  unsolvable: moves === null, moves: moves?.length > 0, shorter: shorter.length < moves?.length, mistakes: mistakes.length > 0,
};
for (const part of document.querySelectorAll('[data-needs]')) {
  if (!has[part.dataset.needs]) part.remove();
}
const sizes = {rows, cols, digits: String(goal.length - 1).length, boards: has.unsolvable ? 2 : 1};
for (const [name, value] of Object.entries(sizes)) document.body.style.setProperty(`--${name}`, value);
document.body.className = cols > rows ? 'wide' : cols < rows ? 'tall' : '';
element('summary').textContent = summary({
  moves, shorter, multiTile, partial, optimal: data.optimal, lowerBound: data.lower_bound, isFaultless: data.mistakes?.length === 0,
});

view.show(start);
if (has.unsolvable) {
  new BoardView(element('goal'), goal, wanted, cols).show(goal);
  element('status').textContent = 'Its parity differs from the goal’s, and no move changes that.';
}
if (has.shorter) element('shorter').onchange = ({target}) => target.checked ? followShorter() : follow(played, played.made);
mistakes.forEach(listMistake);
if (has.moves) offerPlayback();
offerPictures({chooser: element('file'), notice: element('notice'), boards, rows, cols});
element('choose').onclick = () => element('file').click();
element('numbers').onchange = (event) => {
  boards.classList.toggle('unnumbered', !event.target.checked);
  view.followGap();
};
window.onresize = () => view.followGap();
