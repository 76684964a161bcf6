// A set of puzzles as a link spells it: practice.html?kinds=four-run,four-find&level=2&seed=word&count=10
// A link cannot name a puzzle, so the page cannot be used to look one up.
Pencilproof.practiceSets = {
  LEVELS: [0, 1, 2, 3],
  COUNT: { usual: 10, most: 50 },

  read(known) {
    const asked = new URLSearchParams(location.search);
    const kinds = [...new Set((asked.get("kinds") ?? "").split(",").filter(Boolean))];
    const level = asked.get("level") || "1";
    const seed = asked.get("seed") ?? "";
    const count = asked.get("count") || String(Math.max(this.COUNT.usual, kinds.length));
    const faults = [
      ...kinds.filter((kind) => !known.includes(kind)),
      ...(this.LEVELS.map(String).includes(level) ? [] : [`level=${level}`]),
      ...(/^[1-9]\d*$/.test(count) && Number(count) <= this.COUNT.most ? [] : [`count=${count}`]),
    ];
    return faults.length > 0 ? { unknown: faults[0].slice(0, 40) } : { kinds, level: Number(level), seed, count: Number(count) };
  },

  link({ kinds = [], level = 1, seed = "", count }) {
    const shared = seed ? [`seed=${encodeURIComponent(seed)}`, `count=${count}`] : [];
    const parts = [kinds.length > 0 && `kinds=${kinds}`, level !== 1 && `level=${level}`, ...shared];
    return Object.assign(new URL(location.href), { search: parts.filter(Boolean).join("&"), hash: "" }).href;
  },

  newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36),
};
