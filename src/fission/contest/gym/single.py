"""One cave at a time."""

from dataclasses import replace
from operator import index as whole
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from fission.cave.deep import FALL
from fission.cave.game import raw_score
from fission.contest.gym.hazards import SingleHazards
from fission.contest.gym.pictures import RENDERING, check_mode, picture
from fission.contest.gym.pool import BAD_ACTION, FLOOR, GOLD, HOLE, LEAVE, REACH, SIDE, Observation, Pool

#: Where each figure lies in the one array that holds them all.
_OXYGEN, _GOLD, _ENTRANCE, _DRAUGHT, _GLINT, _DEPUTY = map(slice, (0, 1, 2, 4, 5, 6), (1, 2, 4, 5, 6, 8))


class CaveEnv(gymnasium.Env[Any, Any]):
    """The actions are left, right, up, down and leave. `docs/bots.md` describes the options."""

    metadata = RENDERING
    _spec: EnvSpec | None = None

    def __init__(
        self,
        size: str = "medium",
        complexity: str = "fair",
        oxygen: float = 1,
        pool_size: int = 256,
        pool_seed: int = 0,
        gold_reward: float = 0,
        whole_pad: bool = False,
        render_mode: str | None = None,
        variant: str = "classic",
    ) -> None:
        self.pool = Pool(size, complexity, oxygen, pool_size, pool_seed, variant)
        self._hazards = SingleHazards(self.pool) if self.pool.is_deep else None
        self.action_space = gymnasium.spaces.Discrete(LEAVE + 1)
        self.observation_space = self.pool.observation_space(whole_pad)
        self.render_mode = check_mode(render_mode)
        self._gold_reward = float(gold_reward)
        self._whole_pad = whole_pad
        self._pad = bytearray(self.pool.area)
        self._corner = REACH * self.pool.width + REACH  # how far before its centre a window starts
        self._view_pad()

    @property
    def spec(self) -> EnvSpec | None:
        """The spec that tells wrappers how long an episode is with these options."""
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        self._spec = spec and replace(spec, max_episode_steps=self.pool.longest_episode)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        index = int(self.np_random.random() * self.pool.size)
        self._cave = cave = self.pool.flat(index)
        self._pad[:] = cave.pad
        self._at, self._oxygen, self._gold, self._steps = cave.start, self.pool.oxygen, 0, 0
        self._entrance = cave.start - self.pool.width
        self._home_y, self._home_x = divmod(self._entrance, self.pool.width)
        if self._hazards:
            self._hazards.reset(index)
        return self._observe(), {"cave": index}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not 0 <= (action := whole(action)) <= LEAVE:
            raise ValueError(BAD_ACTION)
        pool, cave = self.pool, self._cave
        reward, over = 0.0, False
        self._steps += 1
        if action == LEAVE:
            over = self._at - self._entrance in pool.steps
            if over:
                reward = raw_score(self._gold, len(cave.gold), self._oxygen, pool.oxygen)
        elif cave.terrain[onward := self._at + pool.steps[action]] == FLOOR:
            over = not self._oxygen
            if not over:
                reward, over = self._walk_to(onward)
        return self._observe(), reward, over, not over and self._steps >= pool.longest_episode, {}

    def _walk_to(self, at: int) -> tuple[float, bool]:
        """Returns the reward, and whether a fall has killed."""
        cave, pad, gold = self._cave, self._pad, self._gold
        self._at = at
        self._oxygen -= 1
        if pad[at] == FLOOR:
            pad[at] = mark = cave.trodden[at]
            for step in self.pool.steps:
                pad[at + step] = pad[at + step] or cave.terrain[at + step]
            if mark == GOLD:
                self._gold += 1
                if self._hazards:
                    self._hazards.take_gold(at)
            elif mark == HOLE:
                if self._oxygen < FALL:
                    self._oxygen = 0
                    return 0.0, True
                self._oxygen -= FALL
        if self._hazards:
            self._gold -= self._hazards.pursue(at, self._oxygen, self._gold)
        return self._gold_reward * (self._gold - gold), False

    def _observe(self) -> Observation:
        y, x = divmod(self._at, self.pool.width)
        senses = self._hazards.senses(self._at, x, y, self._oxygen) if self._hazards else ()
        figures = np.array((self._oxygen, self._gold, self._home_x - x, self._home_y - y) + senses, np.int32)  # noqa: RUF005
        seen: Observation = {
            "window": self._windows[self._at - self._corner].copy(),
            "oxygen": figures[_OXYGEN],
            "gold": figures[_GOLD],
            "entrance": figures[_ENTRANCE],
        }
        if senses:
            seen["draught"], seen["glint"], seen["deputy"] = (
                figures[_DRAUGHT],
                figures[_GLINT],
                figures[_DEPUTY],
            )
        if self._whole_pad:
            seen["pad"] = self._grid[REACH:-REACH, REACH:-REACH].copy()
        return seen

    def render(self) -> Any:
        if not self.render_mode:
            return None
        x, y = self._observe().get("deputy", (0, 0))
        return picture(self.render_mode, self._grid, self._at, self._at + y * self.pool.width + x)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_grid", "_windows")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """In a copy, the grid and the windows must be views of the copy's own pad."""
        vars(self).update(state)
        self._view_pad()

    def _view_pad(self) -> None:
        self._grid = np.frombuffer(self._pad, np.uint8).reshape(self.pool.shape)
        #: The window from each cell, as its top left corner.
        shape, strides = (self.pool.area - 2 * self._corner, SIDE, SIDE), (1, self.pool.width, 1)
        self._windows: NDArray[np.uint8] = np.ndarray(shape, np.uint8, self._pad, strides=strides)
