use ballon_core::error::Error;
use ballon_core::motion::geometry::Vec3;

use super::*;

const ARM: &str = "HIERARCHY
ROOT rig:Upper Arm {
  OFFSET 9 9 9
  CHANNELS 6 Zrotation Xrotation Yrotation Xposition Yposition Zposition
  JOINT HeadEnd
  {
    OFFSET 2 0 0
    CHANNELS 1 Yrotation
    End Site
    {
      OFFSET 1 0 0
    }
  }
  joint Leaf
  {
    offset 0 1 0
    channels 2 Xrotation Zrotation
  }
}
MOTION
Frames: 3
Frame Time:.04
90 0 0 1 2 3 90 10 120
170 20 5 1e0 2 3 170 20 170

200 40 5 1 2,5 3 200 30 210";

fn parse(text: &str) -> Result<ballon_core::motion::AnimationClip, Error> {
    read(text, "arm.bvh", &mut Vec::new())
}

#[test]
fn poses_follow_channel_order_and_positions_replace_the_offset() {
    let clip = parse(ARM).unwrap();
    assert_eq!(clip.skeleton.joints[0].name, "rig:Upper Arm");
    let world = clip.world();
    assert!((world[0][1].translation.vector - Vec3::new(1.0, 4.0, 3.0)).norm() < 1e-12);
    assert!((world[0][2].translation.vector - Vec3::new(1.0, 4.0, 2.0)).norm() < 1e-12);
    assert_eq!(world[2][0].translation.y, 2.5);
}

#[test]
fn writing_keeps_the_skeleton_and_carries_angles_past_half_a_turn() {
    let clip = parse(ARM).unwrap();
    let text = write(&clip);
    assert_eq!(parse(&text).unwrap().skeleton, clip.skeleton);
    assert!(text.ends_with("200 40 5 1 2.5 3 200 30 210\n"), "{text}");
}

#[test]
fn a_spin_keeps_its_whole_turns_through_a_clip_that_is_written_in_several_batches() {
    let frames = 2 * super::write::ROWS_AT_ONCE + 3;
    let rows: String = (0..frames).map(|frame| format!("{frame} 0 0 {frame} 2 3 0 0 0\n")).collect();
    let (head, _) = ARM.split_once("MOTION").unwrap();
    let clip = parse(&format!("{head}MOTION\nFrames: {frames}\nFrame Time: 0.04\n{rows}")).unwrap();
    assert!(write(&clip).ends_with(&rows));
}

#[test]
fn a_wrong_frame_count_warns_with_both_numbers() {
    let mut warnings = Vec::new();
    let clip = read(&ARM.replace("Frames: 3", "Frames: 999999999999"), "arm.bvh", &mut warnings).unwrap();
    assert_eq!(clip.frames(), 3);
    assert!(warnings[0].contains("999999999999") && warnings[0].contains("holds 3"));
}

#[test]
fn damage_is_refused_with_its_line_and_cause() {
    for (from, to, line, cause) in [
        ("90 10 120", "90 10", 23, "8 numbers for 9 channels"),
        ("170 20 170", "170 20-170", 24, "`20-170`"),
        ("90 0 0", "90 NaN 0", 23, "`NaN`"),
        ("}\nMOTION", "MOTION", 19, "never closed"),
        ("}\nMOTION", "}\n}\nMOTION", 20, "`}`"),
        ("MOTION", "ROOT b", 20, "second ROOT"),
        (":.04", ": 0", 22, "frame time of 0"),
        ("OFFSET 2 0 0", "OFFSET 2 0", 8, "OFFSET"),
        ("1 Yrotation", "1 Yscale", 8, "`Yscale`"),
    ] {
        let Err(Error::Input(error)) = parse(&ARM.replace(from, to)) else { panic!("`{to}` was accepted") };
        assert_eq!(error.line, Some(line), "{error}");
        assert!(error.message.contains(cause), "{error}");
    }
}

#[test]
fn a_file_cut_or_garbled_anywhere_is_read_or_refused() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut refused = 0;
    for cut in 0..ARM.len() {
        let garbled =
            format!("{}{}{}", &ARM[..cut], random.choice(['{', '}', 'é', '\n', ':']).unwrap(), &ARM[cut + 1..]);
        for text in [&ARM[..cut], &garbled] {
            match parse(text) {
                Ok(clip) => assert_eq!(parse(&write(&clip)).unwrap().frames(), clip.frames()),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > ARM.len());
}
