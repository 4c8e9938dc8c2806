/** The simulator's server. It answers from memory, and no request names a file. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type IncomingMessage, type Server, createServer } from "node:http";
import path from "node:path";
import { describePlace } from "../../problem.js";
import { SIMULATOR } from "../../building/project/page.js";
import { type Position, traceToSources } from "../../building/project/trace.js";
import type { Site } from "./build.js";

export const LOOPBACK = "127.0.0.1";

/** Any other name is another site's, pointed at this machine in order to read the game. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy":
    "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

type Reply = [code: number, type: string, body: string | Uint8Array];

const refusal = (code: number, why: string): Reply => [code, "text/plain", why];

/** A server, not yet listening, for whatever `current` gives at the time of a request. */
export function simulatorServer(current: () => Site): Server {
  const html = readFileSync(path.join(SIMULATOR, "index.html"), "utf8");
  const css = readFileSync(path.join(SIMULATOR, "style.css"), "utf8");

  function answer({ method, headers, url = "" }: IncomingMessage): Reply {
    if (!OWN_HOST.test(headers.host ?? "")) return refusal(403, "Wrong host");
    if (method !== "GET" && method !== "HEAD") return refusal(405, "GET only");
    const { status, bundle, pack } = current();
    const [route, query] = url.split("?");
    switch (route) {
      case "/":
        return [200, "text/html", html.replace("{build}", status.build)];
      case "/style.css":
        return [200, "text/css", css];
      case "/app.js":
        return [200, "text/javascript", bundle.script];
      case "/app.js.map":
        return [200, "application/json", bundle.sourceMap];
      case "/status":
        return [200, "application/json", JSON.stringify(status)];
      case "/trace": {
        const stack = new URLSearchParams(query)
          .getAll("at")
          .map((place) => place.split(":").map(Number) as Position);
        const trace = traceToSources(bundle.sourceMap, stack).map(
          describePlace,
        );
        return [200, "application/json", JSON.stringify(trace)];
      }
      case "/game.pack":
        if (pack) return [200, "application/octet-stream", pack];
    }
    return refusal(404, "Not found");
  }

  return createServer((request, response) => {
    const [code, type, body] = answer(request);
    const charset = typeof body === "string" ? "; charset=utf-8" : "";
    response.writeHead(code, { ...HEADERS, "Content-Type": type + charset });
    response.end(body);
  });
}

/** Listens on loopback, at the first of some ports that is free. Throws the last one's error. */
export async function listen(server: Server, ports: number[]): Promise<void> {
  const [port, ...others] = ports;
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    if (others.length === 0) throw error;
    await listen(server, others);
  }
}
