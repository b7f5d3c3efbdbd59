import json
from collections import Counter

from cards.deck import Card, Deck, Hand, Outcome, OutOfCards

from godot import Button, FileAccess, VBoxContainer, exposed

SAVE = "user://cards.json"


def load_game():
    file = FileAccess.open(SAVE, FileAccess.READ)
    try:
        return json.loads(file.get_as_text())
    except (AttributeError, json.JSONDecodeError):
        return {"chips": 100, "results": {}, "last": []}


def save_game(**data):
    file = FileAccess.open(SAVE, FileAccess.WRITE)
    file.store_string(json.dumps(data, indent=2))
    file.close()


@exposed
class Table(VBoxContainer):
    def _ready(self):
        saved = load_game()
        self.chips = saved["chips"]
        self.results = Counter(saved["results"])
        self.deck = Deck()
        self.get_node("Status").text = f"Last time: {Hand(*[Card(*c) for c in saved['last']])}"
        for name in ("hit", "stand"):
            button = Button()
            button.text = name.title()
            button.pressed.connect(getattr(self, name))
            self.get_node("Buttons").add_child(button)
        self.deal()

    def take(self):
        try:
            return self.deck.draw()
        except OutOfCards as error:
            print("Shuffling, because", error)
            self.deck = Deck()
            return self.take()

    def deal(self):
        self.you, self.dealer = Hand(self.take(), self.take()), Hand(self.take())
        self.refresh()

    def refresh(self):
        for name, hand in {"You": self.you, "Dealer": self.dealer}.items():
            self.get_node(name).text = "{}: {}".format(name, hand)

    def hit(self):
        self.you.cards.append(self.take())
        self.refresh()
        if self.you.value > 21:
            self.finish(Outcome.LOSE)

    def stand(self):
        while self.dealer.value < 17:
            self.dealer.cards.append(self.take())
        mine, theirs = self.you.value, self.dealer.value
        self.finish(Outcome.WIN if theirs > 21 else Outcome((mine > theirs) - (mine < theirs)))

    def finish(self, outcome):
        self.chips += outcome.value * (15 if self.you.value == 21 else 7.5)
        self.results[outcome.name.lower()] += 1
        self.get_node("Status").text = f"{self.chips:.1f} chips, {self.results.most_common()}"
        save_game(chips=self.chips, results=self.results, last=self.you.cards)
        self.deal()

    def _input(self, event):
        for button, action in zip(
            self.get_node("Buttons").get_children(), ["ui_left", "ui_accept"]
        ):
            if event.is_action_pressed(action):
                button.pressed.emit()
