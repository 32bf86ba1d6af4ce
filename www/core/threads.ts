// Starts a script on another thread, in a browser or in Node.

export interface Thread {
  post(message: unknown): void;
  stop(): void;
}

interface NodeWorker {
  on(event: string, listener: (value: never) => void): void;
  postMessage(message: unknown): void;
  terminate(): void;
}

interface NodeModules {
  os: { availableParallelism(): number };
  worker_threads: { Worker: new (source: string, options: object) => NodeWorker };
}

/** Asked of `process` (Node 20.16 and later), because a bundler would try to resolve an `import`. */
function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  const host = globalThis as { process?: { getBuiltinModule?(name: Name): NodeModules[Name] } };
  return host.process?.getBuiltinModule?.(name);
}

export function cores(): number {
  return globalThis.navigator?.hardwareConcurrency ?? nodeModule("os")?.availableParallelism() ?? 1;
}

/**
 * Runs `script`, which talks through `port.onmessage` and `port.postMessage`. A host that refuses threads either
 * makes this throw, or calls `onFailure` later.
 */
export function startThread<Message>(
  script: string,
  onMessage: (message: Message) => void,
  onFailure: () => void,
): Thread {
  const node = typeof Worker === "function" ? undefined : nodeModule("worker_threads");
  if (node) {
    // Without the parent's flags: `--input-type=module` would take `require` away.
    const source = `const port = require("worker_threads").parentPort;${script}`;
    const worker = new node.Worker(source, { eval: true, execArgv: [] });
    worker.on("message", onMessage);
    for (const event of ["error", "messageerror", "exit"]) worker.on(event, onFailure);
    return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
  }
  // A classic worker from a Blob is the only kind that a page opened as a file may start.
  const source = `const port = self; onmessageerror = () => { throw 0 };${script}`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    const worker = new Worker(url);
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) => {
      // Or else the host page would see an uncaught error.
      event.preventDefault();
      onFailure();
    };
    return {
      post: (message) => worker.postMessage(message),
      stop() {
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  } catch (refusal) {
    URL.revokeObjectURL(url);
    throw refusal;
  }
}
