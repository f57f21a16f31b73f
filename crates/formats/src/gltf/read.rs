//! The glTF reader.

use std::path::Path;
use std::sync::Arc;

use ballon_core::capture::DeclaredSpace;
use ballon_core::error::{Error, Place, Result};
use ballon_core::motion::geometry::{Quat, UP, Vec3};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::document::{HELPER_MARK, list};
use super::track::{KeyframeTrack, Property, node_and_path, rotation};
use super::{GltfAsset, GltfDocument, linked, rate};
use crate::fbx::FbxConventions;
use crate::nodes::{self, SceneGraph, SceneNode, Trs};
use crate::{LoadedFile, ReadRequest, Selection, files};

const EXPORT_AGAIN: &str = "export the clip again as glTF 2.0";

/// Seconds by which other nodes must outlast the bones for a warning.
const LEAST_PADDING: f64 = 0.1;

fn damaged(request: &ReadRequest<'_>, what: impl std::fmt::Display) -> Error {
    request.place().error(format!("not valid glTF: {what}"), EXPORT_AGAIN)
}

pub(crate) fn read(
    bytes: Vec<u8>,
    request: &ReadRequest<'_>,
    warnings: &mut Vec<String>,
) -> Result<(LoadedFile, Selection)> {
    let document = open(bytes, request, warnings)?;
    let mut nodes = tree(&document.json).map_err(|fault| damaged(request, fault))?;
    let names: Vec<String> = (list(&document.json["animations"]).enumerate())
        .map(|(index, animation)| animation["name"].as_str().map_or(index.to_string(), str::to_owned))
        .collect();
    let chosen = request.choose(&names, warnings)?;
    let name = chosen.map_or("Motion", |chosen| &names[chosen]).to_owned();
    let tracks = chosen.map_or(Ok(Vec::new()), |chosen| read_tracks(&document, chosen, &nodes));
    let tracks = tracks.map_err(|fault| damaged(request, format!("in animation {name:?}, {fault}")))?;

    // A track that targets no node, such as a material's colour, sets neither the clip's length nor its rate.
    let (mut tracks, mut others): (Vec<KeyframeTrack>, Vec<KeyframeTrack>) =
        tracks.into_iter().partition(|track| track.node.is_some());
    let has_bones = nodes.iter().any(|node| node.is_bone);
    let key_rate = rate::snap_to_frames(&mut tracks, |track| {
        track.property != Property::Other && track.node.is_some_and(|node| nodes[node].is_bone || !has_bones)
    });
    let (start, end) = (tracks.iter().map(|track| (track.times[0], track.times[track.times.len() - 1])))
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        .or(request.is_rig.then_some((0.0, 0.0)))
        .ok_or_else(|| {
            request.place().error(format!("animation {name:?} moves no node"), "choose another `animation`")
        })?;

    let of_bones = tracks.iter().filter(|track| track.node.is_some_and(|node| nodes[node].is_bone));
    let bone_keys = of_bones.map(|track| (track.times[0], track.times[track.times.len() - 1]));
    if let Some((first, last)) = bone_keys.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        && (first - start).max(end - last) > LEAST_PADDING
    {
        warnings.push(format!(
            "the bones of {} are keyed from {first:.2} to {last:.2} s, and other nodes from {start:.2} to {end:.2} s; the body holds its pose in the rest, which `frames` can leave out",
            request.origin
        ));
    }

    let mut tracks_of: Vec<Vec<KeyframeTrack>> = vec![Vec::new(); nodes.len()];
    for track in tracks {
        match track.node.filter(|_| track.property != Property::Other) {
            Some(node) => {
                nodes[node].is_animated = true;
                tracks_of[node].push(track);
            }
            None => others.push(track),
        }
    }
    let sample = |node: usize, time: f64| {
        let mut local = nodes[node].rest;
        tracks_of[node].iter().for_each(|track| track.apply(time, &mut local));
        local
    };
    let fps = request.fps.unwrap_or(key_rate);
    // Rounding may have put the last key just before its frame.
    let slack = if end > start { rate::rounding(end).min(0.5 / fps) } else { 0.0 };
    let graph = SceneGraph::new(&nodes, &sample, start..end + slack, UP);
    let (clip, rigging, selection) = nodes::bake(&graph, fps, request, warnings)?;

    let asset = GltfAsset {
        document,
        rigging,
        unit: 1.0,
        animation_name: name,
        fbx: FbxConventions::with_up(Quat::identity()),
        animation_index: chosen,
        other_tracks: others,
        start_time: start,
    };
    let file = LoadedFile {
        declared: Some(DeclaredSpace { metres_per_unit: 1.0, up: Some(UP) }),
        asset: Some(Arc::new(asset)),
        animations: chosen.map(|chosen| (names, chosen)),
        start_time: start,
        ..LoadedFile::plain(clip)
    };
    Ok((file, selection))
}

