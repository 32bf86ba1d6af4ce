// Compares the pixels of an export with its SVG, which other checks hold against the screen. All of it runs in the page.

/**
 * Draws a picture and an SVG, and averages each over a grid of blocks, which evens out their different smoothing.
 * Gives the largest difference of a block's colour, from 0 to 255. Of a GIF it takes the last frame.
 * `area` and `svgArea` are the parts to compare, as left, top, width and height; by default, all.
 */
export async function compareWithSvg({ picture, svg, area, svgArea }) {
  const BLOCKS = 40;
  const SIDE = 10 * BLOCKS;

  function blocksOf(image, part) {
    const target = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true });
    target.imageSmoothingQuality = "medium";
    target.drawImage(image, ...part, 0, 0, SIDE, SIDE);
    const { data } = target.getImageData(0, 0, SIDE, SIDE);
    const blockOf = (coordinate) => Math.floor((coordinate * BLOCKS) / SIDE);
    const means = new Float32Array(4 * BLOCKS ** 2);
    for (let at = 0; at < data.length; at++) {
      const block = blockOf(Math.floor(at / 4 / SIDE)) * BLOCKS + blockOf((at >> 2) % SIDE);
      means[4 * block + (at & 3)] += data[at] * (BLOCKS / SIDE) ** 2;
    }
    return means;
  }

  const file = await (await fetch(picture)).blob();
  const decoder = new ImageDecoder({ data: await file.arrayBuffer(), type: file.type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const frames = decoder.tracks.selectedTrack.frameCount;
  const { image } = await decoder.decode({ frameIndex: frames - 1 });
  const drawing = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await drawing.decode();

  const seen = blocksOf(image, area ?? [0, 0, image.displayWidth, image.displayHeight]);
  const wanted = blocksOf(drawing, svgArea ?? [0, 0, drawing.width, drawing.height]);
  const scale = [image.displayWidth / drawing.width, image.displayHeight / drawing.height];
  image.close();
  decoder.close();
  return { frames, scale, difference: Math.max(...seen.map((mean, at) => Math.abs(mean - wanted[at]))) };
}
