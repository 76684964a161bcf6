// How far a pupil has got with each kind. It is kept in this browser, and sent nowhere.
Pencilproof.practiceProgress = () => {
  const KEY = "pencilproof-practice";
  const GOAL = 3;
  const { LEVELS } = Pencilproof.practiceSets;
  /** @type {Record<string, Partial<PracticeRecord>>} Stands in for storage that the browser refuses. */
  let unkept = {};
  let isKept = true;

  /** Read afresh each time, as another tab may have added to it. @returns {typeof unkept} */
  function all() {
    try {
      return isKept ? { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") } : unkept;
    } catch {
      return unkept;
    }
  }

  /** @param {typeof unkept} records */
  function save(records) {
    unkept = records;
    try {
      if (Object.keys(records).length > 0) localStorage.setItem(KEY, JSON.stringify(records));
      else localStorage.removeItem(KEY);
    } catch {
      isKept = false;
    }
  }

  /** @type {PracticeProgress["of"]} */
  function of(kind) {
    const { level, run, solved } = all()[kind] ?? {};
    const count = (/** @type {unknown} */ value) => (Number.isInteger(value) ? Math.max(0, Number(value)) : 0);
    return { level: LEVELS.find((known) => known === level), run: count(run) % GOAL, solved: count(solved) };
  }

  /** @type {(kind: string, change: Partial<PracticeRecord>) => void} */
  const update = (kind, change) => save({ ...all(), [kind]: { ...of(kind), ...change } });

  return {
    GOAL,
    of,
    setLevel: (kind, level) => update(kind, { level, run: 0 }),
    miss: (kind) => update(kind, { run: 0 }),
    clear: () => save({}),
    isKept: () => isKept,

    solve(kind, level, isFirstTry) {
      const before = of(kind);
      const run = isFirstTry ? (before.level === level ? before.run : 0) + 1 : 0;
      const hasRisen = run === GOAL && LEVELS.includes(level + 1);
      update(kind, { level: hasRisen ? level + 1 : level, run: run % GOAL, solved: before.solved + 1 });
      return hasRisen;
    },
  };
};
