// A browser may forbid storage or have it full, and every page works all the same.

export function withStorage(name, use) {
  try {
    return use(window[name]);
  } catch {
    return null;
  }
}

export const load = (name, key) => withStorage(name, (storage) => JSON.parse(storage.getItem(key)));
export const store = (name, key, value) => withStorage(name, (storage) => storage.setItem(key, JSON.stringify(value)));
export const remove = (name, key) => withStorage(name, (storage) => storage.removeItem(key));
