// Plays each `.player` of the page on its canvas. Lengths are millimetres to the stage's left, up and forward.
"use strict";

/** @typedef {[number, number, number]} Point */
/** @typedef {{ corners: Point[], is_assumed: boolean }} Support */
/** @typedef {{ from: Point, to: Point, is_reaction: boolean }} Arrow */
/**
 * @typedef {object} Frame
 * @property {number} number
 * @property {Point[]} body
 * @property {Point[]} ghost
 * @property {Point} centre
 * @property {number} floor
 * @property {number} aim
 * @property {Support[]} supports
 * @property {Arrow[]} arrows
 * @property {Point[]} base
 */
/**
 * @typedef {object} Scene
 * @property {number} step
 * @property {number} stature
 * @property {{ count: number, width: number, side: number }[]} strokes
 * @property {{ corners: Point[], side: number }[]} footprints
 * @property {Point[][]} obstacles
 * @property {Support[]} supports
 * @property {number} yaw
 * @property {[number, number]} incline
 * @property {Frame[]} frames
 */
/** @typedef {{ yaw: number, pitch: number, ghost: boolean, forces: boolean }} View */

const SIDE_COLOURS = ["#0072b2", "#d55e00", "#2d3038"];
const [GIVEN_COLOUR, ASSUMED_COLOUR] = ["#009e73", "#e69f00"];
const GRID = 500;

/** Draws one frame, seen from a camera that follows the centre of mass. */
class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Scene} scene
   * @param {Frame} frame
   * @param {View} view
   */
  constructor(pen, scene, frame, view) {
    this.pen = pen;
    this.scene = scene;
    this.frame = frame;
    this.view = view;
    this.scale = pen.canvas.height / (1.55 * scene.stature);
  }

  /**
   * @param {Point} point
   * @returns {Point} its position on the canvas, and its distance toward the camera
   */
  project([left, up, forward]) {
    const { yaw, pitch } = this.view;
    const [x, y, z] = [left - this.frame.centre[0], up - this.frame.aim, forward - this.frame.centre[2]];
    const near = z * Math.sin(yaw) - x * Math.cos(yaw);
    return [
      this.pen.canvas.width / 2 + this.scale * (z * Math.cos(yaw) + x * Math.sin(yaw)),
      this.pen.canvas.height / 2 - this.scale * (y * Math.cos(pitch) - near * Math.sin(pitch)),
      near,
    ];
  }

  /**
   * @param {Point[]} points
   * @param {string} colour
   * @param {number} width 0 fills the shape
   */
  trace(points, colour, width) {
    const pen = this.pen;
    pen.beginPath();
    for (const [x, y] of points.map((point) => this.project(point))) {
      pen.lineTo(x, y);
      // A line of no length would not be drawn, and it stands for a ball.
      if (points.length <= 2) pen.lineTo(x + 0.01, y);
    }
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = Math.max(1, width * this.scale);
    if (width > 0) pen.stroke();
    else pen.fill();
  }

  /**
   * @param {Point[]} corners
   * @param {string} colour
   * @param {string} [edgeColour]
   */
  box(corners, colour, edgeColour) {
    for (const [a, b] of [[1, 2], [2, 4], [1, 4]]) {
      for (const first of [0, 7 - a - b]) {
        const face = [0, a, a + b, b, 0].map((bits) => corners[first + bits]);
        this.trace(face, colour, 0);
        if (edgeColour) this.trace(face, edgeColour, 1);
      }
    }
  }

  ground() {
    const { centre, floor } = this.frame;
    /** @type {(left: number, forward: number) => Point} */
    const at = (left, forward) => {
      const [aside, ahead] = this.scene.incline;
      return [left, floor + aside * (left - centre[0]) + ahead * (forward - centre[2]), forward];
    };
    const [left, forward] = [centre[0], centre[2]].map((part) => GRID * Math.round(part / GRID));
    const reach = GRID * Math.ceil((2.5 * this.scene.stature) / GRID);
    for (let offset = -reach; offset <= reach; offset += GRID) {
      this.trace([at(left + offset, forward - reach), at(left + offset, forward + reach)], "#e2e4e8", 1);
      this.trace([at(left - reach, forward + offset), at(left + reach, forward + offset)], "#e2e4e8", 1);
    }
    for (const { corners, side } of this.scene.footprints) {
      this.trace(corners, `${SIDE_COLOURS[side]}40`, 0);
      // A robot's sole may be only a line.
      this.trace([...corners, corners[0]], `${SIDE_COLOURS[side]}40`, 1);
    }
    for (const corners of this.scene.obstacles) this.box(corners, "#aaaeb650");
    for (const { corners, is_assumed: isAssumed } of [...this.scene.supports, ...this.frame.supports]) {
      const colour = isAssumed ? ASSUMED_COLOUR : GIVEN_COLOUR;
      this.box(corners, `${colour}20`, colour);
    }
    if (this.view.forces) this.trace(this.frame.base, "#1b7f4d40", 0);
  }

  /**
   * @param {Point[]} points
   * @param {string[]} colours for each side
   */
  figure(points, colours) {
    let next = 0;
    const strokes = this.scene.strokes.map(({ count, width, side }) => {
      const own = points.slice(next, (next += count));
      return { own, width, side, near: own.reduce((sum, point) => sum + this.project(point)[2], 0) / count };
    });
    strokes.sort((a, b) => a.near - b.near);
    for (const { own, width, side } of strokes) this.trace(own, colours[side], width);
  }

  /** @param {Arrow} arrow */
  arrow({ from, to, is_reaction: isReaction }) {
    const colour = isReaction ? "#1b7f4d" : "#b3261e";
    this.trace([from, to], colour, 0.009 * this.scene.stature);
    const [[x0, y0], [x, y]] = [this.project(from), this.project(to)];
    const angle = Math.atan2(y - y0, x - x0);
    const size = Math.min(0.04 * this.scene.stature * this.scale, Math.hypot(x - x0, y - y0));
    this.pen.beginPath();
    for (const turn of [0, 2.3, -2.3]) {
      this.pen.lineTo(x + 0.6 * size * Math.cos(angle + turn), y + 0.6 * size * Math.sin(angle + turn));
    }
    this.pen.fill();
  }

  paint() {
    this.pen.clearRect(0, 0, this.pen.canvas.width, this.pen.canvas.height);
    this.pen.lineCap = this.pen.lineJoin = "round";
    this.ground();
    if (this.view.ghost && this.frame.ghost.length > 0) this.figure(this.frame.ghost, Array(3).fill("#d3d6dc"));
    this.figure(this.frame.body, SIDE_COLOURS);
    if (this.view.forces) this.frame.arrows.forEach((arrow) => this.arrow(arrow));
  }
}

