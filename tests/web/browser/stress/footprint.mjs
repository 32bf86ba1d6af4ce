// What a page holds in memory.

/**
 * Runs in the page: the bytes of the engine's memory that are in use. That memory never shrinks, so its size alone would
 * hide a leak in what an earlier search has freed. Small searches fill the free part, and so measure it.
 */
function usedEngineBytes() {
  const ballast = [];
  const fillTo = (bytes) => {
    while (Backstep.memoryBytes() <= bytes) ballast.push(Backstep.queens({ n: 4 }));
    return [Backstep.memoryBytes(), ballast.length];
  };
  const [bytes, count] = fillTo(Backstep.memoryBytes());
  if (!window.bytesPerSearch) {
    const [moreBytes, moreCount] = fillTo(bytes + 2 ** 22);
    window.bytesPerSearch = (moreBytes - bytes) / (moreCount - count);
  }
  for (const search of ballast) search.free();
  return Math.round(bytes - count * bytesPerSearch);
}

/** Gives a function that weighs the page, after collecting its garbage. */
export async function scales(page) {
  const session = await page.context().newCDPSession(page);

  async function canvasPixels() {
    const objectGroup = "canvases";
    const { result } = await session.send("Runtime.evaluate", {
      expression: "HTMLCanvasElement.prototype",
      objectGroup,
    });
    const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: result.objectId, objectGroup });
    const sum = await session.send("Runtime.callFunctionOn", {
      objectId: objects.objectId,
      functionDeclaration: "function () { return this.reduce((sum, { width, height }) => sum + width * height, 0) }",
    });
    await session.send("Runtime.releaseObjectGroup", { objectGroup });
    return sum.result.value;
  }

  return async () => {
    // Dropped searches are freed in a task after their collection.
    await session.send("HeapProfiler.collectGarbage");
    await page.evaluate(() => probe.frame());
    const wasm = await page.evaluate(usedEngineBytes);
    const pixels = await canvasPixels();
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    return { wasm, heap: usedSize, buffers: backingStorageSize, nodes, listeners: jsEventListeners, pixels };
  };
}
