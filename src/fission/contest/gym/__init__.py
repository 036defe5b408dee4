"""Importing this registers `fission/Cave-v0`, for both `gymnasium.make` and `gymnasium.make_vec`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    from fission.core.extras import install_line

    raise ModuleNotFoundError(f"This needs Gymnasium. Install it with: {install_line('gym')}") from error

from fission.contest.gym.single import CaveEnv
from fission.contest.gym.vector import CaveVectorEnv

__all__ = ["CaveEnv", "CaveVectorEnv"]

gymnasium.register(
    "fission/Cave-v0", entry_point=f"{__name__}:CaveEnv", vector_entry_point=f"{__name__}:CaveVectorEnv"
)
