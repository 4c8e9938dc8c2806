/**
 * A lint rule: within any folder, its files and subfolders import each other in
 * one direction only. Types count between folders, but not between two files.
 */
import fs from "node:fs";
import path from "node:path";

const FOLDERS = ["src", "host", "sim", "tools", "demo", "bench"];
const IMPORT =
  /^(?:import|export) (type )?(?:[^;"]* from )?"(\.[^"]*)"|import\("(\.[^"]*)"\)/gm;

/** Each import of a file: where it is, and the two neighbours in one folder that it joins. */
function edgesOf(file, text) {
  const from = file.split(path.sep);
  return [...text.matchAll(IMPORT)].flatMap((match) => {
    const [, isType, stated, dynamic] = match;
    const target = path.join(path.dirname(file), stated ?? dynamic);
    const to = target.replace(/\.js$/, ".ts").split(path.sep);
    const depth = from.findIndex((name, i) => name !== to[i]) + 1;
    if (isType && depth === from.length && depth === to.length) return [];
    const [start, end] = [from, to].map((at) => at.slice(0, depth).join("/"));
    return { start, end, index: match.index };
  });
}

function readGraph(root) {
  const graph = new Map();
  for (const folder of FOLDERS) {
    const names = fs.readdirSync(path.join(root, folder), { recursive: true });
    for (const name of names) {
      if (!name.endsWith(".ts") || /(^|[\\/])build[\\/]/.test(name)) continue;
      const file = path.join(folder, name);
      const text = fs.readFileSync(path.join(root, file), "utf8");
      for (const { start, end } of edgesOf(file, text)) {
        graph.set(start, (graph.get(start) ?? new Set()).add(end));
      }
    }
  }
  return graph;
}

/** The shortest chain of imports from one place to another, if there is one. */
function chainOf(graph, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [place, chain] of chains) {
    for (const next of graph.get(place) ?? []) {
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return chains.get(to);
}

let graph;

export default {
  create: (context) => ({
    Program() {
      const { sourceCode, filename } = context;
      graph ??= readGraph(import.meta.dirname);
      const file = path.relative(import.meta.dirname, filename);
      for (const { start, end, index } of edgesOf(file, sourceCode.text)) {
        const back = chainOf(graph, end, start);
        if (!back) continue;
        context.report({
          loc: sourceCode.getLocFromIndex(index),
          message: `Imports go round in a cycle: ${[start, ...back].join(" → ")}.`,
        });
      }
    },
  }),
};
