"""Whether each exported wrench acts where its body touches a support, by MuJoCo's own geoms and distances."""

from pathlib import Path

import mujoco
import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
# Metres. MuJoCo measures between geoms, so a point is a sphere this small.
PROBE_RADIUS = 1e-4
# Metres. No greater distance is measured.
FAR = 1.0
# A share of the weight.
LEAST_LOAD = 0.05
# Seconds by which the export lets a force spread past its contact.
SPREAD = 0.01


class Geometry:
    """An exported model, with a probe that can be put at any point."""

    def __init__(self, path: Path) -> None:
        spec = mujoco.MjSpec.from_file(str(path))
        probe = spec.worldbody.add_body(mocap=True).add_geom(size=[PROBE_RADIUS, 0, 0], contype=0, conaffinity=0)
        self.model = spec.compile()
        self.data = mujoco.MjData(self.model)
        self.probe: int = probe.id
        self.supports = self.geoms_of([0])

    def geoms_of(self, bodies: list[int]) -> list[int]:
        return [int(geom) for geom in np.flatnonzero(np.isin(self.model.geom_bodyid, bodies))]

    def geoms_at(self, body_name: str) -> list[int]:
        """A body's geoms, and its neighbours': a knee ends the thigh's capsule, and a sole reaches under the toes."""
        body, parents = self.model.body(body_name).id, self.model.body_parentid
        return self.geoms_of([own for own in [body, parents[body], *np.flatnonzero(parents == body)] if own != 0])

    def pose(self, qpos: Array) -> None:
        self.data.qpos = qpos
        mujoco.mj_kinematics(self.model, self.data)

    def distances(self, point: Array, geoms: list[int]) -> Array:
        """From `point` to the surface of each of `geoms`. It is negative inside."""
        self.data.geom_xpos[self.probe] = point
        distances = [mujoco.mj_geomDistance(self.model, self.data, self.probe, geom, FAR, None) for geom in geoms]
        return np.array([distance + PROBE_RADIUS for distance in distances])

    def off_body(self, point: Array, geoms: list[int]) -> float:
        """How far `point` is outside `geoms`."""
        return max(float(self.distances(point, geoms).min()), 0.0)

    def off_support(self, point: Array) -> float:
        """How far `point` is from the surface of the floor, a support or an obstacle."""
        distances = self.distances(point, self.supports)
        # A grip collides with nothing, and is held anywhere inside it.
        is_grip = self.model.geom_contype[self.supports] == 0
        return float(np.where(is_grip, np.maximum(distances, 0), np.abs(distances)).min())

    def depth(self, qpos: Array) -> float:
        """How deep the body is in the floor, a support or an obstacle."""
        self.pose(qpos)
        mujoco.mj_collision(self.model, self.data)
        return -float(self.data.contact.dist.min(initial=0.0))


def gaps(motion: dict[str, Array], geometry: Geometry) -> Array:
    """For each frame and contact, how far its wrench acts from its support, or from its body if that is further.

    A second difference has the force of a landing in the frame before it, so the body counts at its nearest within
    that frame and SPREAD. A wrench under LEAST_LOAD has a gap of 0.
    """
    points, count = motion["contact_point"], len(motion["qpos"])
    geoms = [geometry.geoms_at(str(name)) for name in motion["contact_body_names"]]
    is_loaded = np.linalg.norm(motion["contact_force"], axis=2) > LEAST_LOAD * motion["mass"] * motion["gravity"]
    reach = 1 + int(SPREAD * motion["fps"])
    found = np.where(is_loaded, FAR, 0.0)
    for frame, qpos in enumerate(motion["qpos"]):
        geometry.pose(qpos)
        for near in range(max(frame - reach, 0), min(frame + reach + 1, count)):
            for contact in np.flatnonzero(found[near]):
                off_body = geometry.off_body(points[near, contact], geoms[contact])
                found[near, contact] = min(found[near, contact], off_body)
    for place in zip(*np.nonzero(is_loaded & np.logical_not(motion["contact_support_moves"])), strict=True):
        found[place] = max(found[place], geometry.off_support(points[place]))
    return found
