// Files that are dropped on the page, and files that keyfall saves.
import { tell } from './notices.js';
import { either } from './surroundings.js';

const maxFileMB = 256;

export function download({ name, bytes }) {
  // With no type, the browser would add .txt to a name that has no ending.
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function takeDrops(send) {
  addEventListener('dragover', (e) => e.preventDefault());
  addEventListener('drop', async (e) => {
    e.preventDefault();
    for (const file of [...e.dataTransfer.files]) {
      try {
        if (file.size > maxFileMB << 20) throw new RangeError();
        send({ kind: 'file', name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      } catch {
        tell(either(`Cannot open ${file.name}. It must be a file of at most ${maxFileMB} MB.`, `无法打开 ${file.name}：只能打开不超过 ${maxFileMB} MB 的文件。`));
      }
    }
  });
}
