// Playing, stepping and looping.

import { clamp, find } from "../dom";
import { indexAt, sourceAt, sourceSpan } from "../motion";
import { SHOWN, holding, playhead, playing, setSettings, settings, shown, watch } from "../state";
import { isTyping } from "../toolbar";

function step(frames: number): void {
  const motion = shown();
  playing.value = false;
  if (motion) playhead.value = sourceAt(motion, Math.round(indexAt(motion, playhead.value)) + frames);
}

function toggle(): void {
  const motion = shown();
  if (motion && !playing.value && indexAt(motion, playhead.value) >= motion.frames.length - 1)
    playhead.value = motion.frames[0].source;
  playing.value = !playing.value;
}

function advance(seconds: number): void {
  const motion = shown();
  if (!motion || holding.value) return;
  const [index, last] = [
    indexAt(motion, playhead.value) + (seconds * settings.value.speed) / motion.step,
    motion.frames.length - 1,
  ];
  // Play waits for a simulation's steps.
  if (motion.stepped !== undefined && motion.stepped <= last && index >= motion.stepped - 1) {
    playhead.value = Math.max(playhead.value, sourceAt(motion, motion.stepped - 1));
    return;
  }
  if (index > last && !settings.value.loop) playing.value = false;
  playhead.value = sourceAt(motion, settings.value.loop ? index % last : index);
}

export function startTransport(): void {
  const [loop, retime, correct] = ["loop", "retime", "correct"].map((id) => find<HTMLInputElement>(id));
  const speed = find<HTMLSelectElement>("speed");
  find("play").onclick = toggle;
  find("back").onclick = () => step(-1);
  find("next").onclick = () => step(1);
  loop.onchange = () => setSettings({ loop: loop.checked });
  speed.onchange = () => setSettings({ speed: Number(speed.value) });
  retime.onchange = correct.onchange = () => setSettings({ correct: correct.checked });
  watch([settings], () => {
    const now = settings.value;
    [loop.checked, retime.checked, correct.checked, speed.value] = [
      now.loop,
      !now.correct,
      now.correct,
      String(now.speed),
    ];
    find("mode-hint").textContent = now.correct
      ? "Drag a bar or its ends; double-click to add or remove one"
      : "Drag a bar's end to change how long it lasts";
  });
  addEventListener("keydown", (event) => {
    const keys: Record<string, () => void> = {
      " ": toggle,
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => step(-Infinity),
    };
    const target = event.target instanceof Element ? event.target : document.body;
    const isOwn =
      event.key === " "
        ? target.matches(":is(button, [type=checkbox]):focus-visible")
        : target.matches("[type=range], [type=radio]");
    if (!(event.key in keys) || isTyping(event) || isOwn) return;
    event.preventDefault();
    keys[event.key]();
  });
  // A control that was clicked would otherwise keep the space bar.
  addEventListener(
    "click",
    (event) =>
      event.detail > 0 &&
      event.target instanceof HTMLElement &&
      event.target.matches("button, [type=checkbox], [type=radio]") &&
      event.target.blur(),
  );

  let request = 0;
  watch([playing], () => {
    find("play").textContent = playing.value ? "Pause" : "Play";
    cancelAnimationFrame(request);
    const tick = (before: number) => (now: number) => {
      advance(clamp(now - before, 0, 250) / 1000);
      if (playing.value) request = requestAnimationFrame(tick(now));
    };
    if (playing.value) request = requestAnimationFrame(tick(performance.now()));
  });
  watch([playhead, ...SHOWN], () => {
    const motion = shown();
    // The other figures are posed at the playhead, so it must stay within the motion that is shown.
    if (motion) playhead.value = clamp(playhead.value, ...sourceSpan(motion));
    const index = motion ? Math.round(indexAt(motion, playhead.value)) : 0;
    find("time").textContent = motion
      ? `${(index * motion.step).toFixed(2)} s · frame ${index} · source ${Math.round(playhead.value)}`
      : "";
  });
}