/**
 * @template {Element} T
 * @param {Element} player
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function part(player, selector, kind) {
  const element = player.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the player has no ${selector}`);
  return element;
}

/**
 * @param {Element} player
 * @returns {(seconds: number) => void} what shows a moment
 */
function start(player) {
  /** @type {Scene} */
  const scene = JSON.parse(part(player, "script", HTMLScriptElement).text);
  const canvas = part(player, "canvas", HTMLCanvasElement);
  const [slider, ghost, forces] = ["frame", "ghost", "forces"].map((name) =>
    part(player, `[name=${name}]`, HTMLInputElement),
  );
  const button = part(player, "button", HTMLButtonElement);
  const speed = part(player, "select", HTMLSelectElement);
  const turn = { yaw: scene.yaw, pitch: 0.25 };
  let [seconds, lastTick, request] = [0, 0, 0];

  const show = () => {
    const index = Math.min(scene.frames.length - 1, Math.round(seconds / scene.step));
    const [pen, frame] = [canvas.getContext("2d"), scene.frames[index]];
    slider.value = String(index);
    part(player, "output", HTMLOutputElement).value = `frame ${frame.number}, ${(index * scene.step).toFixed(2)} s`;
    if (pen) new Painter(pen, scene, frame, { ...turn, ghost: ghost.checked, forces: forces.checked }).paint();
  };
  /** @param {number} now */
  const tick = (now) => {
    const passed = lastTick ? (Number(speed.value) * (now - lastTick)) / 1000 : 0;
    [seconds, lastTick] = [(seconds + passed) % (scene.frames.length * scene.step), now];
    request = requestAnimationFrame(tick);
    show();
  };
  /** @param {boolean} plays */
  const play = (plays) => {
    cancelAnimationFrame(request);
    [lastTick, request] = [0, plays ? requestAnimationFrame(tick) : 0];
    button.textContent = plays ? "Pause" : "Play";
  };
  /** @param {number} moment */
  const seek = (moment) => {
    play(false);
    seconds = moment;
    show();
  };

  slider.max = String(scene.frames.length - 1);
  if (scene.frames[0].ghost.length === 0) ghost.parentElement?.remove();
  button.addEventListener("click", () => play(request === 0));
  slider.addEventListener("input", () => seek(Number(slider.value) * scene.step));
  for (const box of [ghost, forces]) box.addEventListener("change", show);
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    turn.yaw -= 0.008 * event.movementX;
    turn.pitch = Math.min(Math.PI / 2, Math.max(0, turn.pitch + 0.008 * event.movementY));
    show();
  });
  new ResizeObserver(() => {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    show();
  }).observe(canvas);
  return seek;
}

const players = [...document.querySelectorAll(".player")];
const seeks = players.map(start);
for (const link of document.querySelectorAll("[data-time]")) {
  link.addEventListener("click", () => {
    seeks[0](Number(link.getAttribute("data-time")));
    players[0].scrollIntoView({ block: "nearest" });
  });
}
