"""The classic terrain with the player's marks on it, among them the mazes that have risen."""

from fission.core.grid import Point
from fission.core.streams import Stream
from fission.wasteland.classic import maze
from fission.wasteland.classic.terrain import Terrain
from fission.wasteland.rules import Rules
from fission.wasteland.tiles import Tile
from fission.wasteland.world import MarkedWorld, Marks, disc


class World(MarkedWorld):
    _terrain: Terrain

    def __init__(self, rules: Rules, seed: int, marks: Marks) -> None:
        super().__init__(marks, Terrain(rules, seed, marks.mazes))
        self._rules = rules.map

    def maze_exits(self, cell: Point) -> list[Point]:
        centre = self.maze_at(cell)
        return [centre.plus(way_out) for way_out in maze.EXITS] if centre else []

    def maze_at(self, cell: Point) -> Point | None:
        """The centre of the maze that covers a cell."""
        return next(iter(self._terrain.mazes_near(cell)), None)

    def look_from(self, eye: Point, radius: int) -> None:
        """Remember all that is in sight. From outside, a maze shows no more than it does from inside."""
        seen = self._marks.seen
        mazes = [] if self.maze_at(eye) else self._terrain.mazes_near(eye, radius)
        for dy, reach in disc(radius).items():
            if not mazes:
                seen.add_row(eye.x - reach, eye.y + dy, 2 * reach + 1)
                continue
            near = disc(self._rules.maze_sight).get(dy, -1)
            for dx in range(-reach, reach + 1):
                cell = Point(eye.x + dx, eye.y + dy)
                if abs(dx) <= near or all(cell.rings_to(centre) >= maze.RADIUS for centre in mazes):
                    seen.add(cell)

    def raise_maze(self, centre: Point, target: Point | None) -> bool:
        """Raise a maze, unless it would touch another or cover the target."""
        if self._terrain.mazes_near(centre, maze.RADIUS + 1):
            return False
        if target is not None and target.rings_to(centre) <= maze.RADIUS:
            return False
        self._marks.mazes.append(centre)
        self._terrain.add_maze(centre)
        self.upheavals += 1
        # The player watches the outer wall rise, and knows nothing of what is now inside it.
        left = centre.x - maze.RADIUS
        for y in range(centre.y - maze.RADIUS, centre.y + maze.RADIUS + 1):
            self._marks.touched.remove_row(left, y, maze.SIDE)
            self._marks.seen.add_row(left, y, maze.SIDE)
            if abs(y - centre.y) < maze.RADIUS:
                self._marks.seen.remove_row(left + 1, y, maze.SIDE - 2)
        self._marks.touched.add(centre)
        return True

    def place_at_distance(self, start: Point, steps: int, dice: Stream) -> Point:
        """A cell outside every maze, so many steps away on foot; further only if a maze is all there is."""
        reached, edge = {start}, [start]
        while steps > 0 or not (places := [cell for cell in edge if not self.maze_at(cell)]):
            beyond = {cell for inner in edge for cell in inner.neighbours()} - reached
            edge = sorted(cell for cell in beyond if self._terrain.at(cell) is not Tile.WALL)
            reached.update(edge)
            steps -= 1
        farthest = max(cell.x for cell in places) - start.x
        onward = [cell for cell in places if 2 * (cell.x - start.x) >= farthest]
        return dice.pick(onward if self._rules.onward and onward else places)
