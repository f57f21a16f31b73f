//! A scene as an animated GIF, from the side.

use plotters::prelude::*;

use super::scene::{DrawnSupport, ForceArrow, PlayerFrame, PlayerScene};
use super::{INK, LEFT_COLOUR, Millimetres, RIGHT_COLOUR, support_colour, tint};

// Pixels. `output::signature` recognises the file by its size.
const WIDTH: u32 = 560;
const HEIGHT: u32 = 360;
/// Each frame is drawn this many times larger and then averaged down, for smooth edges.
const SUPERSAMPLING: u32 = 2;
/// The least time between frames, in hundredths of a second. A long clip gets a longer one, and keeps its speed.
const MIN_DELAY: usize = 4;
const MAX_FRAMES: usize = 750;
/// Radians by which the camera looks down.
const CAMERA_PITCH: f64 = 0.25;
/// The picture's height in statures.
const VIEW_HEIGHT: f64 = 1.55;
/// The spacing of the floor's grid, in millimetres.
const GRID: i32 = 500;
const PALE: RGBColor = RGBColor(218, 221, 226);
const REACTION_COLOUR: RGBColor = RGBColor(27, 127, 77);
const EXTERNAL_COLOUR: RGBColor = RGBColor(179, 38, 30);

/// An orthographic camera that follows the centre of mass.
struct Camera {
    /// The point in the middle of the picture.
    target: Millimetres,
    yaw: f64,
    pixels_per_millimetre: f64,
}

impl Camera {
    fn new(scene: &PlayerScene, frame: &PlayerFrame) -> Self {
        let [left, _, forward] = frame.centre;
        let pixels_per_millimetre = f64::from(SUPERSAMPLING * HEIGHT) / (VIEW_HEIGHT * f64::from(scene.stature));
        Self { target: [left, frame.aim, forward], yaw: scene.yaw, pixels_per_millimetre }
    }

    /// The offset of `point` from the target, in pixels to the left, up and forward.
    fn offset(&self, point: &Millimetres) -> [f64; 3] {
        [0, 1, 2].map(|axis| self.pixels_per_millimetre * (f64::from(point[axis]) - f64::from(self.target[axis])))
    }

    /// The horizontal distance of `point` toward the camera.
    fn nearness(&self, point: &Millimetres) -> f64 {
        let [x, _, z] = self.offset(point);
        z * self.yaw.sin() - x * self.yaw.cos()
    }

    fn pixel(&self, point: &Millimetres) -> (i32, i32) {
        /// Drawing takes time for every pixel of a line, even outside the picture.
        const LIMIT: f64 = 5e3;
        let [x, y, z] = self.offset(point);
        let across = f64::from(SUPERSAMPLING * WIDTH) / 2.0 + z * self.yaw.cos() + x * self.yaw.sin();
        let down = f64::from(SUPERSAMPLING * HEIGHT) / 2.0 - y * CAMERA_PITCH.cos()
            + self.nearness(point) * CAMERA_PITCH.sin();
        (across.clamp(-LIMIT, LIMIT) as i32, down.clamp(-LIMIT, LIMIT) as i32)
    }
}

/// Draws one frame. Each method returns `None` if the back end fails.
struct Painter<'a> {
    /// The back end itself, because a `DrawingArea` clamps end points and so bends a line that leaves it.
    canvas: BitMapBackend<'a>,
    camera: Camera,
    scene: &'a PlayerScene,
    frame: &'a PlayerFrame,
}

