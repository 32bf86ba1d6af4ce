// The pause between two slices of long work.

/** Lets other tasks run. Not by a timer where that can be helped: timers wait 4 ms, and far longer in a hidden tab. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof MessageChannel !== "function") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
