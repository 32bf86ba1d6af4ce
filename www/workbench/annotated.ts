// Puts an answer, a hint or a greeting on a scene.
import type { AnyView } from "../core/index.js";
import type { Annotation, Lane, Scene } from "../model/scene.js";

/** Words alone leave an earlier annotation on the board, and nothing is added to a board that clashes or is not the search's. */
export function annotated(scene: Scene, annotate: (view: AnyView) => Annotation | null | undefined): Scene {
  if (scene.lanes[0].board.clashes.length > 0) return scene;
  const annotations = scene.lanes.map(({ view, board }) => (board.annotation?.view ? null : annotate(view)));
  const lanes = scene.lanes.map((lane, index) => {
    const annotation = annotations[index];
    if (!annotation || !(annotation.view ?? annotation.underlay ?? annotation.draw)) return lane;
    return { ...lane, board: { ...lane.board, annotation, view: annotation.view ?? lane.board.view } };
  }) as [Lane, ...Lane[]];
  const { sentence, tone = "solution" } = annotations[0] ?? {};
  return { ...scene, lanes, ...(sentence && { sentence, invitation: undefined, tone }) };
}
