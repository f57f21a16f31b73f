//! The body contacts on the knots, and their terms.

use ballon_core::contact::{BodyContact, FLESH, SKIN, Surface};
use ballon_core::model::Model;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{Mat3, Quat, Vec3};

use super::StageContext;
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::terms::{BodyEffort, BodySlip, BodySupport, SiteTrack, SupportRule, Term};
use crate::transcription::{KnotBodyContact, Transcription};
use crate::weights::cost;

/// m/s. A captured site that slips slower than this is taken to stick, and its slip for noise.
const NOISE_SPEED: f64 = 0.08;
/// m/s. One that slips faster than this slides in a direction that can be trusted.
const SLIDING_SPEED: f64 = 0.6;
/// Metres. A site further than this from its surface in the capture is free to move along it.
const FREE_GAP: f64 = 0.08;
/// Seconds at each end of a contact over which its site is drawn to its place.
const SETTLING_TIME: f64 = 0.15;

impl StageContext<'_> {
    /// The scenario's body contacts at each knot, on the spheres of `model`.
    pub fn body_contacts(&self, model: &Model) -> PerKnot<Vec<KnotBodyContact>> {
        let mut on_knots: PerKnot<Vec<KnotBodyContact>> = vec![Vec::new(); self.original_poses.len()].into();
        for (index, contact) in self.scenario.body_contacts.iter().enumerate().filter(|(_, own)| !own.frames.is_empty())
        {
            let plane = contact.surface.plane(&self.scenario.environment.floor);
            let axes = plane.map_or(Mat3::identity(), |plane| plane.tilt().to_rotation_matrix().into_inner());
            let sphere = model.contact_spheres[contact.site.index()];
            for knot in
                Knot::iter(self.timeline.knot(contact.frames.start)..self.timeline.knot(contact.frames.end - 1) + 1)
            {
                on_knots[knot].push(KnotBodyContact { contact: index, sphere, plane, axes });
            }
        }
        on_knots
    }

    /// Where the edits put the captured site of the body contact with this `index`, at `knot`.
    pub fn moved_site(&self, index: usize, knot: Knot) -> Vec3 {
        let captured = self.captured_site(&self.capture.body_contacts[index], knot);
        self.scenario.moved_site(self.capture, index, &captured, &self.path_warp.body[knot].apply(&captured))
    }

    /// The centre of a contact's sphere in the capture.
    pub fn captured_site(&self, contact: &BodyContact, knot: Knot) -> Vec3 {
        let sphere = &self.original.model.contact_spheres[contact.site.index()];
        self.original_poses[knot].frames[sphere.parent].place(&sphere.centre)
    }

    /// The terms of the body contacts of `transcription`, whose guide has `poses`.
    pub fn body_contact_terms(&self, transcription: &Transcription, poses: &PerKnot<Kinematics>) -> Vec<Box<dyn Term>> {
        if self.scenario.body_contacts.is_empty() {
            return Vec::new();
        }
        let size = self.scenario.body.size();
        let at_knot = |knot: Knot| -> (Vec<SupportRule>, Vec<SiteTrack>) {
            transcription.body_contacts(knot).map(|(contact, _)| self.rule_and_track(contact, poses, knot)).unzip()
        };
        let (rules, tracks) = transcription.knots().map(at_knot).unzip();
        let effort = |contact: &BodyContact| match contact.surface {
            Surface::Grip(_) | Surface::Rope => [cost::GRIP_EFFORT; 3],
            _ => cost::BODY_CONTACT_EFFORT.map(|weight| weight / contact.site.load_share().sqrt()),
        };
        vec![
            Box::new(BodySupport { rules, skin: SKIN * size, flesh: FLESH * size }),
            Box::new(BodySlip { tracks }),
            Box::new(BodyEffort { weights: self.scenario.body_contacts.iter().map(effort).collect() }),
        ]
    }

    fn rule_and_track(
        &self,
        on_knot: &KnotBodyContact,
        poses: &PerKnot<Kinematics>,
        knot: Knot,
    ) -> (SupportRule, SiteTrack) {
        let contact = &self.scenario.body_contacts[on_knot.contact];
        let size = self.scenario.body.size();
        let last = knot.previous().unwrap_or(knot);
        let seconds = self.timeline.source_times[knot] - self.timeline.source_times[last];
        let frame = self.frame(knot);
        let (start, end) = (contact.frames.start, contact.frames.end);
        let since = (start > 0).then(|| frame.saturating_sub(start));
        let until = (end < self.capture.clip.frames()).then(|| (end - 1).saturating_sub(frame));
        let settling = SETTLING_TIME / self.capture.clip.frame_time;
        // A contact that the user has given must hold for most of its frames, however few.
        let settling = if contact.is_required { settling.min(contact.frames.len() as f64 / 5.0) } else { settling };
        let ease = |frames: usize| smoothstep(frames as f64 / settling);
        let settled = since.into_iter().chain(until).min().map_or(1.0, ease);

        let mut rule = SupportRule {
            is_required: contact.is_required && settled == 1.0,
            is_solid: contact.surface != Surface::Floor,
            slip: None,
        };
        let mut track = SiteTrack {
            place: self.moved_site(on_knot.contact, knot),
            place_weight: if contact.surface == Surface::Floor { 0.0 } else { settled * cost::SUPPORT_PLACE },
            step: Vec3::zeros(),
            step_weight: 0.0,
        };
        let Some(plane) = on_knot.plane.filter(|_| last < knot && !contact.surface.moves()) else {
            return (rule, track);
        };

        // A sphere that rolls through the angle `θ` moves by `r θ × n`. The rest of its displacement is slip.
        let sphere = &on_knot.sphere;
        let [before, after] = [last, knot].map(|knot| poses[knot].frames[sphere.parent].rotation);
        let turn = Quat::from_rotation_matrix(&nalgebra::Rotation3::from_matrix_unchecked(after * before.transpose()));
        let rolled = sphere.radius * turn.scaled_axis().cross(&plane.normal);
        let captured = self.captured_site(contact, knot) - self.captured_site(contact, last);
        let slip = on_knot.point_velocity(&(self.path_warp.body[knot].rotation() * captured - rolled));
        let speed = slip.norm() / seconds / size.sqrt();
        let kept = if contact.may_slide { smoothstep(speed / NOISE_SPEED - 1.0) } else { 0.0 };
        let gap = plane.height(&on_knot.centre(&poses[knot])) - sphere.radius;
        let weight = if contact.may_slide {
            smoothstep(2.0 - 2.0 * gap / (FREE_GAP * size)) * cost::SLIP
        } else {
            cost::FORBIDDEN_SLIP
        };
        track.step = rolled + kept * slip;
        track.step_weight = weight / self.timeline.planned_steps[last];
        rule.slip = (contact.may_slide && speed > SLIDING_SPEED).then(|| on_knot.axes.tr_mul(&slip.normalize()));
        (rule, track)
    }
}
