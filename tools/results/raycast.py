"""Shaded solids on a chequered floor, with shadows, by casting a ray through each pixel. Metres, with z up."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter, map_coordinates
from solid import CORNERS, UP, Array, Colour

SKY, TILES = np.array([246, 247, 250]), np.array([[226, 229, 235], [212, 216, 224]])
TILE_SIDE = 0.5
# The floor fades into the sky between these distances from the point that the camera looks at.
FADE = (1.5, 3.6)
# The shadow map's side in pixels and in metres, and how far a surface must be behind another to be in its shadow.
SHADOW_PIXELS, SHADOW_SIDE, SHADOW_BIAS = 500, 5.0, 0.03


def unit(vectors: Array) -> Array:
    scaled: Array = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


def first_root(a: Array, b: Array, c: Array | float) -> Array:
    """The root of a t² + 2 b t + c at which it turns negative, or infinity."""
    discriminant = b * b - a * c
    return np.where(discriminant > 0, (-b - np.sqrt(np.abs(discriminant))) / a, np.inf)


@dataclass
class Box:
    centre: Array
    # Its columns lead from the centre to three faces.
    axes: Array
    colour: Colour

    def corners(self) -> Array:
        points: Array = self.centre + CORNERS @ self.axes.T
        return points

    def hit(self, eye: Array, rays: Array) -> tuple[Array, Array]:
        """Each ray's distance to the solid, which is infinite for a miss, and a normal there of any length."""
        inverse = np.linalg.inv(self.axes)
        start, way = inverse @ (eye - self.centre), rays @ inverse.T
        entries, exits = (-np.sign(way) - start) / way, (np.sign(way) - start) / way
        distance = np.where(entries.max(-1) < exits.min(-1), entries.max(-1), np.inf)
        return distance, (-np.sign(way) * np.eye(3)[entries.argmax(-1)]) @ inverse


class Ellipsoid(Box):
    """The ellipsoid that fits in the box."""

    def hit(self, eye: Array, rays: Array) -> tuple[Array, Array]:
        inverse = np.linalg.inv(self.axes)
        start, way = inverse @ (eye - self.centre), rays @ inverse.T
        distance = first_root((way * way).sum(-1), way @ start, start @ start - 1)
        return distance, (start + np.nan_to_num(distance, posinf=0)[..., None] * way) @ inverse


@dataclass
class Taper:
    """The convex hull of two spheres."""

    ends: tuple[Array, Array]
    radii: tuple[float, float]
    colour: Colour

    def corners(self) -> Array:
        return np.concatenate([end + radius * CORNERS for end, radius in zip(self.ends, self.radii, strict=True)])

    def hit(self, eye: Array, rays: Array) -> tuple[Array, Array]:
        # The sphere at s along the axis u has the radius r + k s.
        # The envelope of them all is |p|² − r² = (p·u + k r)² / (1 − k²).
        length, axis = np.linalg.norm(self.ends[1] - self.ends[0]), unit(self.ends[1] - self.ends[0])
        r, k = self.radii[0], (self.radii[1] - self.radii[0]) / length
        start, gain = eye - self.ends[0], 1 / (1 - k * k)
        offset, rate = start @ axis + k * r, rays @ axis
        distance = first_root(
            1 - gain * rate**2, rays @ start - gain * offset * rate, start @ start - r * r - gain * offset**2
        )
        along = gain * (offset + rate * np.nan_to_num(distance, posinf=0))
        distance = np.where((along > 0) & (along < length), distance, np.inf)
        for end, radius in zip(self.ends, self.radii, strict=True):
            cap = first_root(np.ones_like(rate), rays @ (eye - end), (eye - end) @ (eye - end) - radius**2)
            distance = np.minimum(distance, cap)
        points = start + np.nan_to_num(distance, posinf=0)[..., None] * rays
        return distance, points - np.clip(gain * (points @ axis + k * r), 0, length)[..., None] * axis


Solid = Box | Taper


