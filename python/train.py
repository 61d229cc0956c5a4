"""Trains an agent with PyTorch for a few minutes, and compares it with a random player.

    python python/train.py won.json
    sortie replay won.json
"""
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import nn

from sortie.environments import BattleEnv, BattleVectorEnv

GAME: dict[str, Any] = {"pack": "convoy", "encounter": "dry-gulch"}
ROUNDS, STEPS, DISCOUNT = 250, 32, 0.97

torch.manual_seed(0)
games = BattleVectorEnv(128, **GAME)
planes = torch.from_numpy(games.reset(seed=0)[0])
inputs, outputs = planes[0].numel(), games.action_masks().shape[1]
network = nn.Sequential(nn.Flatten(), nn.Linear(inputs, 128), nn.ReLU(),
                        nn.Linear(128, 1 + outputs))
optimiser = torch.optim.Adam(network.parameters(), 1e-3)


def judge(planes: Any, masks: Any) -> Any:
    """How likely the agent is to take each action, and the reward that it expects."""
    scores = network(torch.log1p(planes.float().clamp(min=0)))
    logits = scores[:, 1:].masked_fill(~torch.from_numpy(masks), -1e9)
    return torch.distributions.Categorical(logits=logits), scores[:, 0]


for _round in range(ROUNDS):  # Advantage actor-critic.
    steps = []
    for _step in range(STEPS):
        policy, value = judge(planes, games.action_masks())
        actions = policy.sample()
        seen, rewards, terminated, truncated, _ = games.step(actions.numpy())
        steps.append((policy.log_prob(actions), policy.entropy(), value,
                      torch.from_numpy(rewards).float(), torch.from_numpy(terminated | truncated)))
        planes = torch.from_numpy(seen)
    future = judge(planes, games.action_masks())[1].detach()
    losses = []
    for chance, entropy, value, reward, has_ended in reversed(steps):
        future = reward + DISCOUNT * future * ~has_ended
        advantage = future - value
        losses.append(advantage.square() / 2 - chance * advantage.detach() - 0.005 * entropy)
    optimiser.zero_grad()
    torch.stack(losses).mean().backward()
    optimiser.step()


def wins(choose: Callable[[Any, Any], int], save: str | None = None) -> int:
    """Of 500 games, on seeds that the training did not use."""
    game, count = BattleEnv(**GAME), 0
    for seed in range(1_000_000, 1_000_500):
        seen, reward, is_over = game.reset(seed=seed)[0], 0.0, False
        while not is_over:
            seen, reward, is_over, _, _ = game.step(choose(seen, game.action_masks()))
        count += reward > 0
        if save and reward > 0 and count == 1:
            game.game().save(save)
    return count


dice = np.random.default_rng(0)
by_chance = wins(lambda seen, mask: int(dice.choice(np.flatnonzero(mask))))
by_agent = wins(lambda seen, mask: int(judge(torch.from_numpy(seen[None]), mask[None])[0].sample()),
                sys.argv[1] if len(sys.argv) > 1 else None)
print(f"Of 500 battles, the agent won {by_agent} and the random player {by_chance}.")
sys.exit(by_agent < by_chance + 100)
