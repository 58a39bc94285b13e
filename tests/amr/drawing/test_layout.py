import random
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from amrparse import AmrparseError
from amrparse.amr.drawing.layout import MAX_REENTRANCIES, MAX_ROLES, Link, lay_out

LABEL = (40, 16)


def random_graph(seed):
    """Make a tree with a few more links, which may be loops, cycles or repeats."""
    generator = random.Random(seed)
    count = generator.randint(1, 12)
    ends = [(generator.randrange(node), node) for node in range(1, count)]
    ends += [generator.choices(range(count), k=2) for _ in range(generator.randrange(5))]
    sizes = [(generator.randint(30, 200), 30) for _ in range(count)]
    return sizes, [Link(source, target, LABEL) for source, target in ends]


def distance(point, centre, size):
    return max(abs(point[axis] - centre[axis]) - size[axis] / 2 for axis in (0, 1))


def test_nothing_overlaps_and_each_line_joins_its_own_boxes():
    for seed in range(100):
        sizes, links = random_graph(seed)
        layout = lay_out(sizes, links)
        boxes = list(zip(layout.centres, sizes, strict=True))
        labels = [(route.label, LABEL) for route in layout.routes]
        for (one, (width, height)), (other, size) in combinations(boxes + labels, 2):
            assert distance(one, other, (width + size[0], height + size[1])) > 0
        for (x, y), (width, _) in boxes + labels:
            assert width / 2 - 1 <= x <= layout.width - width / 2 + 1 and 0 < y < layout.height
        assert layout.centres[0][1] == min(y for _, y in layout.centres)
        for link, route in zip(links, layout.routes, strict=True):
            assert abs(distance(route.curves[0][0], *boxes[link.source])) < 3
            assert abs(distance(route.tip, *boxes[link.target])) < 3
            assert all(len(curve) % 3 == 1 for curve in route.curves)


def test_threads_get_the_same_layouts():
    def lay(seed):
        return lay_out(*random_graph(seed))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lay, range(40))) == list(map(lay, range(40)))


def test_limits():
    star = [Link(0, node, LABEL) for node in range(1, MAX_ROLES + 2)]
    assert len(lay_out([LABEL] * (MAX_ROLES + 1), star[:-1]).routes) == MAX_ROLES
    with pytest.raises(AmrparseError, match=f"{MAX_ROLES + 1} roles"):
        lay_out([LABEL] * (MAX_ROLES + 2), star)
    with pytest.raises(AmrparseError, match=f"{MAX_REENTRANCIES + 1} re-entrancies"):
        lay_out([LABEL] * 2, [Link(0, 1, LABEL)] * (MAX_REENTRANCIES + 2))
