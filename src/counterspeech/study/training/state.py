"""The mutable state of a training run: the weights, the optimizer and the best epoch so far."""

from dataclasses import dataclass, field
from typing import Any

import torch


@dataclass
class Progress:
    losses: list[float] = field(default_factory=list)  # one per step
    dev_losses: list[float] = field(default_factory=list)  # one per epoch
    kept_epoch: int = 0
    seconds: float = 0.0


class TrainingState:
    def __init__(self, network: torch.nn.Module) -> None:
        self.network, self.progress = network, Progress()
        self.weights = {
            name: weight for name, weight in network.named_parameters() if weight.requires_grad
        }
        self.optimizer = torch.optim.AdamW(self.weights.values(), weight_decay=0.0, fused=True)
        self.best_weights: dict[str, torch.Tensor] = {}

    def end_epoch(self, epoch: int, dev_loss: float | None, keep: str) -> None:
        """Record `dev_loss`, and update `kept_epoch` according to `keep`.

        `epoch` is kept if `keep` is "last" or `dev_loss` is None. Otherwise it is kept, and its
        weights are copied to `best_weights`, only if `dev_loss` is the minimum so far.
        """
        if dev_loss is not None:
            self.progress.dev_losses.append(dev_loss)
        if keep == "last" or dev_loss is None:
            self.progress.kept_epoch = epoch
        elif dev_loss == min(self.progress.dev_losses):
            self.progress.kept_epoch = epoch
            self.best_weights = {
                name: weight.detach().to("cpu", copy=True) for name, weight in self.weights.items()
            }

    def restore_best_weights(self) -> None:
        self.network.load_state_dict(self.best_weights, strict=False)

    def get_state_dict(self) -> dict[str, Any]:
        return {
            "network": self.weights,
            "best": self.best_weights,
            "optimizer": self.optimizer.state_dict(),
            "progress": vars(self.progress),
        }

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.network.load_state_dict(state_dict["network"], strict=False)
        self.optimizer.load_state_dict(state_dict["optimizer"])
        self.best_weights, self.progress = (
            state_dict.get("best", {}),
            Progress(**state_dict["progress"]),
        )
