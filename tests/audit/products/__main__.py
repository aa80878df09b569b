"""`make leftovers`: this part of the audit alone. It writes build/audit/leftovers.md."""

import sys

from tests.support.driver import ROOT

from ..findings import Grade, summary
from .matrix import run


def main() -> int:
    findings, section = run()
    report = ROOT / "build/audit/leftovers.md"
    report.parent.mkdir(parents=True, exist_ok=True)
    report.write_text(section)
    print(f"wrote {report}\n{summary(findings)}")
    return int(any(finding.grade is Grade.FAILED for finding in findings))


if __name__ == "__main__":
    sys.exit(main())
