// Keeps the game's home folder in IndexedDB. The tab that opened it last owns it, and no other may write.

const STORE = "files";
const OWNER = "owner";
const NOT_KEPT = /\/(locks|cache)$|\.tmp$/;

export class TakenOver extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

export class Storage {
  #token = crypto.getRandomValues(new Uint32Array(2)).join();
  /** @type {Map<string, string>} What each stored file looked like. */
  #stamps = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  #files;
  #home;

  /** @param {any} files Emscripten's file system @param {string} home */
  constructor(files, home) {
    this.#files = files;
    this.#home = home;
    files.mkdirTree(home);
  }

  /** Take the stored files over from any other tab. @param {string} name */
  async open(name) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await answer(opening);
    const store = database.transaction(STORE, "readwrite").objectStore(STORE);
    const stored = await answer(store.getAll());
    for (const { path, data, time } of stored.filter((each) => each.path)) {
      this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#files.writeFile(path, data);
      this.#files.utime(path, time, time);
    }
    this.#stamps = new Map(this.#walk(this.#home));
    store.put(this.#token, OWNER);
    await committed(store.transaction);
    this.#database = database;
  }

  /** Store all that has changed, or none of it. What fails is tried again the next time. */
  async keep() {
    if (!this.#database) throw new Error("the storage is not open");
    const store = this.#database.transaction(STORE, "readwrite").objectStore(STORE);
    const owner = await answer(store.get(OWNER));
    if (owner !== this.#token) throw new TakenOver();
    const stamps = new Map(this.#walk(this.#home));
    for (const [path, stamp] of stamps) {
      if (this.#stamps.get(path) === stamp) continue;
      store.put({ path, data: this.#files.readFile(path), time: +this.#files.stat(path).mtime }, path);
    }
    for (const path of this.#stamps.keys()) if (!stamps.has(path)) store.delete(path);
    await committed(store.transaction);
    this.#stamps = stamps;
  }

  /** @param {string} folder @returns {Generator<[string, string]>} */
  *#walk(folder) {
    for (const name of this.#files.readdir(folder)) {
      const path = `${folder}/${name}`;
      if (name === "." || name === ".." || NOT_KEPT.test(path)) continue;
      const { mode, ino, mtime, size } = this.#files.stat(path);
      if (this.#files.isDir(mode)) yield* this.#walk(path);
      else yield [path, `${ino} ${+mtime} ${size}`];
    }
  }
}
