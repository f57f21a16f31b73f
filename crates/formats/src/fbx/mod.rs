//! FBX, read through ufbx and written through fbxcel. The clip keeps the file's units and axes, and the scene becomes glTF, in metres with y up.

mod animation;
mod conventions;
mod mesh;
mod record;
mod scene;
mod write;

use std::sync::Arc;

use animation::FbxAnimation;
use ballon_core::capture::DeclaredSpace;
use ballon_core::error::Result;
use ballon_core::motion::geometry::{LEFT, Quat, UP, Vec3, turn};
pub(crate) use conventions::FbxConventions;
use scene::{Pivots, direction, index};
pub use write::CREATOR;

use super::gltf::{GltfAsset, GltfDocument};
use super::nodes::{self, SceneGraph, SceneNode, Trs};
use super::{LoadedFile, ReadRequest, Selection};

/// Frames a second, for a file that states none.
const DEFAULT_RATE: f64 = 30.0;

pub(super) fn read(
    bytes: &[u8],
    request: &ReadRequest<'_>,
    warnings: &mut Vec<String>,
) -> Result<(LoadedFile, Selection)> {
    let damaged = |error: Box<ufbx::Error>| {
        request.place().error(
            format!("not valid FBX: {}", error.description.to_lowercase()),
            "export the clip again, as FBX 2011 or later",
        )
    };
    let scene = scene::load(bytes).map_err(damaged)?;
    let animations = FbxAnimation::all(&scene);
    let names: Vec<String> = animations.iter().map(|take| take.stack.element.name.to_string()).collect();
    let chosen = request.choose(&names, warnings)?;
    let name = chosen.map_or("Motion", |chosen| &names[chosen]).to_owned();
    let take = chosen.map(|chosen| &animations[chosen]);
    if take.is_some_and(|take| take.layers.iter().all(|layer| layer.anim_props.is_empty())) {
        let message = format!("all the keys of animation {name:?} are on muted layers");
        return Err(request
            .place()
            .error(message, "unmute a layer and export it again, or choose another `animation`"));
    }

    let pivots = Pivots::new(&scene);
    let nodes = scene::tree(&scene, &pivots, take.map_or(&[], |take| &take.layers));
    let animation = take.map(|take| take.animation(&scene)).transpose().map_err(damaged)?;
    let sample = |node: usize, time: f64| match &animation {
        Some(animation) => pivots.local(&scene.nodes[node], scene.nodes[node].evaluate_transform(animation, time)),
        None => nodes[node].rest,
    };
    let span = take.map_or(0.0..0.0, FbxAnimation::span);
    let up = direction(scene.settings.axes.up).unwrap_or(UP);
    let stated = Some(scene.settings.frames_per_second).filter(|fps| (1.0..=1000.0).contains(fps));
    let fps = request.fps.or(stated).unwrap_or(DEFAULT_RATE);
    let (clip, rigging, selection) =
        nodes::bake(&SceneGraph::new(&nodes, &sample, span.clone(), up), fps, request, warnings)?;

    let unit = Some(scene.settings.unit_meters).filter(|unit| (1e-6..=1e3).contains(unit)).unwrap_or(0.01);
    let mut document = document_of(&scene, &nodes, unit, &up);
    mesh::add_all(&mut document, &scene, &pivots, unit, &rigging.joint_nodes().collect::<Vec<usize>>());
    let file = LoadedFile {
        declared: Some(DeclaredSpace { metres_per_unit: unit, up: Some(up) }),
        asset: Some(Arc::new(GltfAsset::new(
            document,
            rigging,
            unit,
            &name,
            FbxConventions::of(&scene, &nodes, &pivots),
        ))),
        animations: chosen.map(|chosen| (names, chosen)),
        start_time: span.start,
        ..LoadedFile::plain(clip)
    };
    Ok((file, selection))
}

/// A document with the scene's nodes, in their order. Its root turns `up` to y.
fn document_of(scene: &ufbx::Scene, nodes: &[SceneNode], unit: f64, up: &Vec3) -> GltfDocument {
    let upright = Quat::rotation_between(up, &UP).unwrap_or(turn(&LEFT, std::f64::consts::PI));
    let mut document = GltfDocument::new();
    for (node, own) in scene.nodes.iter().zip(nodes) {
        let rest = if node.is_root { Trs { rotation: upright, ..own.rest } } else { own.rest };
        let added = document.add_node(&own.name, &rest, unit);
        if own.is_helper {
            document.mark_helper(added);
        }
    }
    for node in &scene.nodes {
        if let Some(parent) = &node.parent {
            document.adopt(index(parent), index(node));
        }
    }
    document
}
