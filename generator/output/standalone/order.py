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

    def assembly_file(self, kernel_name: str, target: Target) -> str:
        """For C."""
        stem = f"{kernel_name}_{target.name}" if self.dispatches else kernel_name
        return stem + self.style(target).dialect(kernel_name).suffix

    def options(self) -> list[str]:
        """Those of gharial-gen that give this order."""
        chosen = ["--target", *(target.name for target in self.targets), f"--prefix={self.prefix}"]
        chosen += ["--dialect", self.dialect, *["--hidden"] * self.hidden]
        if self.dialect == "go":
            return [*chosen, "--package", self.package]
        return chosen if self.dialect == "rust" else [*chosen, "--format", self.format]
