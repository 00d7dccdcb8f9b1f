"""Makes the tables' grain: grey pictures that repeat without a seam, and are tinted in the game.

Usage: python3 weave.py    Needs numpy and Pillow.
"""

from pathlib import Path

import numpy as np
from PIL import Image

# The game divides a table's colour by this, so the grain leaves its mean as it is.
MEAN = 0.88
dice = np.random.default_rng(4)


def noise(side, across, down):
    """Repeating noise of unit spread, blurred by so many pixels each way."""
    fy, fx = np.meshgrid(np.fft.fftfreq(side), np.fft.fftfreq(side), indexing="ij")
    blur = np.exp(-2 * np.pi**2 * ((fx * across) ** 2 + (fy * down) ** 2))
    field = np.fft.ifft2(np.fft.fft2(dice.normal(size=(side, side))) * blur).real
    return (field - field.mean()) / field.std()


def felt(side=256):
    shade = 0.030 * noise(side, 0.45, 0.45) + 0.011 * noise(side, 1.6, 1.6) + 0.004 * noise(side, 7, 7)
    for _ in range(900):
        x, y, angle, bend = dice.uniform(0, side), dice.uniform(0, side), dice.uniform(0, 6.3), dice.normal(0, 0.12)
        tone = dice.choice([-0.028, 0.04])
        for _ in range(dice.integers(6, 18)):
            shade[int(y) % side, int(x) % side] += tone
            x, y, angle = x + np.cos(angle), y + np.sin(angle), angle + bend
    return shade


def wood(side=1024, planks=4):
    rows = np.arange(side)[:, None]
    shade = np.zeros((side, side))
    for plank in np.split(np.arange(side), planks):
        drift = 15 * noise(side, 170, 45) + 1.1 * noise(side, 35, 7)
        rings = (rows + drift) / dice.uniform(13, 20) + 0.8 * noise(side, 900, 22)
        # A year's wood darkens slowly, and ends sharply.
        year = rings % 1
        late = np.minimum(year / 0.85, (1 - year) / 0.15) ** 2.2
        board = -0.075 * late * (1 + 0.35 * noise(side, 120, 25))
        board += 0.017 * noise(side, 16, 0.5) + 0.012 * noise(side, 3, 0.45) + 0.016 * noise(side, 160, 9)
        shade[plank] = board[plank] + dice.uniform(-0.02, 0.02)
        shade[plank[0]] -= 0.17
        shade[plank[-1]] -= 0.07
        shade[plank[1]] += 0.03
    return shade


for name, shade in [("felt", felt()), ("wood", wood())]:
    grey = np.clip(MEAN * (1 + shade - shade.mean()), 0, 1)
    Image.fromarray((grey * 255).round().astype(np.uint8)).save(Path(__file__).with_name(f"{name}.jpg"), quality=85)
