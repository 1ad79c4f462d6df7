"""What the server uses of Voilà and Jupyter that they do not promise, each with its reason."""

import logging
from typing import Any

from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)
from voila.app import Voila
from voila.configuration import VoilaConfiguration


def voila_settings(kernels: type, **options: Any) -> dict[str, Any]:
    """Voilà's documented start reads configuration files, which could loosen the guards."""
    voila = Voila(**options, log_level=logging.ERROR, log_format="%(message)s")
    voila.log.setLevel(logging.ERROR)  # or each debugging line is made, and then dropped
    voila.voila_configuration = VoilaConfiguration(parent=voila, multi_kernel_manager_class=kernels)
    return dict(voila.init_settings())


class QuietKernel(ServerKernelManager):
    def emit(self, schema_id: str, data: object) -> None:
        """Nothing listens to these events, and checking their schema is slow."""


class UnwatchedKernels(AsyncMappingKernelManager):
    def start_watching_activity(self, kernel_id: str) -> None:
        """Jupyter would parse every message again, to find idle kernels. Here pages decide that."""
        kernel: Any = self.get_kernel(kernel_id)
        kernel.execution_state = "idle"  # No page can connect while it is "starting".
