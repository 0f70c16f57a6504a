"""The stock materials, and the lights and fog that they are seen in. docs/shaders.md has their formulas."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from ._arrays import Color, Vector
from .textures import LightProbe, Texture


@dataclass(frozen=True, eq=False)
class Unlit:
    """`color`, as it is. In every material, that is multiplied by the mesh's own colors."""

    _kind: ClassVar[str] = "unlit"
    color: Color | Texture = 1
    opacity: float = 1


@dataclass(frozen=True, eq=False)
class _Classic:
    color: Color | Texture = 1
    ambient: Color | Texture = 0.2
    diffuse: Color | Texture = 0.8
    specular: Color | Texture = 0.3
    shininess: float = 32
    emissive: Color | Texture = 0
    opacity: float = 1
    highlight: Literal["phong", "blinn"] = "phong"
    two_sided: bool = False


@dataclass(frozen=True, eq=False)
class Gouraud(_Classic):
    """Phong's model, worked out at each vertex alone."""

    _kind: ClassVar[str] = "gouraud"


@dataclass(frozen=True, eq=False)
class Phong(_Classic):
    """color * (ambient + diffuse * N.L) + specular * (R.V)^shininess + emissive, at every pixel."""

    _kind: ClassVar[str] = "phong"
    normal_map: Texture | None = None


@dataclass(frozen=True, eq=False)
class Pbr:
    """glTF's metallic-roughness material. It works in linear light, so give it sRGB textures and an sRGB frame."""

    _kind: ClassVar[str] = "pbr"
    color: Color | Texture = 1
    metalness: float = 0
    roughness: float = 0.5
    probe: LightProbe | None = None
    normal_map: Texture | None = None
    metal_rough: Color | Texture = 1
    """Its blue multiplies `metalness`, and its green `roughness`."""
    emissive: Color | Texture = 0
    opacity: float = 1
    two_sided: bool = False
    tone_map: Literal["neutral", "aces", "reinhard", "clamp", "none"] = "neutral"
    exposure: float = 1


@dataclass(frozen=True, eq=False)
class Cone:
    """Where a spot light shines. It fades between the two angles from that direction, in degrees."""

    direction: Vector = (0, -1, 0)
    inner: float = 0
    outer: float = 45


@dataclass(frozen=True, eq=False)
class Light:
    """Make one with `directional_light`, `point_light` or `headlight`."""

    kind: Literal["directional", "point", "attached_to_camera"]
    place: Vector
    color: Color = 1
    attenuation: Vector = (1, 0, 0)
    range: float | None = None
    cone: Cone | None = None


def directional_light(toward_light: Vector, color: Color = 1) -> Light:
    return Light("directional", toward_light, color)


def point_light(
    position: Vector,
    color: Color = 1,
    attenuation: Vector = (1, 0, 0),
    *,
    range: float | None = None,
    cone: Cone | None = None,
) -> Light:
    """At a distance d, it is divided by a + b d + c d^2 for `attenuation` (a, b, c). A `cone` makes it a spot light."""
    return Light("point", position, color, attenuation, range, cone)


def headlight(toward_light_in_view: Vector = (-0.4, 0.6, 1), color: Color = 1) -> Light:
    """It moves with the camera. A view that is given no lights has this one."""
    return Light("attached_to_camera", toward_light_in_view, color)


@dataclass(frozen=True, eq=False)
class Fog:
    """As OpenGL's: linear fog uses `start` and `end`, and the others `density`."""

    color: Color = 0.5
    kind: Literal["linear", "exponential", "exponential_squared"] = "linear"
    start: float = 0
    end: float = 100
    density: float = 0.02
