"""How nbval runs the notebooks: every output must equal the stored one."""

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
