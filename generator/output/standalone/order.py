from dataclasses import dataclass

from ...ir.target import Target
from ..formats import Style


@dataclass(frozen=True)
class Order:
    """How a project wants its kernels."""

    targets: tuple[Target, ...]
    """Slowest first."""
    prefix: str
    dialect: str
    format: str
    hidden: bool
    package: str
    """The name of the package, for the dialect go."""

    @property
    def dispatches(self) -> bool:
        return len(self.targets) > 1

    def style(self, target: Target) -> Style:
        """Where there are several targets, each has its name in its symbols."""
        prefix = f"{self.prefix}{target.name}_" if self.dispatches else self.prefix
        return Style(prefix, self.dialect, self.format, self.hidden)
