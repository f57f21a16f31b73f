//! The FBX writer: a scene's skeleton with one animation, and no mesh.

use std::io;

use ballon_core::humanoid::Side;
use ballon_core::motion::geometry::Vec3;
use nalgebra::Matrix4;

use super::conventions::NodeConventions;
use super::record::Value::{Bytes, Double, Doubles, Flag, Floats, Int, Ints, Long, Longs};
use super::record::{self, CREATION_TIME, FILE_ID, Record, Value};
use crate::Take;
use crate::gltf::GltfAsset;
use crate::nodes::{RiggedNode, Trs};

/// What a file says of its writer.
pub const CREATOR: &str = "ballon motion editor";
const TICKS_PER_SECOND: f64 = 46_186_158_000.0;
/// The frame rates that have a `TimeMode` of their own, each with it.
const TIME_MODES: [(f64, i32); 11] = [
    (120.0, 1),
    (100.0, 2),
    (60.0, 3),
    (50.0, 4),
    (48.0, 5),
    (30.0, 6),
    (25.0, 10),
    (24.0, 11),
    (1000.0, 12),
    (96.0, 15),
    (72.0, 16),
];
const CUSTOM_TIME_MODE: i32 = 14;
// A key's interpolation.
const CONSTANT: i32 = 0x2;
const LINEAR: i32 = 0x4;
// A property's type, label and flags.
const INTEGER: [&str; 3] = ["int", "Integer", ""];
const NUMBER: [&str; 3] = ["double", "Number", ""];
const CHOICE: [&str; 3] = ["enum", "", ""];
const TIME: [&str; 3] = ["KTime", "Time", ""];
const VECTOR: [&str; 3] = ["Vector3D", "Vector", ""];
/// The id of the scene's root.
const SCENE: i64 = 0;
const TRANSFORM: [&str; 3] = ["Lcl Translation", "Lcl Rotation", "Lcl Scaling"];

impl GltfAsset {
    /// The skeleton in its rest pose, with `take` as its one animation.
    pub fn to_fbx(&self, take: &Take<'_>) -> io::Result<Vec<u8>> {
        // A BVH file states its frame time to a few digits.
        let exact = take.clip.frame_time.recip();
        let rate = if (exact - exact.round()).abs() < 1e-4 * exact { exact.round() } else { exact };
        let tick = |frame: usize| ((take.start_time + frame as f64 / rate) * TICKS_PER_SECOND).round() as i64;
        let mut scene = Scene { times: (0..take.clip.frames()).map(tick).collect(), ..Scene::default() };
        let span = [scene.times[0], scene.times[scene.times.len() - 1]];
        let name = take.name.unwrap_or(&self.animation_name);
        scene.add_stack(name, span);

        let nodes: Vec<RiggedNode> = self.rigging.nodes().collect();
        let (frames, root) = (self.rigging.unbake_all(take), nodes.iter().position(|node| node.is_joint));
        let mut models: Vec<(i64, Matrix4<f64>)> = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            // A bare skeleton's tips are bones too, or its last bones would have no length.
            let is_bone =
                node.is_joint || node.track.is_none() && node.parent.is_some_and(|above| nodes[above].is_joint);
            let own = self.fbx.node(node.node).unwrap_or(NodeConventions { is_bone, ..NodeConventions::default() });
            let (parent, above) = node.parent.map_or((SCENE, Matrix4::identity()), |parent| models[parent]);
            let feet_down = if Some(index) == root { take.feet_down } else { &[] };
            let model = scene.add_model(&self.node_name(node.node), parent, &node.rest, &own, feet_down);
            if let Some(track) = node.track {
                scene.animate(model, frames.iter().map(|frame| &frame[track]), &node.rest, &own);
            }
            let bound = node.parent.and_then(|parent| self.bound_in(node.node, nodes[parent].node));
            models.push((model, own.bind_pose.unwrap_or(above * bound.unwrap_or(node.rest.matrix()))));
        }
        scene.add_bind_pose(&models);

        let times = |name: &'static str| Record::new(name, span.map(Long));
        let take = [Record::new("FileName", ["take.tak".into()]), times("LocalTime"), times("ReferenceTime")];
        let body = [
            global_settings(self, rate, span),
            documents(name),
            Record::new("References", []),
            definitions(&scene.objects),
            Record::group("Objects", scene.objects),
            Record::group("Connections", scene.connections),
            Record::group(
                "Takes",
                [Record::new("Current", [name.into()]), Record::new("Take", [name.into()]).with(take)],
            ),
        ];
        let records: Vec<Record> = header().into_iter().chain(body).collect();
        record::file(&records).map_err(|error| io::Error::other(error.to_string()))
    }
}

