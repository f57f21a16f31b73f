//! A scene as an animated GIF, from the side.

use std::cell::RefCell;

use plotters::prelude::*;

use super::scene::{Millimetres, PlayerFrame, PlayerScene};
use super::{INK, LEFT_COLOUR, RIGHT_COLOUR};

const SIZE: (u32, u32) = (560, 360);
/// It is drawn this many times larger and then shrunk, for smooth edges.
const FINENESS: u32 = 2;
/// Hundredths of a second between frames, at the least. A long clip gets fewer frames, and keeps its speed.
const DELAY: usize = 4;
const MOST_FRAMES: usize = 750;
/// Radians by which the camera is ahead of the stage's right, and above it.
const CAMERA: (f64, f64) = (0.35, 0.25);
const GRID: i32 = 500;
const PALE: RGBColor = RGBColor(218, 221, 226);
const FORCE_COLOURS: [RGBColor; 2] = [RGBColor(179, 38, 30), RGBColor(27, 127, 77)];

struct Painter<'a> {
    /// A drawing area would bend a line that leaves it, so this draws on its back end.
    canvas: RefCell<BitMapBackend<'a>>,
    scene: &'a PlayerScene,
    frame: &'a PlayerFrame,
}

impl Painter<'_> {
    fn scale(&self) -> f64 {
        f64::from(FINENESS * SIZE.1) / (1.55 * f64::from(self.scene.stature))
    }

    /// A point's place in the picture, and its nearness.
    fn project(&self, point: &Millimetres) -> ((i32, i32), f64) {
        let (PlayerFrame { centre, floor, .. }, stature) = (self.frame, self.scene.stature);
        let eye = [centre[0], (floor + stature * 55 / 100).max(centre[1] - stature / 5), centre[2]];
        let [x, y, z] = [0, 1, 2].map(|axis| self.scale() * (f64::from(point[axis]) - f64::from(eye[axis])));
        let ((sin, cos), middle) = (CAMERA.0.sin_cos(), [SIZE.0, SIZE.1].map(|size| f64::from(FINENESS * size) / 2.0));
        let near = z * sin - x * cos;
        let (across, down) = (middle[0] + z * cos + x * sin, middle[1] - y * CAMERA.1.cos() + near * CAMERA.1.sin());
        // Drawing takes time for every pixel of a line, in the picture or not.
        ((across.clamp(-5e3, 5e3) as i32, down.clamp(-5e3, 5e3) as i32), near)
    }

    /// `width` is in millimetres.
    fn line(&self, points: &[Millimetres], colour: RGBColor, width: i32) -> Option<()> {
        let (points, radius) = (
            points.iter().map(|point| self.project(point).0).collect::<Vec<_>>(),
            (f64::from(width) * self.scale() / 2.0).max(1.0) as u32,
        );
        let mut canvas = self.canvas.borrow_mut();
        points.iter().try_for_each(|point| canvas.draw_circle(*point, radius, &colour, true)).ok()?;
        points.windows(2).try_for_each(|ends| canvas.draw_line(ends[0], ends[1], &colour.stroke_width(2 * radius))).ok()
    }

    fn figure(&self, mut points: &[Millimetres], colours: [RGBColor; 3]) -> Option<()> {
        let mut strokes: Vec<_> = self
            .scene
            .strokes
            .iter()
            .filter_map(|&(count, width, side)| Some((points.split_off(..count)?, width, side)))
            .collect();
        let nearness =
            |own: &[Millimetres]| own.iter().map(|point| self.project(point).1).sum::<f64>() / own.len() as f64;
        strokes.sort_by(|a, b| nearness(a.0).total_cmp(&nearness(b.0)));
        strokes.into_iter().try_for_each(|(own, width, side)| self.line(own, colours[side], width))
    }

    fn paint(&self) -> Option<()> {
        let (PlayerFrame { centre, floor, .. }, [aside, ahead]) = (self.frame, self.scene.incline);
        let at = |left: i32, forward: i32| {
            let [left, forward] =
                [(left, 0), (forward, 2)].map(|(squares, axis)| (centre[axis] / GRID + squares).saturating_mul(GRID));
            [
                left,
                floor + (aside * f64::from(left - centre[0]) + ahead * f64::from(forward - centre[2])) as i32,
                forward,
            ]
        };
        let reach = 2 * self.scene.stature / GRID + 1;
        for line in -reach..=reach {
            self.line(&[at(line, -reach), at(line, reach)], PALE, 0)?;
            self.line(&[at(-reach, line), at(reach, line)], PALE, 0)?;
        }
        let shape = |corners: &[Millimetres]| corners.iter().map(|corner| self.project(corner).0).collect::<Vec<_>>();
        self.scene
            .footprints
            .iter()
            .try_for_each(|(corners, _)| self.canvas.borrow_mut().fill_polygon(shape(corners), &PALE))
            .ok()?;
        for corners in &self.scene.obstacles {
            let edges = (0..8).flat_map(|from| [1, 2, 4].map(|bit| [corners[from], corners[from | bit]]));
            edges.into_iter().try_for_each(|edge| self.line(&edge, INK, 0))?;
        }
        self.figure(&self.frame.ghost, [PALE; 3])?;
        self.figure(&self.frame.body, [LEFT_COLOUR, RIGHT_COLOUR, INK])?;
        self.frame.arrows.iter().try_for_each(|&(from, to, is_grounds)| {
            let (colour, [(x0, y0), (x, y)]) =
                (FORCE_COLOURS[usize::from(is_grounds)], [from, to].map(|end| self.project(&end).0));
            let (angle, size) =
                (f64::from(y - y0).atan2(f64::from(x - x0)), f64::from(x - x0).hypot(f64::from(y - y0)));
            let reach = size.min(0.035 * f64::from(self.scene.stature) * self.scale());
            let head = [0.0, 2.3, -2.3].map(|turn: f64| {
                (x + (reach * (angle + turn).cos()) as i32, y + (reach * (angle + turn).sin()) as i32)
            });
            self.line(&[from, to], colour, self.scene.stature / 70)?;
            self.canvas.borrow_mut().fill_polygon(head, &colour).ok()
        })
    }
}