impl Painter<'_> {
    fn paint(&mut self) -> Option<()> {
        let frame = self.frame;
        self.ground()?;
        self.figure(&frame.ghost, [PALE; 3])?;
        self.figure(&frame.body, [LEFT_COLOUR, RIGHT_COLOUR, INK])?;
        frame.arrows.iter().try_for_each(|arrow| self.arrow(arrow))
    }

    /// A polyline with round joints. `width` is in millimetres.
    fn line(&mut self, points: &[Millimetres], colour: RGBColor, width: i32) -> Option<()> {
        let pixels: Vec<(i32, i32)> = points.iter().map(|point| self.camera.pixel(point)).collect();
        let radius = (f64::from(width) * self.camera.pixels_per_millimetre / 2.0).max(1.0) as u32;
        for &pixel in &pixels {
            self.canvas.draw_circle(pixel, radius, &colour, true).ok()?;
        }
        for ends in pixels.windows(2) {
            self.canvas.draw_line(ends[0], ends[1], &colour.stroke_width(2 * radius)).ok()?;
        }
        Some(())
    }

    /// The floor's grid, the supports, the footprints and the obstacles.
    fn ground(&mut self) -> Option<()> {
        let scene = self.scene;
        let PlayerFrame { centre, floor, .. } = *self.frame;
        // The grid's node that is this many squares from the one under the body.
        let node = |squares_left: i32, squares_forward: i32| {
            let left = (centre[0] / GRID + squares_left).saturating_mul(GRID);
            let forward = (centre[2] / GRID + squares_forward).saturating_mul(GRID);
            let rise =
                scene.incline[0] * f64::from(left - centre[0]) + scene.incline[1] * f64::from(forward - centre[2]);
            [left, floor + rise as i32, forward]
        };
        let reach = 2 * scene.stature / GRID + 1;
        for line in -reach..=reach {
            self.line(&[node(line, -reach), node(line, reach)], PALE, 0)?;
            self.line(&[node(-reach, line), node(reach, line)], PALE, 0)?;
        }
        let frame = self.frame;
        scene.supports.iter().chain(&frame.supports).try_for_each(|support| self.support(support))?;
        for footprint in &scene.footprints {
            self.canvas.fill_polygon(footprint.corners.iter().map(|corner| self.camera.pixel(corner)), &PALE).ok()?;
        }
        scene.obstacles.iter().try_for_each(|corners| self.edges(corners, INK))
    }

    fn support(&mut self, DrawnSupport { corners, is_assumed }: &DrawnSupport) -> Option<()> {
        let colour = support_colour(*is_assumed);
        for [a, b] in [[1, 2], [2, 4], [1, 4]] {
            for first in [0, 7 - a - b] {
                let face = [0, a, a + b, b].map(|bits| self.camera.pixel(&corners[first + bits]));
                self.canvas.fill_polygon(face, &tint(colour)).ok()?;
            }
        }
        self.edges(corners, colour)
    }

    fn edges(&mut self, corners: &[Millimetres; 8], colour: RGBColor) -> Option<()> {
        for from in 0..8 {
            for axis_bit in [1, 2, 4] {
                self.line(&[corners[from], corners[from | axis_bit]], colour, 0)?;
            }
        }
        Some(())
    }

    /// Draws the strokes from the furthest to the nearest. `colours` are for the left, the right and the trunk.
    fn figure(&mut self, mut points: &[Millimetres], colours: [RGBColor; 3]) -> Option<()> {
        let mut strokes: Vec<_> =
            self.scene.strokes.iter().filter_map(|style| Some((points.split_off(..style.count)?, style))).collect();
        let nearness = |points: &[Millimetres]| {
            points.iter().map(|point| self.camera.nearness(point)).sum::<f64>() / points.len() as f64
        };
        strokes.sort_by(|a, b| nearness(a.0).total_cmp(&nearness(b.0)));
        strokes.into_iter().try_for_each(|(points, style)| self.line(points, colours[style.side], style.width))
    }

    fn arrow(&mut self, arrow: &ForceArrow) -> Option<()> {
        /// In statures.
        const HEAD_RADIUS: f64 = 0.035;
        /// Radians from the shaft's direction to each corner of the head, around the shaft's end.
        const HEAD_ANGLES: [f64; 3] = [0.0, 2.3, -2.3];
        let colour = if arrow.is_reaction { REACTION_COLOUR } else { EXTERNAL_COLOUR };
        let (start_x, start_y) = self.camera.pixel(&arrow.from);
        let (x, y) = self.camera.pixel(&arrow.to);
        let [dx, dy] = [x - start_x, y - start_y].map(f64::from);
        let radius = dx.hypot(dy).min(HEAD_RADIUS * f64::from(self.scene.stature) * self.camera.pixels_per_millimetre);
        let head = HEAD_ANGLES.map(|angle| {
            let (sin, cos) = (dy.atan2(dx) + angle).sin_cos();
            (x + (radius * cos) as i32, y + (radius * sin) as i32)
        });
        self.line(&[arrow.from, arrow.to], colour, self.scene.stature / 70)?;
        self.canvas.fill_polygon(head, &colour).ok()
    }
}

/// Averages each square of [`SUPERSAMPLING`] × [`SUPERSAMPLING`] RGB pixels.
fn downsample(fine: &[u8]) -> Vec<u8> {
    const SIDE: usize = SUPERSAMPLING as usize;
    let width = WIDTH as usize;
    let mean = |index: usize| {
        let row = index / 3 / width;
        let column = index / 3 % width;
        let channel = index % 3;
        let sample = |k: usize| fine[3 * ((SIDE * row + k / SIDE) * SIDE * width + SIDE * column + k % SIDE) + channel];
        ((0..SIDE * SIDE).map(sample).map(usize::from).sum::<usize>() / (SIDE * SIDE)) as u8
    };
    (0..fine.len() / (SIDE * SIDE)).map(mean).collect()
}

impl PlayerScene {
    /// The file's bytes, or `None` if it cannot be drawn.
    pub fn to_gif(&self) -> Option<Vec<u8>> {
        let hundredths = (100.0 * self.step * self.frames.len() as f64) as usize;
        let delay = MIN_DELAY.max(hundredths.div_ceil(MAX_FRAMES));
        let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &[]).ok()?;
        encoder.set_repeat(gif::Repeat::Infinite).ok()?;
        let size = (SUPERSAMPLING * WIDTH, SUPERSAMPLING * HEIGHT);
        let mut fine = vec![0; (3 * size.0 * size.1) as usize];
        for time in (0..hundredths.max(1)).step_by(delay) {
            let frame = &self.frames[((time as f64 / 100.0 / self.step).round() as usize).min(self.frames.len() - 1)];
            fine.fill(u8::MAX);
            let canvas = BitMapBackend::with_buffer(&mut fine, size);
            Painter { canvas, camera: Camera::new(self, frame), scene: self, frame }.paint()?;
            let picture = gif::Frame::from_rgb_speed(WIDTH as u16, HEIGHT as u16, &downsample(&fine), 20);
            encoder.write_frame(&gif::Frame { delay: delay as u16, ..picture }).ok()?;
        }
        encoder.into_inner().ok()
    }
}
