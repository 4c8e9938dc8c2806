/**
 * The most stack that any chain of calls takes, from the files that gcc writes for
 * `-fcallgraph-info=su`. A function that calls itself counts `depth` times, and a
 * call through a pointer may go to any function that `isIndirect` picks.
 */
export function deepestStack(graphs, { depth, isIndirect }) {
  const text = graphs.join("\n");
  const nodes = text.matchAll(/title: "([^"]+)" label: "[^"]*\\n(\d+) bytes/g);
  const frames = new Map(Array.from(nodes, ([, name, size]) => [name, +size]));
  const edges = [...text.matchAll(/sourcename: "(.+?)" targetname: "(.+?)"/g)];
  const indirect = [...frames.keys()].filter(isIndirect);
  const calleesOf = (name) =>
    edges
      .filter(([, from]) => from === name)
      .flatMap(([, , to]) => (to === "__indirect_call" ? indirect : to));
  const callees = new Map(
    [...frames.keys()].map((name) => [name, new Set(calleesOf(name))]),
  );

  function below(name, chain) {
    if (!frames.has(name)) return 0;
    const again = chain.indexOf(name);
    if (again >= 0) {
      const turn = chain.slice(again).map((each) => frames.get(each));
      return turn.reduce((sum, size) => sum + size) * (depth - 1);
    }
    const next = [...callees.get(name)].map((each) =>
      below(each, [...chain, name]),
    );
    return frames.get(name) + Math.max(0, ...next);
  }
  return Math.max(...[...frames.keys()].map((name) => below(name, [])));
}
