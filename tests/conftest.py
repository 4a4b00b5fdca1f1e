import pytest

from tests.programs import LACKS


def pytest_addoption(parser):
    parser.addoption(
        "--require-programs",
        action="store_true",
        help="fail, and do not skip, where a browser or tool is missing",
    )


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter):
    """A count of skipped tests is easily overlooked, so say what they lacked."""
    reasons = [
        report.longrepr[2].removeprefix("Skipped: ") for report in terminalreporter.stats.get("skipped", ())
    ]
    for reason in sorted({reason for reason in reasons if reason.startswith(LACKS)}):
        terminalreporter.write_line(
            f"Tests not run: {reasons.count(reason)}. {reason}", yellow=True, bold=True
        )
