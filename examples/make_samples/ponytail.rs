//! A ponytail for a finished sample: extra joints on the head, which are not animated.

/// Each joint's offset in centimetres, and then the end site's.
const OFFSETS: [[f64; 3]; 5] =
    [[0.0, 11.0, -10.0], [0.0, -1.0, -7.0], [0.0, -6.0, -5.0], [0.0, -8.0, -2.0], [0.0, -8.0, 0.0]];
/// The channels of the hips, the spine, the chest, the neck and the head, which come before the ponytail's.
const EARLIER_CHANNELS: usize = 18;
/// The tabs before the head's children.
const DEPTH: usize = 5;

/// The BVH `sample` with a ponytail. `None` if it is not on the samples' skeleton.
pub fn added_to(sample: &str) -> Option<String> {
    let joints = OFFSETS.len() - 1;
    let mut hierarchy = String::new();
    for (index, [x, y, z]) in OFFSETS.into_iter().enumerate() {
        let tabs = "\t".repeat(DEPTH + index);
        let title = if index < joints { format!("JOINT Ponytail{}", index + 1) } else { "End Site".to_owned() };
        hierarchy += &format!("{tabs}{title}\n{tabs}{{\n{tabs}\tOFFSET {x} {y} {z}\n");
        if index < joints {
            hierarchy += &format!("{tabs}\tCHANNELS 3 Zrotation Yrotation Xrotation\n");
        }
    }
    hierarchy.extend((0..=joints).rev().map(|index| "\t".repeat(DEPTH + index) + "}\n"));

    // The first brace to close is that of the head's end site.
    let (before, after) = sample.split_once("}\n")?;
    let (after, timed) = after.split_once("Frame Time:")?;
    let (frame_time, rows) = timed.split_once('\n')?;
    let mut text = format!("{before}}}\n{hierarchy}{after}Frame Time:{frame_time}\n");
    for row in rows.lines() {
        let values: Vec<&str> = row.split(' ').collect();
        let (earlier, later) = values.split_at_checked(EARLIER_CHANNELS)?;
        text += &([earlier, &vec!["0"; 3 * joints], later].concat().join(" ") + "\n");
    }
    Some(text)
}
