"""The examples in the manual."""

import re
from pathlib import Path


def test_the_examples_run(project: Path) -> None:
    examples = re.findall(r"```python\n(.*?)```", (project / "docs/python.md").read_text(), re.DOTALL)
    assert len(examples) == 3
    exec("\n".join(examples), {})  # noqa: S102
