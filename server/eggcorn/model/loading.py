"""From a model's name to a scorer that is ready to use."""

import os

from eggcorn.errors import ModelUnavailable
from eggcorn.installation import require_torch
from eggcorn.model import store
from eggcorn.model.scorer import Scorer
from eggcorn.settings import Runtime

_MOST_THREADS = 4


def load_scorer(
    name: str,
    runtime: Runtime = "onnx",
    device: str = "cpu",
    on_progress: store.Progress | None = None,
    threads: int | None = None,
) -> Scorer:
    """Load a model by hub name or folder, fetching and converting it first if need be."""
    threads = threads or min(os.cpu_count() or 1, _MOST_THREADS)
    reported = False

    def report(message: str, fraction: float | None) -> None:
        nonlocal reported
        reported = True
        if on_progress:
            on_progress(message, fraction)

    try:
        if runtime == "torch" or device != "cpu":
            require_torch("the torch runtime" if device == "cpu" else f"the device {device}")
            from eggcorn.model.torch_network import TorchNetwork

            return Scorer(TorchNetwork(store.fetched(name, report), device, threads), threads=1)
        from eggcorn.model.onnx_network import OnnxNetwork

        return Scorer(OnnxNetwork(store.converted(name, report)), threads)
    except Exception as error:
        # The hub, transformers, torch and ONNX Runtime share no narrower base.
        raise ModelUnavailable(f"Cannot load the model {name}: {error}") from error
    finally:
        if reported:
            report(f"Finished with {name}", 1.0)
