//! Where a clip's feet really touch: its footprints, begun as early as a landing does, and the spells in which they slide.

use std::ops::Range;

use super::Measurement;
use super::ground::Corner;
use super::terrain::Swing;
use crate::body::{Extremity, Footprint, Side, Support};
use crate::motion::curve::smoothstep;
use crate::motion::filter::{greatest, median, runs};
use crate::motion::geometry::{Quat, Vec3, localise, place};

// Metres and seconds, for the reference adult.
/// A landing foot takes weight for up to this long before it is still, if it is this near to the ground.
const LANDING: (f64, f64) = (0.035, 0.03);
/// A foot that moves and never rises this far is on the ground.
const SKIMMING: f64 = 0.012;
/// But a foot whose ankle rises or falls this far while the other stands is stepping, however low its toes pass.
const STEP_LIFT: f64 = 0.04;
/// And one that moves no further than this has no footprint only because the user has lifted it.
const STILL: f64 = 0.003;
/// A moving foot that alone holds the body up for this long, no higher than this, is sliding.
const SLIDING: (f64, f64) = (0.1, 0.03);
/// A foot rolls from one part of its sole to the next over about this long.
const ROLLING: f64 = 0.03;
/// A foot is expected to take up its load over this long, and to give it away over that.
const HANDOVER: [f64; 2] = [0.13, 0.17];
/// What the tip of a flat foot is expected to carry, beside its heel.
const TOES_SHARE: f64 = 0.5;

