"""Deterministic turn-based tactics. Importing it registers its Gymnasium environments."""
import gymnasium

from sortie._engine import shipped_packs
from sortie._engine import version as __version__
from sortie.games import Battle, Error, Run, simulate

__all__ = ["Battle", "Error", "Run", "__version__", "shipped_packs", "simulate"]

for _kind in ("Battle", "Run"):
    gymnasium.register(
        f"sortie/{_kind}-v0",
        entry_point=f"sortie.environments:{_kind}Env",
        vector_entry_point=f"sortie.environments:{_kind}VectorEnv",
    )
