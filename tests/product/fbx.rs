//! FBX as other programs write it. Each file is `arm.fbx` with something added: its first take bends `Lower`, which is at
//! (40, 100, 0) cm, by a quarter turn in a second, and so takes `Hand` from (70, 100, 0) to (40, 130, 0).

use crate::run::Folder;
use crate::scene::{Scene, assert_near};

/// FBX's unit of time.
const SECOND: i64 = 46_186_158_000;

struct Fbx(String);

impl Fbx {
    fn arm() -> Self {
        Self(Folder::with_files().read("arm.fbx").replace('\t', ""))
    }

    fn replace(self, from: &str, to: &str) -> Self {
        assert!(self.0.contains(from), "{from}");
        Self(self.0.replacen(from, to, 1))
    }

    fn after(self, anchor: &str, text: &str) -> Self {
        self.replace(anchor, &format!("{anchor}\n{text}"))
    }

    fn add(self, objects: &str, connections: &str) -> Self {
        self.after("Objects: {", objects).replace("C: \"OO\",22,21", &format!("{connections}\nC: \"OO\",22,21"))
    }

    /// Gives one of the three bones more properties.
    fn with(self, bone: &str, properties: &[String]) -> Self {
        self.after(&format!("\"Model::{bone}\", \"LimbNode\" {{\nProperties70: {{"), &properties.join("\n"))
    }

    fn node(self, id: u32, name: &str, kind: &str, parent: u32, properties: &[String]) -> Self {
        let properties = properties.join("\n");
        let model = format!("Model: {id}, \"Model::{name}\", \"{kind}\" {{\nProperties70: {{\n{properties}\n}}\n}}");
        let own = id + 1000;
        let attribute = match kind {
            "Mesh" => format!(
                "Geometry: {own}, \"Geometry::\", \"Mesh\" {{\nVertices: *9 {{ a: 10,0,0,20,0,0,10,10,0 }}\n\
                 PolygonVertexIndex: *3 {{ a: 0,1,-3 }}\n}}"
            ),
            _ => format!("NodeAttribute: {own}, \"NodeAttribute::\", \"{kind}\" {{\n}}"),
        };
        self.add(&format!("{model}\n{attribute}"), &format!("C: \"OO\",{id},{parent}\nC: \"OO\",{own},{id}"))
    }

    /// Takes one component of a node's property between two `values` in the first second, on a layer.
    fn key(self, layer: u32, node: u32, property: &str, axis: char, [from, to]: [f64; 2]) -> Self {
        let (value, curve) = (self.0.len() + 10_000, self.0.len() + 10_001);
        let rest = if property == "Lcl Scaling" { 1 } else { 0 };
        let defaults =
            ['X', 'Y', 'Z'].map(|axis| format!("P: \"d|{axis}\", \"Number\", \"\", \"A\",{rest}")).join("\n");
        let objects = format!(
            "AnimationCurveNode: {value}, \"AnimCurveNode::\", \"\" {{\nProperties70: {{\n{defaults}\n}}\n}}\n\
             AnimationCurve: {curve}, \"AnimCurve::\", \"\" {{\nKeyTime: *2 {{ a: 0,{SECOND} }}\n\
             KeyValueFloat: *2 {{ a: {from},{to} }}\nKeyAttrFlags: *1 {{ a: 4 }}\n\
             KeyAttrDataFloat: *4 {{ a: 0,0,0,0 }}\nKeyAttrRefCount: *1 {{ a: 2 }}\n}}"
        );
        let connections = format!(
            "C: \"OO\",{value},{layer}\nC: \"OP\",{value},{node}, \"{property}\"\nC: \"OP\",{curve},{value}, \"d|{axis}\""
        );
        self.add(&objects, &connections)
    }

    /// Adds a layer to the first take, with one flag set.
    fn layer(self, id: u32, flag: &str) -> Self {
        let layer =
            format!("AnimationLayer: {id}, \"AnimLayer::\", \"\" {{\nProperties70: {{\n{}\n}}\n}}", int(flag, 1));
        self.add(&layer, &format!("C: \"OO\",{id},20"))
    }

