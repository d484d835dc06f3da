"""Learns to beat `random` in a mirror match, by REINFORCE on a linear policy. Needs the extra `rl`."""

import sys

import numpy as np

import affray.rl

HERO = {"might": 12, "speed": 10, "intellect": 8, "armor": "light", "attacks": [{"weight": "medium"}]}
MIRROR = {
    "max_rounds": 20,
    "teams": {
        "learner": {"members": [{"name": "Learner", **HERO}]},
        "rival": {"agent": "random", "members": [{"name": "Rival", **HERO}]},
    },
}


def episode(env, weights, dice):
    """Plays one fight. Gives its reward, and the gradient of the log-probability of its choices."""
    gradient, reward = np.zeros_like(weights), 0.0
    env.reset()
    for _ in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
            continue
        features, legal = seen["observation"], np.flatnonzero(seen["action_mask"])
        scores = weights[legal] @ features
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        chosen = dice.choice(len(legal), p=chances)
        chances[chosen] -= 1
        gradient[legal] -= np.outer(chances, features)
        env.step(legal[chosen])
    return reward, gradient


def learn(episodes, trials):
    """Gives the share of fights won before learning and after."""
    env, dice = affray.rl.env(MIRROR, teams=["learner"]), np.random.default_rng(0)
    env.reset(seed=0)
    size = env.observation_space("Learner")["observation"].shape[0]
    weights = np.zeros((env.action_space("Learner").n, size))

    def win_rate():
        return np.mean([episode(env, weights, dice)[0] > 0 for _ in range(trials)])

    before, baseline = win_rate(), 0.0
    for _ in range(episodes):
        reward, gradient = episode(env, weights, dice)
        weights += 0.03 * (reward - baseline) * gradient
        baseline += 0.05 * (reward - baseline)
    return before, win_rate()


if __name__ == "__main__":
    before, after = learn(int(sys.argv[1]) if len(sys.argv) > 1 else 600, 200)
    print(f"Fights won against random: {before:.0%} before learning, {after:.0%} after.")
