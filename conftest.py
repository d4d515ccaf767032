"""How nbval runs the notebooks, and which random cases are left to the sweep."""

from functools import partial

import nbval.kernel
import pytest
from jupyter_client.manager import KernelManager

from book import kernels


def pytest_configure(config: pytest.Config) -> None:
    config.option.nbval_sanitize_with = str(config.rootpath / "tests" / "nbval.cfg")
    # nbval has no options for its kernels. They record the large counts, which the site carries.
    nbval.kernel.KernelManager = lambda **given: KernelManager(**given, **kernels.address())
    nbval.kernel.start_new_kernel = partial(
        nbval.kernel.start_new_kernel,
        env=kernels.environment("record"),
        extra_arguments=kernels.ARGUMENTS,
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Of a random test's seeds, `make test` runs three in ten, and `make sweep` the others."""
    for item in items:
        if hasattr(item, "callspec") and item.callspec.params.get("seed", 0) % 10 >= 3:
            item.add_marker(pytest.mark.sweep)