    /// The folder with the file as `own.fbx`, and what it becomes as glTF.
    fn converted(&self) -> (Folder, Scene) {
        let folder = Folder::new();
        folder.write("own.fbx", &self.0);
        let scene = Scene::converted(&folder, "own.fbx", &[]);
        (folder, scene)
    }
}

fn vector(name: &str, [x, y, z]: [f64; 3]) -> String {
    format!("P: \"{name}\", \"Vector3D\", \"Vector\", \"\",{x},{y},{z}")
}

fn int(name: &str, value: i64) -> String {
    format!("P: \"{name}\", \"int\", \"Integer\", \"\",{value}")
}

#[test]
fn a_null_that_joins_the_spine_and_the_legs_is_the_root() {
    let mut file = Fbx::arm().node(100, "Hips", "Null", 0, &[]).key(21, 100, "Lcl Translation", 'Z', [0.0, 300.0]);
    for (first, side, length) in [(110, 0.0, 40.0), (120, 9.0, -40.0), (130, -9.0, -40.0)] {
        file = file.node(first, &format!("J{first}"), "LimbNode", 100, &[vector("Lcl Translation", [side, 0.0, 0.0])]);
        for id in [first + 1, first + 2] {
            file =
                file.node(id, &format!("J{id}"), "LimbNode", id - 1, &[vector("Lcl Translation", [0.0, length, 0.0])]);
            file = file.key(21, id, "Lcl Rotation", 'Y', [0.0, 10.0]);
        }
    }
    let (folder, _) = file.converted();
    let motion = folder.converted("own.fbx", &[]);
    assert_eq!((motion.names.len(), motion.names[0].as_str()), (10, "Hips"));
    assert_near(motion.at("J132", 30), [-0.09, -0.8, 3.0]);
}

#[test]
fn a_scale_that_children_do_not_inherit_adds_no_joint() {
    let ignores_scale = [int("InheritType", 2)];
    let file = Fbx::arm().with("Lower", &ignores_scale).with("Hand", &ignores_scale);
    let (folder, scene) =
        file.key(21, 1, "Lcl Scaling", 'X', [1.0, 2.0]).key(21, 2, "Lcl Scaling", 'Y', [1.0, 3.0]).converted();
    // A bone's scale stretches that bone alone, and the skin on it.
    assert_near(scene.at("Hand", 1.0), [0.8, 1.9, 0.0]);
    assert_near(scene.vertices("Sleeve", 1.0)[1], [0.8, 1.9, 0.0]);
    for name in ["own.fbx", "converted.gltf"] {
        assert_eq!(folder.converted(name, &[]).names, ["Upper", "Lower", "Hand"]);
    }
}

#[test]
fn left_handed_axes_are_mirrored_with_the_skin() {
    let axes = |right: i64, front: i64| {
        let axes = [("CoordAxis", 0, right), ("UpAxis", 1, 1), ("FrontAxis", 2, front)];
        let lines = axes.map(|(name, axis, sign)| int(name, axis) + "\n" + &int(&format!("{name}Sign"), sign));
        let file = Fbx::arm().after("Properties70: {", &lines.join("\n"));
        file.replace("0,100,0\n", "0,100,20\n").converted()
    };
    for ((folder, scene), hand) in [(axes(-1, 1), [-0.4, 1.3, 0.2]), (axes(1, -1), [0.4, 1.3, -0.2])] {
        assert_near(folder.converted("own.fbx", &[]).at("Hand", 30), hand);
        assert_near(scene.at("Hand", 1.0), hand);
        assert!(scene.vertices("Sleeve", 1.0).iter().any(|at| (at - scene.at("Hand", 1.0)).norm() < 1e-4));
    }
}