class Camera:
    """A perspective view of `size` pixels, which is `height` metres high at the target."""

    def __init__(self, eye: Array, target: Array, size: tuple[int, int], height: float) -> None:
        ahead = unit(target - eye)
        rightward = unit(np.cross(ahead, UP))
        self.eye, self.target, self.size = eye, target, np.array(size)
        self.axes = np.array([rightward, np.cross(ahead, rightward), ahead])
        self.focal = size[1] * np.linalg.norm(target - eye) / height
        x, y = np.meshgrid(*(np.arange(count) - count / 2 for count in size))
        self.rays = unit(np.stack([x, y, np.full_like(x, self.focal)], axis=-1) @ self.axes)

    def pixels(self, points: Array) -> Array:
        seen = (points - self.eye) @ self.axes.T
        flat: Array = self.focal * seen[..., :2] / seen[..., 2:] + self.size / 2
        return flat

    def cast(self, solids: Sequence[Solid]) -> tuple[Array, Array, Array]:
        """The distance, the normal and the colour of the nearest solid in each pixel."""
        depth = np.full(self.rays.shape[:2], np.inf)
        normals, colours = np.zeros_like(self.rays), np.zeros_like(self.rays)
        for solid in solids:
            corners = self.pixels(solid.corners())
            low, high = (np.clip(end, 0, self.size).astype(int) for end in (corners.min(0), corners.max(0) + 2))
            patch = np.s_[low[1] : high[1], low[0] : high[0]]
            distance, normal = solid.hit(self.eye, self.rays[patch])
            nearer = distance < depth[patch]
            depth[patch][nearer] = distance[nearer]
            normals[patch][nearer] = unit(normal[nearer])
            colours[patch][nearer] = solid.colour
        return depth, normals, colours


class Scene:
    """A fixed camera, a distant light and the floor at z = 0. The camera must look down enough to see no horizon."""

    def __init__(self, camera: Camera, toward_light: Array) -> None:
        self.camera, self.light = camera, unit(toward_light)
        self.sun = Camera(camera.target + 50 * self.light, camera.target, (SHADOW_PIXELS, SHADOW_PIXELS), SHADOW_SIDE)
        floor = camera.eye - camera.rays * camera.eye[2] / np.minimum(camera.rays[..., 2:], -1e-3)
        reach = np.linalg.norm((floor - camera.target)[..., :2], axis=-1, keepdims=True)
        self.floor_strength = np.interp(reach, FADE, [1, 0])
        tiles = TILES[np.floor(floor[..., :2] / TILE_SIDE).sum(-1).astype(int) % 2]
        self.backdrop = SKY + self.floor_strength * (tiles - SKY)
        self.floor_in_sun = self.sun.pixels(floor).transpose(2, 0, 1)[::-1]

    def sunlit(self, points: Array, sun_depth: Array) -> Array:
        """The share of nine neighbours in the shadow map that do not hide each point."""
        x, y = self.sun.pixels(points).round().astype(int).clip(1, SHADOW_PIXELS - 2).T
        distance = np.linalg.norm(points - self.sun.eye, axis=-1) - SHADOW_BIAS
        share: Array = np.mean([sun_depth[y + j, x + i] > distance for i in (-1, 0, 1) for j in (-1, 0, 1)], axis=0)
        return share

    def draw(self, solids: Sequence[Solid]) -> Image.Image:
        sun_depth = self.sun.cast(solids)[0]
        shadow = map_coordinates(gaussian_filter(np.isfinite(sun_depth) * 1.0, 1.5), self.floor_in_sun, order=1)
        image = self.backdrop * (1 - 0.27 * shadow[..., None] * self.floor_strength)

        depth, normals, colours = self.camera.cast(solids)
        seen = np.isfinite(depth)
        rays, normals = self.camera.rays[seen], normals[seen]
        lit = self.sunlit(self.camera.eye + depth[seen, None] * rays + 0.015 * normals, sun_depth)
        # Light from the sky and from the camera, and the sun's diffuse and Blinn-Phong terms.
        ambient = 0.42 + 0.1 * normals[:, 2] - 0.2 * (normals * rays).sum(-1)
        diffuse = 0.45 * lit * (normals @ self.light).clip(0)
        gloss = 35 * lit * (normals * unit(self.light - rays)).sum(-1).clip(0) ** 30
        image[seen] = colours[seen] * (ambient + diffuse)[:, None] + gloss[:, None]
        return Image.fromarray(image.clip(0, 255).astype(np.uint8))
