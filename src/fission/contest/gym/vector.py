"""Many caves at once, in NumPy."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from fission.cave.deep import FALL
from fission.contest.gym.dice import Dice, Seeds
from fission.contest.gym.hazards import VectorHazards
from fission.contest.gym.pictures import RENDERING, check_mode, picture
from fission.contest.gym.pool import BAD_ACTION, FLOOR, GOLD, HOLE, LEAVE, REACH, SIDE, Observation, Pool

Array = NDArray[Any]


class CaveVectorEnv(VectorEnv[Observation, Array, Array]):
    """Many `CaveEnv`s at once, with the same options.

    An episode that ends is reset by the next step, whose action is ignored.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, **RENDERING}

    def __init__(
        self,
        num_envs: int = 1,
        size: str = "medium",
        complexity: str = "fair",
        oxygen: float = 1,
        pool_size: int = 256,
        pool_seed: int = 0,
        gold_reward: float = 0,
        whole_pad: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        variant: str = "classic",
    ) -> None:
        self.pool = pool = Pool(size, complexity, oxygen, pool_size, pool_seed, variant)
        self._hazards = VectorHazards(pool, num_envs) if pool.is_deep else None
        self.num_envs, self.render_mode = num_envs, check_mode(render_mode)
        self._dice = Dice(num_envs, pool.size)
        asked = max_episode_steps if max_episode_steps and max_episode_steps > 0 else pool.longest_episode
        self._longest_episode = min(pool.longest_episode, asked)
        self.single_action_space = spaces.Discrete(LEAVE + 1)
        self.single_observation_space = pool.observation_space(whole_pad)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._gold_reward, self._whole_pad = float(gold_reward), whole_pad

        terrain, trodden, pads, starts, gold, *_ = zip(*map(pool.flat, range(pool.size)), strict=True)
        self._terrain, self._trodden = (
            np.frombuffer(b"".join(each), np.uint8) for each in (terrain, trodden)
        )
        self._first_pads = np.frombuffer(b"".join(pads), np.uint8).reshape(pool.size, pool.area)
        self._starts, self._totals = np.array(starts), np.array([*map(len, gold)])
        self._moves = np.array([*pool.steps, 0])
        #: For each cell, its x and y.
        self._points = np.stack(np.divmod(np.arange(pool.area, dtype=np.int32), pool.width)[::-1], axis=1)

        self._pads = np.zeros((num_envs, pool.area), np.uint8)
        self._corner = REACH * pool.width + REACH  # how far before its centre a window starts
        self._view_pads()
        self._origins = np.arange(num_envs) * pool.area
        #: For each environment, its cave's place in the pool.
        self.caves = np.zeros(num_envs, np.intp)
        self._at, self._entrance, self._cut_off_at = (np.zeros(num_envs, np.intp) for _ in range(3))
        self._home = np.zeros((num_envs, 2), np.int32)  # the entrance, as x and y
        self._clock = 0
        self._oxygen, self._gold = (np.zeros(num_envs, np.int32) for _ in range(2))
        self._over = np.ones(num_envs, bool)

    def _view_pads(self) -> None:
        self._cells = cells = self._pads.reshape(-1)
        # The window from each cell. A row is one item, so that a window is nine copies and not eighty-one.
        shape, strides = (cells.size - 2 * self._corner, SIDE), (1, self.pool.width)
        self._windows: Array = np.ndarray(shape, f"V{SIDE}", cells.data, strides=strides)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_cells", "_windows")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """In a copy, the views must be of the copy's own pads."""
        vars(self).update(state)
        self._view_pads()

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Each environment draws the caves that a `CaveEnv` would with its seed. 5 stands for 5, 6, 7..."""
        super().reset(seed=int(seed) if isinstance(seed, int | np.integer) else None)
        mask = np.array((options or {}).get("reset_mask", np.ones(self.num_envs)), bool)
        self._dice.seed(seed, mask.nonzero()[0])
        self._over[mask] = False
        info = self._restart(mask.nonzero()[0])
        return self._observe(), info

    def _restart(self, which: Array) -> dict[str, Any]:
        """Returns the info, which has the new caves in the form of Gymnasium's own vectors."""
        if not which.size:
            return {}
        self.caves[which] = caves = self._dice.draw(which)
        if self._hazards:
            self._hazards.reset(which, caves)
        self._pads[which] = self._first_pads.take(caves, axis=0)
        self._at[which] = starts = self._starts[caves]
        self._entrance[which] = entrances = starts - self.pool.width
        self._home[which] = self._points.take(entrances, axis=0)
        self._oxygen[which], self._gold[which] = self.pool.oxygen, 0
        self._cut_off_at[which] = self._clock + self._longest_episode
        drawn, mask = np.zeros(self.num_envs, int), np.zeros(self.num_envs, bool)
        drawn[which], mask[which] = caves, True
        return {"cave": drawn, "_cave": mask}

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        """Those that are over take the step too, and are then reset, which is quicker than sparing them."""
        actions = np.asarray(actions)
        if np.minimum.reduce(actions) < 0 or np.maximum.reduce(actions) > LEAVE:
            raise ValueError(BAD_ACTION)
        self._clock += 1
        rewards, leaving = np.zeros(self.num_envs), actions == LEAVE
        terminated = self._walk(self._moves.take(actions), ~leaving, rewards)

        away = np.abs(self._at - self._entrance)
        if (left := (leaving & ((away == 1) | (away == self.pool.width))).nonzero()[0]).size:
            bonus = np.minimum(self._oxygen[left], self.pool.oxygen // 2) // 100
            rewards[left] = 100 * (self._gold[left] + bonus) / self._totals[self.caves[left]]
            terminated[left] = True

        info = self._restart(ended := self._over.nonzero()[0])
        rewards[ended], terminated[ended] = 0, False
        self._over = terminated | (self._cut_off_at <= self._clock)
        return self._observe(), rewards, terminated, self._over ^ terminated, info

    def _walk(self, moves: Array, moving: Array, rewards: Array) -> Array:
        """Take the steps, and note the rewards for gold. Returns the mask of those who die."""
        onward = self._origins + self._at + moves
        ahead = self._cells.take(onward)  # which is on the pad, since every side of a trodden cell is
        stepping = moving & (ahead >= FLOOR)
        dying: Array = stepping & (self._oxygen == 0)
        stepping ^= dying
        self._at += moves * stepping.astype(np.intp)  # NumPy is slow to mix types
        self._oxygen -= stepping.astype(np.int32)

        fresh = (stepping & (ahead == FLOOR)).nonzero()[0]
        on_pad, in_cave = onward[fresh], self.caves[fresh] * self.pool.area + self._at[fresh]
        self._cells[on_pad] = marks = self._trodden.take(in_cave)
        sides = self._moves[:LEAVE, None]
        around = (on_pad + sides).ravel()
        self._cells[around] = np.maximum(
            self._cells.take(around), self._terrain.take((in_cave + sides).ravel())
        )
        self._gold[lucky := fresh[marks == GOLD]] += 1
        rewards[lucky] = self._gold_reward

        if self._hazards:
            if (fallen := fresh[marks == HOLE]).size:
                dying[fallen] = self._oxygen[fallen] < FALL
                self._oxygen[fallen] = np.maximum(0, self._oxygen[fallen] - FALL)
            self._hazards.take_gold(lucky, self._at[lucky])
            met = self._hazards.pursue(stepping & ~dying, self._at, self._oxygen, self._gold)
            if met.size:
                self._gold[met] -= (fines := (self._gold[met] + 2) // 3)
                rewards[met] -= self._gold_reward * fines
        return dying

    def _observe(self) -> Observation:
        windows = self._windows[self._origins + self._at - self._corner]
        seen: Observation = {
            "window": windows.view(np.uint8).reshape(-1, SIDE, SIDE),
            "oxygen": self._oxygen[:, None].copy(),
            "gold": self._gold[:, None].copy(),
            "entrance": self._home - self._points.take(self._at, axis=0),
        }
        if self._hazards:
            seen |= self._hazards.senses(self._at, self._oxygen)
        if self._whole_pad:
            seen["pad"] = self._pads.reshape(-1, *self.pool.shape)[:, REACH:-REACH, REACH:-REACH].copy()
        return seen

    def render(self) -> Any:
        if not self.render_mode:
            return None
        smells = self._observe().get("deputy", np.zeros((self.num_envs, 2), int)) @ (1, self.pool.width)
        pads = self._pads.reshape(-1, *self.pool.shape)
        return tuple(
            picture(self.render_mode, pad, at, at + smell)
            for pad, at, smell in zip(pads, self._at.tolist(), smells, strict=True)
        )
