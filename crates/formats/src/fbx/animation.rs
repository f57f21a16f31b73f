//! An FBX file's animations.

use std::ops::Range;

pub(super) struct FbxAnimation<'a> {
    pub stack: &'a ufbx::AnimStack,
    /// The layers that are not muted.
    pub layers: Vec<&'a ufbx::AnimLayer>,
}

impl<'a> FbxAnimation<'a> {
    /// The animations that have keys. Exporters leave empty ones beside the real one.
    pub fn all(scene: &'a ufbx::Scene) -> Vec<Self> {
        let has_keys = |stack: &&ufbx::AnimStack| stack.layers.iter().any(|layer| !layer.anim_props.is_empty());
        scene.anim_stacks.iter().map(|stack| &**stack).filter(has_keys).map(Self::new).collect()
    }

    /// A muted layer does not play. If some are solo, only those play, on the base layer.
    fn new(stack: &'a ufbx::AnimStack) -> Self {
        let is_set = |layer: &ufbx::AnimLayer, flag: &str| {
            layer.element.props.find_prop(flag).is_some_and(|prop| prop.value_int != 0)
        };
        let has_solo = stack.layers.iter().any(|layer| is_set(layer, "Solo"));
        let plays = |(number, layer): &(usize, &ufbx::AnimLayer)| {
            !is_set(layer, "Mute") && (*number == 0 || !has_solo || is_set(layer, "Solo"))
        };
        let layers = stack.layers.iter().map(|layer| &**layer).enumerate().filter(plays).map(|(_, layer)| layer);
        Self { stack, layers: layers.collect() }
    }

    /// The layers that play, blended.
    pub fn animation(&self, scene: &ufbx::Scene) -> Result<ufbx::AnimRoot, Box<ufbx::Error>> {
        let layer_ids: Vec<u32> = self.layers.iter().map(|layer| layer.element.typed_id).collect();
        Ok(ufbx::create_anim(scene, ufbx::AnimOpts { layer_ids: layer_ids.into(), ..Default::default() })?)
    }

    /// Its stated time span in seconds or, if it states none, the span of its keys.
    pub fn span(&self) -> Range<f64> {
        if self.stack.time_end > self.stack.time_begin {
            return self.stack.time_begin..self.stack.time_end;
        }
        let values = self.layers.iter().flat_map(|layer| layer.anim_values.iter());
        let curves = values.flat_map(|value| value.curves.iter().flatten()).filter(|curve| !curve.keyframes.is_empty());
        let spans = curves.map(|curve| curve.min_time..curve.max_time);
        spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0.0..0.0)
    }
}
