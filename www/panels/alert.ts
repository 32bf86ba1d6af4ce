// Says what is wrong with the input. It is there whatever `panels` says.
import type { Context, Part } from "../player/context.js";
import { explain } from "../player/errors.js";
import { h, setShown, setText } from "../ui/dom.js";

export function alertPanel({ player, text }: Context): Part {
  const element = h("p", { class: "alert", part: "alert", role: "alert", hidden: true });
  return {
    element,
    update() {
      const messages = player.errors.map((error) => text.asSentence(explain(error, text)));
      setText(element, messages.join("\n"));
      setShown(element, messages.length > 0);
    },
  };
}
