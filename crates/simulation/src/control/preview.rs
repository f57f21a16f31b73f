//! The coming stances and loads: those of the reference, with any steps that are added to it.

use std::ops::Range;

use ballon_core::humanoid::Side;
use ballon_core::motion::geometry::Vec3;

use crate::reference::Playhead;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum StepKind {
    /// It stops a fall.
    Catching,
    /// It brings the feet together again.
    Closing,
}

/// A step that the reference does not have.
#[derive(Debug, Clone)]
pub(super) struct AddedStep {
    pub side: Side,
    pub kind: StepKind,
    /// In the reference's time.
    pub swing: Range<f64>,
}

impl AddedStep {
    pub fn lifts(&self, side: Side, time: f64) -> bool {
        self.side == side && self.swing.contains(&time)
    }
}

/// A foot on the ground, now or later.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stance {
    pub side: Side,
    /// The sample in which it lands, if it is still to come.
    pub landing: Option<usize>,
    pub added: Option<StepKind>,
    /// The other foot's last stance before it.
    pub previous: usize,
}

/// A foot that is down in a sample.
#[derive(Debug, Clone, Copy)]
pub(super) struct Foothold {
    pub stance: usize,
    /// Of the load.
    pub share: f64,
    /// From the reference's centre of pressure to the back and the front of where this foot can press.
    pub patch: [Vec3; 2],
}

pub(super) struct Sample {
    /// The square of the pendulum's frequency.
    pub load: f64,
    /// How much further the target goes in it for any hurry, and how much more velocity that gains.
    pub skipped: [Vec3; 2],
    feet: [Option<Foothold>; 2],
}

impl Sample {
    pub fn feet(&self) -> impl Iterator<Item = &Foothold> + Clone {
        self.feet.iter().flatten()
    }
}

pub(super) struct Preview {
    /// The first two are those that the left and the right foot are in, or have left.
    pub stances: Vec<Stance>,
    pub samples: Vec<Sample>,
}

impl Preview {
    /// Up to `count` samples, each of `seconds`. The reference is played `hurry` times as fast until a foot next lands.
    pub fn new(playhead: &Playhead, added: &[AddedStep], hurry: f64, count: usize, seconds: f64) -> Self {
        let Playhead { reference, time: now, .. } = playhead;
        let added_at = |side: Side, time: f64| added.iter().find(|step| step.lifts(side, time));
        let is_down =
            |side: Side, time: f64| reference.bearing(time).feet[side.index()] && added_at(side, time).is_none();
        let mut stances = Side::BOTH.map(|side| Stance { side, landing: None, added: None, previous: 0 }).to_vec();
        let (mut current, mut samples) = ([0, 1], Vec::with_capacity(count));
        let (usual, mut start, mut before) = (playhead.cadence() * seconds, *now, *now);
        for index in 0..count {
            let step = if stances.len() == 2 { hurry * usual } else { usual };
            let time = start + step / 2.0;
            if !reference.foresees(*now, time) {
                break;
            }
            let down = Side::BOTH.map(|side| is_down(side, time));
            for side in Side::BOTH.into_iter().filter(|&side| down[side.index()] && !is_down(side, before)) {
                let (added, previous) = (added_at(side, before).map(|step| step.kind), current[side.other().index()]);
                current[side.index()] = stances.len();
                stances.push(Stance { side, landing: Some(index), added, previous });
            }
            let (bearing, rotation) = (reference.bearing(time), playhead.rotation(time));
            let shares = if down == [true; 2] { [bearing.left_share, 1.0 - bearing.left_share] } else { [1.0; 2] };
            let foothold = |side: usize| Foothold {
                stance: current[side],
                share: shares[side],
                patch: bearing.patches[side].map(|end| rotation * end),
            };
            samples.push(Sample {
                load: if down == [false; 2] { 0.0 } else { bearing.load },
                skipped: bearing.motion.map(|own| (step - usual) * (rotation * own)),
                feet: [0, 1].map(|side| down[side].then(|| foothold(side))),
            });
            (start, before) = (start + step, time);
        }
        Self { stances, samples }
    }
}