fn header() -> [Record; 4] {
    let creator = Record::new("Creator", [CREATOR.into()]);
    let stamp = [
        ("Version", 1000),
        ("Year", 1970),
        ("Month", 1),
        ("Day", 1),
        ("Hour", 10),
        ("Minute", 0),
        ("Second", 0),
        ("Millisecond", 0),
    ];
    let versions = [("FBXHeaderVersion", 1003), ("FBXVersion", 7400), ("EncryptionType", 0)];
    let extension = Record::group("FBXHeaderExtension", versions.map(|(name, value)| Record::int(name, value))).with([
        Record::group("CreationTimeStamp", stamp.map(|(name, value)| Record::int(name, value))),
        creator.clone(),
    ]);
    [
        extension,
        Record::new("FileId", [Bytes(FILE_ID.into())]),
        Record::new("CreationTime", [CREATION_TIME.into()]),
        creator,
    ]
}

fn global_settings(asset: &GltfAsset, rate: f64, span: [i64; 2]) -> Record {
    let [coordinate, up, front] = asset.fbx.axes;
    let axes = [("UpAxis", up), ("FrontAxis", front), ("CoordAxis", coordinate), ("OriginalUpAxis", up)];
    let axis = |(name, axis): (&str, Vec3)| {
        let sign = axis[axis.iamax()].signum() as i32;
        [
            Record::property(name, INTEGER, [Int(axis.iamax() as i32)]),
            Record::property(&format!("{name}Sign"), INTEGER, [Int(sign)]),
        ]
    };
    let mode = TIME_MODES.iter().find(|(own, _)| *own == rate).map_or(CUSTOM_TIME_MODE, |(_, mode)| *mode);
    let centimetres = 100.0 * asset.unit;
    let others = [
        Record::property("UnitScaleFactor", NUMBER, [Double(centimetres)]),
        Record::property("OriginalUnitScaleFactor", NUMBER, [Double(centimetres)]),
        Record::property("TimeMode", CHOICE, [Int(mode)]),
        Record::property("TimeSpanStart", TIME, [Long(span[0])]),
        Record::property("TimeSpanStop", TIME, [Long(span[1])]),
        Record::property("CustomFrameRate", NUMBER, [Double(rate)]),
    ];
    Record::group("GlobalSettings", [Record::int("Version", 1000)])
        .with_properties(axes.into_iter().flat_map(axis).chain(others))
}

fn documents(animation: &str) -> Record {
    let document = Record::new("Document", [Long(i32::MAX.into()), "Scene".into(), "Scene".into()])
        .with_properties([Record::property("ActiveAnimStackName", ["KString", "", ""], [animation.into()])])
        .with([Record::new("RootNode", [Long(SCENE)])]);
    Record::group("Documents", [Record::int("Count", 1), document])
}

/// How many objects there are of each type.
fn definitions(objects: &[Record]) -> Record {
    let mut names: Vec<&str> = objects.iter().map(|object| object.name).chain(["GlobalSettings"]).collect();
    names.sort_unstable();
    let kind =
        |same: &[&str]| Record::new("ObjectType", [same[0].into()]).with([Record::int("Count", same.len() as i32)]);
    Record::group("Definitions", [Record::int("Version", 100), Record::int("Count", names.len() as i32)])
        .with(names.chunk_by(|a, b| a == b).map(kind))
}

fn doubles(vector: &Vec3) -> [Value; 3] {
    [vector.x, vector.y, vector.z].map(Double)
}

/// The objects and their connections, as they are added.
#[derive(Default)]
struct Scene {
    objects: Vec<Record>,
    connections: Vec<Record>,
    /// Each frame's time, in ticks.
    times: Vec<i64>,
    /// The id of the animation's one layer.
    layer: i64,
}

impl Scene {
    /// Adds the object that `make` gives for a new id, and gives that id.
    fn add(&mut self, make: impl FnOnce(i64) -> Record) -> i64 {
        let id = 1000 + self.objects.len() as i64;
        self.objects.push(make(id));
        id
    }

    /// Connects `child` to `parent` or, with a `property`, to that property of it.
    fn connect(&mut self, child: i64, parent: i64, property: Option<&str>) {
        let kind = if property.is_some() { "OP" } else { "OO" };
        self.connections.push(Record::new(
            "C",
            [kind.into(), Long(child), Long(parent)].into_iter().chain(property.map(Value::from)),
        ));
    }

    fn add_stack(&mut self, name: &str, [start, stop]: [i64; 2]) {
        let times = [("LocalStart", start), ("LocalStop", stop), ("ReferenceStart", start), ("ReferenceStop", stop)];
        let properties = times.map(|(name, time)| Record::property(name, TIME, [Long(time)]));
        let stack =
            self.add(|id| Record::object("AnimationStack", id, name, ["AnimStack", ""]).with_properties(properties));
        // Autodesk's reader wants the end marker that only a record with children has.
        self.layer =
            self.add(|id| Record::object("AnimationLayer", id, "BaseLayer", ["AnimLayer", ""]).with_properties([]));
        self.connect(self.layer, stack, None);
    }

