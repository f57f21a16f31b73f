"""Writes the files that ../tests.rs reads. Run it here, once under NumPy 1 and once under NumPy 2."""

import pickle
from pathlib import Path

import numpy as np

qpos = np.array([[1, 2, 3, 0.6, 0, 0, 0.8, 0.25, -0.5], [4, 5, 6, 1, 0, 0, 0, 0.75, -1]])
gmr = {
    "fps": np.float64(50),
    "root_pos": qpos[:, :3].astype(">f4"),
    "root_rot": np.asfortranarray(qpos[:, [4, 5, 6, 3]]),
    "dof_pos": qpos[:, 7:],
    "local_body_pos": None,
    "link_body_list": ["base", "thigh", "shank"],
}
major = np.__version__[0]
for protocol in (2, 3) if major == "1" else (4, 5):
    Path(f"gmr-numpy{major}-protocol{protocol}.pkl").write_bytes(pickle.dumps(gmr, protocol))
frames = [[1, 2, 3, 0, 0, 2 * float(np.arctan2(0.8, 0.6)), 0.25, -0.5], [4, 5, 6, 0, 0, 0, 0.75, -1]]
Path("mimickit-lists.pkl").write_bytes(pickle.dumps({"loop_mode": 1, "fps": 50, "frames": frames}, 4))
np.savez_compressed("reordered.npz", qpos=qpos[:, [0, 1, 2, 3, 4, 5, 6, 8, 7]], fps=50, joint_names=["knee", "hip"])
