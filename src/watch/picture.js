// The viewer's own picture.

// The address of a copy that is cropped to the board's shape. Throws if the file is no picture.
async function croppedPicture(file, rows, cols) {
  // createImageBitmap() refuses an SVG, and Chromium will not crop every SVG from a blob: address.
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => { reader.onloadend = resolve; });
  const picture = Object.assign(new Image(), {src: reader.result ?? ''});
  await picture.decode();

  const canvas = document.createElement('canvas');
  const cell = Math.ceil(1400 / Math.max(rows, cols));
  [canvas.width, canvas.height] = [cols * cell, rows * cell];
  const proportions = picture.naturalWidth / picture.naturalHeight || cols / rows;  // An SVG may have none.
  const width = Math.max(canvas.width, canvas.height * proportions);
  const height = width / proportions;
  const context = canvas.getContext('2d');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
  return URL.createObjectURL(await new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', .95)));
}

function offerPictures({chooser, notice, boards, rows, cols}) {
  let address = '';
  chooser.onchange = async () => {
    const [file] = chooser.files;
    chooser.value = '';  // Or choosing the same file again would be no change.
    notice.textContent = '';
    try {
      const cropped = await croppedPicture(file, rows, cols);
      URL.revokeObjectURL(address);
      address = cropped;
      boards.style.setProperty('--picture', `url(${address})`);
      boards.classList.add('pictured');
    } catch {
      const name = file.name.replace(/^(.{12}).{2,}(.{8})$/su, '$1…$2');
      notice.textContent = `Cannot read ${name} as a picture.`;
    }
  };
}
