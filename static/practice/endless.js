// Endless practice. Each puzzle is at the pupil's own level for its kind, and three in a row raise that.
Pencilproof.practiceEndless = ({ set, words, lowest, earlier, dealAfresh }) => {
  const { html, fill, practiceSets: sets } = Pencilproof;
  /** So many puzzles go by before one may come again. */
  const RECENT = 12;
  const { kinds } = set;
  const progress = Pencilproof.practiceProgress();
  /** @type {{seed: string, floor: number, turn: number, recent: string[]}} `floor` is the least level, until the pupil chooses. */
  const state = earlier ?? { seed: sets.newSeed(), floor: set.level, turn: 0, recent: [] };

  const offered = sets.LEVELS.filter((number) => kinds.some((kind) => number >= lowest(kind)));
  const menu = html("select", { onchange: chooseLevel }, ...offered.map((number) => html("option", {}, String(number))));

  function chooseLevel() {
    state.floor = 0;
    kinds.forEach((kind) => progress.setLevel(kind, Math.max(Number(menu.value), lowest(kind))));
    dealAfresh();
  }

  return {
    state,
    control: html("label", {}, words.level, menu),

    next(last) {
      if (last) state.recent = [...state.recent, last].slice(-RECENT);
      const kind = kinds[state.turn % kinds.length];
      state.turn += 1;
      // A link to level 1, as from the list of kinds, leaves at level 0 a pupil who is there.
      const level = Math.max(state.floor > 1 ? state.floor : 0, progress.of(kind).level ?? state.floor, lowest(kind));
      return { kind, level, seed: `${state.seed}/${state.turn}`, avoid: state.recent };
    },

    count({ kind, level }, result) {
      if (result === "missed") progress.miss(kind);
      const hasRisen = result !== "missed" && progress.solve(kind, level, result === "first");
      const news = [hasRisen && fill(words.risen, { goal: progress.GOAL, level: level + 1 }), !progress.isKept() && words.unsaved];
      return news.filter(Boolean).join(" ");
    },

    standing({ kind, level }) {
      menu.value = String(level);
      const record = progress.of(kind);
      const goal = progress.GOAL;
      if (!sets.LEVELS.includes(level + 1)) return [fill(words.top, { solved: record.solved })];
      const reached = record.level ?? level;
      const n = reached > level ? goal : reached === level ? record.run : 0;
      const beads = Array.from({ length: goal }, (_, index) => html("i", { class: index < n && "first" }));
      return [...beads, fill(words.run, { n, goal })];
    },
  };
};