fn read_tracks(
    document: &GltfDocument,
    animation: usize,
    nodes: &[SceneNode],
) -> std::result::Result<Vec<KeyframeTrack>, String> {
    let animation = &document.json["animations"][animation];
    let read = |(index, channel): (usize, &Value)| {
        KeyframeTrack::read(document, animation, channel).map_err(|fault| {
            match node_and_path(&channel["target"]).and_then(|(node, path)| Some((nodes.get(node)?, path))) {
                Some((node, path)) => {
                    format!("channel {index} (the {} of {:?}) {fault}", path.escape_debug(), node.name)
                }
                None => format!("channel {index} {fault}"),
            }
        })
    };
    list(&animation["channels"]).enumerate().map(read).collect()
}

/// The file, with all its buffers and pictures brought into one buffer.
fn open(bytes: Vec<u8>, request: &ReadRequest<'_>, warnings: &mut Vec<String>) -> Result<GltfDocument> {
    let (text, mut chunk) = if bytes.starts_with(b"glTF") {
        let stated =
            bytes.get(8..).and_then(|rest| rest.first_chunk()).map(|length| u32::from_le_bytes(*length) as usize);
        let whole = stated.filter(|length| *length >= 20).and_then(|length| bytes.get(..length));
        let glb = gltf::Glb::from_slice(whole.ok_or_else(|| damaged(request, "the file is cut short"))?)
            .map_err(|error| damaged(request, error))?;
        (files::decode(glb.json.into_owned()), glb.bin.map(|chunk| chunk.into_owned()))
    } else {
        (files::decode(bytes), None)
    };
    let mut json: Value = serde_json::from_str(text.trim_end_matches('\0')).map_err(|error| {
        Place::line(request.origin, error.line(), text.lines().nth(error.line().saturating_sub(1)).unwrap_or(""))
            .error(format!("not valid glTF: {error}"), EXPORT_AGAIN)
    })?;
    if !json["asset"]["version"].as_str().is_some_and(|version| version.starts_with("2.")) {
        return Err(damaged(request, "its version is not 2"));
    } else if json["extensionsUsed"]
        .as_array()
        .into_iter()
        .flatten()
        .any(|name| name.as_str().is_some_and(|name| name.contains("meshopt")))
    {
        return Err(request.place().error("the file is compressed with meshopt", "export it without that compression"));
    }
    let buffers = json["buffers"].take();
    let (mut document, mut extents) = (GltfDocument::from_json(json), Vec::new());
    for buffer in buffers.as_array().into_iter().flatten() {
        let bytes = match buffer["uri"].as_str() {
            Some(uri) => fetch(uri, request.path)
                .map_err(|fault| request.place().error(fault, "keep it beside the .gltf file, or export a .glb"))?,
            None => chunk.take().ok_or_else(|| damaged(request, "a buffer has no data"))?,
        };
        extents.push((bytes.len() as u64, document.append(bytes) as u64));
    }
    for (index, view) in items(&mut document.json, "bufferViews").enumerate() {
        let (offset, length) =
            (view["byteOffset"].as_u64().unwrap_or(0), view["byteLength"].as_u64().unwrap_or(u64::MAX));
        let extent = view["buffer"].as_u64().and_then(|buffer| extents.get(buffer as usize));
        let (_, start) = extent
            .filter(|(size, _)| offset.saturating_add(length) <= *size)
            .ok_or_else(|| damaged(request, format!("buffer view {index} lies outside its buffer")))?;
        (view["buffer"], view["byteOffset"]) = (0.into(), (start + offset).into());
    }
    let outside = |(index, image): (usize, &mut Value)| {
        Some((index, image["uri"].as_str().filter(|uri| !uri.starts_with("data:"))?.to_owned()))
    };
    for (index, uri) in
        items(&mut document.json, "images").enumerate().filter_map(outside).collect::<Vec<(usize, String)>>()
    {
        match fetch(&uri, request.path)
            .and_then(|picture| document.embedded(&picture).ok_or(format!("{uri:?} is no picture")))
        {
            Ok(mut image) => {
                document.json["images"][index].get("name").into_iter().for_each(|name| image["name"] = name.clone());
                document.json["images"][index] = image;
            }
            Err(fault) => warnings.push(format!("{}: {fault}, so a written glTF file only names it", request.origin)),
        }
    }
    Ok(document)
}

