// A figure whose size React sets, and whose every step makes React render again.
import "backstep";
import { useState } from "react";

export function App() {
  const [n, setN] = useState(4);
  const [step, setStep] = useState(0);
  const [isShown, setShown] = useState(true);
  return (
    <main>
      <button type="button" onClick={() => setN(n + 1)}>
        Larger board
      </button>
      <button type="button" onClick={() => setShown(!isShown)}>
        Show or hide
      </button>
      <p>React sees step {step}.</p>
      {isShown && <backstep-queens n={n} loop={false} onbackstep-step={(event) => setStep(event.detail.step)} />}
    </main>
  );
}