/// Each pixel as the mean of a square of the finer picture's.
fn shrunk(fine: &[u8]) -> Vec<u8> {
    let (width, fineness) = (SIZE.0 as usize, FINENESS as usize);
    let mean = |index: usize| {
        let (row, column, channel) = (index / 3 / width, index / 3 % width, index % 3);
        let parts = (0..fineness * fineness).map(|k| {
            fine[3 * ((fineness * row + k / fineness) * fineness * width + fineness * column + k % fineness) + channel]
        });
        (parts.map(usize::from).sum::<usize>() / (fineness * fineness)) as u8
    };
    (0..fine.len() / (fineness * fineness)).map(mean).collect()
}

impl PlayerScene {
    /// The file's bytes, unless it cannot be drawn.
    pub fn to_gif(&self) -> Option<Vec<u8>> {
        let hundredths = (100.0 * self.step * self.frames.len() as f64) as usize;
        let (delay, size) = (DELAY.max(hundredths.div_ceil(MOST_FRAMES)), (FINENESS * SIZE.0, FINENESS * SIZE.1));
        let mut encoder = gif::Encoder::new(Vec::new(), SIZE.0 as u16, SIZE.1 as u16, &[]).ok()?;
        encoder.set_repeat(gif::Repeat::Infinite).ok()?;
        let mut fine = vec![0; (3 * size.0 * size.1) as usize];
        for time in (0..hundredths.max(1)).step_by(delay) {
            let frame = &self.frames[((time as f64 / 100.0 / self.step).round() as usize).min(self.frames.len() - 1)];
            fine.fill(u8::MAX);
            Painter { canvas: BitMapBackend::with_buffer(&mut fine, size).into(), scene: self, frame }.paint()?;
            let picture = gif::Frame::from_rgb_speed(SIZE.0 as u16, SIZE.1 as u16, &shrunk(&fine), 20);
            encoder.write_frame(&gif::Frame { delay: delay as u16, ..picture }).ok()?;
        }
        encoder.into_inner().ok()
    }
}
