"""The lines that a run shows at the bottom of the screen."""

from dataclasses import dataclass

from dicebones.dungeon.events import Blocked, Defeated, DungeonEvent, Healed, Hit, Hurt


@dataclass(frozen=True)
class Message:
    """The HUD translates `template`, then has `fill` put the number in."""

    template: str
    amount: int = 0

    @property
    def text(self) -> str:
        return self.fill(self.template)

    def fill(self, translation: str) -> str:
        return translation.replace("{amount}", str(self.amount))


_CONTROLS = Message("WASD / Arrows to move. R restarts.")


def opening_messages() -> list[Message]:
    return [Message("New dungeon generated. Find the stairs!"), _CONTROLS]


def resuming_messages() -> list[Message]:
    return [Message("Run resumed. Find the stairs!"), _CONTROLS]


def messages_for(events: list[DungeonEvent]) -> list[Message]:
    messages: list[Message] = []
    for event in events:
        if isinstance(event, Blocked):
            messages.append(Message("Blocked"))
        elif isinstance(event, Hit):
            messages.append(Message("Hit!"))
        elif isinstance(event, Defeated):
            messages.append(Message("Enemy defeated!"))
        elif isinstance(event, Healed):
            messages.append(Message("+{amount} HP", event.amount))
        elif isinstance(event, Hurt):
            messages.append(Message("Ouch! -{amount} HP", event.amount))
    return messages
