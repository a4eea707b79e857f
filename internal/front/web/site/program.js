// Gets the bytes of keyfall.wasm. The browser keeps them, under an address that holds their hash,
// so a second visit fetches nothing whatever the host says about caching.
import { byId } from './surroundings.js';

const address = byId('progress').dataset.program;

// A browser may have no cache, as on plain http or where storage is blocked. Then it downloads each time.
async function inCache(use) {
  try {
    return await use(await caches.open('keyfall'));
  } catch {
    return undefined;
  }
}

async function download() {
  const progress = byId('progress');
  const reader = (await fetch(address)).body.getReader();
  const bytes = new Uint8Array(progress.max);
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes.set(read.value, progress.value); // This throws if there are too many.
    progress.value += read.value.length;
  }
  // A host may send a page of its own in place of the program, or only a part of it.
  if (progress.value < progress.max) throw new Error(`${address} has only ${progress.value} bytes`);
  return bytes;
}

export async function fetchProgram() {
  const kept = await inCache(async (cache) => (await cache.match(address)).arrayBuffer());
  return kept ? { bytes: kept, isNew: false } : { bytes: await download(), isNew: true };
}

// keepProgram replaces any earlier release.
export function keepProgram(bytes) {
  return inCache(async (cache) => {
    await cache.delete(address, { ignoreSearch: true });
    await cache.put(address, new Response(bytes));
  });
}
