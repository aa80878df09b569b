"""The chord and the tangent of y^2 + xy = x^3 + a*x^2 + c*x + e, in characteristic 2."""

from typing import NamedTuple

from .functions import Function


class Point(NamedTuple):
    x: Function
    y: Function

    def __neg__(self) -> "Point":
        return Point(self.x, self.y + self.x)


def _third(p: Point, other_x: Function, slope: Function) -> Point:
    x = slope**2 + slope + p.x.field.root + p.x + other_x
    return Point(x, slope * (p.x + x) + x + p.y)


def chord(p: Point, q: Point) -> Point:
    return _third(p, q.x, (p.y + q.y) / (p.x + q.x))


def tangent(p: Point, c: Function | int = 0) -> Point:
    return _third(p, p.x, (p.x**2 + p.y + c) / p.x)
