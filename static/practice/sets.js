// A set of puzzles as a link spells it: practice.html?kinds=four-run,four-find&level=2&seed=word
// A link cannot name a puzzle, so the page cannot be used to look one up.
Pencilproof.practiceSets = {
  LEVELS: [0, 1, 2, 3],

  read(known) {
    const asked = new URLSearchParams(location.search);
    const kinds = [...new Set((asked.get("kinds") ?? "").split(",").filter(Boolean))];
    const level = asked.get("level") || "1";
    const seed = asked.get("seed") ?? "";
    const unknown = kinds.find((kind) => !known.includes(kind)) ?? (this.LEVELS.includes(Number(level)) ? null : `level=${level}`);
    return unknown === null ? { kinds, level: Number(level), seed } : { unknown: unknown.slice(0, 40) };
  },

  link({ kinds, level, seed }) {
    const parts = [kinds.length > 0 && `kinds=${kinds}`, level !== 1 && `level=${level}`, seed && `seed=${encodeURIComponent(seed)}`];
    return Object.assign(new URL(location.href), { search: parts.filter(Boolean).join("&"), hash: "" }).href;
  },

  newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36),
};
