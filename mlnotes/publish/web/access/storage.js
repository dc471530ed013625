// The theme's scripts stop, drawers and all, where a browser refuses storage. This stands in for it.
for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
  try {
    window[name].getItem("mode");
  } catch (refusal) {
    const held = new Map();
    /** @type {Pick<Storage, "getItem" | "setItem" | "removeItem">} */
    const value = {
      getItem: (key) => held.get(key) ?? null,
      setItem(key, text) {
        if (key.startsWith("mlnotes-work")) throw refusal; // it must not seem to be saved
        held.set(key, String(text));
      },
      removeItem: (key) => held.delete(key),
    };
    Object.defineProperty(window, name, { value });
  }
}
