"""Made-up maps for Refugees, as the lines that describe them."""

from random import Random

from civtui.rules.refugees.hexes import Layout

LAYOUT = Layout()


def random_map(seed, columns, rows, towns, off_road=0.2):
    """A camp on the west edge, and towns of one to three hexes, most of them joined by road."""
    random = Random(seed)
    every = [f"{x:02}{y:02}" for x in range(1, columns + 1) for y in range(1, rows + 1)]
    on_map = set(every)

    def patch(start, size):
        hexes = [start]
        for _ in range(size - 1):
            hexes.append(random.choice([h for h in LAYOUT.neighbours(hexes[-1]) if h in on_map]))
        return list(dict.fromkeys(hexes))

    camp = f"01{random.randint(1, rows):02}"
    centres = random.sample([hex for hex in every if LAYOUT.distance(camp, hex) > 2], towns)
    sizes = (1, 1, 2, 3) if off_road else (1,)
    town_hexes = dict.fromkeys(h for each in centres for h in patch(each, random.choice(sizes)))
    town_hexes.pop(camp, None)
    lines = [f"last-hex {every[-1]}"]
    for _ in range(len(every) // 25):
        kind = random.choice(("woods", "woods", "swamp", "rubble", "water"))
        rough = [hex for hex in patch(random.choice(every), 6) if hex not in (*town_hexes, camp)]
        lines += [f"terrain {kind} {' '.join(rough)}"] if rough else []
    lines += (f"stream {' '.join(patch(hex, 2))}" for hex in random.sample(every, len(every) // 30))
    joined = [camp]
    for centre in sorted(centres, key=lambda hex: LAYOUT.distance(camp, hex)):
        if random.random() >= off_road:
            lines.append(f"road {centre} {min(joined, key=lambda h: LAYOUT.distance(h, centre))}")
            joined.append(centre)
    nearest = min(town_hexes, key=lambda hex: LAYOUT.distance(camp, hex))
    return [*lines, f"towns {' '.join(town_hexes)}", f"town {nearest} nearest", f"camp at {camp}"]
