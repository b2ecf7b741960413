"""The lesson that teaches each habit, where a game has one."""

LESSONS = {
    "hearts": {
        "habit-count": "counting",
        "habit-voids": "voids",
        "habit-duck": "ducking",
        "habit-spades": "spades",
        "habit-spend": "timing",
        "habit-passing": "passing",
        "habit-moon": "stopping",
    },
    "cuadrado": {
        "habit-keeping": "turn",
        "habit-powers": "powers",
        "habit-snaps": "snap",
        "habit-standing": "standing",
    },
    "bridge": {
        "habit-winners": "tricks",
        "habit-ruffs": "trumps",
        "habit-system": "auction",
        "habit-level": "auction",
    },
    "spades": {"habit-bidding": "bidding", "habit-nil": "nil"},
}
