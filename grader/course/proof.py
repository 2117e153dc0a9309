"""What `verify` found in one problem."""

from dataclasses import dataclass, field


@dataclass
class Report:
    id: str
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    mistakes: int = 0
    mutants: int = 0
    caught: int = 0
    equivalent: int = 0

    def error(self, finding: Exception) -> None:
        if str(finding) not in self.errors:
            self.errors.append(str(finding))

    def warn(self, finding: Exception) -> None:
        if str(finding) not in self.warnings:
            self.warnings.append(str(finding))


def summary(reports: list[Report]) -> str:
    mistakes, mutants, caught, equivalent = (
        sum(getattr(report, name) for report in reports)
        for name in ("mistakes", "mutants", "caught", "equivalent")
    )
    text = f"Problems: {len(reports)}. Named mistakes and explained options: {mistakes}."
    if mutants:
        text += f"\nMutants caught: {caught} of {mutants} ({caught / mutants:.1%}); "
        text += f"{equivalent} more are listed as equivalent."
    return text