fn items<'a>(json: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    json.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}

/// The bytes of a data URI, or of the file that `uri` names relative to `beside`. Nothing is fetched from a network.
fn fetch(uri: &str, beside: Option<&Path>) -> std::result::Result<Vec<u8>, String> {
    if let Some(data) = uri.strip_prefix("data:") {
        let data = data.split_once(";base64,").and_then(|(_, data)| BASE64_STANDARD.decode(data).ok());
        return data.ok_or("a buffer's data is not valid base64".to_owned());
    }
    let name = linked::name_of(uri);
    let path = beside.and_then(|file| linked::path_of(uri, file)).ok_or_else(|| format!("cannot find {name:?}"))?;
    files::read_bytes(&path).map_err(|error| format!("cannot read {name:?}: {error}"))
}

/// The file's nodes and skins, validated by the `gltf` crate. The rest is left out, since it may use any extension.
fn typed(json: &Value) -> std::result::Result<gltf::Document, String> {
    let mut part = json!({ "asset": { "version": "2.0" } });
    for key in ["nodes", "skins"] {
        json.get(key).into_iter().for_each(|items| part[key] = items.clone());
    }
    if !list(&json["nodes"]).chain(list(&json["animations"])).all(Value::is_object) {
        return Err("a node or an animation is not an object".to_owned());
    }
    for node in items(&mut part, "nodes").filter_map(Value::as_object_mut) {
        node.retain(|key, _| !matches!(key.as_str(), "mesh" | "camera" | "extensions"));
    }
    for skin in items(&mut part, "skins").filter_map(Value::as_object_mut) {
        skin.remove("inverseBindMatrices");
    }
    let root = serde_json::from_value(part).map_err(|error| error.to_string())?;
    gltf::Document::from_json(root).map_err(|error| error.to_string().chars().take(200).collect())
}

/// The nodes, of which none is yet marked as animated.
fn tree(json: &Value) -> std::result::Result<Vec<SceneNode>, String> {
    let scene = typed(json)?;
    let node = |node: gltf::Node<'_>| {
        let keys = &json["nodes"][node.index()];
        let (translation, turned, scale) = node.transform().decomposed();
        let [translation, scale] = [translation, scale].map(|parts| Vec3::from(parts.map(f64::from)));
        SceneNode {
            name: node.name().map_or(format!("node_{}", node.index()), str::to_owned),
            parent: None,
            rest: Trs { translation, rotation: rotation(&turned.map(f64::from)), scale },
            is_bone: false,
            skins: Vec::new(),
            is_prop: keys.get("mesh").is_some() || keys.get("camera").is_some(),
            is_helper: keys["extras"][HELPER_MARK] == true,
            is_animated: false,
        }
    };
    let mut nodes: Vec<SceneNode> = scene.nodes().map(node).collect();
    for (parent, child) in
        scene.nodes().flat_map(|parent| parent.children().map(move |child| (parent.index(), child.index())))
    {
        if nodes[child].parent.replace(parent).is_some() {
            return Err(format!("node {child} has two parents"));
        }
    }
    for skin in scene.skins() {
        for joint in skin.joints() {
            nodes[joint.index()].is_bone = true;
            nodes[joint.index()].skins.push(skin.index());
        }
    }
    Ok(nodes)
}
