"""Where ballon's measures lie in Blender's world."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mathutils import Vector

from .common import Json


def y_up(vector: Sequence[float]) -> Json:
    """A vector of Blender's world along the clip's axes."""
    x, y, z = (round(part, 6) + 0.0 for part in vector)
    return {"x": x, "y": z, "z": -y}


@dataclass(frozen=True)
class Stage:
    # Metres in a Blender unit. ballon infers it if the scene's unit would make the figure a giant or a speck.
    unit: float = 1.0
    # On the floor, in Blender units.
    origin: tuple[float, float, float] = (0.0, 0.0, 0.0)
    # Radians from the world's x to the stage's forward.
    heading: float = 0.0

    @classmethod
    def inspected(cls, inspection: Json, scene_unit: float) -> "Stage":
        unit = scene_unit * inspection["metres_per_unit"]
        x, y, z = (part / unit for part in inspection["stage"]["origin"])
        forward = inspection["stage"]["forward"]
        return cls(unit, (x, -z, y), math.atan2(-forward[2], forward[0]))

    def point(self, forward: float, left: float, up: float) -> Vector:
        """A point on the stage, in metres, as a place in the world."""
        cosine, sine = math.cos(self.heading), math.sin(self.heading)
        offset = Vector((forward * cosine - left * sine, forward * sine + left * cosine, up))
        return Vector(self.origin) + offset / self.unit