#[test]
fn a_joint_is_at_its_rotation_pivot_and_meshes_stay_where_they_were() {
    // The pivot is 10 cm along the forearm, at (50, 100, 0) once the bone has its rest rotation.
    let pivot = [vector("RotationPivot", [0.0, -10.0, 0.0]), vector("RotationOffset", [10.0, 10.0, 0.0])];
    let file = Fbx::arm().with("Lower", &pivot);
    let file = file.node(100, "Door", "Mesh", 0, &[vector("RotationPivot", [10.0, 0.0, 0.0])]);
    let (folder, scene) = file.key(21, 100, "Lcl Rotation", 'Z', [0.0, 90.0]).converted();
    let motion = folder.converted("own.fbx", &[]);
    assert_near(motion.at("Lower", 0), [0.5, 1.0, 0.0]);
    assert_near(motion.at("Lower", 30), [0.5, 1.0, 0.0]);
    assert_near(motion.at("Hand", 30), [0.5, 1.2, 0.0]);
    assert_near(scene.vertices("Sleeve", 1.0)[0], [0.5, 0.9, 0.0]);
    assert_near(scene.vertices("Door", 1.0)[1], [0.1, 0.1, 0.0]);
}

#[test]
fn muted_layers_do_not_play_nor_those_beside_a_solo_one() {
    let lift =
        |file: Fbx, layer: u32, flag: &str| file.layer(layer, flag).key(layer, 3, "Lcl Translation", 'Z', [0.0, 50.0]);
    let height = |file: Fbx| file.converted().1.at("Hand", 1.0).z;
    assert!((height(lift(Fbx::arm(), 40, "Lock")) - 0.5).abs() < 1e-4);
    assert!(height(lift(Fbx::arm(), 40, "Mute")).abs() < 1e-4);
    assert!(height(lift(Fbx::arm(), 40, "Lock").layer(41, "Solo")).abs() < 1e-4);
}

#[test]
fn props_move_as_they_did_beside_the_skeleton_above_it_and_on_it() {
    let file = Fbx::arm().replace("C: \"OO\",1,0", "C: \"OO\",1,100").node(100, "Cart", "Null", 0, &[]);
    let file =
        file.node(101, "Wheel", "Mesh", 100, &[]).node(102, "Ball", "Mesh", 0, &[]).node(103, "Ring", "Mesh", 1, &[]);
    let slide = |file: Fbx, (node, axis): (u32, char)| file.key(21, node, "Lcl Translation", axis, [0.0, 200.0]);
    let (_, scene) = [(100, 'Z'), (102, 'X'), (103, 'Y')].into_iter().fold(file, slide).converted();
    assert_near(scene.at("Wheel", 0.5), [0.0, 0.0, 1.0]);
    assert_near(scene.at("Ball", 0.5), [1.0, 0.0, 0.0]);
    assert_near(scene.at("Ring", 0.5), [0.0, 2.0, 1.0]);
    assert_near(scene.at("Hand", 1.0), [0.4, 1.3, 2.0]);
}

#[test]
fn a_vertex_with_no_weights_stays_with_its_mesh() {
    let file = Fbx::arm().replace("*3 { a: 0,1,2 }", "*2 { a: 0,1 }").replace("*3 { a: 1,1,1 }", "*2 { a: 1,1 }");
    let (folder, scene) = file.key(21, 4, "Lcl Translation", 'Z', [0.0, 50.0]).converted();
    let vertices = scene.vertices("Sleeve", 1.0);
    assert_near(vertices[1], [0.4, 1.3, 0.0]);
    assert_near(vertices[2], [0.4, 1.1, 0.5]);
    assert_eq!(folder.converted("converted.gltf", &[]).names, ["Upper", "Lower", "Hand"]);
}

#[test]
fn a_take_that_starts_late_keeps_its_times() {
    let file = Fbx::arm().replace(&format!("0,{SECOND}"), &format!("{},{}", 2 * SECOND, 3 * SECOND));
    let times = file.converted().1.key_times("Lower", "rotation");
    assert_eq!((times.len(), times[0], times[30]), (31, 2.0, 3.0));
}

#[test]
fn a_key_that_is_not_a_number_names_its_node() {
    let folder = Folder::new();
    folder.write("own.fbx", &Fbx::arm().key(21, 3, "Lcl Translation", 'X', [0.0, 1e15]).0);
    folder.refused(&["inspect", "own.fbx"], &["\"Hand\" is not a number in frame 1"]);
}