impl Measurement<'_> {
    /// The footprints, and one for each slide.
    pub(super) fn contacts(&self) -> Vec<Footprint> {
        let mut contacts =
            self.footprints.iter().filter(|print| !print.frames.is_empty()).cloned().collect::<Vec<Footprint>>();
        let mut down = vec![[false; Extremity::COUNT]; self.world.len()];
        contacts.iter().for_each(|print| print.frames.clone().for_each(|frame| down[frame][print.limb.index()] = true));
        for side in Side::BOTH {
            for swing in self.swings(side) {
                let slides = self.slides(side, &swing, &down);
                contacts.extend(slides.into_iter().map(|frames| self.sliding_print(side, frames, &swing)));
            }
        }
        for print in &mut contacts {
            let is_landing = |frame: &usize| {
                !down[*frame][print.limb.index()] && self.height_over(print, *frame) < LANDING.1 * self.body.size()
            };
            let early = (0..print.frames.start)
                .rev()
                .take((LANDING.0 / self.frame_time) as usize)
                .take_while(is_landing)
                .count();
            print.frames.start -= early;
            print.supports.splice(..0, vec![print.supports[0]; early]);
        }
        contacts.sort_by_key(|print| print.frames.start);
        contacts
    }

    /// The parts of a swing in which the foot slides.
    fn slides(&self, side: Side, swing: &Swing, down: &[[bool; Extremity::COUNT]]) -> Vec<Range<usize>> {
        let is_under = |height: f64, frame: usize| {
            let sole = self.sole_height(side, frame);
            sole - swing.ground_near(sole) < height * self.body.size()
        };
        let other = Side::BOTH[1 - side.index()];
        let lower_ground = swing.grounds[0].min(swing.grounds[1]);
        let swing = &swing.frames;
        if swing.clone().all(|frame| self.sole_height(side, frame) - lower_ground < SKIMMING * self.body.size()) {
            let ankle = |frame: usize| self.world[frame][self.body.rig.legs[side.index()].end].translation.vector;
            let moves = swing.clone().map(|frame| (ankle(frame) - ankle(swing.start)) / self.body.size());
            let is_step = swing.clone().all(|frame| down[frame][other.index()])
                && greatest(moves.clone().map(|moved| moved.y.abs())) > STEP_LIFT;
            let is_still = greatest(moves.map(|moved| moved.norm())) < STILL;
            return if is_step || is_still { Vec::new() } else { vec![swing.clone()] };
        }
        let carries = swing.clone().map(|frame| {
            let is_lower = self.sole_height(side, frame) < self.sole_height(other, frame) + SKIMMING * self.body.size();
            down[frame] == [false; Extremity::COUNT] && self.is_held_up(frame) && is_under(SLIDING.1, frame) && is_lower
        });
        let mut spells: Vec<Range<usize>> = runs(carries)
            .into_iter()
            .filter(|run| run.len() as f64 * self.frame_time >= SLIDING.0)
            .map(|run| {
                let (start, end) = (swing.start + run.start, swing.start + run.end);
                let skims = |frame: &usize| is_under(SKIMMING, *frame);
                start - (swing.start..start).rev().take_while(skims).count()
                    ..end + (end..swing.end).take_while(skims).count()
            })
            .collect();
        spells.dedup_by(|next, last| {
            let joins = next.start <= last.end;
            last.end = if joins { last.end.max(next.end) } else { last.end };
            joins
        });
        spells
    }

    fn sliding_print(&self, side: Side, frames: Range<usize>, swing: &Swing) -> Footprint {
        let (sole, floor) = (&self.body.soles[side.index()], &self.surroundings.floor);
        let usual = median(frames.clone().map(|frame| self.sole_height(side, frame)));
        let ground = swing.ground_near(usual);
        let heel_is_up = |frame: usize| {
            let heel = floor.clearance(&sole.heel.position(&self.world[frame])) - sole.heel.flat.y;
            heel - ground > SLIDING.1 * self.body.size()
        };
        let supports =
            frames.clone().map(|frame| if heel_is_up(frame) { Support::Ball } else { Support::Flat }).collect();
        let mut print = Footprint {
            limb: Extremity::Foot(side),
            frames,
            supports,
            position: Vec3::zeros(),
            yaw: 0.0,
            tilt: Quat::identity(),
            free: false,
        };
        (print.tilt, (print.position, print.yaw)) = (floor.tilt(), print.measure(sole, &self.world));
        print.position.y -= floor.clearance(&print.position) - usual.min(ground);
        print
    }

    /// For each frame, the corners of what is down, under where each foot then is.
    pub(super) fn touching(&self, contacts: &[Footprint]) -> Vec<Vec<Corner>> {
        let (mut corners, reach) = (vec![Vec::new(); self.world.len()], (ROLLING / self.frame_time).round() as usize);
        for print in contacts {
            let (sole, placement) = (self.body.sole(print.limb), print.placement());
            for (frame, support) in print.steps() {
                let pivot = support.pivot(sole);
                let drift = localise(&placement, &pivot.position(&self.world[frame])) - pivot.flat;
                let patch = print.patch(sole, frame, reach).unwrap_or(support.patch(sole));
                for (ahead, left) in [patch.start, patch.end]
                    .into_iter()
                    .flat_map(|ahead| [(ahead, sole.half_width), (ahead, -sole.half_width)])
                {
                    let at = place(&placement, &Vec3::new(drift.x + left, 0.0, drift.z + ahead));
                    let share = if support == Support::Flat && ahead == patch.end { TOES_SHARE } else { 1.0 };
                    corners[frame].push(Corner {
                        limb: print.limb,
                        at,
                        tilt: print.tilt,
                        expected: share * self.expected_load(print, frame),
                    });
                }
            }
        }
        for corners in &mut corners {
            let most = greatest(corners.iter().map(|corner| corner.expected));
            corners.iter_mut().for_each(|corner| corner.expected /= most);
        }
        corners
    }

    /// A foot takes up its load after it lands, and gives it away before it lifts.
    fn expected_load(&self, print: &Footprint, frame: usize) -> f64 {
        const LEAST: f64 = 0.01;
        let ease = |frames: usize, is_cut: bool, seconds: f64| {
            if is_cut { 1.0 } else { smoothstep((frames as f64 + 0.5) * self.frame_time / seconds) }
        };
        let taken = ease(frame - print.frames.start, print.frames.start == 0, HANDOVER[0]);
        (taken * ease(print.frames.end - 1 - frame, print.frames.end == self.world.len(), HANDOVER[1])).max(LEAST)
    }
}
