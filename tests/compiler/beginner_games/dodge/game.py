import itertools
import random

from godot import *

KINDS = {
    "rock": {"speed": 220, "weight": 3},
    "leaf": {"speed": 120.5, "weight": 2},
    "star": {"speed": 180, "weight": 1},
}
high_scores = []


def waves():
    for level in itertools.count(1):
        for _ in range(10):
            yield 1 + level / 10


@exposed
class Game(Node2D):
    def _ready(self):
        self.thing_scene = load("res://dodge/thing.tscn")
        self.player = self.get_node("Player")
        self.player.died.connect(self.game_over)
        self.new_game()

    def new_game(self):
        self.dodged = 0
        self.stars = 0
        self.playing = True
        self.waves = waves()
        self.player.lives = 3
        self.show_message("Go!")

    def show_message(self, text):
        self.get_node("HUD/Message").text = text

    def spawn(self):
        if not self.playing:
            return
        thing = self.thing_scene.instantiate()
        thing.kind = random.choices(list(KINDS), [k["weight"] for k in KINDS.values()])[0]
        thing.speed = KINDS[thing.kind]["speed"] * next(self.waves)
        thing.position = Vector2(random.randint(0, 400), -10)
        self.add_child(thing)

    def _process(self, delta):
        for thing in self.get_tree().get_nodes_in_group("things"):
            if self.playing and thing.position.distance_to(self.player.position) < 40:
                if thing.kind == "star":
                    self.stars += 1
                else:
                    start(self.player.hurt())
                thing.queue_free()
        self.get_node("HUD/Lives").text = "%s  dodged: %d  stars: %d" % (
            "*" * self.player.lives,
            self.dodged,
            self.stars,
        )

    def game_over(self):
        self.playing = False
        high_scores.append(self.dodged + 5 * self.stars)
        self.get_tree().call_group("things", "queue_free")
        self.show_message(
            "Game over. Best: " + ", ".join(map(str, sorted(high_scores, reverse=True)[:3]))
        )

    def _unhandled_input(self, event):
        if event.is_action_pressed("ui_accept") and not self.playing:
            self.new_game()
