// Appended to a solution page. It uses the controls as a viewer would, reads the tiles' places off
// the screen, and writes its verdict into the title.
(async () => {
  const byId = (id) => document.getElementById(id);
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
  const expect = (what, got, wanted) => {
    if (got !== wanted) throw new Error(`${what}: ${got}, not ${wanted}`);
  };
  const shown = () => {
    const tray = byId('board').getBoundingClientRect();
    const seen = Array(12).fill(0);
    for (const tile of document.querySelectorAll('.tile')) {
      tile.style.transition = 'none';
      const {left, top, width, height} = tile.getBoundingClientRect();
      seen[Math.round((top - tray.top) / height) * 4 + Math.round((left - tray.left) / width)] = tile.textContent;
    }
    return seen.join(' ');
  };
  const start = '5 1 2 4 9 6 3 7 0 10 11 8';
  const goal = '1 2 3 4 5 6 7 8 9 10 11 0';
  try {
    expect('at first', shown(), start);
    for (let move = 0; move < 7; ++move) byId('step').click();
    expect('after every step', shown(), goal);
    press('ArrowLeft');
    expect('one back', shown(), '1 2 3 4 5 6 7 0 9 10 11 8');
    press('Home');
    expect('Home', shown(), start);
    byId('position').value = 2;
    byId('position').dispatchEvent(new Event('input'));
    expect('the slider', shown(), '0 1 2 4 5 6 3 7 9 10 11 8');
    press(' ');
    press(' ');
    await sleep(1000);
    expect('paused', byId('position').value, '2');
    byId('play').click();
    await sleep(3000);
    expect('played', shown(), goal);

    const picture = atob('R0lGODlhAQABAIAAAP8AAAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==');
    const chosen = new DataTransfer();
    chosen.items.add(new File([Uint8Array.from(picture, (c) => c.charCodeAt(0))], 'red.gif', {type: 'image/gif'}));
    byId('file').files = chosen.files;
    await byId('file').onchange({target: byId('file')});
    expect('the picture', getComputedStyle(document.querySelector('.tile')).backgroundImage.slice(0, 9), 'url("blob');
    document.title = 'passed';
  } catch (error) {
    document.title = error.message;
  }
})();
