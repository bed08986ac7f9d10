// Gives keys to the playback wherever the focus is. The one exception keeps the page usable without
// a mouse: Space presses a button or a checkbox that Tab has just reached.

function bindKeys(actions) {
  let tabbed = false;
  for (const type of ['pointerdown', 'cancel']) document.addEventListener(type, () => { tabbed = false; }, true);
  document.addEventListener('change', ({target}) => { tabbed &&= target.type === 'checkbox'; });
  document.addEventListener('keydown', (event) => {
    tabbed ||= event.key === 'Tab';
    const action = actions[event.key.toLowerCase()];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === ' ' && tabbed && event.target.matches('button, [type=checkbox]')) return;
    tabbed = false;
    event.preventDefault();
    action();
  });
}