    /// With `feet_down`, the model has a user property for each foot, whose curve is 1 while that foot is down.
    fn add_model(
        &mut self,
        name: &str,
        parent: i64,
        rest: &Trs,
        own: &NodeConventions,
        feet_down: &[[bool; 2]],
    ) -> i64 {
        let (kind, flags) = if own.is_bone { ("LimbNode", "Skeleton") } else { ("Null", "Null") };
        let feet = Side::BOTH
            .into_iter()
            .filter(|_| !feet_down.is_empty())
            .map(|side| (side, format!("{}_foot_down", side.name())));
        let values = [rest.translation, own.angles(&rest.rotation, &Vec3::zeros()), rest.scale];
        let mut properties = vec![
            Record::property("RotationOrder", CHOICE, [Int(own.order as i32)]),
            Record::property("PreRotation", VECTOR, doubles(&own.pre_rotation)),
            Record::property("PostRotation", VECTOR, doubles(&own.post_rotation)),
            Record::property("RotationActive", ["bool", "", ""], [Int(1)]),
            Record::property("InheritType", CHOICE, [Int(1)]),
            Record::property("DefaultAttributeIndex", INTEGER, [Int(0)]),
        ];
        properties.extend(
            TRANSFORM.iter().zip(&values).map(|(name, value)| Record::property(name, [name, "", "A+"], doubles(value))),
        );
        properties.extend(feet.clone().map(|(_, name)| Record::property(&name, ["Number", "", "A+U"], [Double(0.0)])));
        let model = self.add(|id| {
            Record::object("Model", id, name, ["Model", kind])
                .with([Record::int("Version", 232)])
                .with_properties(properties)
                .with([Record::new("Shading", [Flag(true)]), Record::new("Culling", ["CullingOff".into()])])
        });
        let attribute = self.add(|id| {
            Record::object("NodeAttribute", id, name, ["NodeAttribute", kind])
                .with([Record::new("TypeFlags", [flags.into()])])
        });
        self.connect(model, parent, None);
        self.connect(attribute, model, None);
        for (side, name) in feet {
            let values = feet_down.iter().map(|down| f32::from(down[side.index()])).collect();
            self.add_curves(model, [&name, &name], [(name.as_str(), values)], CONSTANT);
        }
        model
    }

    fn animate<'t>(&mut self, model: i64, locals: impl Iterator<Item = &'t Trs>, rest: &Trs, own: &NodeConventions) {
        let mut angles = own.angles(&rest.rotation, &Vec3::zeros());
        let frame = |local: &Trs| {
            angles = own.angles(&local.rotation, &angles);
            [local.translation, angles, local.scale]
        };
        let frames: Vec<[Vec3; 3]> = locals.map(frame).collect();
        for (part, (property, name)) in TRANSFORM.into_iter().zip(["T", "R", "S"]).enumerate() {
            let values = |axis: usize| frames.iter().map(|frame| frame[part][axis] as f32).collect();
            self.add_curves(model, [property, name], [("X", values(0)), ("Y", values(1)), ("Z", values(2))], LINEAR);
        }
    }

    /// Animates a property of `model`, by a curve node that has a name and a curve for each of its `channels`.
    fn add_curves<const N: usize>(
        &mut self,
        model: i64,
        [property, name]: [&str; 2],
        channels: [(&str, Vec<f32>); N],
        interpolation: i32,
    ) {
        let default = |(channel, values): &(&str, Vec<f32>)| {
            Record::property(&format!("d|{channel}"), ["Number", "", "A"], [Double(values[0].into())])
        };
        let node = self.add(|id| {
            Record::object("AnimationCurveNode", id, name, ["AnimCurveNode", ""])
                .with_properties(channels.iter().map(default))
        });
        self.connect(node, self.layer, None);
        self.connect(node, model, Some(property));
        for (channel, mut values) in channels {
            let mut times = self.times.clone();
            // A still channel keeps two keys: without any, an engine leaves it as the last animation did.
            if times.len() > 2 && values.iter().all(|value| (value - values[0]).abs() < 1e-6) {
                times.drain(1..times.len() - 1);
                values.truncate(2);
            }
            let keys = [
                Record::new("Default", [Double(values[0].into())]),
                Record::int("KeyVer", 4008),
                Record::new("KeyTime", [Longs(times)]),
                Record::new("KeyValueFloat", [Floats(values.clone())]),
                Record::new("KeyAttrFlags", [Ints(vec![interpolation])]),
                Record::new("KeyAttrDataFloat", [Floats(vec![0.0; 4])]),
                Record::new("KeyAttrRefCount", [Ints(vec![values.len() as i32])]),
            ];
            let curve = self.add(|id| Record::object("AnimationCurve", id, "", ["AnimCurve", ""]).with(keys));
            self.connect(curve, node, Some(&format!("d|{channel}")));
        }
    }

    /// `models` are ids, each with its world transform.
    fn add_bind_pose(&mut self, models: &[(i64, Matrix4<f64>)]) {
        let node = |(id, matrix): &(i64, Matrix4<f64>)| {
            Record::group(
                "PoseNode",
                [Record::new("Node", [Long(*id)]), Record::new("Matrix", [Doubles(matrix.as_slice().into())])],
            )
        };
        let about = [
            Record::new("Type", ["BindPose".into()]),
            Record::int("Version", 100),
            Record::int("NbPoseNodes", models.len() as i32),
        ];
        self.add(|id| {
            Record::object("Pose", id, "BindPose", ["Pose", "BindPose"]).with(about).with(models.iter().map(node))
        });
    }
}
